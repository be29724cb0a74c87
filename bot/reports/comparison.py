"""Two grades of one conversation, side by side."""

from collections.abc import Iterator

from bot.chat.cards import Block, heading, note, quote, text
from bot.chat.language import Voice
from bot.reports.phrases import sign
from grading.change import Change, Comparison
from grading.record import CriterionGrade, Evidence, Record


def comparison_blocks(
    original: Record, fresh: Record, comparison: Comparison, say: Voice
) -> tuple[Block, ...]:
    """Set out both totals, then each criterion's two scores and the evidence that came and went."""
    totals = say("regrade.totals", original=_total(original, say), fresh=_total(fresh, say))
    blocks = [text(totals), text(_advice(comparison, say))]
    titles = {
        each.id: each.title for record in (original, fresh) for each in record.rubric.criteria
    }
    for criterion, title in titles.items():
        before, after = _result(original, criterion), _result(fresh, criterion)
        scores = say("regrade.scores", original=_score(before, say), fresh=_score(after, say))
        blocks += [heading(title), text(scores + _verdict(comparison.criteria.get(criterion), say))]
        blocks += _evidence_changes(before, after, say)
    return tuple(blocks)


def _advice(comparison: Comparison, say: Voice) -> str:
    if comparison.shows_change:
        return say("regrade.advice.beyond_noise")
    if comparison.obstacles == ("criteria",):
        return say("regrade.advice.other_criteria")
    return say(f"regrade.advice.{comparison.total.verdict}")


def _verdict(change: Change | None, say: Voice) -> str:
    if change is None or change.verdict == "noise_not_measured":
        return ""
    return f" ({say('regrade.inside_noise' if change.delta is None else 'regrade.beyond_noise')})"


def _total(record: Record, say: Voice) -> str:
    grade = record.grade
    if grade.total is None:
        return say("regrade.no_total")
    return say("regrade.total", total=round(grade.total, 1), coverage=say.percent(grade.coverage))


def _result(record: Record, criterion: str) -> CriterionGrade | None:
    return next((each for each in record.grade.criteria if each.id == criterion), None)


def _score(result: CriterionGrade | None, say: Voice) -> str:
    if result is None:
        return say("regrade.not_in_rubric")
    return say("review.blank") if result.score is None else say.number(result.score)


def _evidence_changes(
    before: CriterionGrade | None, after: CriterionGrade | None, say: Voice
) -> Iterator[Block]:
    old, new = _by_identity(before), _by_identity(after)
    for phrase, here, there in (("regrade.came", new, old), ("regrade.went", old, new)):
        if only_here := [evidence for key, evidence in here.items() if key not in there]:
            yield note(say(phrase))
            yield from (evidence_quote(each, say) for each in only_here)


def _by_identity(result: CriterionGrade | None) -> dict[tuple[str, int, int, int], Evidence]:
    return {(e.kind, e.turn, e.start, e.end): e for e in (result.evidence if result else ())}


def evidence_quote(evidence: Evidence, say: Voice) -> Block:
    """Quote an item with its sign and turn."""
    return quote(say("review.quote", sign=sign(evidence), turn=evidence.turn, words=evidence.quote))
