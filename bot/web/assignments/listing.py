"""A class's assignments: the list, a new one, and copies for next term."""

from bot.classroom.access import Caller
from bot.classroom.assignments.copies import copy_assignments, copy_targets
from bot.classroom.assignments.manage import (
    DEFAULT_TERMS,
    NewTerms,
    find_assignments,
    find_scenarios,
    set_assignment,
)
from bot.classroom.assignments.notices import set_in_words
from bot.classroom.assignments.standing import class_assignments
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page
from grading.graders import is_trial


@page("/classes/{class_id}/assignments")
async def assignments(caller: Caller, class_id: str) -> Page:
    """List them, with how far each has got."""
    found = await class_assignments(caller, class_id)
    return Page("assignments/list.html", classroom=found.classroom, found=found)


@page("/classes/{class_id}/assignments/new")
async def new_assignment(caller: Caller, class_id: str) -> Page:
    """Ask for a new assignment's terms."""
    classroom, scenarios = await find_scenarios(caller, class_id)
    students = (await class_assignments(caller, class_id)).students
    shown = {"scenarios": scenarios, "defaults": DEFAULT_TERMS, "students": students}
    return Page("assignments/new.html", classroom=classroom, **shown)


@action("/classes/{class_id}/assignments/new", again=new_assignment)
async def post_assignment(caller: Caller, class_id: str, terms: NewTerms) -> Redirect:
    """Set the assignment."""
    assignment, classroom = await set_assignment(caller, class_id, terms)
    lines = [set_in_words(assignment, classroom, caller.t)]
    lines += [caller.t("assignment.trial_is_held")] if is_trial(assignment.grader) else []
    return Redirect(f"/assignments/{assignment.id}", " ".join(lines))


@page("/classes/{class_id}/assignments/copy")
async def copy_form(caller: Caller, class_id: str, only: str = "") -> Page:
    """Ask what is copied, where to, and for when."""
    targets = await copy_targets(caller, class_id)
    classroom, every = await find_assignments(caller, class_id)
    shown = {"targets": targets, "assignments": sorted(every, key=lambda each: each.due_at)}
    return Page("assignments/copy.html", classroom=classroom, only=only, **shown)


@action("/classes/{class_id}/assignments/copy", again=copy_form)
async def copy(
    caller: Caller, class_id: str, into: str, first_due: str, only: str = "", sure: bool = False
) -> Page | Redirect:
    """Show the copies' dates, and make them once the teacher is sure."""
    made = await copy_assignments(caller, class_id, only, into, first_due, sure=sure)
    if sure:
        words = caller.t("copies.made", count=made.count, name=made.classroom.name)
        return Redirect(f"/classes/{made.classroom.id}/assignments", words)
    classroom, _ = await find_assignments(caller, class_id)
    asked = {"into": into, "first_due": first_due, "only": only}
    return Page("assignments/copies.html", classroom=classroom, made=made, asked=asked)
