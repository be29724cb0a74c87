"""``Name: text`` as people type it: wrapped, timestamped, and under a title."""

from collections.abc import Iterator, Sequence

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.transcripts.conversation import Conversation, Speech, too_long, within_limits
from bot.library.transcripts.document_text import headings_in
from bot.library.transcripts.labels import bare
from bot.library.transcripts.source import Source
from bot.library.transcripts.typed.case_sheets import kind_of_text
from bot.library.transcripts.typed.interjections import parted
from bot.library.transcripts.typed.lines import Line, labelled
from bot.library.transcripts.typed.surroundings import (
    afterword_start,
    dialogue_start,
    is_full_name,
    is_remark,
)
from bot.library.transcripts.typed.turn_starts import Start, find_starts
from bot.library.words import excerpt
from grading.transcript import MAX_TURNS

_MAX_LINES = 25_000
_FEWEST_WORDS_OF_PROSE = 25
_MOST_TOPICS = 3


def read(source: Source) -> list[Conversation]:
    """Give each line to the last speaker named, and leave out what stands outside the dialogue."""
    name = source.name
    if len(source.lines) > _MAX_LINES:
        raise too_long(name)
    everything = labelled(source.lines)
    if len({each.label.name for each in everything if each.label}) > MAX_TURNS:
        raise too_long(name)
    cover = dialogue_start(everything)
    lines = everything[cover:]
    starts = find_starts(lines)
    if any(each.label for each in everything) and kind_of_text(everything) == "description":
        raise RefusalError("library.transcript.description", name=name)
    if _is_prose(lines, starts, everything[:cover]):
        raise RefusalError("library.transcript.prose", name=name)
    end = afterword_start(lines, starts)
    turns = within_limits(name, _turns(lines[:end], starts, headings_in(source.blocks or ())))
    return [Conversation(turns, is_typed=True, notes=tuple(_notes(lines, starts, end)))]


def may_describe_case(source: Source) -> bool:
    """Tell whether typed text could be a case's description."""
    return kind_of_text(labelled(source.lines[:_MAX_LINES])) != "conversation"


def _turns(lines: Sequence[Line], starts: dict[int, Start], headings: set[str]) -> Iterator[Speech]:
    turns: list[tuple[Speech, list[str]]] = []
    for index, line in enumerate(lines):
        start = starts.get(index)
        if start and start.reading != "speech":
            label = line.text.removesuffix(start.text) if start.text else f"{line.text} "
            unsure = label if start.reading == "unsure" else ""
            last = turns[-1][0] if turns else None
            if not last or last.speaker != start.speaker or last.unsure or unsure:
                turns.append((Speech(start.speaker, "", line.number, unsure), []))
            turns[-1][1].append(start.text)
        elif turns and not is_remark(line) and line.text not in headings:
            turns[-1][1].append(line.words)
    whole = [turn._replace(text="\n".join(filter(None, texts))) for turn, texts in turns]
    return (turn._replace(text=turn.text.replace("\n", " ")) for turn in parted(whole))


def _notes(lines: Sequence[Line], starts: dict[int, Start], end: int) -> Iterator[Note]:
    speaker = ""
    for index, start in starts.items():
        if start.reading != "speech":
            speaker = start.speaker
        elif speaker and index < end:
            words = {"text": excerpt(lines[index].text, 40), "speaker": excerpt(speaker)}
            yield Note("library.transcript.stray", line=lines[index].number, **words)
    if end < len(lines) - 1 or (end < len(lines) and lines[end].label):
        words = {"text": excerpt(lines[end].text, 40)}
        yield Note("library.transcript.afterword", line=lines[end].number, **words)


def _is_prose(lines: Sequence[Line], starts: dict[int, Start], cover: Sequence[Line]) -> bool:
    """Tell an essay or a handout, in which a label or two stand among paragraphs."""
    turns = [start for start in starts.values() if start.reading != "speech"]
    # A marker's notes on several students name a person only as “Student: Ana Pérez”.
    said = [each.text for each in turns if each.is_person]
    if len(set(said)) > 1 and all(map(is_full_name, said)):
        return True
    order = [bare(each.speaker) for each in turns]
    people = {each.speaker for each in turns if each.is_person and each.text}
    if len(people) > 1 or (1 < len(set(order)) < len(order)):
        return False
    if not turns or (not people and len(turns) > _MOST_TOPICS):
        return True
    spoken, other, in_turn = 0, sum(len(each.text.split()) for each in cover), False
    for index, line in enumerate(lines):
        follows_name = index - 1 in starts and not starts[index - 1].text
        in_turn = index in starts or follows_name or (in_turn and not line.begins_paragraph)
        words = len(line.text.split())
        spoken, other = (spoken + words, other) if in_turn else (spoken, other + words)
    return other >= max(_FEWEST_WORDS_OF_PROSE, 2 * spoken)
