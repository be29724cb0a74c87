"""A rubric as students read it beforehand: whole, or as its headings alone."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from bot.chat.cards import Block, Card, heading, note, text
from bot.chat.language import Voice
from bot.reports.phrases import criterion_title, section_title
from bot.reports.results import share
from grading.rubric import Criterion, Rubric


def rubric_card(rubric: Rubric, say: Voice) -> Card:
    """Publish a rubric: weights, levels and anchors, but never the grader's examples."""
    blocks = [
        heading(say("report.rubric.title", title=rubric.title)),
        note(say("report.rubric.about")),
        *_how_to_pass(rubric, say),
    ]
    for title, run in groupby(rubric.criteria, lambda each: each.heading):
        section = list(run)
        if title or section[0].checklist:
            weight = sum(share(rubric, each) for each in section)
            blocks.append(heading(section_title(title, weight, say)))
        for is_checklist, criteria in groupby(section, lambda each: each.checklist):
            if is_checklist:
                blocks.append(text("\n".join(_item(rubric, each, say) for each in criteria)))
            else:
                blocks += (block for each in criteria for block in _criterion(rubric, each, say))
    if rubric.source:
        blocks.append(note(say("report.rubric.source", source=rubric.source)))
    return Card(tuple(blocks))


def outline_card(rubric: Rubric, say: Voice) -> Card:
    """Publish only a rubric's headings and their weights."""
    shares: defaultdict[str, float] = defaultdict(float)
    for criterion in rubric.criteria:
        shares[criterion.heading] += share(rubric, criterion)
    rest = say("report.rubric.rest" if len(shares) > 1 else "report.rubric.whole")
    blocks = (
        heading(say("report.rubric.title", title=rubric.title)),
        note(say("report.rubric.hidden")),
        *_how_to_pass(rubric, say),
        text("\n".join(section_title(title or rest, part, say) for title, part in shares.items())),
    )
    return Card(blocks)


def _how_to_pass(rubric: Rubric, say: Voice) -> Iterator[Block]:
    rules = [] if rubric.pass_mark is None else [say("report.pass_mark", mark=rubric.pass_mark)]
    if any(each.critical for each in rubric.criteria):
        rules.append(say("report.rubric.critical"))
    if rules:
        yield text(" ".join(rules))


def _item(rubric: Rubric, item: Criterion, say: Voice) -> str:
    line = f"• {_weighted(rubric, item, say)} {item.description}".rstrip()
    steps = (f"{say('report.step.partly')}: {words}" for words in [*item.levels.values()][1:-1])
    anchors = (line for level in item.anchors for line in _anchors(item, level, say))
    return "\n  ".join([line, *steps, *anchors])


def _criterion(rubric: Rubric, criterion: Criterion, say: Voice) -> Iterator[Block]:
    lines = [criterion.description]
    for level, descriptor in criterion.levels.items():
        lines.append(say("report.rubric.level", level=level, descriptor=descriptor))
        lines += (f"  {line}" for line in _anchors(criterion, level, say))
    yield heading(_weighted(rubric, criterion, say))
    yield text("\n".join(lines).strip())


def _anchors(criterion: Criterion, level: float, say: Voice) -> Iterator[str]:
    for anchor in criterion.anchors.get(level, ()):
        yield say("report.rubric.anchor", level=level, anchor=anchor)


def _weighted(rubric: Rubric, criterion: Criterion, say: Voice) -> str:
    return section_title(criterion_title(criterion, say), share(rubric, criterion), say)
