"""Grading transcript files in order to measure the grader. Each grading is stored as it lands."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.table import Column, Table
from sqlalchemy import select

from bot.adapters.terminal.render import literal
from bot.cli.application import open_database
from bot.cli.batch.inputs import gather, list_files
from bot.cli.batch.run import CONCURRENCY, open_patient, progress_bar
from bot.cli.failures import explain
from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.jobs.loops import cancel_all
from bot.store.database import Database
from bot.store.measures import MeasurementRow
from bot.store.pins import pin_content
from grading import Model, Pins, Record, Rubric, Transcript, UnusableRepliesError, grade
from grading.backends.local import prepare_grader
from grading.cost import cost, estimate
from grading.graders import default_grader
from grading.summaries import Outline, fingerprint


@dataclass(frozen=True)
class Bench:
    """A rubric and a model under measurement."""

    database: Database
    rubric: Rubric
    model: Model

    @property
    def pins(self) -> Pins:
        """Return what the measure is of."""
        return Pins(
            rubric=self.rubric.pin, grader=default_grader(self.model.id), model=self.model.id
        )

    async def stored(self) -> dict[str, Outline]:
        """Return the latest grading of each transcript, by fingerprint."""
        query = select(MeasurementRow).filter_by(**self.pins.model_dump(exclude_none=True))
        async with self.database.read() as tx:
            rows = await tx.scalars(query.order_by(MeasurementRow.id))
            return {row.transcript: row.outline for row in rows}

    def price(self, transcripts: Sequence[Transcript], runs: int = 1) -> float | None:
        """Estimate in dollars what these gradings will cost, and tell the operator."""
        usage, t = estimate(self.model.id, self.rubric, transcripts), Translator()
        dollars = cost(self.model.id, usage)
        tell(t("measure.plan", count=runs * len(transcripts), model=self.model.id))
        if dollars is None:
            tell(t("measure.cost.unknown", tokens=runs * usage.tokens))
            return None
        amount = f"{max(runs * dollars, 0.01):,.2f}"
        tell(t("measure.cost.known", dollars=amount) if dollars else t("measure.cost.free"))
        return runs * dollars

    async def grade(self, transcripts: Sequence[Transcript]) -> list[Outline]:
        """Grade each afresh, leaving out any that the model garbles. Other failures stop it all."""
        tell(Translator()("measure.stoppable"))
        # A first download draws a bar of its own.
        await prepare_grader(self.model.id, self.rubric.language)
        slots, console = asyncio.Semaphore(CONCURRENCY), Console(stderr=True)
        tasks = [asyncio.create_task(self._grade(each, slots)) for each in transcripts]
        outlines, t, size = [], Translator(), len(tasks)
        try:
            with progress_bar(console) as progress:
                bar = progress.add_task(t("grade.progress"), total=size)
                for done, task in enumerate(asyncio.as_completed(tasks), start=1):
                    # Stored here, so that a failure cancels no grading that is already paid for.
                    if record := await task:
                        outlines.append(await self._store(record))
                    progress.advance(bar)
                    if not console.is_terminal and done * 10 // size > (done - 1) * 10 // size:
                        tell(t("measure.done", done=done, size=size))
        finally:
            await cancel_all(tasks)
        return outlines

    async def _grade(self, transcript: Transcript, slots: asyncio.Semaphore) -> Record | None:
        try:
            async with slots:
                return await grade(transcript, self.rubric, self.model)
        except UnusableRepliesError as error:
            tell(Translator()("grade.failed", name=transcript.id, cause=explain(error)))
            return None

    async def _store(self, record: Record) -> Outline:
        pins, outline = self.pins.model_dump(exclude_none=True), Outline.of(record)
        name = fingerprint(record.transcript)
        async with self.database.write() as tx:
            await pin_content(tx, self.rubric)
            tx.add(MeasurementRow(**pins, transcript=name, outline=outline, at=tx.now))
        return outline


@asynccontextmanager
async def open_bench(settings: Settings, rubric: Rubric) -> AsyncIterator[Bench]:
    """Open the store, and the model that the bot would use."""
    async with open_database(settings) as database, open_patient(settings) as model:
        yield Bench(database, rubric, model)


def transcripts_in(path: Path, student: str | None) -> list[Transcript]:
    """Read a file or a folder. One bad file stops it, before anything is paid."""
    entries = gather(list_files(path) if path.is_dir() else [path], student, keep_going=False)
    if transcripts := [each.transcript for each in entries if each.transcript]:
        return transcripts
    raise RefusalError("library.file.empty", name=path.name)


def distinct(transcripts: Iterable[Transcript]) -> dict[str, Transcript]:
    """Return each different conversation once, by fingerprint."""
    return {fingerprint(each): each for each in transcripts}


def quote_counts(outlines: Iterable[Outline]) -> dict[str, int]:
    """Add up the quotes that were proposed, that failed at first, and that were dropped."""
    counts = sum((Counter(each.vitals.counts) for each in outlines), Counter[str]())
    return {name: counts[name] for name in ("proposed", "failed", "dropped")}


def tell(words: str) -> None:
    """Talk to the operator on stderr, which leaves stdout to the result."""
    Console(stderr=True).print(literal(words), soft_wrap=True)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Print headings and rows: a name, then numbers."""
    (first, *others), *body = rows
    numbers = (Column(each, justify="right", overflow="fold") for each in others)
    table = Table(Column(first, overflow="fold"), *numbers, box=None, pad_edge=False)
    for row in body:
        table.add_row(*map(literal, row))
    console = Console()
    # A pipe has no width to fit.
    (console if console.is_terminal else Console(width=200)).print(table)
