"""Whose turns are the student's: asking where that is unclear, and saying what was found."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.problems import Note
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech, merge
from bot.library.transcripts.names import adds_surname, may_be_one, name_key, same_name
from bot.library.words import excerpt
from grading.transcript import Transcript, Turn

_MOST_OFFERED = 25
_MOST_LISTED = 10


class UnclearStudentError(RefusalError):
    """Nobody has the student's name. Ask which of ``speakers`` it is, and read the file again."""

    def __init__(self, name: str, student: str, turns: Counter[str]) -> None:
        speakers = _listed(turns, _MOST_OFFERED)
        super().__init__(
            "library.transcript.who", name=name, student=excerpt(student), speakers=speakers
        )
        self.speakers = tuple(turns)
        self.turns = turns


class Doubt(NamedTuple):
    """A question on which the student's words depend. Yes means that they are the student's."""

    about: Literal["name", "line", "own_line"]
    file: str
    line: int
    words: str
    student: str

    def question(self, t: Translator) -> str:
        """Put the question into words."""
        return t(f"library.transcript.doubt.{self.about}", **self._values())

    def remedy(self, t: Translator) -> str:
        """Say how to make the file clear."""
        return t(f"library.transcript.remedy.{self.about}")

    def _values(self) -> dict[str, object]:
        words = {"words": excerpt(self.words), "student": excerpt(self.student)}
        return {"name": self.file, "line": self.line, **words}


class DoubtError(RefusalError):
    """A doubt that nobody was there to settle."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(f"library.transcript.doubt.{doubt.about}")
        self.doubt = doubt

    def explain(self, t: Translator) -> str:
        """Ask, and say how to answer by editing the file."""
        return f"{self.doubt.question(t)} {self.doubt.remedy(t)}"


Ask = Callable[[Doubt], bool]


def nobody_to_ask(doubt: Doubt) -> bool:
    """Refuse the file, since a guess could grade the student on someone else's words."""
    raise DoubtError(doubt)


@dataclass(frozen=True)
class Speakers:
    """How many turns each name has, and what else a teacher should check before grading."""

    graded: Counter[str]
    others: Counter[str]
    notes: Sequence[Note] = ()


class ReadTranscript(NamedTuple):
    """A transcript, and who spoke in its file."""

    transcript: Transcript
    speakers: Speakers


def students_part(
    conversations: Sequence[Conversation], file: str, student: str | None
) -> Sequence[Conversation]:
    """Keep those of a workspace's conversations in which the student speaks."""
    if not all(each.is_in_workspace for each in conversations):
        return conversations
    counts = Counter(turn.speaker for each in conversations for turn in each.turns)
    wanted = student or "student"
    aliases = {alias: name for each in conversations for alias, name in each.aliases.items()}
    graded = _called(wanted, counts, aliases, exactly=True)
    if not graded:
        raise UnclearStudentError(file, wanted, counts)
    return [each for each in conversations if any(turn.speaker in graded for turn in each.turns)]


def single_out(
    conversation: Conversation, file: str, student: str | None, default_id: str, ask: Ask
) -> ReadTranscript:
    """Call the graded speaker the student, and everyone else the persona."""
    where = f"{file} ({excerpt(conversation.id)})" if conversation.id else file
    turns = conversation.turns if conversation.has_accounts else _one_spelling(conversation.turns)
    wanted, counts = student or "student", Counter(turn.speaker for turn in turns)
    graded = _called(wanted, counts, conversation.aliases, exactly=conversation.has_accounts)
    # A session that the student left before speaking is still a session.
    if not graded and (student or set(map(name_key, counts)) != {"persona"}):
        raise UnclearStudentError(where, wanted, counts)
    if conversation.is_typed:
        graded |= set(_other_names(where, turns, graded, ask))
        turns = merge(file, _settled(where, turns, graded, ask))
    transcript = Transcript(
        id=conversation.id or default_id,
        turns=tuple(
            Turn(speaker="student" if each.speaker in graded else "persona", text=each.text)
            for each in turns
        ),
        first_graded_turn=conversation.first_graded_turn,
    )
    own = Counter(each.speaker for each in turns if each.speaker in graded)
    others = Counter(each.speaker for each in turns if each.speaker not in graded)
    return ReadTranscript(transcript, Speakers(own, others, conversation.notes))


def describe_speakers(file: str, found: Sequence[ReadTranscript]) -> list[Note]:
    """Say who is graded in a file's conversations, and who is not, with their turns."""
    graded, others = Counter[str](), Counter[str]()
    for _, speakers in found:
        graded.update(speakers.graded)
        others.update(speakers.others)
    sides = {"graded": _listed(graded, _MOST_LISTED), "others": _listed(others, _MOST_LISTED)}
    notes = (note for _, speakers in found for note in speakers.notes)
    return [Note("library.transcript.speakers", name=file, **sides), *islice(notes, _MOST_LISTED)]


def _called(
    wanted: str, speakers: Collection[str], aliases: Mapping[str, str], *, exactly: bool
) -> set[str]:
    """Find who is meant by a name. With ``exactly``, two that nearly match are two people."""
    found = {each for each in speakers if same_name(each, wanted)}
    if exactly and len(found) > 1:
        found &= {wanted}
    meant = {name_key(name) for alias, name in aliases.items() if same_name(alias, wanted)}
    return found or {each for each in speakers if meant == {name_key(each)}}


def _one_spelling(turns: Sequence[Speech]) -> Sequence[Speech]:
    spellings: dict[str, str] = {}
    return [e._replace(speaker=spellings.setdefault(name_key(e.speaker), e.speaker)) for e in turns]


def _other_names(file: str, turns: Sequence[Speech], graded: set[str], ask: Ask) -> Iterator[str]:
    """Find the student under another name. Two who keep answering each other are two people."""
    first_lines = {turn.speaker: turn.line for turn in reversed(turns)}
    others = sorted(first_lines.keys() - graded, key=first_lines.__getitem__)
    if not graded or len(others) < 2:
        return
    student = min(graded, key=first_lines.__getitem__)
    sides = (student if turn.speaker in graded else turn.speaker for turn in turns)
    exchanges = Counter(map(frozenset, pairwise(sides)))
    for other in others:
        answers = exchanges[frozenset((student, other))]
        if answers > 1 or not may_be_one(student, other):
            continue
        is_plain = len(others) == 2 and not answers and adds_surname(student, other)
        if is_plain or ask(Doubt("name", file, first_lines[other], other, student)):
            yield other


def _settled(file: str, turns: Sequence[Speech], graded: set[str], ask: Ask) -> Iterator[Speech]:
    """Ask about each line that may go on from the turn above, if the student is on one side."""
    # Picking a name for the student's says that it is a speaker's.
    picked = graded - {turn.speaker for turn in turns if not turn.unsure}
    above = None
    for turn in turns:
        settled = turn
        is_own, is_unsure = turn.speaker in graded, turn.unsure and turn.speaker not in picked
        words = (turn.unsure + turn.text).strip()
        if is_unsure and above and (above in graded) != is_own:
            student = turn.speaker if is_own else above
            about: Literal["own_line", "line"] = "own_line" if is_own else "line"
            if ask(Doubt(about, file, turn.line, words, student)) != is_own:
                settled = Speech(above, words, turn.line)
        elif is_unsure and above and turn.speaker == UNKNOWN_SPEAKER:
            settled = Speech(above, words, turn.line)
        above = settled.speaker
        yield settled


def _listed(turns: Counter[str], most: int) -> str:
    names = [f"“{excerpt(name)}” ({count})" for name, count in islice(turns.items(), most)]
    return (", ".join(names) or "–") + ("…" if len(turns) > most else "")
