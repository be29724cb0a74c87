"""What each of a grid's columns holds, and the words that headings use for it."""

import re
from dataclasses import dataclass

from bot.library.problems import Note
from bot.library.rubrics.points import read_band
from bot.library.rubrics.scale import is_level, is_only_a_level, level_span
from bot.library.rubrics.steps import DONE, NOT_DONE, step
from bot.library.tables import TableRow, read_number
from bot.library.words import excerpt, fold, vocabulary

MAX_ROWS = 300

TITLES = vocabulary(
    """criterion, criteria, category, skill, dimension, competency, aspect, title, criterio,
    criterios, categoría, habilidad, dimensión, competencia, aspecto, aspectos, indicador"""
)
_CRITERION = vocabulary("criterion, criteria, criterio, criterios")
_ITEM = vocabulary("item, items")
DESCRIPTION = vocabulary(
    "description, descriptor, details, definition, descripción, detalles, definición"
)
WEIGHTS = vocabulary(
    """weight, weights, weighting, percent, percentage, multiplier, worth, max, maximum, possible,
    peso, ponderación, porcentaje, valor, máximo, máxima"""
)
POINTS = vocabulary("points, pts, marks, score, puntos, puntaje, puntuación")
COMMENTS = vocabulary(
    "comment, comments, notes, remarks, feedback, notas, comentarios, observaciones"
)
_ASIDES = vocabulary(
    """id, total, grade, evidence, example, examples, nota, calificación, comentario,
    retroalimentación, evidencias, ejemplo, ejemplos"""
)
REMARKS = POINTS | COMMENTS | _ASIDES
SECTIONS = vocabulary(
    """section, heading, domain, part, phase, stage, area, sección, apartado, bloque, dominio,
    parte, fase, etapa"""
)
CRITICAL = vocabulary(
    """critical, essential, mandatory, crítico, crítica, críticos, críticas, esencial, esenciales,
    imprescindible, imprescindibles, obligatorio, obligatorios, eliminatorio, eliminatorios"""
)
NOT_APPLICABLE = vocabulary(
    """n/a, na, not applicable, not observed, not assessed, unable to comment, no aplica,
    no procede, no observado, no evaluado"""
)
LEVELS = POINTS | vocabulary("level, levels, rating, scale, band, nivel, niveles, escala")
_LABELS = LEVELS | TITLES | DESCRIPTION | vocabulary("point, value, mark, range, valor, rango, de")
_FLAGS = {
    **dict.fromkeys(CRITICAL | vocabulary("x, true, verdadero, 1, c"), True),
    **dict.fromkeys(NOT_APPLICABLE | vocabulary("false, falso, 0"), False),
}
_TOTAL = re.compile(
    r"((grand|overall|sub) ?)?(totals?|totales|sum|suma)( .*)?|\w+ total( \w+)?"
    r"|final (score|mark|grade)|(nota|calificacion|puntuacion|puntaje) final"
)


@dataclass(frozen=True)
class Layout:
    """A header, the rows above and under it, and its columns by what they hold."""

    above: list[TableRow]
    header: TableRow
    rows: list[TableRow]
    title: int
    description: int | None
    weight: int | None
    levels: list[int]
    unused: list[int]
    section: int | None = None
    critical: int | None = None
    number: int | None = None
    ticks: tuple[int, ...] = ()
    """Where a list without levels is ticked."""

    @property
    def width(self) -> int:
        """Count the columns, of which one for ticks may have no heading."""
        return max([len(self.header.cells), *(column + 1 for column in self.ticks)])

    def notes(self) -> list[Note]:
        """Say which columns were left out, and which gave the weights."""
        keys = dict.fromkeys(self.unused, "library.assumed.column")
        if self.weight is not None:
            keys[self.weight] = "library.assumed.weights_from_column"
        return [Note(key, heading=excerpt(self.header.cell(c))) for c, key in keys.items()]

    def level_cells(self, row: TableRow) -> list[str]:
        """Return what a row holds under the levels."""
        return [row.cell(column) for column in self.levels]

    def repeats_levels(self, row: TableRow) -> bool:
        """Tell whether a row names the levels again, as a section's heading may."""
        pairs = zip(self.level_cells(row), self.level_cells(self.header), strict=True)
        return all((fold(cell) or cell) == (fold(name) or name) for cell, name in pairs)


def is_label_of_levels(cell: str) -> bool:
    """Tell whether a row's first cell is empty or like “Points”, and so names no criterion."""
    return _LABELS.issuperset(fold(cell).split())


def is_prose(cell: str) -> bool:
    """Tell whether a cell holds words, and not a number or nothing."""
    return read_number(cell.strip("%x× ")) is None and fold(cell) not in ("", "n a")


def is_described(cell: str) -> bool:
    """Tell whether a cell holds words, and not points in any form."""
    is_number = re.fullmatch(r"[\d.,]+E[-+]\d+", cell) or read_band(cell.strip("_/ "))
    return is_prose(cell) and not is_number


def is_total(title: str) -> bool:
    """Tell whether a row's name is like “Total” or “Section total”."""
    return bool(_TOTAL.fullmatch(fold(title)))


def read_flag(cell: str) -> bool | None:
    """Read a cell of a “Critical” column as yes or no, or as None if it says neither."""
    if not cell.strip("-–—☐□[] "):
        return False
    if cell in ("*", "!", "☒", "●", "•"):
        return True
    return {DONE: True, NOT_DONE: False, None: _FLAGS.get(fold(cell))}.get(step(cell))


def _holds_worth(column: int, header: TableRow, rows: list[TableRow], prose: list[int]) -> bool:
    """Tell a last column of what each criterion is worth from one of the levels earned."""
    heading = fold(header.cell(column))
    if column in prose or heading not in POINTS - {"score"}:
        return False
    described = (row for row in rows if sum(is_prose(row.cell(c)) for c in prose) > 2)
    marks = [read_number(row.cell(column)) or 0 for row in described]
    numbered = all(re.search(r"\d", header.cell(c)) for c in prose[-2:])
    beyond_levels = heading == "marks" or max(marks, default=0) >= len(prose)
    return min(marks, default=0) > 0 and beyond_levels and not numbered


def layout_under(above: list[TableRow], header: TableRow, rows: list[TableRow]) -> Layout:
    """Give each column its role."""

    def cells(column: int) -> list[str]:
        return [row.cell(column) for row in rows[:100] if row.cell(column)]

    def named(names: frozenset[str]) -> list[int]:
        return [c for c in columns if not names.isdisjoint(fold(header.cell(c)).split())]

    columns = [column for column in range(len(header.cells)) if cells(column)]
    flags = (c for c in named(CRITICAL) if None not in map(read_flag, cells(c)))
    critical = next(flags, None)
    columns = [column for column in columns if column != critical]
    prose = [column for column in columns if any(map(is_described, cells(column)))]
    plain = [column for column in prose if not is_level(header.cell(column))]
    descriptions = [column for column in named(DESCRIPTION) if column in plain]
    titles = [c for c in named(TITLES) if c in plain and c not in descriptions]
    first = [column for column in prose[:1] if not is_only_a_level(header.cell(column))]
    titles = titles or [c for c in plain if fold(header.cell(c)) in _ITEM] or first or [0]
    # A category that groups criteria has fewer values than they do.
    title = max(titles, key=lambda c: (len(set(cells(c))), fold(header.cell(c)) in _CRITERION))
    description = next(iter([*descriptions, *(c for c in titles if c > title)]), None)
    weights = [
        *(c for c in named(WEIGHTS) if not is_level(header.cell(c)) or c not in prose),
        *(c for c in columns if header.cell(c) == "%"),
        # After the levels, such a column may hold what one student earned.
        *(c for c in named(POINTS) if c not in prose and c < max(prose, default=0)),
        *(c for c in columns if _holds_worth(c, header, rows[:100], prose)),
    ]
    weight = weights[0] if weights else None
    rest = [column for column in columns if column not in (title, description, weight)]
    remarks = {c for c in plain if c in named(REMARKS) or c in titles or c < title}
    remarks.update(c for c in rest if fold(header.cell(c)).partition(" ")[0] in COMMENTS)
    remarks.update(column for column in rest if fold(header.cell(column)) in NOT_APPLICABLE)
    likely = [column for column in rest if column in prose and column not in remarks]
    levels = likely[level_span([header.cell(column) for column in likely])]
    section = next((c for c in named(SECTIONS) if c in rest and c not in levels), None)
    unused = [column for column in rest if column not in (*levels, section)]
    return Layout(
        above, header, rows, title, description, weight, levels, unused, section, critical
    )
