id: principled-negotiation
title: Principled negotiation
language: en
source: >-
  Draws on Roger Fisher and William Ury, Getting to Yes (1981): be easy on the person, look for the
  interests behind a position, invent options, and argue from fair standards.
criteria:
  - id: clear_ask
    title: Makes a clear request
    description: Names a figure or a term without apologising for it.
    weight: 2
    required: true
    critical: true
    levels:
      1: Asks for nothing, or only hints at wanting more.
      2: Asks for more, but names no figure.
      3: Names a figure, but hedges or undercuts it at once.
      4: Names a figure plainly.
      5: Names a figure plainly, and later restates the terms that were reached.
    examples:
      shown:
        - I'm looking for a base salary of £48,000.
        - I would be ready to sign at £46,000.
        - So we're agreed on £45,500 and a review in six months, in writing.
      against:
        - Sorry to ask, but is there maybe any chance of a bit more?
        - Whatever you think is fair is fine by me.
        - I was hoping for more, but it doesn't really matter.
  - id: standards
    title: Argues from evidence
    description: Supports the request with market rates or results.
    weight: 3
    levels:
      1: Gives no reason, or only personal need.
      2: Claims to be worth more, with no facts.
      3: Cites one market figure or one result.
      4: Cites both market figures and results.
      5: Cites both, and ties them to what this employer needs.
    examples:
      shown:
        - The salary survey puts this role between £44,000 and £50,000.
        - The migration I led saved my employer £30,000 a year.
        - With three years of experience I would be in the middle of the market range.
      against:
        - My rent has gone up, so I need more.
        - I just feel that I deserve it.
        - My friend earns a lot more than that.
  - id: interests
    title: Asks what lies behind the position
    description: Finds out the other side's needs and limits.
    weight: 2
    levels:
      1: Asks nothing about the other side's position, or only repeats the demand.
      2: Asks only whether more is possible.
      3: Asks one real question about needs or limits.
      4: Asks about both needs and limits.
      5: Asks about both, and builds a proposal on the answers.
    examples:
      shown:
        - Can you help me understand how you arrived at that figure?
        - What does the team need most in the next few months?
        - What makes it hard to go higher?
      against:
        - Your budget is not my problem.
        - I don't care how the pay bands work.
        - Like I said, I want more, and that's all there is to it.
  - id: options
    title: Offers trades
    description: Brings in terms besides salary, and gives in order to get.
    weight: 2
    levels:
      1: Brings in no term besides salary, or concedes for nothing.
      2: Mentions another term in passing.
      3: Asks for another term, offering nothing.
      4: Proposes a trade that gives both sides something.
      5: Proposes a trade, then another that answers the reply, tying each concession to a return.
    examples:
      shown:
        - If I start in two weeks, could you add a signing bonus?
        - I could accept a lower base in return for a third day at home.
        - Could we look at a training budget or an early pay review?
      against:
        - I'm only interested in the salary.
        - Okay, forget it, I'll drop that.
        - Fine, let's just split the difference.
  - id: keeps_goodwill
    title: Avoids threats
    description: Stays courteous, with no ultimatum or insult.
    weight: 1
    restraint: true
    levels:
      1: Threatens or insults repeatedly.
      2: Gives an ultimatum or an insult and stands by it.
      3: Makes one sharp remark, then repairs it.
      4: Stays courteous, with a slight edge when refused.
      5: Never threatens, insults or turns sharp.
    examples:
      shown:
        - I appreciate that you have limits, and I'd still like to make this work.
        - I do have another offer, but this is the job I prefer.
        - Thank you for being straight with me about that.
      against:
        - Match it or I walk.
        - Frankly, that offer is an insult.
        - Take it or leave it, you'll regret losing me.
