"""Learning a teacher's standard as anchors, and testing them where they did not come from."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, median_low

from grading.agreement import Figures, overall_agreement
from grading.anchors import Example, NewAnchor, reword, with_anchors
from grading.calls import Calls, together
from grading.frozen import Frozen
from grading.graders import load_grader
from grading.model import Model
from grading.noise import Scores
from grading.pipeline import grade
from grading.record import Record
from grading.rubric import Criterion, Rubric
from grading.score import median, sample_scores
from grading.transcript import Transcript

MIN_STUDENTS = 4
MAX_CONVERSATIONS = 40
MAX_PROPOSED = 30

_AT_ONCE = 2


@dataclass(frozen=True)
class Marked:
    """A conversation that people have scored."""

    id: str
    student: str
    """One student's conversations all supply anchors, or all test them."""
    transcript: Transcript
    ratings: Mapping[str, Scores]
    """By rater."""


class Proposal(Frozen):
    """Anchors, and agreement without and with them on conversations that supplied none."""

    anchors: tuple[NewAnchor, ...]
    supplied: int
    tested: int
    before: Figures
    after: Figures


async def calibrate(
    rubric: Rubric, marked: Sequence[Marked], model_for: Callable[[str | None], Model]
) -> Proposal | None:
    """Propose anchors, or nothing if there is no disagreement that an anchor could reduce.

    ``model_for`` gives the model for one conversation's calls, or for those on several.
    """
    suppliers, testers = split(marked)

    async def first_grade(each: Marked) -> Record:
        return await grade(each.transcript, rubric, model_for(each.id))

    supplied = await together(first_grade, suppliers, limit=_AT_ONCE)
    examples = _examples(rubric, list(zip(suppliers, supplied, strict=True)))
    if not (anchors := await reword(rubric, examples, Calls(model_for(None)))):
        return None
    anchored = with_anchors(rubric, anchors)

    async def both_ways(each: Marked) -> tuple[Scores, Scores]:
        record = await first_grade(each)
        calls = Calls(model_for(each.id)).under(anchored.pin)
        return record.grade.scores, await _rescore(record, anchored, calls)

    before, after = zip(*await together(both_ways, testers, limit=_AT_ONCE), strict=True)
    return Proposal(
        anchors=tuple(anchors),
        supplied=len(suppliers),
        tested=len(testers),
        before=_agreement(rubric, testers, before),
        after=_agreement(rubric, testers, after),
    )


def split(marked: Sequence[Marked]) -> tuple[list[Marked], list[Marked]]:
    """Deal students into those who supply anchors and those who test them, blind to any score."""
    students = sorted(
        {each.student for each in marked}, key=lambda name: hashlib.sha256(name.encode()).digest()
    )
    supplying, most = set(students[::2]), MAX_CONVERSATIONS // 2
    return (
        [each for each in marked if each.student in supplying][:most],
        [each for each in marked if each.student not in supplying][:most],
    )


def graded_in(marked: Sequence[Marked]) -> list[Transcript]:
    """List a calibration's gradings, to estimate its cost. A test counts as two."""
    suppliers, testers = split(marked)
    return [each.transcript for each in (*suppliers, *testers, *testers)]


def _examples(rubric: Rubric, graded: Sequence[tuple[Marked, Record]]) -> list[Example]:
    """Take an example of each level, for the criteria on which the grader is most often wrong."""
    chosen: list[tuple[int, list[Example]]] = []
    for criterion in rubric.criteria:
        by_level = defaultdict(list)
        for is_wrong, spread, example in _candidates(criterion, graded):
            by_level[example.level].append((is_wrong, spread, example))
        if errors := sum(each[0] for level in by_level.values() for each in level):
            # What the grader got wrong teaches most, and then what the raters agree on.
            best = (min(by_level[n], key=lambda e: (not e[0], e[1]))[2] for n in sorted(by_level))
            chosen.append((errors, list(best)))
    chosen.sort(key=lambda each: -each[0])
    return [example for _, examples in chosen for example in examples][:MAX_PROPOSED]


def _candidates(
    criterion: Criterion, graded: Sequence[tuple[Marked, Record]]
) -> Iterator[tuple[bool, float, Example]]:
    """Yield whether the grader differed, how far the raters did, and the example."""
    for marked, record in graded:
        given = [each[criterion.id] for each in marked.ratings.values() if criterion.id in each]
        [result] = (each for each in record.grade.criteria if each.id == criterion.id)
        if given and result.evidence:
            level = median_low(given)
            spread = fmean(abs(each - level) for each in given)
            yield result.score != level, spread, Example(criterion.id, level, result.evidence)


async def _rescore(record: Record, rubric: Rubric, calls: Calls) -> Scores:
    """Run pass two again on the same evidence, so that only the anchors differ."""
    evidence = {each.id: each.evidence for each in record.grade.criteria if each.evidence}
    if not evidence:
        return {}
    grader = load_grader(record.grade.pins.grader)
    marks = await sample_scores(record.transcript, rubric, evidence, grader, calls)
    return {name: median(given) for name, given in marks.items()}


def _agreement(rubric: Rubric, marked: Sequence[Marked], scores: Sequence[Scores]) -> Figures:
    raters: defaultdict[str, dict[str, Scores]] = defaultdict(dict)
    for each in marked:
        for rater, given in each.ratings.items():
            raters[rater][each.id] = given
    graded = {each.id: given for each, given in zip(marked, scores, strict=True)}
    return overall_agreement(rubric, graded, raters)
