"""A sentence encoder of the BERT family, small enough to run in numpy."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from grading.backends.local.weights import Floats, Weights

_BATCH = 32
_REMEMBERED = 5_000


@dataclass(frozen=True)
class Vectors:
    """Sentences as unit vectors, a row each. A dot product says how alike two are."""

    meaning: Floats
    """From the last layer, which is mostly about the topic."""
    manner: Floats
    """From all the layers, which also keep how a thing was said."""


Encode = Callable[[Sequence[str]], Vectors]


def unit(rows: Floats) -> Floats:
    """Scale each row to length one. A row of zeros stays as it is."""
    scaled: Floats = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)
    return scaled


class Encoder:
    """A loaded model. It remembers recent sentences, since every grade repeats its rubric's."""

    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_bytes())
        self._weights = dict(Weights(folder))
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self._config["max_position_embeddings"])
        self._known: dict[str, Floats] = {}

    def encode(self, sentences: Sequence[str]) -> Vectors:
        """Return the vectors of one or more sentences."""
        new = [each for each in dict.fromkeys(sentences) if each not in self._known]
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            self._known.update(zip(batch, self._read(batch), strict=True))
        meaning, manner = np.stack([self._known[each] for each in sentences], axis=1)
        return Vectors(meaning, manner)

    def tidy(self) -> None:
        """Forget everything if much is remembered. Call it between tasks, never within one."""
        if len(self._known) > _REMEMBERED:
            self._known.clear()

    def _read(self, sentences: Sequence[str]) -> Floats:
        layers = self.layers(sentences)
        return np.stack([layers[-1], unit(np.sum(layers, axis=0))], axis=1)

    def layers(self, sentences: Sequence[str]) -> Floats:
        """Return a unit vector for each layer and sentence."""
        # End to end, so that no sentence is padded and each matrix is used once.
        tokens = [self._tokenizer.encode(each).ids for each in sentences]
        starts = list(accumulate(map(len, tokens[:-1]), initial=0))
        state = self._embed(tokens)
        layers = []
        for number in range(self._config["num_hidden_layers"]):
            name = f"encoder.layer.{number}"
            attended = self._attend(state, starts, f"{name}.attention.self")
            state = self._merge(state, attended, f"{name}.attention.output")
            widened = _gelu(self._project(state, f"{name}.intermediate.dense"))
            state = self._merge(state, widened, f"{name}.output")
            layers.append(unit(np.add.reduceat(state, starts)))
        return np.stack(layers)

    def _embed(self, tokens: Sequence[Sequence[int]]) -> Floats:
        places = [place for ids in tokens for place in range(len(ids))]
        state = (
            self._weights["embeddings.word_embeddings.weight"][np.concatenate(tokens)]
            + self._weights["embeddings.position_embeddings.weight"][places]
            + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        return self._normalise(state, "embeddings")

    def _attend(self, state: Floats, starts: Sequence[int], name: str) -> Floats:
        heads = (len(state), self._config["num_attention_heads"], -1)
        projected = [
            np.split(self._project(state, f"{name}.{part}").reshape(heads), starts[1:])
            for part in ("query", "key", "value")
        ]
        return np.concatenate(list(map(_attention, *projected))).reshape(state.shape)

    def _merge(self, state: Floats, update: Floats, name: str) -> Floats:
        return self._normalise(state + self._project(update, f"{name}.dense"), name)

    def _project(self, state: Floats, name: str) -> Floats:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalise(self, state: Floats, name: str) -> Floats:
        spread = np.sqrt(state.var(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        standard: Floats = (state - state.mean(axis=-1, keepdims=True)) / spread
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return standard * scale + shift


def _attention(query: Floats, key: Floats, value: Floats) -> Floats:
    """Mix one sentence's tokens. Each array is by token, head and feature."""
    scores = query.swapaxes(0, 1) @ key.transpose(1, 2, 0) / key.shape[-1] ** 0.5
    shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
    mixed: Floats = shares / shares.sum(axis=-1, keepdims=True) @ value.swapaxes(0, 1)
    return mixed.swapaxes(0, 1)


def _gelu(x: Floats) -> Floats:
    # The usual approximation, since numpy has no error function.
    curved: Floats = 0.5 * x * (1 + np.tanh(0.7978846 * (x + 0.044715 * x * x * x)))
    return curved
