import json
import sqlite3
from contextlib import closing

import pytest

from bot.classroom.privacy.retention import apply_retention
from bot.store.sessions import SessionRow
from tests.fakes.model import evidence, item
from tests.journeys.school import LINES, SCENARIO

logic_only = pytest.mark.only_on("terminal")


async def set_limits(teacher, **limits):
    await teacher.command("class")
    await teacher.press("Limits and retention")
    await teacher.submit(**limits)


async def erase(student):
    await student.command("mydata")
    await student.press("Erase it")
    await student.press("Yes, erase it for good")


def bytes_under(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


async def test_an_erasure_leaves_no_byte_of_the_words_and_gives_no_attempt_back(school):
    tess, ana = await school.teacher_with_class(), await school.person("Anastasia")
    await tess.assign(attempts="1")
    school.model.queue("extract", evidence(item("invites", 2, "Zanzibar pickles", "against")))
    await ana.attempt(["Zanzibar pickles are the answer."])
    await ana.press("Coach me")
    await ana.press("Appeal")
    await ana.choose("Invites")
    await ana.submit(note="I meant the Zanzibar kindly.")
    await ana.command("practice", scenario=SCENARIO)
    await ana.say("More about Zanzibar.")

    await ana.command("mydata")
    await ana.press("Get a copy")
    graded, unfinished = json.loads(ana.files["saywell-my-data.json"])["sessions"]
    assert graded["grade"]["criteria"][1]["evidence"][0]["quote"] == "Zanzibar pickles"
    assert graded["appeals"][0]["note"] == "I meant the Zanzibar kindly."
    assert graded["suggestions"][0]["turn"] == 2
    assert unfinished["turns"][1]["text"] == "More about Zanzibar."
    assert b"Scripted reason" not in ana.files["saywell-my-data.json"]
    if school.database.is_sqlite:
        assert b"Zanzibar" in bytes_under(school.home)

    await erase(ana)

    assert "with its 2 sessions" in ana.text
    assert "Anastasia has erased their data" in tess.text
    assert await school.rows(SessionRow) == []
    assert b"Zanzibar" not in bytes_under(school.home)
    assert b"Anastasia" not in bytes_under(school.home)
    await ana.press("Start")
    assert "used your one attempt" in ana.last.text


@logic_only
async def test_housekeeping_completes_an_erasure_that_a_backup_held_up(school, monkeypatch):
    if not school.database.is_sqlite:
        pytest.skip("only SQLite has a log to empty")
    monkeypatch.setattr("bot.store.scrubbing._WAIT_MILLISECONDS", 1)
    ana = await school.person("Ana")
    await ana.practise(["Zanzibar pickles."])
    with closing(sqlite3.connect(school.database.engine.url.database)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM sessions").fetchall()
        await erase(ana)
    assert b"Zanzibar" in bytes_under(school.home)
    assert "could not yet wipe it from the server’s disk" in ana.last.text

    await apply_retention(school.services)

    assert b"Zanzibar" not in bytes_under(school.home)


@logic_only
async def test_a_copy_of_ones_data_shows_nothing_of_a_held_report(school):
    tess = await school.teacher_with_class(feedback="review")
    await tess.practise(LINES[:1])
    await tess.command("mydata")
    await tess.press("Get a copy")
    [session] = json.loads(tess.files["saywell-my-data.json"])["sessions"]
    assert not {"grade", "history", "decisions"} & session.keys()


@logic_only
async def test_sessions_are_erased_after_the_retention_period(school):
    tess = await school.teacher_with_class()
    await set_limits(tess, retention_days="30")
    await tess.practise(["Zanzibar pickles."])
    assert "erased after 30 days" in tess.text
    school.clock.advance(days=20)
    newer = await tess.practise(LINES[:1])
    school.clock.advance(days=11)

    await apply_retention(school.services)

    assert [each.id for each in await school.rows(SessionRow)] == [newer.id]
    assert b"Zanzibar" not in bytes_under(school.home)


@logic_only
async def test_daily_caps_end_in_a_clear_message_and_never_block_an_attempt(school):
    tess = await school.teacher_with_class(time_zone="Asia/Tokyo")
    await set_limits(tess, daily_sessions="1", daily_turns="2")
    await tess.practise(LINES[:3])
    assert "used today’s 2 practice turns" in tess.text
    assert len(tess.reports()) == 1
    await tess.command("practice", scenario=SCENARIO)
    assert "today’s one practice session" in tess.last.text

    await tess.assign()
    assert (await tess.attempt()).state == "graded"

    school.clock.advance(hours=6, minutes=1)
    await tess.command("practice", scenario=SCENARIO)
    assert (await school.session_of(tess)).state == "open"


@logic_only
async def test_a_spent_budget_stops_new_practice_but_not_a_session_already_begun(school):
    tess = await school.teacher_with_class()
    await set_limits(tess, monthly_tokens="1,000")
    assert "0 of 1,000" in tess.last.text
    assert (await tess.practise()).state == "graded"
    await tess.command("practice", scenario=SCENARIO)
    assert "used this month’s budget" in tess.last.text
    school.clock.advance(days=21)
    await tess.command("practice", scenario=SCENARIO)
    assert (await school.session_of(tess)).state == "open"


@logic_only
async def test_a_retention_period_is_counted_and_confirmed_before_it_erases(school):
    tess = await school.teacher_with_class()
    await tess.practise(LINES[:1])
    school.clock.advance(days=2)
    await tess.practise(LINES[:1])
    school.clock.advance(days=6)
    await set_limits(tess, retention_days="7", daily_sessions="3")
    assert "One older session would be erased" in tess.last.text
    assert "sessions 3" in tess.last.text
    await apply_retention(school.services)
    assert len(await school.rows(SessionRow)) == 2

    school.clock.advance(days=2)
    await tess.press("Yes, erase older sessions")
    assert "2 older sessions would be erased" in tess.last.text
    await tess.press("Yes, erase older sessions")
    await apply_retention(school.services)

    assert await school.rows(SessionRow) == []


@pytest.mark.only_on("discord")
async def test_a_teacher_gives_up_unexported_marks_from_the_reminder(school):
    tess, ana = await school.teacher_with_class(), await school.person("Ana")
    await tess.assign()
    await ana.attempt(LINES[:1])
    school.clock.advance(days=2)
    await set_limits(tess, retention_days="1")
    assert "“Support a colleague”: one student" in tess.last.text
    await tess.press("Yes, erase older sessions")
    await apply_retention(school.services)
    await school.settle()

    await tess.press("Erase without exporting")
    assert "will be lost for good" in tess.last.text
    assert len(await school.rows(SessionRow)) == 1
    await tess.press("Yes, erase them and their marks")

    assert await school.rows(SessionRow) == []
