"""DiscordChatExporter's CSV, as it is written or as a spreadsheet saves it again."""

import re

from bot.errors import RefusalError
from bot.library.tables import read_tables
from bot.library.transcripts.chats.discord_exports import account_of, is_newest_first, posted
from bot.library.transcripts.chats.messages import NOBODY, ChatMessage, conversation_of
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.source import Source
from bot.library.words import fold

_REQUIRED = {"author": ["Author"], "content": ["Content"]}
_OPTIONAL = {"id": ["AuthorID", "Author ID"], "date": ["Date"]}
_MARKS = {"authorid", "attachments"}


def recognises(source: Source) -> bool:
    """Look for the exporter's headings. Its first versions had no ``AuthorID``."""
    for line in source.text[:5_000].split("\n")[:30]:
        headings = {fold(cell).replace(" ", "") for cell in re.split(r"[,;\t|]", line[:200])}
        if headings >= _REQUIRED.keys() and headings & _MARKS:
            return True
    return False


def read(source: Source) -> list[Conversation]:
    """Read each row's content, and neither its attachments nor its reactions."""
    [table] = read_tables(source.name, source.data)
    header = table.find_header(_REQUIRED, _OPTIONAL)
    if header is None:
        raise RefusalError("library.transcript.no_columns", name=source.name)
    columns, rows = header.columns, []
    for row in header.rows:
        row.check_width(len(header.row.cells))
        name = row.cell(columns["author"])
        # A spreadsheet rounds long ids until they are equal, so the name counts too.
        author = account_of(f"{row.cell(columns.get('id'))} {name}", name) if name else NOBODY
        rows.append(ChatMessage(author, row.cell(columns["content"]), row.line))
    if is_newest_first([row.cell(columns.get("date")) for row in header.rows]):
        rows.reverse()
    return [conversation_of(source.name, posted(rows))]
