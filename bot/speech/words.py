"""Leaving out what nobody says: a recogniser's annotations, and a persona's stage directions."""

import re

# Only between sentences, since a student's own words can stand in brackets within one.
_ANNOTATION = re.compile(r"(?:\A|(?<=[.!?]))\s*[\[(][\w ]{1,30}[\])]|\[[A-Z_ ]{4,}\]|[♪♫]")
# An aside between sentences. One that is exclaimed, or a sentence's first word, is emphasis.
_DIRECTION = re.compile(
    r"""(?:\A|(?<=[.!?…\n*)\]—]))\s*
    (?:\*(?!\s|[A-Z]\w*\*\ [a-z])[^*\n]*[^*\s!?.]\*|\([^()]+\)|\[[^\[\]]+\])""",
    re.VERBOSE,
)
_BOLD = re.compile(r"\*\*+")
# Piper would read out an asterisk or an emoji's name, and takes [[ ]] for phonemes.
_UNSPOKEN = re.compile("[*_`~\\[\\]\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]")


def heard_words(text: str) -> str:
    """Drop annotations such as ``[BLANK_AUDIO]`` and ``(music)`` from a transcription."""
    return _tidy(_ANNOTATION.sub(" ", text.strip()))


def words_to_say(line: str) -> str:
    """Drop stage directions such as ``*looks away*``, but keep the word in ``I *never* did``."""
    return _tidy(_UNSPOKEN.sub("", _DIRECTION.sub(" ", _BOLD.sub("", line))))


def _tidy(text: str) -> str:
    return " ".join(text.split()) if any(map(str.isalnum, text)) else ""
