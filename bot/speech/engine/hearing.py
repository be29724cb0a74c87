"""The child that runs Whisper."""

import json
import sys
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from bot.speech.backend import RATE
from bot.speech.embedded import QUANTISATION, SUFFIX
from bot.speech.engine.conversion import TOKENIZER, convert
from bot.speech.engine.decoding import decode
from bot.speech.engine.whisper import Whisper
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

_FILES = (CONFIG, TOKENIZER, WEIGHTS)
_ADVICE = Advice(
    setting="SAYWELL_HEARING",
    usable="a Whisper such as local:openai/whisper-small, with the files " + ", ".join(_FILES),
    size="1.3 GB",
)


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
    """Return the words in a piece."""
    [sound] = decode([piece], RATE)
    return _model(source).words_in(sound, language)


# Two, since open sessions keep their model after the setting has changed.
@lru_cache(maxsize=2)
def _model(source: Source) -> Whisper:
    with _ADVICE.explained(source):
        if source.is_on_disk:
            _digest(source)
        if not (made := converted_path(source, SUFFIX)).exists():
            folder = Path(source.place) if source.is_on_disk else _fetch(source)
            sys.stderr.write(f"Converting {source.place}. This happens only once.\n")
            convert_once(folder, made, convert)
    return Whisper(str(made), "cpu", compute_type=QUANTISATION, cpu_threads=threads())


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
