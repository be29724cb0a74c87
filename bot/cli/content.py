"""``saywell check`` and ``saywell import``: the operator's rubrics, personas and scenarios."""

from pathlib import Path
from typing import Annotated

import typer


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
        Path, typer.Argument(help="Our YAML, or a Canvas, Classroom or plain grid as CSV or xlsx.")
    ],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let it replace content that has the same id.")
    ] = False,
    new_id: Annotated[str | None, typer.Option("--id", help="Save it under this id.")] = None,
) -> None:
    """Show how a rubric file is understood, and add it to SAYWELL_HOME."""
    from bot.cli.importing import import_file

    import_file(file, new_id, yes=yes, replace=replace)
