"""A class's caps, token budget and retention period."""

import re

from pydantic import field_validator

from bot.chat.cards import Card, Field, Form, action, notice
from bot.classroom.classes.limits import Limits, limits_to_edit, set_limits
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.entities import Classroom
from bot.i18n import Translator

_THOUSANDS = re.compile(r"(?<=\d)[.,\s](?=\d{3}(?!\d))")


class LimitsForm(Limits):
    """The answers of the limits form."""

    @field_validator(*Limits.model_fields, mode="before")
    @classmethod
    def _without_separators(cls, typed: str) -> str:
        return _THOUSANDS.sub("", typed)


@control("limits", for_teachers=True)
async def edit_limits(call: Call, class_id: str | None = None) -> Form:
    """Open the form with the class's present limits."""
    classroom, t = await limits_to_edit(call, class_id), call.t

    def field(name: str) -> Field:
        now, required = getattr(classroom, name), Limits.model_fields[name].is_required()
        label, hint = t(f"limits.form.{name}"), t(f"limits.hint.{name}")
        initial = "" if now is None else str(now)
        return Field(name, label, hint=hint, initial=initial, required=required)

    fields = tuple(map(field, Limits.model_fields))
    return Form(t("limits.title"), action("limits-save", classroom=classroom.id), fields)


@control("limits-save", for_teachers=True)
async def save_limits(call: Call, form: LimitsForm, class_id: str | None = None) -> Card:
    """Store the limits."""
    classroom, spent = await set_limits(call, class_id, form)
    return notice(describe_limits(classroom, spent, call.t))


def describe_limits(classroom: Classroom, spent: int, t: Translator) -> str:
    """State a class's limits, and what it has spent."""
    budget, days = classroom.monthly_tokens, classroom.retention_days
    lines = (
        t("limits.daily", sessions=classroom.daily_sessions, turns=classroom.daily_turns),
        t("limits.no_budget" if budget is None else "limits.spent", spent=spent, budget=budget),
        t("limits.kept" if days is None else "limits.retention", count=days),
    )
    return "\n".join(lines)
