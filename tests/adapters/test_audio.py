"""What every adapter does with sound, through its journey driver."""

from importlib import import_module
from unittest.mock import AsyncMock

import pytest

from bot.chat.audio import Audio
from bot.chat.cards import notice
from bot.chat.events import TERMINAL_ROOM, Actor, Place, Workspace
from bot.chat.platform import PlaceGoneError
from bot.i18n import Translator


@pytest.fixture(params=["discord", "slack", "terminal"])
async def surface(request):
    async with import_module(f"tests.journeys.drivers.{request.param}").open_surface() as surface:
        yield surface


def general(surface):
    if surface.name == "discord":
        channel = surface.channel("school", "general")
        return Place(Workspace("discord", str(channel.guild.id)), str(channel.id))
    if surface.name == "slack":
        channel = surface.slack.channel("general")
        return Place(Workspace("slack", channel.team), channel.id)
    return TERMINAL_ROOM


async def test_a_clip_is_fetched_after_a_restart_until_deleted_and_answered_aloud(surface):
    router = AsyncMock(declarations=())
    router.translator.return_value = Translator()
    adapter = await surface.connect(router)
    ana = await surface.person("ana")
    room = await adapter.open_room(Actor(ana.id, "ana"), general(surface), "Talk", watched=False)
    sent = await ana.speak(b"sound", seconds=2.5)
    (message,) = router.on_message.call_args.args
    (clip,) = message.clips
    assert (message.id, message.text, clip.size) == (sent, "", 5)
    assert clip.seconds == (None if surface.name == "terminal" else 2.5)

    await surface.disconnect()
    missed = await ana.speak(b"more", caption="Listen", name="take 2.mp3")
    adapter = await surface.connect(router)
    stored = Place(room.workspace, room.channel, room.thread)
    assert await adapter.fetch_clip(stored, sent, clip.id) == b"sound"

    await adapter.post(stored, notice("Go on."), "line", resumed=False)
    for key, data in (("line", b"one"), ("next", b"two")):
        await adapter.post_audio(stored, Audio(data, adapter.audio_format, 1.0, b"\x80"), key)
    assert ana.heard() == [b"one", b"two"]
    assert [(each.text, each.files) for each in ana.seen()] == [("Go on.", {})]

    if surface.name != "terminal":
        first, second = await adapter.history(stored, 0)
        assert (first, second.id, second.text) == (message, missed, "Listen")
        assert await adapter.fetch_clip(stored, missed, second.clips[0].id) == b"more"

    await ana.delete(sent)
    with pytest.raises(PlaceGoneError):
        await adapter.fetch_clip(stored, sent, clip.id)
