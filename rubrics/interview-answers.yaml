id: interview-answers
title: Interview answers
language: en
source: >-
  Draws on the STAR pattern for competency interviews, in which an example gives the situation, the
  task, the candidate's own action and the result.
criteria:
  - id: sets_scene
    title: Gives a real example
    description: Answers with one occasion, and says what had to be done.
    weight: 2
    levels:
      1: >-
        Gives no example: at most, claims about self or what they would do.
      2: Mentions an occasion with no detail.
      3: Describes one occasion, but other answers stay general.
      4: Most answers name an occasion and the task.
      5: Answers each request for an example with the setting, the task and what was at stake.
    examples:
      shown:
        - Last summer I was running the front desk when the booking system crashed.
        - In my final year our group had two weeks to deliver a report, and one member dropped out.
        - My job that day was to get forty orders out before noon.
      against:
        - I'm a hard worker and a real people person.
        - I generally just deal with things as they come up.
        - That kind of thing happens to me all the time.
  - id: own_action
    title: Says what they did
    description: Describes their own steps, and why they chose them.
    weight: 3
    required: true
    critical: true
    levels:
      1: >-
        Names no step of their own: at most, what the team did or that it got sorted.
      2: Names their own part only vaguely, such as helping out.
      3: Names a step of their own, without detail or reason.
      4: Describes their own steps clearly in more than one answer.
      5: Describes their own steps, and the reasons for them, throughout.
    examples:
      shown:
        - I called each supplier myself and moved the urgent orders first.
        - I decided to split the list in two, because one person could not cover it.
        - I sat down with him and asked what was holding the work up.
      against:
        - We all pulled together and it got done.
        - The team handled it somehow.
        - Things were put in place to sort it out.
  - id: result
    title: Gives the result
    description: Says how things turned out, in terms that could be checked.
    weight: 2
    levels:
      1: Never says how anything turned out.
      2: Says only that it went well.
      3: Gives one concrete outcome.
      4: Gives a concrete outcome for most examples.
      5: Gives concrete outcomes throughout, with a figure or a lasting change.
    examples:
      shown:
        - As a result, waiting times fell from twenty minutes to eight.
        - We delivered a day early, and the client renewed the contract.
        - They still use that checklist today.
      against:
        - It all worked out fine in the end.
        - I'm not sure what came of it.
        - I think people were happy enough.
  - id: owns_mistakes
    title: Owns a mistake
    description: Names their own part in a setback, and what they do differently now.
    weight: 2
    levels:
      1: Names no fault of their own, or blames others.
      2: Offers a strength disguised as a fault.
      3: Admits a real mistake, but names no lesson.
      4: Admits a real mistake and names the lesson.
      5: Admits a real mistake, says how they put it right and shows a changed habit.
    examples:
      shown:
        - That was my mistake, because I hadn't checked the date.
        - I told my manager straight away and apologised to the customer.
        - Since then I always confirm changes in writing.
      against:
        - My biggest weakness is that I'm a perfectionist.
        - It was really my boss's fault, he was useless.
        - I can't think of any mistake I've made.
  - id: fits_role
    title: Connects with this job
    description: Ties their experience to this employer's work, and asks about it.
    weight: 1
    levels:
      1: Gives no reason and asks nothing about the job, beyond pay or convenience.
      2: Gives reasons that would fit any job.
      3: Refers to this job once, or asks one relevant question.
      4: Ties their experience to this job and asks a relevant question.
      5: Ties several answers to this job, and follows up on what the interviewer says.
    examples:
      shown:
        - Planning rotas is close to what you need for your volunteers.
        - I applied because I've seen how much those kitchens depend on a delivery.
        - What would success look like in the first six months?
      against:
        - I just need a job, to be honest.
        - I don't really know much about what you do.
        - No, I don't have any questions.
