"""The work of ``saywell lti``. Each part returns what to print."""

from collections.abc import Mapping, Sequence

from bot.classroom.lms import registrations
from bot.classroom.lms.keys import rotate_keys
from bot.classroom.lms.registrations import INVITATION_LIFETIME, Registered
from bot.cli.application import open_database
from bot.cli.settings import Settings, operator_translator
from bot.errors import RefusalError
from bot.lti.addresses import Product, Registration, origin_of, read_origins, usual_endpoints
from bot.lti.names import Tool


async def make_invitation(addresses: Sequence[str]) -> str:
    """Make a link for dynamic registration."""
    tool = _tool()
    async with open_database(Settings()) as database:
        link = f"{tool.address}/lti/register/{await registrations.invite(database, addresses)}"
    sites, days = ", ".join(read_origins(addresses)), INVITATION_LIFETIME.days
    return operator_translator()("lms.cli.invited", link=link, sites=sites, days=days)


async def add(
    product: Product,
    addresses: Sequence[str],
    client_id: str,
    deployments: Sequence[str],
    given: Mapping[str, str | None],
) -> str:
    """Register an LMS, with its product's usual endpoints where none is given."""
    _tool()
    usual = usual_endpoints(product, addresses[0])
    named = {name: (typed or usual.get(name, "")).strip() for name, typed in given.items()}
    if missing := [
        name for name, each in {**named, "client_id": client_id.strip()}.items() if not each
    ]:
        raise RefusalError("lms.cli.missing", options=", ".join(_option(e) for e in missing))
    issuer = named.pop("issuer")
    if not all(map(origin_of, named.values())):
        raise RefusalError("lms.cli.bad_address")
    lms = Registration(
        product,
        issuer,
        client_id.strip(),
        **named,
        token_audience=named["token_url"],
        origins=read_origins([*addresses, *named.values()]),
        deployments=_tidy(deployments),
    )
    async with open_database(Settings()) as database:
        added = Registered(await registrations.add_lms(database, lms), lms, 0)
    return f"{_describe(added)}\n\n{operator_translator()('lms.cli.added')}"


async def describe_all() -> str:
    """List the tool's addresses, and the LMSs."""
    t, tool = operator_translator(), _tool()
    async with open_database(Settings()) as database:
        found = await registrations.registered(database)
    own = {"login": tool.login_url, "launch": tool.launch_url, "keys": tool.keys_url}
    described = [_describe(each) for each in found] or [t("lms.cli.none")]
    return "\n\n".join([t("lms.cli.tool", **own, canvas=tool.canvas_url), *described])


async def widen(lms_id: str, addresses: Sequence[str], deployments: Sequence[str]) -> str:
    """Allow an LMS more."""
    if not (addresses or _tidy(deployments)):
        raise RefusalError("lms.cli.allow_what")
    async with open_database(Settings()) as database:
        await registrations.allow(database, lms_id, addresses, _tidy(deployments))
        return _describe(await registrations.one_registered(database, lms_id))


async def removal_warning(lms_id: str) -> str:
    """Ask whether an LMS is really to go."""
    async with open_database(Settings()) as database:
        found = await registrations.one_registered(database, lms_id)
    return operator_translator()("lms.cli.really", site=found.lms.origins[0], courses=found.courses)


async def remove(lms_id: str) -> str:
    """Forget an LMS."""
    async with open_database(Settings()) as database:
        await registrations.remove_lms(database, lms_id)
    return operator_translator()("lms.cli.removed")


async def rotate(*, at_once: bool) -> str:
    """Make a new key."""
    t = operator_translator()
    async with open_database(Settings()) as database:
        signs_from = await rotate_keys(database, at_once=at_once)
    return t("lms.cli.rotated_now" if at_once else "lms.cli.rotated", when=t.moment(signs_from))


def _tool() -> Tool:
    if (address := Settings().public_url) is None:
        raise RefusalError("lms.cli.no_address")
    return Tool(address)


def _describe(found: Registered) -> str:
    t, lms = operator_translator(), found.lms
    return t(
        "lms.cli.lms",
        id=found.id,
        kind=lms.product,
        addresses=", ".join(lms.origins),
        issuer=lms.issuer,
        client_id=lms.client_id,
        deployments=", ".join(lms.deployments) or t("lms.cli.to_be_learnt"),
        courses=found.courses,
    )


def _tidy(typed: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.strip() for each in typed if each.strip()))


def _option(name: str) -> str:
    return f"--{name.replace('_', '-')}"
