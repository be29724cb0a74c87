"""A report as one HTML page, in which quotes and criteria link to each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from bot.i18n import Translator
from bot.reports.excerpts import excerpt
from bot.reports.phrases import letter, sign
from bot.reports.report import Report
from bot.reports.results import Result, by_heading, group_by
from bot.reports.templating import render
from bot.reports.wording import Wording
from grading.record import Span

HighlightRole = Literal["adds", "subtracts", "cue"]


@dataclass(frozen=True)
class Highlight:
    """Words to mark in the transcript, and the entry under a criterion that cites them."""

    span: Span
    role: HighlightRole
    anchor: str
    entry: str
    label: str
    """Short enough to stand in a line of text, such as ``+A``."""
    title: str


@dataclass(frozen=True)
class Run:
    """A stretch of a turn that the same highlights cover from end to end. Quotes can overlap."""

    text: str
    highlights: tuple[Highlight, ...]
    opening: tuple[Highlight, ...]
    closing: tuple[Highlight, ...]

    @property
    def roles(self) -> list[HighlightRole]:
        """Return each role that the run plays, once."""
        return sorted({each.role for each in self.highlights})


def report_page(report: Report, t: Translator, saved_at: str = "") -> str:
    """Write the summary, the criteria and the highlighted transcript as one file.

    A page that is served links to ``saved_at``, where it can be had as a file.
    """
    words = Wording(report, t)
    letters = {each.id: letter(index) for index, each in enumerate(report.rubric.criteria)}
    by_turn = highlights_by_turn(words.results, t)
    return render(
        "report.html",
        t,
        report=report,
        words=words,
        parts=by_heading(words.results),
        letters=letters,
        highlights=[each for turn in by_turn.values() for each in turn],
        by_turn=by_turn,
        excerpt=excerpt,
        runs=runs,
        saved_at=saved_at,
    )


def highlights_by_turn(found: Sequence[Result], t: Translator) -> dict[int, list[Highlight]]:
    """Return the words to mark in each turn, for all of a rubric's results in its order."""
    every = (e for place, each in enumerate(found) for e in _highlights(each, letter(place), t))
    return group_by(sorted(every, key=lambda each: each.span.end), lambda each: each.span.turn)


def runs(said: str, highlights: Sequence[Highlight]) -> list[Run]:
    """Cut a turn into runs that, joined, are the turn again."""
    edges = {edge for each in highlights for edge in (each.span.start, each.span.end)}
    return [
        Run(
            said[start:end],
            tuple(each for each in highlights if each.span.start <= start < each.span.end),
            opening=tuple(each for each in highlights if each.span.start == start),
            closing=tuple(each for each in highlights if each.span.end == end),
        )
        for start, end in pairwise(sorted({0, len(said), *edges}))
    ]


def _highlights(result: Result, letter: str, t: Translator) -> Iterator[Highlight]:
    title = result.criterion.title
    for number, evidence in enumerate(result.evidence, start=1):
        quote, cue, entry = (f"{part}-{letter}{number}" for part in ("quote", "cue", "evidence"))
        role: HighlightRole = "adds" if evidence.adds else "subtracts"
        yield Highlight(evidence, role, quote, entry, sign(evidence) + letter, title)
        if evidence.cue:
            cue_title = t("report.page.cue_for", title=title)
            yield Highlight(evidence.cue, "cue", cue, entry, letter, cue_title)
