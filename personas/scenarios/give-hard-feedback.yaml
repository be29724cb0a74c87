id: give-hard-feedback
title: Give hard feedback
language: en
summary: Tom's late work is landing on you, and he thinks that all is well.
task: >-
  You and Tom are peers. His figures for your client report have been late twice, and once wrong,
  and the client complained about you. Tell him what happened and what it cost, hear his side, and
  agree on a change.
briefing: >-
  You and Tom are peers, and you get on well. Each Thursday at noon he owes you the figures for a
  client report that you send on Friday.


  Two weeks ago they came on Thursday at 7 pm, and you worked until 11. Last week they came on
  Friday morning with a wrong total. The client spotted it and complained to your manager about you.
  Tom gave no warning either time. Before this month, he had been reliable for two years.


  You have asked him for a chat. Tell him what happened and what it cost, hear his side, and agree
  on what will change. You could move the deadline as far as 3 pm on Thursday, but no further.
persona: tom-lindqvist
rubric: behavioural-feedback
opening_line: >-
  Hey! You wanted a word? I've got ten minutes. If it's about the leaving card, I swear I've signed
  it.
turn_limit: 14
ends_when:
  - Tom and his colleague have agreed on a specific change.
  - Tom feels attacked three times and breaks off the conversation.
  - The colleague wraps up without raising the problem, and Tom leaves none the wiser.
order: 5
