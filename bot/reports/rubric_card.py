"""A rubric as students read it beforehand: whole, or as its headings alone."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from bot.chat.cards import Block, Card, heading, note, text
from bot.i18n import Translator
from bot.reports.phrases import criterion_title, section_title
from bot.reports.results import share
from grading.rubric import Criterion, Rubric


def rubric_card(rubric: Rubric, t: Translator) -> Card:
    """Publish a rubric: weights, levels and anchors, but never the grader's examples."""
    blocks = [
        heading(t("report.rubric.title", title=rubric.title)),
        note(t("report.rubric.about")),
        *_how_to_pass(rubric, t),
    ]
    for title, run in groupby(rubric.criteria, lambda each: each.heading):
        section = list(run)
        if title or section[0].checklist:
            weight = sum(share(rubric, each) for each in section)
            blocks.append(heading(section_title(title, weight, t)))
        for is_checklist, criteria in groupby(section, lambda each: each.checklist):
            if is_checklist:
                blocks.append(text("\n".join(_item(rubric, each, t) for each in criteria)))
            else:
                blocks += (block for each in criteria for block in _criterion(rubric, each, t))
    if rubric.source:
        blocks.append(note(t("report.rubric.source", source=rubric.source)))
    return Card(tuple(blocks))


def outline_card(rubric: Rubric, t: Translator) -> Card:
    """Publish only a rubric's headings and their weights."""
    shares: defaultdict[str, float] = defaultdict(float)
    for criterion in rubric.criteria:
        shares[criterion.heading] += share(rubric, criterion)
    rest = t("report.rubric.rest" if len(shares) > 1 else "report.rubric.whole")
    blocks = (
        heading(t("report.rubric.title", title=rubric.title)),
        note(t("report.rubric.hidden")),
        *_how_to_pass(rubric, t),
        text("\n".join(section_title(title or rest, part, t) for title, part in shares.items())),
    )
    return Card(blocks)


def _how_to_pass(rubric: Rubric, t: Translator) -> Iterator[Block]:
    rules = [] if rubric.pass_mark is None else [t("report.pass_mark", mark=rubric.pass_mark)]
    if any(each.critical for each in rubric.criteria):
        rules.append(t("report.rubric.critical"))
    if rules:
        yield text(" ".join(rules))


def _item(rubric: Rubric, item: Criterion, t: Translator) -> str:
    line = f"• {_weighted(rubric, item, t)} {item.description}".rstrip()
    steps = (f"{t('report.step.partly')}: {words}" for words in [*item.levels.values()][1:-1])
    anchors = (line for level in item.anchors for line in _anchors(item, level, t))
    return "\n  ".join([line, *steps, *anchors])


def _criterion(rubric: Rubric, criterion: Criterion, t: Translator) -> Iterator[Block]:
    lines = [criterion.description]
    for level, descriptor in criterion.levels.items():
        lines.append(t("report.rubric.level", level=level, descriptor=descriptor))
        lines += (f"  {line}" for line in _anchors(criterion, level, t))
    yield heading(_weighted(rubric, criterion, t))
    yield text("\n".join(lines).strip())


def _anchors(criterion: Criterion, level: float, t: Translator) -> Iterator[str]:
    for anchor in criterion.anchors.get(level, ()):
        yield t("report.rubric.anchor", level=level, anchor=anchor)


def _weighted(rubric: Rubric, criterion: Criterion, t: Translator) -> str:
    return section_title(criterion_title(criterion, t), share(rubric, criterion), t)
