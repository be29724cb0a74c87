"""``saywell check`` and ``saywell import``: the operator's rubrics, personas and scenarios."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Best(StrEnum):
    """The ends of a scale, as ``--best`` names them."""

    FIRST = "first"
    LAST = "last"


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="YAML files or folders. Default: all bundled and in SAYWELL_HOME."),
    ] = None,
) -> None:
    """Find every problem in rubrics, personas and scenarios."""
    from bot.cli.settings import Settings
    from bot.i18n import Translator
    from bot.library.checks import check_files

    t = Translator()
    files, problems = check_files(paths or [], Settings().saywell_home)
    for problem in problems:
        typer.echo(problem.explain(t))
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    typer.echo(t("library.check.summary", files=files, errors=errors, warnings=warnings))
    raise typer.Exit(1 if errors else 0)


def import_rubric(
    file: Annotated[
        Path, typer.Argument(help="Our YAML, or a rubric as CSV, xlsx, Word, PDF or Markdown.")
    ],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let it replace content that has the same id.")
    ] = False,
    new_id: Annotated[str | None, typer.Option("--id", help="Save it under this id.")] = None,
    best: Annotated[
        list[Best] | None,
        typer.Option(help="The best level of a scale that the file leaves unclear. One for each."),
    ] = None,
) -> None:
    """Show how a rubric file is understood, and add it to SAYWELL_HOME."""
    from bot.cli.importing import import_file

    import_file(file, new_id, [each.value for each in best or ()], yes=yes, replace=replace)
