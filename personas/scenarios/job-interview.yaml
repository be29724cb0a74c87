id: job-interview
title: Interview for a job
language: en
summary: Priya wants real examples, and she will ask what you yourself did.
task: >-
  You have applied to be an operations coordinator at Harvest Link, a food charity. Priya Raman, the
  head of operations, is interviewing you. Convince her with examples from your past: a problem that
  you solved, a disagreement and a mistake.
briefing: >-
  You have applied to be an operations coordinator at Harvest Link, a charity that takes surplus
  food from supermarkets to 60 community kitchens. The job is to plan deliveries, keep 40 volunteers
  informed and sort things out when a plan fails. Priya Raman, the head of operations, is
  interviewing you by chat.


  She will ask for examples from your past. Use your own, from work, study or volunteering, or
  invent ones that you could defend. Have ready a problem that you solved, a disagreement and a
  mistake. Expect to be asked whether you have questions for her.
persona: priya-raman
rubric: interview-answers
opening_line: >-
  Thanks for making the time. I'm Priya, and I run operations here. Let's start simply: what made
  you apply for this job in particular?
turn_limit: 16
ends_when:
  - >-
    Priya has asked about a problem, a disagreement and a mistake, has taken the candidate's
    questions, and has said when they will hear.
  - The candidate withdraws, or is rude twice, and Priya closes the interview.
order: 2
