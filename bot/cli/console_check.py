"""What ``saywell doctor`` says about the web console."""

from collections.abc import Sequence

from aiohttp import ClientError, ClientSession, ClientSSLError, ClientTimeout

from bot.chat.platform import Check
from bot.classroom.console.probes import stored_probe
from bot.cli.application import open_database
from bot.cli.settings import Settings, operator_translator
from bot.cli.workload import is_serving

_PATIENCE = ClientTimeout(total=10)


async def check_console(settings: Settings) -> Sequence[Check]:
    """Ask the public address for a token that only this installation knows."""
    t = operator_translator()
    if (address := settings.public_url) is None:
        return [Check(True, t("doctor.console.off"), t("doctor.add_it"))]
    async with open_database(settings) as database, stored_probe(database) as token:
        is_expected = await is_serving(settings, database)
        outcome = await _ask(address, token)
    if outcome == "ours":
        return [Check(True, t("doctor.console.ours", address=address))]
    if outcome != "another" and not is_expected:
        return [Check(True, t("doctor.console.idle", address=address), t("doctor.console.later"))]
    remedy = t(f"doctor.console.{outcome}", port=str(settings.console_port))
    return [Check(False, t("doctor.console.failed", address=address), remedy)]


async def _ask(address: str, token: str) -> str:
    try:
        async with (
            ClientSession(timeout=_PATIENCE) as http,
            http.get(f"{address}/health", params={"probe": token}, allow_redirects=False) as answer,
        ):
            is_ours = (await answer.json())["knows_probe"]
    except ClientSSLError:
        return "certificate"
    except (ClientError, TimeoutError, ValueError, LookupError, TypeError):
        return "silent"
    return "ours" if is_ours is True else "another"
