"""Whisper, kept from translating, from skipping a sentence and from going round in a loop."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from faster_whisper import WhisperModel
from faster_whisper.transcribe import Segment

from bot.errors import RefusalError
from bot.speech.backend import RATE
from bot.speech.engine.decoding import Samples
from bot.speech.engine.pieces import Spans, halves, seconds_spoken, speech_spans

_CODES = {"fil": "tl", "jv": "jw", "nb": "no"}
"""Where Whisper's name for a language is not the usual one."""
_FEWEST_TOKENS, _MOST_TOKENS = 3, 10
"""For each second of speech. Ordinary English has four or five."""
_TIMESTAMPS = 2
"""Of a segment's tokens."""
_MOST_COMPRESSION = 2.4
"""Whisper's own measure of a text that repeats itself."""
_SHORTEST_HALVED = 4 * RATE
_LEAST_LIKELY = 0.02
"""Far below doubt, since a strong accent can make another language seem the likelier."""
_SECONDS_TO_TELL = 1.5


class Whisper(WhisperModel):  # type: ignore[misc]
    """Hears one piece at a time. It gets no prompt, which would put words in a student's mouth."""

    _languages: dict[str, float]
    """How likely each is in the latest piece."""

    def words_in(self, sound: Samples, language: str) -> str:
        """Return what is said. Refuse another language, which Whisper would translate."""
        code = _CODES.get(language, language)
        token = f"<|{code}|>"
        if code not in self.supported_languages or not self.hf_tokenizer.token_to_id(token):
            raise RefusalError("speech.no_language", language=language)
        self._languages = {}
        segments, spans = self._segments(sound, code), speech_spans(sound)
        is_unlikely = self._languages.get(token, 1) < _LEAST_LIKELY
        if segments and is_unlikely and seconds_spoken(spans) > _SECONDS_TO_TELL:
            raise RefusalError("speech.other_language")
        return self._whole(sound, code, segments, spans)

    def encode(self, features: Any) -> Any:
        """Note how likely each language is. Asking afterwards would take as long again."""
        encoded = super().encode(features)
        if not self._languages and self.model.is_multilingual:
            self._languages = dict(self.model.detect_language(encoded)[0])
        return encoded

    def _segments(self, sound: Samples, code: str) -> list[Segment]:
        options = {"beam_size": 1, "temperature": 0, "condition_on_previous_text": False}
        return list(self.transcribe(sound, code, **options)[0])

    def _whole(self, sound: Samples, code: str, segments: Sequence[Segment], spans: Spans) -> str:
        """Return the segments' words or, if they do not fit the speech, hear it again by halves."""
        words = "".join(each.text for each in segments)
        has_looped = _has_looped(segments, spans)
        if len(sound) <= _SHORTEST_HALVED or not (has_looped or _has_skipped(segments, spans)):
            return words
        again = " ".join(
            self._whole(half, code, self._segments(half, code), speech_spans(half))
            for half in halves(sound)
        )
        # A slow speaker has lost nothing, and is heard better with more context.
        return again if has_looped or len(again.split()) > len(words.split()) + 1 else words


def _has_skipped(segments: Sequence[Segment], spans: Spans) -> bool:
    """Tell whether any segment stands for more speech than its words would fill."""
    edges = pairwise([0, *(each.start for each in segments[1:]), float("inf")])
    return any(
        len(segment.tokens) - _TIMESTAMPS < _FEWEST_TOKENS * (seconds_spoken(spans, *edge) - 1)
        for segment, edge in zip(segments, edges, strict=False)
    )


def _has_looped(segments: Sequence[Segment], spans: Spans) -> bool:
    is_repetitive = any(each.compression_ratio > _MOST_COMPRESSION for each in segments)
    tokens = sum(len(each.tokens) for each in segments)
    return is_repetitive and tokens > _MOST_TOKENS * seconds_spoken(spans)
