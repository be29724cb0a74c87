"""What the words before a colon are likely to be, going by those words alone."""

import re
from functools import lru_cache
from typing import Literal

from bot.library.transcripts.labels import bare, is_prose, looks_like_name
from bot.library.transcripts.roles import ROLES
from bot.library.words import fold, vocabulary

Kind = Literal["role", "name", "unknown", "prose"]

# What people announce, in a handover or in advice, before going on with their turn.
_TOPICS = vocabulary(
    """situation, background, assessment, recommendation, diagnosis, history, symptoms, allergies,
    medication, medications, dose, dosage, effects, pressure, pulse, temperature, results, steps,
    treatment, risks, benefits, options, goal, goals, details, information, name, address, phone,
    email, price, cost, deadline, morning, evening, night, pros, cons, antecedentes, diagnóstico,
    síntomas, alergias, medicación, dosis, efectos, tensión, pulso, temperatura, resultados, pasos,
    tratamiento, riesgos, opciones, objetivo, nombre, dirección, teléfono, precio, noche"""
)
_PRONOUNS = vocabulary("i, me, you, he, him, she, her, it, them, yo, tú, usted, él, ella")
_ARTICLES = vocabulary("the, a, an, el, la, un, al")
_SENTENCES = re.compile(r"[!?;]\s|\w{5}\.\s|^[¿¡\"“‘«(]")
_AND = re.compile(" (?:and|y) (?=[A-ZÁÉÍÓÚ])")
# A phone number, a handle, a nickname, a tag, an emoji, or “?” for an unknown voice.
_DISPLAY_NAME = re.compile(
    r"^\?+$|^\+?\d[\d ()-]{6}|^[~@]|\w_\w|\S [\"“][^\"“”]+[\"”] \S|\]$|[☀-➿🀀-🫿]"
)


@lru_cache(maxsize=1_000)
def kind_of_label(label: str) -> Kind:
    """Sort ``Nurse``, ``Ana Ruiz``, ``Ibuprofen`` and ``The thing is``, in that order."""
    name = _AND.sub(" & ", bare(label) or label)
    words = fold(name).split()
    if len(words) <= 5 and _DISPLAY_NAME.search(name):
        return "name"
    if not words or words[-1] in _TOPICS or _SENTENCES.search(name):
        return "prose"
    is_short = len(words) <= 4 and _ARTICLES.isdisjoint(words[1:-1])
    if is_short and not ROLES.isdisjoint((words[0], words[-1])) and _only_names(name, words):
        return "role"
    if _is_by_role(words) or " ".join(words) in _PRONOUNS:
        return "unknown"
    if not looks_like_name(name[0].upper() + name[1:]):
        return "prose"
    is_capitalised = name[0].isupper() and name.split()[-1][0].isupper()
    return "name" if len(words) > 1 and is_capitalised and not is_prose(name) else "unknown"


def _is_by_role(words: list[str]) -> bool:
    """Spot “Mum of the patient”, “Dale and wife” and “Tutor's note”."""
    is_joined = len(words) > 2 and words[-2] in ("and", "y") and words[-1] in ROLES
    return len(words) <= 5 and (is_joined or (words[0] in ROLES and words[0] != "son"))


def _only_names(name: str, words: list[str]) -> bool:
    # “Son” is a relative and a Spanish verb.
    return len(words) == 1 or not is_prose(name)
