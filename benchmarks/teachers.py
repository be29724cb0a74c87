"""What a teacher's query costs everybody else, on a large store: python -m benchmarks.teachers.

One class has 30,000 sessions: each student has made three attempts at each assignment, and the last
assignment's reports are still held. The attempts are copies of one that went through Slack.
"""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import product
from pathlib import Path

from benchmarks.compare import Figures, compare
from benchmarks.school import until_idle
from tests.fakes.deployment import SCENARIO, Deployment, Student
from tests.faults.site import told, until
from tests.journeys.school import LINES

SESSIONS = 30_000
ATTEMPTS = 3
PING_SECONDS = 0.05


async def measure(checkout: Path | None, assignments: int) -> Figures:
    """Run each query while a student sends an event every 50 ms, and note the slowest answer."""
    with tempfile.TemporaryDirectory() as home:
        async with Deployment(Path(home), checkout=checkout, SAYWELL_NOISE_RERUNS=0) as site:
            serve = await site.serve()
            teacher, ana = await one_attempt(site)
            await serve.end()
            [channel] = teacher.channels
            size = SESSIONS // ATTEMPTS // assignments
            others = [site.student(f"Student {number}") for number in range(size)]
            channel.members.update(each.id for each in others)
            last = await asyncio.to_thread(
                copy_attempt, site.home / "saywell.sqlite", others, assignments
            )
            await site.serve()

            def command(line: str) -> Callable[[], Awaitable[object]]:
                return lambda: teacher.command(line, channel)

            queries = {
                "review": command("/saywell review"),
                "regrade, listing sessions": command("/regrade"),
                "regrade, pricing an assignment": command(f"/regrade {last}"),
                "health": command("/saywell health"),
                "assign": command("/saywell assign"),
                "an assignment": lambda: teacher.choose(f"Assignment {assignments - 1}"),
                "class page": lambda: teacher.press("Class page"),
                "digest": lambda: teacher.press("Digest for the channel"),
                "export": lambda: teacher.press("Export grades"),
                "regrade, beginning": lambda: teacher.press("Yes, regrade them"),
            }
            figures = {}
            for name, query in queries.items():
                seconds, slowest = await _beside_pings(site, teacher, ana, query)
                figures |= {f"{name}: answer, s": seconds, f"{name}: acknowledgement, s": slowest}
    worst = max(each for name, each in figures.items() if "acknowledgement" in name)
    return figures | {"slowest acknowledgement, s": worst}


async def one_attempt(site: Deployment) -> tuple[Student, Student]:
    """Set up a class and an assignment. Return the teacher, and a student who has done it."""
    channel, teacher, ana = site.slack.channel("class"), site.student("Tess"), site.student("Ana")
    site.slack.users[teacher.id]["is_admin"] = True
    forms = {
        "/saywell class": {"name": "Class", "time_zone": "UTC"},
        f"/saywell assign {SCENARIO}": {"due": f"{time.gmtime().tm_year + 1}-06-01"},
    }
    for person in (teacher, ana):
        await person.join(channel)
    for line, answers in forms.items():
        await teacher.command(line, channel)
        await until(lambda: teacher.view)
        seen = len(teacher.seen())
        await teacher.submit(**answers)
        await until(lambda before=seen: len(teacher.seen()) > before)
    await until_idle(site)
    await ana.press("Start")
    await ana.until(lambda: ana.cards >= 2)
    for line in LINES:
        await ana.take_turn(line)
    await ana.finish()
    await until_idle(site)
    return teacher, ana


def copy_attempt(file: Path, students: list[Student], assignments: int) -> str:
    """Fill the store, whichever version wrote it, and return the last assignment's id."""
    with closing(sqlite3.connect(file)) as store, store:
        store.row_factory = sqlite3.Row
        tables = ("assignments", "sessions", "attempts", "grades", "messages", "history", "vitals")
        present = {name for [name] in store.execute("SELECT name FROM sqlite_master")}
        rows = {
            name: list(map(dict, store.execute(f"SELECT * FROM {name}"))) if name in present else []
            for name in (*tables, "attempt_facts")
        }

        def copy(table: str, **changes: object) -> None:
            for row in rows[table]:
                new = {name: changes.get(name, each) for name, each in row.items()}
                new |= {"id": changes.get("id")} if "id" in new else {}
                store.execute(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(new))})", [*new.values()]
                )

        [current] = (name for name in rows["sessions"][0] if name.endswith("_grade_id"))
        for number in range(assignments):
            assignment = f"assignment{number}"
            copy("assignments", id=assignment, title=f"Assignment {number}")
            held = {"released_at": None} if number == assignments - 1 else {}
            for student, attempt in product(students, range(ATTEMPTS)):
                name = f"{number}{student.id}{attempt}".lower()
                whose = {"student_id": student.id, "student_name": student.name, "session_id": name}
                copy("sessions", id=name, channel=student.dm.id, **whose, **held, **{current: name})
                copy("grades", id=name, **whose)
                for table in ("attempts", "attempt_facts", "messages", "history", "vitals"):
                    copy(table, assignment_id=assignment, platform_id=None, **whose)
    return assignment


async def _beside_pings(
    site: Deployment, teacher: Student, ana: Student, query: Callable[[], Awaitable[object]]
) -> tuple[float, float]:
    site.slack.acknowledgements.clear()
    began, seen = time.monotonic(), len(teacher.seen())
    pings = []
    await query()
    while len(teacher.seen()) == seen:
        pings.append(asyncio.create_task(ana.say("Is anyone there?", ana.channels[0])))
        await asyncio.sleep(PING_SECONDS)
    seconds = time.monotonic() - began
    await asyncio.gather(*pings)
    await asyncio.sleep(2)
    if told(teacher, "reference") or told(teacher, "Only a teacher"):
        raise SystemExit("A query failed:\n" + "\n".join(site.processes[-1].log))
    return seconds, max(site.slack.acknowledgements)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--assignments", type=int, default=10, help="with 1, it has 10,000 students"
    )
    compare(measure, parser)
