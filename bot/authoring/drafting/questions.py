"""What the two ways of drafting share: the prompts, and the checks on what comes back."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from bot.library.unquotable import unquotable
from bot.library.words import fold
from grading.rubric import Criterion, Rubric

UNNAMED = "draft"
"""The id of every piece, until the title is known and a free id can be made from it."""

_FEWEST_CRITERIA = 3


@cache
def prompts() -> dict[str, Any]:
    """Return the instructions, and the worked examples that a small model needs."""
    return tomllib.loads((files(__package__) / "prompts.toml").read_text("utf-8"))


def checked_rubric(title: str, language: str, criteria: Iterable[Criterion]) -> Rubric:
    """Leave out repeats and what no quote could show. Raise ``ValueError`` if too little stays."""
    distinct = tuple({fold(each.title): each for each in criteria}.values())
    rubric = Rubric(id=UNNAMED, title=title, language=language, criteria=distinct)
    unfit = {place[1] for place, _ in unquotable(rubric)}
    kept = tuple(each for index, each in enumerate(distinct) if index not in unfit)
    if len(kept) < _FEWEST_CRITERIA:
        raise ValueError("too few usable criteria")
    return rubric.model_copy(update={"criteria": kept})
