"""An OpenAI-compatible speech server on loopback."""

import io
import math
import re
import struct
import wave
from collections import deque

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.speech.backend import wav
from bot.speech.service import SpeechSettings
from tests.fakes.model_server import RefusedError, require

_ENDINGS = ("flac", "m4a", "mp3", "mp4", "mpeg", "mpga", "oga", "ogg", "wav", "webm")
_VOICES = ("alloy", "ash", "coral", "echo", "fable", "nova", "onyx", "sage", "shimmer")
_FORMATS = ("aac", "flac", "mp3", "opus", "pcm", "wav")
_RATE = 24_000


class SpeechServer:
    """Use as ``async with SpeechServer() as server``, with ``server.settings()``.

    It hears the next of ``texts`` in each WAV file, and says every line as a second's tone.
    ``requests`` holds each request's fields, with its ``headers`` and a file's ``seconds``.
    """

    def __init__(self, *texts, key=None):
        self.texts, self.key = deque(texts), key
        self.requests = []
        self._faults = deque()

    def fail(self, *faults):
        """Spoil the next requests, each with an HTTP status, "disconnect", "html" or "quota"."""
        self._faults.extend(faults)

    @property
    def url(self):
        return str(self._server.make_url("/v1"))

    def settings(self, **changes):
        usual = {"hearing": "openai:whisper-1", "speaking": "openai:tts-1", "url": self.url}
        return SpeechSettings(**{**usual, "key": self.key or "", **changes})

    async def __aenter__(self):
        app = web.Application(middlewares=[self._refusals], client_max_size=25 * 2**20)
        app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        app.router.add_post("/v1/audio/speech", self._say)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    async def _transcribe(self, http):
        fields = dict(await http.post())
        file = fields.pop("file", None)
        require(isinstance(file, web.FileField), "file is required")
        require(file.filename.rpartition(".")[2] in _ENDINGS, "Invalid file format.")
        with file.file, wave.open(io.BytesIO(file.file.read())) as sound:
            seconds = sound.getnframes() / sound.getframerate()
        self._accept(http, {**fields, "seconds": seconds}, "whisper-1")
        require(seconds >= 0.1, "Audio file is too short.")
        require(re.fullmatch("[a-z]{2}", fields.get("language", "en")), "Use ISO-639-1 format.")
        return web.json_response({"text": self.texts.popleft() if self.texts else "Hello."})

    async def _say(self, http):
        fields = await http.json()
        self._accept(http, fields, "tts-1")
        require(0 < len(fields.get("input", "")) <= 4096, "input must have 1 to 4096 characters")
        require(fields.get("voice") in _VOICES, f"voice should be one of {_VOICES}")
        require(fields.get("response_format", "mp3") in _FORMATS, "Invalid response_format.")
        tone = struct.pack(f"<{_RATE}h", *(int(n * math.sin(n / 10)) for n in range(_RATE)))
        file = bytearray(wav(tone, _RATE))
        # The real one streams, so its header cannot give the length.
        file[4:8] = file[40:44] = b"\xff" * 4
        return web.Response(body=file, content_type="audio/wav")

    def _accept(self, http, fields, model):
        self.requests.append({**fields, "headers": http.headers})
        if self.key and http.headers.get("authorization") != f"Bearer {self.key}":
            raise RefusedError(401, f"Incorrect key: {http.headers.get('authorization')}")
        if fields.get("model") != model:
            raise RefusedError(404, "The model does not exist.", "model_not_found")

    @web.middleware
    async def _refusals(self, http, handler):
        try:
            match self._faults.popleft() if self._faults else None:
                case None:
                    return await handler(http)
                case "disconnect":
                    http.transport.close()
                    return web.Response()
                case "html":
                    return web.Response(text="<h1>Sign in</h1>", content_type="text/html")
                case "quota":
                    raise RefusedError(429, "Scripted fault", "insufficient_quota")
                case status:
                    raise RefusedError(status, "Scripted fault", headers={"retry-after": "1"})
        except RefusedError as refused:
            body = {"error": {"message": str(refused), "type": "error", "code": refused.code}}
            return web.json_response(body, status=refused.status, headers=refused.headers)
