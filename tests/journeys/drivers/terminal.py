"""The terminal as a Surface. Everybody is its one user, who types lines into the real shell."""

import asyncio
import io
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from rich.console import Console

from bot.adapters.terminal import shell as shell_module
from bot.adapters.terminal.screen import Screen
from bot.adapters.terminal.shell import Shell
from bot.chat.cards import File
from bot.chat.events import Actor
from tests.journeys.surface import Seen


@asynccontextmanager
async def open_surface():
    with tempfile.TemporaryDirectory() as folder:
        surface = TerminalSurface(Path(folder))
        try:
            yield surface
        finally:
            await surface.disconnect()


class _WatchedScreen(Screen):
    def __init__(self, surface):
        console = Console(file=io.StringIO(), width=20_000, color_system=None)
        super().__init__(console, surface.user, surface.folder / "downloads")
        self._surface = surface

    def show(self, card, *, prefix=""):
        with self.console.capture() as captured:
            super().show(card, prefix=prefix)
        has_controls = bool(card.buttons or card.menus)
        lines = captured.get().strip().splitlines()
        saved = [Path(line[2:]) for line in lines if card.files and line.startswith("→ /")]
        kept = len(lines) - len(saved) - (len(self.offers) if has_controls else 0)
        if lines:
            seen = Seen(
                id=str(len(self._surface.log)),
                text="\n".join(line.strip() for line in lines[:kept]),
                buttons=tuple(button.label for button in card.buttons),
                choices=tuple(choice.label for menu in card.menus for choice in menu.choices),
                files={path.name: path.read_bytes() for path in saved},
            )
            self._surface.log.append((seen, self.offers if has_controls else []))

    async def post_audio(self, room, audio, key):
        with self.console.capture() as captured:
            await super().post_audio(room, audio, key)
        self._surface.sounds.append(_named_file(captured.get()))


def _named_file(printed):
    return Path(printed.strip().removeprefix("→ ")).read_bytes()


class _WatchedRouter:
    """Keeps the shell's messages, whose ids nobody sees."""

    def __init__(self, router, sent):
        self._router, self._sent = router, sent

    def __getattr__(self, name):
        return getattr(self._router, name)

    async def on_message(self, message):
        self._sent.append(message)
        await self._router.on_message(message)


class TerminalSurface:
    name = "terminal"

    def __init__(self, folder):
        self.folder = folder
        self.user = Actor("you", "You", is_admin=True)
        self.log, self.sent, self.sounds = [], [], []
        self.fields = None
        self._handling = None

    async def connect(self, router):
        self.screen = _WatchedScreen(self)
        self._lines, self._reading = asyncio.Queue(), asyncio.Event()
        self._shell = Shell(_WatchedRouter(router, self.sent), self.screen, self._read_line, None)
        self._fill_in, shell_module.fill_in = shell_module.fill_in, self._watch_form
        return self.screen

    async def disconnect(self):
        if shell_module.fill_in == self._watch_form:
            shell_module.fill_in = self._fill_in
        if self._handling:
            self._handling.cancel()
            self._handling = None

    async def person(self, name, *, locale="en-US", **_):
        self.user = self.screen.user = Actor("you", name, locale, is_admin=True)
        return TerminalPerson(self)

    async def type(self, line):
        """Type a line, and return once the shell has dealt with it or wants another."""
        self._reading.clear()
        if self._handling:
            self._lines.put_nowait(line)
        else:
            self._handling = asyncio.create_task(self._shell.handle(line))
        reading = asyncio.create_task(self._reading.wait())
        await asyncio.wait([self._handling, reading], return_when=asyncio.FIRST_COMPLETED)
        reading.cancel()
        if self._handling.done():
            handled, self._handling = self._handling, None
            handled.result()

    async def leave_form(self):
        if self._handling:
            await self.type("/cancel")

    def typed(self, value):
        if isinstance(value, File):
            path = self.folder / value.name
            path.write_bytes(value.data)
            return str(path)
        if isinstance(value, list | tuple):
            return ",".join(map(str, value))
        return getattr(value, "mention", None) or str(value).replace("\n", "\\n")

    async def _read_line(self):
        self._reading.set()
        return await self._lines.get()

    async def _watch_form(self, form, *rest):
        self.fields = form.fields
        try:
            return await self._fill_in(form, *rest)
        finally:
            self.fields = None


class TerminalPerson:
    id = "you"
    mention = "@you"

    def __init__(self, surface):
        self._surface = surface
        self.name = surface.user.name

    @property
    def form(self):
        fields = self._surface.fields
        return fields and {field.name: field.initial for field in fields}

    async def command(self, name, *, channel=None, **options):
        await self._surface.leave_form()
        typed = " ".join(f'{key}:"{self._surface.typed(each)}"' for key, each in options.items())
        await self._surface.type(f"/{name} {typed}")

    async def say(self, text, *, room_of=None):
        await self._surface.type(text)

    async def speak(self, data, *, seconds=None, caption="", name=None):
        await self._surface.leave_form()
        if caption:
            await self.say(caption)
        sent = self._surface.sent
        before = len(sent)
        await self.say(self._surface.typed(File(f"{before} {name or 'recording.wav'}", data)))
        return sent[-1].id if len(sent) > before else ""

    async def delete(self, message_id):
        """Remove a clip's file. A typed line cannot be taken back."""
        (clip,) = next(each.clips for each in self._surface.sent if each.id == message_id)
        await asyncio.to_thread(Path(clip.id).unlink)

    async def press(self, label, *, on=None):
        await self._pick(lambda offer: offer.choice.label == label, label, on)

    async def choose(self, label):
        await self._pick(lambda offer: offer.choice.value and label in offer.choice.label, label)

    async def submit(self, **answers):
        fields = self._surface.fields
        assert fields, "no form is open"
        assert answers.keys() <= {field.name for field in fields}
        for field in fields:
            typed = self._surface.typed(answers.get(field.name, ""))
            if field.name in answers and field.choices and typed:
                values = [choice.value for choice in field.choices]
                typed = ",".join(str(values.index(each) + 1) for each in typed.split(","))
            await self._surface.type(typed or ("-" if field.name in answers else ""))

    def seen(self):
        return [seen for seen, _ in self._surface.log]

    def heard(self):
        return list(self._surface.sounds)

    async def _pick(self, fits, label, on=None):
        await self._surface.leave_form()
        for seen, offers in reversed(self._surface.log):
            numbers = [number for number, offer in enumerate(offers, start=1) if fits(offer)]
            if numbers and on in (None, seen):
                # A real user would bring an older card back with its command.
                self._surface.screen.offers = offers
                return await self._surface.type(f"/{numbers[0]}")
        raise AssertionError(f"nothing offers {label!r}")
