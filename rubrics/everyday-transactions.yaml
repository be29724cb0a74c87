id: everyday-transactions
title: Everyday transactions
language: en
source: >-
  Draws on the Council of Europe's Common European Framework of Reference (CEFR, Companion Volume
  2020), at about A2 to B1, and its scales for obtaining goods and services and asking for
  clarification. A score is not a CEFR level.
criteria:
  - id: states_need
    title: Says what they need
    description: Gives the details that the other person needs.
    weight: 3
    required: true
    critical: true
    levels:
      1: Does not say what they want.
      2: Gives single words, and only when asked.
      3: Gives the main request, but leaves out details.
      4: Gives the request and most details.
      5: Gives the request, the details and any special need.
    examples:
      shown:
        - I would like a return ticket to Edinburgh for tomorrow.
        - I need to arrive before two o'clock.
        - I have a student railcard, and I want to take my bicycle.
      against:
        - Ticket.
        - I don't know, any train.
        - Whatever, it doesn't matter.
  - id: asks
    title: Asks for information
    description: Asks about times, prices and other things that they need to know.
    weight: 2
    levels:
      1: Asks no questions.
      2: Asks with one word only.
      3: Asks one clear question.
      4: Asks several clear questions.
      5: Asks clear questions, and follows up on the answers.
    examples:
      shown:
        - What time does the train leave?
        - How much is it, and is there a cheaper ticket?
        - Which platform do I need?
      against:
        - Price?
        - I don't need to know the time.
        - You choose for me.
  - id: checks
    title: Checks understanding
    description: Asks for an explanation, repeats key details or corrects a mistake.
    weight: 2
    levels:
      1: Never checks anything, agrees to something wrong, or gives up.
      2: Says only that they do not understand.
      3: Asks for a repeat or checks a detail once.
      4: Asks about a specific word or repeats key details.
      5: Clears up each doubt and confirms the details before paying.
    examples:
      shown:
        - Sorry, what does off-peak mean?
        - Could you say that again, please?
        - So that is the 10:10 from platform 14, is that right?
      against:
        - Huh?
        - Yes, yes, okay, whatever you said.
        - I don't understand, forget it.
  - id: polite
    title: Uses polite forms
    description: Greets, asks politely and says thank you.
    weight: 1
    levels:
      1: Uses no polite forms, or is rude.
      2: Uses a polite form, but also gives orders.
      3: Uses one polite form.
      4: Uses polite forms in most requests.
      5: Greets, asks politely and closes with thanks.
    examples:
      shown:
        - Good morning, could you help me, please?
        - Thank you very much for your help.
        - Thanks, have a nice day.
      against:
        - Give me a ticket now.
        - Hurry up.
        - You are too slow.
  - id: clear_language
    title: Writes clear sentences
    description: Uses simple English that is easy to follow. Small mistakes are fine.
    weight: 2
    levels:
      1: Writes no English, or mostly another language.
      2: Writes single words, or mistakes often hide the meaning.
      3: Writes short sentences, and the meaning is usually clear.
      4: Writes full sentences, and mistakes do not hide the meaning.
      5: Joins ideas with words like because, but and if, with few mistakes.
    examples:
      shown:
        - I prefer the later train because it is cheaper.
        - If there is space for my bike, I will take that one.
        - I am leaving on Friday, but I will come back on Sunday.
      against:
        - Me go tomorrow train want.
        - Yesterday I will going back.
        - No English, quiero un billete.
