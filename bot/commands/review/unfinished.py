"""Reading and closing an attempt that never reached Finish or a grade."""

from collections.abc import Iterator

from bot.chat.cards import Button, Card, action, heading, note, notice, quote, text
from bot.classroom.review.unfinished import UnfinishedAttempt
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.i18n import Translator
from bot.practice.closing import close_attempt
from bot.reports.card import corrections
from bot.reports.spoken import spoken_remarks


@control("close", for_teachers=True)
async def close(
    call: Call, session_id: str, version: int = 0, revision: int = 0, with_grade: bool = False
) -> Card:
    """End the attempt, with a grade to follow or without."""
    session = await close_attempt(call, session_id, version, revision, with_grade=with_grade)
    t = call.t
    back = Button(t("review.to_queue"), action("review", classroom=session.class_id))
    return notice(t("unfinished.being_graded" if with_grade else "unfinished.closed"), back)


def unfinished_card(attempt: UnfinishedAttempt, t: Translator) -> Card:
    """Show the conversation as far as it got, and the two ways to end it."""
    session = attempt.case.session
    lines = [t("unfinished.closed" if attempt.is_closed else f"unfinished.{session.state}")]
    if attempt.last_spoke_at:
        at, turns = (
            t.moment(attempt.last_spoke_at, attempt.classroom.time_zone),
            attempt.transcript.graded_turns,
        )
        lines.append(t("unfinished.last_spoke", at=at, count=len(turns)))
    others = (each for each in attempt.case.reasons if each not in ("unfinished", session.state))
    lines += [t(f"review.reason.{each}") for each in others]
    names = {"student": session.student_name, "persona": attempt.persona}
    blocks = (
        note(t("review.copy", session=session.id)),
        heading(f"{attempt.student} · {session.title}"),
        text("\n".join([*lines, *spoken_remarks(attempt.spoken, t), *attempt.gaps])),
        *(quote(f"{names[turn.speaker]}: {turn.text}") for turn in attempt.transcript.turns),
        *corrections(attempt.spoken, t),
    )
    if attempt.is_own_attempt:
        return Card((*blocks, note(t("rights.own_attempt"))))
    return Card(blocks, tuple(_buttons(attempt, t)))


def _buttons(attempt: UnfinishedAttempt, t: Translator) -> Iterator[Button]:
    seen = {
        "session": attempt.case.session.id,
        "version": attempt.version,
        "revision": attempt.revision,
    }
    if attempt.case.session.state == "failed":
        yield Button(t("review.regrade"), action("regrade", session=seen["session"]), "primary")
    elif attempt.transcript.graded_turns:
        yield Button(t("unfinished.grade"), action("close", **seen, with_grade=True), "primary")
    if not attempt.is_closed:
        yield Button(t("unfinished.close"), action("close", **seen))
