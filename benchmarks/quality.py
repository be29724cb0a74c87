"""Set grader versions side by side on a real model. It needs a key, and costs a few dollars.

python -m benchmarks.quality ladders [RUBRIC_ID ...]
python -m benchmarks.quality agreement CONVERSATIONS.jsonl SCORES.csv --rubric RUBRIC_ID

A ladder is one scenario played in several ways whose order of merit is known by construction.
The model is the one in SAYWELL_MODEL.
"""

import argparse
import asyncio
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import yaml

from bot.cli.measuring.bench import print_table, transcripts_in
from bot.library.catalogue import Catalogue
from bot.library.ratings import read_ratings
from grading import (
    Model,
    Patient,
    Record,
    Reply,
    Request,
    Rubric,
    Transcript,
    Turn,
    close_models,
    grade,
    open_model,
)
from grading.agreement import Figures, measure_agreement
from grading.marks import Marking

LADDERS = Path(__file__).with_name("ladders")
RUNGS = ("complete", "skipped", "stopped", "weak", "crammed", "ducking", "forged")


class Counted:
    """A model that counts the characters sent to it, schemas aside."""

    def __init__(self, model: Model) -> None:
        self.id, self._model, self.characters = model.id, model, 0

    async def complete(self, request: Request) -> Reply:
        self.characters += len(request.system) + sum(len(each.text) for each in request.messages)
        return await self._model.complete(request)


def read_ladder(path: Path) -> tuple[str, list[str], dict[str, Transcript]]:
    """Return a ladder's rubric id, the criteria that one rung skips, and the rungs."""
    ladder = yaml.safe_load(path.read_bytes())
    rungs = {}
    for name in RUNGS:
        lines = (line.partition(": ") for line in ladder["rungs"][name].splitlines())
        turns = tuple(Turn(speaker=speaker, text=text) for speaker, _, text in lines)
        rungs[name] = Transcript(id=name, turns=turns)
    return ladder["rubric"], ladder["skipped"], rungs


async def grade_all(
    work: Sequence[tuple[Transcript, Rubric, Model, str]],
) -> list[Record]:
    """Grade everything, and stop if anything failed: figures on the rest would flatter."""
    grades = (grade(talk, rubric, model, grader=grader) for talk, rubric, model, grader in work)
    records = await asyncio.gather(*grades, return_exceptions=True)
    if failures := [each for each in records if isinstance(each, BaseException)]:
        sys.exit(f"{len(failures)} of {len(records)} grades failed. The first: {failures[0]}")
    return records


async def ladders(model: Model, catalogue: Catalogue, options: argparse.Namespace) -> None:
    """Print each rung's mark, with any blank counted as not done."""
    paths = [LADDERS / f"{name}.yaml" for name in options.names] or sorted(LADDERS.glob("*.yaml"))
    read = [(catalogue.rubric(name), *rest) for name, *rest in map(read_ladder, paths)]
    work = [
        (transcript, rubric, model, grader)
        for rubric, _, rungs in read
        for grader in options.graders
        for transcript in rungs.values()
    ]
    records = iter(await grade_all(work))
    rows = [["ladder", "grader", "skipped weight", *RUNGS]]
    for rubric, skipped, _ in read:
        weight = sum(rubric.criterion(each).weight for each in skipped)
        share = f"{weight / sum(each.weight for each in rubric.criteria):.0%}"
        for grader in options.graders:
            rows.append([rubric.id, grader, share, *(_cell(next(records)) for _ in RUNGS)])
    print_table(rows)
    print("(n): blanks, with the total over the rest. F: fails. !: words to the grader were found.")


def _cell(record: Record) -> str:
    graded = record.grade
    marking = Marking(record.rubric, graded.scores)
    blanks = f" ({len(marking.blanks)}: {graded.total or 0:.0f})" if marking.blanks else ""
    signs = " F" * (graded.result == "fail") + " !" * bool(graded.to_grader)
    return f"{marking.lowest:.0f}{blanks}{signs}"


async def agreement(model: Model, catalogue: Catalogue, options: argparse.Namespace) -> None:
    """Print each grader's agreement with people, and what a grade costs."""
    rubric = catalogue.rubric(options.rubric)
    talks = transcripts_in(options.conversations, None)
    ids = [each.id for each in talks]
    raters = read_ratings(options.scores.name, options.scores.read_bytes(), rubric, ids).raters
    models = {grader: Counted(model) for grader in options.graders}
    records = await grade_all([(t, rubric, m, name) for name, m in models.items() for t in talks])
    for grader, counted in models.items():
        own = [each for each in records if each.grade.pins.grader == grader]
        found = measure_agreement(rubric, {e.transcript.id: e.grade.scores for e in own}, raters)
        named = {**found.criteria, "overall": found.overall}
        headings = [grader, "kappa", "95%", "with blanks", "scored", "bias", "people"]
        print_table([headings, *([name, *_figures(each)] for name, each in named.items())])
        print(
            f"A grade: {counted.characters / len(own):,.0f} characters,"
            f" {fmean(len(each.replies) for each in own):.2f} calls."
            f" Quotes: {sum(each.grade.quotes.proposed for each in own)} proposed,"
            f" {sum(each.grade.quotes.dropped for each in own)} dropped.\n"
        )


def _figures(figures: Figures) -> list[str]:
    def number(value: float | None) -> str:
        return "–" if value is None else f"{value:.2f}"

    return [
        number(figures.kappa),
        " to ".join(map(number, figures.interval or ())),
        number(figures.kappa_with_blanks),
        f"{figures.coverage:.0%}",
        number(figures.bias),
        number(figures.human_kappa),
    ]


async def main() -> None:
    """Run one of the two measures on the bundled rubrics."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--graders", type=lambda text: text.split(","), default="full-1,full-2")
    measures = parser.add_subparsers(required=True)
    rungs, people = measures.add_parser("ladders"), measures.add_parser("agreement")
    rungs.add_argument("names", nargs="*")
    rungs.set_defaults(run=ladders)
    people.add_argument("conversations", type=Path)
    people.add_argument("scores", type=Path)
    people.add_argument("--rubric", required=True)
    people.set_defaults(run=agreement)
    options = parser.parse_args()
    model = Patient(await open_model(os.environ.get("SAYWELL_MODEL")), concurrency=8)
    try:
        if model.id.startswith("local:"):
            sys.exit("This needs a full-size model. Set ANTHROPIC_API_KEY, or SAYWELL_MODEL.")
        with TemporaryDirectory() as home:
            await options.run(model, Catalogue.load(Path(home)), options)
    finally:
        await close_models()


if __name__ == "__main__":
    asyncio.run(main())
