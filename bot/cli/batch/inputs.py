"""The transcripts to grade, all read before any model is paid."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.prompt import IntPrompt

from bot.adapters.terminal.render import literal
from bot.cli.failures import explain
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.files import read_file
from bot.library.problems import Note
from bot.library.transcripts import SUFFIXES, ReadTranscript, UnclearStudentError, read_transcripts
from grading import Record, Transcript

# How a sheet and a record begin, since an earlier run may have left them among the transcripts.
_OUR_OWN = ("file,id,total,coverage,".encode("utf-8-sig"), b'{"format":')


@dataclass
class BatchEntry:
    """One transcript, or one unreadable file, and what came of it."""

    file: Path
    transcript: Transcript | None = None
    record: Record | None = None
    problem: str | None = None


def list_files(folder: Path) -> list[Path]:
    """List a folder's transcripts by name, without hidden files, lock files or subfolders."""
    files = [
        each
        for each in sorted(folder.iterdir())
        if each.suffix.lower() in SUFFIXES
        and not each.name.startswith((".", "~$"))
        and not each.is_dir()
        and not _is_our_own(each)
    ]
    if not files:
        raise RefusalError("grade.empty_folder", name=str(folder), suffixes=", ".join(SUFFIXES))
    return files


def gather(files: Sequence[Path], student: str | None, *, keep_going: bool) -> list[BatchEntry]:
    """Read the files. With ``keep_going``, a bad one becomes an entry that holds its problem."""
    entries = []
    for file in files:
        try:
            for transcript, notes in _read(file, student):
                entries.append(BatchEntry(file, transcript))
                _warn(notes)
        except RefusalError as refusal:
            if not keep_going:
                raise
            entries.append(BatchEntry(file, problem=explain(refusal)))
    return entries


def _is_our_own(file: Path) -> bool:
    try:
        with file.open("rb") as opened:
            return opened.read(64).startswith(_OUR_OWN)
    except OSError:
        return False


def _read(file: Path, student: str | None) -> list[ReadTranscript]:
    data = read_file(file)
    try:
        try:
            return read_transcripts(file.name, data, student)
        except UnclearStudentError as unclear:
            if not sys.stdin.isatty():
                raise
            return read_transcripts(file.name, data, _ask(file.name, unclear.speakers))
    except UnclearStudentError as unclear:
        raise RefusalError("grade.pass_student", question=explain(unclear)) from None


def _warn(notes: Sequence[Note]) -> None:
    if notes:
        warning = " ".join(each.explain(Translator()) for each in notes)
        Console(stderr=True).print(literal(warning, "yellow"), soft_wrap=True)


def _ask(name: str, speakers: Sequence[str]) -> str:
    t, console = Translator(), Console(stderr=True)
    numbered = {str(number): speaker for number, speaker in enumerate(speakers, start=1)}
    lines = [f"{number}. {speaker}" for number, speaker in numbered.items()]
    console.print(literal("\n  ".join([t("grade.who", name=name), *lines])))
    return speakers[IntPrompt.ask(t("grade.number"), console=console, choices=[*numbered]) - 1]
