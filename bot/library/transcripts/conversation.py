"""From named speeches to a transcript: who is graded, and the limits."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.transcripts.speakers import StrayLine, doubts, other_names
from bot.library.words import excerpt
from grading.transcript import (
    MAX_TRANSCRIPT_CHARACTERS,
    MAX_TURN_CHARACTERS,
    MAX_TURNS,
    Transcript,
    Turn,
)

UNKNOWN_SPEAKER = "Unknown Speaker"
_MOST_LISTED = 25
_ACCENT = re.compile("[\u0300-\u036f]")


class Speech(NamedTuple):
    """Something that one named speaker said, and the line on which it begins."""

    speaker: str
    text: str
    line: int


class ReadTranscript(NamedTuple):
    """A transcript, and what its teacher should check before trusting its grade."""

    transcript: Transcript
    notes: tuple[Note, ...]


class UnclearStudentError(RefusalError):
    """Nobody has the student's name. Ask which of ``speakers`` it is, and read the file again."""

    def __init__(self, name: str, student: str, speakers: Sequence[str]) -> None:
        listed = [f"“{excerpt(speaker)}”" for speaker in speakers[:_MOST_LISTED]]
        super().__init__(
            "library.transcript.who",
            name=name,
            student=excerpt(student),
            speakers=", ".join(listed) + ("…" if len(speakers) > _MOST_LISTED else ""),
        )
        self.speakers = tuple(speakers)


@dataclass(frozen=True)
class Conversation:
    """Turns that still carry their speakers' names."""

    turns: Sequence[Speech]
    id: str | None = None
    first_graded_turn: int = 1
    is_typed: bool = False
    """Then names were typed by hand, and do not come from people's accounts."""
    strays: Sequence[StrayLine] = ()
    has_accounts: bool = False
    """Then an app wrote the names, and two that differ at all are two people."""

    @classmethod
    def between_accounts(
        cls, name: str, speeches: Iterable[Speech], title: str | None = None
    ) -> "Conversation":
        """Make turns of speeches whose speakers an app has named."""
        return cls(merge(name, speeches, str), title, has_accounts=True)

    def read(self, name: str, student: str | None, default_id: str) -> ReadTranscript:
        """Call the graded speaker the student, and everyone else the persona."""
        speakers: dict[str, str] = {}
        order = [(str if self.has_accounts else name_key)(turn.speaker) for turn in self.turns]
        for key, turn in zip(order, self.turns, strict=True):
            speakers.setdefault(key, turn.speaker)
        graded = {
            key for key in speakers if _same_name(name_key(key), name_key(student or "student"))
        }
        if self.has_accounts and len(graded) > 1:
            graded &= {student}
        where = f"{name} ({excerpt(self.id)})" if self.id else name
        # A session that the student left before speaking is still a session.
        if not graded and (student or speakers.keys() != {"persona"}):
            raise UnclearStudentError(where, student or "student", list(speakers.values()))
        if self.is_typed:
            graded |= other_names(graded, speakers, order)
        turns = tuple(
            Turn(speaker="student" if key in graded else "persona", text=turn.text)
            for key, turn in zip(order, self.turns, strict=True)
        )
        transcript = Transcript(
            id=self.id or default_id, turns=turns, first_graded_turn=self.first_graded_turn
        )
        named = [(speakers[key], key in graded) for key in order]
        return ReadTranscript(transcript, tuple(doubts(where, named, self.strays)))


def name_key(speaker: str) -> str:
    """Make two spellings of a name equal if they differ only in case, spacing or full stops."""
    return " ".join(
        unicodedata.normalize("NFD", speaker[:200]).casefold().replace(".", " ").split()
    )


def _same_name(one: str, other: str) -> bool:
    """Take “Maria” for “María”, but not “Thúy” for “Thủy”."""
    return one in (other, _ACCENT.sub("", other)) or other == _ACCENT.sub("", one)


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
