"""A student's appeal against one criterion."""

import re

from bot.chat.cards import Card, Field, Form, notice, text
from bot.classroom.review.appeals import appealable_criterion, appealable_report, lodge_appeal
from bot.classroom.review.reports import CriterionRef
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.review.criteria import criterion_menu, on_criterion, turn_choice
from bot.i18n import Translator
from grading.transcript import Transcript

_MAX_CHOICES = 25


@control("appeal")
async def appeal(call: Call, session_id: str) -> Card:
    """Ask which criterion the student objects to."""
    session, report = await appealable_report(call, session_id)
    t = call.t
    menu = criterion_menu(t("appeal.pick"), "appeal-form", session, report, t)
    return Card((text(t("appeal.which")),), menus=(menu,))


@control("appeal-form")
async def appeal_form(call: Call, ref: CriterionRef) -> Form:
    """Ask why, and which turns the grader missed."""
    (criterion, report), t = await appealable_criterion(call, ref), call.t
    why = Field("note", t("appeal.note"), "paragraph", hint=criterion.title)
    fields = (why, _turns_field(report.transcript, t))
    return Form(t("appeal.title"), on_criterion("appeal-send", ref), fields)


@control("appeal-send")
async def send_appeal(call: Call, ref: CriterionRef, note: str, turns: str = "") -> Card:
    """Lodge the appeal."""
    missed = map(int, re.findall(r"[0-9]{1,9}", turns))
    criterion = await lodge_appeal(call, ref, note, missed)
    return notice(call.t("appeal.sent", criterion=criterion.title))


def _turns_field(transcript: Transcript, t: Translator) -> Field:
    label, turns = t("appeal.turns"), transcript.graded_turns
    if len(turns) > _MAX_CHOICES:
        return Field("turns", label, hint=t("appeal.turns_hint"), required=False)
    choices = tuple(turn_choice(number, turn.text, t) for number, turn in turns.items())
    return Field("turns", label, "choices", required=False, choices=choices)
