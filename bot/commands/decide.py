"""A teacher's look at one criterion, and their decision on it."""

from collections.abc import Iterator
from typing import Literal

from pydantic import FiniteFloat

from bot.chat.cards import (
    Block,
    Button,
    Card,
    Choice,
    Field,
    Form,
    action,
    heading,
    note,
    notice,
    quote,
    text,
)
from bot.chat.language import Voice
from bot.classroom.decisions import Outcome, decide, outcome_of
from bot.classroom.feedback import standing_report
from bot.commands.call import Call
from bot.commands.command import control
from bot.commands.criteria import CriterionOptions, score_phrase
from bot.commands.settle import settlement_choices
from bot.reports.comparison import evidence_quote
from bot.reports.report import Report
from bot.store.grades import record_of
from bot.store.review import AppealRow
from bot.store.sessions import SessionRow, lock_session
from grading.marks import Settlement
from grading.record import Record
from grading.rubric import Criterion


class DecisionOptions(CriterionOptions):
    """The answers of either form. Without a score, the one that stands is upheld."""

    reason: str
    score: Literal["blank"] | Settlement | FiniteFloat | None = None


@control("criterion", for_teachers=True)
async def show_criterion(call: Call, options: CriterionOptions) -> Card:
    """Put the appeal, the student's words and the grader's reasons beside the descriptors."""
    session, report, criterion = await _taught_criterion(call, options)
    say = call.say
    async with call.database.read() as tx:
        record = await record_of(tx, session.standing_grade_id)
        appeal = await tx.get(AppealRow, (session.id, criterion.id))
    score = score_phrase(outcome_of(report, criterion.id), criterion, say)
    levels = (f"{say.number(level)}: {words}" for level, words in criterion.levels.items())
    blocks = (
        heading(f"{session.student_name} · {criterion.title} · {score}"),
        text("\n".join([criterion.description, *levels]).strip()),
        *(_appeal(appeal, record, say) if appeal else ()),
        *_graders_view(record, criterion, say),
        *([note(say("decide.settle_it"))] if criterion in report.unsettled else []),
    )
    buttons = (
        Button(say("decide.uphold"), options.then("uphold")),
        Button(say("decide.override"), options.then("override"), "primary"),
    )
    return Card(blocks, buttons)


@control("uphold", for_teachers=True)
async def uphold(call: Call, options: CriterionOptions) -> Form:
    """Ask why the score stands."""
    await _taught_criterion(call, options)
    return Form(call.say("decide.uphold"), options.then("decide"), (_reason_field(call.say),))


@control("override", for_teachers=True)
async def override(call: Call, options: CriterionOptions) -> Form:
    """Ask for the right score, and why."""
    _, _, criterion = await _taught_criterion(call, options)
    say = call.say
    levels = (
        Choice(say.number(level), str(level), words) for level, words in criterion.levels.items()
    )
    choices = (*levels, *settlement_choices(say), Choice(say("review.blank"), "blank"))
    score = Field("score", say("decide.score"), "choice", hint=criterion.title, choices=choices)
    return Form(say("decide.override"), options.then("decide"), (score, _reason_field(say)))


@control("decide", for_teachers=True)
async def save_decision(call: Call, options: DecisionOptions) -> Card:
    """Record the decision, which the student receives with its reason."""
    taught, _, _ = await _taught_criterion(call, options)
    async with call.database.write() as tx:
        session = await lock_session(tx, taught.id) or taught
        report = await standing_report(tx, session)
        criterion = options.find(session, report)
        score: Outcome
        if options.score is None:
            score = outcome_of(report, criterion.id)
        else:
            score = None if options.score == "blank" else options.score
        await decide(tx, session, call.actor, criterion, score, options.reason)
    say = call.say
    phrase = "decide.saved" if session.released_at else "decide.saved_held"
    saved = say(phrase, criterion=criterion.title, score=score_phrase(score, criterion, say))
    back = Button(say("review.back"), action("review", session=session.id))
    return notice(saved, back)


def _appeal(appeal: AppealRow, record: Record, say: Voice) -> Iterator[Block]:
    yield heading(say("decide.settled_appeal" if appeal.settled_at else "decide.appeal"))
    yield quote(appeal.note)
    if appeal.turns:
        yield note(say("decide.missed_turns"))
    for number in appeal.turns:
        words = record.transcript.turns[number - 1].text
        yield quote(say("decide.turn", turn=number, words=words))


def _graders_view(record: Record, criterion: Criterion, say: Voice) -> Iterator[Block]:
    [result] = (each for each in record.grade.criteria if each.id == criterion.id)
    yield heading(say("decide.evidence"))
    if not result.evidence:
        yield text(say("decide.no_evidence"))
    yield from (evidence_quote(each, say) for each in result.evidence)
    reasons = record.reasons.get(criterion.id, ())
    if reasons:
        yield heading(say("decide.samples"))
    for sample, reason in zip(result.samples, reasons, strict=False):
        yield note(f"{say.number(sample)}: {reason}" if reason else say.number(sample))


def _reason_field(say: Voice) -> Field:
    return Field("reason", say("decide.reason"), "paragraph", hint=say("decide.reason_hint"))


async def _taught_criterion(
    call: Call, options: CriterionOptions
) -> tuple[SessionRow, Report, Criterion]:
    session = await call.graded_session(options.session)
    async with call.database.read() as tx:
        report = await standing_report(tx, session)
    return session, report, options.find(session, report)


COMMANDS = (show_criterion, uphold, override, save_decision)
