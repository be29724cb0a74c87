"""The names of the steps from “Not done” to “Done”."""

import re
from collections.abc import Iterable

from bot.library.words import fold, vocabulary

NOT_DONE, PARTLY, DONE, WELL = range(4)

_SIGNS = str.maketrans(dict.fromkeys("✓✔√☑✅", " yes ") | dict.fromkeys("✗✘❌", " no "))
_NOT = vocabulary("not, no, n, omitted, unmet, missed, absent, omitido, omite, ausente, sin")
_PARTLY = vocabulary(
    """partial, partially, partly, part, somewhat, half, attempted, attempt, prompted, prompting,
    poorly, incomplete, incompletely, incorrect, incorrectly, inadequate, inadequately,
    unsatisfactory, parcial, parcialmente, parte, medias, proceso, intentado, ayuda, mal,
    incompleto, incompleta, incorrecto, incorrectamente, inadecuado, inadecuadamente"""
)
_WELL = vocabulary("well, good, excellent, bien, excelente")
_DONE = vocabulary(
    """done, yes, y, performed, achieved, observed, met, asked, demonstrated, present, covered,
    complete, completed, completely, full, fully, correct, correctly, adequate, adequately,
    satisfactory, satisfactorily, competent, competently, sí, s, hecho, hace, hizo, hacer,
    realizado, realizada, realiza, realizó, realizar, logrado, conseguido, cumple, cumplido,
    observado, observa, presente, completo, completa, completado, completamente, totalmente,
    correcto, correctamente, adecuado, adecuadamente"""
)
_FILLER = vocabulary(
    """or, but, and, in, at, all, with, yet, mark, marks, point, points, pt, pts, credit, o, pero,
    lo, se, a, en, con, de, forma, punto, puntos, pto, ptos"""
)
_UNAIDED = re.compile(r"\b(?:no|not|without|sin) (?:prompting|prompted|ayuda)\b")
_KNOWN = _NOT | _PARTLY | _WELL | _DONE


def step(name: str) -> int | None:
    """Tell which step a name such as ``Done poorly (1)`` is, or None if it says anything more."""
    words = _UNAIDED.sub("done", fold(name[:100].translate(_SIGNS))).split()
    words = [word for word in words if word not in _FILLER and not word.isdigit()]
    if not words or not _KNOWN.issuperset(words):
        return None
    if words[0] in _NOT:
        return NOT_DONE
    # A later “not” qualifies, as in “Done but not well”.
    if not (_PARTLY | _NOT).isdisjoint(words):
        return PARTLY
    return DONE if _WELL.isdisjoint(words) else WELL


def are_steps(names: Iterable[str]) -> bool:
    """Tell whether levels say no more than how far a thing was done, from not at all."""
    steps = set(map(step, names))
    return None not in steps and NOT_DONE in steps and len(steps) > 1
