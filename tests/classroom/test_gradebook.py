import pytest
from sqlalchemy import update

from bot.classroom.assignments.results import student_results
from bot.classroom.gradebook.export import export_grades
from bot.library.roster import Enrolment
from bot.store.assignments import AttemptRow
from bot.store.grades import GradeRow
from bot.store.rosters import RosterRow
from tests.classroom.crowd import add_attempt, override, set_assignment, teacher, whole
from tests.reports.samples import make_report


@pytest.mark.parametrize(("rule", "total"), [("best", 66.0), ("last", 52.5)])
async def test_the_mark_follows_regrades_overrides_and_rulings(database, rule, total):
    async with database.write() as tx:
        assignment, classroom = await set_assignment(tx)
        assignment.counts = rule
        tx.add(
            RosterRow(class_id=classroom.id, student_id="Ana", **vars(Enrolment("Ana", "00123")))
        )
        regraded, overridden, discounted = [
            await add_attempt(tx, assignment, "Ana", scores)
            for scores in (whole(validates=1), whole(validates=5, invites=5), whole(validates=5))
        ]
        fresh = GradeRow.of(regraded, "regrade", tx.now)
        fresh.grade, regraded.current_grade_id = (
            make_report(whole(validates=4), {}).grade,
            fresh.id,
        )
        tx.add(fresh)
        override(tx, overridden, "validates", 1)
        override(tx, overridden, "validates", 2)
        override(tx, overridden, "invites", None, "excused")
        ruled_out = update(AttemptRow).filter_by(session_id=discounted.id).values(ruling=False)
        await tx.execute(ruled_out)

    export = await export_grades(teacher(database), assignment.id)
    _, canvas, moodle = (each.data.decode().splitlines()[-1] for each in export.sheets)
    assert export.left_out == {}
    assert canvas == f"Ana (00123),,00123,,,{total},1"
    assert moodle.startswith(f"Ana,00123,{total},")


@pytest.mark.parametrize(
    ("blanks", "attempts", "status", "mark"),
    [
        ("wait", [whole(), {"validates": 5}], "unsettled", None),
        ("wait", [whole(validates=5), whole(validates=2) | {"takes_seriously": None}], "final", 72),
        ("not_done", [whole(), {"validates": 5}], "final", 60),
        ("not_done", [{"validates": 5}], "final", 30),
        ("wait", [whole(validates=2), whole(validates=1, invites=5, understands=5)], "final", 54),
    ],
    ids=["could win", "could not win", "stops early", "alone", "a pass beats a higher fail"],
)
async def test_the_best_attempt_is_chosen_by_its_mark(database, blanks, attempts, status, mark):
    async with database.write() as tx:
        assignment, _ = await set_assignment(tx)
        assignment.blanks = blanks
        for scores in attempts:
            await add_attempt(tx, assignment, "Ana", {k: v for k, v in scores.items() if v})
        [ana] = await student_results(tx, assignment)
    assert (ana.status, ana.counted.marking.mark) == (status, mark)
