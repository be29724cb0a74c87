"""The child that runs Whisper."""

import json
import sys
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from faster_whisper import WhisperModel

from bot.errors import RefusalError
from bot.speech.backend import RATE
from bot.speech.embedded import QUANTISATION, SUFFIX
from bot.speech.engine.conversion import TOKENIZER, convert
from bot.speech.engine.decoding import Samples, decode
from bot.speech.engine.pieces import halves, spoken_seconds
from grading.backends.local.child import threads
from grading.backends.local.hub import (
    CONFIG,
    WEIGHTS,
    Advice,
    convert_once,
    converted_path,
    download,
)
from grading.backends.local.source import Source

_ADVICE = Advice(
    setting="SAYWELL_HEARING",
    usable="a Whisper model with a model.safetensors file, such as local:openai/whisper-small",
    size="1.3 GB",
)
_FILES = (CONFIG, TOKENIZER, WEIGHTS)
_WHISPERS_CODES = {"fil": "tl", "jv": "jw", "nb": "no"}
_FEWEST_TOKENS, _MOST_TOKENS = 2, 10
"""For each second of speech. Ordinary English has about four."""
_MOST_COMPRESSION = 2.4
"""Whisper's own measure of a text that repeats itself."""
_SHORTEST_HALVED = 4 * RATE


def resolve(source: Source) -> Source:
    """Decide the revision, without downloading any weights."""
    with _ADVICE.explained(source):
        path = Path(source.place).expanduser().absolute()
        if not (source.place and path.exists()):
            source = _ADVICE.at_commit(source)
            _check(source, download(source, CONFIG))
            return source
        source = replace(source, place=str(path), revision="")
        if not all((path / name).is_file() for name in _FILES):
            raise _ADVICE.unusable(source)
        _check(source, path / CONFIG)
        return replace(source, revision=_digest(source))


def transcribe(source: Source, piece: bytes, language: str) -> str:
    """Return the words in a piece. No prompt is given: it would put words in a student's mouth."""
    model, code = _model(source), _WHISPERS_CODES.get(language, language)
    if code not in model.supported_languages or not model.hf_tokenizer.token_to_id(f"<|{code}|>"):
        raise RefusalError("speech.no_language", language=language)
    [sound] = decode([piece], RATE)
    return _words(model, sound, code)


def _words(model: WhisperModel, sound: Samples, language: str) -> str:
    """Hear a sound, and again by halves if Whisper has skipped a part or gone round in a loop."""
    found, _ = model.transcribe(
        sound, language, beam_size=1, temperature=0, condition_on_previous_text=False
    )
    segments = list(found)
    tokens, seconds = sum(len(each.tokens) for each in segments), spoken_seconds(sound)
    has_skipped = tokens < _FEWEST_TOKENS * (seconds - 2)
    is_repetitive = any(each.compression_ratio > _MOST_COMPRESSION for each in segments)
    has_looped = is_repetitive and tokens > _MOST_TOKENS * seconds
    if segments and (has_skipped or has_looped) and len(sound) > _SHORTEST_HALVED:
        return " ".join(_words(model, half, language) for half in halves(sound))
    return "".join(each.text for each in segments)


# Two, since open sessions keep their model after the setting has changed.
@lru_cache(maxsize=2)
def _model(source: Source) -> WhisperModel:
    with _ADVICE.explained(source):
        if source.is_on_disk:
            _digest(source)
        if not (made := converted_path(source, SUFFIX)).exists():
            folder = Path(source.place) if source.is_on_disk else _fetch(source)
            sys.stderr.write(f"Converting {source.place}. This happens only once.\n")
            convert_once(folder, made, convert)
    return WhisperModel(str(made), "cpu", compute_type=QUANTISATION, cpu_threads=threads())


def _fetch(source: Source) -> Path:
    _check(source, download(source, CONFIG))
    return download(source, *_FILES).parent


def _digest(source: Source) -> str:
    """Hash the files, and refuse them if they are not the pinned ones."""
    return _ADVICE.digest(source, lambda: (Path(source.place, name) for name in _FILES))


def _check(source: Source, config: Path) -> None:
    try:
        is_whisper = json.loads(config.read_bytes())["model_type"] == "whisper"
    except (LookupError, TypeError, ValueError):
        is_whisper = False
    if not is_whisper:
        raise _ADVICE.unusable(source)
