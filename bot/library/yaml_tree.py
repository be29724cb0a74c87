"""YAML as text, lists and mappings, with the line of each value.

Every scalar stays text, and the field that receives it decides what it means. So ``no`` is false
as ``restraint`` and a word as a descriptor, and the id ``007`` keeps its zeros.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from bot.library.problems import ContentError, Note, Problem
from bot.library.words import excerpt
from grading.rubric import MAX_CRITERIA

MAX_DEPTH = 12
MAX_CHARACTERS = 1_000_000
"""With aliases expanded, and each value counted as `_VALUE_COST` more than its length."""

_VALUE_COST = 40
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Place = tuple[str | int, ...]


@dataclass
class Tree:
    """One YAML document."""

    value: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    repeats: list[tuple[Place, int]] = field(default_factory=list)
    """Each key that its mapping already had, with the line of the repeat."""

    def line(self, place: Place) -> int:
        """Return the line of a value or, if it is absent, of what should hold it."""
        while place not in self.lines:
            place = place[:-1]
        return self.lines[place]


def read_trees(name: str, text: str) -> list[Tree]:
    """Parse every document that is not empty, or raise ``ContentError``."""
    reader = _Reader(name, text)
    try:
        return [tree for tree in reader.trees() if tree.value]
    except yaml.MarkedYAMLError as error:
        raise reader.refusal(*_syntax_fault(error, text)) from None
    except yaml.YAMLError:
        control = re.search("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, control.start() if control else 0) + 1
        raise reader.refusal(line, Note("library.yaml.control_character")) from None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> tuple[int, Note]:
    # An unclosed quotation mark or bracket is noticed far below the line that is at fault.
    unclosed = re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    lines = text.split("\n")
    line = min(mark.line + 1 if mark else 1, len(lines))
    if re.match(r" *\t", lines[line - 1]):
        return line, Note("library.yaml.tab")
    if "mapping values" in (error.problem or ""):
        return line, Note("library.yaml.colon")
    return line, Note("library.yaml.syntax", text=excerpt(lines[line - 1].strip()))


class _Reader:
    """Builds values from parser events, which lets it stop before a bomb has cost anything."""

    def __init__(self, name: str, text: str) -> None:
        self._name = name
        self._text = text
        self._tree = Tree()
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def trees(self) -> Iterator[Tree]:
        if len(self._text) > MAX_CHARACTERS:
            raise self._too_large(1)
        self._events: Iterator[Any] = yaml.parse(self._text, _LOADER)
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                self._tree = Tree()
                self._tree.value = self._value(next(self._events), ())
                yield self._tree

    def refusal(self, line: int, note: Note) -> ContentError:
        return ContentError(self._name, [Problem(self._name, line, "", note)])

    def _too_large(self, line: int) -> ContentError:
        note = Note("library.yaml.too_large", limit=MAX_CHARACTERS, criteria=MAX_CRITERIA)
        return self.refusal(line, note)

    def _value(self, event: Any, place: Place) -> Any:
        line, size_before = event.start_mark.line + 1, self._size
        self._tree.lines.setdefault(place, line)
        if len(place) > MAX_DEPTH:
            raise self.refusal(line, Note("library.yaml.too_deep", limit=MAX_DEPTH))
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                alias = excerpt(event.anchor or "")
                raise self.refusal(line, Note("library.yaml.alias", alias=alias))
            value, size = self._anchors[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            if "\0" in event.value:
                # An escape can spell one, and PostgreSQL cannot store it.
                raise self.refusal(line, Note("library.yaml.control_character"))
            is_null = not event.style and event.value in ("~", "null")
            value, size = "" if is_null else event.value, len(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = enumerate(self._children())
            value, size = [self._value(item, (*place, index)) for index, item in items], 0
        else:
            value, size = self._mapping(place), 0
        self._size += size + _VALUE_COST
        if self._size > MAX_CHARACTERS:
            raise self._too_large(line)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._size - size_before
        return value

    def _mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self._children():
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refusal(line, Note("library.yaml.key"))
            self._size += len(event.value)
            if event.value in mapping:
                self._tree.repeats.append(((*place, event.value), line))
            self._tree.lines.setdefault((*place, event.value), line)
            mapping.setdefault(event.value, self._value(next(self._events), (*place, event.value)))
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event
