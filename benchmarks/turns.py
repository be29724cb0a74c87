"""Saywell's own time for a conversation turn, under steady load: python -m benchmarks.turns."""

import argparse
import asyncio
import random
import tempfile
from pathlib import Path

from benchmarks.compare import Figures, compare
from benchmarks.school import cpu_seconds, percentile, seat_class
from tests.fakes.deployment import Deployment, Student

DELAY = 2.0
STUDENTS = 200


async def measure(checkout: Path | None, rate: float, seconds: float) -> Figures:
    """Send turns at random, whether or not the bot keeps up, and subtract the model's time."""
    dice, count = random.Random(1), round(rate * seconds)
    moments = sorted(dice.uniform(0, seconds) for _ in range(count))

    async def speak(student: Student, after: float) -> float:
        await asyncio.sleep(after)
        return await student.take_turn("That sounds hard. What happened after that?") - DELAY

    with tempfile.TemporaryDirectory() as home:
        async with Deployment(Path(home), delay=DELAY, checkout=checkout) as site:
            serve = await site.serve()
            students = await seat_class(site, STUDENTS, turns=7)
            before = cpu_seconds(serve)
            turns = (speak(students[n % STUDENTS], after) for n, after in enumerate(moments))
            own = await asyncio.gather(*turns)
            cpu = cpu_seconds(serve) - before
    figures = {
        f"{share:.0%} within, ms": percentile(own, share) * 1000 for share in (0.5, 0.95, 0.99)
    }
    return figures | {"processor time a turn, ms": cpu / count * 1000}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=20, help="turns a second")
    parser.add_argument("--seconds", type=float, default=30)
    compare(measure, parser)
