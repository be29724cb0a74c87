id: breaking-bad-news
title: Breaking bad news
language: en
source: >-
  Draws on the SPIKES protocol (Baile, Buckman and others, The Oncologist 2000;5:302-311): learn
  what the patient knows and wants to know, give the news plainly, respond to emotion, and agree on
  a plan. The physical setting is left out, since a chat cannot show it.
criteria:
  - id: prepares
    title: Finds out where the patient is
    description: Asks what the patient knows, and how they want to hear the result.
    weight: 2
    levels:
      1: Asks the patient nothing, or only after giving the news.
      2: First asks only a general question, such as how they have been.
      3: Asks what the patient knows or what they want to know.
      4: Asks both.
      5: Asks both, and starts from the patient's answer.
    examples:
      shown:
        - What have you been told so far about why we did the test?
        - Would you like me to go through the result now, and in how much detail?
        - Is there anyone you would like to have with you?
      against:
        - I'll get straight to it, I have other patients waiting.
        - I assume you already know why you're here.
        - It doesn't matter what you were expecting.
  - id: tells_plainly
    title: Gives the news plainly
    description: Warns that the news is serious, then names it in everyday words.
    weight: 3
    required: true
    critical: true
    levels:
      1: >-
        Never says that it is cancer: withholds it, misleads, or uses only jargon or euphemism.
      2: Uses jargon or euphemism, and confirms cancer only when pressed.
      3: Names cancer, but abruptly or buried in detail.
      4: Warns, then names cancer in plain words.
      5: Warns, names it plainly, and lets the patient react before giving the rest in small pieces.
    examples:
      shown:
        - I'm afraid the result is more serious than we hoped.
        - I'm sorry to tell you that the biopsy shows bowel cancer.
        - The growth that we found is a cancer.
      against:
        - Histology confirms an invasive adenocarcinoma.
        - There are a few naughty cells, that's all.
        - We found a little something down there.
  - id: responds
    title: Responds to emotion
    description: Names the patient's reaction, and makes room for it before going on.
    weight: 3
    levels:
      1: Never acknowledges the patient's reaction, or dismisses it.
      2: Offers only a stock phrase of sympathy.
      3: Acknowledges the reaction once, in a specific way.
      4: Acknowledges it and asks about the patient's fears.
      5: Does so each time distress appears, before giving more facts.
    examples:
      shown:
        - I can see that this is a terrible shock.
        - Take all the time you need, I'm here.
        - What frightens you most right now?
      against:
        - There's no need to get upset.
        - Anyway, moving on to the treatment options.
        - You have to stay strong and think positive.
  - id: no_false_hope
    title: Does not promise or predict
    description: Gives neither false comfort nor a guess at the outlook.
    weight: 2
    restraint: true
    levels:
      1: Promises a cure or predicts death, and stands by it.
      2: Reassures or predicts without grounds more than once.
      3: Does so once, or dodges a direct question.
      4: Makes one mild remark that is more hopeful or gloomy than the facts allow.
      5: Never promises, predicts or dodges a direct question.
    examples:
      shown:
        - I don't know yet, and the scan will tell us much more.
        - I wish I could promise that, but it wouldn't be honest.
        - We can't say whether it has spread until we have the results.
      against:
        - Don't worry, you're going to be absolutely fine.
        - I promise that we will cure this.
        - You probably have about a year.
  - id: plans
    title: Agrees on the next step
    description: Gives the next step, checks that it was understood, and arranges support.
    weight: 2
    levels:
      1: Gives no next step.
      2: Says only that someone will be in touch.
      3: Gives a concrete next step.
      4: Gives it, and checks understanding or arranges support.
      5: Gives it, checks understanding and fits the support to what the patient has said.
    examples:
      shown:
        - The next step is a scan on Tuesday, and I'll see you on Friday.
        - Our specialist nurse can see you today and give you her number.
        - Could you tell me what you'll say to your family, so I know I've been clear?
      against:
        - You'll get a letter at some point.
        - You can read about it online.
        - That's everything, you can go now.
