import pytest

from bot.classroom.measurement.noise import measured_noise
from bot.store.grades import DecisionRow, GradeRow
from bot.store.jobs import JobRow
from bot.store.sessions import HistoryRow, SessionRow
from grading import ModelAccessError
from tests.journeys.school import LINES, SCENARIO
from tests.journeys.test_regrade import rewrite_rubric

logic_only = pytest.mark.only_on("terminal")

CRITERIA = (
    "validates",
    "invites",
    "understands",
    "holds_advice",
    "stays_on_them",
    "takes_seriously",
)


async def practise(school, student, level, **options):
    school.model.scores = dict.fromkeys(CRITERIA, level)
    return await student.practise(LINES[:1], **options)


async def store_noise(school, session, reruns=29):
    """Give a session as many identical regradings as it takes to measure a quiet grader."""
    async with school.database.write() as tx:
        grade = (await tx.get_one(GradeRow, session.current_grade_id)).grade
        for _ in range(reruns):
            rerun = GradeRow.of(session, "noise", tx.now)
            rerun.grade, rerun.graded_at = grade, tx.now
            tx.add(rerun)


async def noise_of(school, session):
    async with school.database.read() as tx:
        return await measured_noise(tx, session.rubric, session.grader, session.model)


async def said_after(person, command, **options):
    before = len(person.seen())
    await person.command(command, **options)
    return "\n".join(each.text for each in person.seen()[before:]) or person.last.text


async def test_a_change_shows_only_once_it_is_beyond_measured_noise(school):
    ana = await school.person("Ana")
    first = await practise(school, ana, 2)
    assert "no earlier session in this scenario" in ana.text

    await practise(school, ana, 4)
    assert "last comparable session: too early to tell" in ana.text
    assert "▲" not in ana.text

    await store_noise(school, first)
    await ana.command("report")
    assert "last comparable session: ▲ up 40 points, more than chance would explain." in ana.text
    assert "Validates feelings: ▲ up 2, more than chance would explain." in ana.text

    await practise(school, ana, 4)
    await ana.command("progress")
    assert "Session 3 · 11 Jan 2027 · total 80, based on 100% of the rubric" in ana.text
    assert "last comparable session: no measurable change." in ana.text
    assert "Total against session 1, the first here: ▲ up 40 points" in ana.text
    [chart] = (data for name, data in ana.files.items() if name.endswith(".png"))
    assert chart.startswith(b"\x89PNG")


@logic_only
async def test_quiet_reruns_stop_at_the_cap_and_are_nobodys_grade(school):
    await school.restart(noise_reruns=2)
    ana = await school.person("Ana")
    school.runs_jobs = False
    await ana.command("practice", scenario=SCENARIO)
    await school.run_jobs()
    await ana.say(LINES[0])
    await ana.finish()
    await school.run_jobs(kinds=("reply", "check", "grade", "deliver", "measure"))
    [job] = await school.rows(JobRow)
    assert (job.kind, job.queue) == ("rerun", "bulk")
    first, seen, history = await school.session_of(ana), ana.text, await school.rows(HistoryRow)

    school.model.scores["validates"] = 5
    await school.run_jobs()

    assert ana.text == seen
    assert len(await school.rows(HistoryRow)) == len(history)
    assert (await school.session_of(ana)).current_grade_id == first.current_grade_id
    assert (await noise_of(school, first)).deviation("validates") == pytest.approx(2**0.5)

    school.runs_jobs = True
    for _ in range(2):
        await practise(school, ana, 3)
    assert len(await school.rows(GradeRow, purpose="noise")) == 2


@logic_only
async def test_60_to_80_is_too_early_to_tell_while_little_has_been_measured(school):
    ana = await school.person("Ana")
    await store_noise(school, await practise(school, ana, 3), reruns=2)
    await practise(school, ana, 4)
    shown = await said_after(ana, "progress")
    assert "too early to tell. The AI’s scores vary a little by chance" in shown
    assert "no measurable change" not in ana.text


@logic_only
async def test_progress_says_that_a_report_is_held_and_not_that_there_is_none(school):
    tess = await school.teacher_with_class(feedback="review")
    await practise(school, tess, 3)
    for options in ({}, {"scenario": SCENARIO}):
        assert "One report is waiting for a teacher" in await said_after(
            tess, "progress", **options
        )
    assert "no report" in await said_after(tess, "progress", scenario="job-interview")

    await tess.command("review")
    await tess.press("Release all")
    await tess.press("Yes, release them")
    await practise(school, tess, 5)
    shown = await said_after(tess, "progress")
    assert "total 60" in shown
    assert "total 100" not in shown
    assert "One report is waiting for a teacher" in shown


@logic_only
async def test_a_failed_rerun_tells_nobody_and_frees_its_place(school):
    await school.restart(noise_reruns=1)
    ana = await school.person("Ana")
    school.model.queue("extract", None, ModelAccessError("No credit."))
    await practise(school, ana, 3)
    assert ana.reports()[-1] == ana.last
    assert await school.rows(GradeRow, purpose="noise") == []

    session = await practise(school, ana, 3)
    assert (await noise_of(school, session)).transcripts == 1


@logic_only
async def test_a_regrade_adds_to_the_noise_unless_it_is_of_a_drill_or_with_other_pins(school):
    ana = await school.person("Ana")
    session = await practise(school, ana, 3)
    await ana.command("regrade", session=session.id)
    rewrite_rubric(school)
    school.model.scores = {}
    await ana.command("regrade", session=session.id, latest=True)
    assert (await noise_of(school, session)).gradings == 2

    async with school.database.write() as tx:
        (await tx.get_one(SessionRow, session.id)).purpose = "drill"
    assert await noise_of(school, session) is None
    assert "no progress to show" in await said_after(ana, "progress")


@logic_only
async def test_another_difficulty_starts_a_series_and_the_old_one_can_be_taken_up(school):
    ana = await school.person("Ana")
    await store_noise(school, await practise(school, ana, 1))
    await practise(school, ana, 5, difficulty="easy")
    assert "in this scenario: the difficulty changed." in ana.text

    await practise(school, ana, 1)
    shown = await said_after(ana, "progress")
    assert "A fresh start: the difficulty changed" in shown
    assert "no measurable change" in shown
    assert not {"▲", "▼"} & set(ana.text)
    assert "no report for “chess”" in await said_after(ana, "progress", scenario="chess")


@logic_only
async def test_a_held_grade_shows_nowhere_and_an_override_is_not_a_change(school):
    ana = await school.person("Ana")
    first = await practise(school, ana, 1)
    await store_noise(school, first)
    held, latest = await practise(school, ana, 5), await practise(school, ana, 1)
    async with school.database.write() as tx:
        (await tx.get_one(SessionRow, held.id)).released_at = None
        decision = {"criterion": "validates", "score": 5, "upheld": False, "reason": "Missed."}
        teacher = {"teacher_id": "t", "teacher_name": "Tess", "at": tx.now}
        tx.add(DecisionRow(session_id=latest.id, **decision, **teacher))

    shown = await said_after(ana, "progress") + await said_after(ana, "report")

    assert "Session 2 · 11 Jan 2027 · total 44," in shown
    assert shown.count("no measurable change. That is on the 5 criteria") == 2
    assert "total 100" not in shown
    assert not {"▲", "▼"} & set(shown)


@pytest.mark.only_on("slack")
async def test_a_shared_report_and_a_classmate_learn_nothing_of_earlier_sessions(school):
    await school.teacher_with_class()
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await store_noise(school, await practise(school, ana, 1))
    await practise(school, ana, 5)
    await ana.press("Share with the class")
    await ben.command("progress")

    assert "▲ up 80 points" in ana.text
    assert ben.reports()
    assert "▲" not in ben.text
    assert "no progress to show" in ben.last.text
