"""Two grades of one conversation, criterion by criterion."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.reports.edits import Edit
from bot.reports.results import Result, results_of
from grading.change import Change, Comparison
from grading.record import Evidence, Record

Verdict = Literal["same", "inside_noise", "beyond_noise", "noise_not_measured", "not_comparable"]


class Pair(NamedTuple):
    """A criterion in the earlier grade and in the later. Either's rubric may lack it."""

    title: str
    old: Result | None
    new: Result | None
    verdict: Verdict

    def is_in_both(self, evidence: Evidence) -> bool:
        """Tell whether both grades quote these words, however each cuts them."""
        sides = (each.evidence if each else () for each in (self.old, self.new))
        return all(
            any(e.kind == evidence.kind and e.overlaps(evidence) for e in one) for one in sides
        )


def pairs(old: Record, new: Record, comparison: Comparison, edits: Sequence[Edit]) -> list[Pair]:
    """Pair the grader's own scores, each with its evidence as teachers have left it."""
    before, after = (
        {e.criterion.id: e for e in results_of(record.rubric, record.grade, (), {}, edits)}
        for record in (old, new)
    )
    found = []
    for name, result in (before | after).items():
        both = before.get(name), after.get(name)
        found.append(
            Pair(result.criterion.title, *both, _verdict(*both, comparison.criteria.get(name)))
        )
    return found


def _verdict(old: Result | None, new: Result | None, change: Change | None) -> Verdict:
    if old and new and (old.score, old.criterion.levels) == (new.score, new.criterion.levels):
        return "same"
    if change is None:
        return "not_comparable"
    if change.verdict == "noise_not_measured":
        return "noise_not_measured"
    return "inside_noise" if change.delta is None else "beyond_noise"
