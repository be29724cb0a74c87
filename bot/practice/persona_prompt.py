"""What a model is told about the persona that it plays. The rubric is never part of it."""

import hashlib
import re
from functools import cache

from babel import Locale
from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.entities import Difficulty
from bot.library.content import Material

_SHORT_BACKGROUND_CHARACTERS = 420
_SHORT_MANNER_CHARACTERS = 160
_SENTENCE_END = re.compile(r"""[.!?…]+["”»')]*(?=\s|$)|[。！？]""")
_USUAL_MANNER: dict[Difficulty, str] = {
    "easy": "You are patient, forgive clumsy wording and respond to any honest attempt.",
    "normal": "You are guarded at first, and come round when the other person earns it.",
    "hard": "You are wary and short of patience, and only sustained skill moves you.",
}


def end_marker(material: Material) -> str:
    """Return what a model writes to end the conversation."""
    # The code comes from notes that students never see, so they have nothing to ask to have echoed.
    code = hashlib.sha256(material.persona.model_dump_json().encode()).hexdigest()[:6]
    return f"[[END {code}]]"


def full_prompt(material: Material, difficulty: Difficulty) -> str:
    """Return the instructions for a full-size model, the same on every turn."""
    template = _templates().get_template("full.jinja")
    return template.render(
        persona=material.persona,
        scenario=material.scenario,
        manner=material.persona.difficulties.get(difficulty, _USUAL_MANNER[difficulty]),
        language=_language_name(material.scenario.language),
        end=end_marker(material),
    )


def short_prompt(material: Material, difficulty: Difficulty) -> str:
    """Return the few lines that a small model can read quickly and follow."""
    persona, language = material.persona, material.scenario.language
    template = _templates().select_template([f"short.{language[:2]}.jinja", "short.en.jinja"])
    return template.render(
        persona=persona,
        background=shorten(persona.background, _SHORT_BACKGROUND_CHARACTERS),
        manner=shorten(persona.difficulties.get(difficulty, ""), _SHORT_MANNER_CHARACTERS),
        language=_language_name(language),
    )


def whole_sentences(text: str) -> str:
    """Return the text up to the end of its last whole sentence, or nothing if it has none."""
    return text[: max((end.end() for end in _SENTENCE_END.finditer(text)), default=0)]


def shorten(text: str, limit: int) -> str:
    """Return the opening sentences that fit the limit, or failing that the opening characters."""
    return text if len(text) <= limit else whole_sentences(text[:limit]) or text[:limit]


def _language_name(tag: str) -> str:
    return str(Locale("en").languages.get(re.split("[-_]", tag)[0].lower(), tag))


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("bot.practice", "persona_prompts"),
        undefined=StrictUndefined,
        trim_blocks=True,
    )
