"""``saywell calibrate``: teach the grader people's standard, as anchors in the rubric."""

from pathlib import Path
from typing import Annotated

import typer


def calibrate(
    rubric: Annotated[str, typer.Option(help="A rubric's id, or the path of its YAML file.")],
    transcripts: Annotated[
        Path | None,
        typer.Argument(help="A transcript file or folder. Default: teachers' stored decisions."),
    ] = None,
    scores: Annotated[
        Path | None, typer.Option(help="The transcripts' scores, as for `saywell agreement`.")
    ] = None,
    student: Annotated[
        str | None, typer.Option(help="The speaker to grade.", show_default="student")
    ] = None,
    out: Annotated[
        Path, typer.Option(help="Where to save the proposed rubric, accepted or not.")
    ] = Path("calibrated.yaml"),
) -> None:
    """Propose anchors from people's marks, test them, and ask whether to keep them."""
    import asyncio

    from bot.chat.language import RefusalError
    from bot.cli.measuring.agreement import is_free_path
    from bot.cli.measuring.calibration import offer, propose, read_marked
    from bot.cli.settings import Settings
    from bot.library.catalogue import Catalogue

    settings = Settings()
    published = Catalogue.load(settings.saywell_home).rubric(rubric)
    if (transcripts is None) != (scores is None):
        raise RefusalError("calibrate.both_files")
    if not is_free_path(out, [each for each in (transcripts, scores, Path(rubric)) if each]):
        raise RefusalError("calibrate.bad_out", path=str(out))
    marked = (
        read_marked(transcripts, scores, student, published) if transcripts and scores else None
    )
    proposal = asyncio.run(propose(settings, published, marked))
    offer(published, proposal, out, settings.saywell_home)
