"""One session as its teacher sees it: the answer to "why did I get this grade?"."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from sqlalchemy import select

from bot.chat.cards import Block, heading, text
from bot.chat.language import Voice
from bot.classroom.review import Case
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.grades import DecisionRow
from bot.store.sessions import HistoryRow, SessionRow
from grading.rubric import Rubric

_DECISIONS = ("upheld", "overrode", "settled")


def open_matters(case: Case, rubric: Rubric, say: Voice) -> Iterator[Block]:
    """Say why the session is in the queue."""
    titles = {each.id: each.title for each in rubric.criteria}
    matters = [("appeal", each.criterion) for each in case.appeals]
    matters += [(each.concern, each.criterion) for each in case.flags]
    matters += [("held", "")] if case.is_held else []
    lines = [
        say(f"review.reason.{reason}") + (f": {titles.get(about, about)}" if about else "")
        for reason, about in matters
    ]
    if lines:
        yield heading(say("review.waiting"))
        yield text("\n".join(lines))


async def history(
    tx: Transaction, session: SessionRow, rubric: Rubric, say: Voice
) -> tuple[Block, ...]:
    """List every grade, appeal, decision and release, with who and when."""
    classroom = await tx.get(ClassRow, session.class_id) if session.class_id else None
    time_zone = classroom.time_zone if classroom else "UTC"
    titles = {each.id: each.title for each in rubric.criteria}
    mine = {"session_id": session.id}
    decisions = iter(
        await tx.scalars(select(DecisionRow).filter_by(**mine).order_by(DecisionRow.id))
    )
    events = []
    for entry in await tx.scalars(select(HistoryRow).filter_by(**mine).order_by(HistoryRow.id)):
        outcome = _outcome(next(decisions), say) if entry.event in _DECISIONS else ""
        what = (say.moment(entry.at, time_zone), entry.event, entry.actor_name, outcome)
        events.append((what, titles.get(entry.subject or "", entry.subject or "")))
    lines = []
    # One decision about many criteria is one line.
    for (moment, event, who, outcome), alike in groupby(events, itemgetter(0)):
        subjects = [subject for _, subject in alike]
        for subject in ["; ".join(dict.fromkeys(subjects))] if outcome else subjects:
            line = say(f"review.event.{event}", who=who or "Saywell", subject=subject)
            lines.append(f"{moment} · {line}{outcome}")
    return heading(say("review.history")), text("\n".join(lines))


def _outcome(decision: DecisionRow, say: Voice) -> str:
    score = say("review.blank") if decision.score is None else say.number(decision.score)
    if decision.settlement:
        score = say(f"report.settlement.{decision.settlement}")
    return f" ({score}): {decision.reason}".removesuffix(": ")
