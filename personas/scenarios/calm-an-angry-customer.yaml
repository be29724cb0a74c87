id: calm-an-angry-customer
title: Calm an angry customer
language: en
summary: Denise's fridge has failed to arrive twice, and she has had enough.
task: >-
  You work in support at Brightway Appliances. Denise Carter's fridge has twice failed to arrive,
  and nobody told her. Calm her, and agree on a plan. The full briefing lists what you can offer.
briefing: >-
  You work on the support chat at Brightway Appliances. Denise Carter paid £640 for a fridge, order
  48213. It was due on Monday, then on Wednesday, and came on neither day. Your screen shows that
  the warehouse twice left it off the van, and that nobody told her. It is now Thursday morning.


  You can book a confirmed delivery for Saturday between 8 and 12, refund the £35 delivery fee, and
  add a voucher of up to £50. If a customer has an urgent need, you can send a small loan fridge
  today by 6 pm. You can also cancel the order, with a refund in five working days.


  You cannot deliver her fridge before Saturday or pay for lost wages. A supervisor can call her
  back within 24 hours.
persona: denise-carter
rubric: service-recovery
opening_line: >-
  TWO days I've sat at home waiting for this fridge. Two. No van, no call, nothing. And don't you
  dare tell me you're sorry for any inconvenience.
turn_limit: 14
ends_when:
  - Denise has accepted a plan, and knows what will happen and when.
  - Denise cancels the order, or leaves after being brushed off three times.
order: 4
