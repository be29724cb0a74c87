"""``saywell import``: add a teacher's rubric to the operator's own."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.chat.language import Voice
    from bot.library.documents import Piece
    from bot.library.problems import Note
    from grading.rubric import Criterion, Rubric


def import_rubric(
    file: Annotated[
        Path, typer.Argument(help="Our YAML, or a Canvas, Classroom or plain grid as CSV or xlsx.")
    ],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let it replace content that has the same id.")
    ] = False,
    new_id: Annotated[str | None, typer.Option("--id", help="Save it under this id.")] = None,
) -> None:
    """Show how a rubric file is understood, and add it to SAYWELL_HOME."""
    from bot.chat.language import RefusalError, Voice
    from bot.cli.settings import Settings
    from bot.library.shelving import destination

    say, home = Voice(), Settings().saywell_home
    found = _read(file, new_id)
    _check_references(file, home, say)
    for piece, notes in found:
        typer.echo("\n".join(_describe(piece, notes, say)) + "\n")
    destinations = [destination(piece, home) for piece, _ in found]
    for each in destinations:
        if each.replaces_file or each.hides_bundled:
            if not replace:
                raise RefusalError("library.import.exists", id=each.piece.id)
            typer.echo(say("library.import.replacing", id=each.piece.id))
    if not yes and not typer.confirm(say("library.import.confirm")):
        typer.echo(say("library.import.declined"))
        raise typer.Exit(1)
    for each in destinations:
        each.save()
        typer.echo(say("library.import.saved", id=each.piece.id, path=each.path))


def _read(file: Path, new_id: str | None) -> "list[tuple[Piece, Sequence[Note]]]":
    from pydantic import ValidationError

    from bot.chat.language import RefusalError
    from bot.library.documents import SUFFIXES, read_content
    from bot.library.files import read_file
    from bot.library.rubrics import read_rubrics

    found: list[tuple[Piece, Sequence[Note]]]
    if file.suffix.lower() in SUFFIXES:
        found = [(piece, ()) for piece in read_content(str(file), read_file(file))]
    else:
        found = [(each.rubric, each.notes) for each in read_rubrics(str(file), read_file(file))]
    if new_id is None:
        return found
    if len(found) > 1:
        raise RefusalError("library.import.one_id", name=str(file), count=len(found))
    [(piece, notes)] = found
    try:
        return [(piece.model_validate({**piece.model_dump(), "id": new_id}), notes)]
    except ValidationError:
        raise RefusalError("library.field.bad_id") from None


def _check_references(file: Path, home: Path, say: "Voice") -> None:
    """Stop at a scenario whose persona or rubric is missing, which no picker would offer."""
    from bot.library.checks import check_files
    from bot.library.documents import SUFFIXES

    if file.suffix.lower() not in SUFFIXES:
        return
    if errors := [each for each in check_files([file], home).problems if not each.warning]:
        lines = [*(each.explain(say) for each in errors), say("library.import.declined")]
        typer.echo("\n".join(lines), err=True)
        raise typer.Exit(1)


def _describe(piece: "Piece", notes: "Sequence[Note]", say: "Voice") -> Iterator[str]:
    from bot.library.documents import dump_content
    from bot.library.unquotable import unquotable_warnings
    from grading.rubric import Rubric

    if not isinstance(piece, Rubric):
        yield dump_content(piece).decode().rstrip()
        return
    yield f"{piece.title} ({piece.id})"
    if piece.pass_mark is not None:
        yield say("library.import.pass_mark", mark=piece.pass_mark)
    yield from _criteria(piece, say)
    if notes := [*notes, *unquotable_warnings(piece)]:
        yield "\n" + say("library.import.notes")
        yield from (f"  - {note.explain(say)}" for note in notes)


def _criteria(rubric: "Rubric", say: "Voice") -> Iterator[str]:
    """Give a checklist item a line, under steps that are shown only where they change."""
    total = sum(criterion.weight for criterion in rubric.criteria)
    heading, steps = "", None
    for criterion in rubric.criteria:
        if criterion.heading != heading:
            heading = criterion.heading
            yield f"\n== {heading or say('library.import.no_heading')} =="
        line = _summary(criterion, total, say)
        levels = [(say.number(n), text) for n, text in reversed(criterion.levels.items())]
        if criterion.checklist and levels != steps:
            scale = " · ".join(f"{text} ({points})" for points, text in levels)
            yield "\n" * (not heading) + say("library.import.steps", steps=scale)
        steps = levels if criterion.checklist else None
        yield f"  [ ] {line}" if criterion.checklist else f"\n{line}"
        if criterion.description:
            yield " " * (6 if criterion.checklist else 2) + criterion.description
        if not criterion.checklist:
            yield from (f"  {points:>4}  {text}" for points, text in levels)


def _summary(criterion: "Criterion", total: float, say: "Voice") -> str:
    share = say.percent(criterion.weight / total)
    line = say("library.import.criterion", title=criterion.title, share=share)
    return say("library.import.critical", criterion=line) if criterion.critical else line
