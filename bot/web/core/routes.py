"""Declaring a page or a form's action. A handler's parameters are its fields.

@page("/assignments/{assignment_id}")
async def assignment(caller: Caller, assignment_id: str, page: int = 0) -> Page: ...

They are filled from the path, and from the query or the form. A ``list`` takes a repeated field,
a ``dict`` each field ``name.KEY``, a `File` an upload, and a pydantic model every field it names.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import Parameter, isclass, signature
from types import ModuleType
from typing import Any, Literal, get_origin

from pydantic import BaseModel, ValidationError, create_model

from bot.chat.cards import File
from bot.errors import RefusalError
from bot.i18n import LANGUAGES, Translator
from bot.services import Services
from bot.web.core.answers import Answer

Handler = Callable[..., Awaitable[Answer]]
Fields = Mapping[str, Sequence[str | File]]


@dataclass(frozen=True)
class Guest:
    """Someone who need not be signed in. A handler that takes one first is open to anybody."""

    services: Services
    t: Translator
    token: str
    """Their browser's sign-in, which may be empty or may have ended."""
    cookie: Callable[[str], str]
    """Reads a cookie that a `Redirect` has set."""


@dataclass(frozen=True)
class Framed:
    """Someone who comes from an LMS, perhaps in a frame that has no cookies.

    A handler that takes one first is open to anybody, and must find its proof in its fields.
    """

    services: Services
    t: Translator
    is_in_frame: bool | None
    """Older browsers do not say."""
    is_from_our_page: bool
    cookie: Callable[[str], str]
    set_cookie: Callable[[str, str], None]
    """For a few minutes. Unlike the others, it comes back with a form that another site posts."""

    def speaking(self, locale: str) -> "Framed":
        """Take the LMS's language in place of the browser's, if it is one of ours."""
        return replace(self, t=Translator.of(locale)) if locale[:2].lower() in LANGUAGES else self


class FieldError(RefusalError):
    """A field is missing, or holds something that it cannot."""

    def __init__(self, field: str) -> None:
        super().__init__("console.bad_field")
        self.field = field


class _Fields(BaseModel, frozen=True, str_strip_whitespace=True, allow_inf_nan=False):
    pass


@dataclass
class Route:
    """A handler, with its address."""

    method: Literal["GET", "POST"]
    path: str
    handler: Handler
    again: "Route | None" = None
    """The page that holds this form. After a refusal it is shown again, with what was typed."""
    is_from_lms: bool = False
    """Another site posts to it."""

    def __post_init__(self) -> None:
        first, *parameters = signature(self.handler).parameters.values()
        self.is_framed = first.annotation is Framed
        self.is_public = self.is_framed or first.annotation is Guest
        self._models = {each.name: each.annotation for each in parameters if _is_model(each)}
        plain: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default)
            for each in parameters
            if not _is_model(each)
        }
        self._plain = list(plain)
        bases = (*self._models.values(), _Fields)
        self.fields: type[BaseModel] = create_model("Fields", __base__=bases, **plain)

    async def run(self, caller: object, given: Fields) -> Answer:
        """Check the fields, and call the handler with them."""
        try:
            fields = self.fields.model_validate(self._wanted(given))
        except ValidationError as error:
            raise FieldError(str(next(iter(error.errors()[0]["loc"]), ""))) from None
        plain = {name: getattr(fields, name) for name in self._plain}
        return await self.handler(caller, **plain, **dict.fromkeys(self._models, fields))

    def _wanted(self, given: Fields) -> dict[str, object]:
        wanted: dict[str, object] = {}
        for name, field in self.fields.model_fields.items():
            values = given.get(name, ())
            if get_origin(field.annotation) in (list, tuple):
                wanted[name] = values
            elif get_origin(field.annotation) is dict:
                keyed = (key for key in given if key.startswith(f"{name}."))
                wanted[name] = {key.partition(".")[2]: given[key][-1] for key in keyed}
            # A box that is left empty takes its default, unless it is for text.
            elif values and (values[-1] or field.annotation is str):
                wanted[name] = values[-1]
        return wanted


def page(path: str) -> Callable[[Handler], Route]:
    """Declare a page or a download. It must change nothing."""
    return lambda handler: Route("GET", path, handler)


def action(
    path: str, *, again: Route | None = None, from_lms: bool = False
) -> Callable[[Handler], Route]:
    """Declare what a form posts to."""
    return lambda handler: Route("POST", path, handler, again, from_lms)


def routes_in(*modules: ModuleType) -> list[Route]:
    """Return the routes that these modules declare, in order."""
    return [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, Route) and each.handler.__module__ == module.__name__
    ]


def _is_model(parameter: Parameter) -> bool:
    return isclass(parameter.annotation) and issubclass(parameter.annotation, BaseModel)
