"""A whole spoken practice, with the embedded models and the files that each app records."""

import pytest

from bot.speech.service import SpeechSettings, open_speech
from tests.fakes.sounds import noise, recording
from tests.journeys.school import SCENARIO

pytestmark = pytest.mark.voice

SAID = (
    "That sounds really painful.",
    "What happened in the meeting?",
    "How has it been affecting you since?",
    "What would help most right now?",
)
REPLY = "I suppose that I will be fine."
RECORDS = {"discord": "ogg", "slack": "mp4", "terminal": "wav"}


@pytest.mark.only_on(*RECORDS)
async def test_a_student_speaks_hears_the_persona_and_is_graded_on_the_words_shown(school):
    container = RECORDS[school.surface.name]
    async with open_speech(SpeechSettings()) as speech:
        await school.restart(speech=speech)
        ana = await school.person("Ana")
        await ana.command("practice", scenario=SCENARIO)
        await ana.speak(noise(3, container))
        assert "no words" in ana.last.text
        await ana.speak(b"This is no recording.")
        assert "damaged" in ana.last.text
        school.model.queue("reply", REPLY)
        for line in SAID:
            await ana.speak(recording(line, container))
            assert line[:-1] in ana.seen()[-2].text
        await ana.finish()
        assert "I will be fine" in await speech.hear(speech.pin, ana.heard()[:1], "en")
    assert len(ana.heard()) == len(SAID)
    assert "Turns 2, 4, 6, 8 were spoken" in ana.text
    assert f"“{SAID[0][:-1]}" in ana.text
    assert (await school.session_of(ana)).speech_model.startswith("local:openai/whisper-small@")
