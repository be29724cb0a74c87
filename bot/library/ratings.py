"""People's scores for transcripts, from a sheet with a column for each criterion."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from bot.errors import RefusalError
from bot.library.tables import Header, Table, TableRow, read_tables
from bot.library.words import excerpt, fold
from grading.rubric import Criterion, Rubric

_ID = ("id", "transcript id", "transcript", "transcripción")
_RATER = ("rater", "rater id", "marker", "scorer", "annotator", "evaluador", "evaluadora")
_BLANK = ("", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none")


@dataclass(frozen=True)
class RatingSheet:
    """What a sheet says of the transcripts at hand, and what in it was passed over."""

    raters: dict[str, dict[str, dict[str, float]]]
    """Scores by rater, transcript and criterion."""
    unknown_ids: tuple[str, ...]
    unknown_columns: tuple[str, ...]

    @property
    def ids(self) -> set[str]:
        """Return the transcripts that somebody scored."""
        return {each for rated in self.raters.values() for each in rated}


def read_ratings(name: str, data: bytes, rubric: Rubric, ids: Collection[str]) -> RatingSheet:
    """Read the columns ``id``, ``rater`` if there is one, and criteria by id or title.

    Every sheet of a workbook that has such columns is read.
    """
    headers = [header for table in read_tables(name, data) if (header := _header(table, rubric))]
    if not headers:
        criteria = ", ".join(each.id for each in rubric.criteria)
        raise RefusalError("ratings.no_header", name=name, criteria=criteria)
    known = {each.casefold(): each for each in ids} | {each: each for each in ids}
    raters: dict[str, dict[str, dict[str, float]]] = defaultdict(dict)
    spellings: dict[str, str] = {}
    unknown = []
    for row, typed, rater, scores in _rated(headers, rubric):
        rated = raters[spellings.setdefault(" ".join(rater.casefold().split()), rater)]
        transcript = known.get(typed) or known.get(typed.casefold())
        if transcript is None:
            unknown.append(excerpt(typed))
        elif rated.setdefault(transcript, scores) != scores:
            raise row.refusal("ratings.twice", id=excerpt(typed))
    if not any(raters.values()):
        raise RefusalError("ratings.no_match", name=name, example=excerpt(min(ids)))
    spare = (
        excerpt(cell)
        for header in headers
        for index, cell in enumerate(header.row.cells)
        if cell and index not in header.columns.values()
    )
    return RatingSheet(
        {rater: rated for rater, rated in raters.items() if rated},
        tuple(dict.fromkeys(unknown)),
        tuple(dict.fromkeys(spare)),
    )


def _rated(
    headers: list[Header], rubric: Rubric
) -> Iterator[tuple[TableRow, str, str, dict[str, float]]]:
    """Yield each row that has any scores, with its id, its rater and those scores."""
    for header in headers:
        columns = header.columns
        for row in header.rows:
            row.check_width(len(header.row.cells))
            if not (scores := _scores(row, columns, rubric)):
                continue
            typed, rater = row.cell(columns[":id"]), row.cell(columns.get(":rater"))
            if not typed or (not rater and ":rater" in columns):
                raise row.refusal("ratings.empty_cell", column="rater" if typed else "id")
            yield row, typed, rater, scores


def _header(table: Table, rubric: Rubric) -> Header | None:
    # The colon keeps these two apart from any criterion's id.
    criteria = {each.id: _headings(each) for each in rubric.criteria}
    header = table.find_header({":id": _ID}, {":rater": _RATER, **criteria})
    if header is None or not header.columns.keys() & criteria.keys():
        return None
    headings = [fold(cell) for cell in header.row.cells]
    columns = list(header.columns.values())
    for column in columns:
        if headings.count(headings[column]) > 1 or columns.count(column) > 1:
            heading = excerpt(header.row.cell(column))
            raise RefusalError("ratings.repeated_column", name=table.name, column=heading)
    return header


def _headings(criterion: Criterion) -> tuple[str, ...]:
    """Allow for the scale after the name, as in “Empathy (1-5)” or our own “Empathy (/5)”."""
    low, top = min(criterion.levels), criterion.top_level
    scales = ("", f" (/{top})", f" ({low}-{top})")
    return tuple(name + scale for scale in scales for name in (criterion.id, criterion.title))


def _scores(row: TableRow, columns: Mapping[str, int], rubric: Rubric) -> dict[str, float]:
    scores = {}
    for criterion in rubric.criteria:
        if (cell := row.cell(columns.get(criterion.id))).casefold() in _BLANK:
            continue
        if (score := row.number(cell)) is None or score not in criterion.levels:
            levels = ", ".join(map(str, criterion.levels))
            raise row.refusal(
                "ratings.off_scale", value=excerpt(cell), criterion=criterion.id, levels=levels
            )
        scores[criterion.id] = score
    return scores
