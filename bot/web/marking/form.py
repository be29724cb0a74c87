"""The marking form. It carries what it showed, so only what a teacher touched is a change."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import BaseModel, FiniteFloat, NonNegativeInt

from bot.classroom.review.decisions import Outcome, outcome_of
from bot.classroom.review.detail import Event
from bot.classroom.review.marking import Marks
from bot.classroom.review.sheet import MarkingSheet
from bot.fingerprints import fingerprint
from bot.i18n import Translator
from bot.reports.phrases import score_in_words
from bot.web.core.pages import Frame
from grading.marks import Settlement
from grading.rubric import Criterion

Level = Literal["blank"] | Settlement | FiniteFloat


class MarkingForm(BaseModel, frozen=True):
    """Its fields. Those of each criterion go by its id."""

    grade: str
    version: NonNegativeInt
    level: dict[str, Level]
    shown_level: dict[str, Level]
    comment: dict[str, str]
    shown_comment: dict[str, str]
    """A digest of each."""
    discount: bool = False
    shown_discount: bool = False
    keep: list[str]
    remove: list[str]

    @property
    def marks(self) -> Marks:
        """Return what the teacher changed."""
        levels = {key: e for key, e in self.level.items() if e != self.shown_level.get(key)}
        return Marks(
            self.grade,
            self.version,
            outcomes_of(levels),
            {key: e for key, e in self.comment.items() if digest(e) != self.shown_comment.get(key)},
            None if self.discount == self.shown_discount else not self.discount,
            {key: each for key, each in self.comment.items() if key in self.keep},
            tuple(self.remove),
        )


class Option(NamedTuple):
    """One thing that a criterion can be set to."""

    value: str
    label: str
    keys: str
    """Those that choose it, with spaces between them."""
    descriptor: str = ""


@dataclass(frozen=True)
class Filled:
    """What the form shows: how things stand, under what a teacher changed in a refused one."""

    sheet: MarkingSheet
    frame: Frame

    def saved_level(self, criterion: str) -> str:
        """Return the value of the option that stands."""
        return _value(outcome_of(self.sheet.detail.report, criterion))

    def saved_comment(self, criterion: str) -> str:
        """Return the comment that stands."""
        return self.sheet.comments.get(criterion, "")

    def shown_comment(self, criterion: str) -> str:
        """Return what tells later whether that comment was touched."""
        return digest(self.saved_comment(criterion))

    def level(self, criterion: str) -> str:
        """Return the value of the option to select."""
        typed = self._typed(f"level.{criterion}")
        is_touched = typed not in ("", self._typed(f"shown_level.{criterion}"))
        return typed if is_touched else self.saved_level(criterion)

    def comment(self, criterion: str) -> str:
        """Return the words to put in a comment's box."""
        typed, shown = (self._typed(f"{e}.{criterion}") for e in ("comment", "shown_comment"))
        return typed if shown not in ("", digest(typed)) else self.saved_comment(criterion)

    @property
    def discount(self) -> bool:
        """Tell whether to tick the box that rules the attempt out."""
        typed, shown = (self._typed(each) == "true" for each in ("discount", "shown_discount"))
        return self.sheet.detail.is_discounted if typed == shown else typed

    def has_moved(self, criterion: str) -> bool:
        """Tell whether a criterion's level is no longer the one that the refused form showed."""
        return self._typed(f"shown_level.{criterion}") not in ("", self.saved_level(criterion))

    @property
    def missed_events(self) -> tuple[Event, ...]:
        """Return what has happened since the refused form was shown."""
        history = self.sheet.detail.history
        seen = {str(place): place for place in range(len(history))}.get(self._typed("version"))
        return () if seen is None else history[seen:]

    @property
    def orphans(self) -> list[str]:
        """Return what was typed under criteria that a newer grade's rubric does not have."""
        boxes = {f"comment.{each.id}" for each in self.sheet.detail.report.rubric.criteria}
        typed = (each for each in self.frame.typed if each.startswith("comment."))
        lost = (self._typed(each) for each in typed if each not in (*boxes, "comment."))
        return list(filter(None, lost))

    def _typed(self, name: str) -> str:
        return str(self.frame.value(name))


def options(criterion: Criterion, current: str, t: Translator) -> list[Option]:
    """List a criterion's levels, and then what a blank can count as."""
    found = [
        Option(_value(level), score_in_words(criterion, level, t), key)
        if criterion.checklist
        else Option(_value(level), t.number(level), key, criterion.levels[level])
        for level, key in level_keys(criterion).items()
    ]
    # An item's lowest level already says that it was not done.
    if criterion.checklist and current != "not_done":
        found[0] = found[0]._replace(keys="0 n")
    else:
        found.append(Option("not_done", t("report.settlement.not_done"), "n"))
    excused = Option("excused", t("report.settlement.excused"), "x")
    return [*found, excused, Option("blank", t("marking.blank"), "")]


def level_keys(criterion: Criterion) -> dict[float, str]:
    """Give each level the digit that chooses it, on whichever page it is marked."""
    if criterion.checklist:
        # “Done” has the same key on every item, whether or not it can be partly done.
        ends = {criterion.lowest_level: "0", criterion.top_level: "2"}
        return {level: ends.get(level, "1") for level in criterion.levels}
    # A digit that is one level's number must never choose another level.
    spare = (str(each) for each in range(1, 10) if each not in criterion.levels)
    return {e: str(int(e)) if e in range(10) else next(spare, "") for e in criterion.levels}


def outcomes_of(levels: dict[str, Level]) -> dict[str, Outcome]:
    """Read the options that were chosen."""
    return {key: None if each == "blank" else each for key, each in levels.items()}


def digest(comment: str) -> str:
    """Stand for a comment, whatever a browser does to its line ends."""
    return fingerprint(comment.strip().splitlines())


def _value(outcome: Outcome) -> str:
    if outcome is None:
        return "blank"
    return outcome if isinstance(outcome, str) else str(float(outcome))
