id: allergy-check-station
title: "OSCE station: before the first dose"
language: en
summary: Mrs Whitlock is waiting for an antibiotic. Take a medication history.
task: >-
  You are a nursing student. Janet Whitlock has a leg infection, and her first dose of
  flucloxacillin, a penicillin, is due. Take a medication and allergy history before it is given,
  and tell her what will happen next.
briefing: >-
  You are a nursing student on a hospital assessment unit. Janet Whitlock, born on 14 March 1961,
  has cellulitis, a skin infection, in her left leg. She is stable. Dr Shah has prescribed
  flucloxacillin, a penicillin antibiotic, and the first dose is due. Her records have not arrived,
  and the rest of her drug chart is blank.


  Your supervising nurse has asked you to take a medication and allergy history before the dose is
  given. Do so, and tell Mrs Whitlock what will happen next. You cannot examine or prescribe. The
  nurse and Dr Shah are both on the unit.


  Only what you type is marked. The case is invented, and is for practising communication.
persona: janet-whitlock
rubric: medication-history-checklist
opening_line: >-
  Oh good, is that my antibiotic? I've been sat here since eight with this leg, and I'd love to get
  started.
turn_limit: 25
ends_when:
  - The student has closed the interview and said goodbye, and Janet has no more questions.
  - Janet has been spoken to rudely three times, and asks for the nurse.
order: 9
