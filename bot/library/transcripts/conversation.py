"""What every reader returns: named speeches, joined into turns and held to the limits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.transcripts.names import name_key
from grading.transcript import (
    MAX_TRANSCRIPT_CHARACTERS,
    MAX_TURN_CHARACTERS,
    MAX_TURNS,
)

UNKNOWN_SPEAKER = "Unknown Speaker"
MAX_ROWS = 75_000
"""The rows or messages of one conversation, before they are joined into turns."""


class Speech(NamedTuple):
    """Something that one named speaker said, and the line on which it begins."""

    speaker: str
    text: str
    line: int
    unsure: str = ""
    """What stands before the text, and was read as a name, if it may be speech instead."""


@dataclass(frozen=True)
class Conversation:
    """Turns that still carry their speakers' names."""

    turns: Sequence[Speech]
    id: str | None = None
    first_graded_turn: int = 1
    notes: Sequence[Note] = ()
    """What a teacher should check before grading."""
    is_typed: bool = False
    """Then one person may have been typed under two names."""
    has_accounts: bool = False
    """Then an app wrote the names, and two that differ at all are two people."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """A speaker's role or id, by which the student may be named too, with that speaker."""
    is_in_workspace: bool = False
    """Then the file has everyone's conversations, and only the student's are wanted."""

    @classmethod
    def between_accounts(
        cls, name: str, speeches: Iterable[Speech], title: str | None = None
    ) -> "Conversation":
        """Make turns of speeches whose speakers an app has named."""
        return cls(merge(name, speeches, str), title, has_accounts=True)


def merge(
    name: str, speeches: Iterable[Speech], key: Callable[[str], str] = name_key
) -> list[Speech]:
    """Make one turn of each speaker's consecutive speeches."""
    spoken = (speech for speech in speeches if speech.text)
    runs = (list(run) for _, run in groupby(spoken, lambda speech: key(speech.speaker)))
    return within_limits(
        name, (run[0]._replace(text=" ".join(each.text for each in run)) for run in runs)
    )


def within_limits(name: str, turns: Iterable[Speech]) -> list[Speech]:
    """Collect a conversation's turns, refusing at the first that passes a limit."""
    kept: list[Speech] = []
    characters = 0
    for turn in turns:
        kept.append(turn)
        characters += len(turn.text)
        if len(turn.text) > MAX_TURN_CHARACTERS:
            raise RefusalError(
                "library.transcript.long_turn",
                name=name,
                line=turn.line,
                turn=len(kept),
                limit=MAX_TURN_CHARACTERS,
            )
        if len(kept) > MAX_TURNS or characters > MAX_TRANSCRIPT_CHARACTERS:
            raise too_long(name)
    if not kept:
        raise RefusalError("library.transcript.no_speakers", name=name)
    return kept


def too_long(name: str) -> RefusalError:
    """Name the limits of a transcript."""
    return RefusalError(
        "library.transcript.too_long",
        name=name,
        turns=MAX_TURNS,
        characters=MAX_TRANSCRIPT_CHARACTERS,
    )
