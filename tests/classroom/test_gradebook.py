import pytest
from sqlalchemy import update

from bot.classroom.assignments.results import student_results
from bot.classroom.gradebook.sheets import Submission, canvas_rows, moodle_rows
from bot.i18n import Translator
from bot.library.roster import Enrolment
from bot.store.assignments import AttemptRow
from bot.store.grades import GradeRow
from tests.classroom.crowd import add_attempt, override, set_assignment, whole
from tests.reports.samples import make_report


@pytest.mark.parametrize(("rule", "total"), [("best", 66.0), ("last", 52.5)])
async def test_the_mark_follows_regrades_overrides_and_rulings(database, rule, total):
    async with database.write() as tx:
        assignment, _ = await set_assignment(tx)
        assignment.counts = rule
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
    async with database.read() as tx:
        [ana] = await student_results(tx, assignment)

    marks = [Submission(Enrolment("Ana", "00123"), ana.counted)]
    assert ana.status == "final"
    assert canvas_rows("Talk", marks, Translator())[-1] == ["Ana", "", "00123", "", "", total, 1]
    assert moodle_rows("Talk", marks, Translator())[-1][:5] == ["Ana", "00123", "", "", total]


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
