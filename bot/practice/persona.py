"""The persona's next line: the request for it, and what can be used of the reply."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.entities import Difficulty
from bot.library.content import Material
from bot.practice.persona_prompt import (
    end_marker,
    full_prompt,
    short_prompt,
    shorten,
    whole_sentences,
)
from bot.practice.persona_recital import recites_notes
from grading.model import Message, Reply, Request
from grading.thinking import without_thinking
from grading.transcript import Turn

MAX_LINE_CHARACTERS = 1_500

_MAX_TOKENS = 4_000  # Thinking counts against it, so length is held down by the prompt.
_SMALL_MAX_TOKENS = 48  # It strays further from the facts with each sentence.
_SMALL_TURN_CHARACTERS = 500

# Services want the user to speak first, and the persona has the opening line.
_FIRST_MESSAGE = Message("user", "(The conversation begins.)")
_LOOKALIKES = str.maketrans("<>[]", "‹›()")
_MARKER = re.compile(r"\**\[+END\b[^\[\]\n]*\]+\**")
_IN_QUOTATION_MARKS = re.compile(r'\A["“«]([^"“”«»]*)["”»]\Z')
_STUDENT_LABEL = r"(?:student|user|human|you|estudiante|alumn[oa]|usuari[oa]|tú)"
_STUDENT_SPEAKS = re.compile(
    rf"<said>|<\|im_|(?:^|(?<=[.!?…] ))[ *]*{_STUDENT_LABEL}\**:", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True)
class Line:
    """What the persona says next."""

    text: str
    ends: bool = False
    """One of the scenario's endings has been reached."""


def persona_request(
    material: Material, difficulty: Difficulty, turns: Sequence[Turn], *, key: str, model_id: str
) -> Request:
    """Ask for the line that follows ``turns``, which run from the opening line to the student."""
    if model_id.startswith("local:"):
        system, max_tokens = short_prompt(material, difficulty), _SMALL_MAX_TOKENS
        messages = [_plain_message(turn) for turn in turns]
    else:
        system, max_tokens = full_prompt(material, difficulty), _MAX_TOKENS
        messages = [_tagged_message(turn) for turn in turns]
    return Request(key, system, (_FIRST_MESSAGE, *messages), max_tokens, effort="low")


def read_line(reply: Reply, material: Material) -> Line | None:
    """Return the line in a reply, or ``None`` if it is refused, empty or recites the notes."""
    if reply.stop in ("refused", "failed"):
        return None
    # One pair of brackets is enough, since models sometimes drop the other.
    end = end_marker(material)[1:-1]
    answer = without_thinking(reply.text)
    spoken = _own_words(answer, material.persona.name)
    text = _IN_QUOTATION_MARKS.sub(r"\1", _MARKER.sub("", spoken).strip()).strip()
    if reply.stop == "cut_off":
        text = whole_sentences(text)
    if not text or recites_notes(text, material):
        return None
    return Line(shorten(text, MAX_LINE_CHARACTERS), ends=end in spoken)


def _tagged_message(turn: Turn) -> Message:
    if turn.speaker == "persona":
        return Message("assistant", turn.text)
    # Without brackets, the student can neither close the tag nor write a marker.
    return Message("user", f"<said>{turn.text.translate(_LOOKALIKES)}</said>")


def _plain_message(turn: Turn) -> Message:
    # A small model would copy tags. The brackets still go, since they spell its control tokens.
    text = shorten(turn.text, _SMALL_TURN_CHARACTERS).translate(_LOOKALIKES)
    return Message("assistant" if turn.speaker == "persona" else "user", text)


def _own_words(answer: str, name: str) -> str:
    """Drop a speaker's label, and everything from where the model speaks for the student."""
    names = "|".join(re.escape(each) for each in (name, *name.split(), "assistant"))
    label = re.compile(rf"^[ *]*(?:{names})(?: \([^()\n]*\))?\**:\** *", re.I | re.M)
    return label.sub("", _STUDENT_SPEAKS.split(answer, maxsplit=1)[0])
