"""Making a rubric of a form. Whatever was not retyped stays exactly as it was."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from bot.authoring.parts import MAX_TEXT_CHARACTERS, MAX_TITLE_CHARACTERS, EditError, read_field
from bot.authoring.rubrics.form import FLAGS, CriterionForm, RubricForm, one_line, paragraph
from bot.errors import RefusalError
from bot.library.documents import check_savable
from bot.library.problems import Note
from bot.library.tables import read_number
from grading.identifiers import free_id
from grading.rubric import MAX_LEVELS, Criterion, Rubric


class FormError(RefusalError):
    """Every fault in a form, by its field: ``title``, ``2-weight`` or ``2-0-points``."""

    def __init__(self, faults: Mapping[str, Note]) -> None:
        super().__init__("rubrics.faults", count=len(faults))
        self.faults = faults


def read_form(form: RubricForm, ids_in_use: Collection[str]) -> Rubric:
    """Return the rubric that a form describes, or refuse. This is slow: call it in a thread."""
    reader, base = _Reader(), form.base
    fields = dict(base) if base else {}
    fields |= {
        "id": form.id or free_id(form.title, ids_in_use, "rubric"),
        "language": form.language,
        "title": reader.title("title", form.title, fields.get("title", "")),
        "source": reader.text("source", form.source, fields.get("source", "")),
        "pass_mark": reader.number("pass_mark", form.pass_mark, fields.get("pass_mark")),
        "criteria": reader.criteria(form),
    }
    if reader.faults:
        raise FormError(reader.faults)
    try:
        rubric = Rubric.model_validate(fields)
    except ValidationError:
        raise RefusalError("edit.invalid") from None
    check_savable(rubric)
    return rubric


@dataclass
class _Reader:
    faults: dict[str, Note] = field(default_factory=dict)

    def criteria(self, form: RubricForm) -> list[dict[str, Any]]:
        if not form.criteria:
            self.faults["criteria"] = Note("rubrics.fault.no_criteria")
        earlier = {each.id: each for each in form.base.criteria} if form.base else {}
        # A removed criterion's id is not given to another, which would inherit its history.
        taken, criteria = {each.casefold() for each in earlier}, []
        for place, typed in enumerate(form.criteria):
            name = typed.id or free_id(typed.title, taken, "criterion")
            taken.add(name.casefold())
            criteria.append(self._criterion(place, typed, earlier.get(typed.id)) | {"id": name})
        return criteria

    def title(self, at: str, typed: str, was: str, *, is_needed: bool = True) -> str:
        return self.text(at, typed, was, one_line, MAX_TITLE_CHARACTERS, is_needed=is_needed)

    def text(
        self,
        at: str,
        typed: str,
        was: str,
        tidy: Callable[[str], str] = paragraph,
        limit: int = MAX_TEXT_CHARACTERS,
        *,
        is_needed: bool = False,
    ) -> str:
        if is_needed and not tidy(typed):
            self.faults[at] = Note("rubrics.fault.empty")
        elif tidy(typed) == tidy(was):
            return was
        elif len(typed) > max(limit, len(was)):
            self.faults[at] = Note("rubrics.fault.too_long", limit=max(limit, len(was)))
        return tidy(typed)

    def number(self, at: str, typed: str, was: float | None) -> object:
        if was is not None and typed.strip() == str(was):
            return was
        try:
            return read_field(at.rpartition("-")[2], typed.strip())
        except EditError as refusal:
            self.faults[at] = Note(refusal.key, **refusal.values)
            return None

    def _criterion(self, place: int, typed: CriterionForm, was: Criterion | None) -> dict[str, Any]:
        blank = {"title": "", "description": "", "heading": "", "weight": None}
        old: dict[str, Any] = dict(was or blank)
        return {
            **old,
            "title": self.text(
                f"{place}-title", typed.title, old["title"], one_line, is_needed=True
            ),
            "weight": self.number(f"{place}-weight", typed.weight, old["weight"]),
            "description": self.text(f"{place}-description", typed.description, old["description"]),
            "heading": self.title(
                f"{place}-heading", typed.heading, old["heading"], is_needed=False
            ),
            **{each: each in typed.flags for each in FLAGS},
            **self._levels(place, typed, was),
        }

    def _levels(self, place: int, typed: CriterionForm, was: Criterion | None) -> dict[str, Any]:
        old = {str(n): (n, d, was.anchors.get(n, ())) for n, d in was.levels.items()} if was else {}
        levels, anchors, faults_before = {}, {}, len(self.faults)
        for number, level in enumerate(typed.levels):
            at, (points, words, examples) = f"{place}-{number}", old.get(level.was, (None, "", ()))
            if not (level.points.strip() or level.descriptor.strip()):
                continue
            if points is None or level.points.strip() != level.was:
                points = read_number(level.points)
            if points is None:
                self.faults[f"{at}-points"] = Note("rubrics.fault.points")
            elif points in levels:
                self.faults[f"{at}-points"] = Note("edit.same_points", points=points)
            words = self.text(f"{at}-descriptor", level.descriptor, words, is_needed=True)
            if points is not None:
                levels[points], anchors[points] = words, examples
        if len(self.faults) == faults_before:
            if not 2 <= len(levels) <= MAX_LEVELS:
                self.faults[f"{place}-levels"] = Note("library.field.level_count", limit=MAX_LEVELS)
            elif max(levels) <= 0:
                self.faults[f"{place}-levels"] = Note("library.field.top_level")
        return {"levels": levels, "anchors": anchors}
