"""What can go wrong in grading. No message here holds a token or a student's words."""

from collections.abc import Sequence


class GradingError(Exception):
    """A failure whose message says what happened and what to do next."""


class ModelError(GradingError):
    """The model gave no usable answer. That is never insufficient evidence."""


class ModelBusyError(ModelError):
    """An overload, a rate limit, a time-out or a lost connection: try again later."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ModelAccessError(ModelError):
    """A bad key, a spend limit or a rejected request: the operator has to act."""


class RequestTooLongError(ModelAccessError):
    """This request does not fit the model's context. A shorter one would be answered."""


class ModelGoneError(ModelError):
    """The pinned model is retired or unknown. Nothing is substituted for it."""


class UnusableRepliesError(ModelError):
    """The model answered, but was cut off, refused or broke the format every time."""

    def __init__(self, message: str, keys: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.keys = tuple(keys)
        """The requests whose replies must be bought afresh on another try."""
