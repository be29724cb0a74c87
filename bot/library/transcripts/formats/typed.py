"""``Name: text`` as people type it: wrapped, timestamped, and under a title."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from bot.errors import RefusalError
from bot.library.transcripts.case_sheets import kind_of_text
from bot.library.transcripts.conversation import Conversation, Speech, merge, name_key, too_long
from bot.library.transcripts.labels import (
    STAMP,
    Label,
    bare,
    is_front_matter,
    is_prose,
    looks_like_name,
    read_label,
)
from bot.library.transcripts.source import Source, TextLine
from bot.library.transcripts.speakers import StrayLine
from bot.library.words import fold, vocabulary

_MAX_TYPED_LINES = 25_000

_LEADING_STAMP = re.compile(rf"(?=[\[(]){STAMP}\s*")
_STAMP = re.compile(STAMP)
_THE_END = re.compile(
    r"\W*(?:end of (?:the )?(?:transcript|recording)|fin de la (?:transcripción|grabación)"
    r"|(?:meeting|transcription) ended after [\d:]+)\W*",
    re.IGNORECASE,
)
_MISTYPED_LABEL = re.compile(r"(\w[^:;]{0,59}?)(?: ?[;:]| [-–—] )")
_GREETINGS = vocabulary("hi, hello, hey, good, morning, thanks, hola, buenos, buenas, gracias")
_SENTENCE_END = tuple(".!?…\"”’')]»。！？")


def read(source: Source) -> list[Conversation]:
    """Give each line to the last speaker named, and leave out what stands outside the dialogue."""
    name, lines = source.name, source.lines
    if len(lines) > _MAX_TYPED_LINES:
        raise too_long(name)
    labels = [read_label(line.text) for line in lines]
    start = _dialogue_start(lines, labels)
    lines, labels = lines[start:], labels[start:]
    speakers = _without_lookalikes(find_speakers(lines, labels), lines, labels)
    speaker, speeches, strays = None, [], []
    for line, label in zip(lines, labels, strict=True):
        slip = None if line.indented else _MISTYPED_LABEL.match(line.text)
        if label and (named := speakers.get(name_key(label.name))):
            speaker, text = named, label.text
        elif slip and (named := speakers.get(name_key(slip[1]))):
            speaker, text = named, line.text[slip.end() :].strip()
        elif _THE_END.fullmatch(line.text):
            speaker = None
        else:
            stamp = _LEADING_STAMP.match(line.text)
            text = "" if _STAMP.fullmatch(line.text) else line.text[stamp.end() if stamp else 0 :]
            if speaker and not line.indented and _may_begin_turn(text, label, speaker, speakers):
                strays.append(StrayLine(line.number, text, speaker))
        if speaker:
            speeches.append(Speech(speaker, text, line.number))
    turns = merge(name, speeches)
    if kind_of_text(source.lines) == "description":
        raise RefusalError("library.transcript.description", name=name)
    return [Conversation(turns, is_typed=True, strays=strays)]


def _may_begin_turn(text: str, label: Label | None, speaker: str, known: dict[str, str]) -> bool:
    """Spot a label that could be a name, or another speaker's name with its colon forgotten."""
    if label and looks_like_name(label.name):
        return True
    words = name_key(text).split()
    starts = (" ".join(words[:count]) for count in range(1, 5))
    return any(known.get(start, speaker) != speaker for start in starts)


def _without_lookalikes(
    speakers: dict[str, str], lines: Sequence[TextLine], labels: Sequence[Label | None]
) -> dict[str, str]:
    """Drop a label such as ``Ibuprofen:``, which comes once and is not set out as turns are."""
    places: dict[str, list[int]] = defaultdict(list)
    manners: dict[int, set[str]] = {}
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if label and (speaker := speakers.get(name_key(label.name))):
            places[speaker].append(index)
            manners[index] = _manner(line, label, lines[index - 1] if index else None)
    if len(places) <= 2:
        return speakers
    turns = [manners[index] for index in max(places.values(), key=len)]
    # One line alone shows no habit of leaving a blank line, since a file's first line has none.
    usual = set.intersection(*turns) - (set() if len(turns) > 1 else {"gap"})
    first = min(manners)
    lookalikes = {
        speaker
        for speaker, (index, *more) in places.items()
        if not more and index > first and not usual <= manners[index]
        if name_key(speaker) not in ("student", "persona")
    }
    if len(places) - len(lookalikes) < 2:
        return speakers
    return {key: speaker for key, speaker in speakers.items() if speaker not in lookalikes}


def _manner(line: TextLine, label: Label, above: TextLine | None) -> set[str]:
    """Describe how a labelled line is set out."""
    marks = {
        "timed": label.timed,
        "gap": line.after_gap,
        "capital": not (label.text[:1].islower() or label.text[:1].isdigit()),
        "unannounced": above is None or not above.text.endswith((":", ",")),
    }
    bare_name = line.text.startswith(label.name)
    return {"bare" if bare_name else "marked", *(mark for mark, holds in marks.items() if holds)}


def find_speakers(
    lines: Sequence[TextLine], labels: Sequence[Label | None], certain: Collection[int] = ()
) -> dict[str, str]:
    """Decide which labels are speakers, and return each one's name by its key.

    A label that only might be a name is taken for one, so that nobody is graded on someone else's
    words. The teacher is then shown the speakers.
    """
    places: dict[str, list[int]] = defaultdict(list)
    names: dict[str, str] = {}
    for index, label in enumerate(labels):
        if label:
            places[name_key(label.name)].append(index)
            names.setdefault(name_key(label.name), label.name)
    if not places:
        return {}
    commonest = max(places, key=lambda key: len(places[key]))
    wrapped = _wrapped(lines, places[commonest])
    speakers = {}
    for key, found in places.items():
        name = names[key]
        often = len(found) > 1 and 2 * len(found) >= len(places[commonest])
        timed = any(label.timed for index in found if (label := labels[index]))
        likely = looks_like_name(name[0].upper() + name[1:])
        possible = (likely or (often and len(name.split()) <= 3)) and not wrapped.issuperset(found)
        known = key in ("student", "persona") or timed or found[0] in certain
        if known or possible or (likely and often):
            speakers[key] = name
    asides = {key: speakers.get(name_key(bare(name))) for key, name in names.items()}
    return speakers | {key: name for key, name in asides.items() if name}


def _wrapped(lines: Sequence[TextLine], turns: Sequence[int]) -> set[int]:
    """Find the lines that go on from the one above, going by how the file begins a real turn."""

    def mid_sentence(index: int) -> bool:
        above = lines[index - 1].text
        return index > 0 and not lines[index].after_gap and not above.endswith(_SENTENCE_END)

    punctuated = 4 * sum(map(mid_sentence, turns)) <= len(turns)
    flush = not any(lines[index].indented for index in turns)
    return {
        index
        for index, line in enumerate(lines)
        if (flush and line.indented and index > 0)
        or (punctuated and mid_sentence(index) and len(lines[index - 1].text) >= 30)
    }


def _dialogue_start(lines: Sequence[TextLine], labels: Sequence[Label | None]) -> int:
    """Skip a title and lines such as ``Date: 3 May``, whose labels never come again."""
    counts = Counter(name_key(bare(label.name)) for label in labels if label)
    start = 0
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if line.after_gap and index > start and _is_cast_list(labels[start:index], counts):
            start = index
        if label is None:
            start += start == index
        elif index > 50 or (counts[name_key(bare(label.name))] > 1 and not _names(label)):
            break
        elif is_front_matter(label.name) and not label.text.endswith(_SENTENCE_END[:3]):
            start = index + 1
    return start


def _is_cast_list(block: Sequence[Label | None], counts: Counter[str]) -> bool:
    """Tell whether a block is like ``Student: Ana Pérez``, above the dialogue."""
    labels = list(filter(None, block))
    if len(labels) < len(block) or sum(count > 1 for count in counts.values()) < 2:
        return False
    if any(counts[name_key(bare(label.name))] > 1 for label in labels):
        return all(map(_names, labels))
    return all(
        not each.text.endswith(_SENTENCE_END) and looks_like_name(each.text) for each in labels
    )


def _names(label: Label) -> bool:
    """Tell whether all that follows a label is a full name, and not a greeting."""
    words = fold(label.text).split()
    titled = 2 <= len(words) <= 5 and label.text.istitle() and _GREETINGS.isdisjoint(words)
    return titled and not (
        label.timed or label.text.endswith(_SENTENCE_END) or is_prose(label.text)
    )
