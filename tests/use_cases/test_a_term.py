"""A term through use-cases alone, with a teacher whose process has no chat connection."""

import csv

import pytest

from bot.chat.events import Place
from bot.classroom.assignments.manage import set_assignment
from bot.classroom.gradebook.claims import claim_row, match_row
from bot.classroom.gradebook.column import set_column
from bot.classroom.gradebook.export import export_grades
from bot.classroom.gradebook.roster import upload_roster
from bot.classroom.gradebook.waiting import claims_waiting, confirm_likely
from bot.classroom.review.decisions import decide
from bot.classroom.review.detail import session_detail
from bot.classroom.review.queue import review_queue
from bot.classroom.review.regrades import compare_grade, request_regrade
from bot.classroom.review.release import own_report, release_report
from bot.classroom.review.reports import CriterionRef
from bot.errors import RefusalError
from bot.practice.regrade import make_grade_current
from tests.use_cases.stage import SCHOOL, TERMS, Stage

ROSTER = b"Name,Student ID\nAna Alonso,1001\nBen Baker,1002\n"
LINES = (
    "That sounds really painful, and no wonder you are upset.",
    "What happened in the meeting?",
    "So you did the work and someone else got the credit.",
    "How has it been affecting you since?",
    "It makes sense that you feel let down.",
    "What would help most right now?",
)
# The model gives a 3 out of 5 unless it is told otherwise, which makes a mark of 60. By their
# weights, a level of "validates" is worth 6 more, and one of "invites" 4.


def history(detail):
    return [(each.kind, each.who) for each in detail.history]


def column(sheet, key, value):
    rows = csv.DictReader(sheet.data.decode("utf-8-sig").splitlines(keepends=True))
    return {row[key]: row[value] for row in rows}


async def test_a_teacher_assigns_reviews_regrades_and_exports(database, home, faults):
    stage, channel = Stage(database, home), Place(SCHOOL, "listening")

    # Tess makes a class in which she sees each report before its student does.
    tess, classroom = await stage.teacher_with_class("Tess", channel, feedback="review")
    ana, ben = stage.join(channel, "Ana", stage.bot), stage.join(channel, "Ben", stage.bot)
    await upload_roster(tess, classroom.id, "roster.csv", ROSTER)
    await claim_row(ana, classroom.id, "1001")
    await confirm_likely(tess, classroom.id, (await claims_waiting(tess, classroom.id)).fingerprint)
    await match_row(tess, classroom.id, "1002", ben.actor.id)
    assignment, _ = await set_assignment(tess, classroom.id, TERMS)

    # Ana and Ben make their attempts in the chat.
    stage.model.scores = {"validates": 5}
    anas = await stage.attempt(ana, assignment, LINES)
    stage.model.scores = {"validates": 1}
    bens = await stage.attempt(ben, assignment, LINES)
    with pytest.raises(RefusalError, match=r"feedback\.held"):
        await own_report(ana, anas.id)

    # Both wait for Tess. She raises one of Ana's scores, and releases the report.
    queue = await review_queue(tess, classroom.id)
    assert [case.session.id for case in queue.cases] == [anas.id, bens.id]
    assert [case.session.student_name for case in queue.cases] == ["Ana Alonso", "Ben Baker"]
    assert queue.counts == {"held": 2}
    detail = await session_detail(tess, anas.id)
    assert detail.report.marking.mark == pytest.approx(72)
    invites = CriterionRef(session=anas.id, grade=detail.case.session.current_grade_id, criterion=1)
    await decide(tess, invites, 5, "Every question was open.")
    await release_report(tess, anas.id, detail.version)
    _, report = await own_report(ana, anas.id)
    assert (report.scores["invites"], report.marking.mark) == (5, pytest.approx(80))
    assert [each.reason for each in report.decisions] == ["Every question was open."]

    # She has Ben's graded again. The old grade stays current until she chooses the new one.
    stage.model.scores = {"validates": 4}
    _, replayed = await request_regrade(tess, bens.id, latest=False)
    assert replayed.reproduces
    await stage.run_console_jobs()
    detail = await session_detail(tess, bens.id)
    assert detail.report.marking.mark == pytest.approx(48)
    [(new_grade, _, _)] = detail.other_grades
    old, new, _ = (await compare_grade(tess, new_grade)).both
    assert (old.grade.scores["validates"], new.grade.scores["validates"]) == (1, 4)
    await make_grade_current(tess, new_grade, detail.version)
    await release_report(tess, bens.id, detail.version)
    assert (await review_queue(tess, classroom.id)).size == 0

    # The files hold the marks as she left them, and the history says how they came about.
    await set_column(tess, assignment.id, assignment.title, "100")
    export = await export_grades(tess, assignment.id)
    sheets = {each.kind: each for each in export.sheets}
    assert export.left_out == {}
    marks = column(sheets["plain"], "Name on roster", "Mark")
    assert marks == {"Ana Alonso": "80.0", "Ben Baker": "66.0"}
    marks = column(sheets["moodle"], "ID number", f"Assignment: {assignment.title}")
    assert marks == {"1001": "80.0", "1002": "66.0"}
    assert history(await session_detail(tess, anas.id)) == [
        ("graded", None),
        ("overrode", "Tess"),
        ("released", "Tess"),
    ]
    assert history(await session_detail(tess, bens.id)) == [
        ("graded", None),
        ("regraded", "Tess"),
        ("adopted", "Tess"),
        ("released", "Tess"),
    ]
