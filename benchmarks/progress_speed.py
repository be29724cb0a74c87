"""Time the text of ``/saywell progress`` as the store grows to 100,000 sessions.

Run: python -m benchmarks.progress_speed
"""

import asyncio
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from statistics import median
from unittest.mock import AsyncMock

from sqlalchemy import insert

from bot.chat.events import Actor, Workspace
from bot.classroom.access import Caller
from bot.classroom.measurement.progress import progress_in
from bot.i18n import Translator
from bot.library.catalogue import Catalogue
from bot.reports.progress import progress_blocks
from bot.services import Models, Services
from bot.store.address import sqlite_url
from bot.store.database import Database
from bot.store.grades import GradeRow
from bot.store.pins import pin_content
from bot.store.schema import migrate
from bot.store.sessions import SessionRow
from grading import Grade, Transcript, Turn, grade
from tests.fakes.model import ScriptedModel

SESSIONS_EACH = 50
REGRADED = 500
WORKSPACE = "slack:school"


async def fill(database: Database, given: Grade, numbers: range) -> None:
    """Add sessions that all share one scenario and one set of pins, which is the worst case."""
    pins = given.pins.model_dump(exclude_none=True)
    words = dict.fromkeys(("student_name", "title", "channel", "thread", "persona_model"), "x")
    async with database.write() as tx:
        alike = {**pins, **words, "workspace": WORKSPACE, "scenario_id": "talk", "language": "en"}
        alike |= {"purpose": "practice", "feedback": "private", "difficulty": "normal"}
        alike |= {"state": "graded", "released_at": tx.now}
        sessions = [
            {
                "id": f"s{n}",
                "student_id": f"u{n // SESSIONS_EACH}",
                "current_grade_id": f"first{n}",
            }
            | {"started_at": tx.now + timedelta(seconds=n), **alike}
            for n in numbers
        ]
        done = {**pins, "grade": given, "requested_at": tx.now, "graded_at": tx.now}
        grades = [
            {"id": f"{purpose}{n}", "session_id": f"s{n}", "purpose": purpose, **done}
            for n in numbers
            for purpose in (("first", "regrade") if n < REGRADED else ("first",))
        ]
        await tx.execute(insert(SessionRow), sessions)
        await tx.execute(insert(GradeRow), grades)


async def time_text(services: Services, student: str) -> tuple[float, float]:
    """Return the elapsed and the CPU milliseconds for one student's text."""
    began, cpu = time.perf_counter(), time.process_time()
    caller = Caller(services, Actor(student, student), Workspace.from_key(WORKSPACE))
    scenario, history, *_ = await progress_in(caller, None)
    assert "no measurable change" in str(progress_blocks(scenario, history, Translator()))
    return 1000 * (time.perf_counter() - began), 1000 * (time.process_time() - cpu)


async def main(home: Path) -> None:
    """Print the median of twenty students at each size."""
    rubric = Catalogue.load(home).rubric("supportive-listening")
    talk = Transcript(turns=(Turn(speaker="student", text="That sounds hard. What happened?"),))
    given = (await grade(talk, rubric, ScriptedModel())).grade
    database = Database(sqlite_url(home / "saywell.sqlite"))
    await migrate(database)
    async with database.write() as tx:
        await pin_content(tx, rubric)
    services = Services(database, Models("", "", AsyncMock()), home)
    times = []
    for numbers in (range(1_000), range(1_000, 100_000)):
        await fill(database, given, numbers)
        runs = [await time_text(services, f"u{student}") for student in range(20)]
        elapsed, cpu = map(median, zip(*runs, strict=True))
        print(f"{numbers.stop:7,} sessions: {elapsed:.0f} ms ({cpu:.0f} ms of CPU)")
        times.append(cpu)
    print(f"a hundred times the sessions takes {times[1] / times[0]:.2f} times the CPU")
    await database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
