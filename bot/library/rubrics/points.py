"""Points as teachers write them: a number, a range or an open band, alone or among words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.library.rubrics.names import is_fault, is_only_a_name
from bot.library.tables import read_number

# Matched whole and only from its start, or a long run of digits would take seconds.
NUMBER = r"(?<!\d)\d++(?:[.,]\d++)?"
UNIT = r"(?:points?|pts?|marks?|puntos?|ptos?)\b\.?"
_SIGN = rf"(?:[ ]?(?:%|{UNIT}))?"
_BAND = re.compile(
    rf"""(?:(?P<over>>=?|≥|\b(?:over|above|more\ than|at\ least|m[aá]s\ de|mayor\ (?:de|que|a)
                |superior\ a|al\ menos|desde)\b)
           |(?P<up_to><=|≤|\b(?:up\ to|hasta)\b)
           |(?P<under><|\b(?:under|below|less\ than|menos\ de|menor\ (?:de|que|a)|inferior\ a
                |debajo\ de)\b))?\ ?
        (?P<start>(?:(?<![\w\s])-)?{NUMBER})
        (?:\ ?%?\ ?(?:[-–—]|to|a|y)\ ?(?P<short><)?>?\ ?(?P<end>{NUMBER}))?{_SIGN}
        (?:\ ?(?P<or_more>\+|(?:or|and|&|o|y)\ (?:more|above|over|up|higher|m[aá]s|superior)\b
                |en\ adelante)
           |\ ?(?P<or_less>(?:or|and|&|o|y)\ (?:less|below|under|lower|menos|inferior)\b))?
        (?:\ ?(?:/|out\ of|sobre)\ ?(?P<whole>{NUMBER}))?{_SIGN}""",
    re.IGNORECASE | re.VERBOSE,
)
_LABEL = re.compile(
    r"\b(?:level|lvl|nivel|band|banda|tier|stage|step|grade|rating|rank|category|column|option"
    r"|phase|milestone|etapa|grado|fase|categor[ií]a|columna|[ln](?=\d))[ _#]?(\d{1,2})"
    rf"(?![\d%+]|[.,]\d| ?[-–] ?\d+ ?$| ?{UNIT})",
    re.IGNORECASE,
)
_CODE = re.compile(r"\b(?:[A-CH]\d[AB]?|\d(?:st|nd|rd|th)|2:[12]|2ii?)\b", re.IGNORECASE)
_TIME = re.compile(
    rf"\b(?:\d+(?::\d\d)+(?:[.,]\d+)?(?! ?{UNIT}|[\d%–-])"
    r"|\d+([/.-])\d\d?\1\d{2,4}|(?:19|20)\d\d)\b"
)
_HAS_UNIT = re.compile(UNIT, re.IGNORECASE)

_RANGE = rf"[<>≥≤]?{NUMBER}(?: ?(?:[-–]|to|a) ?>?{NUMBER})?\+?"
# At the end a range needs its unit, or “Few questions (1-2)” would be points.
_WORTH = rf"[(\[](?:{NUMBER}|{_RANGE} ?{UNIT})[)\]]|{_RANGE} ?{UNIT}"
_OPENS_CELL = re.compile(
    rf"(?:{_WORTH}|[(\[][^()\[\]]{{1,30}}[)\]]|(?:points?|puntos):? {_RANGE})[\s:.–-]*"
    rf"|{NUMBER} ?[:=–-]\s+(?![\s\d])|{_RANGE} ?\n",
    re.IGNORECASE,
)
_ENDS_CELL = re.compile(rf"(?:{_WORTH}|\n{_RANGE})\.?$", re.IGNORECASE)
_AFTER_A_NAME = re.compile(rf"([^\d(\[]{{1,40}})({_WORTH})[\s:.–-]+", re.IGNORECASE)
_USUAL_TOTALS = (10, 20, 100)


@dataclass(frozen=True)
class Band:
    """The points that a level covers. A single number has the same two ends."""

    text: str
    low: float
    high: float
    open: Literal["above", "below", None] = None
    """Whether it runs on up from ``low``, or stops short of ``high``."""
    out_of: float | None = None

    @property
    def is_range(self) -> bool:
        """Tell whether it is more than one number."""
        return self.low != self.high or self.open is not None


def read_band(cell: str) -> Band | None:
    """Read a cell that holds nothing but points, such as ``4 pts``, ``9-10`` or ``80+``."""
    text = _plain(cell).strip("()[]☐□:=–— ")
    match = _BAND.fullmatch(text)
    return _band(match) if match else None


def band_in(heading: str) -> Band | None:
    """Find the points in a heading. The 2 of “Level 2”, “B2”, “2 errors” or “2:30” is none."""
    text = _CODE.sub("", _LABEL.sub("", _plain(heading)))
    found = [
        match
        for match in _BAND.finditer(text)
        if not is_fault("".join(re.findall(r"^ (\w+)", text[match.end() :])))
    ]
    stated = [match for match in found if _HAS_UNIT.search(match[0])]
    bracketed = [match for match in found if text[: match.start()].endswith("(")]
    return _band((stated or bracketed[::-1] or found[::-1])[0]) if found else None


def label_in(heading: str) -> int | None:
    """Return the number of a label such as “Level 2” or “Tier 2”."""
    match = _LABEL.search(_plain(heading))
    return int(match[1]) if match else None


def without_points(heading: str) -> str:
    """Reduce ``Not done (0 marks)`` or ``0 = Not done`` to its words."""
    name = _plain(heading)
    if band := band_in(heading):
        name = " ".join(name.rsplit(band.text, 1))
    return " ".join(re.sub(r"[(（\[][\s–-]*[)）\]]", "", name).split()).strip(" :=.–—-")


def split_points(cell: str) -> tuple[Band | None, str]:
    """Take the points from a descriptor such as ``Asks twice (3 pts)``."""
    if len(cell) >= 2_000 and not cell.startswith("("):
        return None, cell
    if (named := _AFTER_A_NAME.match(cell)) and is_only_a_name(named[1]):
        return band_in(named[2]), f"{named[1].strip(' :–-')}: {cell[named.end() :]}"
    if (start := _OPENS_CELL.match(cell)) and (
        band := read_band(re.sub(r"(?i)^(?:points?|puntos):?|[\s:.–-]+$", "", start[0]))
    ):
        return band, cell[start.end() :].strip() or cell
    if end := _ENDS_CELL.search(cell, max(0, len(cell) - 40)):
        return band_in(end[0]), cell[: end.start()].rstrip(" \n:–-") or cell
    return None, cell


def worth(bands: Sequence[Band]) -> list[float]:
    """Give each of a scale's bands its highest points: 39 for ``<40``, and 100 for ``80+``."""
    ends = [end for band in bands for end in (band.low, band.high)]
    places = max(len(f"{end:g}".partition(".")[2]) for end in ends)

    def highest(band: Band) -> float:
        higher = [each.low for each in bands if each.low > band.low]
        if band.open == "above" and not higher:
            return _total(band, bands)
        if band.open is None:
            return band.high
        limit = band.high if band.open == "below" else min(higher)
        return round(limit - 0.1**places, places)

    return [highest(band) for band in bands]


def _total(top: Band, bands: Sequence[Band]) -> float:
    """Work out what a scale with an open top is marked out of."""
    if stated := [each.out_of for each in bands if each.out_of and each.out_of >= top.low]:
        return stated[0]
    if usual := [total for total in _USUAL_TOTALS if 0.6 * total <= top.low <= total]:
        return usual[0]
    # Otherwise the top band is as wide as the one under it.
    return 2 * top.low - max((each.low for each in bands if each.low < top.low), default=0)


def _band(match: re.Match[str]) -> Band | None:
    start, end = read_number(match["start"]), read_number(match["end"] or match["start"])
    if start is None or end is None:
        return None
    low, high = sorted((start, end))
    out_of = 100 if "%" in match[0] else read_number(match["whole"] or "")
    if not match["end"] and (match["over"] or match["or_more"]):
        return Band(match[0].strip(), low, high, "above", out_of)
    if not match["end"] and (match["under"] or match["up_to"] or match["or_less"]):
        return Band(match[0].strip(), 0, high, "below" if match["under"] else None, out_of)
    return Band(match[0].strip(), low, high, "below" if match["short"] else None, out_of)


def _plain(text: str) -> str:
    text = _TIME.sub("time", text[:200])
    text = re.sub(r"(?<!\d)½", "0.5", text).replace("½", ".5").replace("−", "-")
    return " ".join(re.sub(r"(?<![\w.])\.(?=\d)", "0.", text).removeprefix("'").split())
