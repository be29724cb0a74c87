"""An assignment's opening date, time limit and reminder."""

import re
from datetime import datetime
from typing import Annotated

from pydantic import StringConstraints, ValidationError

from bot.chat.cards import (
    Card,
    Field,
    Form,
    Menu,
    action,
    notice,
    text,
)
from bot.classroom.assignments import manage
from bot.classroom.assignments.due_dates import write_due_date
from bot.classroom.assignments.schedule import Timing
from bot.classroom.review.conflicts import ConflictError
from bot.commands.assignments.assign import AssignmentForm, post_with_timing, terms_form
from bot.commands.assignments.manage import conflict_card
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.practice.start import scenario_choices
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.fingerprints import fingerprint
from bot.i18n import Translator

PackedTiming = Annotated[str, StringConstraints(pattern=r"^([0-9]{10})?(\.[0-9]{1,3}){2}$")]
"""An opening date, the minutes and the reminder's hours, short enough for a control's id."""


@control("plan", for_teachers=True)
async def ask_timing(call: Call, class_id: str) -> Form:
    """Ask first for what the assignment's own form has no room for."""
    classroom, _ = await manage.find_scenarios(call, class_id)
    then = action("planned", classroom=classroom.id)
    return Form(call.t("assignment.form.title"), then, _fields(classroom, call.t))


@control("planned", for_teachers=True)
async def pick_timed_scenario(call: Call, class_id: str, timing: Timing) -> Card:
    """Offer the scenarios, and carry the timing along."""
    classroom, scenarios = await manage.find_scenarios(call, class_id)
    opens = await manage.opening_date(call, class_id, timing.opens) if timing.opens else None
    then = action("plan-terms", classroom=classroom.id, timing=_pack(opens, timing))
    menu = Menu(call.t("assignment.pick_scenario"), then, "scenario", scenario_choices(scenarios))
    return Card((text(call.t("schedule.now_pick")),), menus=(menu,))


@control("plan-terms", for_teachers=True)
async def ask_timed_terms(call: Call, class_id: str, timing: PackedTiming, scenario: str) -> Form:
    """Ask for the rest of the terms."""
    classroom, scenarios = await manage.find_scenarios(call, class_id, scenario)
    # A long scenario id would not fit in the form's id beside the timing.
    chosen = fingerprint(scenarios[0].id)
    then = action("plan-it", classroom=classroom.id, chosen=chosen, timing=timing)
    return await terms_form(call, classroom, then)


@control("plan-it", for_teachers=True)
async def post_timed_assignment(
    call: Call, class_id: str, chosen: str, timing: PackedTiming, form: AssignmentForm
) -> Card:
    """Set the assignment, with the timing that was chosen first."""
    _, scenarios = await manage.find_scenarios(call, class_id)
    for scenario in scenarios:
        if fingerprint(scenario.id) == chosen:
            return await post_with_timing(call, class_id, scenario.id, form, _unpack(timing))
    raise RefusalError("schedule.scenario_gone")


@control("timing", for_teachers=True)
async def edit_timing(call: Call, assignment_id: str) -> Form:
    """Open the form with the assignment's present timing."""
    assignment, classroom = await manage.terms_of(call, assignment_id)
    seen = manage.terms_fingerprint(assignment)
    then = action("timing-save", assignment=assignment.id, seen=seen)
    return Form(call.t("schedule.button"), then, _fields(classroom, call.t, assignment))


@control("timing-save", for_teachers=True)
async def save_timing(call: Call, assignment_id: str, timing: Timing, seen: str = "") -> Card:
    """Change the timing or, if someone else has just changed the terms, show theirs."""
    try:
        await manage.change_timing(call, assignment_id, timing, seen)
    except ConflictError as conflict:
        return await conflict_card(call, assignment_id, conflict, "timing")
    return notice(call.t("schedule.saved"))


def _pack(opens: datetime | None, timing: Timing) -> str:
    day = f"{opens:%y%m%d%H%M}" if opens else ""
    return f"{day}.{timing.minutes or 0}.{timing.remind_hours or 0}"


def _unpack(packed: str) -> Timing:
    opens, minutes, hours = packed.split(".")
    opens = re.sub(r"(..)(..)(..)(..)(..)", r"20\1-\2-\3 \4:\5", opens)
    try:
        return Timing(opens=opens, minutes=int(minutes) or None, remind_hours=int(hours) or None)
    except ValidationError:
        raise RefusalError("chat.bad_option", name="timing") from None


def _fields(
    classroom: Classroom, t: Translator, assignment: Assignment | None = None
) -> tuple[Field, ...]:
    """Ask for the opening date, unless that has come, the time limit and the reminder."""
    zone, opens_at = classroom.time_zone, assignment.opens_at if assignment else None
    initial = {
        "opens": opens_at and write_due_date(opens_at, zone),
        "minutes": assignment and assignment.minutes,
        "remind_hours": assignment and assignment.remind_hours,
    }
    if assignment and assignment.is_announced:
        del initial["opens"]
    return tuple(
        Field(
            name,
            t(f"schedule.form.{name}"),
            hint=t(f"schedule.hint.{name}", time_zone=zone),
            initial=str(value or ""),
            required=False,
        )
        for name, value in initial.items()
    )
