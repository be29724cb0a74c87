"""Captions from Zoom, Teams, Webex, Meet and subtitle editors, and how each names a speaker."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from bot.library.problems import Note
from bot.library.transcripts.calls.cues import (
    TIMING,
    WEBEX_IDENTIFIER,
    Cue,
    split_cues,
    without_repeats,
)
from bot.library.transcripts.calls.prefixes import (
    Prefixed,
    split_prefix,
    split_prefixes,
    typed_turns,
)
from bot.library.transcripts.calls.sounds import is_sound, without_sounds
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech
from bot.library.transcripts.labels import SENTENCE_END, looks_like_name
from bot.library.transcripts.source import Source, TextLine
from bot.library.words import excerpt

_MOST_NOTES = 10

_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,60})?\s([^<>]{0,300})>")
_MARKUP = re.compile(
    r"</?(?:[vcibu]|ruby|rt)(?:\.[^\s<>]{1,60})?>|</?(?:font|lang)\b[^<>]{0,100}>"
    r"|<\d[\d:.]{4,14}>|\{\\[^{}]{1,40}\}"
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_TEAMS_TIMING = re.compile(r"\d:\d:")
_CHANGE = re.compile(r">{2,3}\s?|[-–—]\s")
_INNER_CHANGE = re.compile(r"\s(?=>>\s)|\[br\]")
_IN_PARENTHESES = re.compile(r"\((.{0,200})\)()$")
_IN_BRACKETS = re.compile(r"\[(.{1,200}?)\]:?(?:\s|$)(?![^\[]{0,60}\])(.*)")


class _Words(NamedTuple):
    """Part of a cue. Without a name, it goes on from the part before or opens a nameless cue."""

    name: str | None
    text: str
    line: int
    opens_cue: bool


def recognises(source: Source) -> bool:
    """Tell whether cue timings begin near the top of a file, and go on."""
    top = source.lines[:500]
    timings = [index for index, line in enumerate(top) if TIMING.match(line.text)]
    if not timings or typed_turns(top[: timings[0]]) > len(timings):
        return False
    return 10 * len(timings) >= len(top) - timings[0]


def read(source: Source) -> list[Conversation]:
    """Give the words of each cue to the speaker whom it names."""
    cues = split_cues(source.lines)
    if any(WEBEX_IDENTIFIER.fullmatch(cue.identifier) for cue in cues):
        parts = _by_identifier(cues)
    elif any(_VOICE.search(line.text) for cue in cues for line in cue.lines):
        parts = _by_voice(cues)
    elif _has_name_lines(cues):
        parts = _by_first_line(cues)
    else:
        parts = _by_label(cues)
    heard = (part._replace(text=without_sounds(part.text, not part.name)) for part in parts)
    words = [part for part in heard if part.name or part.text]
    speeches = list(_speeches(words))
    conversation = Conversation.between_accounts(source.name, speeches)
    return [replace(conversation, notes=list(islice(_strays(words, speeches), _MOST_NOTES)))]


def _by_identifier(cues: Sequence[Cue]) -> Iterator[_Words]:
    """Read Webex's ``1 "Ana" (5501)``, whose number tells two people of one name apart."""
    accounts: dict[str, dict[str, int]] = defaultdict(dict)
    for cue in cues:
        name = UNKNOWN_SPEAKER
        if (match := WEBEX_IDENTIFIER.fullmatch(cue.identifier)) and match["name"]:
            namesakes = accounts[match["name"]]
            number = namesakes.setdefault(match["account"], len(namesakes) + 1)
            name = match["name"] + (f" ({number})" if number > 1 else "")
        yield from (_Words(name, _plain(line.text), line.number, False) for line in cue.lines)


def _by_voice(cues: Sequence[Cue]) -> Iterator[_Words]:
    """Read ``<v Ana>text</v>``. What follows a closed voice is not that speaker's."""
    closed = False
    for cue in cues:
        for line in cue.lines:
            before, *voiced = _VOICE.split(line.text)
            nobody = UNKNOWN_SPEAKER if closed else None
            yield _Words(nobody, _plain(before), line.number, line is cue.lines[0])
            for name, text in zip(voiced[::2], voiced[1::2], strict=True):
                yield _Words(_plain(name) or UNKNOWN_SPEAKER, _plain(text), line.number, False)
            closed = line.text.endswith("</v>")


def _has_name_lines(cues: Sequence[Cue]) -> bool:
    """Tell whether cues are a name and then the words, as in Teams' older Word files."""
    firsts = Counter(cue.lines[0].text for cue in cues if len(cue.lines) > 1)
    if 2 * firsts.total() < len(cues):
        return False
    if any(_TEAMS_TIMING.match(cue.timing) for cue in cues):
        return True
    names = sum(
        count
        for text, count in firsts.items()
        if not (split_prefix(text).name or text.startswith(("(", "[", ">>")))
        if count > 1 or (looks_like_name(text) and not text.endswith(SENTENCE_END[:3]))
    )
    return names > 0.8 * firsts.total()


def _by_first_line(cues: Sequence[Cue]) -> Iterator[_Words]:
    names = {cue.lines[0].text for cue in cues if len(cue.lines) > 1}
    for cue in cues:
        named = cue.lines[0].text in names
        name = cue.lines[0].text if named else UNKNOWN_SPEAKER
        yield from (_Words(name, line.text, line.number, False) for line in cue.lines[named:])


def _by_label(cues: Sequence[Cue]) -> Iterator[_Words]:
    """Read ``Ana: text``, ``[Ana] text`` or Meet's ``(Ana)`` line, whichever the file uses most."""
    plain = ([line._replace(text=_plain(line.text)) for line in cue.lines] for cue in cues)
    parts = list(_parts(without_repeats([[line for line in cue if line.text] for cue in plain])))
    texts = [part.text for part in parts]
    starts = {index for index, part in enumerate(parts) if part.opens_cue or part.name}
    readings = (
        _enclosed(_IN_PARENTHESES, parts),
        _enclosed(_IN_BRACKETS, parts),
        split_prefixes(texts, starts),
    )
    best = max(readings, key=lambda reading: sum(bool(reading[index].name) for index in starts))
    for part, (name, text) in zip(parts, best, strict=True):
        yield part._replace(name=name or part.name, text=text)


def _parts(cues: Sequence[Sequence[TextLine]]) -> Iterator[_Words]:
    """Split cues where ``>>`` or a dash says that someone else speaks."""
    for cue in cues:
        texts = [(text, line) for line in cue for text in _INNER_CHANGE.split(line.text)]
        for place, (text, line) in enumerate(texts):
            change = _CHANGE.match(text)
            # In mid-sentence, or under a name, a dash is only a dash.
            above = texts[place - 1][0] if place else "."
            ended = above.endswith(SENTENCE_END) and not _IN_PARENTHESES.match(above)
            if change and (ended or text[0] == ">" or _CHANGE.match(above)):
                yield _Words(UNKNOWN_SPEAKER, text[change.end() :], line.number, not place)
            elif text != "-":
                yield _Words(None, text, line.number, not place)


def _enclosed(pattern: re.Pattern[str], parts: Sequence[_Words]) -> list[Prefixed]:
    """Take what is in brackets for a name, if it is no sound and its cue has words after it."""
    found = []
    for index, part in enumerate(parts, start=1):
        match = pattern.match(part.text)
        has_words = match and (match[2] or (index < len(parts) and not parts[index].opens_cue))
        if match and has_words and not is_sound(match[1]):
            found.append(Prefixed(match[1].strip() or UNKNOWN_SPEAKER, match[2]))
        else:
            found.append(Prefixed(None, part.text))
    return found


def _speeches(words: Sequence[_Words]) -> Iterator[Speech]:
    if all(part.name in (None, UNKNOWN_SPEAKER) for part in words):
        return
    goes_on = _names_only_changes(words)
    speaker = UNKNOWN_SPEAKER
    for part in words:
        if part.name or (part.opens_cue and not goes_on):
            speaker = part.name or UNKNOWN_SPEAKER
        yield Speech(speaker, part.text, part.line)


def _names_only_changes(words: Sequence[_Words]) -> bool:
    """Tell whether a cue with no name goes on from the one before, as it does in subtitles.

    Zoom names a speaker again in every cue, so there it is someone whom Zoom could not tell.
    """
    names = [part.name for part in words if part.name]
    restated = sum(one == other != UNKNOWN_SPEAKER for one, other in pairwise(names))
    opening = [part for part in words if part.name or part.opens_cue]
    runs = sum(bool(above.name) and not part.name for above, part in pairwise(opening))
    mid_sentence = sum(
        part.text[0].islower() and not above.text.endswith(SENTENCE_END)
        for above, part in pairwise(words)
        if part.opens_cue and not part.name
    )
    return len(set(names)) > 1 and (2 * restated < runs or restated <= mid_sentence)


def _strays(words: Sequence[_Words], speeches: Sequence[Speech]) -> Iterator[Note]:
    """Point out a nameless cue that was taken to go on, in a file where such cues are rare."""
    nameless = [index for index, part in enumerate(words) if part.opens_cue and not part.name]
    if 3 * len(nameless) > sum(bool(part.name) for part in words):
        return
    for index in nameless:
        speech = speeches[index]
        if speech.speaker != UNKNOWN_SPEAKER and words[index - 1].text.endswith(SENTENCE_END):
            said = {"text": excerpt(speech.text, 40), "speaker": excerpt(speech.speaker)}
            yield Note("library.transcript.stray", line=speech.line, **said)


def _plain(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub("", text)).strip()
