"""Transcript, rubric and model in; a record that can be checked out."""

from grading.backends import close_models, open_model
from grading.errors import (
    GradingError,
    ModelAccessError,
    ModelBusyError,
    ModelError,
    ModelGoneError,
    RequestTooLongError,
    UnusableRepliesError,
)
from grading.marks import Marking
from grading.model import Message, Model, Reply, Request, Usage
from grading.patient import Patient
from grading.pipeline import grade
from grading.record import CriterionGrade, Evidence, Grade, Pins, Record, Span
from grading.reproduce import Replay, replay
from grading.rubric import Criterion, Rubric
from grading.transcript import Transcript, Turn

__all__ = [
    "Criterion",
    "CriterionGrade",
    "Evidence",
    "Grade",
    "GradingError",
    "Marking",
    "Message",
    "Model",
    "ModelAccessError",
    "ModelBusyError",
    "ModelError",
    "ModelGoneError",
    "Patient",
    "Pins",
    "Record",
    "Replay",
    "Reply",
    "Request",
    "RequestTooLongError",
    "Rubric",
    "Span",
    "Transcript",
    "Turn",
    "UnusableRepliesError",
    "Usage",
    "close_models",
    "grade",
    "open_model",
    "replay",
]
