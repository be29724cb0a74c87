"""Whether a token, and the application behind it, are ready for a class."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import discord

from bot.adapters.discord.client import QuietClient
from bot.adapters.discord.failures import PERMISSIONS, lacking, translated
from bot.chat.platform import Check
from bot.errors import RefusalError
from bot.i18n import Translator

if TYPE_CHECKING:
    from discord.types.guild import Guild


async def check(token: str, *, language: str = "en") -> list[Check]:
    """Try the token, the intents and the bot's permissions in each server, changing nothing."""
    t = Translator(language)
    refused = Check(False, t("discord.check.token_refused"), t("discord.check.token_remedy"))
    if not (token.isascii() and token.strip().isprintable()):
        return [refused]
    try:
        with translated():
            async with QuietClient(discord.Intents.none()) as client:
                await client.login(token)
                application = client.application or await client.application_info()
                servers = await client.http.get_guilds(200, with_counts=False)
    except discord.LoginFailure:
        return [refused]
    except RefusalError as refusal:
        return [Check(False, t("discord.check.unreachable"), refusal.explain(t))]
    return [
        Check(True, t("discord.check.token", name=application.name)),
        *_check_portal(application, t),
        *_check_servers(application, servers, t),
    ]


def reads_messages(flags: discord.ApplicationFlags) -> bool:
    """Tell whether the Message Content intent is switched on."""
    return flags.gateway_message_content or flags.gateway_message_content_limited


def _check_portal(application: discord.AppInfo, t: Translator) -> Iterator[Check]:
    flags = application.flags
    page = f"https://discord.com/developers/applications/{application.id}"
    if reads_messages(flags):
        yield Check(True, t("discord.check.content_on"))
    else:
        remedy = t("discord.check.switch_on", page=page, intent="Message Content Intent")
        yield Check(False, t("discord.check.content_off"), remedy)
    if flags.gateway_guild_members or flags.gateway_guild_members_limited:
        yield Check(True, t("discord.check.members_on"))
    else:
        remedy = t("discord.check.switch_on", page=page, intent="Server Members Intent")
        yield Check(True, t("discord.check.members_off"), remedy)
    if application.bot_public:
        yield Check(True, t("discord.check.public"), t("discord.check.public_remedy", page=page))
    if application.interactions_endpoint_url:
        remedy = t("discord.check.endpoint_remedy", page=page)
        yield Check(False, t("discord.check.endpoint"), remedy)


def _check_servers(
    application: discord.AppInfo, servers: Sequence["Guild"], t: Translator
) -> Iterator[Check]:
    wanted = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
    link = discord.utils.oauth_url(application.id, permissions=wanted)
    invite = t("discord.check.invite", link=link)
    if not servers:
        yield Check(False, t("discord.check.no_server"), invite)
    needed = [each for each in PERMISSIONS if each != "send_voice_messages"]
    for server in servers:
        granted = discord.Permissions(int(server["permissions"]))
        if not granted.administrator and (missing := lacking(granted, needed)):
            finding = t("discord.check.server_lacks", server=server["name"], permissions=missing)
            yield Check(False, finding, invite)
        elif not (granted.administrator or granted.send_voice_messages):
            yield Check(True, t("discord.check.no_voice", server=server["name"]), invite)
        else:
            yield Check(True, t("discord.check.server", server=server["name"]))
