"""A class's caps, token budget and retention period."""

import re

from pydantic import field_validator

from bot.chat.cards import Button, Card, Field, Form, action, note, notice, text
from bot.classroom.classes.limits import (
    Limits,
    RetentionDays,
    SavedLimits,
    limits_to_edit,
    set_limits,
    set_retention,
)
from bot.classroom.privacy.retention import erase_unexported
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
    return _saved_card(await set_limits(call, class_id, form), call.t)


@control("retention", for_teachers=True)
async def confirm_retention(call: Call, class_id: str, days: RetentionDays, seen: str) -> Card:
    """Store a retention period, unless it would now erase another number of sessions."""
    return _saved_card(await set_retention(call, class_id, days, seen), call.t)


@control("retention-anyway", for_teachers=True)
async def erase_anyway(call: Call, assignment_id: str, seen: str | None = None) -> Card:
    """Erase expired attempts without an export, after a warning."""
    found, t = await erase_unexported(call, assignment_id, seen), call.t
    if found.is_erased:
        return notice(t("retention.erased", count=found.students, title=found.title))
    erase = action("retention-anyway", assignment=assignment_id, seen=found.students)
    warning = t("retention.really", count=found.students, title=found.title)
    return notice(warning, Button(t("retention.really_yes"), erase, "danger"))


def _saved_card(saved: SavedLimits, t: Translator) -> Card:
    limits = describe_limits(saved.classroom, saved.spent, t)
    if (expiry := saved.to_confirm) is None:
        return notice(limits)
    lines = [t("retention.question", count=expiry.days)]
    if expiry.erasable:
        lines.append(t("retention.would_erase", count=expiry.erasable))
    if expiry.unexported:
        lines.append(t("retention.would_wait"))
        lines += [t("retention.students", title=e, count=count) for e, count in expiry.unexported]
    yes = action("retention", classroom=saved.classroom.id, days=expiry.days, seen=expiry.erasable)
    blocks = (text("\n".join(lines)), note(f"{t('retention.meanwhile')}\n{limits}"))
    return Card(blocks, (Button(t("retention.confirm"), yes, "danger"),))


def describe_limits(classroom: Classroom, spent: int, t: Translator) -> str:
    """State a class's limits, and what it has spent."""
    budget, days = classroom.monthly_tokens, classroom.retention_days
    lines = (
        t("limits.daily", sessions=classroom.daily_sessions, turns=classroom.daily_turns),
        t("limits.no_budget" if budget is None else "limits.spent", spent=spent, budget=budget),
        t("limits.kept" if days is None else "limits.retention", count=days),
    )
    return "\n".join(lines)
