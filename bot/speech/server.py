"""A server that speaks OpenAI's audio protocol, such as Speaches, LocalAI or vLLM."""

import os
import re
from typing import Any

import openai

from grading.backends.wire import MISSHAPEN, is_transient, retry_after
from grading.errors import ModelAccessError, ModelBusyError, ModelError, ModelGoneError

_LANGUAGE = re.compile(r"[a-z]{2,3}")
_BAD_ADDRESS = (
    "Check that it is running, and that SAYWELL_SPEECH_URL is its address, ending in /v1."
)


class Server:
    """The server at ``SAYWELL_SPEECH_URL``."""

    def __init__(self, url: str, key: str) -> None:
        # The SDK adds these from the environment, where they are meant for the chat model's server.
        custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        ambient = ["OpenAI-Organization", "OpenAI-Project", *(h.partition(":")[0] for h in custom)]
        self._headers: dict[str, Any] = {name.strip(): openai.omit for name in ambient}
        self._headers["Authorization"] = f"Bearer {key}" if key else openai.omit
        self._client = openai.AsyncOpenAI(
            base_url=url,
            api_key=key or "none",
            max_retries=0,
            timeout=openai.Timeout(180, connect=10),
        )

    async def transcribe(self, model: str, piece: bytes, language: str) -> str:
        """Send one piece. A language that is not written as a code is left to the server."""
        try:
            answer = await self._client.audio.transcriptions.create(
                model=model,
                file=("speech.wav", piece, "audio/wav"),
                language=language if _LANGUAGE.fullmatch(language) else openai.omit,
                response_format="json",
                temperature=0,
                extra_headers=self._headers,
            )
            return answer.text.strip()
        except openai.APIError as error:
            raise _translate(error, model, "SAYWELL_HEARING") from None
        except MISSHAPEN:
            raise ModelBusyError(f"The speech server sent no words. {_BAD_ADDRESS}") from None

    async def synthesise(self, model: str, text: str, voice: str) -> bytes:
        """Ask for WAV, which every server can write."""
        try:
            answer = await self._client.audio.speech.create(
                model=model,
                input=text,
                voice=voice,
                response_format="wav",
                extra_headers=self._headers,
            )
        except openai.APIError as error:
            raise _translate(error, model, "SAYWELL_SPEAKING") from None
        return answer.content

    async def close(self) -> None:
        """Close the client's connections."""
        await self._client.close()


def _translate(error: openai.APIError, model: str, setting: str) -> ModelError:
    """Say what to do, in our own words: a server's message can repeat part of the request."""
    if isinstance(error, openai.APITimeoutError):
        return ModelBusyError("The speech server did not answer in time. Try again shortly.")
    if not isinstance(error, openai.APIStatusError):
        return ModelBusyError(f"The speech server cannot be reached. {_BAD_ADDRESS}")
    status, headers, said = error.status_code, error.response.headers, error.message.lower()
    if status == 402 or error.code == "insufficient_quota":
        return ModelAccessError("The speech server's quota is used up. Raise it, then try again.")
    if is_transient(status, headers):
        message = f"The speech server is busy (HTTP {status}). Try again shortly."
        return ModelBusyError(message, retry_after(headers))
    if status in (401, 403):
        return ModelAccessError("The speech server refused the key. Check SAYWELL_SPEECH_KEY.")
    if error.code == "model_not_found" or (status == 404 and "model" in said):
        return ModelGoneError(
            f"The speech server has no model {model}. Load it there, or set {setting} to another."
        )
    if setting == "SAYWELL_SPEAKING" and "voice" in said:
        return ModelAccessError("The speech server has no such voice. Check SAYWELL_VOICES.")
    if status in (404, 405):
        return ModelAccessError(f"The speech server has no such endpoint. {_BAD_ADDRESS}")
    return ModelAccessError(
        f"The speech server rejected the request (HTTP {status}). Check {setting}, and its log."
    )
