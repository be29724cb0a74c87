"""Catching a server that drops what overflows its context and says nothing, as Ollama does."""

from grading.errors import RequestTooLongError
from grading.model import Usage

ENLARGE = (
    "Give each request a context of 32,768 tokens: OLLAMA_CONTEXT_LENGTH for Ollama, "
    "--max-model-len for vLLM, and for llama.cpp a --ctx-size of that times its --parallel."
)
_SMALLEST_CONTEXT = 1024
_BYTES_PER_TOKEN = 3
"""Chosen to err on the side of too many tokens: English has about four."""


def check_all_read(prompt: str, usage: Usage, ollama_context: int | None) -> None:
    """Refuse an answer that may have been written from only a part of its prompt."""
    read = usage.input_tokens
    if context := ollama_context:
        # Ollama counts only what it kept. A long answer pushes the prompt's start out, too.
        if max(read, len(prompt.encode()) // _BYTES_PER_TOKEN) + usage.output_tokens >= context:
            raise RequestTooLongError(
                f"Ollama runs this model with a context of {context:,} tokens, "
                f"which is too small for the request and its answer. {ENLARGE}"
            )
    # A word is at least one token. A count below any real context is not a count of the prompt.
    elif _SMALLEST_CONTEXT <= read < len(prompt.split()):
        raise RequestTooLongError(
            f"The model server read only {read:,} tokens of a longer request. {ENLARGE}"
        )
