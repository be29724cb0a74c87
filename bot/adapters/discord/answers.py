"""Answering an interaction in private, within Discord's three seconds whatever the router does."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType, app_commands

from bot.adapters.discord.controls import HELD_FORM, MAX_CHOICES, modal_of
from bot.adapters.discord.failures import translated
from bot.adapters.discord.invocations import Request, read_request
from bot.adapters.discord.parts import Part, parts_of
from bot.adapters.updates import Updates
from bot.chat.cards import Answer, Button, Card, Form, action, notice
from bot.chat.paging import shorten
from bot.chat.platform import PlaceGoneError, Router
from bot.errors import RefusalError, log_fault
from bot.i18n import Translator

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds after an interaction began at which it is deferred. The rest is for the network."""
MIN_PATIENCE = 0.25
"""So that a form can still open at once on a machine whose clock is ahead."""
MAX_HELD_FORMS = 500


class Answers:
    """Takes each interaction to the router, and its answer back."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._held: dict[tuple[int, int | None, str], Form] = {}
        self._updates = Updates(router)

    async def handle(self, interaction: discord.Interaction) -> None:
        """Answer one interaction."""
        request = read_request(interaction, self._router.declarations)
        try:
            with translated():
                if interaction.type is InteractionType.autocomplete:
                    await self._complete(interaction, request)
                elif form := self._held.get(_holder(interaction, interaction.custom_id or "")):
                    await interaction.response.send_modal(modal_of(form))
                else:
                    await self._run(interaction, request)
        except PlaceGoneError:
            # Discord now and then forgets an interaction that was answered in time.
            log.info("Discord no longer knew an interaction")
        except RefusalError as refusal:
            log.warning("an answer was not shown: %s", refusal.key)
            await self._apologise(interaction, refusal)
        except Exception as error:
            fault = RefusalError("chat.fault", reference=log_fault(error))
            await self._apologise(interaction, fault)

    async def _complete(self, interaction: discord.Interaction, request: Request) -> None:
        invocation = request.invocation(interaction)
        work = asyncio.ensure_future(self._router.suggest(invocation, request.focused))
        # A completion cannot be deferred, so a slow one offers nothing.
        done, _ = await asyncio.wait([work], timeout=_patience(interaction))
        choices = work.result()[:MAX_CHOICES] if done else ()
        await interaction.response.autocomplete(
            [app_commands.Choice(name=shorten(c.label, 100), value=c.value) for c in choices]
        )
        await work

    async def _run(self, interaction: discord.Interaction, request: Request) -> None:
        work = asyncio.ensure_future(self._ask(interaction, request))
        done, _ = await asyncio.wait([work], timeout=_patience(interaction))
        try:
            if not done:
                await interaction.response.defer(ephemeral=True, thinking=True)
        finally:
            answer = await work
        if isinstance(answer, Form):
            if done and interaction.type is not InteractionType.modal_submit:
                await interaction.response.send_modal(modal_of(answer))
                return
            answer = await self._hold(interaction, request, answer)
        await _show(interaction, parts_of(answer))
        async for update in self._updates.after(request.invocation(interaction), answer):
            await _replace(interaction, parts_of(update))

    async def _ask(self, interaction: discord.Interaction, request: Request) -> Answer:
        try:
            if not request.command:
                raise RefusalError("discord.form_expired")
            invocation = await request.with_files(interaction)
        except RefusalError as refusal:
            return notice(refusal.explain(await self._translator(interaction, request)))
        return await self._router.invoke(invocation)

    async def _hold(self, interaction: discord.Interaction, request: Request, form: Form) -> Card:
        """Offer a form by a button, since a dialog can follow neither a deferral nor a dialog."""
        custom_id = f"{HELD_FORM}{interaction.id}"
        # Where the request fits in the id, the button can ask for the form again after a restart.
        if interaction.type is not InteractionType.modal_submit and not request.uploads:
            with suppress(ValueError):
                custom_id = action(request.command, **request.options).replace("?", HELD_FORM)
        self._held[_holder(interaction, custom_id)] = form
        if len(self._held) > MAX_HELD_FORMS:
            del self._held[next(iter(self._held))]
        t = await self._translator(interaction, request)
        return notice(form.title, Button(t("chat.open_form"), custom_id, "primary"))

    async def _translator(self, interaction: discord.Interaction, request: Request) -> Translator:
        invocation = request.invocation(interaction)
        return await self._router.translator(invocation.actor, invocation.place)

    async def _apologise(self, interaction: discord.Interaction, refusal: RefusalError) -> None:
        if interaction.type is not InteractionType.autocomplete:
            words = refusal.explain(Translator.of(interaction.locale.value))
            with suppress(RefusalError), translated():
                await _show(interaction, parts_of(notice(words)))


def _holder(interaction: discord.Interaction, custom_id: str) -> tuple[int, int | None, str]:
    return interaction.user.id, interaction.channel_id, custom_id


def _patience(interaction: discord.Interaction) -> float:
    age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
    return min(PATIENCE, max(MIN_PATIENCE, PATIENCE - age))


async def _show(interaction: discord.Interaction, parts: list[Part]) -> None:
    if not parts:
        await _acknowledge(interaction)
        return
    first, *rest = parts
    if first.files and not interaction.response.is_done():
        # The time that an upload takes would count against the three seconds.
        await interaction.response.defer(ephemeral=True, thinking=True)
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        await interaction.edit_original_response(
            content=first.content, view=first.view, attachments=first.attachments()
        )
    elif interaction.response.is_done():
        rest = parts
    else:
        await interaction.response.send_message(first.content, **_privately(first))
    for part in rest:
        await interaction.followup.send(part.content, **_privately(part))


async def _replace(interaction: discord.Interaction, parts: list[Part]) -> None:
    if parts:
        await interaction.edit_original_response(content=parts[0].content, view=parts[0].view)
    else:
        await interaction.delete_original_response()


async def _acknowledge(interaction: discord.Interaction) -> None:
    if not interaction.response.is_done():
        # Only a control on a message can be acknowledged without showing anything.
        if interaction.message:
            await interaction.response.defer()
            return
        await interaction.response.defer(ephemeral=True, thinking=True)
    await interaction.delete_original_response()


def _privately(part: Part) -> dict[str, Any]:
    files = part.attachments() or discord.utils.MISSING
    return {"view": part.view, "files": files, "ephemeral": True, "suppress_embeds": True}
