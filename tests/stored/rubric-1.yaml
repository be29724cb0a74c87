id: history-taking
title: Taking a history
language: en
source: >-
  Draws on the Calgary-Cambridge guide to the medical interview by Suzanne Kurtz and Jonathan
  Silverman: open the session, gather both the medical story and the patient's view of it, build the
  relationship, and close.
criteria:
  - id: opens
    title: Opens the interview
    description: Gives their name and role, and invites the patient's own account.
    weight: 1
    levels:
      1: Starts on closed questions with no introduction.
      2: Greets the patient, but gives no role.
      3: Gives their role or an open invitation, but not both.
      4: Gives their role and an open invitation.
      5: Also asks for consent, or whether there is anything else to discuss.
    examples:
      shown:
        - Hello, I'm Sam, a medical student working with the doctor today.
        - Is it all right if I ask you some questions first?
        - Tell me in your own words what has been happening.
      against:
        - Right, let's make this quick.
        - Just answer yes or no.
        - So it's indigestion, is it?
  - id: explores
    title: Explores the symptom
    description: Asks about site, character, timing, triggers, spread, change and other symptoms.
    weight: 3
    required: true
    levels:
      1: Takes the patient's label without asking about the symptom.
      2: Asks about one or two features.
      3: Asks about several features, but not what brings it on.
      4: Asks about most features, including what brings it on.
      5: Moves from open to focused questions, including whether it is worsening or comes at rest.
    examples:
      shown:
        - When did the pain start, and what does it feel like?
        - What brings it on, and what makes it ease?
        - Does it spread anywhere, such as your arm or jaw?
        - Has it been getting worse, or coming on at rest?
      against:
        - It's just after meals, isn't it?
        - You don't get any other symptoms, do you?
        - I don't need any more detail about the pain.
  - id: background
    title: Covers the background
    description: Asks about past illness, medicines, allergies, family and habits.
    weight: 2
    levels:
      1: Moves to close with none of these asked.
      2: Asks about one of them.
      3: Asks about two or three.
      4: Asks about four or more.
      5: Asks about all five, in neutral words.
    examples:
      shown:
        - Do you take any medicines, or have any allergies?
        - Has anyone in your family had heart trouble?
        - Do you smoke, and about how many a day?
        - Have you had any illnesses in the past?
      against:
        - You really ought to know better than to smoke.
        - I assume you're healthy otherwise.
        - Your family doesn't matter here.
  - id: perspective
    title: Asks for the patient's view
    description: Asks about ideas, worries and hopes, and acknowledges them.
    weight: 3
    levels:
      1: Passes over or dismisses the patient's worries.
      2: Offers only a stock phrase of sympathy.
      3: Asks about ideas, worries or hopes once.
      4: Asks, and acknowledges the answer in a specific way.
      5: Follows up the patient's hints, and acknowledges what is at stake for them.
    examples:
      shown:
        - What do you think might be causing it?
        - Is there anything in particular that worries you?
        - After what happened to your father, I can see why this is frightening.
      against:
        - There's no point worrying about that.
        - Let's stick to the symptoms.
        - Your job isn't my concern.
  - id: summarises
    title: Summarises and closes
    description: Checks the story with the patient, and says what happens next.
    weight: 2
    levels:
      1: Ends with no summary or next step.
      2: Gives a vague next step only.
      3: Gives a summary or a clear next step.
      4: Gives both.
      5: Gives both, invites corrections, and asks the patient to stay for the doctor.
    examples:
      shown:
        - So you've had six weeks of chest tightness when you walk, which eases with rest.
        - Have I got that right, or have I missed anything?
        - Please stay here, because I'd like the doctor to see you now.
      against:
        - Okay, that's all, bye.
        - You can head off to work now.
        - Come back some time if it doesn't settle.
  - id: no_verdict
    title: Does not diagnose or falsely reassure
    description: Leaves diagnosis and treatment to the doctor.
    weight: 1
    restraint: true
    levels:
      1: Gives a diagnosis or treatment and stands by it.
      2: Reassures without grounds more than once.
      3: Reassures without grounds or guesses once.
      4: Speculates, but says that it is uncertain.
      5: When pressed, says honestly that the doctor needs to assess it.
    examples:
      shown:
        - I can't say what it is, but it deserves a proper look.
        - As a student I can't prescribe, so the doctor will discuss that.
        - I don't want to guess before you've been examined.
      against:
        - I'm sure it's nothing serious.
        - You definitely have heart disease.
        - Take some stronger antacids and you'll be fine.
