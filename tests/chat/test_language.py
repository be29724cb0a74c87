import ast
from pathlib import Path
from string import Formatter

import pytest

import bot
from bot.commands import DECLARATIONS
from bot.i18n import LANGUAGES, Translator, catalogue

ENGLISH = catalogue("en")


def placeholders(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name} - {"count"}


def spoken_keys():
    """Yield each literal key that the source says or raises, with the values that it passes."""
    for path in Path(bot.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not (isinstance(node, ast.Call) and node.args):
                continue
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            key = node.args[0]
            if name in ("t", "translator", "RefusalError") and isinstance(key, ast.Constant):
                yield key.value, {keyword.arg for keyword in node.keywords}


def test_every_phrase_exists_in_spanish_with_the_same_placeholders():
    spanish = catalogue("es")
    assert spanish.keys() == ENGLISH.keys()
    assert [k for k in ENGLISH if placeholders(ENGLISH[k]) != placeholders(spanish[k])] == []


def test_every_phrase_that_the_code_says_exists_and_is_given_its_values():
    faulty = []
    for key, values in spoken_keys():
        phrase = ENGLISH.get(key) or ENGLISH.get(f"{key}.other")
        if phrase is None or (None not in values and not placeholders(phrase) <= values):
            faulty.append(key)
    assert faulty == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_and_option_is_described_within_discords_limit(language):
    for declaration in DECLARATIONS:
        for option in (None, *declaration.options):
            assert 0 < len(declaration.describe(Translator(language), option)) <= 100


def test_numbers_and_plurals_follow_the_language():
    t = Translator.of("es-419")
    assert t.number(62.5) == "62,5"
    assert "un turno" in t("practice.too_short", count=1)
    assert "3 turnos" in t("practice.too_short", count=3)
    assert Translator.of("fr") == Translator("en")
