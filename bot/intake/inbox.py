"""Each person's messages and commands, one at a time and in the order that they came.

A platform forgets what it has been told was received. So whatever the database cannot take yet
waits here, in memory, there being nowhere else.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from bot.chat.cards import Answer, Card, notice
from bot.chat.events import Actor, Event, Invocation, Message, Place
from bot.classroom.access import caller_at
from bot.errors import log_errors, log_fault
from bot.i18n import Translator
from bot.intake.catch_up import CatchUp, Person, await_receipt
from bot.practice.messages import on_message
from bot.practice.withdrawals import on_change
from bot.services import Services
from bot.store.database import OUTAGES
from bot.store.outbox import send_direct

PAUSE_SECONDS = 2.0

_Work = Callable[[], Awaitable[object]]
_Command = Callable[[], Awaitable[Answer]]


@dataclass(frozen=True)
class _Waiting:
    work: _Work
    after_messages: bool = False
    """It must wait until nothing that the person typed is missing."""


class Inbox:
    """Takes in what people send. No method raises."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._catch_up = CatchUp(services)
        self._waiting: dict[Person, list[_Waiting]] = {}
        self._locks: WeakValueDictionary[Person, asyncio.Lock] = WeakValueDictionary()
        self._retries: set[asyncio.Task[None]] = set()

    async def add(self, event: Event) -> None:
        """Store a message, edit or deletion, now or as soon as the database is back."""
        if not isinstance(event, Message):
            await self._retry_until_stored(partial(on_change, self._services, event))
            return
        person = (event.place.workspace.platform, event.author)
        # Under the lock, so that it cannot overtake a command that is under way.
        async with self._lock(person):
            self._put_off(person, _Waiting(partial(on_message, self._services, event)))
        await self._retry_until_stored(partial(self._empty, person))

    async def run(self, invocation: Invocation, command: _Command, after_messages: bool) -> Answer:
        """Run a command in its turn. One that is ``after_messages`` is put off, never refused."""
        person = (invocation.place.workspace.platform, invocation.actor.id)
        late = _Waiting(partial(self._run_late, person, invocation, command), after_messages=True)
        try:
            async with self._lock(person):
                is_up_to_date = await self._store_waiting(person)
                if after_messages and not is_up_to_date:
                    self._put_off(person, late)
                    t = await self.translator(invocation.actor, invocation.place)
                    return notice(t("catching_up.finish_later"))
                if after_messages:
                    await await_receipt(self._services, person)
                return await command()
        except OUTAGES as error:
            t, reference = Translator.of(invocation.actor.locale), log_fault(error)
            if not after_messages:
                return notice(t("outage.try_later", reference=reference))
            self._put_off(person, late)
            self._retry_later(partial(self._empty, person))
            return notice(t("outage.finish_later"))
        except Exception as error:
            return await self._fault(invocation, error)

    async def catch_up(self, platform: str) -> None:
        """Fetch what open sessions missed, beginning with the people who wait for it."""
        await self._retry_until_stored(
            partial(self._catch_up.run, platform, self._waiting, self._empty)
        )

    async def translator(self, actor: Actor, place: Place) -> Translator:
        """Return a person's language, or the platform's word for it if the database is away."""
        with log_errors():
            return (await caller_at(self._services, actor, place)).t
        return Translator.of(actor.locale)

    async def _empty(self, person: Person) -> None:
        async with self._lock(person):
            await self._store_waiting(person)

    async def _store_waiting(self, person: Person) -> bool:
        """Work through a person's inbox, and tell whether all that they typed is now stored."""
        is_up_to_date = await self._catch_up.run_for(person)
        waiting = self._waiting.get(person, [])
        for each in [each for each in waiting if is_up_to_date or not each.after_messages]:
            try:
                await each.work()
            except OUTAGES:
                raise
            except Exception as error:
                log_fault(error)
            waiting.remove(each)
        if not waiting:
            self._waiting.pop(person, None)
        return is_up_to_date

    async def _run_late(self, person: Person, invocation: Invocation, command: _Command) -> None:
        await await_receipt(self._services, person)
        try:
            answer = await command()
        except OUTAGES:
            raise
        except Exception as error:
            answer = await self._fault(invocation, error)
        if isinstance(answer, Card) and answer.blocks:
            async with self._services.database.write() as tx:
                await send_direct(tx, invocation.place.workspace, invocation.actor.id, answer)

    async def _fault(self, invocation: Invocation, error: Exception) -> Card:
        t = await self.translator(invocation.actor, invocation.place)
        return notice(t("chat.fault", reference=log_fault(error)))

    async def _retry_until_stored(self, work: _Work, pause: float = 0) -> None:
        if pause:
            await asyncio.sleep(pause)
        try:
            await work()
        except Exception as error:
            is_outage = isinstance(error, OUTAGES)
            if not (is_outage and pause):
                log_fault(error)
            if is_outage:
                self._retry_later(work)

    def _retry_later(self, work: _Work) -> None:
        task = asyncio.create_task(self._retry_until_stored(work, PAUSE_SECONDS))
        self._retries.add(task)
        task.add_done_callback(self._retries.discard)

    def _put_off(self, person: Person, waiting: _Waiting) -> None:
        self._waiting.setdefault(person, []).append(waiting)

    def _lock(self, person: Person) -> asyncio.Lock:
        return self._locks.setdefault(person, asyncio.Lock())
