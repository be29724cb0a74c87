"""Time every page of the console for a class of 300, with 30,000 sessions stored.

Run: python -m benchmarks.console_pages
     pg_virtualenv -t python -m benchmarks.console_pages --database postgres
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack
from http import HTTPStatus
from pathlib import Path
from statistics import median, quantiles
from string import Formatter

from sqlalchemy import func, select

from benchmarks.full_term import fill_school
from bot.cli.running import settle_in
from bot.store.address import postgres_url, sqlite_url
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.sessions import SessionRow
from bot.web import ROUTES
from tests.fakes.application import Clock
from tests.fakes.postgres import scratch_database
from tests.web.site import Visitor, open_site

VIEWS = (
    "/classes/{class_id}?assignment={assignment_id}",
    "/classes/{class_id}?state=all&page=20",
    "/classes/{class_id}?search=chen",
)
"""Filtered pages, timed beside each route's plain one."""


def pages(known: dict[str, str]) -> list[str]:
    """Return each teacher's page whose address can be filled in."""
    routes = [each for each in ROUTES if each.method == "GET" and not each.is_public]
    return [
        path
        for path in (*(each.path for each in routes), *VIEWS)
        if {name for _, name, _, _ in Formatter().parse(path) if name} <= known.keys()
    ]


async def time_page(teacher: Visitor, path: str, rounds: int) -> list[float]:
    """Return the milliseconds of each visit, the first included."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        await teacher.get(path)
        times.append(1000 * (time.perf_counter() - start))
    return times


async def measure(url: str, home: Path, rounds: int, only: str) -> None:
    """Print a row for each page, and then the slowest."""
    database = Database(url, Clock())
    await migrate(database)
    async with open_site(database, home) as site:
        known = await fill_school(site)
        async with database.read() as tx:
            print(f"{await tx.scalar(select(func.count(SessionRow.id))):,} sessions")
        settle_in()
        teacher, slow_ends = await site.visitor(site.tess), []
        print("median    p95, in ms")
        for path in (each for each in pages(known) if only in each):
            times = await time_page(teacher, path.format_map(known), rounds)
            # The rest are steps of a form, which need what an earlier step gives.
            if teacher.page.status == HTTPStatus.OK:
                slow = quantiles(times, n=20, method="inclusive")[-1]
                is_file = "Content-Disposition" in teacher.page.headers
                slow_ends += [] if is_file else [slow]
                print(f"{median(times):6.0f} {slow:6.0f}  {path}", "(a download)" * is_file)
            else:
                print(f"    not timed  {path} (status {teacher.page.status})")
        print(f"The slowest of {len(slow_ends)} pages: {max(slow_ends):.0f} ms")
    await database.close()


def main() -> None:
    """Fill a new database, and visit it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=("postgres", "sqlite"), default="sqlite")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--only", default="", help="a part of the addresses to time")
    options = parser.parse_args()
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if options.database == "postgres":
            url = postgres_url(stack.enter_context(scratch_database()))
        else:
            url = sqlite_url(home / "saywell.sqlite")
        asyncio.run(measure(url, home, options.rounds, options.only))


if __name__ == "__main__":
    main()
