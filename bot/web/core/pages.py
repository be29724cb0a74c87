"""Filling in a page's template. Every value is escaped."""

from dataclasses import dataclass, field
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from bot.i18n import LANGUAGES, Translator
from bot.reports import phrases
from bot.web.core.answers import Page, link
from bot.web.core.routes import Fields


@dataclass(frozen=True)
class Frame:
    """What surrounds every page, as ``frame`` in its template."""

    path: str
    csrf: str
    teacher: str = ""
    """The name of whoever is signed in."""
    is_sample: bool = False
    notice: str = ""
    problem: str = ""
    bad_field: str = ""
    typed: Fields = field(default_factory=dict)
    """The fields of a form that was refused."""
    refused_path: str = ""
    """Where that form was sent."""
    is_posted: bool = False
    """Whether the page answers a form."""
    is_moved: bool = False
    """Whether the browser's history should hold `path`, and not the form that was sent."""

    def value(self, name: str, default: object = "") -> object:
        """Return what a field held when its form was refused, or else its default."""
        return typed[-1] if (typed := self.typed.get(name)) else default


def render(page: Page, t: Translator, frame: Frame) -> str:
    """Write a page, in its own language if it has one."""
    return _environment().get_template(page.template).render({"t": t, "frame": frame} | page.values)


@cache
def _environment() -> Environment:
    reports = PrefixLoader({"reports": PackageLoader("bot.reports")})
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("bot.web"), reports]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(link=link, phrases=phrases, languages=LANGUAGES)
    return environment
