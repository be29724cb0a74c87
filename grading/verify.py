"""Rules 2 and 3: code checks every quote and cue, and pairs failures with their one retry."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import get_args

from grading.grader import TO_GRADER, EvidenceRules, Item, Rejection
from grading.matching import Searchable, fold
from grading.record import Evidence, Span
from grading.rubric import Kind, Rubric
from grading.transcript import Transcript

NEEDS_CUE = ("missed", "held")

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_UNKNOWN_CRITERION = "the rubric has no such criterion"
_UNKNOWN_KIND = "there is no such kind of evidence"
_NOT_RESTRAINT = "held is only for restraint criteria"
_NOT_A_SKILL = "omitted is not for restraint criteria"

Finding = tuple[str, Evidence] | Span
"""A criterion's id with verified evidence for it, or verified words to the grader."""


class Verifier:
    """Checks items against one transcript and one rubric."""

    def __init__(self, transcript: Transcript, rubric: Rubric, rules: EvidenceRules) -> None:
        self._rules = rules
        self._criteria = {each.id.casefold(): each for each in rubric.criteria}
        self._turns = transcript.turns
        self._graded = transcript.graded_turns
        self._texts = [Searchable(turn.text) for turn in transcript.turns]

    def check(self, item: Item) -> Finding | Rejection:
        """Return the item as evidence in the student's own text, or say why it fails."""
        criterion_name, kind_name = label(item)
        if self._rules > 1 and kind_name == TO_GRADER:
            return self._quote(Item("", TO_GRADER, item.turn, item.quote))
        criterion, kind = self._criteria.get(criterion_name), _KINDS.get(kind_name)
        if criterion is None:
            return Rejection(item, _UNKNOWN_CRITERION)
        if kind is None or (kind == "omitted" and self._rules == 1):
            return Rejection(item, _UNKNOWN_KIND)
        item = Item(criterion.id, kind, item.turn, item.quote, item.cue)
        if kind == "held" and not criterion.restraint:
            return Rejection(item, _NOT_RESTRAINT)
        if kind == "omitted" and criterion.restraint:
            return Rejection(item, _NOT_A_SKILL)
        if isinstance(quote := self._quote(item), Rejection):
            return quote
        cue = self._cue(item.turn, item.cue or "")
        if cue is None and kind in NEEDS_CUE:
            return Rejection(item, "the cue is not in an earlier persona turn, word for word")
        return criterion.id, Evidence(**dict(quote), kind=kind, cue=cue)

    def _quote(self, item: Item) -> Span | Rejection:
        if item.turn not in self._graded:
            return Rejection(item, "that is not one of the student's graded turns")
        quote = self._span(item.turn, item.quote)
        return quote or Rejection(item, "the quote is not in that turn, word for word")

    def _span(self, turn: int, words: str) -> Span | None:
        searchable = self._texts[turn - 1]
        if (found := searchable.find(words)) is None:
            return None
        start, end = found
        return Span(turn=turn, start=start, end=end, quote=searchable.text[start:end])

    def _cue(self, turn: int, words: str) -> Span | None:
        """Find the words in the nearest earlier persona turn that has them."""
        wanted = fold(words).strip()
        if not any(character.isalnum() for character in wanted):
            return None
        for index in reversed(range(turn - 1)):
            if (
                wanted in self._texts[index].folded
                and self._turns[index].speaker == "persona"
                and (span := self._span(index + 1, words))
            ):
                return span
        return None


def is_retryable(rejection: Rejection) -> bool:
    """Tell whether a retry could help. It keeps criterion and kind, so it cannot fix those."""
    return rejection.reason not in (_UNKNOWN_CRITERION, _UNKNOWN_KIND, _NOT_RESTRAINT, _NOT_A_SKILL)


def pair(rejections: Sequence[Rejection], answers: Iterable[Item]) -> list[Item | None]:
    """Give each rejection its answer, by criterion and kind, in order. Extras are ignored."""
    waiting: defaultdict[tuple[str, str], deque[Item]] = defaultdict(deque)
    for answer in answers:
        waiting[label(answer)].append(answer)
    queues = (waiting[label(rejection.item)] for rejection in rejections)
    return [queue.popleft() if queue else None for queue in queues]


def label(item: Item) -> tuple[str, str]:
    """Return an item's criterion and kind, which structured output can give in any letter case."""
    return item.criterion.strip().casefold(), item.kind.strip().casefold()
