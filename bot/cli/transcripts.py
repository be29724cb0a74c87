"""The commands that grade transcript files: for their grades, or to measure the grader."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.cli.settings import Settings
    from grading import Rubric

Source = Annotated[Path, typer.Argument(help="A transcript file, or a folder of them.")]
RubricName = Annotated[str, typer.Option(help="A rubric's id, or the path of its YAML file.")]
Student = Annotated[str | None, typer.Option(help="The speaker to grade.", show_default="student")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


def grade(
    file: Source,
    rubric: RubricName,
    student: Student = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line of JSON for each transcript.")
    ] = False,
    record: Annotated[
        Path | None, typer.Option(help="Save the records here, for `saywell verify`.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(help="Save the report as a page. Several are numbered.")
    ] = None,
    csv: Annotated[
        Path | None,
        typer.Option(help="Save the scores as a sheet. For a folder: FOLDER-grades.csv."),
    ] = None,
) -> None:
    """Grade a transcript, or a folder of them, against a rubric."""
    from bot.cli.batch.inputs import gather, list_files
    from bot.cli.batch.outputs import Outputs, default_sheet
    from bot.cli.batch.run import Batch

    settings, published = _load(rubric)
    folder = file.is_dir()
    files = list_files(file) if folder else [file]
    entries = gather(files, student, keep_going=folder)
    outputs = Outputs(published, entries, record, html, csv or default_sheet(file))
    outputs.check(inputs=[*files, Path(rubric)])
    batch = Batch(published, outputs, show="json" if as_json else None if folder else "card")
    if not asyncio.run(batch.run(entries, settings)):
        raise typer.Exit(1)


def verify(
    file: Annotated[Path, typer.Argument(help="What `saywell grade --record` wrote.")],
) -> None:
    """Check that each record in a file gives the same grade again."""
    from rich.console import Console

    from bot.adapters.terminal.render import literal
    from bot.i18n import Translator
    from bot.reports.edits import is_true_to
    from bot.reports.records import read_records
    from grading import replay

    t, console, all_reproduce = Translator(), Console(soft_wrap=True), True
    for number, (record, edits) in enumerate(read_records(str(file), file.read_bytes()), start=1):
        outcome = asyncio.run(replay(record))
        name = record.transcript.id or t("verify.record", number=number)
        verdict = t("verify.reproduces" if outcome.reproduces else "verify.differs", name=name)
        console.print(literal("\n  ".join([verdict, *outcome.differences])))
        all_reproduce &= outcome.reproduces
        for edit in edits:
            all_reproduce &= (is_true := is_true_to(record, edit))
            done = t(f"review.event.quote_{edit.action}", who=edit.teacher, subject=edit.criterion)
            phrase = "evidence.verifies" if is_true else "evidence.does_not_verify"
            line = t(phrase, done=done, turn=str(edit.evidence.turn), words=edit.evidence.quote)
            console.print(literal(f"  {line}"))
    if not all_reproduce:
        raise typer.Exit(1)


def noise(
    file: Source,
    rubric: RubricName,
    runs: Annotated[int, typer.Option(min=2, max=100, help="Gradings of each transcript.")] = 3,
    student: Student = None,
    as_json: AsJson = False,
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Say what it would cost, and grade nothing.")
    ] = False,
) -> None:
    """Grade the same transcripts several times, and store the noise for the bot to use."""
    from bot.cli.measuring.bench import transcripts_in
    from bot.cli.measuring.noise import measure_noise

    settings, published = _load(rubric)
    transcripts = transcripts_in(file, student)
    run = measure_noise(
        settings, published, transcripts, runs, as_json=as_json, estimate_only=estimate
    )
    if not asyncio.run(run):
        raise typer.Exit(1)


def agreement(
    transcripts: Source,
    rubric: RubricName,
    scores: Annotated[
        Path, typer.Option(help="A table: id, optionally rater, then each criterion.")
    ],
    student: Student = None,
    as_json: AsJson = False,
    html: Annotated[Path, typer.Option(help="Where to save the page.")] = Path("agreement.html"),
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Grade everything again, instead of resuming.")
    ] = False,
) -> None:
    """Grade transcripts that people have scored, and measure how well the two agree."""
    from bot.cli.measuring.agreement import is_free_path, match_up, run_study, show_study
    from bot.cli.measuring.bench import transcripts_in
    from bot.errors import RefusalError

    settings, published = _load(rubric)
    if not is_free_path(html, inputs=[transcripts, scores, Path(rubric)]):
        raise RefusalError("agreement.bad_page", path=str(html))
    rated, sheet = match_up(transcripts_in(transcripts, student), scores, published)
    study = asyncio.run(run_study(settings, published, rated, sheet, fresh=fresh))
    show_study(study, html, as_json=as_json)


def calibrate(
    rubric: RubricName,
    transcripts: Annotated[
        Path | None,
        typer.Argument(help="A transcript file or folder. Default: teachers' stored decisions."),
    ] = None,
    scores: Annotated[
        Path | None, typer.Option(help="The transcripts' scores, as for `saywell agreement`.")
    ] = None,
    student: Student = None,
    out: Annotated[
        Path, typer.Option(help="Where to save the proposed rubric, accepted or not.")
    ] = Path("calibrated.yaml"),
) -> None:
    """Propose anchors from people's marks, test them, and ask whether to keep them."""
    from bot.cli.measuring.agreement import is_free_path
    from bot.cli.measuring.calibration import offer, propose, read_marked
    from bot.errors import RefusalError

    settings, published = _load(rubric)
    if (transcripts is None) != (scores is None):
        raise RefusalError("calibrate.both_files")
    if not is_free_path(out, [each for each in (transcripts, scores, Path(rubric)) if each]):
        raise RefusalError("calibrate.bad_out", path=str(out))
    marked = (
        read_marked(transcripts, scores, student, published) if transcripts and scores else None
    )
    proposal = asyncio.run(propose(settings, published, marked))
    offer(published, proposal, out, settings.saywell_home)


def _load(rubric: str) -> "tuple[Settings, Rubric]":
    from bot.cli.settings import Settings
    from bot.library.catalogue import Catalogue

    settings = Settings()
    return settings, Catalogue.load(settings.saywell_home).rubric(rubric)
