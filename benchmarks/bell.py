"""A whole class presses Finish, on one process and SQLite: python -m benchmarks.bell."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.compare import Figures, compare
from benchmarks.school import (
    cpu_seconds,
    peak_megabytes,
    percentile,
    ring_bell,
    seat_class,
    until_idle,
)
from tests.fakes.deployment import Deployment

DELAY = 2.0
WITHIN = 5.0


async def measure(checkout: Path | None, students: int, rate_limits: bool) -> Figures:
    """Measure from each student's press to the acknowledgement, and to the report's last part."""
    with tempfile.TemporaryDirectory() as home:
        async with Deployment(Path(home), delay=DELAY, checkout=checkout) as site:
            serve = await site.serve()
            seated = await seat_class(site, students)
            site.slack.rate_limits = rate_limits
            site.slack.acknowledgements.clear()
            site.slack.calls.clear()
            before = cpu_seconds(serve)
            waits = await ring_bell(seated, WITHIN)
            await until_idle(site)
            cpu, memory = cpu_seconds(serve) - before, peak_megabytes(serve)
    return {
        "slowest acknowledgement, s": max(site.slack.acknowledgements),
        "median report, s": percentile(waits, 0.5),
        "slowest report, s": max(waits),
        "students with exactly one report": sum(len(each.reports) == 1 for each in seated),
        "peak memory, MB": memory,
        "processor time a student, ms": cpu / students * 1000,
        "calls to Slack a student": site.slack.calls.total() / students,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--rate-limits", action="store_true", help="apply Slack's documented ones")
    compare(measure, parser)
