"""The terminal's side of the Platform protocol: printing cards and saving their files."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console

from bot.adapters.terminal.files import read_file
from bot.adapters.terminal.render import literal, render_card, render_choices
from bot.chat.audio import Audio, AudioFormat
from bot.chat.cards import Card, Choice, File, read_action
from bot.chat.events import TERMINAL_ROOM, Actor, Message, Place, Workspace
from bot.chat.platform import Receipt, Reference
from bot.errors import RefusalError

HERE = TERMINAL_ROOM


def local_user() -> Actor:
    """Return whoever is at the keyboard."""
    return Actor("you", "You", locale=os.environ.get("LANG", "en"), is_admin=True)


@dataclass(frozen=True)
class Offer:
    """A button or a menu's entry, to be picked by number."""

    choice: Choice
    command: str
    options: dict[str, str]


class Screen:
    """One room, one channel and one person."""

    name = "terminal"
    is_connected = True
    audio_format: AudioFormat = "mp3"

    def __init__(self, console: Console, user: Actor, downloads: Path) -> None:
        self.console = console
        self.user = user
        self.offers: list[Offer] = []
        self.in_conversation = False
        """Then a line is a turn, even if it is a number."""
        self._downloads = downloads

    def show(self, card: Card, *, prefix: str = "") -> None:
        """Print a card, and make its controls the ones that numbers pick."""
        if card.blocks:
            self.console.print()
            self.console.print(render_card(card))
        for file in card.files:
            self._save(file)
        if offers := _offers(card):
            self.offers = offers
            self.console.print(render_choices([each.choice for each in offers], prefix))

    async def open_room(
        self,
        student: Actor,
        origin: Place,
        title: str,
        *,
        watched: bool,
        earlier: Place | None = None,
    ) -> Place:
        """Begin treating lines as turns."""
        self.in_conversation = True
        return HERE

    def link_to(self, room: Place, message_id: str = "") -> str:
        """Return nothing: there is only one place."""
        return ""

    async def close_room(self, room: Place) -> None:
        """Stop treating lines as turns."""
        self.in_conversation = False

    async def direct_place(self, workspace: Workspace, user: str) -> Place:
        """Return the terminal itself."""
        return HERE

    async def post(self, place: Place, card: Card, key: str, *, resumed: bool) -> Receipt:
        """Print a card. After a restart the earlier screen is gone, so it is printed again."""
        self.show(card, prefix="/")
        position = time.time_ns()
        return Receipt((str(position),), position)

    async def edit(self, place: Place, message_id: str, card: Card) -> None:
        """Print the new text under the old."""
        self.console.print(render_card(card))

    async def post_audio(self, room: Place, audio: Audio, key: str) -> None:
        """Save a line's sound over the last one's, so that audio does not pile up."""
        try:
            self._save(File("reply.mp3", audio.data))
        except OSError as error:
            path = error.filename or self._downloads
            raise RefusalError("chat.file_error", path=path, cause=error.strerror) from None

    async def fetch_clip(self, place: Place, message_id: str, clip_id: str) -> bytes:
        """Read a clip, whose id is its path."""
        return read_file(Path(clip_id)).data

    def show_typing(self, room: Place) -> None:
        """Do nothing: a spinner runs whenever the user is waiting."""

    async def history(self, room: Place, after: int) -> Sequence[Message]:
        """Return nothing missed. Being asked means that a conversation is still open."""
        self.in_conversation = True
        return ()

    async def member(self, channel: Place, user: str) -> Actor | None:
        """Return the one user."""
        return self.user if user == self.user.id else None

    async def members(self, channel: Place) -> Sequence[Actor]:
        """Return the one user."""
        return (self.user,)

    async def role_name(self, workspace: Workspace, role: str) -> str | None:
        """Return nothing: the terminal has no roles."""
        return None

    def read_reference(self, typed: str) -> Reference:
        """Take any ``@name`` to mean the one user."""
        return Reference(user=self.user.id if typed.startswith("@") else None)

    def _save(self, file: File) -> None:
        self._downloads.mkdir(parents=True, exist_ok=True)
        path = self._downloads / Path(file.name).name
        path.write_bytes(file.data)
        self.console.print(literal(f"→ {path}", "underline"), soft_wrap=True)


def _offers(card: Card) -> list[Offer]:
    offers = []
    for menu in card.menus:
        command, options = read_action(menu.action)
        offers += [
            Offer(each, command, options | {menu.option: each.value}) for each in menu.choices
        ]
    return offers + [
        Offer(Choice(each.label, ""), *read_action(each.action)) for each in card.buttons
    ]
