"""What ``full-2`` adds: a second look, words to the grader, and more for pass two to go on."""

from collections import defaultdict
from collections.abc import Iterator

from grading.calls import Question
from grading.grader import EvidenceByCriterion, Grader, Item, ScoreQuestions, ScoringEvidence
from grading.graders import layout
from grading.graders.answers import read_items_and_asides, read_marks
from grading.graders.full import FullGrader
from grading.rubric import Criterion, Rubric


class FullGrader2(FullGrader):
    """The full-size grader, with the prompts that it did not have at first."""

    look_instructions: str
    crowding_heading: str

    def second_look(self) -> Grader:
        """Ask only for what was shown, which is all that could overturn an omission."""
        extract = self.extract.model_copy(update={"instructions": self.look_instructions})
        return self.model_copy(update={"extract": extract})

    def score_questions(self, rubric: Rubric, evidence: EvidenceByCriterion) -> ScoreQuestions:
        """Give the anchors with the levels, and the order and crowding with the evidence."""
        lines = [self.score.heading]
        for name, shown in evidence.items():
            lines += [f"## {name}", *map(_numbered, shown)]
        if crowding := list(_crowding(evidence)):
            lines += [self.crowding_heading, *crowding]
        request = self.score.request("", [*map(_anchored, rubric.criteria)], lines)
        return {tuple(evidence): Question(request, read_marks)}

    def _read_items(self, text: str) -> list[Item]:
        return read_items_and_asides(text)


def _anchored(criterion: Criterion) -> str:
    anchors = (
        f"Earned {level}: {layout.literal(text)}"
        for level, texts in criterion.anchors.items()
        for text in texts
    )
    return "\n".join([layout.descriptors(criterion), *anchors])


def _numbered(shown: ScoringEvidence) -> str:
    return f"{layout.evidence_line(shown)} #{shown.order}"


def _crowding(evidence: EvidenceByCriterion) -> Iterator[str]:
    """Count what is shown in each turn that shows more than one thing."""
    by_turn: defaultdict[int, list[str]] = defaultdict(list)
    for name, items in evidence.items():
        for each in items:
            if each.kind == "shown":
                by_turn[each.turn].append(name)
    everything = sum(map(len, by_turn.values()))
    for turn, names in sorted(by_turn.items()):
        if len(names) > 1:
            yield f"turn {turn}: {len(names)} of {everything} items, {len(set(names))} criteria"


VERSION = FullGrader2
