"""Rubrics, personas and scenarios, from YAML and back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml
from pydantic import ValidationError

from bot.errors import RefusalError
from bot.library.content import Persona, Scenario
from bot.library.field_faults import Fault, field_faults, item_fault
from bot.library.files import read_text
from bot.library.problems import ContentError, Note, Problem
from bot.library.words import excerpt
from bot.library.yaml_tree import MAX_CHARACTERS, Place, Tree, read_trees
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

    def written_place(self, place: Place) -> Place:
        """Find where a part of a valid rubric's criteria stands, which may be in its checklist."""
        _, index, *rest = place
        where, entry = list(_criteria(self.tree.value))[int(index)]
        if where[0] == "checklist":
            rest = [] if isinstance(entry, str) else ["partial"] if rest[0] == "levels" else rest
        return (*where, *rest)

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


def check_savable(piece: Piece) -> None:
    """Refuse a piece that would be too large to read again once it is written out in full."""
    # JSON is the shorter, and far quicker to write.
    if len(piece.model_dump_json(exclude_defaults=True)) <= MAX_CHARACTERS:
        with suppress(RefusalError):
            read_content(piece.id, dump_content(piece))
            return
    raise RefusalError("library.import.too_large", id=piece.id, limit=MAX_CHARACTERS)


def _validate(name: str, tree: Tree, seen: set[tuple[type, str]]) -> Document:
    draft = Document(name, tree, _kind(tree.value))
    if draft.kind is None:
        unknown = draft.problem((), Note("library.content.unknown_kind"))
        return Document(name, tree, None, problems=(unknown,))
    problems = [
        Problem(name, line, _field_name(at), Note("library.yaml.repeat", first=tree.line(at)))
        for at, line in tree.repeats
    ]
    content, faults = _content(draft.kind, _without_blanks(tree.value))
    if draft.kind is Rubric and "checklist" in tree.value:
        faults = _checklist_faults(tree.value, faults)
    faults += _clashes(tree)
    identity = draft.kind, draft.field("id").casefold()
    if draft.field("id") and identity in seen:
        faults.append((("id",), Note("library.field.same_id", id=excerpt(draft.field("id")))))
    seen.add(identity)
    problems += [draft.problem(place, note) for place, note in faults]
    problems.sort(key=lambda problem: problem.line or 0)
    return Document(name, tree, draft.kind, None if problems else content, tuple(problems))


def _content(kind: type[Piece], fields: Any) -> tuple[Piece | None, list[Fault]]:
    try:
        return kind.model_validate(fields), []
    except ValidationError as error:
        return None, list(field_faults(kind, error))


def _checklist_faults(rubric: dict[str, Any], faults: list[Fault]) -> list[Fault]:
    """Word faults for the short form, and add those that a faulty checklist kept from view."""
    if faults:
        rest = {name: value for name, value in rubric.items() if name != "checklist"}
        hidden = _content(Rubric, _without_blanks(rest))[1]
        faults = [*faults, *(each for each in hidden if each[0][0] != "criteria")]
    found = {("checklist",) if at == ("criteria",) else at: note for at, note in faults}
    for where, item in _criteria(rubric):
        if where[0] == "checklist" and isinstance(item, dict) and (fault := item_fault(item)):
            field, note = fault
            # One piece of advice takes the place of the complaints that it explains.
            place = (*where, *field)
            found = {at: each for at, each in found.items() if at[: len(place)] != place}
            found[place] = note
    return list(found.items())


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


def _clashes(tree: Tree) -> Iterator[Fault]:
    """Find criteria that share an id, and levels such as 1 and 1.0 that are one number."""
    ids = set()
    for where, criterion in _criteria(tree.value):
        if not isinstance(criterion, dict):
            continue
        if isinstance(name := criterion.get("id"), str):
            if name.casefold() in ids:
                yield (*where, "id"), Note("library.field.same_id", id=excerpt(name))
            ids.add(name.casefold())
        for field in ("levels", "anchors"):
            yield from _equal_numbers(tree, (*where, field), criterion.get(field))


def _equal_numbers(tree: Tree, where: Place, levels: Any) -> Iterator[Fault]:
    lines: dict[float, int] = {}
    for level in levels if isinstance(levels, dict) else ():
        place = (*where, level)
        with suppress(ValueError):
            if float(level) in lines:
                yield place, Note("library.yaml.repeat", first=lines[float(level)])
            lines[float(level)] = tree.line(place)


def _criteria(rubric: dict[str, Any]) -> Iterator[tuple[Place, Any]]:
    """Yield each checklist item and criterion as it is written, in the rubric's order."""
    lists: dict[Place, Any] = {(name,): rubric.get(name) for name in ("checklist", "criteria")}
    if isinstance(headed := rubric.get("checklist"), dict):
        lists = {("checklist", heading): items for heading, items in headed.items()} | lists
    for place, entries in lists.items():
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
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
