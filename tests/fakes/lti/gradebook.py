"""What a score, or a teacher's own grade, does to a column in Canvas and in Moodle."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from tests.fakes.lti.protocol import CANVAS, is_number, moment, require

ACTIVITY_PROGRESS = ("Initialized", "Started", "InProgress", "Submitted", "Completed")
GRADING_PROGRESS = ("NotReady", "Failed", "Pending", "PendingManual", "FullyGraded")


@dataclass
class Cell:
    """One student's place in a column."""

    grade: float | None = None
    by_hand: bool = False
    attempts: int = 0
    comments: list = field(default_factory=list)
    accepted: list = field(default_factory=list)
    changed_at: datetime | None = None
    submitted_at: datetime | None = None
    result: dict | None = None
    """Canvas keeps the last score apart from the grade, and the two can disagree."""


class Column:
    def __init__(self, number, url, fields, activity):
        self.number, self.url, self.fields, self.activity = number, url, fields, activity
        self.cells = defaultdict(Cell)

    @property
    def points(self):
        return self.fields["scoreMaximum"]

    def post(self, student, score):
        """Apply a score or refuse it. The student is None if the course has no such student."""
        require(student, self.NOT_A_STUDENT, "the user is not a student of the course")
        require(score.get("activityProgress") in ACTIVITY_PROGRESS, 400, "bad activityProgress")
        require(score.get("gradingProgress") in GRADING_PROGRESS, 400, "bad gradingProgress")
        for name in ("scoreGiven", "scoreMaximum"):
            require(score.get(name) is None or is_number(score[name]), 400, f"bad {name}")
        self._apply(self.cells[student], score, moment(score.get("timestamp")))
        self.cells[student].accepted.append(score)


class CanvasColumn(Column):
    NOT_A_STUDENT = 422

    def grade_by_hand(self, person, points):
        cell = self.cells[person]
        cell.grade, cell.by_hand = points, True
        # Only a score from the tool creates a result.
        if cell.result is not None:
            cell.result["resultScore"] = points
            cell.result.setdefault("resultMaximum", self.points)

    def result(self, cell):
        if cell.result is None:
            return None
        result = dict(cell.result)
        given, maximum = result.get("resultScore"), result.get("resultMaximum")
        if cell.by_hand and given and maximum and self.points:
            result["resultScore"] = given * maximum / self.points
        return result

    def _apply(self, cell, score, at):
        options = score.get(f"{CANVAS}/lti/submission") or {}
        given, maximum = score.get("scoreGiven"), score.get("scoreMaximum")
        counts = given is not None and score["gradingProgress"] in ("FullyGraded", "PendingManual")
        require(not self.activity or self.activity.published, 422, "the assignment is unpublished")
        require(not cell.changed_at or at >= cell.changed_at, 400, "the timestamp is too old")
        if given is not None:
            require(maximum is not None, 422, "scoreGiven needs scoreMaximum")
            require(given >= 0 and maximum >= 0, 422, "a score cannot be negative")
            require(maximum or not self.points, 422, "scoreMaximum cannot be zero")
        self._submit(cell, score, options)
        # Whatever its name says, this option also keeps a grade that the tool itself gave.
        yields = options.get("prioritize_non_tool_grade") and cell.grade is not None
        if not options.get("preserve_score"):
            if not counts:
                cell.grade = None
            elif not yields:
                cell.grade = given * self.points / maximum if maximum else given
                cell.by_hand = False
        if score.get("comment"):
            cell.comments.append(score["comment"])
        result = {"resultScore": given, "resultMaximum": maximum, "comment": score.get("comment")}
        cell.result = {name: value for name, value in result.items() if value is not None}
        cell.changed_at = at

    def _submit(self, cell, score, options):
        now = datetime.now(UTC)
        named = (score.get("submission") or {}).get("submittedAt") or options.get("submitted_at")
        at = moment(named) if named else now
        require(at <= now + timedelta(minutes=1), 400, "submittedAt is in the future")
        if options.get("new_submission") is False or options.get("submission_type") == "none":
            return
        allowed = self.activity and self.activity.allowed_attempts
        require(allowed is None or cell.attempts < allowed, 422, "the attempts are used up")
        if score["activityProgress"] != "Initialized":
            cell.attempts += 1
            cell.submitted_at = at


class MoodleColumn(Column):
    NOT_A_STUDENT = 400

    def grade_by_hand(self, person, points):
        cell = self.cells[person]
        # In an activity's column this is an override. A column of the tool's making has none.
        cell.grade, cell.by_hand = points, self.activity is not None
        cell.changed_at = datetime.now(UTC).replace(microsecond=0)

    def result(self, cell):
        if cell.changed_at is None:
            return None
        if cell.grade is None:
            return {}
        result = {"resultScore": cell.grade, "resultMaximum": self.points}
        result["timestamp"] = cell.changed_at.isoformat()
        return result | ({"comment": cell.comments[0]} if cell.comments else {})

    def _apply(self, cell, score, at):
        at = at.replace(microsecond=0)
        require(not cell.changed_at or at > cell.changed_at, 409, "the timestamp is not newer")
        cell.attempts = 1  # Moodle counts none: a student has one grade.
        if cell.by_hand:
            return
        cell.comments = [score["comment"]] if score.get("comment") else []
        if score.get("scoreGiven") is not None and score["gradingProgress"] == "FullyGraded":
            maximum = 1 if score.get("scoreMaximum") is None else score["scoreMaximum"]
            grade = score["scoreGiven"] * self.points / maximum if maximum else score["scoreGiven"]
            cell.grade, cell.changed_at = round(min(max(grade, 0), self.points), 5), at
        else:
            cell.grade = None
            cell.changed_at = datetime.now(UTC).replace(microsecond=0) if cell.comments else None
