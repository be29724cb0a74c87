"""What a heading of a roster says that its column holds.

Each word has a sense, and a few senses together name a field. A heading with a word of no known
sense, a school's name aside, names nothing. So “Sponsor's email” and “Course name” are never the
student's.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from bot.library.words import fold, vocabulary

_WORDS = {
    "": "the of s a o as es de del la el los y e and or on in en your my what is tu su cual please"
    " enter required optional obligatorio opcional digits digitos electronico electronica defined"
    " definido por legal official oficial primary",
    "student": "student students stu stud pupil learner trainee participant member person"
    " candidate estudiante estudiantes estudiantil alumno alumna alumnos alumnas alumnado alu"
    " participante",
    "name": "name names nombre nombres",
    "full": "full complete completo completos display sortable roster",
    "given": "given forename forenames christian fname pila",
    "first": "first",
    "last": "last family",
    "surname": "surname surnames lname apellido apellidos",
    # Alone, these short forms could be anything: “AP”, “Mat”.
    "ap": "ap ape apell",
    "pat": "p pat i",
    "mat": "m mat ii",
    "middle": "middle mi",
    "one": "1 1o 1er 1ro 1st primer primero",
    "two": "2 2o 2do 2nd second segundo",
    "paternal": "paterno paternal apellidop",
    "maternal": "materno maternal apellidom",
    "mail": "email emails mail gmail correo correos",
    "address": "address addr direccion",
    "id": "id identifier identification identificador",
    "number": "number no n num nr nro nbr ref numero",
    "code": "code codigo cod clave",
    "card": "matricula carnet carne legajo expediente boleta nia niu nre niub sid uid uin pid"
    " emplid cwid",
    "register": "registration reg enrolment enrollment matric matriculation roll"
    " admission banner control registro",
    "account": "account cuenta",
    "document": "dni nif nie rut cedula documento identidad identificacion curp pasaporte",
    "user": "user usuario",
    "login": "login logon netid",
    "net": "net",
    "start": "inicio",
    "session": "sesion",
    "sis": "sis",
    "org": "org organizacion",
    "canvas": "canvas",
    "section": "section sections seccion secciones",
    "group": "group groups grupo grupos",
    "list": "lista",
    "school": "school university uni college campus institutional institution academic"
    " institucional universitario universidad escolar academico corporativo",
    "spare": "personal private work alternate alternative alt secondary other preferred"
    " particular alternativo secundario otro preferido",
    "contact": "contact contacto",
}
_SENSES = {word: sense for sense, words in _WORDS.items() for word in words.split()}
_OTHERS = vocabulary(
    "parent, parents, guardian, guardians, mother, father, carer, tutor, tutora, tutores, teacher,"
    " instructor, advisor, adviser, supervisor, mentor, partner, peer, buddy, staff, emergency,"
    " padre, padres, madre, apoderado, acudiente, representante, responsable, profesor, profesora,"
    " docente, ta, gta, gsi, gp, pi, sp, ice, nok, pg, mom, mum, dad, crn, nrc, lms"
)
_LONGEST_WORD = 40

# A field, how surely these senses name it, the senses that it needs, and those that may join them.
_RULES = (
    ("email", 3, "mail school", "address id account"),
    ("email", 2, "mail", "address id account user one"),
    ("email", 1, "mail", "address spare two contact school"),
    ("canvas_id", 1, "canvas id", "user"),
    ("login", 3, "login", "sis id name user school"),
    ("login", 3, "start session", "sis id name user"),
    ("login", 3, "net id", ""),
    ("login", 2, "user name", "school"),
    ("number", 6, "sis id", "user number"),
    ("number", 6, "sis number", ""),
    ("number", 6, "org id", ""),
    ("number", 5, "student id", "number school code"),
    ("number", 5, "id number", "school"),
    ("number", 5, "student number", "school register"),
    ("number", 5, "student code", "school"),
    ("number", 5, "card", "number id code school"),
    ("number", 4, "register number", ""),
    ("number", 4, "register id", ""),
    ("number", 4, "account number", ""),
    ("number", 3, "id", "school"),
    ("number", 3, "school number", ""),
    ("number", 2, "document", "number id"),
    ("number", 2, "code", ""),
    ("number", 1, "number", ""),
    ("login", 1, "user", "id school"),
    ("section", 2, "section", "name"),
    ("section", 1, "group", "name number"),
    ("whole", 2, "full name", "surname spare"),
    ("whole", 2, "first last", "name full middle"),
    ("whole", 2, "given last", "name full"),
    ("whole", 2, "surname name", "first given full"),
    ("whole", 2, "surname given", ""),
    ("second_last", 1, "maternal", "surname ap last name two"),
    ("second_last", 1, "mat surname", ""),
    ("second_last", 1, "mat ap", ""),
    ("second_last", 1, "two ap", ""),
    ("second_last", 1, "two surname", ""),
    ("second_last", 1, "two last", "name"),
    ("last", 2, "paternal", "surname ap last name one"),
    ("last", 2, "pat ap", ""),
    ("last", 2, "one ap", ""),
    ("last", 2, "surname", "one first full pat"),
    ("last", 2, "last", "name one"),
    ("last", 1, "last name", "spare"),
    ("first", 2, "first", "name given"),
    ("first", 2, "given", "name"),
    ("first", 2, "one name", ""),
    ("first", 1, "first name", "spare"),
    ("second_first", 1, "two name", ""),
    ("name", 3, "name", "list"),
    ("name", 2, "student", ""),
    ("name", 1, "name", "spare"),
)
_SETS = [
    (field, rank, frozenset(needed.split()), frozenset(f"{needed} {allowed} student".split()))
    for field, rank, needed, allowed in _RULES
]


@dataclass(frozen=True)
class Meaning:
    """A field of the roster, and how surely a heading names it.

    ``whole`` is a full name, while ``name`` may be that or a part of it.
    """

    field: str
    rank: int
    senses: frozenset[str]
    domain: str = ""
    """For “Leeds email”, the word that the addresses must bear out, as it could be a person's."""


def meaning_of(heading: str) -> Meaning | None:
    """Say which of the student's fields a heading names, if any."""
    if is_about_another(heading):
        return None
    # “D.N.I.” and “e-mail” are one word each.
    joined = re.sub(r"(?<=\b\w)\.(?=\w\b)|(?<=e)-(?=mail)", "", heading[:200].casefold())
    words = fold(joined.replace("#", " number ")).split()
    school = words.pop(0) if words[1:] and _senses(words[0]) is None else ""
    found = [_senses(word) for word in words]
    if None in found:
        return None
    senses = frozenset(sense for each in found for sense in each or ()) - {""}
    fitting = ((name, rank) for name, rank, least, most in _SETS if least <= senses <= most)
    field, rank = next(fitting, ("", 0))
    if field and not school:
        return Meaning(field, rank, senses)
    # The one unknown word that may lead is a school's name: “UCL ID”, “Leeds student number”.
    if field == "email":
        return Meaning(field, rank, senses, domain=school)
    is_school = words[:1] == ["student"] or re.match(r"[A-Z]{2,4} (?:ID$|[A-Z]?[a-z])", heading)
    return Meaning(field, 1, senses) if is_school and field in ("number", "login") else None


def is_about_another(heading: str) -> bool:
    """Tell whether a heading speaks of a parent, a teacher or the like."""
    return not _OTHERS.isdisjoint(fold(heading).split())


@lru_cache(maxsize=4096)
def _senses(word: str) -> tuple[str, ...] | None:
    """Look a word up, or else the words that were run together in it, as in “studentid”."""
    if word in _SENSES:
        return (_SENSES[word],)
    if len(word) > _LONGEST_WORD:
        return None
    found: dict[int, tuple[str, ...]] = {0: ()}
    for end in range(1, len(word) + 1):
        for start, before in list(found.items()):
            # With single letters, almost any word could be spelt.
            if (piece := word[start:end]) in _SENSES and (piece[1:] or piece in "y12"):
                found[end] = (*before, _SENSES[piece])
                break
    senses = found.get(len(word), ())
    return senses if any(senses) else None
