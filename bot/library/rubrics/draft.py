"""A rubric as a spreadsheet gives it, and the steps that every layout shares."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from bot.i18n import LANGUAGES
from bot.library.problems import Note
from bot.library.rubrics.steps import are_steps
from bot.library.rubrics.weights import split_weight
from bot.library.tables import TableRow
from bot.library.words import excerpt, fold, vocabulary
from grading.identifiers import free_id
from grading.rubric import MAX_CRITERIA, MAX_LEVELS, Criterion, Rubric

Level = tuple[float, str]
P = TypeVar("P")

MAX_CRITERION_CHARACTERS = 12_500

_ENGLISH = vocabulary(
    "the, and, of, to, with, or, is, not, their, they, but, some, what, never, yes, done, asks"
)
_SPANISH = vocabulary(
    """el, la, los, las, de, y, con, que, una, un, en, su, sin, pero, se, nunca, por, al, del, sí,
    hecho, realizado, pregunta"""
)


@dataclass(frozen=True)
class ImportedRubric:
    """What was understood, to be shown to the teacher before it is kept."""

    rubric: Rubric
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class DraftCriterion:
    """A criterion's cells, with the row on which they begin."""

    row: TableRow
    title: str
    description: str
    levels: list[Level]
    weight: float | None = None
    critical: bool = False
    checklist: bool = False
    heading: str = ""

    @property
    def top(self) -> float:
        """Return the points of the best level."""
        return max(points for points, _ in self.levels)


@dataclass
class Markings:
    """The lines in or near a table that speak of the whole rubric."""

    pass_marks: list[tuple[TableRow, str]] = field(default_factory=list)
    footnotes: list[TableRow] = field(default_factory=list)
    critical_signs: set[str] = field(default_factory=set)


@dataclass
class Draft:
    """A rubric that is being read."""

    title: str
    criteria: list[DraftCriterion] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    markings: list[Markings] = field(default_factory=list)
    heading: str = ""
    """What the next criterion will stand under."""
    marks: float | None = None
    """What the sheet is marked out of, where that is certain."""
    pass_mark: float | None = None
    holistic: bool = False
    """Whether it is one list of levels, with no column for criteria."""

    def skip(self, row: TableRow) -> None:
        """Say that a row was left out."""
        text = excerpt(" ".join(row.cells))
        self.notes.append(Note("library.assumed.row_skipped", line=row.line, text=text))

    def note_once(self, notes: Iterable[Note]) -> None:
        """Add notes, but none that an earlier criterion gave."""
        for note in notes:
            if all((note.key, note.values) != (each.key, each.values) for each in self.notes):
                self.notes.append(note)

    def begin_section(self, row: TableRow, heading: str) -> None:
        """Take a row for the heading of the criteria that follow."""
        self.heading = heading
        self.notes.append(Note("library.assumed.heading", line=row.line, text=excerpt(heading)))

    def add(self, criterion: DraftCriterion) -> None:
        """Add a criterion, refusing one that passes a limit or could not be scored."""
        row, title = criterion.row, excerpt(criterion.title)
        points = {points for points, _ in criterion.levels}
        texts = [criterion.title, criterion.description, *(text for _, text in criterion.levels)]
        if len(self.criteria) == MAX_CRITERIA:
            raise row.refusal("library.rubric.too_many_criteria", limit=MAX_CRITERIA, title=title)
        if not criterion.title:
            raise row.refusal("library.rubric.no_title", title=title)
        if not 2 <= len(points) <= MAX_LEVELS:
            raise row.refusal("library.rubric.level_count", limit=MAX_LEVELS, title=title)
        if sum(map(len, texts)) > MAX_CRITERION_CHARACTERS:
            raise row.refusal(
                "library.rubric.too_wordy", limit=MAX_CRITERION_CHARACTERS, title=title
            )
        if max(points) <= 0 or (criterion.weight is not None and criterion.weight <= 0):
            raise row.refusal("library.rubric.worthless", title=title)
        if len(points) < len(criterion.levels):
            self.notes.append(Note("library.assumed.equal_points", title=title))
        self.criteria.append(replace(criterion, heading=self.heading))

    def finish(self, taken: set[str]) -> ImportedRubric:
        """Settle the ids, the weights and the language. ``taken`` holds the file's other ids."""
        ids: set[str] = set()
        weights, weight_notes = self._weights()
        criteria = tuple(
            Criterion(
                id=_identifier(each.title, "criterion", ids),
                title=_unwrap(each.title),
                description=_unwrap(each.description),
                weight=weight,
                critical=each.critical,
                heading=_unwrap(each.heading).removesuffix(":"),
                checklist=each.checklist or are_steps(text for _, text in each.levels),
                levels=_levels(each.levels),
            )
            for each, weight in zip(self.criteria, weights, strict=True)
        )
        language = language_of(
            text for each in criteria for text in (each.title, *each.levels.values())
        )
        rubric = Rubric(
            id=_identifier(self.title, "rubric", taken),
            title=excerpt(self.title, 150) or "Rubric",
            language=language,
            pass_mark=self.pass_mark,
            criteria=criteria,
        )
        spoken = Note("library.assumed.language", language=LANGUAGES[language])
        return ImportedRubric(rubric, (*self.notes, *weight_notes, spoken))

    def _weights(self) -> tuple[list[float], list[Note]]:
        given = [each.weight for each in self.criteria if each.weight is not None]
        if len(given) == len(self.criteria):
            return given, []
        if given:
            blank = next(each for each in self.criteria if each.weight is None)
            raise blank.row.refusal("library.rubric.no_weight", title=excerpt(blank.title))
        tops = [each.top for each in self.criteria]
        shares = {each.heading: split_weight(each.heading)[1] or 0 for each in self.criteria}
        if len(shares) > 1 and all(shares.values()):
            sums = {h: sum(e.top for e in self.criteria if e.heading == h) for h in shares}
            weights = [round(shares[e.heading] * e.top / sums[e.heading], 4) for e in self.criteria]
            return weights, [Note("library.assumed.weights_from_headings")]
        if len(set(tops)) == 1:
            return [1] * len(tops), [Note("library.assumed.equal_weights")]
        # With these weights our total is points earned over points possible, as the teacher's is.
        return tops, [Note("library.assumed.weights_from_points")]


def stated(row: TableRow, points: P | None, text: str) -> P:
    """Return a descriptor's points, or refuse one that has none."""
    if points is None:
        raise row.refusal("library.rubric.no_points", text=excerpt(text))
    return points


def _levels(levels: list[Level]) -> dict[float, str]:
    merged: dict[float, list[str]] = {}
    for points, text in levels:
        merged.setdefault(points, []).append(_unwrap(text))
    return {points: " / ".join(texts) for points, texts in merged.items()}


def _unwrap(cell: str) -> str:
    return " ".join(cell.split())


def _identifier(title: str, fallback: str, taken: set[str]) -> str:
    identifier = free_id(title, taken, fallback)
    taken.add(identifier)
    return identifier


def language_of(texts: Iterable[str]) -> str:
    """Tell Spanish from English by their commonest words."""
    words = [word for text in texts for word in fold(text).split()]
    return "es" if sum((word in _SPANISH) - (word in _ENGLISH) for word in words) > 0 else "en"
