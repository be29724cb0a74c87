"""Which labels begin a turn, going by what they say and by how the file sets out its turns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.library.transcripts.conversation import UNKNOWN_SPEAKER
from bot.library.transcripts.labels import Label, bare, is_prose
from bot.library.transcripts.names import name_key
from bot.library.transcripts.roles import ROLES
from bot.library.transcripts.typed.label_kinds import Kind, kind_of_label
from bot.library.transcripts.typed.lines import Line
from bot.library.words import fold, vocabulary

Reading = Literal["turn", "unsure", "speech"]

_SLIP = re.compile(r"\[?(\w[^:;]{0,59}?)(?: ?[;:=>\]]| [-–—] | (?:to|a) [^:]{1,40}:)")
_NO_COLON = re.compile(r"(?:\.?\s+|[–—]\s?|-\s)(?=[¿¡]?[^\W\d_])")
_ASIDE = re.compile(r" \[[a-z][^\[\]]*\]$")
_ARTICLE = re.compile(r"^(?:The|El|La) ")
_TOLD = re.compile(r"then |\w+(?:s|ed)\b")
_AMOUNT = re.compile(
    r"(?i)\d ?(?:mc?g|ml|g|%|units|tablets?|puffs?)(?!\w)|[$€£]\d|\d ?€"
    r"|\b(?:once|twice|times) (?:a (?:day|week)|daily)|\bevery \d+ hours|\bcada \d+ horas"
    r"|\b(?:vez|veces) al día"
)
_VOICES = vocabulary("both, all, ambos, ambas, todos, comment, comentario")
_WRAPPED = {"unannounced", "bare", "begins a sentence"}
_OFTEN = 3


class Start(NamedTuple):
    """A line that begins a turn, may do so, or only looks as if it did."""

    reading: Reading
    speaker: str
    text: str
    is_person: bool


class _Candidate(NamedTuple):
    """A label, with each line that it begins, by the line's index."""

    name: str
    kind: Kind
    labels: dict[int, Label]

    @property
    def is_person(self) -> bool:
        return self.kind in ("role", "name")

    @property
    def is_timed(self) -> bool:
        return any(each.timed for each in self.labels.values())


def find_starts(lines: Sequence[Line]) -> dict[int, Start]:
    """Return the lines that name a speaker, or seem to, by their index and in order."""
    candidates = _candidates(lines)
    main, others = _main_speakers(candidates, lines)
    speakers = {index: each.name for each in main for index in each.labels}
    manners = [manner for each in main for manner in _manners(each, lines)]
    habits = set.intersection(*manners) if manners else set()
    neighbours = _neighbours(speakers, len(lines))
    starts = {}
    for each in main:
        for index, label in each.labels.items():
            is_wrapped = _is_wrapped_name(lines[index], label, each.name)
            starts[index] = Start(
                "unsure" if is_wrapped else "turn", each.name, label.text, each.is_person
            )
    for each in others:
        if reading := _reading(each, lines, habits, neighbours):
            for index, label in each.labels.items():
                starts[index] = Start(reading, each.name, label.text, each.is_person)
    starts |= _slips(lines, starts)
    return dict(sorted(starts.items()))


def _candidates(lines: Sequence[Line]) -> list[_Candidate]:
    labels = {index: line.label for index, line in enumerate(lines) if line.label}
    keys = {name_key(label.name) for label in labels.values()}
    # “Ana (calm)” and “Ana (upset)” are Ana, though she never stands alone.
    moods = Counter(bare(name) for name in keys if _is_mood(name.removeprefix(bare(name))))
    keys |= {name for name, count in moods.items() if count > 1}
    found: dict[str, dict[int, Label]] = defaultdict(dict)
    meant: dict[str, str] = {}
    for index, label in labels.items():
        short = next((e for e in _short_forms(label.name) if name_key(e) in keys), label.name)
        # A role introduces a speaker. After Ana has spoken, “Ana (mother)” may be someone else.
        is_another = name_key(short) in found and fold(label.name.removeprefix(short)) in ROLES
        name = meant.setdefault(label.name, label.name if is_another else short)
        found[name_key(name)][index] = label._replace(name=name)
    names = {key: next(iter(its.values())).name for key, its in found.items()}
    return [_Candidate(name, kind_of_label(name), found[key]) for key, name in names.items()]


def _is_mood(aside: str) -> bool:
    return aside.strip(" ()").isalpha() and len(aside) > 5 and fold(aside) not in ROLES


def _short_forms(name: str) -> Iterator[str]:
    """Yield “Ana” for “Ana (laughing)” or “Ana [nods]”, and “S” too for “Student (S)”."""
    if (plain := bare(_ASIDE.sub("", name))) != name:
        yield plain
        aside = name.removeprefix(plain).strip(" ()")
        if len(aside) <= 3 and aside[:1] == name[0]:
            yield aside


def _main_speakers(
    candidates: Sequence[_Candidate], lines: Sequence[Line]
) -> tuple[list[_Candidate], list[_Candidate]]:
    """Take the two likeliest speakers, against whose habits the rest are judged."""

    def is_possible(each: _Candidate) -> bool:
        if 0 not in each.labels and all(lines[i].indented for i in each.labels):
            return lines[0].indented
        return each.kind != "prose" or each.is_timed or len(each.labels) > 1

    def standing(each: _Candidate) -> tuple[bool, bool, int]:
        return each.is_timed, each.kind != "prose", len(each.labels)

    def manner(each: _Candidate) -> set[str]:
        # A first line shows no habit of leaving a blank line.
        return set.intersection(*_manners(each, lines)) - {"gap"}

    main = sorted(filter(is_possible, candidates), key=standing, reverse=True)
    if main:
        usual = manner(main[0])
        second = max(main[1:], key=lambda e: (standing(e), len(usual & manner(e))), default=None)
        is_speech = main[0].kind == "prose" and not main[0].is_timed
        main = [main[0], second] if second else [] if is_speech else main
    return main, [each for each in candidates if all(each is not one for one in main)]


def _manners(candidate: _Candidate, lines: Sequence[Line]) -> list[set[str]]:
    return [_manner(lines[index], label) for index, label in candidate.labels.items()]


def _manner(line: Line, label: Label) -> set[str]:
    """Describe how a labelled line is set out."""
    marks = {
        "timed": label.timed,
        "gap": line.after_gap,
        "flush": not line.indented,
        "capital": not (label.text[:1].islower() or label.text[:1].isdigit()),
        "unannounced": line.after_gap or not line.above.endswith((":", ",")),
        "begins a sentence": not (line.is_wrapped and label.name[0].islower()),
        "bare": line.text.startswith(label.name),
        "marked": not line.text.startswith(label.name),
    }
    return {mark for mark, holds in marks.items() if holds}


def _neighbours(speakers: dict[int, str], count: int) -> list[tuple[str | None, str | None]]:
    """Return, for each line, the main speakers of the turns before and after it."""
    found: list[tuple[str | None, str | None]] = []
    for before, after in pairwise([-1, *sorted(speakers), count]):
        found += [(speakers.get(before), speakers.get(after))] * (after - max(before, 0))
    return found


def _reading(
    label: _Candidate,
    lines: Sequence[Line],
    habits: set[str],
    neighbours: Sequence[tuple[str | None, str | None]],
) -> Reading | None:
    """Judge a label besides the main speakers'. None is plain speech, which needs no mention."""
    if label.is_timed:
        return "unsure" if label.kind == "prose" and len(label.labels) == 1 else "turn"
    # What every one of its lines lacks, and every turn of the main speakers has.
    lacks = habits - set().union(*_manners(label, lines))
    around = [neighbours[index] for index in label.labels]
    answers = sum(before == after for before, after in around)
    if "flush" in lacks:
        return None
    if label.kind == "prose":
        return "turn" if not lacks and 1 < answers == len(around) else None
    if label.is_person or (not lacks and fold(label.name) in _VOICES):
        return "unsure" if lacks & _WRAPPED else "turn"
    if lacks:
        is_plain = lacks & {"timed", *_WRAPPED} or all(map(_is_amount, label.labels.values()))
        return "speech" if is_plain and not answers else "unsure"
    moves_about = len({before for before, _ in around}) > 1
    return "turn" if answers or moves_about or len(around) >= _OFTEN else "unsure"


def _is_amount(label: Label) -> bool:
    """Tell the end of “Ibuprofen: twice a day” from that of “Marta: fine thanks”."""
    has_amount = bool(_AMOUNT.search(label.text))
    return has_amount and not is_prose(label.text) and not label.text.endswith(("?", "!"))


def _is_wrapped_name(line: Line, label: Label, usual: str) -> bool:
    """Spot “… as I told the / patient: rest”, where “Patient” is a speaker."""
    is_lowered = label.name[0].islower() and not usual[0].islower()
    return is_lowered and line.is_wrapped


def _slips(lines: Sequence[Line], starts: dict[int, Start]) -> Iterator[tuple[int, Start]]:
    """Find a speaker's name with another mark for its colon, with none, or in narration."""
    known = {name_key(each.speaker): each for each in starts.values() if each.reading == "turn"}
    for index, line in enumerate(lines):
        text, is_taken = line.words, line.label and name_key(line.label.name) in known
        if line.indented or is_taken:
            continue
        if (slip := _SLIP.match(text)) and (start := known.get(name_key(slip[1]))):
            yield index, start._replace(text=text[slip.end() :].strip())
        elif index not in starts and not line.mid_sentence:
            yield from ((index, each) for each in _without_colon(text, known))


def _without_colon(text: str, known: dict[str, Start]) -> Iterator[Start]:
    """Read “Pat Go on” as perhaps Pat's, and “Pat looks away” as perhaps nobody's."""
    for gap in _NO_COLON.finditer(text[:40]):
        before, rest = text[: gap.start()], text[gap.end() :]
        name = _ARTICLE.sub("", before)
        start = known.get(name_key(before)) or known.get(name_key(name))
        if not start or len(start.speaker) < 2:
            continue
        # A role also begins ordinary speech: “Patient safety comes first”.
        is_told = fold(name) not in ROLES or _TOLD.match(rest) or before.startswith(("El ", "La "))
        if not rest[0].islower():
            yield start._replace(reading="unsure", text=rest)
        elif is_told and not is_prose(name):
            yield Start("unsure", UNKNOWN_SPEAKER, rest, is_person=False)
