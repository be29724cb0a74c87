"""Speech with no model: a recording is its own words, and a line's audio is its own text."""

from bot.chat.audio import MAX_CLIP_MINUTES, Audio
from bot.errors import RefusalError
from grading.errors import ModelAccessError

SILENT, BROKEN, ENDLESS, FATAL = b"\0silent", b"\0broken", b"\0endless", b"\0fatal"


class ScriptedSpeech:
    def __init__(self, pin="local:scripted"):
        self.pin = pin
        self.speaks = True
        self.heard = []
        """The pin and the language of each message."""
        self.hearing_fails = self.speaking_fails = None

    async def hear(self, pin, recordings, language):
        self.heard.append((pin, language))
        if self.hearing_fails:
            raise self.hearing_fails
        if FATAL in recordings:
            raise ModelAccessError("The server rejected the request.")
        if BROKEN in recordings:
            raise RefusalError("speech.broken")
        if ENDLESS in recordings:
            raise RefusalError("speech.too_long", minutes=MAX_CLIP_MINUTES)
        return " ".join(each.decode() for each in recordings if each != SILENT)

    async def say(self, text, language, voice, audio_format):
        if self.speaking_fails:
            raise self.speaking_fails
        return Audio(f"{language} {voice}: {text}".encode(), audio_format, 2.0, b"\x10\x80")
