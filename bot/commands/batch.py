"""Regrading a whole assignment, and making the new grades stand."""

from contextlib import suppress

from sqlalchemy import select

from bot.chat.cards import Button, Card, action, notice
from bot.chat.language import RefusalError, Voice
from bot.classroom.batches import adoptable, batch_card, latest_batch
from bot.classroom.shelf import todays_rubric
from bot.commands.assign import AssignmentOptions
from bot.commands.call import Call
from bot.commands.command import control
from bot.practice.regrade import adopt, request_regrades
from bot.store.assignments import AttemptRow
from bot.store.pins import pinned_content
from bot.store.review import BatchRow
from bot.store.sessions import SessionRow, lock_session, transcript_of
from grading.cost import cost, estimate
from grading.model import Usage
from grading.rubric import Rubric


class BatchOptions(AssignmentOptions):
    """An assignment to regrade, and with which pins."""

    latest: bool = False
    same_rubric: bool = False
    """With ``latest``, keep the assignment's rubric, as its later attempts do."""
    agreed: str = ""
    """The estimate that the teacher saw. An old button gets a new one, and spends nothing."""


class AdoptAllOptions(AssignmentOptions):
    """One of an assignment's regrades."""

    batch: str
    sure: bool = False


async def regrade_assignment(call: Call, options: BatchOptions) -> Card:
    """State the size and the cost, and once they are agreed to, begin."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    say, models = call.say, call.services.models
    attempts = select(SessionRow).where(SessionRow.state.in_(("graded", "failed")))
    attempts = attempts.join(AttemptRow).filter_by(assignment_id=assignment.id)
    async with call.database.read() as tx:
        sessions = list(await tx.scalars(attempts))
        rubric = await pinned_content(tx, Rubric, assignment.rubric)
        previous = await latest_batch(tx, assignment.id)
    if not sessions:
        raise RefusalError("regrade.no_attempts")
    if options.latest and not options.same_rubric:
        rubric = await todays_rubric(call.services, classroom, sessions[0])
    offer = f"{len(sessions)}.{previous.id if previous else ''}"
    if options.agreed == offer:
        latest = (rubric, models) if options.latest else None
        async with call.database.write() as tx:
            await request_regrades(
                tx, sessions, call.actor, say, latest=latest, assignment_id=assignment.id
            )
        return notice(say("regrade.batch_begun", count=len(sessions)))
    async with call.database.read() as tx:
        transcripts = [await transcript_of(tx, each) for each in sessions]
    model = models.grading if options.latest else assignment.model
    price = price_phrase(model, estimate(model, rubric, transcripts), say)
    question = say("regrade.really_all", count=len(sessions), price=price)
    agree = action("regrade-all", **options.model_dump(exclude_defaults=True) | {"agreed": offer})
    return notice(question, Button(say("regrade.yes_all"), agree, "primary"))


@control("regraded", for_teachers=True)
async def show_batch(call: Call, options: AssignmentOptions) -> Card:
    """Show how an assignment's newest regrade stands."""
    assignment, _ = await call.taught_assignment(options.assignment)
    async with call.database.read() as tx:
        if batch := await latest_batch(tx, assignment.id):
            return await batch_card(tx, batch, call.say)
    raise RefusalError("regrade.no_batch")


@control("adopt-all", for_teachers=True)
async def adopt_all(call: Call, options: AdoptAllOptions) -> Card:
    """Make a regrade's new grades stand, after saying how many they are."""
    assignment, _ = await call.taught_assignment(options.assignment)
    say = call.say
    async with call.database.read() as tx:
        named = select(BatchRow).filter_by(id=options.batch, assignment_id=assignment.id)
        batch = await tx.scalar(named)
        grades = await adoptable(tx, batch) if batch else []
    if not grades:
        raise RefusalError("regrade.none_to_adopt")
    if not options.sure:
        sure = action("adopt-all", assignment=assignment.id, batch=options.batch, sure=True)
        question = say("regrade.really_adopt", count=len(grades))
        return notice(question, Button(say("regrade.yes_adopt"), sure, "primary"))
    adopted = 0
    for grade in grades:
        with suppress(RefusalError):
            async with call.database.write() as tx:
                if session := await lock_session(tx, grade.session_id):
                    await adopt(tx, session, grade.id, call.actor)
                    adopted += 1
    lines = [say("regrade.adopted_all", adopted=adopted, size=len(grades))]
    lines += [say("regrade.some_left")] if adopted < len(grades) else []
    return notice(" ".join(lines))


def price_phrase(model: str, usage: Usage, say: Voice) -> str:
    """Give an estimate in tokens and, where the model's price is known, in dollars."""
    dollars = cost(model, usage)
    price = (
        say("regrade.dollars", dollars=max(dollars, 0.01)) if dollars else say("regrade.no_price")
    )
    return say("regrade.price", tokens=round(usage.tokens, -3), price=price)


COMMANDS = (control("regrade-all", for_teachers=True)(regrade_assignment), show_batch, adopt_all)
