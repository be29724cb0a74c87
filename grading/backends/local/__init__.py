"""The embedded model: downloaded on first use, and run on this machine's processor."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from grading.backends.local.source import Source
from grading.backends.local.worker import Worker
from grading.graders import default_grader, load_grader
from grading.graders.trial import TrialGrader
from grading.model import Model, Reply, Request

if TYPE_CHECKING:
    from grading.backends.local.weights import Floats

__all__ = [
    "DEFAULT",
    "open_local",
    "prepare",
    "prepare_grader",
    "read_ahead",
    "read_layers",
    "resolve",
]

DEFAULT = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct@31b70e2e869a7173562077fd711b654946d38674:q4_0"


async def resolve(name: str) -> str:
    """Return the pin of ``HUB_ID_OR_FOLDER[@REVISION][:QUANTISATION]``. A pin is its own."""
    source = Source.parse(name)
    if not source.is_pinned:
        source = await _worker().call("resolve", source)
    return source.pin


def open_local(pin: str) -> Model:
    """Return the model with this pin. Nothing is downloaded or loaded until it is needed."""
    return _LocalModel(pin)


async def prepare(pin: str) -> None:
    """Download and load all that a practice in English needs, so that nobody waits later."""
    await _worker().call("load_chat", Source.parse(pin))
    await prepare_grader(pin, "en")


async def prepare_grader(model_id: str, language: str) -> None:
    """Download and load what a model needs to grade in a language. A remote one needs nothing."""
    grader = load_grader(default_grader(model_id))
    if isinstance(grader, TrialGrader):
        await _worker().call("load_encoder", grader.encoder(language))


def read_ahead(model: Model, request: Request) -> None:
    """Have an embedded model read the start of a coming request meanwhile, and return at once."""
    if isinstance(model, _LocalModel):
        _worker().submit("complete", Source.parse(model.id), replace(request, max_tokens=1))


async def read_layers(encoder: str, sentences: Sequence[str]) -> "Floats":
    """Return a vector for each layer of a pinned encoder and each sentence."""
    layers: Floats = await _quick_worker().call("read_layers", encoder, sentences)
    return layers


@dataclass(frozen=True)
class _LocalModel:
    id: str

    async def complete(self, request: Request) -> Reply:
        reply: Reply = await _worker().call("complete", Source.parse(self.id), request)
        return reply


@cache
def _worker() -> Worker:
    # One for the whole process: a second would only compete for the same cores and memory.
    return Worker()


@cache
def _quick_worker() -> Worker:
    # For what takes a moment, and must not wait behind a language model's reply.
    return Worker()
