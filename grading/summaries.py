"""What is kept of a record in order to measure the grader. It holds nobody's words."""

import hashlib
import json
from collections import Counter
from typing import get_args

from grading.frozen import Frozen
from grading.model import Usage
from grading.record import ADDING, Evidence, Record
from grading.rubric import Kind
from grading.transcript import Transcript

_SIGNS = {kind: "adds" if kind in ADDING else "subtracts" for kind in get_args(Kind)}


class GradeStats(Frozen):
    """How a grading went, in counts that can be added up over many."""

    counts: dict[str, int] = {}
    """``grades``, ``criteria``, ``blank``, ``split`` (samples that differ), and for quotes
    ``proposed``, ``failed`` and ``dropped``. The last two also come as ``failed/reason/NAME``
    and ``failed/sign/NAME``."""
    usage: Usage = Usage()

    @classmethod
    def of(cls, record: Record) -> "GradeStats":
        """Count what a record holds."""
        criteria = record.grade.criteria
        counts = Counter(
            grades=1,
            criteria=len(criteria),
            blank=sum(each.score is None for each in criteria),
            split=sum(len(set(each.samples)) > 1 for each in criteria),
            proposed=record.grade.quotes.proposed,
        )
        for failure in record.failures:
            sign = _SIGNS.get(failure.kind, "unknown")
            for stage in ("failed", "dropped") if failure.dropped else ("failed",):
                counts.update([stage, f"{stage}/reason/{failure.reason}", f"{stage}/sign/{sign}"])
        return cls(counts=counts, usage=record.usage)


class Outline(Frozen):
    """A grading's scores, and where in the transcript its evidence is."""

    scores: dict[str, float]
    places: dict[str, tuple[tuple[Kind, int, int, int], ...]]
    """Each item's kind, turn, start and end, by criterion."""
    vitals: GradeStats

    @classmethod
    def of(cls, record: Record) -> "Outline":
        """Take the words out of a record."""
        places = {
            result.id: tuple(
                (each.kind, each.turn, each.start, each.end) for each in result.evidence
            )
            for result in record.grade.criteria
        }
        return cls(scores=record.grade.scores, places=places, vitals=GradeStats.of(record))

    def evidence(self, criterion: str, transcript: Transcript) -> list[Evidence]:
        """Cut a criterion's quotes out of the transcript again, without their cues."""
        said = [turn.text for turn in transcript.turns]
        return [
            Evidence(kind=kind, turn=turn, start=start, end=end, quote=said[turn - 1][start:end])
            for kind, turn, start, end in self.places[criterion]
        ]


def fingerprint(transcript: Transcript) -> str:
    """Name a transcript by what was said, whatever its id."""
    turns = [(turn.speaker, turn.text) for turn in transcript.turns]
    return hashlib.sha256(json.dumps([transcript.first_graded_turn, turns]).encode()).hexdigest()
