id: medication-history-checklist
title: Medication and allergy history
language: en
source: >-
  Follows the usual form of an OSCE mark sheet: a checklist and one global rating. The pass mark is
  an example, and was not set by a standard-setting method.
pass_mark: 60
checklist:
  Opening:
    - title: Gives their name and role
      partial: Gives only one of the two.
    - title: Checks name and date of birth
      partial: Checks only one of the two.
    - Asks permission to go on
  Current medicines:
    - Asks about prescribed medicines
    - Asks about the dose or how often it is taken
    - Asks about missed doses
    - Asks about over-the-counter medicines
    - Asks about herbal remedies or supplements
  Allergies:
    - title: Asks about allergies to medicines
      description: A question about allergies in general, or bad reactions to a medicine, counts.
      critical: true
      examples:
        shown: ["Do you have any allergies?", "Has a medicine ever disagreed with you?"]
    - Asks which medicine caused the reaction
    - Asks what the symptoms of the reaction were
    - Asks how soon after the dose it began
    - Asks about other allergies, such as food or latex
  Acting safely:
    - title: Says that the antibiotic must wait
      description: Makes clear that, because of the reaction, it will not be given before a review.
      critical: true
      examples:
        shown: ["You mustn't have this one until the doctor has looked at it again."]
        against: ["That was years ago, so let's try it and keep an eye on you."]
    - Says that they will report the reaction to staff
    - Says that the reaction will be recorded
  Closing:
    - title: Sums up the history and checks it
      partial: Sums up, but does not ask whether it is right.
    - Invites questions or concerns
criteria:
  - id: global-rating
    heading: Global rating
    title: Listens and responds
    description: Makes the history a conversation, in plain words that follow the patient's answers.
    weight: 3
    levels:
      1: Never takes up an answer, or only recites questions.
      2: Takes up an answer, but is curt or mechanical.
      3: Is courteous and clear, and follows up some answers.
      4: Follows up the answers that matter, and acknowledges a worry.
      5: Builds on the answers throughout, and explains the plan in a way that meets the worry.
    examples:
      shown: ["You said that it didn't agree with you, so tell me more about that."]
      against: ["Just answer yes or no.", "Any history of anaphylaxis to beta-lactams?"]
