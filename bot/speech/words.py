"""Leaving out what nobody says: a recogniser's annotations, and a persona's stage directions."""

import re

from bot.library.transcripts.calls.sounds import is_sound, without_sounds

_ANNOTATION = re.compile(r"\[[^\[\]]*\]|\*[^*]+\*|[♪♫]")
_ASIDE = re.compile(r"(?<![*\w])(?:\*[^*\n]+\*|_[^_\n]+_|\([^()]+\)|\[[^\[\]]+\])(?![*\w])")
_SENTENCE_END = re.compile(r"(?:^|[.!?…\n*)\]—][\"”»]?) *$")
_SENTENCE_START = re.compile(r" *(?:$|[\n\"“«¿¡*(\[…]|\.\.\.|(\w))")
_ONE_WORD = re.compile(r"[^\W_]+[.!?]*")
# Piper would read out an asterisk or an emoji's name, and takes [[ ]] for phonemes.
_UNSPOKEN = re.compile("[*_`~\\[\\]\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]")


def heard_words(text: str) -> str:
    """Drop annotations such as ``[BLANK_AUDIO]`` and ``(music)`` from a transcription."""
    lines = _ANNOTATION.sub(" ", text).splitlines()
    return _tidy(" ".join(without_sounds(line.strip(), is_whole_line=True) for line in lines))


def spoken_words(line: str) -> str:
    """Drop stage directions such as ``*looks away*``, but keep the word in ``I *never* did``."""
    line = _ASIDE.sub(lambda aside: " " if _is_direction(aside) else aside[0], line)
    return _tidy(_UNSPOKEN.sub("", line))


def _is_direction(aside: re.Match[str]) -> bool:
    """Take for a direction whatever names a sound, or stands between two sentences."""
    inside = aside[0][1:-1]
    if is_sound(inside):
        return True
    is_exclaimed = inside.endswith(("!", "?")) or (inside.istitle() and _ONE_WORD.fullmatch(inside))
    if aside[0][0] in "*_" and is_exclaimed:
        return False
    following = _SENTENCE_START.match(aside.string, aside.end())
    if not following or (following[1] or "").islower():
        return False
    return bool(_SENTENCE_END.search(aside.string, 0, aside.start()))


def _tidy(text: str) -> str:
    return " ".join(text.split()) if any(map(str.isalnum, text)) else ""
