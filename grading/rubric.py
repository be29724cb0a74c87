"""What a conversation is graded against: criteria, their levels and their weights."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    FiniteFloat,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from grading.frozen import Content, Frozen
from grading.identifiers import free_id

MAX_CRITERIA = 100
MAX_LEVELS = 11
MAX_ANCHORS = 3
MAX_ANCHOR_CHARACTERS = 300

_NOT_DONE_AND_DONE = {"en": ("Not done", "Done"), "es": ("No hecho", "Hecho")}


def _plain(number: float) -> float:
    # 3, 3.0 and the JSON key "3" are one level, and it is written 3.
    return int(number) if float(number).is_integer() else number


Number = Annotated[int | FiniteFloat, AfterValidator(_plain)]
Identifier = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][\w-]*$", max_length=60)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Anchor = Annotated[Prose, StringConstraints(max_length=MAX_ANCHOR_CHARACTERS)]
Kind = Literal["shown", "against", "missed", "held", "omitted"]


class _Traits(Frozen):
    """What a criterion says besides its levels, however it is written."""

    id: Identifier | None = None
    title: Prose
    description: str = ""
    weight: Annotated[Number, Field(gt=0)] = 1
    restraint: bool = False
    """Doing well means not doing something."""
    required: bool = False
    """A blank here always waits for a teacher."""
    critical: bool = False
    """The lowest level fails the attempt."""
    examples: dict[Kind, tuple[Prose, ...]] = {}
    """For pass one alone: students are never shown them."""


class Criterion(_Traits):
    """One thing that is scored."""

    id: Identifier
    heading: str = ""
    """The part of the rubric that it stands under."""
    checklist: bool = False
    """It is done or not done, perhaps with steps between, and is reported in a line."""
    levels: dict[Number, Prose] = Field(min_length=2, max_length=MAX_LEVELS)
    anchors: dict[Number, Annotated[tuple[Anchor, ...], Field(max_length=MAX_ANCHORS)]] = {}
    """Published examples of evidence that earns a level."""

    @field_validator("levels")
    @classmethod
    def _ascending(cls, levels: dict[float, str]) -> dict[float, str]:
        if max(levels) <= 0:
            raise ValueError("the top level must be above zero, since the total divides by it")
        return dict(sorted(levels.items()))

    @field_validator("anchors")
    @classmethod
    def _on_levels(cls, anchors: dict[float, Any], info: ValidationInfo) -> dict[float, Any]:
        if anchors.keys() - info.data.get("levels", anchors).keys():
            raise ValueError("an anchor must belong to one of the criterion's levels")
        return {level: texts for level, texts in sorted(anchors.items()) if texts}

    @property
    def lowest_level(self) -> float:
        """Return the worst score."""
        return min(self.levels)

    @property
    def top_level(self) -> float:
        """Return the best score."""
        return max(self.levels)


class ChecklistItem(_Traits):
    """A criterion in its short form, in which the title may stand alone."""

    partial: Prose | None = None
    """What earns half the item's points."""


def _titled(item: object) -> object:
    return {"title": item} if isinstance(item, str) else item


_Items = tuple[Annotated[ChecklistItem, BeforeValidator(_titled)], ...]


class _Listed(BaseModel):
    """The parts of a rubric that its checklist is written out from."""

    language: str = "en"
    criteria: tuple[Criterion, ...] = ()

    def written_out(self, sections: dict[str, _Items]) -> Iterator[Criterion]:
        not_done, done = _NOT_DONE_AND_DONE.get(self.language[:2].lower(), _NOT_DONE_AND_DONE["en"])
        items = [(heading, item) for heading, section in sections.items() for item in section]
        named: list[_Traits] = [*self.criteria, *(item for _, item in items)]
        taken = {each.id.casefold() for each in named if each.id}
        for heading, item in items:
            name = item.id or free_id(item.title, taken, "item")
            taken.add(name)
            levels = {0: not_done, 1: done} | ({0.5: item.partial} if item.partial else {})
            traits = item.model_dump(exclude={"id", "partial"})
            yield Criterion(id=name, heading=heading, checklist=True, levels=levels, **traits)
        yield from self.criteria


class _Plain(_Listed):
    checklist: _Items


class _Headed(_Listed):
    checklist: dict[str, _Items]


class Rubric(Content):
    """The published criteria of a scenario. A ``checklist`` is read as the first of them."""

    id: Identifier
    title: Prose
    language: str = "en"
    source: str = ""
    """The framework that the rubric draws on."""
    pass_mark: Annotated[Number, Field(ge=0, le=100)] | None = None
    criteria: tuple[Criterion, ...] = Field(min_length=1, max_length=MAX_CRITERIA)

    @model_validator(mode="before")
    @classmethod
    def _with_checklist(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or "checklist" not in fields:
            return fields
        if isinstance(fields["checklist"], dict):
            headed = _Headed.model_validate(fields)
            criteria = headed.written_out(headed.checklist)
        else:
            plain = _Plain.model_validate(fields)
            criteria = plain.written_out({"": plain.checklist})
        others = {name: value for name, value in fields.items() if name != "checklist"}
        return others | {"criteria": tuple(criteria)}

    @field_validator("criteria")
    @classmethod
    def _distinct(cls, criteria: tuple[Criterion, ...]) -> tuple[Criterion, ...]:
        [(commonest, count)] = Counter(each.id.casefold() for each in criteria).most_common(1)
        if count > 1:
            raise ValueError(f"two criteria have the id {commonest!r}; rename one")
        return criteria

    def criterion(self, criterion_id: str) -> Criterion:
        """Return the criterion with this id, or raise ``KeyError``."""
        return {each.id: each for each in self.criteria}[criterion_id]
