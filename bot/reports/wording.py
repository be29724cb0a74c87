"""The sentences of a report, which its card and its page share."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.language import Voice
from bot.reports.phrases import (
    criterion_title,
    decision_in_words,
    mark_line,
    result_lines,
    section_title,
    standing_in_words,
)
from bot.reports.report import Report
from bot.reports.results import Result, results, strongest, weakest
from grading.graders import is_trial
from grading.record import Evidence
from grading.rubric import Criterion

_MOST_NAMED = 6


@dataclass(frozen=True)
class Takeaway:
    """The strength or the next step."""

    label: str
    text: str


@dataclass(frozen=True)
class Wording:
    """Puts one report into words: ours, the rubric's and verified quotes, and no others."""

    report: Report
    say: Voice

    @property
    def persona(self) -> str:
        """Name whoever the student spoke to."""
        return self.report.persona or self.say("report.persona")

    @property
    def total(self) -> str | None:
        """Write the total, if there is one."""
        total = self.report.total
        return None if total is None else self.say.number(round(total, 1))

    def headline(self) -> str:
        """Give an attempt's mark, or else the total together with its coverage."""
        marking = self.report.handed_in
        return mark_line(marking, self.say) if marking else self._total_line()

    def remarks(self) -> list[str]:
        """Give the result, then what is blank and what that means, then what the caller adds."""
        say, report = self.say, self.report
        first = report.transcript.first_graded_turn
        # A drill covers a few turns, so it can neither pass nor fail.
        lines = result_lines(report.marking, say) if first == 1 else []
        lines += [self._total_line()] if report.handed_in else []
        scored, criteria = len(report.scores), len(report.rubric.criteria)
        if not scored:
            lines.append(say("report.nothing_scored"))
        elif scored < criteria:
            lines.append(say("report.partly_scored", scored=scored, criteria=criteria))
        lines += self._blanks() if first == 1 else [say("report.drill", turn=str(first))]
        return [*lines, *report.remarks]

    def takeaways(self) -> list[Takeaway]:
        """Give one strength, if there is one to give, and one next step."""
        step = Takeaway(self.say("report.next_step.label"), self._next_step())
        return [strength, step] if (strength := self._strength()) else [step]

    def caveats(self) -> list[str]:
        """Say how far the grade can be trusted."""
        trial = [self.say("report.trial")] if is_trial(self.report.grade.pins.grader) else []
        return [*trial, self.say("report.ai_graded")]

    def section(self, title: str, found: Sequence[Result]) -> str:
        """Name a part of the rubric, with its weight."""
        return section_title(title, sum(each.share for each in found), self.say)

    def title(self, result: Result) -> str:
        """Name a criterion, saying if it is critical."""
        return criterion_title(result.criterion, self.say)

    def standing(self, result: Result) -> str:
        """Write a criterion's score, or what its blank counts as."""
        return standing_in_words(result, self.say)

    def next_level(self, result: Result) -> str | None:
        """Say what the level above asks."""
        if (level := result.next_level) is None:
            return None
        return self.say("report.next_level", level=level, descriptor=result.criterion.levels[level])

    def cue(self, evidence: Evidence) -> str | None:
        """Give the words that a quote answered, as the persona's."""
        if (cue := evidence.cue) is None:
            return None
        kind = evidence.kind if evidence.kind in ("missed", "held") else "other"
        return self.say(
            f"report.cue.{kind}", persona=self.persona, turn=str(cue.turn), quote=cue.quote
        )

    def decision(self, result: Result) -> str | None:
        """Say which teacher had the last word, and why."""
        return decision_in_words(result, self.say)

    def foot(self) -> list[str]:
        """Give the session's id, its pins and the number of quotes dropped."""
        grade = self.report.grade
        return [
            self.say("report.foot.session", id=self.report.session_id),
            *(self.say(f"report.foot.{name}", pin=pin) for name, pin in grade.pins if pin),
            self.say("report.foot.dropped", count=grade.quotes.dropped),
        ]

    def _total_line(self) -> str:
        coverage = self.say.percent(self.report.coverage)
        if self.total is None:
            return self.say("report.no_total", coverage=coverage)
        return self.say("report.total", total=self.total, coverage=coverage)

    def _blanks(self) -> list[str]:
        say, report = self.say, self.report
        presumed = [e.criterion for e in results(report) if e.settlement and not e.decision]
        lines = [say("report.presumed", titles=self._titles(presumed))] if presumed else []
        if report.unconfirmed:
            lines.append(say("report.unconfirmed"))
        # A practice with nothing scored has no number at all.
        if not (report.scores or report.handed_in):
            return lines
        if report.unsettled:
            lines.append(say("report.blanks", titles=self._titles(report.unsettled)))
        if report.unsettled and not report.unconfirmed:
            phrase = "report.unsettled" if report.handed_in else "report.would_be_unsettled"
            lines[-1] += " " + say(phrase, lowest=round(report.marking.lowest or 0, 1))
        return lines

    def _titles(self, criteria: Sequence[Criterion]) -> str:
        if len(criteria) > _MOST_NAMED:
            return self.say("report.listed_below", count=len(criteria))
        return "; ".join(each.title for each in criteria)

    def _strength(self) -> Takeaway | None:
        say = self.say
        if best := strongest(self.report):
            words = say(
                "report.strength.scored",
                title=best.criterion.title,
                score=self.standing(best),
                descriptor="" if best.criterion.checklist else best.descriptor,
            )
            return Takeaway(say("report.strength.label"), words.rstrip())
        # A low score is no strength, but a line that counted in favour is somewhere to start.
        scored = [each for each in results(self.report) if each.score is not None]
        for result in sorted(scored, key=lambda each: -each.attainment):
            if good := next((each for each in result.evidence if each.adds), None):
                title = result.criterion.title
                words = say("report.strength.start", title=title, turn=str(good.turn))
                return Takeaway(say("report.strength.start_label"), words)
        return None

    def _next_step(self) -> str:
        say = self.say
        if not self.report.scores:
            return say("report.next_step.longer")
        if worst := weakest(self.report):
            if worst.criterion.checklist:
                return say("report.next_step.item", title=worst.criterion.title)
            level = _aim(worst)
            title, descriptor = worst.criterion.title, worst.criterion.levels[level]
            return say("report.next_step.climb", title=title, level=level, descriptor=descriptor)
        unscored = (each for each in results(self.report) if each.score is None)
        if blanks := [each.criterion for each in unscored if each.settlement != "excused"]:
            blank = max(blanks, key=lambda each: (each.critical, each.weight))
            if blank.checklist:
                return say("report.next_step.item", title=blank.title)
            descriptor = blank.levels[blank.top_level]
            return say("report.next_step.blank", title=blank.title, descriptor=descriptor)
        return say("report.next_step.harder")


def _aim(result: Result) -> float:
    # Low levels describe faults, and nobody should be told to aim for a smaller fault.
    criterion = result.criterion
    if criterion.restraint:
        return criterion.top_level
    middle = (criterion.lowest_level + criterion.top_level) / 2
    return min(level for level in criterion.levels if level > max(middle, result.score or middle))
