"""What Slack sends, passed to the router in the order in which each person did it."""

import asyncio
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.adapters.slack import interactions
from bot.adapters.slack.answers import Answers
from bot.adapters.slack.api import Api, Json
from bot.adapters.slack.clips import with_clips
from bot.adapters.slack.directory import Directory
from bot.adapters.slack.forms import FORM_BUTTON
from bot.adapters.slack.interactions import Interaction
from bot.adapters.slack.messages import read_event
from bot.adapters.updates import Updates
from bot.chat.cards import Answer, Card, File, Form, notice
from bot.chat.events import Actor, Invocation, Message, Workspace
from bot.chat.platform import Router
from bot.errors import RefusalError, log_fault
from bot.i18n import Translator


class Inbox:
    """People never wait for each other, but a person's Finish waits for their last message."""

    def __init__(self, router: Router, api: Api, directory: Directory) -> None:
        self._router = router
        self._api = api
        self._directory = directory
        self._answers = Answers(api, directory)
        self._updates = Updates(router)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, body: Json) -> None:
        """Act on one payload. Nothing may be awaited before the person's lock, which queues."""
        if "event" in body:
            await self._hear(self._api.workspace, body["event"])
        elif "command" in body or body.get("type") in interactions.KINDS:
            await self._serve(Interaction.of(self._api.workspace, body), body)

    def _turn(self, user: str) -> asyncio.Lock:
        return self._turns.setdefault(user, asyncio.Lock())

    async def _hear(self, workspace: Workspace, event: Json) -> None:
        if event["type"] in ("member_joined_channel", "member_left_channel"):
            self._directory.rosters.forget(event["channel"])
        elif event["type"] == "message" and (
            heard := read_event(workspace, self._api.bot_user, event)
        ):
            author, meaning = heard
            if meaning.place.direct:
                self._directory.direct_channels.put(author, meaning.place.channel)
            async with self._turn(author):
                if isinstance(meaning, Message):
                    meaning = await with_clips(self._api, meaning, event)
                await self._router.on_message(meaning)

    async def _serve(self, asked: Interaction, body: Json) -> None:
        actor = Actor(asked.user, asked.handle)
        try:
            async with self._turn(asked.user):
                actor = await self._directory.actor(asked.user, asked.handle)
                answer = await self._run(asked, actor, body)
            if answer == Card(()):
                return
            t = await self._router.translator(actor, asked.place)
            if isinstance(answer, Form):
                await self._answers.ask(asked, answer, t)
            else:
                await self._answers.tell(asked, answer, t)
                who = Invocation(asked.id, actor, asked.place, "")
                async for update in self._updates.after(who, answer):
                    await self._answers.update(asked, update, t)
        except Exception as error:
            t = await self._router.translator(actor, asked.place)
            await self._answers.tell(asked, notice(_explain(error, t)), t)

    async def _run(self, asked: Interaction, actor: Actor, body: Json) -> Answer:
        for used in body.get("actions", []):
            if used.get("value", "").startswith(FORM_BUTTON):
                return self._answers.form_buttons.form(used["value"])
        command, given = interactions.read_request(body, self._router.declarations)
        options: dict[str, str | File] = {
            name: value if isinstance(value, str) else await self._api.download(value)
            for name, value in given.items()
        }
        place = asked.place
        if not place.direct and not place.name:
            place = replace(place, name=await self._directory.channel_name(place.channel))
        return await self._router.invoke(Invocation(asked.id, actor, place, command, options))


def _explain(error: Exception, t: Translator) -> str:
    if isinstance(error, RefusalError):
        return error.explain(t)
    return t("chat.fault", reference=log_fault(error))
