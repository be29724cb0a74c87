"""A transcript with a row for each speech, in CSV or xlsx."""

import re
from collections import defaultdict

from bot.errors import RefusalError
from bot.library.tables import Header, read_tables
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech, merge
from bot.library.transcripts.source import Source
from bot.library.words import fold
from bot.library.workbook import is_workbook

# The likeliest spelling comes first, for a file that has several of them.
_SPEAKER = (
    *("speaker", "speaker name", "hablante", "interlocutor", "orador", "author", "autor", "who"),
    *("quién", "participant", "participante", "sender", "from", "name", "nombre", "role", "rol"),
    *("person", "user", "speaker id"),
)
_TEXT = (
    *("text", "texto", "utterance", "message", "mensaje", "content", "contenido", "transcript"),
    *("transcription", "transcripción", "dialogue", "diálogo", "intervención", "speech", "said"),
)
_CONVERSATION = (
    *("conversation id", "conversation", "conversación", "transcript id", "dialogue id"),
    *("session id", "session", "sesión", "id"),
)


def recognises(source: Source) -> bool:
    """Tell whether a file is a table, or begins with the headings of one whatever it is called."""
    if is_workbook(source.name, source.data) or source.suffix in (".csv", ".tsv"):
        return True
    first_line = source.text[:200].partition("\n")[0]
    headings = set(map(fold, re.split(r"[,;\t|]", first_line)))
    return not headings.isdisjoint(_SPEAKER) and not headings.isdisjoint(_TEXT)


def read(source: Source) -> list[Conversation]:
    """Read a conversation from each sheet, or several where a column tells them apart."""
    wanted = {"speaker": _SPEAKER, "text": _TEXT}, {"conversation": _CONVERSATION}
    name = source.name
    tables = read_tables(name, source.data)
    headers = [header for table in tables if (header := table.find_header(*wanted))]
    if not headers:
        raise RefusalError("library.transcript.no_columns", name=name)
    conversations = [
        Conversation(merge(name, speeches), conversation or None)
        for header in headers
        for conversation, speeches in _speeches(header).items()
    ]
    if not conversations:
        raise RefusalError("library.transcript.no_speakers", name=name)
    return conversations


def _speeches(header: Header) -> dict[str, list[Speech]]:
    column = _conversation_column(header)
    found: dict[str, list[Speech]] = defaultdict(list)
    conversation, speaker = "", UNKNOWN_SPEAKER
    for row in header.rows:
        row.check_width(len(header.row.cells))
        # A blank cell, like a merged one, repeats the one above.
        if row.cell(column) not in ("", conversation):
            conversation, speaker = row.cell(column), UNKNOWN_SPEAKER
        speaker = row.cell(header.columns["speaker"]).rstrip(": ") or speaker
        if text := row.cell(header.columns["text"]):
            unwrapped = " ".join(filter(None, map(str.strip, text.split("\n"))))
            found[conversation].append(Speech(speaker, unwrapped, row.line))
    return found


def _conversation_column(header: Header) -> int | None:
    """A bare ``id`` may number the rows or the speakers: it counts if each id has a dialogue."""
    column = header.columns.get("conversation")
    if fold(header.row.cell(column)) != "id":
        return column
    speakers = defaultdict(set)
    for row in header.rows:
        speakers[row.cell(column)].add(row.cell(header.columns["speaker"]).casefold())
    dialogues = sum(len(names) > 1 for names in speakers.values())
    return column if 2 * dialogues > len(speakers) else None
