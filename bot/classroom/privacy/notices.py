"""Telling teachers what an erasure did to a mark, and what retention is waiting for."""

from collections.abc import Sequence

from sqlalchemy import select

from bot.chat.cards import Block, Button, Card, action, heading, notice, text
from bot.chat.events import Workspace
from bot.classroom.classes.notices import tell_teachers
from bot.classroom.privacy.kept_marks import KeptMark
from bot.i18n import Translator
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.rosters import RosterRow


def kept_blocks(kept: Sequence[KeptMark], t: Translator) -> list[Block]:
    """List the marks of those who erased their data, if any did."""
    lines = "\n".join(f"{each.name}: {_standing(each, t)}" for each in kept)
    return [heading(t("kept.heading")), text(lines), text(t("kept.by_hand"))] if kept else []


async def tell_of_erasure(
    tx: Transaction, workspace: Workspace, student_id: str, kept: Sequence[KeptMark]
) -> list[str]:
    """Tell teachers what becomes of a student's marks and roster row. Return the classes' names.

    Call it while the row is still there.
    """
    held = select(RosterRow).filter_by(student_id=student_id).join(ClassRow)
    rows = {e.class_id: e for e in await tx.scalars(held.filter_by(workspace=workspace.key))}
    told = []
    for class_id in dict.fromkeys([*(each.class_id for each in kept), *rows]):
        classroom = await tx.get_one(ClassRow, class_id)
        marks = [each for each in kept if each.class_id == class_id]
        card = _erasure_card(classroom, marks, rows.get(class_id))
        await tell_teachers(tx, classroom, card, role="erasure", pointer="kept.pointer")
        told.append(classroom.name)
    return told


def _erasure_card(classroom: ClassRow, marks: Sequence[KeptMark], row: RosterRow | None) -> Card:
    t = classroom.translator
    name = (row.name or row.claimed_as) if row else marks[0].name
    if row and row.is_by_name and marks and marks[0].name != name:
        # The row may be a classmate's, so give the name that the work was done under too.
        name = f"{name} ({marks[0].name})"
    lines = [t("kept.news", student=name, name=classroom.name)]
    for each in marks:
        advice = "unmarked" if each.mark is None else "exported" if each.is_exported else "by_hand"
        standing = f"{_standing(each, t)} {t(f'kept.advice.{advice}')}"
        lines.append(t("kept.line", title=each.title, standing=standing))
    if marks:
        lines.append(t("kept.where"))
    if row:
        lines.append(t("kept.row_freed" if row.is_by_name else "kept.row_erased"))
    return Card(tuple(map(text, lines)))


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
