"""A real ``saywell serve`` that is killed while it hears a clip, with the embedded models."""

import asyncio

import pytest
from huggingface_hub.constants import HF_HOME

from bot.speech.service import SpeechSettings, open_speech
from tests.fakes.deployment import Deployment
from tests.fakes.slack.world import words
from tests.fakes.sounds import recording

pytestmark = pytest.mark.voice

SAID = "What happened in the meeting"
KILLED_AFTER_HEARING = """
import os, signal
from unittest.mock import patch
die = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
patch("bot.practice.voice.pending.show_words", die).start()
"""


@pytest.mark.parametrize("store", ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
async def test_a_kill_loses_no_clip_and_no_file_ever_holds_its_sound(request, home, store):
    async with open_speech(SpeechSettings()) as speech:
        assert "en/female" not in await speech.prepare(["en"])
    clip, settings = recording(f"{SAID}?", "mp4"), {"SAYWELL_TAKEOVER_SECONDS": 2}
    if store == "postgres":
        settings["DATABASE_URL"] = request.getfixturevalue("postgres")
    async with Deployment(home, HF_HOME=HF_HOME, TMPDIR=home, **settings) as site:
        if store == "postgres":
            await site.worker()
        site.preamble = KILLED_AFTER_HEARING
        doomed, ana = await site.serve(), site.student("Ana")
        await ana.begin()
        await ana.speak(clip)
        await asyncio.wait_for(doomed.child.wait(), 60)
        site.preamble = ""
        await site.serve()
        await ana.until(ana.heard)
        shown = [words(message) for _, message in ana.seen()]
        logs = "\n".join(line for each in site.processes for line in each.log)
    assert sum(SAID in each for each in shown) == len(ana.lines) == 1
    assert SAID not in logs
    sound = clip[len(clip) // 2 :][:64]
    assert not [each for each in home.rglob("*") if each.is_file() and sound in each.read_bytes()]
