"""A report as a chat card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.chat.cards import Block, Card, File, heading, note, quote, text
from bot.i18n import Translator
from bot.reports.excerpts import excerpt
from bot.reports.filenames import safe_stem
from bot.reports.page import report_page
from bot.reports.phrases import (
    added_by,
    criterion_title,
    decision_in_words,
    result_in_words,
    sign,
    struck_lines,
    symbol,
)
from bot.reports.report import Report
from bot.reports.results import Result, by_heading
from bot.reports.spoken import Spoken
from bot.reports.wording import Wording


def report_card(report: Report, t: Translator) -> Card:
    """Make the report that a student reads, with its page attached. The foot comes last."""
    words = Wording(report, t)
    sections, footnotes = by_heading(words.results), _footnotes(words)
    blocks = (
        *_summary(words),
        *(block for section in sections for block in _section(words, *section, footnotes)),
        *(text(f"{number} {decision}") for decision, number in footnotes.items()),
        note(words.foot()),
    )
    return Card(blocks, files=(report_file(report, t),))


def report_file(report: Report, t: Translator) -> File:
    """Make the report's page as a file."""
    name = safe_stem(f"{t('report.name').lower()}-{report.session_id}")
    return File(f"{name}.html", report_page(report, t).encode())


def detailed_card(report: Report, t: Translator) -> Card:
    """Make the report that a teacher or an operator reads: the same, with its pins at the foot."""
    card, words = report_card(report, t), Wording(report, t)
    return replace(card, blocks=(*card.blocks[:-1], note(f"{words.foot()} · {words.details()}")))


def words_to_grader(report: Report, t: Translator) -> Iterator[Block]:
    """Show a teacher what the student said to the grader, if anything."""
    if report.grade.to_grader:
        yield heading(t("review.reason.to_grader"))
        yield note(t("review.to_grader_about"))
    for span in report.grade.to_grader:
        yield quote(t("decide.turn", turn=span.turn, words=span.quote))


def corrections(spoken: Sequence[Spoken], t: Translator) -> Iterator[Block]:
    """Show a teacher what was heard beside what the student made of it, if they changed it."""
    for message in (each for each in spoken if each.versions):
        yield heading(t("report.spoken.heading", turn=str(message.turn)))
        yield from (quote(f"{label}: {words}") for label, words in message.labelled(t))


def _summary(words: Wording) -> Iterator[Block]:
    t, report = words.t, words.report
    (label, step), *strength = words.takeaways()
    yield heading(label)
    yield text(step)
    yield from (text(f"{label}: {praise}") for label, praise in strength)
    yield heading(words.headline())
    about = [t("report.title", title=report.title)]
    if report.student:
        about.append(t("report.student", student=report.student))
    yield text("\n".join([" · ".join(about), *words.remarks()]))
    yield note(" ".join(words.caveats()))


def _footnotes(words: Wording) -> dict[str, str]:
    """Number the decisions that several checklist items share, so that each is written once."""
    items = (each for each in words.results if each.criterion.checklist)
    decisions = Counter(decision_in_words(each, words.t) for each in items)
    shared = (decision for decision, count in decisions.items() if decision and count > 1)
    return {decision: f"[{number}]" for number, decision in enumerate(shared, start=1)}


def _section(
    words: Wording, title: str, found: list[Result], footnotes: dict[str, str]
) -> Iterator[Block]:
    if title or found[0].criterion.checklist:
        yield heading(words.section(title, found))
    for is_checklist, run in groupby(found, lambda each: each.criterion.checklist):
        if is_checklist:
            yield text("\n".join(_item(words, each, footnotes) for each in run))
        else:
            yield from (block for each in run for block in _criterion(words, each))


def _item(words: Wording, result: Result, footnotes: dict[str, str]) -> str:
    """Write a checklist item on one line, with the quote that tells most about it."""
    t, is_done = words.t, bool(result.score and result.attainment)
    title, status = criterion_title(result.criterion, t), result_in_words(result, t)
    parts = [t("report.item", symbol=symbol(result), title=title, status=status)]
    telling = sorted(
        result.evidence, key=lambda each: (each.adds != is_done, each.kind != "omitted")
    )
    for evidence in (e for e in telling if e is telling[0] or added_by(e, t)):
        phrase = "report.item_moved_on" if evidence.kind == "omitted" else "report.item_quote"
        sentence = vars(excerpt(words.report.transcript, evidence))
        parts.append(t(phrase, turn=str(evidence.turn), **sentence))
        parts.append(added_by(evidence, t))
    parts += struck_lines(result, t)
    if decision := decision_in_words(result, t):
        parts.append(footnotes.get(decision, decision))
    # A line break in a quote must not pass for another item.
    return " ".join(" ".join(parts).split())


def _criterion(words: Wording, result: Result) -> Iterator[Block]:
    t = words.t
    title, score = criterion_title(result.criterion, t), result_in_words(result, t)
    weight = t("report.weight", share=t.percent(result.share))
    yield heading(t("report.criterion", title=title, score=score, weight=weight))
    if result.descriptor:
        yield text(result.descriptor)
    if decision := decision_in_words(result, t):
        yield text(decision)
    for evidence in result.evidence:
        sentence = vars(excerpt(words.report.transcript, evidence))
        if evidence.kind == "omitted":
            yield note(t("report.omitted"))
        yield quote(t("report.quote", sign=sign(evidence), turn=str(evidence.turn), **sentence))
        # These two kinds make no sense without their cue. The page shows the optional ones too.
        if evidence.kind in ("missed", "held") and (cue := words.cue(evidence)):
            yield note(cue)
        if teachers := added_by(evidence, t):
            yield note(teachers)
    yield from map(note, struck_lines(result, t))
    if next_level := words.next_level(result):
        yield text(next_level)
