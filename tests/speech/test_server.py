import pytest

from bot.speech.service import SpeechSettings, open_speech
from grading import ModelAccessError, ModelBusyError, ModelGoneError
from tests.fakes import sounds
from tests.fakes.speech_server import SpeechServer

pytestmark = pytest.mark.voice


@pytest.fixture
async def server():
    async with SpeechServer(key="speech-key") as started:
        yield started


@pytest.fixture
async def speech(server):
    async with open_speech(server.settings()) as opened:
        yield opened


async def hear(speech, language="en"):
    return await speech.hear(speech.pin, [sounds.recording("No.")], language)


async def test_each_piece_is_sent_without_a_prompt_and_annotations_are_dropped(server, speech):
    server.texts.extend([" One. (music)", "[BLANK_AUDIO]", "Two."])
    clips = [sounds.recording("No.", each) for each in ("ogg", "mp4", "webm")]
    assert await speech.hear("openai:whisper-1", clips, "pt-BR") == "One. Two."
    assert [(each["language"], "prompt" in each) for each in server.requests] == [("pt", False)] * 3


async def test_silence_is_never_sent(server, speech):
    assert await speech.hear(speech.pin, [sounds.silence(2), sounds.noise(2)], "en") == ""
    assert not server.requests


@pytest.mark.parametrize("key", ["", "speech-key"])
async def test_the_chat_models_credentials_are_never_sent(server, key, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "authorization: Bearer secret\nX-Key: secret")
    server.key = key
    async with open_speech(server.settings()) as speech:
        assert await speech.prepare(["en"]) == {}
    assert "secret" not in str(server.requests)


async def test_a_session_keeps_its_model_and_nothing_is_substituted(server):
    async with open_speech(server.settings(hearing=None)) as speech:
        assert await speech.hear("openai:whisper-1", [sounds.recording("No.")], "en") == "Hello."
        with pytest.raises(ModelGoneError, match="SAYWELL_HEARING"):
            await speech.hear("openai:retired", [sounds.recording("No.")], "en")
    async with open_speech(SpeechSettings()) as speech:
        with pytest.raises(ModelAccessError, match="SAYWELL_SPEECH_URL"):
            await speech.hear("openai:whisper-1", [sounds.recording("No.")], "en")


@pytest.mark.parametrize(
    ("fault", "error", "advice"),
    [
        (429, ModelBusyError, "busy"),
        (503, ModelBusyError, "busy"),
        ("disconnect", ModelBusyError, "SAYWELL_SPEECH_URL"),
        ("html", ModelBusyError, "SAYWELL_SPE"),
        ("quota", ModelAccessError, "quota"),
        (401, ModelAccessError, "SAYWELL_SPEECH_KEY"),
        (404, ModelAccessError, "SAYWELL_SPEECH_URL"),
        (400, ModelAccessError, "rejected"),
    ],
)
async def test_a_failure_is_explained_in_our_own_words(server, speech, fault, error, advice):
    server.fail(fault, fault)
    for call in (lambda: hear(speech), lambda: speech.say("No.", "en", "male", "ogg")):
        with pytest.raises(error, match=advice) as raised:
            await call()
        assert "Scripted" not in str(raised.value)


async def test_a_long_line_is_said_in_parts_and_joined(server, speech):
    audio = await speech.say("*sighs* " + "Go on. " * 700, "fr", "male", "mp3")
    assert [(each["voice"], each["input"][:2]) for each in server.requests] == [("onyx", "Go")] * 2
    assert (audio.format, round(audio.seconds), len(audio.waveform)) == ("mp3", 2, 20)


async def test_an_unknown_voice_is_named_and_does_not_stop_hearing(server):
    async with open_speech(server.settings(voices="male=nobody")) as speech:
        failures = await speech.prepare(["en"])
    assert list(failures) == ["en/male"]
    assert "SAYWELL_VOICES" in str(failures["en/male"])
