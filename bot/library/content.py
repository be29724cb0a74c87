"""Personas and scenarios, and the three pieces that make one practice."""

from dataclasses import dataclass

from pydantic import Field

from bot.entities import Difficulty, SpokenVoice
from grading.frozen import Content, Frozen
from grading.rubric import Identifier, Prose, Rubric
from grading.transcript import MAX_TURN_CHARACTERS


class Secret(Frozen):
    """A fact that the persona reveals only when the student earns it."""

    fact: Prose
    earned_by: Prose


class Persona(Content):
    """Who the student talks to. Students see the name alone, and the grader sees nothing."""

    id: Identifier
    name: Prose
    language: str = "en"
    background: Prose
    voice: str = ""
    """How they put things. It is for the model that plays them."""
    spoken_voice: SpokenVoice = "female"
    """How their lines sound, to a student who speaks."""
    goal: str = ""
    secrets: tuple[Secret, ...] = ()
    opens_up_when: tuple[Prose, ...] = ()
    shuts_down_when: tuple[Prose, ...] = ()
    difficulties: dict[Difficulty, Prose] = {}
    """How the persona behaves at each difficulty."""


class Scenario(Content):
    """A situation to practise, naming its persona and its rubric by id."""

    id: Identifier
    title: Prose
    language: str = "en"
    summary: str = ""
    """One line for the picker."""
    task: str = ""
    """Who the student is, whom they meet and what to achieve, for when the briefing is too long."""
    briefing: Prose
    persona: Identifier
    rubric: Identifier
    opening_line: Prose = Field(max_length=MAX_TURN_CHARACTERS)
    turn_limit: int = Field(default=15, ge=1, le=1_000)
    """The conversation ends after this many student turns."""
    ends_when: tuple[Prose, ...] = ()
    order: int = 100
    """Lower comes first in the picker."""
    translation_of: Identifier | None = None
    """The same case in another language. An assignment that closes either closes both."""

    @property
    def names(self) -> set[str]:
        """Return its id and its original's. Two scenarios that share one are the same case."""
        return {self.id.casefold(), (self.translation_of or self.id).casefold()}


@dataclass(frozen=True)
class Material:
    """A scenario with the persona and rubric that it names."""

    scenario: Scenario
    persona: Persona
    rubric: Rubric
