"""From what pass one proposes to what stands: the retry, the second look, and overlaps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from grading.calls import Calls
from grading.grader import Grader, Item, Rejection
from grading.record import Evidence, Failure, QuoteCounts, Span
from grading.rubric import Kind, Rubric
from grading.transcript import Transcript
from grading.verify import Finding, Verifier, is_retryable, label, pair

_Span = TypeVar("_Span", bound=Span)


@dataclass(frozen=True)
class Gathered:
    """The evidence that stands, by criterion, and an account of what did not."""

    evidence: dict[str, tuple[Evidence, ...]]
    to_grader: tuple[Span, ...]
    failures: tuple[Failure, ...]
    quotes: QuoteCounts


async def gather_evidence(
    transcript: Transcript, rubric: Rubric, items: Sequence[Item], grader: Grader, calls: Calls
) -> Gathered:
    """Verify pass one's items, and look a second time for whatever they say was omitted."""
    ledger = _Ledger(transcript)
    await ledger.verify(rubric, items, grader, calls)
    if doubted := tuple(each for each in rubric.criteria if ledger.seems_omitted(each.id)):
        part = rubric.model_copy(update={"criteria": doubted})
        looker, calls = grader.second_look(), calls.under("look")
        found = await looker.propose(transcript, part, calls)
        await ledger.verify(part, [each for each in found if _answers(each, part)], looker, calls)

    evidence = {}
    for criterion in rubric.criteria:
        kept = ledger.evidence_for(criterion.id)
        once = _longest(kept) if grader.evidence_rules == 1 else _joined(kept)
        evidence[criterion.id] = tuple(once)
    dropped = sum(failure.dropped for failure in ledger.failures)
    quotes = QuoteCounts(proposed=ledger.proposed, retried=ledger.retried, dropped=dropped)
    return Gathered(evidence, tuple(_join(ledger.to_grader)), tuple(ledger.failures), quotes)


@dataclass
class _Ledger:
    """What the looks at one transcript have found so far."""

    transcript: Transcript
    found: list[tuple[str, Evidence]] = field(default_factory=list)
    to_grader: list[Span] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    proposed: int = 0
    retried: int = 0

    async def verify(
        self, rubric: Rubric, items: Sequence[Item], grader: Grader, calls: Calls
    ) -> None:
        """Check a look's items, retry the failures in one request, and drop what fails again."""
        verifier = Verifier(self.transcript, rubric, grader.evidence_rules)
        rejections = [each for item in items if (each := self._keep(verifier.check(item)))]
        retried = [each for each in rejections if is_retryable(each)]
        answers = await grader.correct(self.transcript, rubric, retried, calls) if retried else []
        for rejection, answer in zip(rejections, pair(rejections, answers), strict=True):
            item, dropped = rejection.item, not answer or bool(self._keep(verifier.check(answer)))
            self.failures.append(
                Failure(
                    criterion=item.criterion,
                    kind=item.kind,
                    reason=rejection.reason,
                    dropped=dropped,
                )
            )
        self.proposed += len(items)
        self.retried += len(retried)

    def seems_omitted(self, criterion: str) -> bool:
        """Tell whether a criterion is said to be omitted, and nothing shows otherwise."""
        kinds = {each.kind for each in self._counting(criterion)}
        # In a drill it may have been done in an earlier turn, which no look can quote.
        context = self.transcript.turns[: self.transcript.first_graded_turn - 1]
        is_whole = all(turn.speaker == "persona" for turn in context)
        return is_whole and "omitted" in kinds and "shown" not in kinds

    def evidence_for(self, criterion: str) -> list[Evidence]:
        """Return a criterion's evidence, with one omission at most, and only if that holds."""
        evidence = self._counting(criterion)
        kept = [each for each in evidence if each.kind != "omitted"]
        if self.seems_omitted(criterion):
            kept.append(max((each for each in evidence if each.kind == "omitted"), key=_place))
        return kept

    def _counting(self, criterion: str) -> list[Evidence]:
        return [
            each
            for name, each in self.found
            if name == criterion and not (each.adds and any(map(each.overlaps, self.to_grader)))
        ]

    def _keep(self, checked: Finding | Rejection) -> Rejection | None:
        if isinstance(checked, Rejection):
            return checked
        if isinstance(checked, Span):
            self.to_grader.append(checked)
        else:
            self.found.append(checked)
        return None


def _answers(item: Item, asked: Rubric) -> bool:
    """Tell an answer to the second look from an extra, which is ignored."""
    criterion, kind = label(item)
    return kind != "omitted" and any(each.id.casefold() == criterion for each in asked.criteria)


def _longest(evidence: Iterable[Evidence]) -> list[Evidence]:
    """Of the items of a kind that overlap, keep the first and longest. In reading order."""
    kept = []
    reached: dict[tuple[int, Kind], int] = {}
    for each in sorted(evidence, key=lambda e: (*_place(e), e.cue is None)):
        if each.start >= reached.get((each.turn, each.kind), 0):
            reached[each.turn, each.kind] = each.end
            kept.append(each)
    return kept


def _joined(evidence: Sequence[Evidence]) -> list[Evidence]:
    """Make one item of those of a kind that overlap, however many. In reading order."""
    cued_first = sorted(evidence, key=lambda each: each.cue is None)
    kinds = dict.fromkeys(each.kind for each in cued_first)
    items = (item for kind in kinds for item in _join(e for e in cued_first if e.kind == kind))
    return sorted(items, key=_place)


def _join(spans: Iterable[_Span]) -> list[_Span]:
    joined: list[_Span] = []
    for each in sorted(spans, key=_place):
        if not joined or not each.overlaps(last := joined[-1]):
            joined.append(each)
        elif each.end > last.end:
            quote = last.quote + each.quote[last.end - each.start :]
            joined[-1] = last.model_copy(update={"end": each.end, "quote": quote})
    return joined


def _place(span: Span) -> tuple[int, int, int]:
    return span.turn, span.start, -span.end
