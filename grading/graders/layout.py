"""How turns, criteria and evidence are written into a prompt. Released graders depend on it."""

import json
import re

from grading.grader import Rejection, ScoringEvidence
from grading.rubric import Criterion
from grading.transcript import Transcript

# What JSON leaves bare although it breaks a line, reverses text or hides it.
_DISGUISES = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\U000e0000-\U000e007f]")


def literal(text: str) -> str:
    """Write speech as one JSON string, so that it can neither end its line nor start another."""
    quoted = json.dumps(text, ensure_ascii=False)
    return _DISGUISES.sub(lambda found: json.dumps(found[0])[1:-1], quoted)


def turn(transcript: Transcript, number: int) -> str:
    """Write a turn as ``2 student: "…"``."""
    said = transcript.turns[number - 1]
    return f"{number} {said.speaker}: {literal(said.text)}"


def descriptors(criterion: Criterion) -> str:
    """Write what a student can read of a criterion, less its weight."""
    return "\n".join(
        [
            f"## {criterion.id}{' (restraint)' if criterion.restraint else ''}",
            _one_line(f"{criterion.title}: {criterion.description}").removesuffix(":"),
            *(f"{level} = {_one_line(text)}" for level, text in criterion.levels.items()),
        ]
    )


def guidance(criterion: Criterion) -> str:
    """Write a criterion with its examples, which are for pass one alone."""
    examples = [
        f"Examples of {kind}: {', '.join(map(literal, texts))}"
        for kind, texts in sorted(criterion.examples.items())
        if texts
    ]
    return "\n".join([descriptors(criterion), *examples])


def rejection(rejected: Rejection) -> str:
    """Write a failed item with the reason for its failure."""
    item = rejected.item
    cue = f" cue {literal(item.cue)}" if item.cue else ""
    return (
        f"- {item.criterion} {item.kind}, turn {item.turn}: {literal(item.quote)}{cue}"
        f" ({rejected.reason})"
    )


def evidence_line(shown: ScoringEvidence) -> str:
    """Write verified evidence as ``2 shown "…" in "…" cue "…"``."""
    whole = shown.sentence in (shown.quote, f"{shown.quote}.")
    sentence = "" if whole else f" in {literal(shown.sentence)}"
    cue = f" cue {literal(shown.cue)}" if shown.cue else ""
    return f"{shown.turn} {shown.kind} {literal(shown.quote)}{sentence}{cue}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
