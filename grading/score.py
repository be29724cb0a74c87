"""Rules 4 and 5: what pass two may see, its three samples, and their median."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from grading.calls import Calls, Question, together
from grading.grader import Grader, SampleScore, ScoringEvidence
from grading.matching import fold
from grading.record import Evidence
from grading.rubric import Criterion, Rubric
from grading.transcript import Transcript
from grading.verify import NEEDS_CUE

SAMPLES = 3
SENTENCE_REACH = 200
"""How many characters of its sentence travel on each side of a quote."""

# A line break, an ellipsis or an abbreviation ends nothing: a "not" may stand before it.
ABBREVIATIONS = ("dr", "dra", "mr", "mrs", "ms", "prof", "sr", "sra", "srta", "st", "ud", "vs")
_FULL_STOP = "".join(rf"(?<!\b{each})" for each in ABBREVIATIONS) + r"(?<!\.)(?<!\.\w)\."
_SENTENCE_END = re.compile(rf"(?:{_FULL_STOP}|[!?؟।])[\"'”’)]*(?=\s|$)|[。！？]", re.IGNORECASE)


async def sample_scores(
    transcript: Transcript,
    rubric: Rubric,
    evidence: Mapping[str, Sequence[Evidence]],
    grader: Grader,
    calls: Calls,
) -> dict[str, list[SampleScore]]:
    """Return three marks for each criterion that has evidence."""
    starts = sorted({(each.turn, each.start) for found in evidence.values() for each in found})
    order = {start: place for place, start in enumerate(starts, start=1)}
    shown = {
        name: _in_sentences(transcript, found, order) for name, found in evidence.items() if found
    }
    questions = [
        _checked(question, sample, [rubric.criterion(name) for name in names])
        for names, question in grader.score_questions(rubric, shown).items()
        for sample in range(1, SAMPLES + 1)
    ]
    marks: dict[str, list[SampleScore]] = {name: [] for name in shown}
    # What was never done earns nothing, whatever a sample says.
    fixed = {
        name: rubric.criterion(name).lowest_level
        for name, found in evidence.items()
        if any(each.kind == "omitted" for each in found)
    }
    for answer in await together(calls.ask, questions, limit=SAMPLES):
        for mark in answer:
            marks[mark.criterion].append(replace(mark, score=fixed.get(mark.criterion, mark.score)))
    return marks


def median(marks: Sequence[SampleScore]) -> float:
    """Return the middle score of exactly three, which is always one of the levels."""
    _, middle, _ = sorted(mark.score for mark in marks)
    return middle


def sentence_around(text: str, start: int, end: int) -> str:
    """Widen a span to its sentence. An ellipsis shows where a very long one was bounded."""
    low, high = max(0, start - SENTENCE_REACH), min(len(text), end + SENTENCE_REACH)
    opening, closing = "…" if low else "", "…" if high < len(text) else ""
    for stop in _SENTENCE_END.finditer(text, low):
        if stop.end() <= start:
            low, opening = stop.end(), ""
        elif stop.end() >= end:
            if stop.end() <= high:
                high, closing = stop.end(), ""
            break
    return opening + text[low:high].strip() + closing


def _in_sentences(
    transcript: Transcript, evidence: Iterable[Evidence], order: Mapping[tuple[int, int], int]
) -> list[ScoringEvidence]:
    """Put each quote in its sentence. A sentence that the student says again counts once."""
    shown = []
    first_said: dict[tuple[str, ...], tuple[int, str]] = {}
    for each in evidence:
        sentence = sentence_around(transcript.turns[each.turn - 1].text, each.start, each.end)
        cue = each.cue.quote if each.cue else None
        # The same words at another opening or temptation are another act.
        occasion = cue if cue and each.kind in NEEDS_CUE else ""
        act, place = (each.kind, _wording(sentence), _wording(occasion)), (each.turn, sentence)
        if first_said.setdefault(act, place) == place:
            number = order[each.turn, each.start]
            shown.append(ScoringEvidence(each.kind, each.turn, each.quote, sentence, cue, number))
    return shown


def _wording(text: str) -> str:
    """Keep the letters, their accents and the digits: other punctuation makes no new sentence."""
    return "".join(each for each in fold(text) if unicodedata.category(each)[0] in "LMN")


def _checked(
    question: Question[Sequence[SampleScore]], sample: int, criteria: Sequence[Criterion]
) -> Question[list[SampleScore]]:
    """Key a question for one sample, and accept only a level for each of its criteria."""

    def read(text: str) -> list[SampleScore]:
        marks = question.read(text)
        return [_mark_for(criterion, marks) for criterion in criteria]

    key = f"score/{sample}/{question.request.key}".rstrip("/")
    return Question(replace(question.request, key=key), read)


def _mark_for(criterion: Criterion, marks: Sequence[SampleScore]) -> SampleScore:
    given = [each for each in marks if each.criterion.strip().casefold() == criterion.id.casefold()]
    if len({each.score for each in given}) != 1 or given[0].score not in criterion.levels:
        raise ValueError(f"{criterion.id} was not given exactly one of its levels")
    return replace(given[0], criterion=criterion.id)
