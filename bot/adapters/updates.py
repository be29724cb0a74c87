"""Keeping somebody informed after an answer that told them to wait."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from dataclasses import replace

from bot.chat.cards import Action, Card, read_action
from bot.chat.events import Invocation
from bot.chat.platform import Router

POLL_SECONDS = 5.0
REMINDER_SECONDS = 25.0
_LONGEST_SECONDS = 14 * 60
"""Discord lets an answer be changed for 15 minutes, and Slack lets one be added to for 30."""


class Updates:
    """Follows each card's ``refresh`` for the latest command that was answered with it."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._followers: dict[Action, str] = {}

    async def after(self, asked: Invocation, card: Card) -> AsyncIterator[Card]:
        """Yield a reminder now and then, and the outcome as soon as there is one."""
        if not (refresh := card.refresh):
            return
        command, options = read_action(refresh)
        self._followers[refresh] = asked.id
        began = shown = time.monotonic()
        try:
            while card.refresh and time.monotonic() - began < _LONGEST_SECONDS:
                await asyncio.sleep(POLL_SECONDS)
                if self._followers.get(refresh) != asked.id:
                    return
                again = replace(asked, id=secrets.token_hex(8), command=command, options=options)
                if not isinstance(answer := await self._router.invoke(again), Card):
                    return
                card = answer
                if not card.refresh or time.monotonic() - shown >= REMINDER_SECONDS:
                    shown = time.monotonic()
                    yield card
        finally:
            if self._followers.get(refresh) == asked.id:
                del self._followers[refresh]
