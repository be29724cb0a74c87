"""The transcripts to grade, all read before any model is paid."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.prompt import Confirm, Prompt

from bot.adapters.terminal.render import literal
from bot.cli.failures import explain
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.files import read_file
from bot.library.transcripts import (
    SUFFIXES,
    Doubt,
    ReadTranscript,
    UnclearStudentError,
    describe_speakers,
    nobody_to_ask,
    read_transcripts,
)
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
            found = _read(file, student)
            entries += [BatchEntry(file, each.transcript) for each in found]
            _show_speakers(file.name, found)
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
    ask = _settle if sys.stdin.isatty() else nobody_to_ask
    try:
        try:
            return read_transcripts(file.name, data, student, ask)
        except UnclearStudentError as unclear:
            if not sys.stdin.isatty():
                raise
            return read_transcripts(file.name, data, _ask_who(file.name, unclear.turns), ask)
    except UnclearStudentError as unclear:
        raise RefusalError("grade.pass_student", question=explain(unclear)) from None


def _show_speakers(name: str, found: Sequence[ReadTranscript]) -> None:
    speakers, *warnings = (each.explain(Translator()) for each in describe_speakers(name, found))
    for words, style in [(speakers, "dim"), *((each, "yellow") for each in warnings)]:
        Console(stderr=True).print(literal(words, style), soft_wrap=True)


def _ask_who(name: str, turns: Mapping[str, int]) -> str:
    t, console = Translator(), Console(stderr=True)
    numbered = {str(number): speaker for number, speaker in enumerate(turns, start=1)}
    lines = [
        f"{number}. {t('grade.speaker', speaker=speaker, count=turns[speaker])}"
        for number, speaker in numbered.items()
    ]
    console.print(literal("\n  ".join([t("grade.who", name=name), *lines])))
    return numbered[Prompt.ask(t("grade.number"), console=console, choices=[*numbered])]


def _settle(doubt: Doubt) -> bool:
    return Confirm.ask(literal(doubt.question(Translator())), console=Console(stderr=True))
