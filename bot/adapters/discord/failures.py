"""discord.py's failures as the three that the application knows, each with its remedy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import aiohttp
import discord

from bot.chat.platform import MissingRightError, PlaceGoneError, PlatformBusyError
from bot.errors import RefusalError

PERMISSIONS = {
    "view_channel": "View Channels",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "create_private_threads": "Create Private Threads",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "send_voice_messages": "Send Voice Messages",
}
"""All that the bot asks for, with the names that a server's settings show."""

THREAD_ARCHIVED = 50083
NETWORK_ERRORS = (aiohttp.ClientError, OSError, TimeoutError)

_HIDDEN = "___hidden___"
_KNOWN: dict[int, tuple[type[RefusalError], str]] = {
    30046: (PlatformBusyError, "discord.busy"),
    40003: (PlatformBusyError, "discord.busy"),
    40005: (MissingRightError, "discord.file_too_large"),
    50007: (PlaceGoneError, "discord.no_direct_messages"),
    50008: (PlaceGoneError, "discord.no_text_here"),
    50278: (PlaceGoneError, "discord.no_direct_messages"),
    THREAD_ARCHIVED: (MissingRightError, "discord.locked"),
    160005: (MissingRightError, "discord.locked"),
    160006: (PlatformBusyError, "discord.too_many_threads"),
    200000: (MissingRightError, "discord.automod"),
    200001: (MissingRightError, "discord.automod"),
}


@contextmanager
def translated(
    channel: discord.abc.GuildChannel | None = None, needs: Sequence[str] = ()
) -> Iterator[None]:
    """Translate what fails inside. Discord never says which permission it missed, so we do."""
    try:
        yield
    except discord.HTTPException as error:
        raise _refusal(error, channel, ("view_channel", *needs)) from error
    except aiohttp.ClientConnectorCertificateError as error:
        raise PlatformBusyError("chat.bad_certificate", host=error.host) from error
    except NETWORK_ERRORS as error:
        raise PlatformBusyError("discord.busy") from error


def lacking(permissions: discord.Permissions, needs: Sequence[str]) -> str:
    """Name those of the needed permissions that are not granted."""
    return ", ".join(PERMISSIONS[each] for each in needs if not getattr(permissions, each))


def require(channel: discord.abc.GuildChannel, *needs: str) -> None:
    """Refuse unless the bot has these permissions in the channel."""
    if missing := lacking(channel.permissions_for(channel.guild.me), ("view_channel", *needs)):
        raise _bot_lacks(channel, missing)


def name_of(channel: object) -> str:
    """Return a channel's name, or nothing if Discord hides it from the bot."""
    name = getattr(channel, "name", "")
    return "" if name == _HIDDEN else name


def _bot_lacks(channel: discord.abc.GuildChannel, missing: str) -> MissingRightError:
    if name := name_of(channel):
        return MissingRightError("discord.bot_lacks", permissions=missing, channel=name)
    return MissingRightError("discord.hidden_channel")


def _refusal(
    error: discord.HTTPException, channel: discord.abc.GuildChannel | None, needs: Sequence[str]
) -> RefusalError:
    if error.code in _KNOWN:
        kind, phrase = _KNOWN[error.code]
        return kind(phrase)
    match error.status:
        case 401:
            return MissingRightError("discord.bad_token")
        case 403:
            everything = lacking(discord.Permissions.none(), needs)
            if channel is None:
                return MissingRightError("discord.bot_lacks_here", permissions=everything)
            missing = lacking(channel.permissions_for(channel.guild.me), needs) or everything
            return _bot_lacks(channel, missing)
        case 404:
            return PlaceGoneError("discord.gone")
        case 413:
            return MissingRightError("discord.file_too_large")
        case status if status == 429 or status >= 500:
            return PlatformBusyError("discord.busy")
        case status:
            return MissingRightError("discord.refused", code=str(error.code or status))
