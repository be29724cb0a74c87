"""Everything that is wrong with some content files, found at once."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.errors import RefusalError
from bot.i18n import LANGUAGES
from bot.library.catalogue import (
    Catalogue,
    CatalogueEntry,
    bundled_root,
    content_files,
    read_entries,
    yaml_files,
)
from bot.library.content import Persona, Scenario
from bot.library.documents import Document
from bot.library.problems import Note, Problem
from bot.library.tables import TABLE_SUFFIXES
from bot.library.unquotable import unquotable
from bot.library.words import excerpt
from grading.rubric import Rubric


def check_files(paths: Sequence[Path], home: Path) -> tuple[int, list[Problem]]:
    """Check these files and folders or, given none, all that is bundled and in ``home``.

    Return the number of files, and their problems in order of file and line.
    """
    groups = [_expand(paths)] if paths else [content_files(bundled_root()), content_files(home)]
    entries = [entry for group in groups for entry in read_entries(group)]
    catalogue = Catalogue.load(home).overlaid(entries)
    problems = [problem for entry in entries for problem in _problems(entry, catalogue)]
    problems.sort(key=lambda problem: (problem.file, problem.line or 0))
    return sum(map(len, groups)), problems


def _expand(paths: Sequence[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        found = yaml_files(path) if path.is_dir() else [path]
        if not found:
            raise RefusalError("library.check.no_files", name=str(path))
        if path.suffix.lower() in TABLE_SUFFIXES:
            raise RefusalError("library.catalogue.import_first", name=str(path))
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def _problems(entry: CatalogueEntry, catalogue: Catalogue) -> Iterator[Problem]:
    yield from entry.problems
    if (document := entry.document) is None:
        return
    if document.field("language") and _language(document) not in LANGUAGES:
        note = Note("library.check.language", known=", ".join(LANGUAGES))
        yield document.problem(("language",), note, warning=True)
    if isinstance(document.content, Rubric):
        for place, note in unquotable(document.content):
            yield document.problem(document.written_place(place), note, warning=True)
        if 0 < (document.content.pass_mark or 0) < 1:
            yield document.problem(("pass_mark",), Note("library.check.pass_mark"), warning=True)
    if document.kind is Scenario:
        yield from _references(document, catalogue)


def _references(scenario: Document, catalogue: Catalogue) -> Iterator[Problem]:
    kinds: dict[str, type[Persona | Rubric]] = {"persona": Persona, "rubric": Rubric}
    for field, kind in kinds.items():
        if not (wanted := scenario.field(field)):
            continue
        entry = catalogue.entries.get((kind, wanted.casefold()))
        if entry is None:
            unknown = catalogue.unknown(kind, wanted)
            yield scenario.problem((field,), Note(unknown.key, **unknown.values))
        elif entry.problems or entry.document is None:
            yield scenario.problem((field,), Note("library.check.broken", file=entry.file))
        elif (theirs := _language(entry.document)) != (ours := _language(scenario)):
            note = Note("library.check.mismatch", id=excerpt(wanted), theirs=theirs, ours=ours)
            # A rubric in the teacher's language can be meant; a persona in another one cannot.
            yield scenario.problem((field,), note, warning=kind is Rubric)


def _language(document: Document) -> str:
    return (document.field("language") or "en").replace("_", "-").partition("-")[0].lower()
