"""The bot's own words, in each of its languages."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_datetime
from babel.numbers import format_decimal, format_percent

LANGUAGES = {"en": "English", "es": "Español"}


@dataclass(frozen=True)
class Translator:
    """Writes in one language: ``t("practice.too_short", count=2)``."""

    language: str = "en"

    @classmethod
    def of(cls, locale: str) -> "Translator":
        """Pick the language of a locale such as ``es-419``, or else English."""
        language = locale[:2].lower()
        return cls(language if language in LANGUAGES else "en")

    def __call__(self, key: str, /, **values: object) -> str:
        """Fill in a phrase. One with ``one`` and ``other`` forms is chosen by ``count``."""
        phrases = catalogue(self.language)
        if key not in phrases:
            key += "." + _plural_form(self.language, values.get("count"))
        return phrases[key].format_map({name: self._spell(value) for name, value in values.items()})

    def number(self, value: float) -> str:
        """Write a number, to two decimals at most."""
        return _number(str(value), self.language)

    def percent(self, share: float) -> str:
        """Write a share of one as a whole percentage."""
        return _percent(str(share), self.language)

    def moment(self, when: datetime, time_zone: str = "UTC") -> str:
        """Write a date and time, naming the zone."""
        return format_datetime(when, "d MMM y, HH:mm z", ZoneInfo(time_zone), self.language)

    def day(self, when: datetime, time_zone: str) -> str:
        """Write a day and its month."""
        return format_datetime(when, "d MMM", ZoneInfo(time_zone), self.language)

    def _spell(self, value: object) -> object:
        return self.number(value) if isinstance(value, int | float) else value


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """Return a language's phrases, by dotted key."""
    return {
        key: phrase
        for file in (files(__name__) / "locales" / language).iterdir()
        if file.name.endswith(".toml")
        for key, phrase in _flatten(tomllib.loads(file.read_text("utf-8")))
    }


# Babel parses the locale and the pattern at each call, and a report repeats a few numbers a hundred
# times. They are keyed as text, which is how Babel reads them, since 0.0 and -0.0 are equal.
@lru_cache(maxsize=4096)
def _number(digits: str, language: str) -> str:
    return format_decimal(digits, "#,##0.##", locale=language)


@lru_cache(maxsize=4096)
def _percent(digits: str, language: str) -> str:
    return format_percent(digits, locale=language)


def _plural_form(language: str, count: object) -> str:
    is_one = isinstance(count, int | float) and Locale(language).plural_form(count) == "one"
    return "one" if is_one else "other"


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry
