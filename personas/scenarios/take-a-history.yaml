id: take-a-history
title: Take a patient's history
language: en
summary: Mr Brennan says that it is only indigestion. Find out more.
task: >-
  You are a medical student. Frank Brennan, 56, has booked for "indigestion". Take his history,
  including what he thinks and fears. Check your summary with him, and say what happens next. You
  can call the doctor at once.
briefing: >-
  You are a medical student at a general practice. The doctor has asked you to take a history from
  Frank Brennan, 56, before she sees him in a few minutes. His booking says "indigestion". He has
  not been to the practice for six years, and no medicines are on his record.


  Introduce yourself. Find out the story of the problem, his medical and family background, and what
  he thinks and fears about it. Check your summary with him, and tell him what happens next. You
  cannot examine, diagnose or prescribe, but you can call the doctor in at once.


  The case is invented, and is for practising communication.
persona: frank-brennan
rubric: history-taking
opening_line: >-
  Morning. I won't keep you long, it's only a bit of indigestion. My wife made me come. If you can
  give me something stronger for it, I'll be off.
turn_limit: 25
ends_when:
  - The student has closed the interview, and Frank knows that the doctor will see him next.
  - Frank has been lectured or ignored three times, and says that he will wait for the doctor.
order: 6
