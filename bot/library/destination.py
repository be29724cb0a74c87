"""Where imported content goes in the operator's home."""

from dataclasses import dataclass
from pathlib import Path

from bot.errors import RefusalError
from bot.library.catalogue import Catalogue, content_files, read_entries
from bot.library.content import Persona, Scenario
from bot.library.documents import Piece, check_savable, dump_content
from grading.rubric import Rubric

_FOLDERS = {Rubric: "rubrics", Persona: "personas", Scenario: "personas/scenarios"}


@dataclass(frozen=True)
class Destination:
    """The file that a piece would be saved to, and whether it would replace or hide another."""

    piece: Piece
    path: Path
    displaces: bool

    def save(self) -> None:
        """Write the file whole, so that a session starting now never reads half of it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.path.with_name(f".{self.path.name}.partial")
        partial.write_bytes(dump_content(self.piece))
        partial.replace(self.path)


def destination(piece: Piece, home: Path) -> Destination:
    """Choose the file that already holds this id, or else a new one."""
    check_savable(piece)
    key = type(piece), piece.id.casefold()
    entries = list(read_entries(content_files(home)))
    held = next((Path(entry.file) for entry in entries if key in entry.keys), None)
    path = held or home / _FOLDERS[type(piece)] / f"{piece.id}.yaml"
    if any(entry.file == str(path) and entry.keys != (key,) for entry in entries):
        raise RefusalError("library.import.shared_file", path=str(path))
    hides_bundled = held is None and key in Catalogue.load(home).entries
    return Destination(piece, path, path.exists() or hides_bundled)
