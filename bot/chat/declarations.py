"""A command as a platform needs to know it, and its arguments as people type them."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from bot.errors import RefusalError
from bot.i18n import Translator

GROUP = "saywell"

_WORD = re.compile(r'(?:(\w+)[:=](?!//))?(?:["“]([^"”]*)["”]|(\S+))')


@dataclass(frozen=True)
class Option:
    """One argument. A user or a role arrives as its id, a flag as ``true`` or ``false``."""

    name: str
    kind: Literal["text", "flag", "user", "role", "file"] = "text"
    suggests: bool = False
    """The router can complete it."""


@dataclass(frozen=True)
class Declaration:
    """A command that people type. Every option may be left out: the command then asks."""

    name: str
    options: tuple[Option, ...] = ()
    standalone: bool = False
    """Typed as ``/name``, where the others are ``/saywell name``."""
    in_message_menu: bool = False
    """Also offered on a message."""

    @property
    def usage(self) -> str:
        """Return the command as it is typed."""
        return f"/{self.name}" if self.standalone else f"/{GROUP} {self.name}"

    def describe(self, t: Translator, option: Option | None = None) -> str:
        """Say in at most 100 characters what the command, or one of its options, is for."""
        return t(f"command.{self.name}.{option.name if option else 'about'}")

    def on_message(self, link: str, message: object) -> dict[str, str]:
        """Make the options of a run from a message's menu: its link, and all that it holds."""
        held = json.dumps(message, ensure_ascii=False).replace("\\n", " ")
        return {option.name: link for option in self.options[:1]} | {"message": held}

    def parse(self, typed: str) -> dict[str, str]:
        """Read arguments from one line: flags by name, ``name:value``, and the rest in order."""
        names = {option.name for option in self.options}
        flags = {option.name for option in self.options if option.kind == "flag"}
        given: dict[str, str] = {}
        loose: list[str] = []
        for word in _WORD.finditer(typed):
            name, value = (word[1] or "").lower(), word[2] or word[3] or ""
            if name in names:
                given[name] = value
            elif word[0].lower() in flags:
                given[word[0].lower()] = "true"
            else:
                loose.append(word[0] if name else value)
        free = [each.name for each in self.options if each.name not in flags | given.keys()]
        if loose and not free:
            raise RefusalError("chat.unexpected_argument", argument=loose[0], usage=self.usage)
        if len(loose) > len(free):
            loose[len(free) - 1 :] = [" ".join(loose[len(free) - 1 :])]
        return given | dict(zip(free, loose, strict=False))
