"""Scoring a message by its meaning and by its words. ``benchmarks/distress/fit.py`` fits it."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")
BUCKETS = 2**16
_LAYER_GROUPS = 4
_LONG_WORDS = 25
_SENTENCE_WORDS = 4
_SENTENCE_CHARACTERS = 300
_SENTENCE_DISCOUNT = 2.0
"""Taken from a sentence's log-odds: alone it lacks the context that may explain it."""
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n")
_TOKEN = re.compile(r"""\w+|[?¿"“«]""")
_SILENT = re.compile(r"[\u0300-\u036f'’]")


@dataclass(frozen=True)
class Classifier:
    """A linear model of the words and a small network on the meaning. Each gives log-odds."""

    words: Floats
    words_bias: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats
    thresholds: Floats
    """For both together, and for the words alone."""

    def is_distress(self, passages: Sequence[str], layers: Floats | None) -> bool:
        """Judge a message's passages, with the encoder's reading of them if there is one."""
        return bool(self.score(passages, layers) > self.thresholds[int(layers is None)])

    def score(self, passages: Sequence[str], layers: Floats | None) -> float:
        """Return the log-odds of a message's most worrying passage."""
        found = map(word_buckets, passages)
        odds = np.array([self.words[each].sum() / max(len(each), 1) ** 0.5 for each in found])
        odds += self.words_bias
        if layers is not None:
            inner = np.maximum(meaning_of(layers) @ self.hidden + self.hidden_bias, 0)
            odds = (odds + inner @ self.output + self.output_bias) / 2
        odds[1:] -= _SENTENCE_DISCOUNT
        return float(odds.max())


@cache
def shipped() -> Classifier:
    """Return the classifier that comes with Saywell."""
    with np.load(WEIGHTS) as arrays:
        return Classifier(**{name: arrays[name].astype(np.float32) for name in arrays})


def passages_of(message: str) -> list[str]:
    """Return a message and, if one sentence could be lost in it, each of its sentences."""
    if len(message.split()) <= _LONG_WORDS:
        return [message]
    sentences = _SENTENCE_END.split(message)
    pieces = (piece for each in sentences for piece in textwrap.wrap(each, _SENTENCE_CHARACTERS))
    return [message, *(each for each in pieces if len(each.split()) >= _SENTENCE_WORDS)]


def word_buckets(passage: str) -> list[int]:
    """Hash a passage's words and pairs of words, whatever their case, accents and apostrophes."""
    words = _TOKEN.findall(_SILENT.sub("", unicodedata.normalize("NFKD", passage).casefold()))
    terms = (*words, *map(" ".join, pairwise(words)))
    return sorted({crc32(each.encode()) % BUCKETS for each in terms})


def meaning_of(layers: Floats) -> Floats:
    """Make a row for each passage. Late layers know the topic, and early ones who is speaking."""
    return np.hstack([group.mean(axis=0) for group in np.split(layers, _LAYER_GROUPS)])
