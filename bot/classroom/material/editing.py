"""An entry's parts as forms, and a form's answers as the next version."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, cast, get_args

from pydantic import ValidationError

from bot.chat.cards import MAX_FIELD_CHARACTERS, Choice, Field
from bot.chat.language import RefusalError, Voice
from bot.classroom.material.items import Item, piece_of, pieces_of, with_piece
from bot.library.content import Difficulty, Material, Persona, Scenario
from bot.library.documents import Piece
from bot.library.tables import read_number
from bot.library.words import excerpt
from grading.identifiers import free_id
from grading.rubric import MAX_CRITERIA, MAX_LEVELS, Criterion, Rubric

CRITERION = "."
"""Followed by a criterion's id, names its part. Alone, it names a new criterion."""

_PARTS: Mapping[str, tuple[type[Piece], tuple[str, ...]]] = {
    "scene": (Scenario, ("title", "summary", "briefing", "opening_line")),
    "ending": (Scenario, ("turn_limit", "ends_when")),
    "persona": (Persona, ("name", "background", "voice", "goal")),
    "secrets": (Persona, ("secrets", "opens_up_when", "shuts_down_when")),
    "difficulties": (Persona, get_args(Difficulty)),
    "rubric": (Rubric, ("title", "source", "pass_mark")),
}
_CRITERION_FIELDS: tuple[str, ...] = ("title", "description", "levels", "weight", "use")
_REQUIRED = {"title", "briefing", "opening_line", "turn_limit", "name", "background"}
_REQUIRED |= {"levels", "weight", "use"}
_ONE_LINE = {"title", "summary", "turn_limit", "name", "weight", "pass_mark"}
_LISTS = {"ends_when", "opens_up_when", "shuts_down_when"}
_LEVEL = re.compile(r"([-−]?\d+(?:[.,]\d+)?)\s*(?:[:=)]|[–—-](?!\s*\d)|\.\s)\s*(\S.*)")
_USES = {
    "do": {"restraint": False, "critical": False},
    "avoid": {"restraint": True, "critical": False},
    "must_do": {"restraint": False, "critical": True},
    "must_avoid": {"restraint": True, "critical": True},
}
_BULLET = re.compile(r"^[-*•]\s+")
_MAX_TURN_LIMIT = 1_000
_MAX_TITLE_CHARACTERS = 150


@dataclass(frozen=True)
class Part:
    """As much of an entry as one form holds."""

    item: Item
    name: str

    def fields(self, say: Voice) -> tuple[Field, ...]:
        """Ask for the part, starting from what it says now."""
        present = self._present()
        if any(len(words) > MAX_FIELD_CHARACTERS for words in present.values()):
            raise RefusalError("edit.too_long", limit=MAX_FIELD_CHARACTERS)
        return tuple(self._field(name, words, say) for name, words in present.items())

    def changed(self, answers: Mapping[str, str]) -> Item:
        """Return the item with these answers in it. A field left as it was keeps its exact text."""
        changes = {
            name: _read(name, answers.get(name, "").strip())
            for name, words in self._present().items()
            if answers.get(name, "").strip() != words.strip() or (name in _REQUIRED and not words)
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
            raise RefusalError("edit.invalid") from None
        if isinstance(self.item, Material):
            return with_piece(self.item, piece)
        return cast("Rubric | Persona", piece)

    def _piece(self) -> Piece:
        kind = Rubric if self.name.startswith(CRITERION) else _PARTS.get(self.name, (None,))[0]
        for piece in pieces_of(self.item):
            if type(piece) is kind:
                return piece
        raise RefusalError("edit.no_such_part")

    def _criterion(self, rubric: Rubric) -> Criterion | None:
        if self.name == CRITERION:
            return None
        try:
            return rubric.criterion(self.name.removeprefix(CRITERION))
        except KeyError:
            raise RefusalError("edit.no_such_part") from None

    def _present(self) -> dict[str, str]:
        piece = self._piece()
        values: dict[str, Any]
        if isinstance(piece, Rubric) and self.name.startswith(CRITERION):
            criterion, names = self._criterion(piece), _CRITERION_FIELDS
            values = criterion.model_dump() if criterion else {"weight": 1}
            values["use"] = next((n for n, t in _USES.items() if t.items() <= values.items()), "do")
        else:
            values, names = piece.model_dump(), _PARTS[self.name][1]
            values |= values.get("difficulties", {})
        return {
            name: _write(name, values[name]) if values.get(name) is not None else ""
            for name in names
        }

    def _field(self, name: str, initial: str, say: Voice) -> Field:
        label, hint = say(f"edit.label.{name}"), say(f"edit.hint.{name}")
        if name == "use":
            uses = [*_USES] if self.name == CRITERION else [*_USES, "remove"]
            choices = tuple(Choice(say(f"edit.use.{each}"), each) for each in uses)
            return Field(name, label, "choice", hint, initial, choices=choices)
        kind: Literal["line", "paragraph"] = "line" if name in _ONE_LINE else "paragraph"
        return Field(name, label, kind, hint, initial, name in _REQUIRED)

    def _criteria(self, rubric: Rubric, changes: dict[str, Any]) -> list[dict[str, Any]]:
        edited = self._criterion(rubric)
        if (use := changes.pop("use", None)) == "remove":
            if len(rubric.criteria) == 1:
                raise RefusalError("edit.last_criterion")
            return [each.model_dump() for each in rubric.criteria if each != edited]
        changes |= _USES.get(use, {})
        if edited and (levels := changes.get("levels")):
            changes["anchors"] = {n: texts for n, texts in edited.anchors.items() if n in levels}
            changes["checklist"] = edited.checklist and levels.keys() == edited.levels.keys()
        criteria = [e.model_dump() | (changes if e == edited else {}) for e in rubric.criteria]
        if edited:
            return criteria
        if len(criteria) == MAX_CRITERIA:
            raise RefusalError("library.field.too_many_criteria", limit=MAX_CRITERIA)
        taken = {each.id.casefold() for each in rubric.criteria}
        return [*criteria, {"id": free_id(changes["title"], taken, "criterion"), **changes}]


def part_choices(item: Item, say: Voice) -> tuple[Choice, ...]:
    """List the parts of an item that have a form."""
    kinds = {type(each) for each in pieces_of(item)}
    choices = [Choice(say(f"edit.part.{n}"), n) for n, (kind, _) in _PARTS.items() if kind in kinds]
    if rubric := piece_of(item, Rubric):
        choices += [
            Choice(say("edit.part.criterion", title=each.title), CRITERION + each.id)
            for each in rubric.criteria
        ]
        choices.append(Choice(say("edit.part.new_criterion"), CRITERION))
    return tuple(choices)


def _write(name: str, value: Any) -> str:
    if name == "levels":
        return _lines(f"{points}: {words}" for points, words in value.items())
    if name == "secrets":
        return _lines(f"{each['fact']} | {each['earned_by']}" for each in value)
    if name in _LISTS:
        return _lines(value)
    return _lines([str(value)]) if name in _ONE_LINE else str(value)


def _lines(entries: Iterable[str]) -> str:
    return "\n".join(" ".join(each.split()) for each in entries)


def _read(name: str, typed: str) -> object:
    lines = [_BULLET.sub("", line.strip()) for line in typed.splitlines() if line.strip()]
    if name in _REQUIRED and not typed:
        raise RefusalError("edit.empty")
    if len(typed) > MAX_FIELD_CHARACTERS:
        raise RefusalError("edit.too_long", limit=MAX_FIELD_CHARACTERS)
    if name in ("weight", "pass_mark", "turn_limit"):
        return _number(name, typed)
    match name:
        case "levels":
            return _levels(lines)
        case "secrets":
            return [_secret(line) for line in lines]
        case "title" | "name" if len(typed) > _MAX_TITLE_CHARACTERS:
            raise RefusalError("edit.long_title", limit=_MAX_TITLE_CHARACTERS)
        case _:
            return lines if name in _LISTS else typed


def _number(name: str, typed: str) -> float | None:
    number = read_number(typed.removesuffix("%"))
    if name == "weight" and (number is None or number <= 0):
        raise RefusalError("edit.bad_weight", typed=excerpt(typed))
    if name == "pass_mark" and typed and (number is None or not 0 <= number <= 100):
        raise RefusalError("library.field.pass_mark")
    if name == "turn_limit" and not (typed.isdecimal() and 1 <= float(typed) <= _MAX_TURN_LIMIT):
        raise RefusalError("edit.bad_turn_limit", limit=_MAX_TURN_LIMIT)
    return number


def _secret(line: str) -> dict[str, str]:
    fact, _, earned_by = (each.strip() for each in line.rpartition("|"))
    if not fact or not earned_by:
        raise RefusalError("edit.bad_secret", line=excerpt(line))
    return {"fact": fact, "earned_by": earned_by}


def _levels(lines: Sequence[str]) -> dict[float, str]:
    levels: dict[float, str] = {}
    for line in lines:
        found = _LEVEL.fullmatch(line)
        if found is None or (points := read_number(found[1])) is None:
            raise RefusalError("edit.bad_level", line=excerpt(line))
        if points in levels:
            raise RefusalError("edit.same_points", points=points)
        levels[points] = found[2]
    if not 2 <= len(levels) <= MAX_LEVELS:
        raise RefusalError("library.field.level_count", limit=MAX_LEVELS)
    if max(levels) <= 0:
        raise RefusalError("library.field.top_level")
    return levels
