"""What the load benchmarks share: a class in mid-conversation, and a process's own costs."""

import asyncio
import os
import random
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import select

from bot.adapters.slack.markup import position
from bot.store.address import postgres_url, sqlite_url
from bot.store.database import Database
from bot.store.jobs import JobRow
from bot.store.messages import MessageRow
from bot.store.sessions import SessionRow
from tests.fakes.deployment import Deployment, Process, Student
from tests.journeys.school import LINES

_PERSONA = "I keep going over it, and I do not know what I should have said to them instead."
_BEGINNING_AT_ONCE = 20


def store_of(site: Deployment) -> Database:
    """Open the database that a deployment's processes use."""
    url = site.settings.get("DATABASE_URL")
    return Database(postgres_url(url) if url else sqlite_url(site.home / "saywell.sqlite"))


async def seat_class(site: Deployment, size: int, turns: int = 13) -> list[Student]:
    """Begin each student's session through Slack, then write its turns straight to the store."""
    students = [site.student(f"Student {number}") for number in range(size)]
    door = asyncio.Semaphore(_BEGINNING_AT_ONCE)

    async def begin(student: Student) -> None:
        async with door:
            await student.begin()

    await asyncio.gather(*map(begin, students))
    await until_idle(site)
    database = store_of(site)
    async with database.write() as tx:
        # Only columns that every version has.
        rooms = select(SessionRow.id.label("session_id"), SessionRow.workspace, SessionRow.channel)
        theirs = SessionRow.student_id.in_([each.id for each in students])
        for room in (await tx.execute(rooms.where(theirs))).mappings():
            for number in range(turns - 1):
                line = f"{LINES[number // 2 % len(LINES)]} ({number})"
                speaker, text = ("persona", _PERSONA) if number % 2 else ("student", line)
                said = {"speaker": speaker, "text": text, "position": position(site.slack.new_ts())}
                tx.add_at_commit(MessageRow, at=tx.now, **room, **said)
    await database.close()
    return students


async def until_idle(site: Deployment) -> None:
    """Wait for every job but the bulk ones, which begin late on purpose."""
    database, busy = store_of(site), True
    while busy:
        await asyncio.sleep(0.2)
        async with database.read() as tx:
            busy = await tx.scalar(select(JobRow.id).where(JobRow.queue != "bulk").limit(1))
    await database.close()


async def ring_bell(students: Sequence[Student], within: float) -> list[float]:
    """Have everyone press Finish at a random moment, and return each one's wait for the report."""
    dice = random.Random(1)

    async def finish(student: Student, after: float) -> float:
        await asyncio.sleep(after)
        return await student.finish(seconds=1800)

    return await asyncio.gather(*(finish(each, dice.uniform(0, within)) for each in students))


def percentile(values: Sequence[float], share: float) -> float:
    """Return the value that this share of the values do not exceed."""
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def cpu_seconds(process: Process) -> float:
    """Return the processor time that a process has used so far. Linux only."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process: Process) -> float:
    """Return the most memory that a process has held. Linux only."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
