"""Discord's channels, members and messages, with Discord taken out."""

from contextlib import suppress

import discord

from bot.adapters.discord.failures import NETWORK_ERRORS, name_of
from bot.adapters.discord.markup import plain
from bot.adapters.discord.parts import unmarked
from bot.chat.audio import Clip, is_audio
from bot.chat.cards import MAX_UPLOAD_BYTES
from bot.chat.events import Actor, Message, Place, Workspace
from bot.i18n import Translator

NAME = "discord"

_LONG_PASTE = "message.txt"


def place_of(channel: object, channel_id: int, guild_id: int | None) -> Place:
    """Describe a channel. A thread goes by its parent's name."""
    if guild_id is None:
        return Place(Workspace(NAME, ""), str(channel_id), direct=True)
    workspace = Workspace(NAME, str(guild_id))
    if isinstance(channel, discord.Thread):
        return Place(workspace, str(channel.parent_id), str(channel_id), name_of(channel.parent))
    return Place(workspace, str(channel_id), name=name_of(channel))


def actor_of(user: discord.User | discord.Member, locale: discord.Locale) -> Actor:
    """Describe a person. In a direct message nobody has a role or is an admin."""
    if not isinstance(user, discord.Member):
        return Actor(str(user.id), user.display_name, locale.value)
    # An interaction brings Discord's own reckoning. Both grant everything to the server's owner.
    rights = user.resolved_permissions or user.guild_permissions
    return Actor(
        str(user.id),
        user.display_name,
        locale.value,
        is_admin=rights.administrator or rights.manage_guild,
        roles=frozenset(str(role.id) for role in user.roles if not role.is_default()),
    )


def is_typed(message: discord.Message) -> bool:
    """Tell a person's message from a bot's, a webhook's or Discord's own."""
    return not (message.author.bot or message.webhook_id or message.is_system())


async def message_of(message: discord.Message, place: Place) -> Message:
    """Describe what a person sent."""
    text = await text_of(message)
    author = str(message.author.id)
    clips = tuple(
        Clip(str(file.id), file.size, file.duration)
        for file in message.attachments
        if is_audio(file.filename, file.content_type)
    )
    return Message(place, str(message.id), author, text, message.id, message.created_at, clips)


async def text_of(message: discord.Message) -> str:
    """Return a message's words, including a paste so long that Discord made a file of it."""
    pieces = [message.content]
    for file in message.attachments:
        if file.filename == _LONG_PASTE and file.size <= MAX_UPLOAD_BYTES:
            # A message left without text gets an explanation, so the student can send it again.
            with suppress(discord.HTTPException, *NETWORK_ERRORS):
                pieces.append((await file.read()).decode("utf-8-sig", "replace"))
    t = Translator.of(message.guild.preferred_locale.value) if message.guild else Translator()
    return plain(unmarked("\n".join(pieces)), t).strip()
