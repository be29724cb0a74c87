"""The term: students by assignments, one student, weights, and what a class most often misses."""

from bot.chat.cards import File
from bot.classroom.access import Caller
from bot.classroom.term.misses import most_missed
from bot.classroom.term.sheet import export_term
from bot.classroom.term.student import student_term
from bot.classroom.term.students import set_group
from bot.classroom.term.table import class_term
from bot.classroom.term.weights import class_weights, set_excused, set_weights
from bot.reports.plot import plots
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/classes/{class_id}/term")
async def term(
    caller: Caller, class_id: str, search: str = "", group: str = "", page: int = 0
) -> Page:
    """Show a page of students against every assignment."""
    found = await class_term(caller, class_id, search, group, page)
    asked = {"search": search, "group": group, "groups": [(each, each) for each in found.groups]}
    return Page("term.html", classroom=found.classroom, term=found, **asked)


@page("/classes/{class_id}/term.csv")
async def download(caller: Caller, class_id: str, search: str = "", group: str = "") -> File:
    """Give every page as a spreadsheet."""
    return File(f"term-{class_id}.csv", await export_term(caller, class_id, search, group))


@action("/classes/{class_id}/groups", again=term)
async def put_in_group(
    caller: Caller, class_id: str, students: tuple[str, ...], new_group: str = "", back: str = ""
) -> Redirect:
    """Put the ticked students in a group."""
    count = await set_group(caller, class_id, students, new_group)
    done = caller.t(
        "term.group.set" if new_group else "term.group.reset", count=count, name=new_group
    )
    return Redirect(back or f"/classes/{class_id}/term", done)


@page("/classes/{class_id}/weights")
async def weights(caller: Caller, class_id: str) -> Page:
    """Ask for each assignment's weight."""
    classroom, assignments = await class_weights(caller, class_id)
    return Page("weights.html", classroom=classroom, assignments=assignments)


@action("/classes/{class_id}/weights", again=weights)
async def save_weights(
    caller: Caller,
    class_id: str,
    assignments: tuple[str, ...],
    weights: tuple[str, ...],
    shown: tuple[str, ...],
) -> Redirect:
    """Set the weights."""
    typed, seen = (dict(zip(assignments, each, strict=False)) for each in (weights, shown))
    await set_weights(caller, class_id, typed, seen)
    return Redirect(f"/classes/{class_id}/term", caller.t("term.weights.saved"))


@page("/classes/{class_id}/students/{student_id}")
async def student(caller: Caller, class_id: str, student_id: str, scenario: str = "") -> Page:
    """Show one student's term and progress."""
    found = await student_term(caller, class_id, student_id, scenario)
    drawn = plots(found.history, caller.t)
    return Page("student.html", classroom=found.classroom, term=found, plots=drawn)


@action("/classes/{class_id}/students/{student_id}/excuse", again=student)
async def excuse(
    caller: Caller, class_id: str, student_id: str, assignment_id: str, is_excused: bool = False
) -> Redirect:
    """Leave an assignment out of a student's term mark, or count it again."""
    await set_excused(caller, assignment_id, student_id, is_excused=is_excused)
    done = caller.t("term.excuse.done" if is_excused else "term.excuse.undone")
    return Redirect(f"/classes/{class_id}/students/{student_id}", done)


@page("/assignments/{assignment_id}/misses")
async def misses(caller: Caller, assignment_id: str) -> Page:
    """Show the criteria, the hardest first."""
    return Page("misses.html", **vars(await most_missed(caller, assignment_id)))
