"""Time the embedded model's grades and persona replies, and watch its memory. Linux only.

python benchmarks/embedded.py CONVERSATIONS.jsonl [--long CONSULTATIONS.jsonl]
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import TypeVar

from bot.library.catalogue import Catalogue
from bot.library.content import Material
from bot.library.transcripts import read_transcripts
from bot.practice.persona import persona_request, read_line
from grading import Model, Record, Rubric, Transcript, Turn, grade, open_model, replay
from grading.backends import local

Result = TypeVar("Result")


def family() -> list[Path]:
    """Return the /proc folders of this process and of the child that holds the models."""
    lists = Path("/proc/self/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    return [Path("/proc", name) for name in ("self", *children)]


def gigabytes(field: str = "VmRSS") -> float:
    """Return resident memory now or, with ``VmHWM``, at its peak."""
    lines = [line for each in family() for line in (each / "status").read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e9


def processor_seconds() -> float:
    """Return user and system time so far."""
    fields = [(each / "stat").read_text().rpartition(")")[2].split() for each in family()]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


class Stopwatch:
    """Times one kind of work, and notes the memory after each piece."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._laps: list[tuple[float, float, float]] = []

    async def time(self, work: Awaitable[Result]) -> Result:
        """Do one piece."""
        started, used = time.perf_counter(), processor_seconds()
        result = await work
        self._laps.append((time.perf_counter() - started, processor_seconds() - used, gigabytes()))
        return result

    def report(self) -> None:
        """Print one line."""
        seconds, used, memory = zip(*self._laps, strict=True)
        print(
            f"{self._name}, {len(seconds)} of them: median {statistics.median(seconds):.1f} s, "
            f"slowest {max(seconds):.1f} s, median processor time {statistics.median(used):.1f} s; "
            f"memory {memory[0]:.2f} GB after the first and {memory[-1]:.2f} GB after the last"
        )


async def time_grades(
    name: str, transcripts: list[Transcript], rubric: Rubric, model: Model
) -> None:
    """Grade each transcript once, and replay each record."""
    watch = Stopwatch(name)
    records: list[Record] = [await watch.time(grade(each, rubric, model)) for each in transcripts]
    watch.report()
    grades = [each.grade for each in records]
    print(
        f"  coverage {statistics.mean(each.coverage for each in grades):.0%}, "
        f"{sum(each.quotes.dropped for each in grades)} of "
        f"{sum(each.quotes.proposed for each in grades)} quotes dropped, "
        f"{sum([(await replay(each)).reproduces for each in records])} records reproduced"
    )


async def time_replies(script: Transcript, material: Material, model: Model) -> None:
    """Say a real student's lines to a persona. Nothing is read ahead, so the first is slowest."""
    watch, turns = (
        Stopwatch("Persona reply"),
        [Turn(speaker="persona", text=material.scenario.opening_line)],
    )
    for said in script.graded_turns.values():
        turns.append(said)
        request = persona_request(material, "normal", turns, key="reply", model_id=model.id)
        if line := read_line(await watch.time(model.complete(request)), material):
            turns.append(Turn(speaker="persona", text=line.text))
    watch.report()


def read(file: Path) -> list[Transcript]:
    """Read a file of transcripts."""
    return [each.transcript for each in read_transcripts(file.name, file.read_bytes())]


async def main(conversations: list[Transcript], long: list[Transcript], setting: str) -> None:
    """Run everything in one process, as the bot does."""
    with tempfile.TemporaryDirectory() as home:
        catalogue = Catalogue.load(Path(home))
    material, model = catalogue.material("support-a-colleague"), await open_model(setting)
    await (loading := Stopwatch("Load")).time(local.prepare(model.id))
    loading.report()
    await time_replies(max(conversations, key=lambda each: len(each.turns)), material, model)
    await time_grades("Grade", conversations, material.rubric, model)
    if long:
        longest = max(long, key=lambda each: len(each.turns))
        name = f"Grade of {len(longest.turns)} turns"
        await time_grades(name, [longest], catalogue.rubric("history-taking"), model)
    print(f"Peak memory {gigabytes('VmHWM'):.2f} GB, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("conversations", type=Path, help="supportive conversations")
    parser.add_argument("--long", type=Path, help="consultations, of which the longest is graded")
    parser.add_argument("--model", default=local.DEFAULT)
    given = parser.parse_args()
    asyncio.run(
        main(read(given.conversations), read(given.long) if given.long else [], given.model)
    )
