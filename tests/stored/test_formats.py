"""What a release stored must open whole, and replay, in every later one. Never edit a sample."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, NullPool, create_engine, func, insert, select, text

from bot.chat.events import TERMINAL
from bot.classroom.feedback import standing_report
from bot.classroom.review import queue_of
from bot.classroom.shelf import pinned_material
from bot.classroom.standings import standings
from bot.library.documents import read_content
from bot.store.address import postgres_url, sqlite_url
from bot.store.assignments import AssignmentRow
from bot.store.database import Database
from bot.store.grades import GradeRow, record_of
from bot.store.review import AppealRow
from bot.store.schema import alembic_config, metadata, migrate
from bot.store.sessions import MessageRow, SessionRow
from grading import Record, replay
from tests.fakes.postgres import scratch_database

HERE = Path(__file__).parent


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
        database = Database(url)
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
                    sequence = func.pg_get_serial_sequence(table.name, "id")
                    target.execute(select(func.setval(sequence, func.max(table.c.id))))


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
        records = [await record_of(tx, each) for each in await tx.scalars(select(GradeRow.id))]
    assert {(await replay(record)).reproduces for record in records} == {True}


@samples("database-0001.sql")
async def test_the_first_database_keeps_its_messages_and_decisions(upgraded):
    async with upgraded.read() as tx:
        counts = [len(list(await tx.scalars(select(each)))) for each in (MessageRow, AppealRow)]
        report = await standing_report(tx, await tx.get_one(SessionRow, "pdw34zqvj9"))
    assert counts == [8, 1]
    assert (report.scores, report.total) == ({"validates": 3, "invites": 4}, 68)


@samples("database-0001-attempts.sql")
async def test_earlier_attempts_that_have_no_mark_join_the_teachers_queue(upgraded):
    async with upgraded.read() as tx:
        full, trial = await tx.scalars(select(AssignmentRow).order_by(AssignmentRow.created_at))
        cases = await queue_of(tx, full.class_id, TERMINAL.key)
        [[by_full], [by_trial]] = [await standings(tx, each) for each in (full, trial)]
    assert [case.reasons for case in cases] == [["unsettled"], ["trial_scores"]]
    assert [each.marking.mark for each in by_full.attempts] == [None, 60]
    assert (by_full.status, by_trial.status) == ("unsettled", "unsettled")


@samples("database-0002.sql")
async def test_the_second_database_keeps_its_terms_and_settlements(upgraded):
    async with upgraded.read() as tx:
        report = await standing_report(tx, await tx.scalar(select(SessionRow)))
    assert report.marking.settled == {"calls-the-doctor": "excused", "gives-a-name": "not_done"}
    assert (report.marking.mark, report.marking.result) == (50, "pass")


@samples("record-*.json")
async def test_every_record_replays_without_its_model(name):
    record = Record.model_validate_json((HERE / name).read_bytes())
    assert (await replay(record)).differences == ()


def test_a_rubric_file_keeps_its_pin():
    [rubric] = read_content("rubric-1.yaml", (HERE / "rubric-1.yaml").read_bytes())
    assert rubric.pin == "history-taking@6c003db4183e8406"
