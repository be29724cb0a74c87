"""The rubric editor's fields. Each criterion and each level adds one value to some lists."""

from pydantic import BaseModel, Field, ValidationError

from bot.authoring.rubrics.form import FLAGS, CriterionForm, LevelForm, RubricForm
from bot.web.core.routes import FieldError
from grading.rubric import MAX_CRITERIA, MAX_LEVELS, Rubric


class EditorFields(BaseModel, frozen=True):
    """The whole form travels with each press, so nothing of it waits on the server."""

    rubric_title: str = ""
    source: str = ""
    pass_mark: str = ""
    rubric_language: str = "en"
    follows: str = ""
    base: str = ""
    seen: str = ""
    ids: list[str] = Field(max_length=MAX_CRITERIA, default=[])
    titles: list[str] = []
    descriptions: list[str] = []
    headings: list[str] = []
    weights: list[str] = []
    flags: list[str] = []
    """Each is a criterion's place and one of its flags, such as ``2-critical``."""
    level_of: list[int] = Field(max_length=MAX_CRITERIA * MAX_LEVELS, default=[])
    points: list[str] = []
    descriptors: list[str] = []
    points_before: list[str] = []

    def form(self) -> RubricForm:
        """Put the lists together."""
        flags = set(self.flags)
        try:
            base = Rubric.model_validate_json(self.base) if self.base else None
            columns = (self.level_of, self.points, self.descriptors, self.points_before)
            levels = [(of, LevelForm(*level)) for of, *level in zip(*columns, strict=True)]
            texts = (self.ids, self.titles, self.descriptions, self.headings, self.weights)
            rows = list(zip(*texts, strict=True))
        except (ValidationError, ValueError):
            raise FieldError("base") from None
        criteria = tuple(
            CriterionForm(
                *row,
                flags=frozenset(each for each in FLAGS if f"{place}-{each}" in flags),
                levels=tuple(level for of, level in levels if of == place),
            )
            for place, row in enumerate(rows)
        )
        head = (self.rubric_title, self.source, self.pass_mark, self.rubric_language)
        return RubricForm(*head, criteria, self.follows, base, self.seen)
