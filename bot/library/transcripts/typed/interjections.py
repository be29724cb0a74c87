"""One speaker's words, typed inside another's turn."""

import re
from collections.abc import Iterator, Sequence

from bot.library.transcripts.conversation import Speech

_MOST_SPEAKERS = 20


def parted(turns: Sequence[Speech]) -> Iterator[Speech]:
    """Give “(Pat: Mm-hm.)” to Pat. A bare “Pat:” in mid-line may only be a quotation."""
    speakers = list(dict.fromkeys(turn.speaker for turn in turns if not turn.unsure))
    name = "|".join(map(re.escape, speakers[:_MOST_SPEAKERS])) or "(?!)"
    inner = re.compile(
        rf"[(\[](?P<aside>{name}): ?(?P<words>[^()\[\]]*)[)\]]"
        rf"|(?<= )(?=\S[^:])(?P<next>{name}): (?=[A-Z¿¡])"
    )
    for turn in turns:
        current, start = turn, 0
        for found in () if turn.unsure else inner.finditer(turn.text):
            speaker = found["aside"] or found["next"]
            if speaker == current.speaker or (current.unsure and found["aside"]):
                continue
            yield current._replace(text=turn.text[start : found.start()].strip())
            start = found.end()
            if found["aside"]:
                yield Speech(speaker, found["words"].strip(), turn.line)
            else:
                current = Speech(speaker, "", turn.line, unsure=found[0])
        yield current._replace(text=turn.text[start:].strip())
