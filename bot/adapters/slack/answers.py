"""Getting a command's answer to the person who asked, and to nobody else."""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.adapters.slack import forms, render
from bot.adapters.slack.api import Api, RejectedError
from bot.adapters.slack.directory import WAIT_SECONDS, Directory
from bot.adapters.slack.interactions import Interaction
from bot.adapters.slack.posting import Posting
from bot.chat.cards import Card, Form, notice
from bot.chat.platform import PlatformBusyError, Receipt
from bot.errors import RefusalError
from bot.i18n import Translator

log = logging.getLogger(__name__)

_MAX_RESPONSES = 4
"""A ``response_url`` works five times, and one is kept for saying where the rest went."""
_SPENT_TRIGGER = {"exchanged_trigger_id", "expired_trigger_id", "invalid_trigger_id"}


class Answers:
    """Ephemeral messages where they will do, and the person's DM where they will not."""

    def __init__(self, api: Api, directory: Directory) -> None:
        self._api = api
        self._directory = directory
        self.form_buttons = forms.FormButtons()

    async def ask(self, asked: Interaction, form: Form, t: Translator) -> None:
        """Open a form, or else offer a button that does."""
        if asked.trigger:
            view = forms.modal(form, t, asked.origin())
            try:
                await self._api.call(
                    lambda web: web.views_open(trigger_id=asked.trigger, view=view), patience=0
                )
                return
            except PlatformBusyError:
                pass
            except RejectedError as rejected:
                if rejected.code not in _SPENT_TRIGGER:
                    raise
        await self.tell(asked, self.form_buttons.offer(form, t), t)

    async def tell(self, asked: Interaction, card: Card, t: Translator) -> None:
        """Show a card by the best way, or by the other when that fails."""
        pages = render.split(card)
        if not pages and not card.files:
            return
        at_home = await self._is_at_home(asked)
        short = len(pages) <= _MAX_RESPONSES
        if short and not at_home and not card.files and await self._respond(asked, pages):
            return
        try:
            receipt = await self._post_direct(asked, card)
        except RefusalError as refusal:
            log.warning("an answer could not be posted to a Slack DM: %s", refusal.key)
            whole = short and not card.files
            await self._respond(asked, pages if whole else [notice(refusal.explain(t))])
        else:
            if refused := receipt.files_refused:
                why = t("delivery.not_attached", cause=refused.explain(t))
                await self._respond(asked, [notice(why)])
            elif not at_home:
                await self._respond(asked, [notice(t("slack.sent_direct"))])

    async def update(self, asked: Interaction, card: Card, t: Translator) -> None:
        """Add to an answer. Its ``response_url`` would be spent long before a wait is over."""
        for page in render.split(card):
            if not await self._show_ephemeral(asked, page):
                await self.tell(asked, page, t)

    async def _is_at_home(self, asked: Interaction) -> bool:
        """Tell the DM with the bot from a DM with somebody else, where commands also run."""
        if asked.place.direct:
            with suppress(RefusalError):
                home = await self._directory.direct_channel(asked.user, WAIT_SECONDS)
                return asked.place.channel == home
        return False

    async def _respond(self, asked: Interaction, pages: list[Card]) -> bool:
        how = {"response_type": "ephemeral", "replace_original": False}
        try:
            for page in pages:
                # Slack promises a thread only to a response that everyone sees, and a phone that
                # shows the thread hides the channel.
                if not (asked.place.thread and await self._show_ephemeral(asked, page)):
                    await self._api.respond(asked.response_url, render.message(page) | how)
        except RefusalError:
            return False
        return True

    async def _show_ephemeral(self, asked: Interaction, page: Card) -> bool:
        shown = render.message(page)
        shown.update(channel=asked.place.channel, thread_ts=asked.place.thread or None)
        with suppress(RefusalError):
            await self._api.call(
                lambda web: web.chat_postEphemeral(user=asked.user, **shown), patience=0
            )
            return True
        return False

    async def _post_direct(self, asked: Interaction, card: Card) -> Receipt:
        channel = await self._directory.direct_channels.get(asked.user)
        place = replace(asked.place, channel=channel, thread="")
        try:
            return await Posting(self._api, place, asked.id).send(card)
        except PlatformBusyError:
            # No job stands behind an answer, so its second try happens here.
            again = Posting(self._api, place, asked.id)
            await again.recover()
            return await again.send(card)
