"""A whole rubric as the text of a form, and the steps that add, remove and move its parts."""

from dataclasses import dataclass, replace
from typing import Literal

from grading.rubric import MAX_CRITERIA, MAX_LEVELS, Criterion, Rubric

Step = Literal["add_criterion", "add_item", "up", "down", "remove", "add_level", "remove_level"]
Flag = Literal["checklist", "critical", "restraint", "required"]
FLAGS: tuple[Flag, ...] = ("checklist", "critical", "restraint", "required")


@dataclass(frozen=True)
class LevelForm:
    """One level, as it is typed."""

    points: str = ""
    descriptor: str = ""
    was: str = ""
    """Its points when the form was opened. Its anchors follow it to its new ones."""


@dataclass(frozen=True)
class CriterionForm:
    """A criterion or a checklist item, as it is typed. A new one has no id."""

    id: str = ""
    title: str = ""
    description: str = ""
    heading: str = ""
    weight: str = "1"
    flags: frozenset[Flag] = frozenset()
    levels: tuple[LevelForm, ...] = ()

    @classmethod
    def of(cls, criterion: Criterion) -> "CriterionForm":
        """Write a criterion out."""
        return cls(
            criterion.id,
            one_line(criterion.title),
            paragraph(criterion.description),
            one_line(criterion.heading),
            str(criterion.weight),
            frozenset(each for each in FLAGS if getattr(criterion, each)),
            tuple(LevelForm(str(n), paragraph(d), str(n)) for n, d in criterion.levels.items()),
        )


@dataclass(frozen=True)
class RubricForm:
    """A rubric that is being edited. It need not be valid yet."""

    title: str = ""
    source: str = ""
    pass_mark: str = ""
    language: str = "en"
    criteria: tuple[CriterionForm, ...] = ()
    id: str = ""
    """That of the rubric of which this will be a version. A new rubric has none."""
    base: Rubric | None = None
    """What the form was opened with. All that a form does not show comes from here."""
    seen: str = ""
    """The pin of what the class had under that id, when the form was opened."""

    @classmethod
    def of(cls, rubric: Rubric, current: Rubric | None) -> "RubricForm":
        """Write a rubric out, to follow the class's ``current`` version."""
        return cls(
            one_line(rubric.title),
            paragraph(rubric.source),
            "" if rubric.pass_mark is None else str(rubric.pass_mark),
            rubric.language,
            tuple(map(CriterionForm.of, rubric.criteria)),
            rubric.id,
            rubric,
            current.pin if current else "",
        )

    def after(self, step: Step, place: int = 0, level: int = 0) -> tuple["RubricForm", int]:
        """Take a step at one criterion, if it can be taken. Return where that criterion ends up."""
        criteria = list(self.criteria)
        if step in ("add_criterion", "add_item") and len(criteria) < MAX_CRITERIA:
            place = len(criteria)
            criteria.append(self._new(is_item=step == "add_item"))
        elif not 0 <= place < len(criteria):
            return self, 0
        elif step in ("up", "down"):
            moved = criteria.pop(place)
            place = min(max(place + (1 if step == "down" else -1), 0), len(criteria))
            criteria.insert(place, moved)
        elif step == "remove":
            del criteria[place]
            place = max(place - 1, 0)
        else:
            levels = list(criteria[place].levels)
            if step == "add_level" and len(levels) < MAX_LEVELS:
                levels.append(LevelForm())
            elif step == "remove_level":
                del levels[level : level + 1]
            criteria[place] = replace(criteria[place], levels=tuple(levels))
        return replace(self, criteria=tuple(criteria)), place

    def _new(self, *, is_item: bool) -> CriterionForm:
        """Start under the last heading, and on the scale that is in use."""
        heading = self.criteria[-1].heading if self.criteria else ""
        if is_item:
            fields = {"id": "new", "title": "New", "language": self.language, "checklist": ["New"]}
            [item] = Rubric.model_validate(fields).criteria
            return replace(CriterionForm.of(item), id="", title="", heading=heading)
        rated = [each for each in self.criteria if "checklist" not in each.flags]
        scale = [each.points for each in rated[-1].levels] if rated else ["1", "3", "5"]
        return CriterionForm(heading=heading, levels=tuple(map(LevelForm, scale)))


def one_line(words: str) -> str:
    """Return text as a box of one line gives it back."""
    return " ".join(words.split())


def paragraph(words: str) -> str:
    """Return text as a box of several lines gives it back."""
    return words.replace("\r\n", "\n").replace("\r", "\n").strip()
