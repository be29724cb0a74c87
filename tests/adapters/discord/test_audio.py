import asyncio
import io

import aiohttp
import discord
import pytest
from discord.http import handle_message_parameters

from bot.adapters.discord import audio
from bot.chat.audio import Audio
from bot.chat.platform import MissingRightError, PlaceGoneError, PlatformBusyError
from bot.errors import RefusalError
from tests.fakes.discord_rules import VOICE_MESSAGE

LINE = Audio(b"sound", "ogg", 1.5, bytes(range(256)))


def flags(surface, room):
    messages = surface.backend.messages[int(room.thread)].values()
    return [each.flags for each in messages if each.attachments]


def deny(surface, permission):
    channel, bot = surface.channel("school", "general"), surface.backend.bot_user
    surface.overwrite(channel, bot, allow=["view_channel"], deny=[permission])


async def test_a_line_is_one_voice_message_however_often_it_is_sent(surface, adapter, ana, room):
    for _ in range(2):
        await adapter.post_audio(room, LINE, "key")
    assert (ana.heard(), flags(surface, room)) == ([b"sound"], [VOICE_MESSAGE])


async def test_a_refused_voice_message_goes_as_a_file_if_files_may(surface, adapter, ana, room):
    deny(surface, "send_voice_messages")
    await adapter.post_audio(room, LINE, "first")
    assert (ana.heard(), flags(surface, room)) == ([b"sound"], [0])
    deny(surface, "attach_files")
    with pytest.raises(MissingRightError) as raised:
        await adapter.post_audio(room, LINE, "second")
    assert raised.value.values["permissions"] == "Attach Files"


async def test_typing_is_shown_again_after_audio(adapter, room, monkeypatch):
    shown = asyncio.Queue()
    monkeypatch.setattr(adapter.client.http, "send_typing", shown.put)
    adapter.show_typing(room)
    await asyncio.wait_for(shown.get(), 1)
    await adapter.post_audio(room, LINE, "key")
    await asyncio.wait_for(shown.get(), 1)


async def test_the_fake_refuses_a_malformed_voice_message(adapter, room):
    for content, media_type, code in [
        ("Words", "audio/ogg", 50159),
        (None, "application/octet-stream", 50160),
        (None, "audio/ogg", 50161),
    ]:
        file, voice = discord.File(io.BytesIO(b"sound"), "a.ogg"), discord.MessageFlags(voice=True)
        request = handle_message_parameters(content, file=file, flags=voice, nonce="n")
        request.multipart[1]["content_type"] = media_type
        with pytest.raises(discord.HTTPException, match=str(code)):
            await adapter.client.http.send_message(room.thread, params=request)


async def test_a_picture_is_no_clip(router, ana, room):
    await ana.send_picture()
    assert [each.clips for each in router.events] == [()]


async def test_each_failure_to_fetch_a_clip_has_its_kind(adapter, router, ana, room, monkeypatch):
    sent = await ana.speak(b"sound")
    (clip,) = router.events[0].clips
    with pytest.raises(PlaceGoneError):
        await adapter.fetch_clip(room, sent, "1")

    def answer(kind, status):
        return kind(type("Response", (), {"status": status, "reason": ""}), "")

    failures = [
        aiohttp.ClientPayloadError(),
        answer(discord.HTTPException, 503),
        answer(discord.Forbidden, 403),
    ]

    async def fail(url):
        raise failures.pop()

    monkeypatch.setattr(adapter.client.http, "get_from_cdn", fail)
    while failures:
        with pytest.raises(PlatformBusyError):
            await adapter.fetch_clip(room, sent, clip.id)
    monkeypatch.setattr(audio, "MAX_UPLOAD_BYTES", 4)
    with pytest.raises(RefusalError, match="upload_too_large"):
        await adapter.fetch_clip(room, sent, clip.id)
