"""The files that a run writes: records, pages and one sheet."""

import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from bot.classroom.assignments.marks import attempt_marking
from bot.cli.batch.inputs import BatchEntry
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.filenames import safe_stem
from bot.reports.page import report_page
from bot.reports.report import Report
from bot.reports.spreadsheet import Cell, spreadsheet
from grading import Record, Rubric


def default_sheet(source: Path) -> Path | None:
    """Name a folder's sheet, in the current directory, without replacing an earlier one."""
    if not source.is_dir():
        return None
    stem = f"{source.resolve().name}-grades"
    names = (Path(f"{stem}-{number}.csv" if number > 1 else f"{stem}.csv") for number in count(1))
    return next(name for name in names if not name.exists())


def report_of(record: Record) -> Report:
    """Make the report of a conversation that was no session: its id stands in for one."""
    rubric, transcript = record.rubric, record.transcript
    return Report(transcript.id or "", rubric.title, rubric, transcript, record.grade)


class Outputs:
    """Saves each grade as it arrives, so that an interrupted run keeps what it has paid for."""

    def __init__(
        self,
        rubric: Rubric,
        entries: Sequence[BatchEntry],
        record: Path | None,
        html: Path | None,
        sheet: Path | None,
    ) -> None:
        self._rubric = rubric
        self._entries = entries
        self._record, self._html, self._sheet = record, html, sheet
        self._saved = 0

    def check(self, inputs: Sequence[Path]) -> None:
        """Refuse a path that cannot be written, or that would replace another file of this run."""
        taken = {each.resolve() for each in inputs}
        pages = map(self._page, range(len(self._entries)))
        for path in filter(None, [self._record, self._sheet, *pages]):
            if not path.parent.is_dir():
                raise RefusalError("grade.no_folder", path=str(path))
            if path.is_dir():
                raise RefusalError("grade.is_folder", path=str(path))
            if not os.access(path if path.exists() else path.parent, os.W_OK):
                raise RefusalError("grade.read_only", path=str(path))
            if path.resolve() in taken:
                raise RefusalError("grade.taken", path=str(path))
            taken.add(path.resolve())

    def save(self, index: int, record: Record) -> None:
        """Save the record and the page of the entry at ``index``."""
        if self._record:
            with self._record.open("ab" if self._saved else "wb") as file:
                file.write(record.model_dump_json().encode() + b"\n")
        if page := self._page(index):
            t = Translator.of(self._rubric.language)
            page.write_bytes(report_page(report_of(record), t).encode())
        self._saved += 1

    def finish(self, t: Translator) -> list[str]:
        """Write the sheet, and say where everything is. With no grade, no file is touched."""
        if not self._saved:
            return []
        if self._sheet:
            self._sheet.write_bytes(spreadsheet(self._rows()))
        lines = [t("grade.saved", path=path) for path in (self._record, self._sheet) if path]
        if self._html and len(self._entries) == 1:
            lines.append(t("grade.saved", path=self._html))
        elif self._html:
            lines.append(t("grade.pages", count=self._saved, path=self._html.resolve().parent))
        return lines

    def _page(self, index: int) -> Path | None:
        if self._html is None or len(self._entries) == 1 or self._html.is_dir():
            return self._html
        # The number keeps apart ids that are equal, or that differ only in what is left out.
        number = str(index + 1).zfill(len(str(len(self._entries))))
        transcript = self._entries[index].transcript
        name = safe_stem(f"{number}-{transcript.id if transcript else ''}")
        return self._html.with_stem(f"{self._html.stem}-{name}")

    def _rows(self) -> Iterator[list[Cell]]:
        criteria = self._rubric.criteria
        header = ["file", "id", "total", "coverage"]
        header += [f"{each.title} (/{each.top_level})" for each in criteria]
        header += ["quotes dropped", "rubric", "grader", "model"]
        yield [*header, "problem", "mark", "result", "words to the grader"]
        for entry in self._entries:
            row: list[Cell] = [entry.file.name, entry.transcript.id if entry.transcript else None]
            if entry.record:
                grade, pins = entry.record.grade, entry.record.grade.pins
                total = None if grade.total is None else round(grade.total, 2)
                row += [total, round(grade.coverage, 4)]
                row += [grade.scores.get(each.id) for each in criteria]
                row += [grade.quotes.dropped, pins.rubric, pins.grader, pins.model]
            padding = [None] * (len(header) - len(row))
            yield [*row, *padding, entry.problem, *_outcome(entry.record)]


def _outcome(record: Record | None) -> list[Cell]:
    if record is None:
        return [None, None, None]
    grade = record.grade
    marking = attempt_marking(record.rubric, grade, decisions=(), blanks="wait", lost=())
    mark = None if marking.mark is None else round(marking.mark, 2)
    return [mark, marking.result, "\n".join(each.quote for each in grade.to_grader)]
