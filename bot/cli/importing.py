"""The work of ``saywell import``: showing how a file was understood, and saving it."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import typer
from pydantic import ValidationError

from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.checks import check_files
from bot.library.destination import destination
from bot.library.documents import SUFFIXES, Piece, dump_content, read_content
from bot.library.files import read_file
from bot.library.problems import Note
from bot.library.rubrics import End, ImportedRubric, UnclearDirectionError, read_rubrics
from bot.library.unquotable import unquotable_warnings
from grading.rubric import Criterion, Rubric


def import_file(
    file: Path, new_id: str | None, best: Sequence[End], *, yes: bool, replace: bool
) -> None:
    """Describe each piece in the file, and save them all if the operator agrees."""
    t, home = Translator(), Settings().saywell_home
    found = _read(file, new_id, best, t)
    _check_references(file, home, t)
    for piece, notes in found:
        typer.echo("\n".join(_describe(piece, notes, t)) + "\n")
    destinations = [destination(piece, home) for piece, _ in found]
    for each in destinations:
        if each.displaces:
            if not replace:
                raise RefusalError("library.import.exists", id=each.piece.id)
            typer.echo(t("library.import.replacing", id=each.piece.id))
    if not yes and not typer.confirm(t("library.import.confirm")):
        typer.echo(t("library.import.declined"))
        raise typer.Exit(1)
    for each in destinations:
        each.save()
        typer.echo(t("library.import.saved", id=each.piece.id, path=each.path))


def _read(
    file: Path, new_id: str | None, best: Sequence[End], t: Translator
) -> list[tuple[Piece, Sequence[Note]]]:
    found: list[tuple[Piece, Sequence[Note]]]
    if file.suffix.lower() in SUFFIXES:
        found = [(piece, ()) for piece in read_content(str(file), read_file(file))]
    else:
        found = [(each.rubric, each.notes) for each in _read_asking(file, best, t)]
    if new_id is None:
        return found
    if len(found) > 1:
        raise RefusalError("library.import.one_id", name=str(file), count=len(found))
    [(piece, notes)] = found
    try:
        return [(piece.model_validate({**piece.model_dump(), "id": new_id}), notes)]
    except ValidationError:
        raise RefusalError("library.field.bad_id") from None


def _read_asking(file: Path, best: Sequence[End], t: Translator) -> list[ImportedRubric]:
    """Read a file's rubrics, asking about each scale that may run either way."""
    data, answers = read_file(file), list(best)
    while True:
        try:
            return read_rubrics(str(file), data, answers)
        except UnclearDirectionError as doubt:
            question = doubt.explain(t)
            if not sys.stdin.isatty():
                raise RefusalError("library.import.say_which_end", question=question) from None
            typer.echo(question)
            while (end := typer.prompt(t("library.import.which_end")).lower()) not in doubt.ends:
                pass
            answers.append(end)


def _check_references(file: Path, home: Path, t: Translator) -> None:
    """Stop at a scenario whose persona or rubric is missing, which no picker would offer."""
    if file.suffix.lower() not in SUFFIXES:
        return
    _, problems = check_files([file], home)
    if errors := [each for each in problems if not each.warning]:
        lines = [*(each.explain(t) for each in errors), t("library.import.declined")]
        typer.echo("\n".join(lines), err=True)
        raise typer.Exit(1)


def _describe(piece: Piece, notes: Sequence[Note], t: Translator) -> Iterator[str]:
    if not isinstance(piece, Rubric):
        yield dump_content(piece).decode().rstrip()
        return
    yield f"{piece.title} ({piece.id})"
    if piece.pass_mark is not None:
        yield t("library.import.pass_mark", mark=piece.pass_mark)
    yield from _criteria(piece, t)
    if notes := [*notes, *unquotable_warnings(piece)]:
        yield "\n" + t("library.import.notes")
        yield from (f"  - {note.explain(t)}" for note in notes)


def _criteria(rubric: Rubric, t: Translator) -> Iterator[str]:
    """Give a checklist item a line, under steps that are shown only where they change."""
    total = sum(criterion.weight for criterion in rubric.criteria)
    heading, steps = "", None
    for criterion in rubric.criteria:
        if criterion.heading != heading:
            heading = criterion.heading
            yield f"\n== {heading or t('library.import.no_heading')} =="
        line = _summary(criterion, total, t)
        levels = [(t.number(n), text) for n, text in reversed(criterion.levels.items())]
        if criterion.checklist and levels != steps:
            scale = " · ".join(f"{text} ({points})" for points, text in levels)
            yield "\n" * (not heading) + t("library.import.steps", steps=scale)
        steps = levels if criterion.checklist else None
        yield f"  [ ] {line}" if criterion.checklist else f"\n{line}"
        if criterion.description:
            yield " " * (6 if criterion.checklist else 2) + criterion.description
        if not criterion.checklist:
            yield from (f"  {points:>4}  {text}" for points, text in levels)


def _summary(criterion: Criterion, total: float, t: Translator) -> str:
    share = t.percent(criterion.weight / total)
    line = t("library.import.criterion", title=criterion.title, share=share)
    return t("library.import.critical", criterion=line) if criterion.critical else line
