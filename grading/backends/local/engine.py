"""What runs in the child process: it loads models on demand and answers requests with them."""

import json
import random
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from grading.backends.local import files
from grading.backends.local.child import serve
from grading.backends.local.encoder import Encoder
from grading.backends.local.finder import find
from grading.backends.local.scorer import score
from grading.backends.local.source import Source
from grading.backends.local.weights import Floats
from grading.graders.trial_tasks import Find, Score
from grading.model import Reply, Request

if TYPE_CHECKING:
    from grading.backends.local.chat import Chat


class LoadedModels:
    """Holds one language model and the encoders."""

    def __init__(self) -> None:
        self._chats: dict[Source, Chat] = {}
        self._encoders: dict[str, Encoder] = {}

    def resolve(self, source: Source) -> Source:
        """Pin a model."""
        return files.resolve(source)

    def load_chat(self, source: Source) -> None:
        """Download and load a language model ahead of its use."""
        self._chat(source)

    def load_encoder(self, pin: str) -> None:
        """Download and load an encoder ahead of its use."""
        self._encoder(pin)

    def read_layers(self, pin: str, sentences: Sequence[str]) -> Floats:
        """Return what each of an encoder's layers makes of these sentences."""
        return self._encoder(pin).layers(sentences)

    def complete(self, source: Source, request: Request) -> Reply:
        """Give the trial grader's tasks to their encoder, and all else to the language model."""
        match (request.schema or {}).get("$id"):
            case Find.name:
                search = Find.model_validate_json(request.messages[0].text)
                items = find(search, self._encoder(search.encoder).encode)
                return _reply({"evidence": [asdict(item) for item in items]}, search.encoder)
            case Score.name:
                sample = Score.model_validate_json(request.messages[0].text)
                marks = score(sample, self._encoder(sample.encoder).encode, random.SystemRandom())
                return _reply({"scores": [asdict(mark) for mark in marks]}, sample.encoder)
            case _:
                return self._chat(source).complete(request).model_copy(update={"model": source.pin})

    def _chat(self, source: Source) -> "Chat":
        # Only here, since grading works on platforms where llama.cpp has no wheel.
        from grading.backends.local.chat import Chat

        if source not in self._chats:
            self._chats.clear()
            self._chats[source] = Chat(files.chat_file(source))
        return self._chats[source]

    def _encoder(self, pin: str) -> Encoder:
        if pin not in self._encoders:
            self._encoders[pin] = Encoder(files.encoder_folder(Source.parse(pin)))
        self._encoders[pin].tidy()
        return self._encoders[pin]


def _reply(answer: object, encoder: str) -> Reply:
    return Reply(text=json.dumps(answer, ensure_ascii=False), model=encoder)


if __name__ == "__main__":
    serve(LoadedModels)
