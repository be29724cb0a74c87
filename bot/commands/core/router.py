"""The chat door: every event from every platform comes through here."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from functools import partial

from bot.chat.cards import Answer, Choice, Form
from bot.chat.declarations import Declaration
from bot.chat.events import Actor, Event, Invocation, Place, storable
from bot.classroom.access import WhichClassError, caller_at
from bot.commands.core.call import SILENCE, Call, which_class
from bot.commands.core.command import Command
from bot.commands.core.form_retry import CORRECT, FormRetry
from bot.errors import RefusalError, log_fault
from bot.i18n import Translator
from bot.intake.inbox import Inbox
from bot.library.words import as_key
from bot.services import Services

_REMEMBERED_INVOCATIONS = 10_000
_MAX_SUGGESTIONS = 25


class CommandRouter:
    """Finds the handler of each command, and hands every event to the inbox."""

    def __init__(self, services: Services, commands: Iterable[Command]) -> None:
        self._services = services
        self._commands = {each.name: each for each in commands}
        self._handled: OrderedDict[tuple[str, str], None] = OrderedDict()
        self._inbox = Inbox(services)
        self._form_retry = FormRetry()

    @property
    def declarations(self) -> Sequence[Declaration]:
        """Return the commands that people can type."""
        return [each.declaration for each in self._commands.values() if each.declaration]

    async def invoke(self, invocation: Invocation) -> Answer:
        """Run a command, turning any failure into a message."""
        if self._is_repeat(invocation):
            return SILENCE
        command = self._commands.get(invocation.command)
        after_messages = command is not None and command.after_messages
        return await self._inbox.run(invocation, partial(self._answer, invocation), after_messages)

    async def suggest(self, invocation: Invocation, option: str) -> Sequence[Choice]:
        """Complete an option from what has been typed of it so far."""
        typed = as_key(str(invocation.options.get(option, "")))
        try:
            suggest = self._command(invocation.command).typed[option].suggest
            call = await self._call(invocation.actor, invocation.place)
            choices = await suggest(call) if suggest else ()
        except (RefusalError, WhichClassError):
            return ()
        except Exception as error:
            log_fault(error)
            return ()
        fitting = [each for each in choices if typed in as_key(f"{each.label} {each.value}")]
        return fitting[:_MAX_SUGGESTIONS]

    async def on_message(self, event: Event) -> None:
        """Take in a message, edit or deletion from anywhere. A repeat changes nothing."""
        await self._inbox.add(event)

    async def catch_up(self, platform: str) -> None:
        """Fetch what open sessions missed. A student who acts meanwhile goes to the front."""
        await self._inbox.catch_up(platform)

    async def translator(self, actor: Actor, place: Place) -> Translator:
        """Return the person's own choice of language, else the class's, else the platform's."""
        return await self._inbox.translator(actor, place)

    async def _answer(self, invocation: Invocation) -> Answer:
        call = await self._call(invocation.actor, invocation.place)
        words = {key: storable(e) for key, e in invocation.options.items() if isinstance(e, str)}
        try:
            if invocation.command == CORRECT:
                return self._form_retry.reopen(invocation)
            answer = await self._command(invocation.command).run(
                call, {**invocation.options, **words}
            )
        except WhichClassError as doubt:
            return which_class(doubt, call.t, invocation.command, words)
        except RefusalError as refusal:
            return self._form_retry.refuse(invocation, refusal, call.t)
        if isinstance(answer, Form):
            self._form_retry.remember(invocation, answer)
        return answer

    async def _call(self, actor: Actor, place: Place) -> Call:
        caller = await caller_at(self._services, actor, place)
        return Call(**vars(caller), place=place, platform=self._services.platform(place.workspace))

    def _command(self, name: str) -> Command:
        if name not in self._commands:
            raise RefusalError("chat.unknown_command", name=name)
        return self._commands[name]

    def _is_repeat(self, invocation: Invocation) -> bool:
        key = (invocation.place.workspace.key, invocation.id)
        if key in self._handled:
            return True
        self._handled[key] = None
        if len(self._handled) > _REMEMBERED_INVOCATIONS:
            self._handled.popitem(last=False)
        return False
