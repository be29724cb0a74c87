import pytest
from sqlalchemy import insert, select

from bot.classroom.measurement.health import save_grade_stats
from bot.store.grades import record_of
from bot.store.measures import AlarmRow, GradeStatsRow
from grading.record import Failure
from tests.fakes.model import evidence, item
from tests.journeys.school import LINES

INVENTED = Failure(criterion="validates", kind="shown", reason="invented", dropped=True)


async def more_grades(school, session, count, failures):
    async with school.database.write() as tx:
        record = await record_of(tx, session.current_grade_id)
        record = record.model_copy(update={"failures": failures * (INVENTED,)})
        save_grade_stats(tx, session, record, is_first=True)
    async with school.database.write() as tx:
        row = await tx.scalar(select(GradeStatsRow).order_by(GradeStatsRow.id.desc()))
        copy = {each: getattr(row, each) for each in GradeStatsRow.__table__.columns.keys()[1:]}
        await tx.execute(insert(GradeStatsRow), (count - 2) * [copy])
        save_grade_stats(tx, session, record, is_first=True)
    await school.settle()


async def test_a_teacher_sees_why_quotes_fail_and_is_told_once_of_a_rise(school, caplog):
    tess = await school.teacher_with_class()
    ana = await school.person("Ana")
    school.model.queue(
        "extract",
        evidence(
            item("validates", 2, "That sounds really painful"),
            item("invites", 2, "Tell me everything"),
            item("understands", 2, "Whatever", kind="against"),
            item("understands", 1, "Not the student", kind="against"),
        ),
    )
    school.model.queue("retry", evidence(item("invites", 2, "no wonder")))
    await ana.practise(LINES[:1])

    await tess.command("health")
    assert "Failed at first: 75% · dropped after the retry: 50%" in tess.text
    assert "Words not in that turn: 2 at first, 1 dropped" in tess.text
    assert "Against the student (−): 2 at first, 2 dropped" in tess.text
    assert "English (grades: 1): 75% at first, 50% dropped, 66.7% blank" in tess.text

    session = await ana.practise(LINES[:1])
    await more_grades(school, session, 40, failures=0)
    assert "than chance explains" not in tess.text
    await more_grades(school, session, 25, failures=3)
    await more_grades(school, session, 5, failures=3)
    assert tess.text.count("than chance explains") == 1
    assert caplog.text.count("quotes failing at first rose") == 1
    await tess.command("health")
    assert "have not come back down" in tess.text
    if school.surface.name != "terminal":
        assert "chance" not in ana.text


@pytest.mark.only_on("terminal")
async def test_the_alarm_ends_when_the_rate_is_back(school):
    ana = await school.person("Ana")
    session = await ana.practise(LINES[:1])
    await more_grades(school, session, 40, failures=0)
    await more_grades(school, session, 20, failures=3)
    assert len(await school.rows(AlarmRow)) == 1
    await more_grades(school, session, 30, failures=0)
    assert await school.rows(AlarmRow) == []


@pytest.mark.only_on("slack")
async def test_health_is_for_the_classs_own_teachers(school):
    await school.teacher_with_class()
    other = await school.teacher_with_class("Omar", channel="history")
    ana = await school.person("Ana")
    await ana.practise(LINES[:1])

    await ana.command("health")
    await other.command("health")

    assert "Failed at first" not in ana.text + other.text
    assert "Nothing has been graded here" in other.last.text
