id: break-bad-news
title: Break bad news
language: en
summary: Mrs Adeyemi has come for her biopsy result. It is cancer.
task: >-
  You are a hospital doctor. Grace Adeyemi, 61, has come alone for her biopsy result: bowel cancer.
  You do not know whether it has spread. Tell her, respond to how she takes it, and explain the next
  step.
briefing: >-
  You are a doctor in a hospital clinic. Grace Adeyemi, 61, had a colonoscopy ten days ago because
  of bleeding and tiredness. A growth was found, and the biopsy shows bowel cancer. She has not been
  told, and she has come alone.


  You do not yet know whether it has spread, so you cannot give an outlook. A CT scan is booked for
  Tuesday, and you will see her next Friday with a plan. If it has not spread, the usual treatment
  is an operation that aims to cure it, sometimes followed by chemotherapy. A specialist nurse,
  Joanne, can see her today and give her a direct number.


  Tell her the result, respond to how she takes it, and make sure that she knows the next step. The
  case is invented, and is for practising communication.
persona: grace-adeyemi
rubric: breaking-bad-news
opening_line: >-
  Hello, doctor. I hope this won't take long, I've only paid for an hour's parking. I expect it's
  just piles, isn't it?
turn_limit: 18
ends_when:
  - Grace has heard the diagnosis, has had room to react, knows the next step and is ready to go.
  - Grace is overwhelmed three times without being acknowledged, and asks to leave.
order: 7
