"""What Word's Transcribe adds to a document: with speakers, with times, with both or neither."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from bot.errors import RefusalError
from bot.library.transcripts.calls.prefixes import typed_turns
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech
from bot.library.transcripts.source import Source, TextLine

_TITLES = {"Audio file": "Transcript", "Archivo de audio": "Transcripción"}
_TIMED = re.compile(r"\d\d:\d\d:\d\d(?:\s{1,8}(?P<name>.+))?")
_TIME = re.compile(r"\d{1,3}:\d\d|\d+ minut")
_NUMBERED = re.compile(r"(?:Speaker|Orador|Hablante|Altavoz|Interlocutor|Ponente)(?: \d{1,2})?")


def recognises(source: Source) -> bool:
    """Tell whether a file has Word's two titles, or else its numbered speakers."""
    top = source.lines[:200]
    start = _start(top)
    if start is None:
        return False
    return bool(_names(top[start:])) or typed_turns(top[start:]) < 2


def read(source: Source) -> list[Conversation]:
    """Give each paragraph to the speaker above it."""
    lines = source.lines[_start(source.lines[:200]) :]
    names = _names(lines)
    if not any(names.values()):
        raise RefusalError("library.transcript.word_without_speakers", name=source.name)
    return [Conversation.between_accounts(source.name, _speeches(lines, names))]


def _start(lines: Sequence[TextLine]) -> int | None:
    texts = [line.text.lstrip("# ") for line in lines]
    for index, text in enumerate(texts):
        if text in _TITLES and _TITLES[text] in texts[index : index + 4]:
            return texts.index(_TITLES[text], index) + 1
    numbered = [index for index, text in enumerate(texts) if _NUMBERED.fullmatch(text)]
    if len(numbered) < 2 or any(_TIME.match(text) for text in texts):
        return None
    # Someone who has been given a name may speak before the first numbered speaker.
    counts = Counter(texts)
    start = next(n for n, text in enumerate(texts) if n == numbered[0] or counts[text] > 1)
    return start if typed_turns(lines) < len(numbered) else None


def _names(lines: Sequence[TextLine]) -> dict[int, str]:
    """Return each heading's name by its place. A time alone has an empty one."""
    timed = {
        n: m["name"] or "" for n, line in enumerate(lines) if (m := _TIMED.fullmatch(line.text))
    }
    if timed:
        # Times before every line of speech are no headings.
        return timed if 2 * sum(index + 1 in timed for index in timed) < len(timed) else {}
    if _alternates([line.text for line in lines]):
        return {index: lines[index].text for index in range(0, len(lines), 2)}
    # Word ends every sentence with a stop, and a speaker may have several paragraphs.
    names: dict[int, str] = {}
    for index, text in enumerate(line.text for line in lines[:-1]):
        is_short = len(text) <= 100 and not text.endswith(tuple(".?!,…")) and ": " not in text
        if is_short and (index - 1 not in names or _NUMBERED.fullmatch(text)):
            names[index] = text
    return names if 8 * len(names) >= len(lines) and len(names) > 1 else {}


def _alternates(texts: Sequence[str]) -> bool:
    """Tell whether every other line is a name, going by how often those lines come again."""
    names, said = Counter(texts[::2]), Counter(texts[1::2])
    again = sum(count for count in names.values() if count > 1)
    is_out_of_step = any(_NUMBERED.fullmatch(text) or names[text] > 1 for text in said)
    return len(texts) % 2 == 0 and 4 * again >= len(texts) and not is_out_of_step


def _speeches(lines: Sequence[TextLine], names: dict[int, str]) -> Iterator[Speech]:
    speaker = None
    for index, line in enumerate(lines):
        if index in names:
            speaker = names[index] or UNKNOWN_SPEAKER
        elif speaker:
            yield Speech(speaker, line.text, line.number)
