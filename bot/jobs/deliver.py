"""Emptying the outbox, in a process that holds a platform's connection."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import bindparam, null, select, update

from bot.chat.cards import Card, note, notice
from bot.chat.events import Place, Workspace
from bot.chat.platform import MissingRightError, PlaceGoneError, Platform, Receipt
from bot.classroom.classes.notices import point_elsewhere
from bot.classroom.console.notices import for_delivery
from bot.classroom.console.report_links import gives_links
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.practice.controls import finish_and_cancel
from bot.practice.lifecycle import refund_attempt
from bot.practice.reply import is_at, store_delivered_line
from bot.practice.turns import reply_if_due
from bot.practice.voice.pending import drop_if_taken_back, lose_clip, store_shown_words
from bot.services import Services
from bot.store.classes import class_at
from bot.store.columns import new_id
from bot.store.database import WITHOUT_ORM, Transaction
from bot.store.messages import MessageRow
from bot.store.outbox import IS_WAITING, LINES, OutboxRow, PostRow, send, send_direct
from bot.store.scrubbing import scrub_soon
from bot.store.sessions import SessionRow, latest_session_in, lock_session

log = logging.getLogger(__name__)

_EDIT_SECONDS = 2
_OLDEST_WAITING = (
    select(OutboxRow)
    .where(OutboxRow.destination == bindparam("destination"), IS_WAITING)
    # On PostgreSQL a lower id can commit later. A card that is half posted keeps its place.
    .order_by(OutboxRow.state == "pending", OutboxRow.id)
    .limit(1)
)
_POSTS = select(PostRow.platform_id).join(OutboxRow).order_by(OutboxRow.id.desc())
_SETTLE = (
    update(OutboxRow)
    .where(OutboxRow.id == bindparam("row"), IS_WAITING)
    .values(state=bindparam("outcome"), card=null())
    .returning(OutboxRow.id)
    .execution_options(**WITHOUT_ORM)
)


async def deliver(services: Services, destination: str) -> None:
    """Post a destination's waiting cards, oldest first."""
    async with services.database.write() as tx:
        claim = await _claim_next(tx, destination)
    while claim:
        row, card, resumed = claim
        platform = services.platform(Workspace.from_key(row.workspace))
        try:
            receipt = await _show(services, platform, row, card, resumed=resumed)
        except (PlaceGoneError, MissingRightError) as refusal:
            log.warning("a card was refused", extra={"card": row.id, "cause": refusal.key})
            async with services.database.write() as tx:
                await _divert(tx, row, refusal)
                claim = await _claim_next(tx, destination)
        else:
            async with services.database.write() as tx:
                await _mark_sent(tx, row, receipt)
                claim = await _claim_next(tx, destination)


async def give_up_delivery(tx: Transaction, destination: str, error: Exception) -> None:
    """Take the card that will not go out of the way of those behind it."""
    if row := await _oldest_waiting(tx, destination):
        await _divert(tx, row, RefusalError("delivery.kept_failing"))
        tx.enqueue("deliver", destination, queue="delivery", workspace=row.workspace)


async def _claim_next(tx: Transaction, destination: str) -> tuple[OutboxRow, Card, bool] | None:
    while (row := await _oldest_waiting(tx, destination)) and row.card:
        # After a crash in mid-post the card may be there already, and then it has been seen.
        resumed = row.state == "sending"
        if row.role in (*LINES, "heard") and not resumed:
            session = await lock_session(tx, row.session_id)
            if session is None:
                continue
            if await _is_outdated(tx, session, row):
                row.state, row.card = "dropped", None
                await reply_if_due(tx, session)
                continue
        row.state = "sending"
        return row, row.card, resumed
    return None


async def _is_outdated(tx: Transaction, session: SessionRow, row: OutboxRow) -> bool:
    if row.role == "heard":
        return await drop_if_taken_back(tx, session, await tx.get_one(MessageRow, row.message_id))
    return not is_at(session, row.revision)


async def _show(
    services: Services, platform: Platform, row: OutboxRow, card: Card, *, resumed: bool
) -> Receipt | None:
    workspace = Workspace.from_key(row.workspace)
    if row.channel is None:
        place = await platform.direct_place(workspace, row.recipient or "")
    else:
        place = Place(workspace, row.channel, row.thread)
    if row.role in ("progress_edit", "retraction"):
        edit = _retract if row.role == "retraction" else _edit_progress
        await edit(services, platform, place, row, card)
        return None
    if card.report_of and gives_links(services, workspace):
        card = await for_delivery(services, card, is_private=await _is_direct(platform, row, place))
    receipt = await platform.post(place, card, row.key, resumed=resumed)
    if row.role == "closing" and not await _is_in_use(services, place):
        with suppress(RefusalError):
            await platform.close_room(place)
    elif row.role == "heard" and await _is_in_use(services, place):
        platform.show_typing(place)
    return receipt


async def _edit_progress(
    services: Services, platform: Platform, place: Place, row: OutboxRow, card: Card
) -> None:
    latest = _POSTS.filter_by(destination=row.destination, role="progress").limit(1)
    async with services.database.read() as tx:
        message_id = await tx.scalar(latest)
    # Progress is not worth holding up the report for.
    with suppress(RefusalError, TimeoutError):
        if message_id:
            await asyncio.wait_for(platform.edit(place, message_id, card), _EDIT_SECONDS)


async def _retract(
    services: Services, platform: Platform, place: Place, row: OutboxRow, card: Card
) -> None:
    repeating = _POSTS.filter_by(session_id=row.session_id, message_id=row.message_id)
    async with services.database.read() as tx:
        message_ids = (await tx.scalars(repeating)).all()
    for each in message_ids:
        with suppress(PlaceGoneError, MissingRightError):
            await platform.edit(place, each, card)


async def _is_direct(platform: Platform, row: OutboxRow, place: Place) -> bool:
    """Tell whether only its recipient can read a place. Others can join even a private thread."""
    if row.channel is None:
        return True
    with suppress(RefusalError):
        if row.recipient and not place.thread:
            direct = await platform.direct_place(place.workspace, row.recipient)
            return direct.channel == place.channel
    return False


async def _settle(tx: Transaction, row: OutboxRow, state: str) -> bool:
    """Give a card its final state, and tell whether it was still waiting for one."""
    if row.role == "erasure":
        scrub_soon(tx, row.workspace)
    return await tx.scalar(_SETTLE, {"row": row.id, "outcome": state}) is not None


async def _mark_sent(tx: Transaction, row: OutboxRow, receipt: Receipt | None) -> None:
    session = await lock_session(tx, row.session_id) if row.session_id else None
    if not await _settle(tx, row, "sent") or receipt is None:
        return
    for message_id in receipt.message_ids:
        tx.add_at_commit(PostRow, outbox_id=row.id, platform_id=message_id)
    if receipt.files_refused:
        await _explain_missing_files(tx, row, session, receipt.files_refused)
    if session and row.role == "briefing":
        session.opened_at_position = receipt.position
    elif session and row.role in ("progress", "closing") and session.closed_at_position is None:
        session.closed_at_position = receipt.position
    elif session and row.role in LINES:
        await store_delivered_line(tx, session, row, receipt)
    elif session and row.role == "heard":
        await store_shown_words(tx, session, await tx.get_one(MessageRow, row.message_id))


async def _explain_missing_files(
    tx: Transaction, row: OutboxRow, session: SessionRow | None, refusal: RefusalError
) -> None:
    place = Place(Workspace.from_key(row.workspace), row.channel or "", row.thread)
    speaker = session or await class_at(tx, place)
    t = speaker.translator if speaker else Translator()
    card = Card((note(t("delivery.not_attached", cause=refusal.explain(t))),))
    await send(tx, place, card, recipient=row.recipient, session_id=row.session_id)


async def _divert(tx: Transaction, row: OutboxRow, refusal: RefusalError) -> None:
    """Drop a card, and reach its recipient directly instead."""
    session = await lock_session(tx, row.session_id) if row.session_id else None
    card = row.card
    if not await _settle(tx, row, "dropped") or card is None:
        return
    if row.channel is None:
        await point_elsewhere(tx, row, session)
        return
    if session and row.role == "heard":
        await lose_clip(tx, session, await tx.get_one(MessageRow, row.message_id))
    if row.recipient is None or row.role in ("heard", "retraction", "progress", "progress_edit"):
        return
    if row.role in LINES:
        # So that the line can be written anew, once the room is back.
        await tx.execute(update(OutboxRow).filter_by(id=row.id).values(key=new_id()))
    t = session.translator if session else Translator()
    why = t("delivery.diverted", cause=refusal.explain(t))
    key = f"{row.key}/direct"
    if session and row.role in (*LINES, "briefing"):
        card = notice(f"{why} {t('delivery.room_lost')}", *finish_and_cancel(session))
        key = f"{session.id}/room-lost"
        if session.state == "open":
            await refund_attempt(tx, session)
    else:
        card = replace(card, blocks=(note(why), *card.blocks))
    workspace = Workspace.from_key(row.workspace)
    await send_direct(tx, workspace, row.recipient, card, key=key, session_id=row.session_id)


async def _oldest_waiting(tx: Transaction, destination: str) -> OutboxRow | None:
    return await tx.scalar(_OLDEST_WAITING, {"destination": destination})


async def _is_in_use(services: Services, room: Place) -> bool:
    # On Slack and in the terminal, the student's next session may have begun in the same room.
    async with services.database.read() as tx:
        session = await latest_session_in(tx, room)
    return session is not None and session.state == "open"
