"""``/saywell roster``: uploading the school's list, and seeing and correcting the claims on it."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field as Bounds
from pydantic import InstanceOf

from bot.chat.cards import (
    Answer,
    Block,
    Button,
    Card,
    Field,
    File,
    Form,
    action,
    heading,
    note,
    notice,
    text,
)
from bot.classroom.gradebook.claims import clear_row, match_row
from bot.classroom.gradebook.notices import roster_button
from bot.classroom.gradebook.roster import RosterEntry, class_roster, upload_roster
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control
from bot.entities import Classroom
from bot.i18n import Translator
from bot.library.roster import MAX_CELL_CHARACTERS
from bot.reports.spreadsheet import spreadsheet

_LISTED = 30
_RowId = Annotated[str | None, Bounds(max_length=MAX_CELL_CHARACTERS)]
"""A student id or an email address. Left out, a form asks for it."""


@command("roster", for_teachers=True)
async def roster(
    call: Call,
    class_id: str | None = None,
    file: Annotated[InstanceOf[File] | None, Typed("file")] = None,
) -> Answer:
    """Take in a roster, or show who has claimed what. A class without one gets the form."""
    news = await _take_in(call, class_id, file) if file else []
    classroom, rows = await class_roster(call, class_id)
    if not rows:
        return _form(classroom, call.t)
    return await asyncio.to_thread(_card, classroom, rows, news, call.t)


@control("roster-upload", for_teachers=True)
async def ask_for_roster(call: Call, class_id: str | None = None) -> Form:
    """Open the form that takes the file."""
    classroom, _ = await class_roster(call, class_id)
    return _form(classroom, call.t)


@control("roster-match", for_teachers=True)
async def match(
    call: Call, class_id: str | None = None, id: _RowId = None, student_id: str | None = None
) -> Answer:
    """Give a row to a student."""
    t = call.t
    if not (id and student_id):
        return await _ask_row(
            call, class_id, "match", Field("student", t("roster.student"), "user")
        )
    row = await match_row(call, class_id, id, student_id)
    words = t("roster.matched", student=row.claimed_as, name=row.name)
    return notice(words, roster_button(row.class_id, t))


@control("roster-clear", for_teachers=True)
async def clear(call: Call, class_id: str | None = None, id: _RowId = None) -> Answer:
    """Free a row."""
    if not id:
        return await _ask_row(call, class_id, "clear")
    row = await clear_row(call, class_id, id)
    return notice(call.t("roster.cleared", name=row.name), roster_button(row.class_id, call.t))


async def _ask_row(call: Call, class_id: str | None, verb: str, *first: Field) -> Form:
    classroom, _ = await class_roster(call, class_id)
    then = action(f"roster-{verb}", classroom=classroom.id)
    return Form(call.t(f"roster.{verb}"), then, (*first, Field("id", call.t("claim.id"))))


async def _take_in(call: Call, class_id: str | None, file: File) -> list[Block]:
    change, t = await upload_roster(call, class_id, file.name, file.data), call.t
    lines = [t("roster.read", count=len(change.read.students), name=file.name)]
    lines += [t("roster.invited")] if change.newcomers else []
    lines += [t("roster.kept", count=change.kept)] if change.kept else []
    remarks = [each.explain(t) for each in change.read.notes]
    remarks += [t("roster.lost", student=row.claimed_as, name=row.name) for row in change.lost]
    return [text(" ".join(lines)), *_listed(remarks, t)]


def _form(classroom: Classroom, t: Translator) -> Form:
    field = Field("file", t("roster.form_file"), "file", hint=t("roster.form_hint"))
    return Form(t("roster.upload"), action("roster", classroom=classroom.id), (field,))


def _card(
    classroom: Classroom, rows: Sequence[RosterEntry], news: list[Block], t: Translator
) -> Card:
    claimed = [
        t("roster.claim", row=_label(row), student=row.claimed_as) for row in rows if row.student_id
    ]
    free = [_label(row) for row in rows if not row.student_id]
    blocks = [heading(t("roster.title", name=classroom.name)), *news]
    for phrase, lines in (("roster.claimed", claimed), ("roster.unclaimed", free)):
        if lines:
            blocks += [heading(t(phrase, count=len(lines))), *_listed(lines, t)]
    buttons = tuple(
        Button(t(f"roster.{name}"), action(f"roster-{name}", classroom=classroom.id))
        for name in ("match", "clear", "upload")
    )
    is_abridged = max(len(claimed), len(free)) > _LISTED
    return Card(tuple(blocks), buttons, files=(_whole(rows, t),) if is_abridged else ())


def _label(row: RosterEntry) -> str:
    return f"{row.name} ({row.number or row.email or row.login or row.canvas_id})".strip()


def _listed(lines: list[str], t: Translator) -> list[Block]:
    more = [note(t("roster.more", count=len(lines) - _LISTED))] if lines[_LISTED:] else []
    return [text("\n".join(lines[:_LISTED])), *more] if lines else []


def _whole(rows: Sequence[RosterEntry], t: Translator) -> File:
    header = [t(f"export.column.{each}") for each in ("name", "number", "email", "chat_name")]
    cells = [
        [row.name, row.number or row.login or row.canvas_id, row.email, row.claimed_as]
        for row in rows
    ]
    return File("roster.csv", spreadsheet([header, *cells]))
