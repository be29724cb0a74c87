"""What captions say of sounds, such as ``[Music]``, which nobody said."""

import re

from bot.library.words import fold, vocabulary

_SOUNDS = vocabulary(
    """music, applause, laughter, laughs, laughing, chuckles, sighs, sigh, coughs, cough, coughing,
    crying, sobs, sobbing, sniffs, snorts, gasps, throat, silence, pause, noise, crosstalk, rings,
    ringing, beep, blank, música, aplausos, risa, risas, ríe, suspira, suspiro, tos, tose, llora,
    llanto, silencio, pausa, ruido"""
)
_TAG = re.compile(r"\[([^\[\]]{1,40})\]\s?|\(([^()]{1,40})\)\s?")
_ONLY_A_TAG = re.compile(r"\[[^\[\]]{1,80}\]|\([^()]{1,80}\)|[♪♫](?:.{0,200}[♪♫])?")


def is_sound(tag: str) -> bool:
    """Tell whether the words between two brackets name a sound."""
    words = fold(tag).split()
    # “Leeds School of Music” may be someone's name.
    return len(words) <= 3 and not _SOUNDS.isdisjoint(words)


def without_sounds(text: str, is_whole_line: bool) -> str:
    """Drop the usual tags, and any tag that has a line to itself."""
    if is_whole_line and _ONLY_A_TAG.fullmatch(text):
        return ""
    return _TAG.sub(lambda tag: "" if is_sound(tag[1] or tag[2]) else tag[0], text).strip()
