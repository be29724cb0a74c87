"""The real Whisper and Piper, in their child processes."""

import asyncio
import io
import json
import os
import re
import sys

import av
import psutil
import pytest

from bot.errors import RefusalError
from bot.speech.children import child
from bot.speech.embedded import DEFAULT
from bot.speech.service import SpeechSettings, open_speech
from grading import ModelAccessError, ModelError, ModelGoneError
from grading.backends.local.hub import download
from grading.backends.local.source import Source
from tests.fakes import sounds

pytestmark = pytest.mark.voice

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
PLANS = ["we will take some blood and check your weight", "the nurse will call you at home"]
LONG = " ".join(f"On {day} {plan}." for plan in PLANS for day in DAYS)


@pytest.fixture
async def speech():
    async with open_speech(SpeechSettings()) as opened:
        yield opened


def words(text):
    return re.findall(r"\w+", text.lower())


def process(job):
    return next(each for each in psutil.Process().children() if each.cmdline()[-1:] == [job])


async def test_the_clips_of_a_message_are_heard_in_order_however_short_or_quiet(speech):
    quiet = sounds.encoded(sounds.speech("How are you sleeping?") / 200, "mp4", layout="stereo")
    heard = await speech.hear(DEFAULT, [sounds.recording("No."), sounds.silence(1), quiet], "en-GB")
    assert words(heard) == words("No. How are you sleeping?")
    assert speech.is_downloaded


async def test_a_long_clip_loses_nothing_and_holds_up_nobody(speech):
    clips = {"long": sounds.recording(LONG), "short": sounds.recording("No."), "broken": b"?"}
    finished = {}

    async def hear(name):
        try:
            finished[name] = words(await speech.hear(DEFAULT, [clips[name]], "en"))
        except RefusalError as refusal:
            finished[name] = refusal.key

    await asyncio.gather(*map(hear, clips))
    assert [*finished.items()] == [
        ("broken", "speech.broken"),
        ("short", ["no"]),
        ("long", words(LONG)),
    ]


async def test_a_piece_with_too_few_words_for_its_speech_is_heard_again(speech):
    # Given all of this at once, Whisper writes the sentence only once.
    clip = sounds.recording("I am afraid the result is not the one we were hoping for. " * 7)
    assert words(await speech.hear(DEFAULT, [clip], "en")).count("afraid") == 7


async def test_speech_in_another_language_is_refused_and_not_translated(speech):
    with pytest.raises(RefusalError, match=r"speech\.other_language"):
        await speech.hear(DEFAULT, [sounds.recording("How have you been feeling this week?")], "es")


@pytest.mark.parametrize(("audio_format", "codec"), [("ogg", "opus"), ("mp3", "mp3")])
async def test_a_line_is_said_without_its_stage_directions(speech, audio_format, codec):
    audio = await speech.say("*sighs* I *never* said that.", "en", "female", audio_format)
    with av.open(io.BytesIO(audio.data)) as file:
        track = file.streams.audio[0]
        assert (track.codec.canonical_name, track.rate, track.channels) == (codec, 48_000, 1)
        assert audio.seconds == pytest.approx(file.duration / av.time_base, abs=0.1)
    assert max(audio.waveform) == 255
    # Piper says it differently each time, so the last word is sometimes misheard.
    assert words(await speech.hear(DEFAULT, [audio.data], "en"))[:2] == ["i", "never"]


async def test_what_cannot_be_had_costs_only_itself():
    settings = SpeechSettings(
        voices="male=en_US-john-medium, es/male=es_ES-nobody-low, es/female=es_ES-nobody-low"
    )
    async with open_speech(settings) as speech:
        failures = await speech.prepare(["es", "Klingon"])
        assert await speech.say("Hello.", "en", "male", "ogg")
    assert isinstance(failures.pop("es/male"), ModelError)
    assert "es_ES-nobody-low" in str(failures.pop("es/female"))
    assert {name: each.key for name, each in failures.items()} == {
        "Klingon": "speech.no_language",
        "Klingon/female": "speech.no_voice",
        "Klingon/male": "speech.no_voice",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
async def test_the_models_give_way_to_the_bot_and_come_back_once_stopped(speech):
    await speech.say("Hello.", "en", "female", "ogg")
    child("speaking").stop()
    await speech.prepare(["en"])
    for model in map(process, ("hearing", "speaking")):
        assert model.nice() > psutil.Process().nice()
        assert os.getsid(model.pid) == os.getsid(0)


async def test_a_folder_is_pinned_by_its_contents(tmp_path):
    names = ("config.json", "tokenizer.json", "model.safetensors")
    for name in names:
        (tmp_path / name).write_bytes(download(Source.parse(DEFAULT), "config.json").read_bytes())
    async with open_speech(SpeechSettings(hearing=f"local:{tmp_path}")) as speech:
        assert re.fullmatch(rf"local:{re.escape(str(tmp_path))}@\w{{40}}:int8", speech.pin)
        with pytest.raises(ModelAccessError, match="SAYWELL_HEARING"):
            await speech.hear(speech.pin, [sounds.recording("No.")], "en")
        (tmp_path / "model.safetensors").write_bytes(b"other")
        with pytest.raises(ModelGoneError, match="changed since"):
            await speech.hear(speech.pin, [sounds.recording("No.")], "en")


async def test_a_folder_without_a_whisper_is_refused(tmp_path):
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text(json.dumps({"model_type": "llama"}))
    for place, error in ((tmp_path, ModelAccessError), (tmp_path / "gone", ModelGoneError)):
        with pytest.raises(error, match="SAYWELL_HEARING"):
            async with open_speech(SpeechSettings(hearing=f"local:{place}")):
                pass
