"""Build the class page for 200 students with 5 attempts each: ``python -m benchmarks.class_page``.

Give a path to keep the page. The time runs from the first query to the last byte, in SQLite.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from bot.chat.events import Actor
from bot.classroom.assignments.overview import overview_of
from bot.i18n import Translator
from bot.reports.class_page import class_page
from bot.store.address import sqlite_url
from bot.store.database import Database
from bot.store.schema import migrate
from tests.classroom.crowd import fill, set_assignment, teacher

ATTEMPTS = 5


async def watch_loop(stalls: list[float]) -> None:
    """Note how long the event loop keeps a waiting task from running."""
    while True:
        start = time.perf_counter()
        await asyncio.sleep(0.005)
        stalls.append(time.perf_counter() - start)


async def measure(folder: Path, students: int) -> tuple[float, bytes]:
    """Print one class's figures, and return the CPU time and the page."""
    database = Database(sqlite_url(folder / f"{students}.sqlite"))
    await migrate(database)
    async with database.write() as tx:
        assignment, _ = await set_assignment(tx)
        await fill(tx, assignment, students, ATTEMPTS)
    stalls = [0.0]
    watcher = asyncio.create_task(watch_loop(stalls))
    start, cpu = time.perf_counter(), time.process_time()
    overview = await overview_of(teacher(database, Actor("zoe", "Zoë")), assignment.id)
    page = (await asyncio.to_thread(class_page, overview, Translator())).encode()
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
    watcher.cancel()
    await database.close()
    print(
        f"{students} students: {seconds:.2f} s ({cpu:.2f} s of CPU), {len(page) / 2**20:.1f} MiB,"
        f" longest stall of the event loop {max(stalls):.2f} s"
    )
    return cpu, page


def main() -> None:
    """Measure the full class from cold, then a quarter of it to show how the time grows."""
    with tempfile.TemporaryDirectory() as folder:
        whole, page = asyncio.run(measure(Path(folder), 200))
        quarter, _ = asyncio.run(measure(Path(folder), 50))
    print(f"Four times the students take {whole / quarter:.1f}x the CPU")
    for path in sys.argv[1:2]:
        Path(path).write_bytes(page)


if __name__ == "__main__":
    main()
