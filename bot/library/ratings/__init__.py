"""People's scores for transcripts, from a column for each criterion or a row for each score."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.errors import RefusalError
from bot.library.ratings.columns import Criteria
from bot.library.ratings.ids import Ids, composed
from bot.library.ratings.sheet import Sheet, find_header
from bot.library.tables import read_tables
from bot.library.words import as_key, excerpt
from grading.rubric import Rubric


@dataclass(frozen=True)
class RatingSheet:
    """What a sheet says of the transcripts at hand, and what in it was passed over."""

    raters: dict[str, dict[str, dict[str, float]]]
    """Scores by rater, transcript and criterion."""
    unknown_ids: tuple[str, ...]
    unknown_columns: tuple[str, ...]
    unknown_criteria: tuple[str, ...]
    """In a sheet with a row for each score."""
    unread_sheets: tuple[str, ...]

    @property
    def ids(self) -> set[str]:
        """Return the transcripts that somebody scored."""
        return {each for rated in self.raters.values() for each in rated}


def read_ratings(name: str, data: bytes, rubric: Rubric, ids: Collection[str]) -> RatingSheet:
    """Read the transcripts' ids, the raters if they are named, and criteria by id or title.

    Every sheet of a workbook that has such columns is read.
    """
    criteria, known = Criteria(rubric), Ids(ids)
    found = [(table, find_header(table, criteria)) for table in read_tables(name, data)]
    sheets = [Sheet(header, rubric, criteria, known) for _, header in found if header]
    wanted = ", ".join(each.id for each in rubric.criteria)
    if not sheets:
        raise RefusalError("ratings.no_header", name=name, criteria=wanted)
    raters: dict[str, dict[str, dict[str, float]]] = {}
    spellings: dict[str, str] = {}
    for sheet in sheets:
        for entry, transcript, rater, score in sheet.scores():
            rated = raters.setdefault(spellings.setdefault(as_key(rater), composed(rater)), {})
            if rated.setdefault(transcript, {}).setdefault(entry.criterion, score) != score:
                raise entry.row.refusal("ratings.twice", id=excerpt(transcript))
    strangers = _distinct(each.unknown_criteria for each in sheets)
    if not raters and strangers:
        raise RefusalError("ratings.no_criteria", name=name, value=strangers[0], criteria=wanted)
    if not raters:
        raise RefusalError("ratings.no_match", name=name, example=excerpt(min(ids)))
    return RatingSheet(
        raters,
        _distinct(each.unknown_ids for each in sheets),
        _distinct(each.unused for each in sheets),
        strangers,
        tuple(excerpt(table.sheet) for table, header in found if not header),
    )


def _distinct(lists: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(composed(each) for names in lists for each in names))
