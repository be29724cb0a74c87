"""Reading a student's clip, and sending a line as a voice message."""

import base64
import io
from typing import Any

import discord
from discord.http import handle_message_parameters

from bot.adapters.discord.parts import nonce
from bot.chat.audio import Audio
from bot.chat.cards import MAX_UPLOAD_BYTES
from bot.chat.platform import PlaceGoneError, PlatformBusyError
from bot.errors import RefusalError


class _Recording(discord.File):
    """A file with the two fields that a voice message requires, which discord.py never sends."""

    def __init__(self, audio: Audio) -> None:
        super().__init__(io.BytesIO(audio.data), "voice-message.ogg")
        self._audio = audio

    def to_dict(self, index: int) -> dict[str, Any]:
        waveform = base64.b64encode(self._audio.waveform).decode()
        return super().to_dict(index) | {"duration_secs": self._audio.seconds, "waveform": waveform}


async def read_clip(message: discord.Message, clip_id: str) -> bytes:
    """Download an attachment of a message that was just fetched: its address soon expires."""
    file = discord.utils.get(message.attachments, id=int(clip_id))
    if file is None:
        raise PlaceGoneError("discord.gone")
    if file.size > MAX_UPLOAD_BYTES:
        raise RefusalError("chat.upload_too_large", name=file.filename)
    try:
        return await file.read()
    except discord.Forbidden:
        # The file host knows nothing of permissions, so there is none to ask an admin for.
        raise PlatformBusyError("discord.busy") from None


async def send_audio(
    client: discord.Client, channel: discord.PartialMessageable, audio: Audio, key: str
) -> None:
    """Send a voice message, or a plain attachment where that is refused."""
    # Discord would drop it as a repeat if it shared a nonce with the line's card.
    once = nonce(f"audio:{key}", 0)
    flags = discord.MessageFlags(voice=True)
    try:
        with handle_message_parameters(file=_Recording(audio), flags=flags, nonce=once) as request:
            # discord.py calls every file application/octet-stream, which Discord refuses here.
            for part in request.multipart or ():
                if "filename" in part:
                    part["content_type"] = "audio/ogg"
            await client.http.send_message(channel.id, params=request)
    except discord.HTTPException as error:
        if error.status not in (400, 403):
            raise
        await channel.send(file=discord.File(io.BytesIO(audio.data), "reply.ogg"), nonce=once)
