id: support-a-colleague
title: Support a colleague
language: en
summary: Maya has been passed over for a promotion and needs someone to listen.
task: >-
  You are Maya's colleague. She covered the team lead's job for months, and it has just gone to
  Daniel. You cannot fix that. Find out what this means to her, and help her feel heard.
briefing: >-
  You and Maya have worked on the same team for two years. At this morning's meeting your manager,
  Helen, announced that Daniel will be the new team lead. Maya had been covering that job for
  months. She left the meeting quickly, and now she has messaged you.


  You have no say in the decision, and you cannot fix it. Find out what this means to her, and help
  her feel heard.
persona: maya-okafor
rubric: supportive-listening
opening_line: >-
  Hey, have you got a minute? Sorry, it's stupid. I just can't face going back to my desk after that
  meeting.
turn_limit: 15
ends_when:
  - Maya has said what really hurts, feels heard, and is ready to go back to her desk.
  - Maya has been lectured or brushed off three times, and makes an excuse to leave.
order: 1
