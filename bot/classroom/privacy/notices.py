"""Telling teachers what an erasure did to a mark, and what retention is waiting for."""

from collections.abc import Sequence

from bot.chat.cards import Block, Button, action, heading, notice, text
from bot.classroom.classes.notices import tell_teachers
from bot.classroom.privacy.kept_marks import KeptMark
from bot.i18n import Translator
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction


def kept_blocks(kept: Sequence[KeptMark], t: Translator) -> list[Block]:
    """List the marks of those who erased their data, if any did."""
    lines = "\n".join(f"{each.name}: {_standing(each, t)}" for each in kept)
    return [heading(t("kept.heading")), text(lines), text(t("kept.by_hand"))] if kept else []


async def tell_of_erasure(tx: Transaction, assignment: AssignmentRow, kept: KeptMark) -> None:
    """Tell a class's teachers that a student erased assessed work, and what became of the mark."""
    classroom = await tx.get_one(ClassRow, assignment.class_id)
    t = classroom.translator
    advice = "unmarked" if kept.mark is None else "exported" if kept.is_exported else "unexported"
    lines = (
        t("kept.news", student=kept.name, title=assignment.title, name=classroom.name),
        _standing(kept, t),
        t(f"kept.advice.{advice}"),
    )
    look = Button(t("assignment.follow"), action("assignment", assignment=assignment.id))
    card = notice("\n".join(lines), look)
    await tell_teachers(tx, classroom, card, role="erasure", pointer="kept.pointer")


async def tell_of_unexported(tx: Transaction, assignment: AssignmentRow, students: int) -> None:
    """Remind a class's teachers, once a month, of attempts that retention cannot erase yet."""
    classroom = await tx.get_one(ClassRow, assignment.class_id)
    t, this = classroom.translator, {"assignment": assignment.id}
    waiting = t("retention.waiting", count=students, title=assignment.title, name=classroom.name)
    card = notice(
        f"{waiting} {t('retention.what_next')}",
        Button(t("export.button"), action("export", **this), "primary"),
        Button(t("retention.anyway"), action("retention-anyway", **this)),
    )
    key = f"retention/{assignment.id}/{tx.now:%Y-%m}"
    await tell_teachers(tx, classroom, card, key=key, pointer="retention.pointer")


def _standing(kept: KeptMark, t: Translator) -> str:
    parts = [t(f"kept.standing.{kept.standing}", mark=kept.mark)]
    if kept.result in ("pass", "fail"):
        parts.append(t("report.result_is", result=t(f"report.result.{kept.result}")))
    return " ".join(parts)
