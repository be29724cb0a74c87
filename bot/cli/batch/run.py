"""Grading several transcripts at once, and showing the results in their own order."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, Literal

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.adapters.terminal.render import literal, open_console, render_card
from bot.cli.batch.inputs import BatchEntry
from bot.cli.batch.outputs import Outputs, report_of
from bot.cli.failures import explain
from bot.cli.settings import Settings
from bot.i18n import Translator
from bot.jobs.loops import cancel_all
from bot.reports.card import detailed_card, words_to_grader
from grading import Model, Patient, Record, Rubric, close_models, grade, open_model
from grading.backends.local import prepare_grader

CONCURRENCY = 8


@asynccontextmanager
async def open_patient(settings: Settings) -> AsyncIterator[Patient]:
    """Open the grading model for a shell command, within the operator's limit on calls."""
    calls = min(CONCURRENCY, settings.saywell_model_calls or CONCURRENCY)
    try:
        yield Patient(await open_model(settings.saywell_model), concurrency=calls)
    finally:
        await close_models()


def progress_bar(console: Console, **options: Any) -> Progress:
    """Make a bar that counts gradings, and that only a terminal shows."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, disable=not console.is_terminal, **options)


class Batch:
    """One run of ``saywell grade``. Results go to stdout, and all else to stderr."""

    def __init__(
        self, rubric: Rubric, outputs: Outputs, show: Literal["json", "card"] | None
    ) -> None:
        self._rubric = rubric
        self._outputs = outputs
        self._show = show
        self._slots = asyncio.Semaphore(CONCURRENCY)
        self._stderr = Console(stderr=True)
        self._progress = progress_bar(self._stderr, transient=True, redirect_stdout=False)

    async def run(self, entries: Sequence[BatchEntry], settings: Settings) -> bool:
        """Grade what can be graded, and tell whether that was everything."""
        try:
            if any(each.transcript for each in entries):
                async with open_patient(settings) as model:
                    # A first download draws a bar of its own, which ours would write over.
                    await prepare_grader(model.id, self._rubric.language)
                    await self._grade_all(entries, model)
        finally:
            self._sum_up(entries)
        return all(each.record for each in entries)

    async def _grade_all(self, entries: Sequence[BatchEntry], model: Model) -> None:
        bar = self._progress.add_task(Translator()("grade.progress"), total=len(entries))
        tasks = [asyncio.create_task(self._grade(*each, model)) for each in enumerate(entries)]
        for task in tasks:
            task.add_done_callback(lambda _: self._progress.advance(bar))
        try:
            for entry, task in zip(entries, tasks, strict=True):
                # The bar steps aside for each result, since both may share one terminal.
                with self._progress:
                    await task
                if entry.record:
                    self._print(entry.record)
        finally:
            await cancel_all(tasks)

    async def _grade(self, index: int, entry: BatchEntry, model: Model) -> None:
        if entry.transcript is None:
            return
        try:
            async with self._slots:
                entry.record = await grade(entry.transcript, self._rubric, model)
        except Exception as error:
            entry.problem = explain(error)
        else:
            self._outputs.save(index, entry.record)

    def _print(self, record: Record) -> None:
        if self._show == "json":
            # ASCII, so that no character of a quote can be taken for the end of a line.
            fields = {"id": record.transcript.id, **record.grade.model_dump(mode="json")}
            typer.echo(json.dumps(fields))
        elif self._show == "card":
            t = Translator.of(self._rubric.language)
            report = report_of(record)
            card = detailed_card(report, t)
            card = replace(card, blocks=(*card.blocks, *words_to_grader(report, t)))
            open_console().print(render_card(card))

    def _sum_up(self, entries: Sequence[BatchEntry]) -> None:
        t = Translator()
        lines = [
            t("grade.failed", name=_name(each), cause=each.problem)
            for each in entries
            if each.problem
        ]
        if len(entries) > 1:
            graded = sum(each.record is not None for each in entries)
            lines.append(t("grade.summary", graded=graded, failed=len(entries) - graded))
        for line in [*lines, *self._outputs.finish(t)]:
            self._stderr.print(literal(line), soft_wrap=True)


def _name(entry: BatchEntry) -> str:
    if entry.transcript is None or entry.transcript.id == entry.file.stem:
        return entry.file.name
    return f"{entry.file.name} ({entry.transcript.id})"
