"""What a release stored must open whole, and replay, in every later one. Never edit a sample."""

import sqlite3
from collections import defaultdict
from contextlib import ExitStack, closing
from datetime import timedelta
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, NullPool, create_engine, func, insert, select, text

from bot.chat.events import TERMINAL, Actor
from bot.chat.platform import Receipt
from bot.classroom.access import Caller
from bot.classroom.assignments.results import student_results
from bot.classroom.classes.catalogue import pinned_material
from bot.classroom.gradebook.export import export_grades
from bot.classroom.lms.marks import standings
from bot.classroom.review.decisions import set_attempt_counts
from bot.classroom.review.queue import cases_of, entries_of
from bot.classroom.review.reports import current_report
from bot.library.documents import read_content
from bot.practice.outages import resume_grading
from bot.store.address import postgres_url, sqlite_url
from bot.store.assignments import AssignmentRow, AttemptFactsRow
from bot.store.classes import ClassRow, TeacherRow
from bot.store.courses import ColumnRow
from bot.store.database import Database
from bot.store.grades import GradeRow, record_of
from bot.store.jobs import JobRow
from bot.store.marks import ExportedMarkRow, KeptMarkRow
from bot.store.measures import GradeStatsRow
from bot.store.messages import MessageRow, gaps_in, withdrawn_turns
from bot.store.review import AppealRow
from bot.store.rosters import roster_data_of, roster_names, waiting_claims
from bot.store.schema import alembic_config, metadata, migrate
from bot.store.second_marks import SecondMarkRow
from bot.store.sessions import SessionRow
from grading import Record, replay
from grading.total import coverage
from tests.fakes.application import Clock, run_jobs, services_on
from tests.fakes.model import ScriptedModel
from tests.fakes.postgres import scratch_database
from tests.fakes.speech import ScriptedSpeech
from tests.use_cases.test_a_term import column

HERE = Path(__file__).parent
REPORT = "Total: 60 / 100, based on 100% of the rubric"
TOO_LONG = (
    "A turn holds at most 10,000 characters, so that message does not count. Send a shorter one."
)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
async def upgraded(request, tmp_path, name):
    file = tmp_path / "saywell.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((HERE / name).read_text("utf-8"))
    with ExitStack() as stack:
        url = sqlite_url(file)
        if request.param == "postgres":
            url = postgres_url(stack.enter_context(scratch_database()))
            copy_as_stored(file, url)
        database = Database(url, Clock())
        await migrate(database)
        yield database
        await database.close()


def copy_as_stored(file, url):
    """Give PostgreSQL a sample's rows, at the sample's own revision."""
    engines = [create_engine(each, poolclass=NullPool) for each in (f"sqlite:///{file}", url)]
    with engines[0].connect() as source, engines[1].begin() as target:
        revision = source.scalar(text("SELECT version_num FROM alembic_version"))
        command.upgrade(alembic_config(target), revision)
        (stored := MetaData()).reflect(source, only=lambda name, _: name != "alembic_version")
        target.execute(text("SET LOCAL TIME ZONE 'UTC'"))
        for table in stored.sorted_tables:
            if rows := source.execute(select(table)).mappings().all():
                target.execute(insert(table), rows)
                if isinstance(rows[0].get("id"), int):
                    # From 0003 ``jobs`` is a view, which numbers its own rows. It has no sequence,
                    # and setval of null does nothing.
                    sequence = func.pg_get_serial_sequence(table.name, "id")
                    target.execute(select(func.setval(sequence, func.max(table.c.id))))


class Rooms:
    """Stands in for the Slack that a sample was written on, and keeps each room's new cards."""

    audio_format = "mp3"

    def __init__(self):
        self.cards = defaultdict(list)

    async def post(self, place, card, key, *, resumed):
        self.cards[place.channel].append(card)
        return Receipt((key,), position=2**62 + len(self.cards[place.channel]))

    async def edit(self, place, message_id, card):
        pass

    async def fetch_clip(self, place, message_id, clip_id):
        return b"What would help?"

    async def post_audio(self, room, audio, key):
        pass

    async def close_room(self, room):
        pass

    def show_typing(self, room):
        pass


async def finish_waiting_work(database, home):
    """Run every job. Return the model, and the gist of each card that each student got."""
    model, slack = ScriptedModel("anthropic:claude-sonnet-5-6"), Rooms()
    more = {"platforms": {"slack": slack}, "speech": ScriptedSpeech()}
    await run_jobs(services_on(database, home, {model.id: model}, **more))
    async with database.read() as tx:
        rooms = await tx.execute(select(SessionRow.student_name, SessionRow.channel))
    return model, {student: list(map(gist, slack.cards[room])) for student, room in rooms}


def gist(card):
    """Return a report's total, or any other card's first words."""
    lines = [line for block in card.blocks for line in block.text.splitlines()]
    return next((line for line in lines if line.startswith("Total: ")), card.blocks[0].text)


async def waiting_jobs(database):
    async with database.read() as tx:
        return list(await tx.scalars(select(JobRow).order_by(JobRow.id)))


async def replays(database):
    """Tell, for each finished grade, whether its record gives that grade again."""
    finished = select(GradeRow.id).where(GradeRow.graded_at.is_not(None))
    async with database.read() as tx:
        records = [await record_of(tx, each) for each in await tx.scalars(finished)]
    return [(await replay(record)).reproduces for record in records]


def samples(pattern):
    return pytest.mark.parametrize("name", sorted(each.name for each in HERE.glob(pattern)))


@samples("database-*.sql")
async def test_every_database_opens_whole_and_its_grades_replay(upgraded):
    async with upgraded.read() as tx:
        for table in metadata.sorted_tables:
            (await tx.execute(select(table))).all()
        for session in await tx.scalars(select(SessionRow)):
            material = await pinned_material(tx, session.pins)
            pins = (material.persona.pin, material.scenario.pin, material.rubric.pin)
            assert pins == (session.persona, session.scenario, session.rubric)
        asked = select(GradeRow.id).join(SessionRow).filter_by(last_look_until=None)
        grades = list(await tx.scalars(asked))
    waiting = [job for job in await waiting_jobs(upgraded) if job.target in grades]
    assert grades
    assert await replays(upgraded) == [True] * (len(grades) - len(waiting))


@samples("database-0001.sql")
async def test_the_first_database_keeps_its_messages_and_decisions(upgraded):
    async with upgraded.read() as tx:
        counts = [len(list(await tx.scalars(select(each)))) for each in (MessageRow, AppealRow)]
        report = await current_report(tx, await tx.get_one(SessionRow, "pdw34zqvj9"))
    assert counts == [8, 1]
    assert (report.scores, report.total) == ({"validates": 3, "invites": 4}, 68)


@pytest.mark.parametrize(
    ("name", "modes", "numbers"),
    [
        ("database-0001.sql", ["private"], [1]),
        ("database-0001-attempts.sql", ["private", "review"], [1, 2, 1]),
        ("database-0002.sql", ["review"], [1]),
    ],
)
async def test_earlier_assignments_keep_their_mode_and_their_attempts_are_measured(
    upgraded, modes, numbers
):
    async with upgraded.read() as tx:
        stored = await tx.scalars(select(AssignmentRow.feedback).order_by(AssignmentRow.created_at))
        query = select(AttemptFactsRow, SessionRow).join(SessionRow).order_by(SessionRow.started_at)
        measured = (await tx.execute(query)).all()
        assert (list(stored), [facts.number for facts, _ in measured]) == (modes, numbers)
        for facts, session in measured:
            report = await current_report(tx, session)
            assert facts.needs_due_at == session.ended_at - timedelta(hours=1)
            assert facts.turns == len(report.transcript.graded_turns)
            if report.marking.settled.keys() <= {each.criterion for each in report.decisions}:
                blank = coverage(report.rubric, {each.id for each in report.unsettled})
                assert facts.covered == pytest.approx(1 - blank)


@samples("database-0001-attempts.sql")
async def test_earlier_attempts_that_have_no_mark_join_the_teachers_queue(upgraded):
    async with upgraded.read() as tx:
        full, trial = await tx.scalars(select(AssignmentRow).order_by(AssignmentRow.created_at))
        cases = await cases_of(tx, await entries_of(tx, SessionRow.class_id == full.class_id))
        [[by_full], [by_trial]] = [await student_results(tx, each) for each in (full, trial)]
    assert [case.reasons for case in cases if case.matters] == [["unsettled"], ["trial_scores"]]
    assert [each.marking.mark for each in by_full.attempts] == [None, 60]
    assert (by_full.status, by_trial.status) == ("unsettled", "unsettled")


@samples("database-0001-waiting.sql")
async def test_waiting_jobs_survive_in_their_order(upgraded):
    jobs = await waiting_jobs(upgraded)
    assert [(job.kind, job.target, job.queue, job.platform) for job in jobs] == [
        ("grade", "99h7ctshjt", "grades", "slack"),
        ("deliver", "slack:TSCHOOL/D00000037/", "delivery", "slack"),
        ("deliver", "slack:TSCHOOL/D00000049/", "delivery", "slack"),
        ("deliver", "slack:TSCHOOL/D00000049/", "delivery", "slack"),
        ("reply", "gk3fx9zgvr", "replies", "slack"),
    ]
    assert jobs[0].requested_at.isoformat() == "2026-12-30T04:33:35.488974+00:00"


@samples("database-0001-waiting.sql")
async def test_what_a_killed_release_left_undone_is_delivered_once(upgraded, home, faults):
    """Ana's grade was being scored, Ben's reply written and Cy's posted. Dee's was in a queue."""
    model, received = await finish_waiting_work(upgraded, home)
    assert received == {
        "Ana": [REPORT],
        "Ben": ["Scripted line 1."],
        "Cy": ["Scripted line 7."],
        "Dee": [TOO_LONG, "Scripted line 2."],
    }
    assert [len(model.asked(kind)) for kind in ("extract", "score", "reply")] == [0, 3, 2]
    assert await replays(upgraded) == [True]


@samples("database-0001-waiting.sql")
async def test_a_refused_message_is_set_aside_and_no_other(upgraded):
    async with upgraded.read() as tx:
        statuses = dict((await tx.execute(select(MessageRow.id, MessageRow.status))).all())
    assert statuses == dict.fromkeys(range(1, 21), "spoken") | {18: "set_aside"}


@samples("database-0002.sql")
async def test_the_second_database_keeps_its_terms_and_settlements(upgraded):
    async with upgraded.read() as tx:
        report = await current_report(tx, await tx.scalar(select(SessionRow)))
    assert report.marking.settled == {"calls-the-doctor": "excused", "gives-a-name": "not_done"}
    assert (report.marking.mark, report.marking.result) == (50, "pass")


@samples("database-0002.sql")
async def test_an_earlier_claim_waits_for_the_teacher_and_shows_nothing_of_its_row(upgraded):
    async with upgraded.read() as tx:
        [claim] = await waiting_claims(tx, "qnkhkp279h")
        assert await roster_names(tx, claim.class_id) == {}
        [own] = await roster_data_of(tx, TERMINAL, "you")
    assert (claim.student_id, claim.claimed_as, claim.key) == ("you", "Tess", "00123")
    assert (own["state"], own["typed"]) == ("waiting", "")
    assert "00123" not in own.values()


@samples("database-0003.sql")
async def test_the_third_database_keeps_its_jobs_and_finishes_them(upgraded, home, faults):
    measure, grade = await waiting_jobs(upgraded)
    assert (measure.kind, grade.kind) == ("measure", "grade")
    assert measure.due_at - measure.requested_at == timedelta(seconds=30)

    model, received = await finish_waiting_work(upgraded, home)
    assert received == {"Ana": [], "Ben": [REPORT]}
    assert not model.asked("extract")
    assert await replays(upgraded) == [True, True]


@samples("database-0004.sql")
async def test_the_fourth_database_keeps_what_is_held_back_claimed_and_erased(upgraded):
    async with upgraded.read() as tx:
        ana, ben = await tx.scalars(select(SessionRow).order_by(SessionRow.student_name))
        assert (await gaps_in(tx, ana), await withdrawn_turns(tx, ben)) == ([13], {2})
        assert await roster_names(tx, ana.class_id) == {ana.student_id: "Ana Alonso"}
        assert [each.claimed_as for each in await waiting_claims(tx, ana.class_id)] == ["Ben"]
        marks = [await tx.scalar(select(each.mark)) for each in (ExportedMarkRow, KeptMarkRow)]
    assert marks == [60, 60]
    assert [job.kind for job in await waiting_jobs(upgraded)] == ["reply", "check"]


@samples("database-0005.sql")
async def test_the_fifth_database_keeps_its_marking_and_accepts_what_waited(upgraded, home, faults):
    async with upgraded.read() as tx:
        ana, ben = await tx.scalars(select(SessionRow).order_by(SessionRow.student_name))
        report = await current_report(tx, ana)
        second = await tx.scalar(select(SecondMarkRow))
    assert report.scores["validates"] == 5
    assert [each.reason for each in report.decisions] == ["Well said."]
    assert (second.session_id, second.note, len(second.levels)) == (ben.id, "Too brief.", 6)

    [acceptance] = await waiting_jobs(upgraded)
    upgraded.clock.now = acceptance.due_at
    _, received = await finish_waiting_work(upgraded, home)
    [card] = received["Ben"]
    assert card.startswith("Total: ")


@samples("database-0006.sql")
async def test_the_sixth_database_keeps_its_links_and_knows_what_was_sent(upgraded):
    async with upgraded.read() as tx:
        column = (await tx.scalars(select(ColumnRow))).one()
        assignment = await tx.get_one(AssignmentRow, column.assignment_id)
        students = await standings(tx, assignment, column.course_id)
    assert assignment.speech == "forbidden"
    assert {each.member.name: each.state(column)[:2] for each in students} == {
        "Ana Ruiz": ("sent", ""),
        "Ben Cole": ("waiting", "lms.waits.in_doubt"),
        "Cy Dent": ("waiting", "lms.waits.unlinked"),
    }


@samples("database-0007.sql")
async def test_the_seventh_database_keeps_corrections_and_grades_the_clip_that_waited(
    upgraded, home
):
    model, cards = await finish_waiting_work(upgraded, home)
    assert "What would help?" in model.asked("extract")[-1].messages[-1].text
    assert cards["Ben"][-1] == REPORT
    async with upgraded.read() as tx:
        session = await tx.scalar(select(SessionRow).filter_by(student_name="Ana"))
        (spoken,) = (await current_report(tx, session)).spoken
    assert [each.text for each in spoken.versions] == [
        "That sounds pain full.",
        "That sounds painful.",
    ]


@samples("record-*.json")
async def test_every_record_replays_without_its_model(name):
    record = Record.model_validate_json((HERE / name).read_bytes())
    assert (await replay(record)).differences == ()


def test_a_rubric_file_keeps_its_pin():
    [rubric] = read_content("rubric-1.yaml", (HERE / "rubric-1.yaml").read_bytes())
    assert rubric.pin == "history-taking@6c003db4183e8406"


async def test_the_quotes_that_an_earlier_release_dropped_are_counted(tmp_path):
    file = tmp_path / "saywell.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((HERE / "database-0004.sql").read_text("utf-8"))
        connection.executescript(
            "UPDATE vitals SET failed = 3; "
            "UPDATE vitals SET vitals = json_set(vitals, '$.counts.dropped', 2) WHERE id = 1;"
        )
    database = Database(sqlite_url(file), Clock())
    await migrate(database)
    async with database.read() as tx:
        dropped = list(await tx.scalars(select(GradeStatsRow.dropped).order_by(GradeStatsRow.id)))
    await database.close()
    assert dropped == [2, 0]


async def test_a_grade_that_an_earlier_release_gave_up_resumes(tmp_path, home, faults):
    file = tmp_path / "saywell.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((HERE / "database-0003.sql").read_text("utf-8"))
        connection.executescript(
            "DELETE FROM jobs; UPDATE sessions SET state = 'failed' WHERE state = 'grading';"
        )
    database, model = (
        Database(sqlite_url(file), Clock()),
        ScriptedModel("anthropic:claude-sonnet-5-6"),
    )
    await migrate(database)
    await resume_grading(services_on(database, home, {model.id: model}), ["slack"])
    _, received = await finish_waiting_work(database, home)
    await database.close()
    assert received == {"Ana": [], "Ben": [REPORT]}


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("database-0001-attempts.sql", ["", "80.0"]),
        ("database-0002.sql", ["50.0"]),
    ],
)
async def test_an_earlier_attempt_that_is_accepted_exports_its_mark_unless_it_has_blanks(
    upgraded, home, marks
):
    async with upgraded.read() as tx:
        assignments = list(
            await tx.scalars(select(AssignmentRow.id).order_by(AssignmentRow.created_at))
        )
        teacher, classroom = (await tx.execute(select(TeacherRow, ClassRow).join(ClassRow))).one()
        cases = await cases_of(tx, await entries_of(tx, SessionRow.class_id == classroom.id))
    services = services_on(upgraded, home, {"anthropic:unused": None})
    caller = Caller(services, Actor(teacher.platform_id, teacher.name), classroom.place.workspace)
    for case in (each for each in cases if each.can_be_accepted):
        await set_attempt_counts(caller, case.session.id, 0, counts=True)
    sheets = [(await export_grades(caller, each)).sheets for each in assignments]
    assert [e for [plain] in sheets for e in column(plain, "Session", "Mark").values()] == marks
