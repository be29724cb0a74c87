"""A class's first page: the queue, and accepting many of its grades at once."""

import re

from pydantic import NonNegativeInt

from bot.classroom.access import Caller
from bot.classroom.review.acceptances import accept_grades, send_acceptances, undo_acceptances
from bot.classroom.review.class_queue import class_queue
from bot.classroom.review.queue import NEED_OF
from bot.classroom.review.queue_filter import QueueFilter
from bot.web.core.answers import Page, Redirect, link
from bot.web.core.routes import action, page

_SEEN = re.compile(r"([a-z0-9]+):([0-9]{1,9})")


@page("/classes/{class_id}")
async def queue_page(
    caller: Caller, class_id: str, chosen: QueueFilter, page: NonNegativeInt = 0
) -> Page:
    """List what waits, the greatest need first."""
    queue = await class_queue(caller, class_id, chosen, page)
    seen = {session: f"{session}:{version}" for session, version in queue.acceptable.items()}
    values = {"queue": queue, "chosen": chosen, "seen": seen, "need_of": NEED_OF}
    return Page("queue.html", classroom=queue.classroom, **values)


@action("/classes/{class_id}/accept", again=queue_page)
async def accept(
    caller: Caller, class_id: str, chosen: QueueFilter, seen: tuple[str, ...], page: int = 0
) -> Redirect:
    """Accept grades, each named with the version that the page showed."""
    versions = {session: int(version) for session, version in _SEEN.findall(",".join(seen))}
    left = len(versions) - await accept_grades(caller, class_id, versions)
    return _back(class_id, chosen, page, caller.t("queue.left_out", count=left) if left else "")


@action("/classes/{class_id}/accept/undo", again=queue_page)
async def undo(
    caller: Caller, class_id: str, chosen: QueueFilter, batch_id: str, size: int = 0
) -> Redirect:
    """Take back a batch, and say if some of it had gone."""
    count = await undo_acceptances(caller, class_id, batch_id)
    phrase = "queue.undone" if count >= size else "queue.partly_undone"
    return _back(class_id, chosen, 0, caller.t(phrase, count=count, size=size))


@action("/classes/{class_id}/accept/send", again=queue_page)
async def send(caller: Caller, class_id: str, chosen: QueueFilter, batch_id: str) -> Redirect:
    """Send a batch without waiting."""
    await send_acceptances(caller, class_id, batch_id)
    return _back(class_id, chosen, 0, "")


def _back(class_id: str, chosen: QueueFilter, page: int, notice: str) -> Redirect:
    return Redirect(link(f"/classes/{class_id}", **chosen.query, page=page or None), notice)
