"""The sentences of a report, which its card and its page share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.i18n import Translator
from bot.reports.phrases import mark_line, result_in_words, result_lines, section_title
from bot.reports.report import Report
from bot.reports.results import Result, results, strongest, weakest
from bot.reports.spoken import spoken_remarks
from grading.graders import is_trial
from grading.record import Evidence
from grading.rubric import Criterion

_MOST_NAMED = 6


@dataclass(frozen=True)
class Wording:
    """Puts one report into words: ours, the rubric's and verified quotes, and no others."""

    report: Report
    t: Translator

    @cached_property
    def results(self) -> list[Result]:
        """Return every criterion's result, in the rubric's order."""
        return results(self.report)

    @property
    def persona(self) -> str:
        """Name whoever the student spoke to."""
        return self.report.persona or self.t("report.persona")

    @property
    def total(self) -> str | None:
        """Write the total, if there is one."""
        total = self.report.total
        return None if total is None else self.t.number(round(total, 1))

    def headline(self) -> str:
        """Give an attempt's mark, or else the total together with its coverage."""
        marking = self.report.handed_in
        return mark_line(marking, self.t) if marking else self._total_line()

    def remarks(self) -> list[str]:
        """Give the result, then what is blank and what that means, then what the caller adds."""
        t, report = self.t, self.report
        first = report.transcript.first_graded_turn
        # A drill covers a few turns, so it can neither pass nor fail.
        lines = result_lines(report.marking, t) if first == 1 else []
        lines += [self._total_line()] if report.handed_in else []
        scored, criteria = len(report.scores), len(report.rubric.criteria)
        if not scored:
            lines.append(t("report.nothing_scored"))
        elif scored < criteria:
            lines.append(t("report.partly_scored", scored=scored, criteria=criteria))
        lines += self._blanks() if first == 1 else [t("report.drill", turn=str(first))]
        return [*lines, *spoken_remarks(report.spoken, t), *report.remarks]

    def takeaways(self) -> list[tuple[str, str]]:
        """Give one next step and then one strength, if there is one, each after its label."""
        student = self.report.student
        label = self.t(f"report.next_step.{'label_for' if student else 'label'}", student=student)
        step = label, self._next_step()
        return [step, strength] if (strength := self._strength()) else [step]

    def caveats(self) -> list[str]:
        """Say how far the grade can be trusted."""
        trial = [self.t("report.trial")] if is_trial(self.report.grade.pins.grader) else []
        return [*trial, self.t("report.ai_graded")]

    def section(self, title: str, found: Sequence[Result]) -> str:
        """Name a part of the rubric, with its weight."""
        return section_title(title, sum(each.share for each in found), self.t)

    def next_level(self, result: Result) -> str | None:
        """Say what the level above asks."""
        if (level := result.next_level) is None:
            return None
        return self.t("report.next_level", level=level, descriptor=result.criterion.levels[level])

    def cue(self, evidence: Evidence) -> str | None:
        """Give the words that a quote answered, as the persona's."""
        if (cue := evidence.cue) is None:
            return None
        kind = evidence.kind if evidence.kind in ("missed", "held") else "other"
        return self.t(
            f"report.cue.{kind}", persona=self.persona, turn=str(cue.turn), quote=cue.quote
        )

    def foot(self) -> str:
        """Give the session's id, by which a teacher finds it."""
        return self.t("report.foot.session", id=self.report.session_id)

    def details(self) -> str:
        """Give the coverage, the pins and the quotes dropped, which a student has no use for."""
        t, grade = self.t, self.report.grade
        coverage = t("report.details.coverage", coverage=t.percent(self.report.coverage))
        pins = (t(f"report.details.{name}", pin=pin) for name, pin in grade.pins if pin)
        heard_by = [t("report.details.speech", pin=self.report.speech_model)]
        dropped = t("report.details.dropped", count=grade.quotes.dropped)
        return " · ".join([coverage, *pins, *(heard_by if self.report.spoken else []), dropped])

    def _total_line(self) -> str:
        if self.total is None:
            return self.t("report.no_total")
        coverage = self.t.percent(self.report.coverage)
        return self.t("report.total", total=self.total, coverage=coverage)

    def _blanks(self) -> list[str]:
        t, report = self.t, self.report
        presumed = [e.criterion for e in self.results if e.settlement and not e.decision]
        lines = [t("report.presumed", titles=self._titles(presumed))] if presumed else []
        if report.unconfirmed:
            lines.append(t("report.unconfirmed"))
        # A practice with nothing scored has no number at all.
        if not (report.scores or report.handed_in):
            return lines
        if report.unsettled:
            lines.append(t("report.blanks", titles=self._titles(report.unsettled)))
        if report.unsettled and not report.unconfirmed:
            phrase = "report.unsettled" if report.handed_in else "report.would_be_unsettled"
            lines[-1] += " " + t(phrase, lowest=round(report.marking.lowest or 0, 1))
        return lines

    def _titles(self, criteria: Sequence[Criterion]) -> str:
        if len(criteria) > _MOST_NAMED:
            return self.t("report.listed_below", count=len(criteria))
        return "; ".join(each.title for each in criteria)

    def _strength(self) -> tuple[str, str] | None:
        t = self.t
        if best := strongest(self.results):
            words = t(
                "report.strength.scored",
                title=best.criterion.title,
                score=result_in_words(best, t),
                descriptor="" if best.criterion.checklist else best.descriptor,
            )
            return t("report.strength.label"), words.rstrip()
        # A low score is no strength, but a line that counted in favour is somewhere to start.
        scored = [each for each in self.results if each.score is not None]
        for result in sorted(scored, key=lambda each: -each.attainment):
            if good := next((each for each in result.evidence if each.adds), None):
                title = result.criterion.title
                words = t("report.strength.start", title=title, turn=str(good.turn))
                return t("report.strength.start_label"), words
        return None

    def _next_step(self) -> str:
        t = self.t
        if not self.report.scores:
            return t("report.next_step.longer")
        if worst := weakest(self.results):
            if worst.criterion.checklist:
                return t("report.next_step.item", title=worst.criterion.title)
            lines = self._work_on(worst.criterion, _aim(worst))
            if slip := next((each for each in worst.evidence if not each.adds), None):
                lines.append(t("report.next_step.look_again", turn=str(slip.turn)))
            return "\n".join(lines)
        unscored = (each for each in self.results if each.score is None)
        if blanks := [each.criterion for each in unscored if each.settlement != "excused"]:
            blank = max(blanks, key=lambda each: (each.critical, each.weight))
            if blank.checklist:
                return t("report.next_step.item", title=blank.title)
            return "\n".join([*self._work_on(blank, blank.top_level), t("report.next_step.blank")])
        return t("report.next_step.harder")

    def _work_on(self, criterion: Criterion, level: float) -> list[str]:
        # A level such as “Does so throughout” means nothing without the description.
        skill = self.t("report.next_step.work_on", title=criterion.title)
        aim = self.t("report.next_step.aim", descriptor=criterion.levels[level])
        return [f"{skill} {criterion.description}".rstrip(), aim]


def _aim(result: Result) -> float:
    # Low levels describe faults, and nobody should be told to aim for a smaller fault.
    criterion = result.criterion
    if criterion.restraint:
        return criterion.top_level
    middle = (criterion.lowest_level + criterion.top_level) / 2
    return min(level for level in criterion.levels if level > max(middle, result.score or middle))
