"""Slack's own text in a copy of its window, in English and Spanish."""

import re
from collections.abc import Collection, Iterator, Sequence

from bot.library.transcripts.chats.copies import (
    EMOJI,
    FILE_NAME,
    RecentLines,
    doubt_start,
    preview_start,
    without_reactions,
)
from bot.library.transcripts.chats.dates import NEAR_DAY, WRITTEN_DATE
from bot.library.transcripts.chats.layout import Heading, split
from bot.library.transcripts.chats.messages import NOBODY, Account, ChatMessage
from bot.library.transcripts.labels import looks_like_name
from bot.library.transcripts.source import TextLine

LONGEST_NAME = 80

_REPLIES = r"\d{1,4} (?:repl(?:y|ies)|respuestas?)"
_VIEW = "(?:View thread|Ver (?:el )?hilo(?: de la conversación)?|Ver conversación)"
_LAST = r"(?:Last reply|Última respuesta):? .{0,30}(?:\d|ago|hace).{0,45}"
_UNMISTAKABLE = re.compile(
    rf"(?:{_REPLIES} ?)?(?:{_LAST}|.{{0,40}}{_VIEW})"
    r"|View newer replies|Ver respuestas más .{5,10}"
    r"|Also sent (?:to the channel|to #\S+|as direct message)|También se envió (?:al canal|a #\S+)"
    r"|(?:Pinned by|Fijado por) .{1,60}|Saved for later|Only visible to you|Solo visible para ti"
    r"|This message was deleted\.|(?:Se eliminó este mensaje|Este mensaje se (?:ha )?elimin\w+)\.?"
)
_CHANNEL = r"(?:#\S+|the channel|this channel|(?:[ae]l |este )canal)"
_NOTICE = re.compile(
    rf"(?:(?:has )?(?:joined|left)|was added to|se (?:ha unido|unió)(?: a)?"
    r"|(?:ha )?(?:dej|abandon)\w+) "
    rf"{_CHANNEL}(?:\.?|\.? (?:along with|by|from|Also,|junto con|Además,) .+)"
    r"|(?:set|cleared) the channel(?:'s)? (?:topic|description|purpose).*"
    r"|renamed the channel from .+|pinned a message to this channel.*"
    r"|added an integration to this channel.*|(?:archived|un-archived) #\S+.*"
    r"|(?:ha )?(?:estableci|defini|cambi)\w+ (?:el tema|la descripción|el nombre) del canal.*"
)
_TRAILING = re.compile(
    rf"{_REPLIES}|\+\d{{1,3}}|New|[Nn]ew messages|Nuevos?(?: mensajes)?|{NEAR_DAY}|{WRITTEN_DATE}"
    r"|Show (?:more|less)|Mostrar (?:más|menos)|Download all|\d{1,2} (?:files|archivos)"
)
_FILE_KIND = re.compile("PDF|Zip|CSV|Plain Text|(?:Word|Excel|PowerPoint) [A-Z][a-z]+")
_EDITED = re.compile(r"\((?:edited|editado)\)$")
_IN_THREAD = re.compile(
    r"(?:replied to a thread|(?:respondió|ha respondido) (?:a|en) un hilo):(.*)"
)
_SHARED = re.compile(
    r"(?:Posted in|Thread in|From a thread in|Direct [Mm]essage|Publicado en|Hilo en|De un hilo en)"
    r".{0,90} \| .{1,70}"
)
_MESSAGE_TO = "(?:Message|(?:Enviar (?:un )?m|M)ensaje a) "
_COMPOSER = re.compile(
    rf"{_MESSAGE_TO}#\S+|(?:Reply|Responder)(?:…|\.\.\.)"
    r"|Also send (?:to|as) .{1,80}|Shift \+ (?:Return|Enter) .{1,30}"
)
_STATUS = re.compile(r"(?: ?:[a-z\d_+'-]{1,60}:){1,2}$")
_BOT = re.compile(r"(?:^|(?<![A-Z]))(?:APP|BOT|WORKFLOW|APLICACIÓN)$")
_REACTION = re.compile(rf"(?=:){EMOJI}")
_ONLY_SLACKS = (_UNMISTAKABLE, _NOTICE, _IN_THREAD, _SHARED, re.compile(_REPLIES))


def account_of(shown: str) -> Account:
    """Take the status and the badge off a name, which may leave nothing."""
    if len(shown) > 2 * LONGEST_NAME:
        return Account(shown, shown)
    name, badges = _BOT.subn("", _STATUS.sub("", shown).rstrip())
    # The picture's description is the name too, and some editors paste both.
    name = re.sub(r"^(\S+ .+)\1$", r"\1", name.rstrip())
    return Account(name, name, is_bot=bool(badges))


def has_slack_text(lines: Sequence[TextLine]) -> bool:
    """Tell whether there is anything that only Slack's window adds."""
    return any(mark.fullmatch(line.text) for line in lines for mark in _ONLY_SLACKS)


def has_chat_text(lines: Sequence[TextLine]) -> bool:
    """Tell whether there is an edit or a reaction, which no recorder writes."""
    return any(_EDITED.search(line.text) or _REACTION.fullmatch(line.text) for line in lines)


def messages_in(lines: Sequence[TextLine], headings: Sequence[Heading]) -> Iterator[ChatMessage]:
    """Yield what was typed under each heading."""
    recent, names = RecentLines(), {each.author.name for each in headings}
    for heading, body in split(lines, headings):
        author, number = heading.author, lines[heading.start].number
        texts = _typed([line.text for line in body])
        is_last = heading is headings[-1] and len(texts) > 1
        if is_last and texts[-1] not in names and re.sub(f"^{_MESSAGE_TO}", "", texts[-1]) in names:
            texts.pop()
        if author.name == "Slackbot" or (texts and _NOTICE.fullmatch(texts[0])):
            continue
        own, doubtful = _without_shared(texts, names)
        own = own[: preview_start(own)]
        start = doubt_start(own)
        own, doubtful = recent.unquoted(author, own[:start]), own[start:] + doubtful
        recent.add(author, own)
        yield ChatMessage(author, "\n".join(own), number)
        yield ChatMessage(NOBODY, "\n".join(doubtful), number)


def _typed(lines: Sequence[str]) -> list[str]:
    if lines and (reply := _IN_THREAD.fullmatch(lines[0])):
        # The thread's first message is repeated here, on one line.
        lines = lines[1 if reply[1] else 2 :]
    lines, kept = without_reactions(lines), list[str]()
    has_more = False
    for line in lines:
        if kept and _COMPOSER.fullmatch(line):
            break
        if _UNMISTAKABLE.fullmatch(line) or FILE_NAME.fullmatch(line) or _is_about(line):
            has_more = has_more or not kept
        elif _FILE_KIND.fullmatch(line) and len(lines) > 1:
            # Above its kind stands the file's name, which may have spaces.
            if kept and re.search(r"\.[a-z]{3,4}$", kept[-1]):
                kept.pop()
        else:
            kept += filter(None, [_EDITED.sub("", line).rstrip()])
    # A message's first line is typed, even if it is “Yesterday”.
    while len(kept) > (not has_more) and _TRAILING.fullmatch(kept[-1]):
        kept.pop()
    return kept


def _is_about(line: str) -> bool:
    """Know “Omar joined #ward.”, a notice that has no heading of its own."""
    found = _NOTICE.search(line) if "#" in line and len(line) < 200 else None
    return bool(found and found.end() == len(line) and looks_like_name(line[: found.start()]))


def _without_shared(lines: list[str], names: Collection[str]) -> tuple[list[str], list[str]]:
    """Cut off a shared message, which has its author above and its channel below."""
    end = next((index for index, line in enumerate(lines) if _SHARED.fullmatch(line)), None)
    if end is None:
        return lines, []
    above = range(end - 1)
    known = [index for index in above if lines[index] in names]
    likely = [n for n in above if looks_like_name(lines[n]) and lines[n][-1].isalpha()]
    if starts := known or likely:
        return lines[: starts[0]], []
    return [], lines[:end]
