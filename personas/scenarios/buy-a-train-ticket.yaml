id: buy-a-train-ticket
title: Buy a train ticket
language: en
summary: An everyday errand for learners of English (A2 to B1).
task: >-
  You are in Manchester with £70, a student railcard and a bicycle. You must be in Edinburgh before
  2 pm tomorrow, Friday, and come back on Sunday evening. Buy the right ticket from Pat. Ask the
  time, price and platform.
briefing: >-
  You are at the ticket office in Manchester. It is Thursday. You want to go to Edinburgh tomorrow,
  and you must arrive before 2 pm. You want to come back on Sunday evening.


  You have £70 and a student railcard. You also want to take your bicycle.


  Buy the right ticket. Find out the time, the price and the platform. If you do not understand
  something, ask. Write in English. Small mistakes are fine.
persona: pat-doyle
rubric: everyday-transactions
opening_line: Next, please! Good morning. Where would you like to go?
turn_limit: 12
ends_when:
  - The customer has paid for a ticket, and has no more questions.
  - The customer decides not to buy a ticket.
order: 8
