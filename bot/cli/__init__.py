"""The operator's commands. Each imports its work when it runs, so that ``--help`` is quick."""

import typer

from bot.cli import chat, content, database, installation, lti, serve, transcripts, web

app = typer.Typer(
    help="Practise a hard conversation and get a grade that can be checked.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(chat.practice)
app.command()(chat.chat)
app.command()(web.web)
app.command()(transcripts.grade)
app.command()(transcripts.verify)
app.command()(transcripts.noise)
app.command()(transcripts.agreement)
app.command()(transcripts.calibrate)
app.command()(serve.serve)
app.command()(serve.worker)
app.command()(database.migrate)
app.command()(database.move)
app.command()(installation.setup)
app.command()(installation.voice)
app.command()(installation.doctor)
app.command()(content.check)
app.command("import")(content.import_rubric)
app.add_typer(lti.app, name="lti")


@app.callback()
def _read_env_file() -> None:
    from dotenv import load_dotenv

    # Into the environment, because the model SDKs read their own keys and addresses from there.
    load_dotenv(".env", encoding="utf-8-sig")


def main() -> None:
    """Run the ``saywell`` command, turning any failure into a message."""
    try:
        app()
    except Exception as error:
        from bot.cli.failures import explain

        typer.echo(explain(error), err=True)
        raise SystemExit(1) from None
