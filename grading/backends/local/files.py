"""A local model's files: pinned, downloaded once, and checked before they are used."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import huggingface_hub as hub

from grading.backends.local.hub import (
    CONFIG,
    HUB_FAILURES,
    WEIGHTS,
    Advice,
    convert_once,
    converted_path,
    download,
    downloaded,
)
from grading.backends.local.quantise import QUANTISATIONS, is_convertible, quantise
from grading.backends.local.source import Source
from grading.errors import ModelAccessError

_ADVICE = Advice(
    setting="SAYWELL_MODEL",
    usable="a chat model in a single GGUF file, or to one of the SmolLM2 Instruct models",
    size="5 GB",
)
_FILES = (CONFIG, "tokenizer.json", "tokenizer_config.json", WEIGHTS)
_GGUF_QUANTISATION = re.compile(r"(?<![a-z0-9])(i?q\d(?:_[a-z0-9]+)*|b?f(?:16|32))\.gguf$")
_PREFERRED = ("q4_k_m", "q4_0", "q8_0")


def resolve(source: Source) -> Source:
    """Decide the revision and the quantisation, without downloading any weights."""
    with _ADVICE.explained(source):
        path = Path(source.place).expanduser().absolute()
        if source.place and path.exists():
            names = [each.name for each in ([path] if path.is_file() else path.iterdir())]
            source = Source(str(path), "", _quantisation(source, names))
            if not _ggufs(names):
                _check_convertible(source, path / CONFIG)
            return replace(source, revision=_digest(source))
        source = _ADVICE.at_commit(source)
        names = _available(source)
        source = replace(source, quantisation=_quantisation(source, names))
        if not _ggufs(names):
            _check_convertible(source, download(source, CONFIG))
        return source


def chat_file(source: Source) -> Path:
    """Return the pinned model's GGUF file, which is downloaded or made if this is its first use."""
    with _ADVICE.explained(source):
        if source.is_on_disk:
            _digest(source)
        made = converted_path(source, ".gguf")
        if made.exists():
            return made
        first = _own_files(source)[0] if source.is_on_disk else _fetch(source)
        if first.suffix == ".gguf":
            return first
        _check_convertible(source, first)
        convert_once(first.parent, made, lambda old, new: quantise(old, new, source.quantisation))
        return made


def encoder_folder(source: Source) -> Path:
    """Return the folder of a pinned sentence encoder."""
    with _ADVICE.explained(source):
        return download(source, CONFIG, "tokenizer.json", WEIGHTS).parent


def _fetch(source: Source) -> Path:
    """Return the publisher's GGUF file or, if there is none, the config beside its weights."""
    names = downloaded(source)
    if source.quantisation not in _ggufs(names) and not set(_FILES) <= set(names):
        names = _published(source)
    if name := _ggufs(names).get(source.quantisation):
        return download(source, name)
    _check_convertible(source, download(source, CONFIG))
    return download(source, *_FILES)


def _published(source: Source) -> list[str]:
    files = hub.HfApi().model_info(source.place, revision=source.revision, timeout=30).siblings
    return [each.rfilename for each in files or ()]


def _available(source: Source) -> list[str]:
    """Name the Hub's files or, if it cannot be reached, those that were downloaded earlier."""
    try:
        return _published(source)
    except HUB_FAILURES:
        if names := downloaded(source):
            return names
        raise


def _ggufs(names: Iterable[str]) -> dict[str, str]:
    """Return GGUF files by their quantisation. Projectors for images are not models."""
    return {
        found[1] if (found := _GGUF_QUANTISATION.search(name.lower())) else "gguf": name
        for name in sorted(names)
        if name.endswith(".gguf") and "mmproj" not in name and "-of-" not in name
    }


def _quantisation(source: Source, names: list[str]) -> str:
    offered = list(_ggufs(names)) or (list(QUANTISATIONS) if set(_FILES) <= set(names) else [])
    if not offered:
        raise _ADVICE.unusable(source)
    if source.quantisation and source.quantisation not in offered:
        raise ModelAccessError(
            f"{source.place} has no quantisation {source.quantisation}. "
            f"End SAYWELL_MODEL with one of :{', :'.join(offered)}."
        )
    return source.quantisation or next((each for each in _PREFERRED if each in offered), offered[0])


def _own_files(source: Source) -> list[Path]:
    path = Path(source.place)
    if path.is_file():
        return [path]
    name = _ggufs(each.name for each in path.iterdir()).get(source.quantisation)
    return [path / each for each in ([name] if name else _FILES)]


def _digest(source: Source) -> str:
    """Hash the files, and refuse them if they are not the pinned ones."""
    return _ADVICE.digest(source, lambda: _own_files(source))


def _check_convertible(source: Source, config: Path) -> None:
    if not is_convertible(config) or source.quantisation not in QUANTISATIONS:
        raise _ADVICE.unusable(source)
