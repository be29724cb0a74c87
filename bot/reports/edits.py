"""The quotes that teachers add and strike. They stand beside a grade, which never changes."""

from collections.abc import Iterable, Sequence
from typing import Literal

from grading.frozen import Frozen
from grading.grader import Item
from grading.matching import Searchable
from grading.record import Evidence, Record
from grading.verify import Verifier

Action = Literal["added", "struck", "removed", "restored"]
"""The last two undo the first two."""


class TeachersEvidence(Evidence):
    """A quote with the name of the teacher who added it, or who struck it."""

    teacher: str


class Edit(Frozen):
    """One thing that a teacher did to one criterion's evidence."""

    criterion: str
    action: Action
    evidence: Evidence
    teacher: str

    def strikes(self, found: Evidence) -> bool:
        """Tell whether it takes away one of the grader's quotes, which a regrade may cut anew."""
        if self.action == "added":
            # An omission stands only while nothing shows that the thing was done.
            return self.evidence.adds and found.kind == "omitted"
        return found.kind == self.evidence.kind and found.overlaps(self.evidence)


def standing(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    """Return, of a session's edits in order, those that are not undone and cover some words."""
    last = {(e.criterion, e.action in ("added", "removed"), name_of(e.evidence)): e for e in edits}
    placed = (each for each in last.values() if each.evidence.start < each.evidence.end)
    return tuple(each for each in placed if each.action in ("added", "struck"))


def edited(
    criterion: str, found: Sequence[Evidence], edits: Iterable[Edit]
) -> tuple[tuple[Evidence, ...], tuple[TeachersEvidence, ...]]:
    """Return the evidence that counts, and what was struck, in the order in which it was said."""
    mine = [each for each in edits if each.criterion == criterion]
    kept: list[Evidence] = [_signed(e.evidence, e) for e in mine if e.action == "added"]
    struck = []
    for evidence in found:
        if edit := next((each for each in mine if each.strikes(evidence)), None):
            struck.append(_signed(evidence, edit))
        else:
            kept.append(evidence)
    return tuple(sorted(kept, key=_place)), tuple(sorted(struck, key=_place))


def name_of(evidence: Evidence) -> str:
    """Tell a quote from its criterion's others, without its words."""
    return f"{evidence.kind}-{evidence.turn}-{evidence.start}-{evidence.end}"


def verified(record: Record, item: Item, start: int = 0) -> Evidence | None:
    """Check a quote as the grader's are checked. If the turn repeats it, look from ``start``."""
    checked = Verifier(record.transcript, record.rubric, 1).check(item)
    if not isinstance(checked, tuple):
        return None
    evidence, said = checked[1], record.transcript.turns[item.turn - 1].text
    first, last = Searchable(said).find(item.quote, start) or (evidence.start, evidence.end)
    return evidence.model_copy(update={"start": first, "end": last, "quote": said[first:last]})


def is_true_to(record: Record, edit: Edit) -> bool:
    """Tell whether an edit quotes the student's own words, just where it says."""
    quote = edit.evidence
    item = Item(record.rubric.criteria[0].id, "shown", quote.turn, quote.quote)
    found = verified(record, item, quote.start)
    return found is not None and found.model_copy(update={"kind": quote.kind}) == quote


def _signed(evidence: Evidence, edit: Edit) -> TeachersEvidence:
    return TeachersEvidence(**dict(evidence), teacher=edit.teacher)


def _place(evidence: Evidence) -> tuple[int, int]:
    return evidence.turn, evidence.start
