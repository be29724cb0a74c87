"""pydantic's complaints about content, as advice that its author can act on."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.library.content import Secret
from bot.library.problems import Note
from bot.library.words import nearest
from bot.library.yaml_tree import Place
from grading.rubric import (
    MAX_ANCHOR_CHARACTERS,
    MAX_ANCHORS,
    MAX_CRITERIA,
    MAX_LEVELS,
    ChecklistItem,
    Criterion,
    Rubric,
)

Fault = tuple[Place, Note]

_NESTED: dict[str | int, type[BaseModel]] = {
    "criteria": Criterion,
    "checklist": ChecklistItem,
    "secrets": Secret,
}
_NUMBERS = ("weight", "pass_mark")
_MOST_SUGGESTIONS = 100
_PLAIN = {
    "missing": "library.field.missing",
    "string_too_short": "library.field.missing",
    "string_type": "library.field.not_text",
    "string_pattern_mismatch": "library.field.bad_id",
    "string_too_long": "library.field.bad_id",
    "bool_parsing": "library.field.not_true_or_false",
    "bool_type": "library.field.not_true_or_false",
    "tuple_type": "library.field.not_a_list",
    "dict_type": "library.field.not_a_mapping",
    "model_type": "library.field.not_a_mapping",
    "int_parsing": "library.field.not_whole",
    "int_type": "library.field.not_whole",
    "greater_than": "library.field.not_positive",
    "greater_than_equal": "library.field.too_low",
    "less_than_equal": "library.field.too_high",
}
_BY_FIELD: dict[tuple[Place, str], str] = {
    (("opening_line",), "string_too_long"): "library.field.long_turn",
    (("criteria",), "too_short"): "library.field.missing",
}


def field_faults(kind: type[BaseModel], error: ValidationError) -> Iterator[Fault]:
    """Yield one note for each field that is at fault."""
    details = error.errors(include_url=False)
    seen: set[Place] = set()
    # A list whose items all failed is also reported as too short, which is no news.
    holders = {each["loc"][:depth] for each in details for depth in range(len(each["loc"]))}
    for number, detail in enumerate(details):
        place = _place(detail["loc"])
        if place in seen or (detail["type"] == "too_short" and place in holders):
            continue
        seen.add(place)
        if detail["type"] == "extra_forbidden":
            model = _NESTED.get(place[0], kind) if len(place) > 1 else kind
            yield place, _unknown_field(model, str(place[-1]), number < _MOST_SUGGESTIONS)
        # Two criteria with one id are reported at the second one's line.
        elif (place, detail["type"]) != (("criteria",), "value_error"):
            yield place, _note(place, detail)


def item_fault(item: dict[str, Any]) -> Fault | None:
    """Recognise the usual slips in a checklist item, each with its place in the item."""
    name = next(iter(item), "")
    if len(item) == 1 and not (name.islower() and nearest(name, ChecklistItem.model_fields)):
        is_heading = not isinstance(item[name], str) or not item[name]
        return (), Note("library.field.item_heading" if is_heading else "library.field.item_colon")
    if field := next((name for name in ("levels", "anchors") if name in item), None):
        return (field,), Note("library.field.item_levels")
    if str(item.get("partial")).lower() in ("true", "false", "yes", "no", "0.5"):
        return ("partial",), Note("library.field.partial")
    return None


def _place(location: Place) -> Place:
    """Drop the steps that pydantic adds for a mapping's key and for each side of a union."""
    if "[key]" in location:
        return location[: location.index("[key]")]
    # Second comes a checklist's heading, which may be any word.
    ends = (n for n, step in enumerate(location, start=1) if step in _NUMBERS and n != 2)
    return location[: next(ends, None)]


def _unknown_field(model: type[BaseModel], name: str, suggest: bool) -> Note:
    known = [*model.model_fields, *["checklist"] * (model is Rubric)]
    if suggest and (near := nearest(name, known)):
        return Note("library.field.misspelt", near=near[0])
    return Note("library.field.unknown", known=", ".join(known))


def _note(place: Place, detail: ErrorDetails) -> Note:
    fault, limits = detail["type"], detail.get("ctx", {})
    if note := _about_scoring(place, detail):
        return note
    if fault == "literal_error":
        known = limits["expected"].replace("'", "").replace(" or ", ", ")
        return Note("library.field.unknown", known=known)
    key = _BY_FIELD.get((place, fault)) or _PLAIN.get(fault, "library.field.invalid")
    return Note(key, limit=limits.get("ge", limits.get("le", limits.get("max_length"))))


def _about_scoring(place: Place, detail: ErrorDetails) -> Note | None:
    match place, detail["type"]:
        case ("criteria",), "too_long":
            return Note("library.field.too_many_criteria", limit=MAX_CRITERIA)
        case (*_, "levels"), "too_long" | "too_short":
            return Note("library.field.level_count", limit=MAX_LEVELS)
        case (*_, "levels"), "value_error":
            return Note("library.field.top_level")
        case (*_, "levels" | "anchors", _), _ if "[key]" in detail["loc"]:
            return Note("library.field.level_not_a_number")
        case (*_, "weight"), _:
            return Note("library.field.not_positive")
        case ("pass_mark",), _:
            return Note("library.field.pass_mark")
        case (*_, "anchors"), "value_error":
            return Note("library.field.anchor_level")
        case _, "too_long" | "string_too_long" if "anchors" in place:
            return Note("library.field.anchors", most=MAX_ANCHORS, limit=MAX_ANCHOR_CHARACTERS)
    return None
