"""What a student can practise and the rubric they would be graded by, as far as they may know."""

from functools import partial
from typing import NamedTuple

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.free_practice import is_scheme_hidden
from bot.classroom.classes.catalogue import material_for, scenarios_for
from bot.library.words import fold
from bot.store.assignments import assignment_of
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow, open_session_of
from grading.rubric import Criterion, Rubric


class Listing(NamedTuple):
    """A scenario without its briefing or its ending, which could give an exam away."""

    id: str
    title: str
    summary: str


class Offer(NamedTuple):
    """The scenarios of a student's class, or of no class."""

    class_id: str | None
    scenarios: tuple[Listing, ...]


async def scenarios_offered(caller: Caller, class_id: str | None) -> Offer:
    """Return what the caller can practise in the class that they mean."""
    return await _offer(caller, await access.attended_class(caller, class_id))


async def scenarios_here(caller: Caller) -> Offer:
    """Return what can be practised where the caller is, without ever asking which class."""
    return await _offer(caller, await access.attended_class(caller) if caller.here else None)


async def rubric_for(
    caller: Caller, class_id: str | None, named: str | None
) -> tuple[Rubric, bool] | None:
    """Return the open session's rubric or a named scenario's, and whether it is only an outline."""
    async with caller.database.read() as tx:
        session = await open_session_of(tx, caller.workspace, caller.actor.id)
        if session and fold(named or "") in ("", fold(session.scenario_id), fold(session.title)):
            return await _pinned_rubric(tx, session)
    if not named:
        return None
    classroom = await access.attended_class(caller, class_id)
    material = await material_for(caller.services, classroom, named)
    return _for_student(material.rubric, await is_scheme_hidden(caller, material))


async def rubric_of_session(caller: Caller, session_id: str) -> tuple[Rubric, bool]:
    """Return the rubric of one of the caller's sessions, and whether it is only an outline."""
    session = await access.own_session(caller, session_id)
    async with caller.database.read() as tx:
        return await _pinned_rubric(tx, session)


async def _pinned_rubric(tx: Transaction, session: SessionRow) -> tuple[Rubric, bool]:
    assignment = await assignment_of(tx, session)
    is_hidden = bool(assignment and assignment.hides_scheme and not session.released_at)
    return _for_student(await pinned_content(tx, Rubric, session.rubric), is_hidden)


async def _offer(caller: Caller, classroom: ClassRow | None) -> Offer:
    scenarios = await scenarios_for(caller.services, classroom, caller.t.language)
    listings = tuple(Listing(each.id, each.title, each.summary) for each in scenarios)
    return Offer(classroom.id if classroom else None, listings)


def _for_student(rubric: Rubric, is_hidden: bool) -> tuple[Rubric, bool]:
    """Leave out the grader's examples. Of a hidden scheme, keep only the weighted headings."""
    if not is_hidden:
        criteria = tuple(each.model_copy(update={"examples": {}}) for each in rubric.criteria)
        return rubric.model_copy(update={"criteria": criteria}), False
    weights: dict[str, float] = {}
    for each in rubric.criteria:
        weights[each.heading] = weights.get(each.heading, 0) + each.weight
    # Students are told that something is critical, but not under which heading.
    critical = any(each.critical for each in rubric.criteria)
    blank = partial(Criterion, title="?", levels={0: "?", 1: "?"}, critical=critical)
    criteria = tuple(blank(id=str(n), heading=h, weight=weights[h]) for n, h in enumerate(weights))
    return rubric.model_copy(update={"criteria": criteria, "source": ""}), True
