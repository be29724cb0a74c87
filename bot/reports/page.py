"""A report as one HTML page, in which quotes and criteria link to each other."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from bot.chat.language import Voice
from bot.reports.excerpts import excerpt
from bot.reports.highlights import Highlight, runs
from bot.reports.phrases import sign, symbol
from bot.reports.report import Report
from bot.reports.results import Result, by_heading, results
from bot.reports.templating import render
from bot.reports.wording import Wording


@dataclass(frozen=True)
class _Section:
    letter: str
    result: Result


def report_page(report: Report, say: Voice) -> str:
    """Write the summary, the criteria and the highlighted transcript as one file."""
    sections = [_Section(letter(index), each) for index, each in enumerate(results(report))]
    highlights = [each for section in sections for each in _highlights(section, say)]
    by_turn: defaultdict[int, list[Highlight]] = defaultdict(list)
    for highlight in sorted(highlights, key=lambda each: each.span.end):
        by_turn[highlight.span.turn].append(highlight)
    return render(
        "report.html",
        say,
        report=report,
        words=Wording(report, say),
        sections=sections,
        parts=by_heading(each.result for each in sections),
        letters={each.result.criterion.id: each.letter for each in sections},
        symbol=symbol,
        highlights=highlights,
        by_turn=by_turn,
        excerpt=excerpt,
        runs=runs,
        sign=sign,
    )


def letter(index: int) -> str:
    """Name a criterion by its place. The numbers on a page are turns and scores."""
    lap, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] * (lap + 1)


def _highlights(section: _Section, say: Voice) -> Iterator[Highlight]:
    letter, title = section.letter, section.result.criterion.title
    for number, evidence in enumerate(section.result.evidence, start=1):
        name = f"{letter}{number}"
        yield Highlight(
            evidence,
            "adds" if evidence.adds else "subtracts",
            anchor=f"quote-{name}",
            entry=f"evidence-{name}",
            label=sign(evidence) + letter,
            title=title,
        )
        if evidence.cue:
            yield Highlight(
                evidence.cue,
                "cue",
                anchor=f"cue-{name}",
                entry=f"evidence-{name}",
                label=letter,
                title=say("report.page.cue_for", title=title),
            )
