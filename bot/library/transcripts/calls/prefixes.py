"""``Name: text`` as an app writes it, where a name may be anything at all."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.library.transcripts.labels import SENTENCE_END, is_prose, looks_like_name, read_label
from bot.library.transcripts.source import TextLine

LONGEST_NAME = 200

_COLON = re.compile(r":\s|:$|：(?![^:]{0,40}: )")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TWO_SENTENCES = re.compile(r"\b[a-zà-ÿ]{2,20}[.?!] \S")


class Prefixed(NamedTuple):
    """A line's words, and the name before them if it has one."""

    name: str | None
    text: str


def split_prefix(text: str) -> Prefixed:
    """Split a line at its first colon, whatever stands before it."""
    if colon := _COLON.search(text[: LONGEST_NAME + 2], 1):
        return Prefixed(text[: colon.start()].strip(), text[colon.end() :].strip())
    label = read_label(text)
    if label and looks_like_name(label.name):
        return Prefixed(label.name, label.text)
    return Prefixed(None, text)


def split_prefixes(lines: Sequence[str], starts: Collection[int]) -> list[Prefixed]:
    """Find who is named on each line. The lines at ``starts`` cannot be wrapped ones."""
    split = _with_whole_names([split_prefix(line) for line in lines])
    is_habit = sum(bool(each.name) for each in split) >= 0.9 * len(split)
    counts = Counter(each.name for each in split if each.name)
    often = max(2, max(counts.values(), default=0) / 4)

    def is_name(index: int, name: str, text: str) -> bool:
        if counts[name] >= often or (is_habit and index in starts):
            return True
        if reads_as_speech(name) or (is_prose(name) and " " not in name and text[:1].islower()):
            return False
        is_wrapped = index not in starts and not lines[index - 1].endswith(SENTENCE_END)
        return not is_wrapped or counts[name] > 1 or (" " in name and looks_like_name(name))

    return [
        Prefixed(name, text) if name and is_name(index, name, text) else Prefixed(None, line)
        for index, (line, (name, text)) in enumerate(zip(lines, split, strict=True))
    ]


def _with_whole_names(split: list[Prefixed]) -> list[Prefixed]:
    """Take “SP: Dale” for a name, if “SP” never comes without a second label."""
    seconds = [split_prefix(each.text) for each in split]
    said: dict[tuple[str | None, str | None], set[str]] = defaultdict(set)
    for first, second in zip(split, seconds, strict=True):
        said[first.name, second.name].add(second.text)
    halves = {
        first
        for (first, second), texts in said.items()
        if first and second and len(texts) > 1
        if (first, None) not in said and not reads_as_speech(second)
    }
    return [
        Prefixed(f"{first.name}: {second.name}", second.text) if first.name in halves else first
        for first, second in zip(split, seconds, strict=True)
    ]


def reads_as_speech(label: str) -> bool:
    """Tell “The thing is” from a name. What could be either is a name: nobody is graded on it."""
    words = _ASIDE.sub("", label).split()
    if len(words) < 2:
        return False
    ends_in_a_word = words[-1].isalpha() and words[-1].islower()
    is_a_clause = ends_in_a_word and (len(words) > 3 or is_prose(" ".join(words)))
    return is_a_clause or bool(_TWO_SENTENCES.search(label))


def typed_turns(lines: Sequence[TextLine]) -> int:
    """Count the lines that are like typed turns, and not like a cover's ``Date: 3 May``."""
    labels = [label for line in lines if (label := read_label(line.text))]
    counts = Counter(label.name for label in labels)
    return sum(counts[each.name] > 1 or each.text.endswith(SENTENCE_END[:3]) for each in labels)
