import subprocess
import sys

import pytest

from bot.errors import RefusalError
from bot.speech import service
from bot.speech.embedded import DEFAULT
from bot.speech.service import SpeechSettings, open_speech
from bot.speech.voices import Voices
from grading import ModelAccessError

URL = "http://127.0.0.1:8000/v1"


def test_opening_by_default_starts_nothing_and_imports_nothing_heavy():
    script = """
import asyncio, sys, psutil
from bot.speech.service import SpeechSettings, open_speech
async def main():
    async with open_speech(SpeechSettings()) as speech:
        heavy = {"av", "faster_whisper", "huggingface_hub", "numpy", "openai", "piper"}
        print(speech.pin, *heavy & set(sys.modules), *psutil.Process().children())
asyncio.run(main())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == DEFAULT


async def test_there_is_no_speech_when_it_is_off_or_not_installed(monkeypatch):
    async with open_speech(SpeechSettings(hearing=" Off ")) as speech:
        assert speech is None
    monkeypatch.setattr(service, "find_spec", lambda name: name != "piper")
    async with open_speech(SpeechSettings()) as speech:
        assert speech is None


@pytest.mark.parametrize(("speaking", "line"), [("off", "Hello."), (None, "*sighs*")])
async def test_nothing_is_said_when_speaking_is_off_or_there_are_no_words(speaking, line):
    async with open_speech(SpeechSettings(speaking=speaking)) as speech:
        assert await speech.say(line, "en", "male", "ogg") is None


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"hearing": "sk-secret"}, "SAYWELL_HEARING"),
        ({"hearing": "openai:"}, "SAYWELL_HEARING"),
        ({"hearing": "local:org/whisper:q4_0"}, "SAYWELL_HEARING"),
        ({"speaking": "local:piper"}, "SAYWELL_SPEAKING"),
        ({"hearing": "openai:whisper-1"}, "SAYWELL_SPEECH_URL"),
        ({"speaking": "openai:tts-1", "url": "localhost"}, "SAYWELL_SPEECH_URL"),
        ({"hearing": "openai:whisper-1", "url": URL, "key": "secret…"}, "SAYWELL_SPEECH_KEY"),
        ({"voices": "woman=en_GB-cori-high"}, "SAYWELL_VOICES"),
        ({"voices": "female=nova"}, "SAYWELL_VOICES"),
    ],
)
async def test_a_bad_setting_is_named(settings, named):
    with pytest.raises(ModelAccessError, match=named) as raised:
        async with open_speech(SpeechSettings(**settings)):
            pass
    assert "secret" not in str(raised.value)


def test_a_voice_is_chosen_by_language_then_by_kind_then_by_default():
    voices = Voices.parse("female=coral, ES/female = sage, pt_BR/male=ash,", is_piper=False)
    assert voices.choose("es_419", "female") == "sage"
    assert voices.choose("en", "female") == "coral"
    assert voices.choose("pt-BR", "male") == "ash"
    assert voices.choose("pt", "male") == "onyx"


def test_a_piper_voice_says_only_its_own_language():
    voices = Voices.parse("male=en_GB-alan-low, fr/male=de_DE-thorsten-low", is_piper=True)
    assert voices.choose("en-US", "male") == "en_GB-alan-low"
    assert voices.choose("es", "male").startswith("es_")
    with pytest.raises(RefusalError, match=r"speech\.no_voice"):
        voices.choose("fr", "male")
