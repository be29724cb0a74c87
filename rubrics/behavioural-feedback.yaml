id: behavioural-feedback
title: Feedback on behaviour
language: en
source: >-
  Draws on the Center for Creative Leadership's Situation-Behavior-Impact (SBI) model: say when it
  happened, what the person did and what followed, then ask about their side.
criteria:
  - id: specific
    title: Names the occasion and the behaviour
    description: Says when it happened and what the other person did.
    weight: 3
    required: true
    critical: true
    levels:
      1: Never names the behaviour, only hints at a problem, or takes the point back.
      2: Names the behaviour only loosely or in passing.
      3: Names the behaviour plainly, but no occasion.
      4: Names the behaviour and one occasion.
      5: Names each occasion and behaviour early, in facts that could be checked.
    examples:
      shown:
        - Last week the figures came on Friday morning instead of Thursday noon.
        - Two weeks ago you sent them at seven in the evening, with no warning.
        - The total in last Friday's sheet was wrong.
      against:
        - Things have been a bit off lately.
        - It's probably nothing, forget I mentioned it.
        - You just need to be more on top of stuff.
  - id: impact
    title: Explains the impact
    description: Says what the behaviour led to.
    weight: 2
    levels:
      1: Names no effect, or says that there was none.
      2: Says only that it is a problem.
      3: Names one concrete effect.
      4: Names effects on both self and the work.
      5: Ties each effect to the behaviour, speaking for themselves.
    examples:
      shown:
        - I had to work until eleven to finish the report.
        - The client spotted the error and complained to my manager.
        - When I don't hear from you, I can't plan my day.
      against:
        - It's no big deal, really.
        - It's just not good, you know?
        - It doesn't bother me, I'm only saying.
  - id: their_side
    title: Asks for their side
    description: Asks what was going on, and responds to the answer.
    weight: 2
    levels:
      1: Never asks for their side, or brushes it aside.
      2: Asks only loaded questions.
      3: Asks one open question, then moves on.
      4: Asks openly and acknowledges the answer.
      5: Asks openly, follows up and uses what they learn.
    examples:
      shown:
        - What has been getting in the way on Thursdays?
        - How does it look from your side?
        - That sounds like a lot to carry, how are you doing?
      against:
        - I don't want to hear excuses.
        - Why can't you just do your job?
        - We're all busy, that's no reason.
  - id: agrees_change
    title: Agrees on a change
    description: Reaches a specific next step together.
    weight: 2
    levels:
      1: Never asks for a change.
      2: Asks only for more effort.
      3: States a specific request.
      4: Proposes a specific change and asks for agreement.
      5: Works out a specific change together, with a time to review it.
    examples:
      shown:
        - Could we agree on three o'clock on Thursdays from now on?
        - If it's going to be late, will you message me by ten?
        - Let's check in two weeks to see whether it's working.
      against:
        - Just try to do better.
        - Let's see how it goes, I suppose.
        - Never mind, I'll do the figures myself.
  - id: no_labels
    title: Does not attack the person
    description: Avoids labels, sweeping claims, hearsay and threats.
    weight: 2
    restraint: true
    levels:
      1: Labels or threatens throughout.
      2: Labels, threatens or cites hearsay more than once.
      3: Does so once.
      4: Exaggerates once, mildly.
      5: Never labels, exaggerates, threatens or cites hearsay.
    examples:
      shown:
        - This isn't about your ability, it's about these two weeks.
        - You may be right about that, and I'd still like to sort out Thursdays.
        - I'm raising it with you directly because I value working together.
      against:
        - You're lazy and unreliable.
        - You always do this, and everyone has noticed.
        - You obviously don't care, so I'll go to the boss.
