"""An entry's parts as text that a teacher can edit, and that text read back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast, get_args

from pydantic import ValidationError

from bot.classroom.classes.material import EntryContent, pieces_of, with_piece
from bot.entities import Difficulty
from bot.errors import RefusalError
from bot.library.content import Material, Persona, Scenario
from bot.library.documents import Piece
from bot.library.tables import read_number
from bot.library.words import excerpt
from grading.identifiers import free_id
from grading.rubric import MAX_CRITERIA, MAX_LEVELS, Criterion, Rubric

CRITERION = "."
"""Followed by a criterion's id, names its part. Alone, it names a new criterion."""
MAX_TEXT_CHARACTERS = 3_000
"""No more than a form in chat can show again."""

PARTS: Mapping[str, tuple[type[Piece], tuple[str, ...]]] = {
    "scene": (Scenario, ("title", "summary", "task", "briefing", "opening_line")),
    "ending": (Scenario, ("turn_limit", "ends_when")),
    "persona": (Persona, ("name", "background", "voice", "spoken_voice", "goal")),
    "secrets": (Persona, ("secrets", "opens_up_when", "shuts_down_when")),
    "difficulties": (Persona, get_args(Difficulty)),
    "rubric": (Rubric, ("title", "source", "pass_mark")),
}
_CRITERION_FIELDS: tuple[str, ...] = ("title", "description", "levels", "weight", "use")
REQUIRED = {"title", "briefing", "opening_line", "turn_limit", "name", "background"}
REQUIRED |= {"levels", "weight", "use", "spoken_voice"}
ONE_LINE = {"title", "summary", "turn_limit", "name", "weight", "pass_mark"}
_LISTS = {"ends_when", "opens_up_when", "shuts_down_when"}
_LEVEL = re.compile(r"([-−]?\d+(?:[.,]\d+)?)\s*(?:[:=)]|[–—-](?!\s*\d)|\.\s)\s*(\S.*)")
USES = {
    "do": {"restraint": False, "critical": False},
    "avoid": {"restraint": True, "critical": False},
    "must_do": {"restraint": False, "critical": True},
    "must_avoid": {"restraint": True, "critical": True},
}
_BULLET = re.compile(r"^[-*•]\s+")
_MAX_TURN_LIMIT = 1_000
MAX_TITLE_CHARACTERS = 150


class EditError(RefusalError):
    """What was typed cannot become part of the entry."""


@dataclass(frozen=True)
class Part:
    """As much of an entry as one form holds."""

    content: EntryContent
    name: str

    def texts(self) -> dict[str, str]:
        """Return what each of the part's fields says now."""
        piece = self._piece()
        values: dict[str, Any]
        if isinstance(piece, Rubric) and self.name.startswith(CRITERION):
            criterion, names = self._criterion(piece), _CRITERION_FIELDS
            values = criterion.model_dump() if criterion else {"weight": 1}
            values["use"] = next((n for n, u in USES.items() if u.items() <= values.items()), "do")
        else:
            values, names = piece.model_dump(), PARTS[self.name][1]
            values |= values.get("difficulties", {})
        return {name: _write(name, values.get(name)) for name in names}

    def changed(self, answers: Mapping[str, str]) -> EntryContent:
        """Return the content with these answers. A field left as it was keeps its exact text."""
        changes = {
            name: read_field(name, answers.get(name, "").strip())
            for name, words in self.texts().items()
            if answers.get(name, "").strip() != words.strip() or (name in REQUIRED and not words)
        }
        piece = self._piece()
        if isinstance(piece, Rubric) and self.name.startswith(CRITERION):
            changes = {"criteria": self._criteria(piece, changes)}
        elif isinstance(piece, Persona) and self.name == "difficulties":
            manners = (piece.model_dump()["difficulties"] | changes).items()
            changes = {"difficulties": {key: words for key, words in manners if words}}
        try:
            piece = piece.model_validate(piece.model_dump() | changes)
        except ValidationError:
            raise EditError("edit.invalid") from None
        if isinstance(self.content, Material):
            return with_piece(self.content, piece)
        return cast("Rubric | Persona", piece)

    def _piece(self) -> Piece:
        kind = Rubric if self.name.startswith(CRITERION) else PARTS.get(self.name, (None,))[0]
        for piece in pieces_of(self.content):
            if type(piece) is kind:
                return piece
        raise EditError("edit.no_such_part")

    def _criterion(self, rubric: Rubric) -> Criterion | None:
        if self.name == CRITERION:
            return None
        try:
            return rubric.criterion(self.name.removeprefix(CRITERION))
        except KeyError:
            raise EditError("edit.no_such_part") from None

    def _criteria(self, rubric: Rubric, changes: dict[str, Any]) -> list[dict[str, Any]]:
        edited = self._criterion(rubric)
        if (use := changes.pop("use", None)) == "remove":
            if len(rubric.criteria) == 1:
                raise EditError("edit.last_criterion")
            return [each.model_dump() for each in rubric.criteria if each != edited]
        changes |= USES.get(use, {})
        if edited and (levels := changes.get("levels")):
            changes["anchors"] = {n: texts for n, texts in edited.anchors.items() if n in levels}
            changes["checklist"] = edited.checklist and levels.keys() == edited.levels.keys()
        criteria = [e.model_dump() | (changes if e == edited else {}) for e in rubric.criteria]
        if edited:
            return criteria
        if len(criteria) == MAX_CRITERIA:
            raise EditError("library.field.too_many_criteria", limit=MAX_CRITERIA)
        taken = {each.id.casefold() for each in rubric.criteria}
        return [*criteria, {"id": free_id(changes["title"], taken, "criterion"), **changes}]


def _write(name: str, value: Any) -> str:
    if value is None:
        return ""
    if name == "levels":
        return _lines(f"{points}: {words}" for points, words in value.items())
    if name == "secrets":
        return _lines(f"{each['fact']} | {each['earned_by']}" for each in value)
    if name in _LISTS:
        return _lines(value)
    return _lines([str(value)]) if name in ONE_LINE else str(value)


def _lines(entries: Iterable[str]) -> str:
    return "\n".join(" ".join(each.split()) for each in entries)


def read_field(name: str, typed: str) -> object:
    """Return the value of what was typed in a field, or refuse it."""
    lines = [_BULLET.sub("", line.strip()) for line in typed.splitlines() if line.strip()]
    if name in REQUIRED and not typed:
        raise EditError("edit.empty")
    if len(typed) > MAX_TEXT_CHARACTERS:
        raise EditError("edit.too_long", limit=MAX_TEXT_CHARACTERS)
    if name in ("weight", "pass_mark", "turn_limit"):
        return _number(name, typed)
    if name == "levels":
        return _levels(lines)
    if name == "secrets":
        return [_secret(line) for line in lines]
    if name in ("title", "name") and len(typed) > MAX_TITLE_CHARACTERS:
        raise EditError("edit.long_title", limit=MAX_TITLE_CHARACTERS)
    return lines if name in _LISTS else typed


def _number(name: str, typed: str) -> float | None:
    number = read_number(typed.removesuffix("%"))
    if name == "weight" and (number is None or number <= 0):
        raise EditError("edit.bad_weight", typed=excerpt(typed))
    if name == "pass_mark" and typed and (number is None or not 0 <= number <= 100):
        raise EditError("library.field.pass_mark")
    if name == "turn_limit" and not (typed.isdecimal() and 1 <= float(typed) <= _MAX_TURN_LIMIT):
        raise EditError("edit.bad_turn_limit", limit=_MAX_TURN_LIMIT)
    return number


def _secret(line: str) -> dict[str, str]:
    fact, _, earned_by = (each.strip() for each in line.rpartition("|"))
    if not fact or not earned_by:
        raise EditError("edit.bad_secret", line=excerpt(line))
    return {"fact": fact, "earned_by": earned_by}


def _levels(lines: Sequence[str]) -> dict[float, str]:
    levels: dict[float, str] = {}
    for line in lines:
        found = _LEVEL.fullmatch(line)
        if found is None or (points := read_number(found[1])) is None:
            raise EditError("edit.bad_level", line=excerpt(line))
        if points in levels:
            raise EditError("edit.same_points", points=points)
        levels[points] = found[2]
    if not 2 <= len(levels) <= MAX_LEVELS:
        raise EditError("library.field.level_count", limit=MAX_LEVELS)
    if max(levels) <= 0:
        raise EditError("library.field.top_level")
    return levels
