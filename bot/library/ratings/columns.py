"""What the headings of a score sheet say: whose scores, of which transcript, on which criterion."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import takewhile
from string import ascii_uppercase
from typing import Literal

from bot.library.headings import words_of
from bot.library.words import vocabulary
from grading.rubric import Criterion, Rubric

Part = Literal["score", "points", "rating", "comment"]
"""What a column holds of a criterion. ``score`` is for a heading that does not say."""

SURE_ID = 3
"""The rank of a heading that speaks of the transcript itself."""

_PARTS: dict[Part, frozenset[str]] = {
    "comment": vocabulary(
        "comment, comments, feedback, notes, quotes, evidence, remarks, comentario, comentarios,"
        " citas, observaciones"
    ),
    "rating": vocabulary("rating, level, nivel, valoración, calificación"),
    "points": vocabulary("points, score, mark, grade, value, puntos, puntuación, puntaje, nota"),
}
_CRITERION = vocabulary(
    "criterion, criteria, item, question, dimension, skill, criterio, criterios, pregunta"
)
_FILLER = vocabulary(
    "the, of, for, s, a, is, what, de, del, la, el, name, title, id, nombre, no, number, número"
)
_MOST = vocabulary("max, maximum, máximo, máxima")
_SCALE = _MOST | vocabulary("out, to, pt, pts, ptos, marks, scale, sobre, al, escala")
_AROUND = _CRITERION.union(_SCALE, *_PARTS.values(), ("of", "for", "de", "del"))
_MOST_AROUND = 8

_TRANSCRIPT = vocabulary(
    "transcript, conversation, consultation, interview, recording, transcripción, conversación,"
    " consulta, entrevista, grabación"
)
_ID = vocabulary(
    "id, identifier, code, session, file, filename, identificador, código, sesión, archivo, fichero"
)
_STUDENT = vocabulary(
    "student, candidate, participant, learner, roster, chat, estudiante, alumno, alumna,"
    " matrícula, lista"
)
_RATER = vocabulary(
    "rater, marker, scorer, annotator, assessor, examiner, evaluator, grader, reviewer, observer,"
    " coder, judge, by, evaluador, evaluadora, corrector, correctora, calificador, calificadora,"
    " examinador, examinadora, revisor, revisora, anotador, observador, observadora, juez, por"
)
_TEACHER = vocabulary("teacher, tutor, instructor, your, profesor, profesora, docente, tu, su")
_ACCOUNT = vocabulary("email, mail, username, correo, usuario")
_ABOUT_RATER = _FILLER.union(
    _RATER,
    _TEACHER,
    _ACCOUNT,
    vocabulary(
        "e, full, initials, code, address, rated, marked, scored, graded, assessed, dirección,"
        " electrónico, completo, iniciales, evaluado, corregido, calificado"
    ),
)
_TIMESTAMP = vocabulary("timestamp, marca temporal, completion time, hora de finalización")

_PIN = re.compile(r" \[[^\[\]@]+@[^\[\]]+\]")
_GRID_ROW = re.compile(r"([^\[]*)\[(.+)\]", re.DOTALL)
_NUMBER = r"(\d{1,4}(?:[.,]\d{1,2})?)"
_TOP = re.compile(
    rf"(?:/|out of|sobre|m[aá]x\w*[.:]?|\d ?(?:[-–]|to|al?)) ?{_NUMBER}(?![\d%])"
    rf"|{_NUMBER} ?(?:pts?|ptos|points?|puntos?|marks?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Named:
    """The criteria that a heading may mean, which should be one, and what it says beside them."""

    criteria: tuple[Criterion, ...]
    part: Part
    top: float | None = None
    """The top of the scale, where the heading gives one."""
    pin: str = ""
    """Our export has columns for each version of a rubric."""


class Criteria:
    """Finds a rubric's criteria in headings, among numbering, scales and words such as “Points”."""

    def __init__(self, rubric: Rubric) -> None:
        self._by_name: dict[str, dict[str, Criterion]] = defaultdict(dict)
        self._by_id = {each.id: each for each in rubric.criteria}
        uses = Counter(each.title for each in rubric.criteria)
        for place, each in enumerate(rubric.criteria):
            unnumbered = re.sub(r"^\d[\d.]*[.)]? ", "", each.title)
            names = [each.id, each.title, unnumbered, f"{each.heading} {each.title}"]
            names.append(f"{each.title} {each.description}")
            if uses[each.title] > 1:
                # Our file for Canvas tells equal titles apart by their places: “Greets [B]”.
                lap, letter = divmod(place, len(ascii_uppercase))
                names.append(f"{each.title} {ascii_uppercase[letter] * (lap + 1)}")
            for name in names:
                self._by_name[_joined(words_of(name))][each.id] = each
        self._longest = max(map(len, self._by_name))
        self._read: dict[str, Named | None] = {}

    def named_in(self, heading: str) -> Named | None:
        """Read a heading, or a cell that names a criterion."""
        if heading not in self._read:
            self._read[heading] = self._named_in(heading)
        return self._read[heading]

    def _named_in(self, heading: str) -> Named | None:
        if heading in self._by_id:
            return Named((self._by_id[heading],), "score")
        pin = _PIN.search(heading)
        heading = _PIN.sub("", heading)
        found = self._find(words_of(heading))
        # Google Forms heads a grid's rows “The question [The row]”.
        if not found and (grid := _GRID_ROW.fullmatch(heading)):
            found = self._find(words_of(grid[2]))
            if found and _part(words_of(grid[1])) == "comment":
                found = found[0], "comment"
        if not found:
            return None
        criteria, part = found
        exact = tuple(each for each in criteria if each.title == heading)
        return Named(exact or criteria, part, _top(heading, criteria[0]), pin[0] if pin else "")

    def _find(self, words: list[str]) -> tuple[tuple[Criterion, ...], Part] | None:
        """Find the longest name that has nothing of meaning on either side."""
        before, after = (
            len(list(takewhile(_is_around, side[:_MOST_AROUND]))) for side in (words, words[::-1])
        )
        if sum(map(len, words[before : len(words) - after])) > self._longest:
            return None
        spans = [(n, len(words) - m) for n in range(before + 1) for m in range(after + 1)]
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            name, rest = _joined(words[start:end]), words[:start] + words[end:]
            if name in self._by_name and name and not (rest and name.replace(".", "").isdigit()):
                return tuple(self._by_name[name].values()), _part(rest)
        return None


def id_rank(heading: str) -> int:
    """Say how likely a heading is to be that of the transcripts' ids. Zero is not at all."""
    words = set(words_of(heading))
    if words & _PARTS["comment"] or (words & _RATER and words <= _ABOUT_RATER):
        return 0
    if words & _TRANSCRIPT:
        return SURE_ID
    return 2 if words & _ID else int(bool(words & _STUDENT))


def rater_rank(heading: str, headings: set[str]) -> int:
    """Say how likely a heading is to be that of the raters, among these folded headings."""
    words = set(words_of(heading))
    # In our own sheets, the grader that stands beside the model is no person.
    is_pin = words in ({"grader"}, {"evaluador"}) and headings & {"model", "modelo"}
    if is_pin or not words <= _ABOUT_RATER:
        return 0
    if words & _RATER:
        return 3
    # A form records who filled it in.
    return 2 if words & _TEACHER else int(bool(words & _ACCOUNT and headings & _TIMESTAMP))


def long_part(heading: str) -> Part | Literal["criterion"] | None:
    """Read a heading of a sheet that has a row for each score."""
    words = [each for each in words_of(heading) if each not in _FILLER]
    is_top = _MOST.intersection(words) and not any(map(str.isdigit, words))
    if is_top or not all(map(_is_around, words)):
        return None
    if (part := _part(words)) != "score":
        return part
    return "criterion" if _CRITERION.intersection(words) else None


def _joined(words: list[str]) -> str:
    """Run words together, since spaces come and go, but keep “1 1” from being “11”."""
    return re.sub(r"(?<=\d) (?=\d)", ".", " ".join(words)).replace(" ", "")


def _is_around(word: str) -> bool:
    return word in _AROUND or word.isdigit() or len(word) == 1


def _part(words: list[str]) -> Part:
    """Go by the last such word, as in “Empathy (5 points) - Rating”, but never score a comment."""
    parts = [part for word in words for part, known in _PARTS.items() if word in known]
    return "comment" if "comment" in parts else parts[-1] if parts else "score"


def _top(heading: str, criterion: Criterion) -> float | None:
    # What stands before the first letter is numbering.
    for scale in _TOP.finditer(re.sub(r"^[\W\d]+", "", heading)):
        if scale[0] not in f"{criterion.title} {criterion.description}":
            return float((scale[1] or scale[2]).replace(",", "."))
    return None
