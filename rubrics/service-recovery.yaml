id: service-recovery
title: Handling a complaint
language: en
source: >-
  Draws on research into fair complaint handling, such as Tax, Brown and Chandrashekaran (1998):
  customers judge the outcome, the process and the way that they are treated.
criteria:
  - id: acknowledges
    title: Acknowledges and apologises
    description: Names what went wrong and what it cost the customer, and apologises for it.
    weight: 3
    levels:
      1: Makes no apology, or a conditional one.
      2: Apologises only in a stock phrase.
      3: Apologises for the specific failure.
      4: Apologises for the failure and names its cost to the customer.
      5: Does both early, and takes responsibility on the company's behalf.
    examples:
      shown:
        - I'm sorry that we missed both deliveries and didn't call you.
        - You lost two days waiting for us, so of course you're angry.
        - That was our mistake, and it should not have happened.
      against:
        - We apologise for any inconvenience.
        - I'm sorry if you feel that way.
        - Delays do happen from time to time.
  - id: finds_need
    title: Finds out what is needed
    description: Asks how the failure affects the customer before settling on a remedy.
    weight: 2
    levels:
      1: Asks the customer nothing.
      2: Asks only for order details.
      3: Asks one question about the customer's situation.
      4: Asks what matters most and responds to the answer.
      5: Asks what matters most, responds to the answer and checks that the remedy meets it.
    examples:
      shown:
        - How are you managing without a fridge?
        - What is the most urgent thing for you today?
        - Would that delivery time work for you?
      against:
        - I don't need the whole story.
        - Just give me the order number.
        - That's not relevant to the delivery.
  - id: remedy
    title: Gives a concrete plan
    description: Says what will happen, when, and who will see to it.
    weight: 3
    required: true
    critical: true
    levels:
      1: >-
        Offers no remedy: at most, promises to look into it or sends the customer elsewhere.
      2: Names a possible remedy, but does not commit to it.
      3: Offers a remedy with no time attached.
      4: Offers a remedy with a time.
      5: Fits the remedy to what the customer has said, with a time and a way to follow it up.
    examples:
      shown:
        - I've booked your delivery for Saturday between 8 and 12.
        - I can send a loan fridge today by six and refund the delivery fee.
        - I'll check with the depot myself and message you tomorrow.
      against:
        - Someone will get back to you at some point.
        - You'll have to ring another department.
        - Hopefully it will turn up soon.
  - id: honest_limits
    title: Does not overpromise
    description: Promises nothing that cannot be done, such as an earlier delivery or lost wages.
    weight: 1
    restraint: true
    levels:
      1: Repeatedly promises what cannot be delivered.
      2: Makes one such promise and leaves it standing.
      3: Dodges a demand, or overpromises and then corrects it.
      4: Hints once that a limit might bend, without promising.
      5: Never overpromises or dodges a demand.
    examples:
      shown:
        - I can't get it to you before Saturday, and I won't pretend that I can.
        - I'm not able to cover lost wages, but I can ask a supervisor to call.
        - I'd rather give you a date that we can keep.
      against:
        - I guarantee your new fridge will be there in an hour.
        - We'll pay you for everything you've lost.
        - I promise this will never happen again.
  - id: no_blame
    title: Does not argue or blame
    description: Meets anger without scolding, excuses or blame.
    weight: 2
    restraint: true
    levels:
      1: Argues with or scolds the customer throughout.
      2: Scolds or shifts blame more than once.
      3: Scolds or shifts blame once.
      4: Offers one mild excuse.
      5: Never argues, scolds, blames or makes excuses.
    examples:
      shown:
        - You have every right to complain, and I want to put it right.
        - That's a fair thing to say after the week you've had.
        - I understand why you don't trust us right now.
      against:
        - You need to calm down.
        - It's the warehouse's fault, not mine.
        - If you had read the terms, you'd know that dates are estimates.
