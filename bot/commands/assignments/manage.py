"""Changing an assignment: its terms, its models, and exceptions for one student."""

import re
from typing import Annotated, get_args

from pydantic import BeforeValidator

from bot.chat.cards import Button, Card, Choice, Field, Form, action, notice, text
from bot.classroom.assignments import manage
from bot.classroom.assignments.due_dates import write_due_date
from bot.classroom.assignments.extensions import (
    EarlierGrant,
    Extension,
    ExtraAttempts,
    grant_extension,
)
from bot.classroom.assignments.notices import grant_in_words, terms
from bot.classroom.review.conflicts import ConflictError
from bot.commands.assignments.assign import choice_field, common_fields
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.entities import Feedback, SpeechRule


class TermsForm(manage.ChangedTerms, frozen=True):
    """The answers of the form that changes an assignment."""

    min_coverage: Annotated[manage.Percent, BeforeValidator(lambda e: re.sub(r"\s*%$", "", e))]


@control("terms", for_teachers=True)
async def edit_terms(call: Call, assignment_id: str) -> Form:
    """Open the form with the assignment's present terms."""
    assignment, classroom = await manage.terms_of(call, assignment_id)
    t, due = call.t, write_due_date(assignment.due_at, classroom.time_zone)
    percent = f"{assignment.min_coverage:.0%}"
    rules = [Choice(t(f"assignment.form.{each}"), each) for each in ("best", "last")]
    fields = (
        *common_fields(classroom, t, due, assignment.attempts),
        choice_field("counts", assignment.counts, rules, t),
        Field("min_turns", t("assignment.form.min_turns"), initial=str(assignment.min_turns)),
        Field("min_coverage", t("assignment.form.min_coverage"), initial=percent),
    )
    then = action("terms-save", assignment=assignment.id, seen=manage.terms_fingerprint(assignment))
    return Form(t("assignment.change"), then, fields)


@control("terms-save", for_teachers=True)
async def save_terms(call: Call, assignment_id: str, form: TermsForm, seen: str = "") -> Card:
    """Change the terms or, if someone else just has, show theirs."""
    t = call.t
    try:
        await manage.change_terms(call, assignment_id, form, seen)
    except ConflictError as conflict:
        return await conflict_card(call, assignment_id, conflict, "terms")
    assignment, _ = await manage.terms_of(call, assignment_id)
    return notice(t("assignment.terms_saved" if assignment.is_announced else "schedule.saved"))


async def conflict_card(call: Call, assignment_id: str, conflict: ConflictError, form: str) -> Card:
    """Show the terms as they are now, and the way back to the form."""
    t = call.t
    now = terms(*await manage.terms_of(call, assignment_id), t)
    again = Button(t("assignment.change"), action(form, assignment=assignment_id))
    return Card((text(conflict.explain(t)), text(now)), (again,))


@control("speech", for_teachers=True)
async def edit_speech(call: Call, assignment_id: str) -> Form:
    """Ask whether students may, must or must not speak."""
    assignment, _ = await manage.terms_of(call, assignment_id)
    t, seen = call.t, manage.terms_fingerprint(assignment)
    rules = [Choice(t(f"voice.choice.{each}"), each) for each in get_args(SpeechRule)]
    then = action("speech-save", assignment=assignment.id, seen=seen)
    return Form(t("voice.button"), then, (choice_field("speech", assignment.speech, rules, t),))


@control("speech-save", for_teachers=True)
async def save_speech(call: Call, assignment_id: str, speech: SpeechRule, seen: str = "") -> Card:
    """Change the rule or, if someone else has just changed the terms, show theirs."""
    try:
        await manage.change_speech(call, assignment_id, speech, seen)
    except ConflictError as conflict:
        return await conflict_card(call, assignment_id, conflict, "speech")
    return notice(call.t(f"voice.rule_saved.{speech}"))


@control("restrict", for_teachers=True)
async def restrict(call: Call, assignment_id: str, feedback: Feedback) -> Card:
    """Show less of an assignment's conversations and reports."""
    await manage.restrict_feedback(call, assignment_id, feedback)
    return notice(call.t("assignment.restricted"))


@control("unassign", for_teachers=True)
async def withdraw(call: Call, assignment_id: str) -> Card:
    """Take back an assignment that nobody has attempted."""
    await manage.withdraw_assignment(call, assignment_id)
    return notice(call.t("assignment.withdrawal_posted"))


@control("grant", for_teachers=True)
async def grant(call: Call, assignment_id: str) -> Form:
    """Ask who gets more time, another attempt or the choice between speaking and typing."""
    assignment, classroom = await manage.terms_of(call, assignment_id)
    t = call.t
    due_hint = t("assignment.form.due_hint", time_zone=classroom.time_zone)
    fields = [
        Field("student", t("assignment.form.student"), "user"),
        Field("due", t("assignment.form.own_due"), hint=due_hint, required=False),
        Field("extra_attempts", t("assignment.form.extra_attempts"), required=False),
    ]
    if assignment.speech != "allowed":
        choices = tuple(Choice(t(f"voice.exception.{each}"), each) for each in ("true", "false"))
        label = t("assignment.form.speech")
        fields.append(Field("may_speak_or_type", label, "choice", required=False, choices=choices))
    then = action("grant-save", assignment=assignment.id)
    return Form(t("assignment.grant"), then, tuple(fields))


async def _grant(call: Call, assignment_id: str, extension: Extension) -> Card:
    """Make the exception, or first show the one that another teacher has made."""
    made, t = await grant_extension(call, assignment_id, extension), call.t
    if not isinstance(made, EarlierGrant):
        return notice(grant_in_words(made, t))
    mine = made.extension
    # Short names, since all of it must fit in a button.
    kept = {"to": mine.student, "due": mine.due, "more": mine.extra_attempts, "v": mine.version}
    kept["either"] = None if mine.may_speak_or_type is None else int(mine.may_speak_or_type)
    yes = Button(t("assignment.grant_anyway"), action("regrant", assignment=assignment_id, **kept))
    return Card((text(t("assignment.earlier_grant")), text(grant_in_words(made.grant, t))), (yes,))


save_grant = control("grant-save", for_teachers=True)(_grant)


@control("regrant", for_teachers=True)
async def confirm_grant(
    call: Call,
    assignment_id: str,
    to: str,
    more: ExtraAttempts,
    v: int,
    due: str | None = None,
    either: bool | None = None,
) -> Card:
    """Make an exception on top of the one that was shown."""
    extension = Extension(
        student=to, due=due, extra_attempts=more, may_speak_or_type=either, version=v
    )
    return await _grant(call, assignment_id, extension)


@control("repin", for_teachers=True)
async def repin(call: Call, assignment_id: str) -> Card:
    """Move to today's models, and offer to regrade the earlier attempts with them."""
    model = await manage.repin_models(call, assignment_id)
    again = action("regrade-all", assignment=assignment_id, latest=True, same_rubric=True)
    button = Button(call.t("assignment.regrade_alike"), again)
    return notice(call.t("assignment.repinned", model=model), button)
