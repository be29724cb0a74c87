"""Self-contained HTML pages, from the templates beside this module."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.i18n import Translator
from bot.reports import phrases


def render(template: str, t: Translator, /, **values: object) -> str:
    """Fill in a template that extends ``base.html``. Every value is escaped."""
    return _environment().get_template(template).render(t=t, phrases=phrases, **values)


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("bot.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
