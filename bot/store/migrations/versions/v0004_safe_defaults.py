"""What a real class needs stored: confirmed claims, exported marks, and checks for distress."""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Change the tables, subject by subject."""
    _outages()
    _claims()
    _places()
    _assessed_work()
    _erasure()
    _messages()


def _outages() -> None:
    """Grading that waits for a model to be mended."""


def _claims() -> None:
    """Roster claims."""


def _places() -> None:
    """Where people are reached."""


def _assessed_work() -> None:
    """Assignments and their review."""


def _erasure() -> None:
    """What outlives an erasure."""


def _messages() -> None:
    """The state of a student's message."""
