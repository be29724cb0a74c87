"""A school at the end of term: five classes of 300, ten assignments each, two attempts at each.

A few students really practise and are graded. Their rows are then copied for everyone else,
since grading 30,000 sessions would take hours.
"""

import random
import re
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any

from sqlalchemy import Integer, Table, column, insert, select, table, text

from bot.chat.events import Actor, Place
from bot.classroom.assignments.manage import set_assignment
from bot.classroom.gradebook.roster import upload_roster
from bot.classroom.lms.columns import add_column
from bot.classroom.lms.registrations import add_lms
from bot.classroom.moderation.blind import blind_attempt, give_second_mark
from bot.classroom.moderation.sample import draw_sample
from bot.lti.addresses import Registration
from bot.store.assignments import AssignmentRow
from bot.store.columns import new_id
from bot.store.courses import CourseRow, MemberRow
from bot.store.database import Transaction
from bot.store.schema import metadata
from tests.classroom.crowd import FIRST, LAST
from tests.journeys.school import LINES
from tests.reports.samples import RUBRIC
from tests.use_cases.stage import SCHOOL, TERMS
from tests.web.site import GENERAL, Site

CLASSES, STUDENTS, ASSIGNMENTS, ATTEMPTS = 5, 300, 10, 2
ORIGINALS, SAMPLE = 10, 60
NAMES = [f"{first} {middle}. {last}" for middle in "ABC" for first, last in product(FIRST, LAST)]

Rows = dict[Table, list[dict[str, Any]]]
_NOT_COPIED = {"outbox", "model_replies"}
_OF_THE_CLASS = {"spend", "vitals"}
"""These name no session, but grow with them."""


async def fill_school(site: Site) -> dict[str, str]:
    """Fill the store, and return the ids of the first class, and of one of each thing in it."""
    originals = [await _practise(site, name) for name in NAMES[:ORIGINALS]]
    for number in range(CLASSES):
        place = Place(SCHOOL, f"class-{number}") if number else GENERAL
        teacher, classroom = site.tess, site.classroom
        if number:
            teacher, classroom = await site.teacher_with_class(f"Teacher {number}", place, "review")
        roster = "Name,Student ID\n" + "".join(f"{e},{1000 + n}\n" for n, e in enumerate(NAMES))
        await upload_roster(teacher, classroom.id, "roster.csv", roster.encode())
        site.people[place] += [Actor(e.lower(), e) for e in NAMES[0 if number else ORIGINALS :]]
        for week in range(ASSIGNMENTS):
            assignment, done = site.assignment, ORIGINALS
            if number or week:
                (assignment, _), done = await set_assignment(teacher, classroom.id, TERMS), 0
            async with site.bot.database.write() as tx:
                for index in range(done, STUDENTS):
                    name, was = NAMES[index], NAMES[(index + week) % ORIGINALS]
                    changes = {was: name, was.lower(): name.lower()}
                    changes |= {site.classroom.id: classroom.id, site.assignment.id: assignment.id}
                    await _copy(tx, originals[(index + week) % ORIGINALS], changes)
    await _second_mark(site)
    await _connect_course(site)
    async with site.bot.database.write() as tx:
        if not site.bot.database.is_sqlite:
            # As autovacuum would have, over a term.
            await tx.execute(text("ANALYZE"))
    return {
        "class_id": site.classroom.id,
        "assignment_id": site.assignment.id,
        "session_id": originals[0][metadata.tables["sessions"]][0]["id"],
        "student_id": NAMES[0].lower(),
        "rubric_id": RUBRIC.id,
    }


async def _connect_course(site: Site) -> None:
    """Connect the first class to a course in which everyone has linked."""
    own = "https://lms.example"
    lms = Registration("other", own, "1", own, own, own, own, (own,), ("1",))
    where = {"lms_id": await add_lms(site.bot.database, lms), "deployment": "1", "context_id": "1"}
    async with site.bot.database.write() as tx:
        tx.add(course := CourseRow(class_id=site.classroom.id, **where))
        await tx.flush()
        await add_column(tx, course, await tx.get_one(AssignmentRow, site.assignment.id))
        for name in NAMES:
            who = {"sub": name, "name": name, "user_id": name.lower(), "user_name": name}
            tx.add(MemberRow(course_id=course.id, role="student", **who))


async def _second_mark(site: Site) -> None:
    """Have the teacher mark a sample blind, but for its last attempt."""
    await draw_sample(site.tess, site.assignment.id, site.tess.actor.id, SAMPLE)
    chance = random.Random(1)
    while (blind := await blind_attempt(site.tess, site.assignment.id, "")) and blind.left > 1:
        levels = {each.id: chance.choice(list(each.levels)) for each in blind.rubric.criteria}
        await give_second_mark(
            site.tess, site.assignment.id, blind.sample_id, blind.rubric.pin, levels, ""
        )


async def _practise(site: Site, name: str) -> Rows:
    """Make a student's attempts, and return every row that hangs from them, untyped."""
    chance, student, ids = random.Random(name), site.student(name), []
    began = site.bot.database.clock()
    for _ in range(ATTEMPTS):
        site.model.scores = {e.id: chance.choice(list(e.levels)) for e in RUBRIC.criteria}
        ids.append((await site.attempt(student, site.assignment, [*LINES, *LINES])).id)
    rows: Rows = {}
    async with site.bot.database.read() as tx:
        for each in metadata.sorted_tables:
            if each.name in _OF_THE_CLASS:
                theirs = each.c.at > began
            elif each.name == "sessions" or (
                "session_id" in each.c and each.name not in _NOT_COPIED
            ):
                theirs = each.c.get("session_id", each.c.get("id")).in_(ids)
            else:
                continue
            names = [e.name for e in each.c if not (e.name == "id" and type(e.type) is Integer)]
            found = select(*map(column, names)).select_from(each).where(theirs)
            rows[each] = [dict(row) for row in (await tx.execute(found)).mappings()]
    return {each: found for each, found in rows.items() if found}


async def _copy(tx: Transaction, rows: Rows, changes: Mapping[str, str]) -> None:
    ids = {row["id"]: new_id() for found in rows.values() for row in found if "id" in row}
    changes = {**changes, **ids}
    old = re.compile("|".join(map(re.escape, changes)))
    for each, found in rows.items():
        copies = [
            {
                name: old.sub(lambda match: changes[match[0]], value)
                if isinstance(value, str) and name not in ("record", "grade", "text")
                else value
                for name, value in row.items()
            }
            for row in found
        ]
        for copy in copies:
            if copy.get("platform_id"):
                copy["platform_id"] = new_id()
        await tx.execute(insert(_untyped(each, found[0])), copies)


def _untyped(typed: Table, names: Iterable[str]) -> Any:
    """Name a table's columns without their types, so that no record is parsed to be copied."""
    return table(typed.name, *map(column, names))
