"""What erasing costs everybody else, on a large store: python -m benchmarks.erasure.

The store is that of ``benchmarks.teachers``. While other students take turns, a few students erase
their data, and then retention erases the assignments that have been exported.
"""

import argparse
import asyncio
import os
import re
import sqlite3
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path

from benchmarks.compare import Figures
from benchmarks.school import seat_class, until_idle
from benchmarks.teachers import ATTEMPTS, SESSIONS, copy_attempt, one_attempt
from bot.jobs import housekeeping
from tests.fakes.deployment import Student
from tests.faults.site import Site, told

ASSIGNMENTS = 10
ERASERS = 5
BYSTANDERS = 80
PAUSE_SECONDS = 0.2
CONTROL_SECONDS = 10

# Each message is given its student's id. Growing it also makes SQLite move rows, and leave copies.
_SIGN_AND_AGE = """
UPDATE messages SET text = text || ' <' || (
    SELECT student_id FROM sessions WHERE sessions.id = session_id
) || ' in ' || session_id || '>';
UPDATE sessions SET ended_at = '2020-01-01 00:00:00.000000';
INSERT INTO outbox (key, destination, workspace, thread, recipient, session_id, role, state, at)
SELECT sessions.id || '/' || card.id, sessions.channel, card.workspace, '', student_id, sessions.id,
    role, card.state, at
FROM sessions, outbox AS card WHERE card.session_id IS NOT NULL ORDER BY sessions.rowid;
"""
_SIGNATURE = re.compile(rb"<\w+ in (\w+)>")


async def measure(exported: int) -> Figures:
    """Note the slowest turn with nothing else going on, during erasures, and during retention."""
    with tempfile.TemporaryDirectory() as home:
        async with Site(Path(home)) as site:
            file = site.home / "saywell.sqlite"
            serve = await site.serve()
            teacher, _ = await one_attempt(site)
            await serve.end()
            others = [
                site.student(f"Other {n}") for n in range(SESSIONS // ATTEMPTS // ASSIGNMENTS)
            ]
            teacher.channels[0].members.update(each.id for each in others)
            await asyncio.to_thread(copy_attempt, file, others, ASSIGNMENTS)
            await asyncio.to_thread(_run, file, _SIGN_AND_AGE)
            # Otherwise the first commits would wait for all of that to reach the disk.
            await asyncio.to_thread(os.sync)
            figures = {"store, MB": file.stat().st_size / 1e6}
            site.prepare = _keep_house_often
            await site.serve()
            speakers = cycle(await seat_class(site, BYSTANDERS, turns=1))

            async def beside(name: str, work: Awaitable[object]) -> None:
                began, task, turns = time.monotonic(), asyncio.ensure_future(work), []
                while not task.done():
                    turns.append(asyncio.create_task(next(speakers).take_turn("What then?")))
                    await asyncio.wait([task], timeout=PAUSE_SECONDS)
                await task
                figures[f"{name}: took, s"] = time.monotonic() - began
                figures[f"{name}: slowest turn, s"] = max(await asyncio.gather(*turns))

            await beside("nothing else", asyncio.sleep(CONTROL_SECONDS))
            await beside("the first erasure", _erase(others[:1]))
            await beside(f"{ERASERS} more, at once", _erase(others[1 : 1 + ERASERS]))
            figures["erased sessions with words in the files"] = await _lingering(file)

            for number in range(exported):
                await teacher.command(f"/saywell export assignment{number}", teacher.channels[0])
                await _until(lambda n=number + 1: told(teacher, "grades-assignment") >= n)
            await until_idle(site)
            before = _count(file, "sessions")
            _run(file, "UPDATE classes SET retention_days = 30")
            done = _until(lambda: _count(file, "sessions") < before and not _count(file, "scrubs"))
            await beside("retention", done)
            figures["retention: sessions erased"] = before - _count(file, "sessions")
            figures["retention: with words in the files"] = await _lingering(file)
            with closing(sqlite3.connect(file)) as store:
                if store.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                    raise SystemExit("The store is damaged.")
    return figures


def _keep_house_often() -> None:
    housekeeping.INTERVAL_SECONDS = 5


async def _erase(students: list[Student]) -> None:
    async def erase(student: Student) -> None:
        await student.command("/saywell mydata")
        steps = {"Saywell stores": "Erase it", "cannot be undone": "Yes, erase it for good"}
        for answer, label in steps.items():
            await _until(lambda answer=answer: told(student, answer))
            await student.press(label)
        await _until(lambda: told(student, "Your data is erased"))

    await asyncio.gather(*map(erase, students))


async def _lingering(file: Path) -> int:
    """Count the sessions that are gone from the tables, but whose words are in a file."""

    def count() -> int:
        files = file.parent.glob(f"{file.name}*")
        signed = {name.decode() for each in files for name in _SIGNATURE.findall(each.read_bytes())}
        with closing(sqlite3.connect(file)) as store:
            return len(signed - {name for (name,) in store.execute("SELECT id FROM sessions")})

    return await asyncio.to_thread(count)


async def _until(condition: Callable[..., object]) -> None:
    async with asyncio.timeout(600):
        while True:
            if condition():
                return
            await asyncio.sleep(0.2)


def _run(file: Path, script: str) -> None:
    with closing(sqlite3.connect(file)) as store:
        store.executescript(f"PRAGMA secure_delete=ON; {script}")


def _count(file: Path, table: str) -> int:
    with closing(sqlite3.connect(file)) as store:
        return int(store.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--exported", type=int, default=1, help="assignments, of 3,000 sessions each"
    )
    for name, figure in asyncio.run(measure(parser.parse_args().exported)).items():
        print(f"{name}: {round(figure, 2)}")
