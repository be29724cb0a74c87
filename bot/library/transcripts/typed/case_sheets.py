"""Telling a case's description from a conversation. Both can be lines of ``Label: text``."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from bot.library.transcripts.labels import SENTENCE_END, bare
from bot.library.transcripts.typed.lines import Line
from bot.library.words import fold, vocabulary

_HEADINGS = vocabulary(
    """scenario, case, situation, setting, context, background, brief, briefing, instructions, task,
    tasks, goal, goals, aim, aims, objective, objectives, outcomes, role, name, age, sex, gender,
    occupation, complaint, history, symptoms, diagnosis, medication, medications, allergies, vitals,
    examination, concerns, expectations, personality, behaviour, behavior, secret, secrets, asked,
    escenario, caso, situación, contexto, antecedentes, instrucciones, tarea, objetivo, objetivos,
    papel, rol, nombre, edad, sexo, profesión, ocupación, motivo, historia, síntomas, diagnóstico,
    medicación, alergias, exploración, personalidad, secreto, secretos"""
)
_LINES_READ = 500
_FEWEST_WORDS = 5
_FEWEST_SECTIONS = 5
_SHORT_EXCHANGE_WORDS = 30


def kind_of_text(lines: Sequence[Line]) -> Literal["description", "either", "conversation"]:
    """Go by the labels: in a conversation they take turns, and in a description they are topics."""
    lines = lines[:_LINES_READ]
    labels = Counter(fold(bare(each.label.name)) for each in lines if each.label)
    headings = sum(count for name, count in labels.items() if _HEADINGS.intersection(name.split()))
    words = sum(len(each.text.split()) for each in lines)
    if not labels:
        return "description" if words >= _FEWEST_WORDS else "conversation"
    has_topics = headings >= 2 and 3 * headings >= labels.total()
    if max(labels.values()) > 1:
        return "either" if has_topics or _has_sections(lines) else "conversation"
    if (has_topics and 2 * headings >= len(labels)) or headings == len(labels):
        return "description"
    return "either" if has_topics or words > _SHORT_EXCHANGE_WORDS else "conversation"


def _has_sections(lines: Sequence[Line]) -> bool:
    """Tell a sheet of several pages, which may give sample questions and answers under a topic."""
    titles = (
        e.label.name if e.label else e.text
        for e in lines
        if e.label or not e.text.endswith(SENTENCE_END)
    )
    short = (words for words in (fold(each).split() for each in titles) if len(words) <= 4)
    return len({word for words in short for word in words} & _HEADINGS) >= _FEWEST_SECTIONS
