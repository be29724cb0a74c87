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
from bot.classroom.gradebook.waiting import Waiting, claims_waiting, confirm_likely, decide_claims
from bot.classroom.lms.course import course_title
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control
from bot.commands.gradebook.waiting import decision_form, waiting_buttons, waiting_line
from bot.entities import Classroom
from bot.i18n import Translator
from bot.library.roster import MAX_CELL_CHARACTERS
from bot.reports.results import group_by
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
    return await _show(call, class_id, await _take_in(call, class_id, file) if file else [])


@control("roster-confirm", for_teachers=True)
async def confirm_all(call: Call, class_id: str, seen: str) -> Answer:
    """Confirm the claims that are in no doubt."""
    count = await confirm_likely(call, class_id, seen)
    return await _show(call, class_id, [text(call.t("roster.waiting.confirmed", count=count))])


@control("roster-decide", for_teachers=True)
async def decide(call: Call, class_id: str, confirm: str = "", turn_down: str = "") -> Answer:
    """Confirm the claims that the teacher picks, and turn down others."""
    if not (confirm or turn_down):
        return decision_form(await claims_waiting(call, class_id), call.t)
    yes, no = (tuple(filter(None, each.split(","))) for each in (confirm, turn_down))
    await decide_claims(call, class_id, yes, no)
    done = {"confirmed": len(yes), "turned_down": len(no)}
    news = (call.t(f"roster.waiting.{key}", count=count) for key, count in done.items() if count)
    return await _show(call, class_id, [text(" ".join(news))])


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


async def _show(call: Call, class_id: str | None, news: list[Block]) -> Answer:
    classroom, rows = await class_roster(call, class_id)
    if not rows:
        return _form(classroom, call.t)
    waiting = await claims_waiting(call, classroom.id)
    if course := await course_title(call, classroom.id):
        news = [*news, text(call.t("lms.by_itself", course=course))]
    return await asyncio.to_thread(_card, classroom, rows, waiting, news, call.t)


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
    classroom: Classroom,
    rows: Sequence[RosterEntry],
    waiting: Waiting,
    news: list[Block],
    t: Translator,
) -> Card:
    named = {each.row for each in waiting.claims}
    lists = {
        "roster.waiting.title": [waiting_line(each, t) for each in waiting.claims],
        "roster.claimed": [_held(row, t) for row in rows if row.student_id],
        "roster.unclaimed": [e.label for e in rows if not e.student_id and e not in named],
    }
    blocks = [heading(t("roster.title", name=classroom.name)), *news]
    for phrase, lines in lists.items():
        if lines:
            blocks += [heading(t(phrase, count=len(lines))), *_listed(lines, t)]
    buttons = waiting_buttons(waiting, t) + [
        Button(t(f"roster.{name}"), action(f"roster-{name}", classroom=classroom.id))
        for name in ("match", "clear", "upload")
    ]
    is_abridged = max(map(len, lists.values())) > _LISTED
    files = (_whole(rows, waiting, t),) if is_abridged else ()
    return Card(tuple(blocks), tuple(buttons), files=files)


def _held(row: RosterEntry, t: Translator) -> str:
    phrase = "roster.claim_by_name" if row.is_by_name else "roster.claim"
    return t(phrase, row=row.label, student=row.claimed_as)


def _listed(lines: list[str], t: Translator) -> list[Block]:
    more = [note(t("roster.more", count=len(lines) - _LISTED))] if lines[_LISTED:] else []
    return [text("\n".join(lines[:_LISTED])), *more] if lines else []


def _whole(rows: Sequence[RosterEntry], waiting: Waiting, t: Translator) -> File:
    columns = ("name", "number", "email", "chat_name", "waiting")
    claims = group_by(waiting.claims, lambda each: each.row)
    cells = [
        [
            *(row.name, row.number or row.login or row.canvas_id, row.email, row.claimed_as),
            "\n".join(waiting_line(each, t) for each in claims.get(row, ())),
        ]
        for row in rows
    ]
    return File("roster.csv", spreadsheet([[t(f"export.column.{e}") for e in columns], *cells]))
