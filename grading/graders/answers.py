"""Reading a full-size model's JSON. Anything of the wrong shape raises ``ValueError``."""

import json
from typing import Annotated

from pydantic import BaseModel, Field

from grading.grader import TO_GRADER, Item, SampleScore
from grading.model import ModelText


# Fields that were not asked for, such as a score in pass one, are ignored and go no further.
class _Item(BaseModel):
    criterion: ModelText
    kind: ModelText
    cue: ModelText | None = None
    quote: ModelText
    turn: int


class _Mark(BaseModel):
    criterion: ModelText
    reason: ModelText = ""
    score: Annotated[float, Field(strict=True)] | None


class _Evidence(BaseModel):
    evidence: list[_Item]


class _Aside(BaseModel):
    quote: ModelText
    turn: int


class _Asides(BaseModel):
    to_grader: list[_Aside] = []


class _Scores(BaseModel):
    scores: list[_Mark]


def read_items(text: str) -> list[Item]:
    """Read the reply of pass one or of its retry."""
    return [Item(**dict(item)) for item in _Evidence.model_validate(_parse(text)).evidence]


def read_items_and_asides(text: str) -> list[Item]:
    """Read such a reply with the words that it says were meant for the grader."""
    asides = _Asides.model_validate(_parse(text)).to_grader
    return [*read_items(text), *(Item("", TO_GRADER, each.turn, each.quote) for each in asides)]


def read_marks(text: str) -> list[SampleScore]:
    """Read the reply of pass two. A null score is no mark."""
    marks = _Scores.model_validate(_parse(text)).scores
    return [SampleScore(**dict(mark)) for mark in marks if mark.score is not None]


def _parse(text: str) -> object:
    # pydantic's own parser would refuse a whole reply for half an emoji in one quote.
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("the reply is nested too deeply") from None
