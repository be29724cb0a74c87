id: negotiate-a-salary
title: Negotiate a salary
language: en
summary: You have the offer. Martin says that the budget is tight.
task: >-
  You have been offered a data analyst's job at £42,000. Similar jobs pay £44,000 to £50,000, and
  you hope for £47,000. Reach terms that you can accept with Martin Hale, who would be your manager.
briefing: >-
  Northgate Software has offered you a job as a data analyst at £42,000, with 25 days of leave and
  three days a week in the office. You want the job. Martin Hale, who would be your manager, has
  asked for your answer.


  A salary survey puts similar jobs in the city at £44,000 to £50,000. You have three years'
  experience, and you led a reporting migration that saved your employer £30,000 a year. You have
  another offer at £44,000, for duller work. You would be pleased with £47,000. You also value a
  third day at home and a training budget, and you could start in two weeks.


  Reach terms that you can accept, with a person you will have to work for.
persona: martin-hale
rubric: principled-negotiation
opening_line: >-
  Good to hear from you. The whole team is hoping you'll join us. You've seen the offer at £42,000,
  so can I tell HR it's a yes?
turn_limit: 16
ends_when:
  - >-
    Both have agreed on terms, or on exactly what Martin will take to finance and when he will
    reply.
  - The candidate declines the job, or repeats an ultimatum that Martin cannot meet.
order: 3
