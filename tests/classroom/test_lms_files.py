"""Every file gives Canvas or Moodle our mark, or the teacher is told why it cannot."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from sqlalchemy import select

from bot.classroom.gradebook.column import set_column, suggest_column
from bot.classroom.gradebook.export import export_grades
from bot.errors import RefusalError
from bot.library.roster import Enrolment
from bot.store.marks import ExportedMarkRow
from bot.store.pins import pin_content
from bot.store.rosters import RosterRow
from grading.rubric import Rubric
from tests.classroom.crowd import add_attempt, override, set_assignment, teacher, whole
from tests.fakes.lms import Canvas, Item, Moodle

BY_HAND = 0.123
TITLES = ("Listening", "OSCE: “Allergies”, part 2", "Week 3; talk", "Quiz (b)", "Final station")
MISREAD = ("Final Grade", "My Current Score 2", "Quiz (12)", "ID", "Section", "1,5", "=A1", "")
CRITERIA = ("Greets", "Greets", "Washes hands;", "Asks - and waits", "- Sums up", "Closes, kindly")
SCALES = ((0, 1), (1, 2, 3, 4, 5), (0, 0.5, 1), (-2, 0, 3), (1, 4, 7))
IDS = ("number", "email", "login", "canvas_id")


def some_rubric(dice):
    criteria = [
        {
            "id": f"c{place}",
            "title": title,
            "weight": dice.choice((0.1, 1, 2, 3, 7)),
            "levels": {level: f"Level {level}" for level in dice.choice(SCALES)},
        }
        for place, title in enumerate(dice.sample(CRITERIA, dice.randint(1, 6)))
    ]
    return Rubric(id="r", title="R", pass_mark=dice.choice((None, 50)), criteria=criteria)


def some_row(dice, student, columns):
    """Return the roster's copy of a student, which lacks some of their ids."""
    kept = [each for each in columns if dice.random() < 0.8] or columns[:1]
    return replace(student, **{each: "" for each in IDS if each not in kept})


async def some_attempt(tx, dice, assignment, key, rubric):
    """Add an attempt, and return its mark as worked out here, or nothing if it has none."""
    fates = {
        each.id: dice.choice([*each.levels, *each.levels, "excused", "not_done"])
        for each in rubric.criteria
    }
    scores = {name: fate for name, fate in fates.items() if not isinstance(fate, str)}
    session = await add_attempt(tx, assignment, key, scores, quotes=(), marked_on=rubric)
    earned = weight = 0
    for each in rubric.criteria:
        if (fate := fates[each.id]) in ("excused", "not_done"):
            override(tx, session, each.id, None, fate)
        if fate != "excused":
            level = min(0, *each.levels) if fate == "not_done" else fate
            weight += Fraction(str(each.weight))
            earned += Fraction(str(each.weight)) * Fraction(level) / Fraction(max(each.levels))
    return round(float(100 * earned / weight), 1) if weight else None


async def some_class(database, dice):
    """Return an assignment, its students as the LMS knows them, their rows and their marks."""
    students = [
        Enrolment(f"Ana {n // 2}", f"00{n}", f"s{n}@x.edu", f"s{n}", str(500 + n)) for n in range(5)
    ]
    columns = dice.sample(IDS, dice.randint(1, 4))
    rows = [some_row(dice, each, columns) for each in students]
    rubrics, marks = [some_rubric(dice), some_rubric(dice)], []
    async with database.write() as tx:
        assignment, classroom = await set_assignment(tx, channel=str(dice.random()))
        for rubric in rubrics:
            await pin_content(tx, rubric)
        for place, row in enumerate(rows):
            tx.add(RosterRow(class_id=classroom.id, student_id=f"u{place}", **vars(row)))
            rubric = rubrics[dice.random() < 0.15]
            marks.append(await some_attempt(tx, dice, assignment, f"u{place}", rubric))
    return assignment, students, rows, marks


def changed(item, marks, points):
    """Check that each grade is untouched or is our mark, and return whose were touched."""
    touched = {place for place, grade in item.grades.items() if grade != BY_HAND}
    assert item.points == points
    for place in touched:
        assert item.grades[place] == pytest.approx(marks[place] * points / 100, abs=1e-4)
    return touched


async def test_every_file_yields_our_mark_or_says_why_not(database):
    tess, met = teacher(database), Counter()
    for seed in range(40):
        dice = random.Random(seed)
        assignment, students, rows, marks = await some_class(database, dice)
        title, points = dice.choice(TITLES), dice.choice((1, 10, 12.5, 30, 100, 250))
        await set_column(tess, assignment.id, title, str(points))
        export = await export_grades(tess, assignment.id)
        files = {each.kind: each for each in export.sheets}
        marked = {place for place, mark in enumerate(marks) if mark is not None}
        told = Counter({why: len(names) for why, names in export.left_out.items()})
        assert told["assignment.status.none"] == len(students) - len(marked)
        met += told + Counter(files.keys())

        def item(title=title, points=points):
            return Item(7, title, points, dict.fromkeys(range(5), BY_HAND))

        canvas = Canvas(students, [existing := item()])
        canvas.import_gradebook(files["canvas"].data)
        found = {at for at in marked if rows[at].number or rows[at].login or rows[at].canvas_id}
        assert changed(existing, marks, points) == found, seed
        assert len(canvas.asked_about) == len(marked - found)
        met["asked about"] += len(canvas.asked_about)
        (empty := Canvas(students, [])).import_gradebook(files["canvas"].data)
        assert changed(empty.assignments[0], marks, points) == found

        if "canvas_rubric" in files:
            canvas.import_rubric(files["canvas_criteria"].data)
            canvas.import_assessments(files["canvas_rubric"].data, existing := item())
            missing = told["export.no_canvas_id"] + told["export.other_criteria"]
            assert len(changed(existing, marks, points)) + missing == len(marked), seed
            assert canvas.unknown_ratings(files["canvas_rubric"].data) == []

        missing = told["export.no_moodle_id"] + told["export.below_zero"]
        if (sheet := files.get("moodle")) is None:
            assert missing == len(marked)
            continue
        headings = sheet.data.decode().splitlines()[0].split(",")
        assert sheet.identifier in headings
        for identifier in Moodle.FIELDS.keys() & headings:
            for is_old in (True, False):
                moodle, existing = Moodle(students, is_old=is_old), item()
                moodle.import_grades(sheet.data, identifier, f"Assignment: {title}", existing)
                assert len(changed(existing, marks, points)) + missing == len(marked), seed

    reasons = ("no_canvas_id", "other_criteria", "no_moodle_id", "below_zero")
    wanted = {"asked about", "canvas_rubric", "moodle", "assignment.status.none"}
    assert (+met).keys() >= wanted | {f"export.{each}" for each in reasons}


async def test_no_file_for_an_lms_is_written_until_its_column_is_known_and_safe(database):
    async with database.write() as tx:
        first, classroom = await set_assignment(tx)
        first.lms_title = first.lms_points = None
        await add_attempt(tx, first, "Ana", whole())
        tx.add(RosterRow(class_id=classroom.id, student_id="Ana", **vars(Enrolment("Ana", "1"))))
    async with database.write() as tx:
        second, _ = await set_assignment(tx, channel="other")
        second.class_id, second.lms_title = classroom.id, None
    tess = teacher(database)

    refusals = [(title, "10", "misread") for title in MISREAD]
    refusals += [("Talk", each, "bad_points") for each in ("0", "1,000", "nan", "-5", "10001", "")]
    for title, points, reason in refusals:
        with pytest.raises(RefusalError, match=reason):
            await set_column(tess, first.id, title, points)
    assert [each.kind for each in (await export_grades(tess, first.id)).sheets] == ["plain"]
    async with database.read() as tx:
        assert await tx.scalar(select(ExportedMarkRow)) is None

    await set_column(tess, first.id, first.title, "12,5")
    assert await suggest_column(tess, first.id) == (first.title, 12.5)
    assert await suggest_column(tess, second.id) == (f"{first.title} 2", 100)
    with pytest.raises(RefusalError, match="in_use"):
        await set_column(tess, second.id, first.title, "10")
    assert b",7.5," in (await export_grades(tess, first.id)).sheets[-1].data
    async with database.read() as tx:
        assert await tx.scalar(select(ExportedMarkRow.mark)) == 60
