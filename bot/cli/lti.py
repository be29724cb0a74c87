"""``saywell lti``: registering Canvas, Moodle or another LMS."""

import asyncio
from typing import Annotated, Literal

import typer

app = typer.Typer(help="Connect Canvas, Moodle or another LMS by LTI 1.3.", no_args_is_help=True)

_ADDRESS = "The LMS's address, as people open it. Add any other names that it has."
_OTHER = "Only for an LMS of another kind, or one that has moved it."

Addresses = Annotated[list[str], typer.Argument(help=_ADDRESS, metavar="ADDRESS...")]
Id = Annotated[str, typer.Argument(help="Its id, from `saywell lti list`.", metavar="ID")]
Deployments = Annotated[
    list[str] | None, typer.Option("--deployment", help="A deployment id. It can be repeated.")
]
Endpoint = Annotated[str | None, typer.Option(help=_OTHER)]


@app.command()
def invite(addresses: Addresses) -> None:
    """Make a link with which an LMS's administrator registers Saywell, once."""
    from bot.cli import registering

    typer.echo(asyncio.run(registering.make_invitation(addresses)))


@app.command()
def add(
    kind: Annotated[Literal["canvas", "moodle", "other"], typer.Argument(case_sensitive=False)],
    addresses: Addresses,
    client_id: Annotated[str, typer.Option(help="The id that the LMS gave Saywell.")],
    deployments: Deployments = None,
    issuer: Endpoint = None,
    auth_url: Endpoint = None,
    token_url: Endpoint = None,
    keys_url: Endpoint = None,
) -> None:
    """Register an LMS by hand, once its administrator has added Saywell there."""
    from bot.cli import registering

    given = {"issuer": issuer, "auth_url": auth_url, "token_url": token_url, "keys_url": keys_url}
    typer.echo(asyncio.run(registering.add(kind, addresses, client_id, deployments or [], given)))


@app.command("list")
def list_all() -> None:
    """Show Saywell's own addresses, and each LMS that is registered."""
    from bot.cli import registering

    typer.echo(asyncio.run(registering.describe_all()))


@app.command()
def allow(
    lms_id: Id,
    deployments: Deployments = None,
    addresses: Annotated[
        list[str] | None, typer.Option("--address", help="Another of its addresses.")
    ] = None,
) -> None:
    """Give a registered LMS another deployment or address."""
    from bot.cli import registering

    typer.echo(asyncio.run(registering.widen(lms_id, addresses or [], deployments or [])))


@app.command()
def remove(
    lms_id: Id, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Forget an LMS, with its courses and links. Classes and their marks stay."""
    from bot.cli import registering

    if not yes:
        typer.confirm(asyncio.run(registering.removal_warning(lms_id)), abort=True)
    typer.echo(asyncio.run(registering.remove(lms_id)))


@app.command()
def rotate(
    now: Annotated[bool, typer.Option("--now", help="Withdraw the old key at once.")] = False,
) -> None:
    """Replace the key that Saywell signs with. No LMS needs to be told."""
    from bot.cli import registering

    typer.echo(asyncio.run(registering.rotate(at_once=now)))
