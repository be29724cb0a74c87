"""Discord's own text in a copy of its window, in English and Spanish."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from bot.library.transcripts.chats.copies import (
    FILE_NAME,
    RecentLines,
    doubt_start,
    preview_start,
    without_reactions,
)
from bot.library.transcripts.chats.dates import (
    AT,
    DAY_AND_MONTH,
    NEAR_DAY,
    NUMERIC_DATE,
    TIME,
    YEAR,
)
from bot.library.transcripts.chats.layout import Heading, split
from bot.library.transcripts.chats.messages import NOBODY, Account, ChatMessage
from bot.library.transcripts.source import TextLine

FULL_TIME = rf"{DAY_AND_MONTH}{YEAR}{AT}{TIME}"
"""What a screen reader is told, which some browsers copy straight after the short time."""

_BOT = r"(?:Verified App|Verified Bot|App verificada|✓ ?)?(?:APP|BOT)"
_ROLE = r"(?:Role icon|[IÍ]cono de(?:l)? rol), .{1,100}"
_TAG = r"\[[^\[\]]{1,5}\],(?: .{0,150})?"
ICONS = re.compile(f"{_ROLE}|{_TAG}")
"""A role's icon or a server's tag, which may stand before the time with the name above it."""
BADGE = re.compile(rf"(?P<bot>{_BOT})|OP|{ICONS.pattern}|\[[^\[\]]{{2,4}}\]")
_DECORATED = re.compile(
    rf"(?P<name>.+?)(?: {_TAG}| ?{_ROLE}|(?<![A-Z]) ?(?P<bot>{_BOT})| OP)?", re.DOTALL
)

# Matched without spaces, since each link in a notice is copied to a line of its own.
_NOTICES = """
    @ pinned a message to this channel.*| @ started a thread:.*| @ started a call.*
    | You missed a call from @.*| @ added @ to the (group|thread).| @ left the group.
    | @ removed @ from the (group|thread).| @ changed the (channel|post) (name|icon|title).*
    | @ just boosted the server.*| @ joined the (party|server).| @ is here.| @ just landed.
    | Welcome, @. We hope you brought pizza.| A wild @ appeared.| @ just slid into the server.
    | @ just showed up!| Welcome @. Say hi!| @ hopped into the server.| Everyone welcome @!
    | Glad you.re here, @.| Good to see you, @.| Yay you made it, @!
    | @ (ha fijado|fijó) un mensaje en este canal.*| @ (ha (iniciado|empezado)|inició) un hilo.*
    | @ (ha iniciado|inició) una llamada.*| @ (se ha unido|se unió) al (grupo|servidor).
    | @ (ha añadido|añadió) a @ al (grupo|hilo).| @ acaba de aterrizar.| @ está aquí.
    | @ (ha cambiado|cambió) el (nombre|icono|título) del? .*
"""
_NOTICE = re.compile("".join(_NOTICES.split()).replace("@", ".{1,40}"))

_EDITED = re.compile(rf"\((?:edited|editado)\)(?:{FULL_TIME})?$")
_CLICK = re.compile("Click to react|Haz clic para reaccionar")
_MENU = re.compile("Add Reaction|(?:Añadir|Agregar) reacción")
_MENU_ITEM = re.compile("Reply|Edit|Forward|More|Responder|Editar|Reenviar|Más")
_FORWARDED = re.compile("(?:↪ ?)?(?:Forwarded|Reenviado)")
_FORWARD_SOURCE = re.compile(rf".{{1,100}} {{1,3}}• {{1,3}}.{{0,30}}(?:{TIME}|\d{{2,4}})")
_IMAGE = re.compile("Image|Imagen")
_SIZE = re.compile(r"[\d.,]{1,7} (?:bytes|[KMG]B)")
_THREAD = re.compile(r"\d{1,4}\+? (?:Messages?|[Mm]ensajes?) ?›")
_NOBODYS = re.compile(
    rf"Imagen?|GIF|Expand(?:ir)?|Collapse|Contraer|Sticker, .+|{_TAG}"
    rf"|(?:Attachment file type|Tipo de archivo adjunto): \w+|Wave to say hi!|{FILE_NAME.pattern}"
    r"|Original message was deleted|Message could not be loaded"
    r"|Se (?:ha eliminado|eliminó) el mensaje original\.?"
    r"|(?:Only you can see this|S[oó]lo tú puedes ver(?:lo| esto)) ?[•·] ?.{1,30}"
)
_DIVIDER = re.compile(rf"NEW|NUEVOS?|{DAY_AND_MONTH}{YEAR}(?: ?(?:NEW|NUEVOS?))?")
_COMPOSER = re.compile(
    r"(?:Message|Mensaje|Enviar (?:un )?mensaje a) [#@].+"
    r"|.{1,40} (?:is typing|está escribiendo)(?:\.\.\.|…)"
)
_NO_PREVIEW = re.compile(r"(?:Click to see|Haz clic para ver) .{1,30}")
_MENTION = re.compile(r"@[^:]{1,32}")
_LONE_DATE = re.compile(rf"(?:{NEAR_DAY}|{NUMERIC_DATE}){AT}{TIME}")
_LEADING_TIME = re.compile(rf"\[(?=(\d\d?:)){TIME}\] ?")
_COMMAND = re.compile(r"(?:.{1,40} )?(?:used|ha utilizado|usó)(?: /?[\w -]{1,60})?")


def account_of(shown: str, *, is_bot: bool = False) -> Account:
    """Take the badges, the role's icon and the server's tag off a name."""
    found = _DECORATED.fullmatch(shown.strip())
    name = found["name"].strip() if found else shown
    return Account(name, name, is_bot=is_bot or bool(found and found["bot"]))


def is_notice(text: str) -> bool:
    """Tell whether text is about a pin, a call, a new thread or a new member."""
    return len(text) < 300 and bool(_NOTICE.fullmatch("".join(text.split())))


def has_window_text(lines: Sequence[str]) -> bool:
    """Tell whether there is something that Discord's window adds and a typist would not."""
    return (
        any(_EDITED.search(line) or _CLICK.fullmatch(line) for line in lines)
        or any(_MENTION.fullmatch(line) for line in lines)
        or any(line.isdigit() and not without_reactions([a, line]) for a, line in pairwise(lines))
    )


def messages_in(lines: Sequence[TextLine], headings: Sequence[Heading]) -> Iterator[ChatMessage]:
    """Yield what was typed under each heading."""
    recent, names = RecentLines(), {each.author.name for each in headings}
    following = [*headings[1:], None]
    for (heading, body), after in zip(split(lines, headings), following, strict=True):
        author, number = heading.author, lines[heading.start].number
        texts = [_untimed(line.text, lines[heading.end - 1].text) for line in body]
        texts = _typed(_without_notices(texts, names), is_last=after is None)
        if after and after.author.is_bot:
            texts = _without_command(texts, names)
        texts, unsure = _without_reply(texts, author, names, recent)
        own, doubtful = _without_borrowed(texts)
        own = recent.unquoted(author, [each for each in own if not _NOBODYS.fullmatch(each)])
        recent.add(author, own)
        yield ChatMessage(author, "\n".join(own), number)
        others = (each for each in (*doubtful, *unsure) if not _NOBODYS.fullmatch(each))
        yield ChatMessage(NOBODY, "\n".join(others), number)


def _untimed(line: str, heading: str) -> str:
    """Take the time off a message that follows on. One in another hour was typed."""
    time = _LEADING_TIME.match(line)
    return line[time.end() :] if time and f" {time[1]}" in heading else line


def _without_notices(lines: Sequence[str], names: Collection[str]) -> list[str]:
    """Leave out a notice that has no heading, if it is too long to have been typed by chance."""
    notices = {
        index
        for index, line in enumerate(lines)
        if line.count(" ") > 5 and is_notice(line) and line.startswith(tuple(names))
    }
    return [
        line
        for index, line in enumerate(lines)
        if index not in notices and not (index - 1 in notices and _LONE_DATE.fullmatch(line))
    ]


def _typed(lines: Sequence[str], *, is_last: bool) -> list[str]:
    """Leave out what is known by the line after it or the line before."""
    kept: list[str] = []
    in_menu = False
    for line in without_reactions(lines):
        in_menu = bool(_MENU.fullmatch(line) or (in_menu and _MENU_ITEM.fullmatch(line)))
        if kept and is_last and _COMPOSER.fullmatch(line):
            break
        if _CLICK.fullmatch(line):
            del kept[-1:]
        elif kept and _SIZE.fullmatch(line) and re.search(r"\.\w{1,5}$", kept[-1]):
            kept.pop()
        elif _THREAD.fullmatch(line):
            # A thread's box has its name above the count, and its latest message below.
            return kept[: -2 if kept[-2:-1] in (["Thread"], ["Hilo"]) else -1]
        elif not in_menu and not (kept and _DIVIDER.fullmatch(line.strip("-—─ "))):
            kept += filter(None, [_EDITED.sub("", line).rstrip()])
    return kept


def _without_command(lines: list[str], names: Collection[str]) -> list[str]:
    """Leave out “Ana used /practice”, which stands above a bot's answer on up to three lines."""
    for start in range(max(len(lines) - 3, 0), len(lines)):
        text = " ".join(lines[start:])
        user = re.split(" (?:used|ha utilizado|usó)", text)[0]
        is_typed = user not in names and " /" not in text
        if _COMMAND.fullmatch(text) and not is_typed and user == lines[start][: len(user)]:
            return lines[:start]
    return lines


def _without_reply(
    lines: list[str], author: Account, names: Collection[str], recent: RecentLines
) -> tuple[list[str], list[str]]:
    """Cut off the preview above the next message, a reply. Return apart what only may be one."""
    start = len(lines) - 2
    while start > 0 and BADGE.fullmatch(lines[start]):
        start -= 1
    if start >= 0:
        name = account_of(lines[start].removeprefix("@")).name
        sayers = recent.sayers(lines[-1])
        if name == author.name and lines[-1].rstrip(".… ") in " ".join(lines[:start]):
            sayers.add(name)
        if name in sayers or (name in names and _NO_PREVIEW.fullmatch(lines[-1])):
            return lines[:start], []
        if start and (name in names or (lines[start][0] == "@" and len(name.split()) < 4)):
            return lines[:start], lines[-1:]
    kept = [line for line in lines if not _is_preview(line, author, lines, recent)]
    return kept, []


def _is_preview(line: str, author: Account, lines: Sequence[str], recent: RecentLines) -> bool:
    """Know a preview that has its name on the same line by the words that follow the name."""
    bare = re.sub(r"^(?:[↪╭┌] ?)?(?:(?i:replying to|respondiendo a) )?@?", "", line)
    if len(lines) == 1 or (bare == line and line != lines[-1]):
        return False
    for name in recent.names() | {author.name}:
        words = bare.removeprefix(name).strip(": ").rstrip(".… ")
        if not bare.startswith(name):
            continue
        is_own = name == author.name and any(each.startswith(words) for each in lines[:-1][-9:])
        if len(words.split()) > 2 and (is_own or name in recent.sayers(words)):
            return True
    return False


def _without_borrowed(lines: list[str]) -> tuple[list[str], list[str]]:
    """Leave out forwards and links' previews. Nothing marks the message that may follow one."""
    forward = next((n for n, each in enumerate(lines) if _FORWARDED.fullmatch(each)), len(lines))
    start = min(forward, preview_start(lines))
    if start == len(lines):
        start = doubt_start(lines)
        return lines[:start], lines[start:]
    # A forward has at least its words, and a preview a site, a title and a summary.
    closing, least = (_FORWARD_SOURCE, 2) if start == forward else (_IMAGE, 3)
    for index in range(start, min(start + 6, len(lines))):
        if closing.fullmatch(lines[index]):
            rest = lines[index + 1 :]
            is_plain = min(preview_start(rest), doubt_start(rest)) == len(rest)
            if is_plain and not any(map(_FORWARDED.fullmatch, rest)):
                return lines[:start] + rest, []
    rest = lines[start + least :]
    return lines[:start], [each for each in rest if each not in lines[start : start + least]]
