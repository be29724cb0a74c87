"""Reading the user's lines, and turning each into a turn, a pick or a command."""

import time
from collections.abc import Awaitable, Callable, Mapping
from uuid import uuid4

from bot.adapters.terminal.files import clip_named, read_upload
from bot.adapters.terminal.forms import fill_in
from bot.adapters.terminal.keyboard import ReadLine
from bot.adapters.terminal.screen import HERE, Offer, Screen
from bot.chat.audio import Clip
from bot.chat.cards import Card, File, Form, note, notice, read_action
from bot.chat.declarations import GROUP
from bot.chat.events import Invocation, Message
from bot.chat.platform import Router
from bot.errors import RefusalError
from bot.i18n import Translator

_WAYS_OUT = ("/quit", "/exit")


class Shell:
    """Waits for each answer before it reads on, so that piped lines become separate turns."""

    def __init__(
        self,
        router: Router,
        screen: Screen,
        read_line: ReadLine,
        until_idle: Callable[[], Awaitable[None]],
    ) -> None:
        self._router = router
        self._screen = screen
        self._read_line = read_line
        self._until_idle = until_idle
        self._was_just_asked = False

    async def run(self, command: str, options: Mapping[str, str]) -> None:
        """Run a first command, then read until ``/quit`` or the end of input, which finishes."""
        await self._wait()
        await self._router.catch_up(self._screen.name)
        t = await self._translator()
        self._screen.show(Card((note(t("terminal.how_to")),)))
        try:
            await self._converse(command, options)
        finally:
            if self._screen.in_conversation:
                self._screen.show(Card((note(t("terminal.saved")),)))

    async def handle(self, line: str) -> None:
        """Act on one line."""
        if not line:
            return
        is_outside = line.startswith("/") or not self._screen.in_conversation
        is_pick = is_outside or self._answers_question(line)
        self._was_just_asked = False
        try:
            # First, since an absolute path begins as a command does.
            if clip := clip_named(line):
                await self._send("", clip)
            elif line.startswith("/") and not line[1:].isdecimal():
                await self._run_typed(line[1:])
            elif is_pick and (offer := self._offer_named(line.removeprefix("/"))):
                await self._invoke(offer.command, offer.options)
            # A sentence is no slip at a menu. It is answered, and checked for distress.
            elif is_pick and " " not in line:
                raise self._no_such_offer(line.removeprefix("/"))
            else:
                await self._send(line)
        except RefusalError as refusal:
            self._screen.show(notice(refusal.explain(await self._translator())))

    async def _send(self, text: str, *clips: Clip) -> None:
        now = time.time_ns()
        await self._router.on_message(
            Message(HERE, str(now), self._screen.user.id, text, now, clips=clips)
        )

    async def _converse(self, command: str, options: Mapping[str, str]) -> None:
        try:
            await self._invoke(command, options)
            await self._wait()
            while (line := (await self._read_line()).strip()).lower() not in _WAYS_OUT:
                await self.handle(line)
                await self._wait()
        except EOFError:
            if self._screen.in_conversation:
                await self._invoke("finish", {"sure": "true"})
                await self._wait()

    def _answers_question(self, line: str) -> bool:
        """Tell a pick from a turn that is a number, as an offer in a negotiation can be."""
        numbers = map(str, range(1, len(self._screen.offers) + 1))
        return self._was_just_asked and line in numbers

    def _offer_named(self, typed: str) -> Offer | None:
        for number, offer in enumerate(self._screen.offers, start=1):
            # A value can be a number too, as a turn's is. Only the list's own numbers count.
            names = [str(number)] if typed.isdecimal() else [offer.choice.value, offer.choice.label]
            if typed.casefold() in map(str.casefold, filter(None, names)):
                return offer
        return None

    def _no_such_offer(self, typed: str) -> RefusalError:
        if not (count := len(self._screen.offers)):
            return RefusalError("practice.nothing_open")
        phrase = "pick_a_number" if typed.isdecimal() else "pick_or_command"
        return RefusalError(f"terminal.{phrase}", count=count)

    async def _run_typed(self, typed: str) -> None:
        name, _, rest = typed.partition(" ")
        if name.lower() == GROUP:
            name, _, rest = (rest.strip() or "help").partition(" ")
        declaration = {each.name: each for each in self._router.declarations}.get(name.lower())
        if declaration is None:
            raise RefusalError("chat.unknown_command", name=name)
        words = declaration.parse(rest)
        options: dict[str, str | File] = dict(words)
        for option in (each for each in declaration.options if each.name in words):
            if option.kind == "file":
                options[option.name] = read_upload(words[option.name])
            elif option.kind == "user":
                options[option.name] = self._screen.user.id
        await self._invoke(declaration.name, options)

    async def _invoke(self, command: str, options: Mapping[str, str | File]) -> None:
        invocation = Invocation(uuid4().hex, self._screen.user, HERE, command, options)
        answer = await self._router.invoke(invocation)
        if not isinstance(answer, Form):
            self._screen.show(answer)
            self._was_just_asked = bool(answer.buttons or answer.menus)
            return
        answers = await fill_in(answer, self._screen, self._read_line, await self._translator())
        if answers is not None:
            command, kept = read_action(answer.action)
            await self._invoke(command, {**kept, **answers})

    async def _wait(self) -> None:
        with self._screen.console.status("", spinner="simpleDotsScrolling"):
            await self._until_idle()

    async def _translator(self) -> Translator:
        return await self._router.translator(self._screen.user, HERE)
