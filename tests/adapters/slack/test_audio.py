import asyncio

import pytest

from bot.adapters.slack import placeholders
from bot.chat.audio import Audio, Clip
from bot.chat.cards import Card, File, note
from bot.chat.platform import MissingRightError, PlaceGoneError, PlatformBusyError
from tests.fakes.slack import SlackUser
from tests.fakes.slack.world import BOT_USER

LINE = Audio(b"sound", "mp3", 1.5, b"\x80")


@pytest.fixture
def guest(slack):
    """Somebody from another organisation, whose files come as stubs."""
    return SlackUser(slack, "Bo", workspace="hospital")


async def test_recordings_and_audio_files_are_clips_but_pictures_are_not(app, slack, router, ana):
    video = slack.add_file("Recording", b"12", subtype="slack_video", duration_ms=1500)
    song, picture = slack.add_file("a.mp3", b"123"), slack.add_file("a.png", b"1")
    files = [video, picture, {"id": "F0", "mode": "tombstone"}, song]
    await app.do(ana.say("", subtype="file_share", files=files))
    assert router.received[0].clips == (Clip(video["id"], 2, 1.5), Clip(song["id"], 3))


async def test_a_stub_is_looked_up_without_being_overtaken(app, slack, router, guest):
    slack.fail("files.info", answered := asyncio.Event())
    stub = (await guest.speak(b"sound", seconds=2))["files"][0]
    await guest.say("And then")
    answered.set()
    await app.adapter.settled()
    assert [each.clips for each in router.received] == [(Clip(stub["id"], 5, 2),), ()]
    assert await app.adapter.history(router.received[0].place, 0) == router.received


async def test_a_failed_lookup_loses_no_message(app, slack, router, guest):
    slack.fail("files.info", 503, 503)
    await app.do(guest.speak(b"sound"))
    await app.do(guest.speak(b"more", caption="Words"))
    alone, captioned = router.received
    assert await app.adapter.fetch_clip(alone.place, alone.id, alone.clips[0].id) == b"sound"
    assert captioned.text == "Words"
    assert await app.adapter.fetch_clip(alone.place, "", captioned.clips[0].id) == b"more"


async def test_each_failure_to_fetch_a_clip_has_its_kind(app, slack, ana):
    async def refusal(kind, file_id):
        with pytest.raises(kind) as raised:
            await app.adapter.fetch_clip(app.place(ana.dm), "", file_id)
        return raised.value.values

    clip = slack.add_file("a.m4a", b"sound")["id"]
    await refusal(PlaceGoneError, "F0")
    slack.fail("download", 404, 503)
    await refusal(PlaceGoneError, clip)
    await refusal(PlatformBusyError, clip)
    slack.sign_in_page = "<!DOCTYPE html><title>Sign in</title>"
    assert await refusal(MissingRightError, clip) == {"scope": "files:read"}
    slack.sign_in_page = None
    slack.scopes.remove("files:read")
    assert await refusal(MissingRightError, clip) == {"scope": "files:read"}


async def test_audio_goes_into_the_thread_and_is_nobodys_turn(app, slack, router, ana, general):
    room = app.place(general, (await app.do(ana.say("Parent", general)))["ts"])
    await app.adapter.post_audio(room, LINE, "key")
    upload = list(general.messages.values())[-1]
    assert (upload["thread_ts"], ana.heard()) == (room.thread, [b"sound"])
    unmarked = {"user": BOT_USER, "subtype": "file_share", "files": upload["files"]}
    await app.do(slack.send_event(general, slack.store(general, unmarked, room.thread)))
    assert [each.text for each in router.received] == ["Parent"]
    assert await app.adapter.history(room, 0) == []


async def test_audio_leaves_the_placeholder(app, ana, monkeypatch):
    monkeypatch.setattr(placeholders, "DELAY_SECONDS", 0)
    app.adapter.show_typing(app.place(ana.dm))
    await app.adapter.post_audio(app.place(ana.dm), LINE, "key")
    await asyncio.sleep(0.05)
    assert [message["metadata"]["event_type"] for _, message in ana.seen()] == [placeholders.TYPING]


async def test_audio_is_not_taken_for_a_cards_file_of_the_same_size(app, slack, ana):
    card = Card((note("Report"),), files=(File("report.html", b"<br/>"),))
    slack.fail("files.getUploadURLExternal", 503)
    with pytest.raises(PlatformBusyError):
        await app.post(ana.dm, card)
    await app.adapter.post_audio(app.place(ana.dm), LINE, "line")
    await app.post(ana.dm, card, resumed=True)
    assert ana.seen()[-1][1]["files"][0]["name"] == "report.html"
