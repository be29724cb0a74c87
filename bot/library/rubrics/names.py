"""What the names of levels say about their order, in English and Spanish."""

import re
from collections.abc import Sequence
from itertools import combinations

from bot.library.rubrics.steps import step
from bot.library.words import fold


def _words(text: str) -> list[str]:
    """Fold a text's words and drop their endings, so that “buena” is “bueno”."""
    return [re.sub(r"(?<=...)(?:[ao]s?|(?<!s)s)$", "", word) for word in fold(text).split()]


def _stems(text: str) -> frozenset[str]:
    return frozenset(stem for word in text.split() for stem in _words(word))


def _ranked(*groups: str) -> dict[str, float]:
    return {word: rank for rank, group in enumerate(groups) for word in _stems(group)}


TOP = 5
# Worst first. Names in one group are too close to order.
_QUALITIES = _ranked(
    """poor weak bad fail failed failing failure unsatisfactory unacceptable inadequate insufficient
    deficient ineffective incompetent unsafe unprofessional unskilled undeveloped substandard
    missing lacking absent beginning beginner novice initial dependent remediation refer deficiente
    suspenso insuficiente insatisfactorio inaceptable inadecuado malo mal pobre nulo escaso débil
    reprobado desaprobado inicial inicio iniciado incipiente principiante novato novel preformal
    worst lowest""",
    """fair developing emerging emergent progressing apprentice basic limited minimal marginal
    borderline mediocre inconsistent incomplete assisted needs requires regular mejorable básico
    elemental limitado mínimo proceso desarrollo progreso emergente aprendiz necesita requiere
    límite dudoso receptivo""",
    """satisfactory adequate acceptable sufficient average pass passing ok okay intermediate
    supervised expanding suficiente aceptable adecuado aprobado satisfactorio apto intermedio
    resolutivo""",
    """good proficient proficiency competent competence capable effective skilled secure solid meets
    meeting met accomplished achieved achieving established expected credit applying bien bueno buen
    competente logrado alcanzado alcanza adquirido conseguido consolidado cumple esperado""",
    "strong great merit commendable independent notable autónomo domina",
    """excellent excellence excelled excels exemplary exemplifying outstanding exceptional superb
    stellar superior exceeds exceeding exceeded extending advanced expert master mastery mastered
    distinguished distinction honors honours sophisticated excelente sobresaliente destacado
    avanzado experto ejemplar excepcional óptimo supera estratégico honor best highest""",
)
# These say how much, and it depends on the thing whether more is better.
_AMOUNTS = _ranked(
    "no not none never zero without low nunca nada ninguno sin bajo",
    "rarely seldom little occasionally disagree poco rara raramente",
    "some sometimes medium moderate medio moderado veces algo algunas",
    "often usually mostly frequently agree yes sí frecuentemente bastante",
    "high clear full substantial alto mucho",
    "always consistently extensive siempre",
)
_AMOUNTS_OF_FAULT = _AMOUNTS | _ranked(
    "",
    "minor few slight minimal indirect leve menores mínima",
    "several varios",
    "direct",
    "many major serious significant severe constant graves",
)
_FAULTS = _stems(
    """error mistake concern risk problem issue weakness weaknesses fault omission lapse help
    assistance support prompt prompting guidance supervision revision correction improvement errores
    fallos faltas riesgo problemas ayuda apoyo supervisión"""
)
_NEGATIONS = _stems("not no non without doesn sin")
_BELOW = _stems("below under beneath less debajo inferior")
_NEARLY = _stems(
    """approaching approaches approached nearing near nearly almost towards toward partially partial
    partly somewhat some little minimally barely casi poco parcialmente parcial medianamente próximo
    cerca"""
)
_ABOVE = _stems("above beyond encima sobre")
_HIGH, _LOW = _stems("high higher upper alto"), _stems("low lower bajo")
_NEEDS = _stems("needs requires with necesita requiere con")
_VERY = _stems("very highly well far clear clearly strongly significantly extremely muy altamente")
_NEUTRAL = _stems(
    """level band grade score point pt pts mark marks does do is yet work working the of at a t than
    expectation standard evidence evident attempt attempted submitted submission shown demonstrated
    performance achievement quality understanding nivel punto en de del por lo la las el aún todavía
    vez matrícula logro desempeño mejorar mejora expectativas evidencia presenta entregado"""
)
_KNOWN = _NEUTRAL.union(
    _NEEDS, _HIGH, _LOW, _QUALITIES, _AMOUNTS, _NEGATIONS, _BELOW, _NEARLY, _ABOVE, _VERY
)
_PHRASES = {
    "getting started": 0,
    "por lograr": 0,
    "getting there": 1.5,
    "at standard": 3,
    "got it": 3,
    "on track": 3,
    "greater depth": 5,
}
_PARTS = re.compile(r"[\d()\[\]:;,.\n/=]+|\s[-–—]\s")

# Scales whose names mean nothing one by one. Worst first, with “|” between spellings.
_SCALES = [
    {name: rank for rank, names in enumerate(scale.split()) for name in names.split("|")}
    for scale in (
        "u|fail|notachieved f e d- d d+ c- c c+ b- b b+ a- a a+|a*|ad",
        "n|f|nn|fail p|ps|pass c|cr|credit d|di|dn hd",
        "n|f|fail p|pass h3 h2b h2a h1",
        "fail pass 3rd|third 2:2|2.2|2ii|lowersecond 2nd|second 2:1|2.1|2i|uppersecond 1st|first",
        "prea1 a1 a2 a2+ b1 b1+ b2 b2+ c1 c2",
        "in su|sf bi nt sb",
        "bronze|bronce silver|plata gold|oro platinum|platino",
        "observer reporter interpreter manager educator",
        "benchmark milestone|milestones capstone",
    )
]


def rank(heading: str) -> float | None:
    """Place a name from about 0, the worst, to `TOP`. What explains the name is passed over."""
    ranks = map(_rank, _PARTS.split(heading[:200]))
    return next((each for each in ranks if each is not None), None)


def is_fault(word: str) -> bool:
    """Tell whether less of a thing is better, as with “errors” or “prompting”."""
    return not _FAULTS.isdisjoint(_words(word))


def is_frequency(heading: str) -> bool:
    """Tell whether a level says only how often, as “Never” and “Always” do."""
    return not {"never", "always", "nunca", "siempre"}.isdisjoint(fold(heading).split())


def is_only_a_name(heading: str) -> bool:
    """Tell “Very good” from “Good questions”, which may be a criterion."""
    words = {word for word in _words(heading) if not word.isdigit()}
    known = words <= _KNOWN | _FAULTS | _AMOUNTS_OF_FAULT.keys() or fold(heading) in _PHRASES
    return known or step(heading) is not None


def grades(headings: Sequence[str]) -> list[int]:
    """Return the headings' places in a scale such as “F, D, C, B, A”, if they are one."""
    codes = [_code(each) for each in headings]
    scales = (scale for scale in _SCALES if len(set(codes)) > 1 and scale.keys() >= set(codes))
    return next(([scale[code] for code in codes] for scale in scales), [])


def worst_first(headings: Sequence[str]) -> list[int]:
    """Return the headings' positions in the order that their names give, if they give one."""
    positions = list(range(len(headings)))
    steps = [found for each in headings if (found := step(each)) is not None]
    # These come in any order, as in “Yes, No, Partly”.
    for places in (grades(headings), steps):
        if len(set(places)) == len(headings):
            return sorted(positions, key=places.__getitem__)
    rise, fall = _rise_and_fall(headings)
    named = [each for each in headings if rank(each) is not None]
    has_unknown = len(named) < len(headings)
    if has_unknown and not any(_QUALITIES.keys() & _words(each) for each in named):
        return []
    # Schools differ over neighbours, such as “Fair” and “Satisfactory”, and not over the ends.
    clear = max(rise, fall) >= 1 + has_unknown and min(rise, fall) < 1
    if clear or (max(rise, fall) >= 3 and min(rise, fall) < 2):
        return positions if rise > fall else positions[::-1]
    return []


def are_shuffled(headings: Sequence[str]) -> bool:
    """Tell whether names plainly go both up and down, so that neither end is the best."""
    return min(_rise_and_fall(headings)) >= 3


def _rise_and_fall(headings: Sequence[str]) -> tuple[float, float]:
    ranks = [found for each in headings if (found := rank(each)) is not None]
    changes = [0, *(later - earlier for earlier, later in combinations(ranks, 2))]
    return max(changes), -min(changes)


def _code(heading: str) -> str:
    name = re.split(r"[(\n]|:\s|\s[-–—]\s|\s[<>≥≤]?\d\d", heading[:200].casefold())[0]
    return re.sub(r"\b(?:grade|range|class|honours)\b|\s|(?<=\w)-(?=\w)", "", name)


def _rank(name: str) -> float | None:
    words = _words(name)
    if (fixed := _PHRASES.get(fold(name))) is not None:
        return fixed
    if len(words) == 1 and words[0] in _QUALITIES:
        return _QUALITIES[words[0]]
    if (done := step(name)) is not None:
        return (0, 1, 3, 4)[done]
    if not _FAULTS.isdisjoint(words):
        amounts = [_AMOUNTS_OF_FAULT[word] for word in words if word in _AMOUNTS_OF_FAULT]
        if words[0] in _NEEDS and 0 not in amounts:
            return 1
        if words[0] not in _QUALITIES.keys() - _AMOUNTS_OF_FAULT.keys():
            return TOP - min(amounts) if amounts else None
    # The lowest word decides, as in “Advanced beginner”.
    quality = min((_QUALITIES[word] for word in words if word in _QUALITIES), default=None)
    if quality is not None:
        return _qualified(quality, set(words))
    if not _KNOWN.issuperset(words):
        return None
    if amount := [_AMOUNTS[word] for word in words if word in _AMOUNTS]:
        return min(amount)
    # “Below expectations” is measured from a level that is good enough.
    return None if (_BELOW | _NEARLY | _ABOVE).isdisjoint(words) else _qualified(3, set(words))


def _qualified(quality: float, words: set[str]) -> float | None:
    very = not _VERY.isdisjoint(words)
    if words & _NEGATIONS:
        return 0 if quality >= 2 else None
    if words & _BELOW:
        return min(quality - 1, 1) - very
    if words & _NEARLY:
        return min(quality, 1.5)
    if words & _ABOVE:
        return quality + 1.5 + very
    if words & (_HIGH | _LOW):
        return quality + (1 if words & _HIGH else -1)
    return quality + very if quality >= 2 else quality - very
