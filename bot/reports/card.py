"""A report as a chat card."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from bot.chat.cards import Block, Card, File, heading, note, quote, text
from bot.chat.language import Voice
from bot.reports.excerpts import excerpt
from bot.reports.filenames import safe_stem
from bot.reports.page import report_page
from bot.reports.phrases import sign, symbol
from bot.reports.report import Report
from bot.reports.results import Result, by_heading, results
from bot.reports.wording import Wording


def report_card(report: Report, say: Voice) -> Card:
    """Make the whole report, with its page attached. The foot is always the last block."""
    words = Wording(report, say)
    found = results(report)
    footnotes = _footnotes(words, found)
    blocks = (
        *_summary(words),
        *(block for part in by_heading(found) for block in _section(words, *part, footnotes)),
        *(text(f"{number} {decision}") for decision, number in footnotes.items()),
        note(" · ".join(words.foot())),
    )
    name = safe_stem(f"{say('report.name').lower()}-{report.session_id}")
    return Card(blocks, files=(File(f"{name}.html", report_page(report, say).encode()),))


def words_to_grader(report: Report, say: Voice) -> Iterator[Block]:
    """Show a teacher what the student said to the grader, if anything."""
    if report.grade.to_grader:
        yield heading(say("review.reason.to_grader"))
        yield note(say("review.to_grader_about"))
    for span in report.grade.to_grader:
        yield quote(say("decide.turn", turn=span.turn, words=span.quote))


def _summary(words: Wording) -> Iterator[Block]:
    say, report = words.say, words.report
    yield heading(words.headline())
    about = [say("report.title", title=report.title)]
    if report.student:
        about.append(say("report.student", student=report.student))
    yield text("\n".join([" · ".join(about), *words.remarks()]))
    for takeaway in words.takeaways():
        yield text(f"{takeaway.label}: {takeaway.text}")
    yield note(" ".join(words.caveats()))


def _footnotes(words: Wording, found: list[Result]) -> dict[str, str]:
    """Number the decisions that several checklist items share, so that each is written once."""
    decisions = Counter(words.decision(each) for each in found if each.criterion.checklist)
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
    say, is_done = words.say, bool(result.score and result.attainment)
    status = words.standing(result)
    parts = [say("report.item", symbol=symbol(result), title=words.title(result), status=status)]
    telling = sorted(
        result.evidence, key=lambda each: (each.adds != is_done, each.kind != "omitted")
    )
    for evidence in telling[:1]:
        phrase = "report.item_moved_on" if evidence.kind == "omitted" else "report.item_quote"
        sentence = asdict(excerpt(words.report.transcript, evidence))
        parts.append(say(phrase, turn=str(evidence.turn), **sentence))
    if decision := words.decision(result):
        parts.append(footnotes.get(decision, decision))
    # A line break in a quote must not pass for another item.
    return " ".join(" ".join(parts).split())


def _criterion(words: Wording, result: Result) -> Iterator[Block]:
    say = words.say
    score = words.standing(result)
    weight = say("report.weight", share=say.percent(result.share))
    yield heading(say("report.criterion", title=words.title(result), score=score, weight=weight))
    if result.descriptor:
        yield text(result.descriptor)
    if decision := words.decision(result):
        yield text(decision)
    for evidence in result.evidence:
        sentence = asdict(excerpt(words.report.transcript, evidence))
        if evidence.kind == "omitted":
            yield note(say("report.omitted"))
        yield quote(say("report.quote", sign=sign(evidence), turn=str(evidence.turn), **sentence))
        # These two kinds make no sense without their cue. The page shows the optional ones too.
        if evidence.kind in ("missed", "held") and (cue := words.cue(evidence)):
            yield note(cue)
    if next_level := words.next_level(result):
        yield text(next_level)
