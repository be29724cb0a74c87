"""Notices when a model reads out its notes instead of playing the persona."""

import re
from typing import get_args

from bot.entities import Difficulty
from bot.library.content import Material
from bot.practice.persona_prompt import full_prompt, short_prompt

_INSTRUCTION_RUN = 10
# A background holds facts, such as a timetable, that the persona may fairly give word for word.
_BACKGROUND_RUN = 24
_SHORTEST_NOTE = 5

_Run = tuple[str, ...]
_KNOWN: dict[tuple[str, str], set[_Run]] = {}


def recites_notes(text: str, material: Material) -> bool:
    """Tell whether the text copies the notes at length. An earned secret is not a recital."""
    persona = material.persona
    runs = _runs(text)
    return bool(
        runs & _known_instructions(material)
        # The opening words tell the model who it is, which nobody says aloud.
        or _words(persona.background)[:_INSTRUCTION_RUN] in runs
        or _runs(text, _BACKGROUND_RUN) & _runs(persona.background, _BACKGROUND_RUN)
        or _copied(text, [each.fact for each in persona.secrets]) >= 3
        or _copied(text, _short_notes(material)) >= 2
    )


def _known_instructions(material: Material) -> set[_Run]:
    pins = (material.scenario.pin, material.persona.pin)
    if pins not in _KNOWN:
        _KNOWN[pins] = _instructions(material)
    return _KNOWN[pins]


def _instructions(material: Material) -> set[_Run]:
    scenario, persona = material.scenario, material.persona
    prompts = [
        prompt(material, difficulty)
        for prompt in (full_prompt, short_prompt)
        for difficulty in get_args(Difficulty)
    ]
    notes = [persona.voice, persona.goal, *persona.difficulties.values()]
    sayable = [
        scenario.briefing,
        scenario.opening_line,
        persona.background,
        *(each.fact for each in persona.secrets),
        *(phrase for note in notes for phrase in re.findall(r'["“«](.+?)["”»]', note)),
    ]
    return {run for each in prompts for run in _runs(each)}.difference(*map(_runs, sayable))


def _short_notes(material: Material) -> list[str]:
    persona = material.persona
    return [
        *persona.opens_up_when,
        *persona.shuts_down_when,
        *(each.earned_by for each in persona.secrets),
        *material.scenario.ends_when,
    ]


def _copied(text: str, notes: list[str]) -> int:
    """Count the notes that the text holds whole."""
    wordings = [words for words in map(_words, notes) if len(words) >= _SHORTEST_NOTE]
    return sum(words in _runs(text, len(words)) for words in wordings)


def _runs(text: str, length: int = _INSTRUCTION_RUN) -> set[_Run]:
    words = _words(text)
    return {words[start : start + length] for start in range(len(words) - length + 1)}


def _words(text: str) -> _Run:
    return tuple(re.findall(r"\w+", text.casefold()))
