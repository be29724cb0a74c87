"""Rubrics, personas and scenarios, from YAML and back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml
from pydantic import ValidationError

from bot.library.content import Persona, Scenario
from bot.library.field_faults import field_faults
from bot.library.files import read_text
from bot.library.problems import ContentError, Note, Problem
from bot.library.words import excerpt
from bot.library.yaml_tree import Place, Tree, read_trees
from grading.frozen import Content
from grading.rubric import Rubric

Piece = Rubric | Persona | Scenario
KINDS: tuple[type[Piece], ...] = (Rubric, Persona, Scenario)
SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Document:
    """One YAML document: its content if it is valid, and otherwise its problems."""

    file: str
    tree: Tree
    kind: type[Piece] | None
    content: Piece | None = None
    problems: tuple[Problem, ...] = ()

    def field(self, name: str) -> str:
        """Return a top-level field's text, which even an invalid document may have."""
        value = self.tree.value.get(name) if self.kind else None
        return value if isinstance(value, str) else ""

    def problem(self, place: Place, note: Note, *, warning: bool = False) -> Problem:
        """Place a note at a field."""
        return Problem(self.file, self.tree.line(place), _field_name(place), note, warning)


def read_content(name: str, data: bytes) -> list[Piece]:
    """Read a YAML file of rubrics, personas and scenarios, or refuse with all its problems."""
    documents = read_documents(name, data)
    if problems := [problem for each in documents for problem in each.problems]:
        raise ContentError(name, problems)
    return [each.content for each in documents if each.content]


def read_documents(name: str, data: bytes) -> list[Document]:
    """Read each document of a YAML file. Refuse only a file that cannot be parsed at all."""
    trees = read_trees(name, read_text(name, data))
    if not trees:
        raise ContentError(name, [Problem(name, 1, "", Note("library.content.unknown_kind"))])
    seen: set[tuple[type, str]] = set()
    return [_validate(name, tree, seen) for tree in trees]


def dump_content(*pieces: Content) -> bytes:
    """Write YAML that reads back to the same pins, with a document for each piece."""
    documents = [piece.model_dump(exclude_defaults=True) for piece in pieces]
    text = yaml.dump_all(documents, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)
    return text.encode()


def _validate(name: str, tree: Tree, seen: set[tuple[type, str]]) -> Document:
    draft = Document(name, tree, _kind(tree.value))
    if draft.kind is None:
        unknown = draft.problem((), Note("library.content.unknown_kind"))
        return Document(name, tree, None, problems=(unknown,))
    problems = [
        Problem(name, line, _field_name(at), Note("library.yaml.repeat", first=tree.line(at)))
        for at, line in tree.repeats
    ]
    faults, content = list(_clashes(tree)), None
    try:
        content = draft.kind.model_validate(_without_blanks(tree.value))
    except ValidationError as error:
        faults += field_faults(draft.kind, error)
    identity = draft.kind, draft.field("id").casefold()
    if draft.field("id") and identity in seen:
        faults.append((("id",), Note("library.field.same_id", id=excerpt(draft.field("id")))))
    seen.add(identity)
    problems += [draft.problem(place, note) for place, note in faults]
    problems.sort(key=lambda problem: problem.line or 0)
    return Document(name, tree, draft.kind, None if problems else content, tuple(problems))


def _kind(value: Any) -> type[Piece] | None:
    """Tell the kind by its fields, so that a document with some misspelt still gets advice."""
    fields = value.keys() - {"id", "language"} if isinstance(value, dict) else set()
    fields = {"criteria" if name == "checklist" else name for name in fields}
    kind = max(KINDS, key=lambda each: len(fields & each.model_fields.keys()))
    return kind if fields & kind.model_fields.keys() else None


def _without_blanks(value: Any) -> Any:
    """Treat a field left blank as absent, except where that would change a score unseen."""
    if isinstance(value, list):
        return [_without_blanks(item) for item in value]
    if isinstance(value, dict):
        return {
            key: item if key == "levels" else _without_blanks(item)
            for key, item in value.items()
            if item != "" or key == "weight"
        }
    return value


def _clashes(tree: Tree) -> Iterator[tuple[Place, Note]]:
    """Find criteria that share an id, and levels such as 1 and 1.0 that are one number."""
    ids = set()
    for where, criterion in _criteria(tree.value):
        if isinstance(name := criterion.get("id"), str):
            if name.casefold() in ids:
                yield (*where, "id"), Note("library.field.same_id", id=excerpt(name))
            ids.add(name.casefold())
        levels = criterion.get("levels")
        lines: dict[float, int] = {}
        for level in levels if isinstance(levels, dict) else ():
            place = (*where, "levels", level)
            with suppress(ValueError):
                if float(level) in lines:
                    yield place, Note("library.yaml.repeat", first=lines[float(level)])
                lines[float(level)] = tree.line(place)


def _criteria(rubric: dict[str, Any]) -> Iterator[tuple[Place, dict[str, Any]]]:
    """Yield each criterion and checklist item that is written as fields, with its place."""
    lists: dict[Place, Any] = {(name,): rubric.get(name) for name in ("checklist", "criteria")}
    if isinstance(headed := rubric.get("checklist"), dict):
        lists = {("checklist", heading): items for heading, items in headed.items()} | lists
    for place, entries in lists.items():
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            if isinstance(entry, dict):
                yield (*place, index), entry


def _field_name(place: Place) -> str:
    """Write ``criteria[2].levels``, counting from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{excerpt(step)}" for step in place)
    return "".join(steps).removeprefix(".")


class _Dumper(yaml.SafeDumper):
    """Writes as a person would: indented lists, paragraphs as blocks, and no aliases."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if any(mark in value for mark in "\x85\u2028\u2029"):
            # YAML takes these for line breaks unless they are escaped.
            style = '"'
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)
