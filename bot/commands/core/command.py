"""How a command is written: an async function whose parameters are its options.

    @control("publish", for_teachers=True)
    async def publish(call: Call, entry_id: str, version: int = 1) -> Card: ...

Options come from the user, buttons included, so pydantic checks each against its annotation. An
option's name has no ``_id``. A parameter that is a pydantic model stands for all of that model's
fields, and ``**answers`` takes whatever else was given.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from inspect import Parameter, isclass, signature
from types import ModuleType
from typing import Any, Literal

from pydantic import BaseModel, ValidationError, create_model

from bot.chat.cards import Answer, Choice, File
from bot.chat.declarations import Declaration, Option
from bot.commands.core.call import Call
from bot.errors import RefusalError

Handler = Callable[..., Awaitable[Answer]]


@dataclass(frozen=True)
class Typed:
    """Marks an option that people can type. The others come only from buttons and forms."""

    kind: Literal["text", "flag", "user", "role", "file"] = "text"
    suggest: Callable[[Call], Awaitable[Sequence[Choice]]] | None = None


class _Options(BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    pass


class _AnyOptions(_Options, frozen=True, extra="allow"):
    __pydantic_extra__: dict[str, str]


@dataclass
class Command:
    """A handler with what the router and the platforms need to know of it."""

    name: str
    handler: Handler
    for_teachers: bool
    """Where help lists it. Rights are checked by the use-case."""
    after_messages: bool = False
    """It waits, even through an outage, until all that the person typed before it is stored."""
    declaration: Declaration | None = None
    """Absent where only a button, a menu or a form leads here."""

    def __post_init__(self) -> None:
        _, *parameters = signature(self.handler).parameters.values()
        self._models = {each.name: each.annotation for each in parameters if _is_model(each)}
        named = [each for each in parameters if each.kind != each.VAR_KEYWORD]
        self._plain = [each for each in named if each.name not in self._models]
        bases = (*self._models.values(), _Options if named == parameters else _AnyOptions)
        fields: dict[str, Any] = {_option(each): _field(each) for each in self._plain}
        self.options: type[BaseModel] = create_model("Options", __base__=bases, **fields)
        marks = ((name, e) for name, f in self.options.model_fields.items() for e in f.metadata)
        self.typed = {name: mark for name, mark in marks if isinstance(mark, Typed)}

    async def run(self, call: Call, given: Mapping[str, str | File]) -> Answer:
        """Check the options, and call the handler with them."""
        try:
            options = self.options.model_validate(given)
        except ValidationError as error:
            raise RefusalError("chat.bad_option", name=str(error.errors()[0]["loc"][0])) from None
        plain = {each.name: getattr(options, _option(each)) for each in self._plain}
        models = dict.fromkeys(self._models, options)
        return await self.handler(call, **(options.model_extra or {}) | plain | models)


def command(
    name: str,
    *,
    standalone: bool = False,
    in_message_menu: bool = False,
    for_teachers: bool = False,
    after_messages: bool = False,
) -> Callable[[Handler], Command]:
    """Declare a command that people type, and that controls can run too."""

    def declare(handler: Handler) -> Command:
        made = Command(name, handler, for_teachers, after_messages)
        options = tuple(Option(key, e.kind, bool(e.suggest)) for key, e in made.typed.items())
        made.declaration = Declaration(name, options, standalone, in_message_menu)
        return made

    return declare


def control(name: str, *, for_teachers: bool = False) -> Callable[[Handler], Command]:
    """Declare a command that only a button, a menu or a form runs."""
    return lambda handler: Command(name, handler, for_teachers)


def commands_in(*modules: ModuleType) -> list[Command]:
    """Return the commands that these modules declare, in order."""
    declared = (each for module in modules for each in vars(module).values())
    return [each for each in declared if isinstance(each, Command)]


def _option(parameter: Parameter) -> str:
    # These names are in the buttons of cards that have been posted, so they cannot change.
    return "classroom" if parameter.name == "class_id" else parameter.name.removesuffix("_id")


def _field(parameter: Parameter) -> tuple[object, object]:
    return parameter.annotation, ... if parameter.default is parameter.empty else parameter.default


def _is_model(parameter: Parameter) -> bool:
    return isclass(parameter.annotation) and issubclass(parameter.annotation, BaseModel)
