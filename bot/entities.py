"""A class, an assignment and a session as use-cases hand them out: frozen, and not rows."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.chat.events import Place
from bot.i18n import Translator

Difficulty = Literal["easy", "normal", "hard"]
Feedback = Literal["private", "open", "review"]
Purpose = Literal["practice", "assignment", "drill", "tryout", "recording"]
Failure = Literal["no_access", "busy", "too_long", "model_gone", "other"]
State = Literal["open", "grading", "graded", "failed", "cancelled"]
BlankRule = Literal["wait", "not_done"]
"""A blank waits for a teacher to settle it, or counts as not done."""
SpeechRule = Literal["allowed", "required", "forbidden"]
SpokenVoice = Literal["female", "male"]

UNFINISHED: tuple[State, ...] = ("open", "cancelled")
"""The states of a session that has not reached Finish."""

# What a session's purpose allows.
CAPPED: tuple[Purpose, ...] = ("practice", "drill")
"""Held to the student's daily caps."""
COUNTED: tuple[Purpose, ...] = ("practice", "assignment")
"""A student's whole conversation: it shows in their progress, and can be flagged or appealed."""
TEACHERS_OWN: tuple[Purpose, ...] = ("tryout", "recording")
"""May use a draft, and so is never shown to the class."""


@dataclass(frozen=True)
class Classroom:
    """A channel that is a class."""

    id: str
    name: str
    place: Place
    language: str
    translator: Translator
    time_zone: str
    feedback: Feedback
    help_contact: str
    daily_sessions: int
    daily_turns: int
    monthly_tokens: int | None
    retention_days: int | None


@dataclass(frozen=True)
class Assignment:
    """A scenario set for a class, with its terms."""

    id: str
    title: str
    due_at: datetime
    attempts: int
    counts: Literal["best", "last"]
    free_practice: bool
    min_turns: int
    min_coverage: float
    blanks: BlankRule
    hides_scheme: bool
    anonymous: bool
    feedback: Feedback
    difficulty: Difficulty
    grader: str
    opens_at: datetime | None
    is_announced: bool
    minutes: int | None
    remind_hours: int | None
    speech: SpeechRule


@dataclass(frozen=True)
class Session:
    """One conversation, without its words."""

    id: str
    class_id: str | None
    student_name: str
    title: str
    room: Place
    translator: Translator
    purpose: Purpose
    feedback: Feedback
    state: State
    persona: str | None
    difficulty: Difficulty
    grader: str
    model: str
    persona_model: str
    speech_model: str | None
    started_at: datetime
    retry_at: datetime | None
    current_grade_id: str | None
    released_at: datetime | None
