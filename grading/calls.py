"""A grade's calls to its model: every reply is kept, and an unusable one is asked for again."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from grading.errors import ModelBusyError, ModelError, UnusableRepliesError
from grading.model import Model, Reply, Request

Answer = TypeVar("Answer")
Task = TypeVar("Task")

ATTEMPTS = 3

_FAULTS = {
    "finished": "was not in the format asked for",
    "cut_off": "was cut off",
    "refused": "was a refusal",
    "failed": "was left unfinished",
}


@dataclass(frozen=True)
class Question(Generic[Answer]):
    """A request, and how to read its reply."""

    request: Request
    read: Callable[[str], Answer]
    """Raises ``ValueError`` if the text is unusable."""


class Calls:
    """The one way from a grader to a model, so that the record misses no reply."""

    def __init__(self, model: Model, prefix: str = "") -> None:
        self._model = model
        self._prefix = prefix
        self.replies: dict[str, Reply] = {}

    def under(self, name: str) -> "Calls":
        """Return calls whose replies are kept with these, under keys that begin with a name."""
        nested = Calls(self._model, f"{self._prefix}{name}/")
        nested.replies = self.replies
        return nested

    async def ask(self, question: Question[Answer]) -> Answer:
        """Return the first usable answer. Each attempt's number is added to the request's key."""
        request, keys = question.request, []
        for attempt in range(1, ATTEMPTS + 1):
            key = f"{self._prefix}{question.request.key}/{attempt}"
            reply = self.replies[key] = await self._model.complete(replace(request, key=key))
            keys.append(key)
            if reply.stop == "cut_off":
                request = replace(request, max_tokens=2 * question.request.max_tokens)
            elif reply.stop == "finished":
                try:
                    return question.read(reply.text)
                except ValueError:
                    continue
        raise UnusableRepliesError(
            f"{self._model.id} gave no usable answer in {ATTEMPTS} attempts: the last "
            f"{_FAULTS[reply.stop]}. Nothing was graded. Try again, or choose another model.",
            keys,
        )


async def together(
    work: Callable[[Task], Awaitable[Answer]], tasks: Iterable[Task], *, limit: int
) -> list[Answer]:
    """Do up to ``limit`` tasks at once, and return their answers in the tasks' order.

    After a failure nothing more is begun, but calls under way finish, since they are paid for.
    """
    waiting = enumerate(tasks)
    answers: dict[int, Answer] = {}
    errors: dict[int, Exception] = {}

    async def drain() -> None:
        for index, task in waiting:
            if errors and index >= limit:
                return
            try:
                answers[index] = await work(task)
            except Exception as error:
                errors[index] = error

    await asyncio.gather(*(drain() for _ in range(limit)))
    if errors:
        raise _gravest([errors[index] for index in sorted(errors)])
    return [answers[index] for index in sorted(answers)]


def _gravest(errors: list[Exception]) -> Exception:
    """Choose a bug first, then what needs the operator, then what needs a wait."""
    unusable = [error for error in errors if isinstance(error, UnusableRepliesError)]
    if others := [error for error in errors if error not in unusable]:
        return min(others, key=lambda e: (isinstance(e, ModelError), isinstance(e, ModelBusyError)))
    return UnusableRepliesError(str(unusable[0]), [key for each in unusable for key in each.keys])
