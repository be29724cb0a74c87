"""Google Meet's transcript in English or Spanish, downloaded as text, Markdown or Word."""

import re
from collections.abc import Iterator, Sequence

from bot.errors import RefusalError
from bot.library.transcripts.calls.prefixes import split_prefix, split_prefixes, typed_turns
from bot.library.transcripts.conversation import Conversation, Speech
from bot.library.transcripts.source import Source, TextLine

_TRANSCRIPT = "(?:Transcript|Transcripción)"
_TITLE = re.compile(rf"(?:\W{{1,4}}|.+ [-–] )?{_TRANSCRIPT}|.+\): {_TRANSCRIPT}")
_ATTENDEES = re.compile("Attendees|Asistentes")
_TIME = re.compile(r"\d\d:\d\d:\d\d")
_ENDED = re.compile(
    r"(?:(?:Meeting|Transcription) ended after"
    r"|La (?:reunión|transcripción) (?:finalizó|ha finalizado|terminó) (?:después de|tras))"
    r" \d[\d:]+\W{0,4}"
)
_DISCLAIMER = re.compile("This editable transcript was |Esta transcripción editable se ")
_NOTES = re.compile(
    r"(?:📝|✍\W?) ?(?:(?:Full n|Quick n|N)otes|(?:Las n|N)otas(?: \w+)?)$"
    r"|You should review Gemini.s notes|Revisa las notas de Gemini"
)
_MARK = re.compile(rf"📖 ?{_TRANSCRIPT}$|{_ENDED.pattern}$|{_DISCLAIMER.pattern}|{_NOTES.pattern}")

_BOLD_NAME = re.compile(r"\*\*(.{1,400}?)(?::\*\*|\*\*:)(?:\s|$)")
_WRAPPED = re.compile(r"[a-zà-ÿ]+,? ")
_ANCHOR = re.compile(r" ?\{#[^{}]{0,80}\}$")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


def recognises(source: Source) -> bool:
    """Tell whether a file has Meet's headings, its closing notice or Gemini's."""
    texts = [_bare(line.text) for line in source.lines]
    if any(_MARK.match(text) for text in texts):
        return True
    title = next((n for n, text in enumerate(texts[:200]) if _TITLE.fullmatch(text)), None)
    if title is None or typed_turns(source.lines[:title]) > 1:
        return False
    has_times = " " in texts[title] and any(map(_TIME.fullmatch, texts[title : title + 3]))
    return has_times or any(map(_ATTENDEES.fullmatch, texts[: title + 3]))


def read(source: Source) -> list[Conversation]:
    """Read what stands between the last title and the closing notice."""
    lines = [line for part in _parts(source.lines) for line in part]
    if not lines and any(_NOTES.match(_bare(line.text)) for line in source.lines):
        raise RefusalError("library.transcript.only_notes", name=source.name)
    is_markdown = any(line.text.startswith(("# ", "## ", "### ")) for line in source.lines)
    return [Conversation.between_accounts(source.name, _speeches(lines, is_markdown))]


def _bare(text: str) -> str:
    """Return a short line without the Markdown of a heading or a notice."""
    return _ANCHOR.sub("", text[:400]).strip("#*_ ").replace("\\-", "-")


def _parts(lines: Sequence[TextLine]) -> Iterator[list[TextLine]]:
    """Yield the speech of each transcript in a file, since transcribing may be started again."""
    part: list[TextLine] = []
    names: set[str | None] = set()
    is_open, has_begun = True, False
    for line in lines:
        text = _bare(line.text)
        if _ENDED.fullmatch(text) or (
            _DISCLAIMER.match(text) and is_open and _has_speech(part[-20:])
        ):
            yield part if is_open else []
            part, is_open, has_begun = [], False, False
        elif _NOTES.match(text):
            yield part if has_begun else []
            part, is_open, has_begun = [], False, False
        elif _TITLE.fullmatch(text) and not has_begun and split_prefix(text).name not in names:
            part, names, is_open = [], set(), True
        elif _TIME.fullmatch(text):
            # Above the first mark of a transcript that has no title, there may be notes.
            part = part if is_open and (has_begun or text != "00:00:00") else []
            is_open = has_begun = True
        elif not _DISCLAIMER.match(text):
            part.append(line)
            names |= {split_prefix(text).name} - {None}
    yield part if is_open else []


def _has_speech(lines: Sequence[TextLine]) -> bool:
    return any(": " in line.text or ":** " in line.text for line in lines)


def _speeches(lines: Sequence[TextLine], is_markdown: bool) -> Iterator[Speech]:
    # Meet often ends a speech without a stop, so only a run of small letters shows a wrapped line.
    wraps = not all(split_prefix(line.text).name for line in lines)
    starts = {n for n, line in enumerate(lines) if not (wraps and _WRAPPED.match(line.text))}
    split = split_prefixes([line.text for line in lines], starts)
    speaker = None
    for line, plain in zip(lines, split, strict=True):
        bold = _BOLD_NAME.match(line.text)
        name, text = (bold[1], line.text[bold.end() :].strip()) if bold else plain
        if is_markdown or bold:
            name, text = name and _ESCAPE.sub(r"\1", name), _ESCAPE.sub(r"\1", text)
        if speaker := name or speaker:
            yield Speech(speaker, text, line.number)
