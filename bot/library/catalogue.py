"""The content on disk: what is bundled, and the operator's own, whose ids win."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from bot.errors import RefusalError
from bot.library.content import Material, Persona, Scenario
from bot.library.documents import KINDS, SUFFIXES, Document, Piece, read_content, read_documents
from bot.library.files import read_file
from bot.library.problems import ContentError, Note, Problem
from bot.library.tables import TABLE_SUFFIXES
from bot.library.words import excerpt, nearest
from grading.rubric import Rubric

P = TypeVar("P", Rubric, Persona, Scenario)
Key = tuple[type[Piece], str]

_ID_LINE = re.compile(rb"""(?:^|\xef\xbb\xbf)id *:\s*["']?([\w-]+)""", re.MULTILINE)
_FOLDERS: dict[str, type[Piece]] = {"rubrics": Rubric, "personas": Persona, "scenarios": Scenario}
_UNKNOWN = {
    Rubric: "library.catalogue.no_rubric",
    Persona: "library.catalogue.no_persona",
    Scenario: "library.catalogue.no_scenario",
}


@dataclass(frozen=True)
class CatalogueEntry:
    """What a file holds under an id. A broken file keeps its ids, so that nothing stands in."""

    keys: tuple[Key, ...]
    file: str
    document: Document | None
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Catalogue:
    """A snapshot of the content on disk. Load another for each session: it is cheap."""

    entries: Mapping[Key, CatalogueEntry]

    @classmethod
    def load(cls, home: Path) -> "Catalogue":
        """Read the bundled content and then ``home``'s, parsing only files that have changed."""
        bundled = cls({}).overlaid(read_entries(content_files(bundled_root())))
        return bundled.overlaid(read_entries(content_files(home)))

    def overlaid(self, entries: Iterable[CatalogueEntry]) -> "Catalogue":
        """Return a catalogue in which these entries win."""
        return Catalogue({**self.entries, **{key: each for each in entries for key in each.keys}})

    def scenarios(self) -> list[Scenario]:
        """List the scenarios that can be played, in the picker's order."""
        playable = []
        for scenario in self.all(Scenario):
            with suppress(RefusalError):
                playable.append(self.material(scenario.id).scenario)
        return sorted(playable, key=lambda each: (each.order, each.language, each.id))

    def material(self, scenario_id: str) -> Material:
        """Return a scenario with its persona and its rubric."""
        scenario = self.get(Scenario, scenario_id)
        return Material(
            scenario, self.get(Persona, scenario.persona), self.get(Rubric, scenario.rubric)
        )

    def rubric(self, id_or_path: str | Path) -> Rubric:
        """Return a rubric by id, or from a YAML file. Text from a chat goes to `get` instead."""
        path = Path(id_or_path)
        if isinstance(id_or_path, str) and not path.suffix and len(path.parts) < 2:
            return self.get(Rubric, id_or_path)
        if path.suffix.lower() in TABLE_SUFFIXES:
            raise RefusalError("library.catalogue.import_first", name=str(path))
        found = [each for each in read_content(str(path), read_file(path)) if type(each) is Rubric]
        if len(found) != 1:
            raise RefusalError("library.catalogue.one_rubric", name=str(path), count=len(found))
        return found[0]

    def get(self, kind: type[P], content_id: str) -> P:
        """Return content by id, in any letter case, or refuse and suggest near ids."""
        entry = self.entries.get((kind, content_id.strip().casefold()))
        if entry is None:
            raise self.unknown(kind, content_id)
        if entry.problems or entry.document is None:
            # Students may see this, and the server's folders are none of their business.
            brief = [problem.without_folder() for problem in entry.problems]
            raise ContentError(content_id, brief)
        return cast(P, entry.document.content)

    def unknown(self, kind: type[Piece], content_id: str) -> RefusalError:
        """Say that there is no such id, and which ones may have been meant."""
        known = [known_id for known_kind, known_id in self.entries if known_kind is kind]
        near = ", ".join(nearest(content_id, known) or sorted(known)[:20])
        return RefusalError(_UNKNOWN[kind], id=excerpt(content_id), near=near)

    def all(self, kind: type[P]) -> list[P]:
        """List the valid content of one kind."""
        return [
            entry.document.content
            for entry in self.entries.values()
            if entry.document and isinstance(entry.document.content, kind) and not entry.problems
        ]


def bundled_root() -> Path:
    """Return the folder that holds the bundled ``rubrics`` and ``personas``."""
    package = Path(__file__).resolve().parents[1]
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parent


def content_files(root: Path) -> list[Path]:
    """List the YAML files in a home's two content folders."""
    return yaml_files(root / "rubrics") + yaml_files(root / "personas")


def yaml_files(folder: Path) -> list[Path]:
    """List the YAML files in and below a folder, but not hidden ones such as an editor's."""
    return sorted(
        path
        for path in folder.rglob("*.[yY]*")
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def read_entries(paths: Iterable[Path]) -> Iterator[CatalogueEntry]:
    """Read files of equal rank. Where two claim one id, the later is broken, and so is the id."""
    files: dict[Key, str] = {}
    for path in paths:
        for entry in _read(path, _version(path)):
            others = [files[key] for key in entry.keys if files.get(key, entry.file) != entry.file]
            files.update(dict.fromkeys(entry.keys, entry.file))
            if others and entry.document:
                note = Note("library.catalogue.id_taken", other=Path(others[0]).name)
                clash = entry.document.problem(("id",), note)
                yield replace(entry, problems=(*entry.problems, clash))
            else:
                yield entry


def _entry_of(document: Document) -> CatalogueEntry:
    """File a document under its id or, if it has none, under its file's name."""
    path = Path(document.file)
    key = document.kind or _kind_kept_in(path), (document.field("id") or path.stem).casefold()
    return CatalogueEntry((key,), document.file, document, document.problems)


def _version(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


@lru_cache(maxsize=4096)
def _read(path: Path, version: tuple[int, ...]) -> tuple[CatalogueEntry, ...]:
    data = b""
    try:
        data = read_file(path)
        return tuple(map(_entry_of, read_documents(str(path), data)))
    except ContentError as error:
        problems = error.problems
    except RefusalError as error:
        # Its words already name the file.
        problems = (Problem(str(path), None, "", Note(error.key, **error.values)),)
    # The file cannot be parsed, so it claims every id that it may have been meant to hold.
    ids = [found.decode() for found in _ID_LINE.findall(data[:1_000_000])] or [path.stem]
    kinds = KINDS if len(ids) > 1 else (_kind_kept_in(path),)
    keys = tuple((kind, each.casefold()) for kind in kinds for each in ids)
    return (CatalogueEntry(keys, str(path), None, problems),)


def _kind_kept_in(path: Path) -> type[Piece]:
    return next((_FOLDERS[part] for part in reversed(path.parts) if part in _FOLDERS), Rubric)
