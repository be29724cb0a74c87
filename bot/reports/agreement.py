"""The grader's agreement with people, as a table and as a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from babel.numbers import format_decimal

from bot.i18n import Translator
from bot.reports.excerpts import excerpt
from bot.reports.phrases import sign
from bot.reports.templating import render
from grading.agreement import Agreement, Figures, Ratings, disagreements, measure_agreement
from grading.graders import is_trial
from grading.record import Pins
from grading.rubric import Rubric
from grading.summaries import Outline
from grading.transcript import Transcript

_WORST = 12
_UNDEFINED = "–"


@dataclass(frozen=True)
class Study:
    """Transcripts, by id, with what the grader and each rater made of them."""

    rubric: Rubric
    pins: Pins
    transcripts: Mapping[str, Transcript]
    outlines: Mapping[str, Outline]
    raters: Mapping[str, Ratings]

    @property
    def graded(self) -> Ratings:
        """Return the grader's scores."""
        return {name: outline.scores for name, outline in self.outlines.items()}

    @cached_property
    def agreement(self) -> Agreement:
        """Return the figures."""
        return measure_agreement(self.rubric, self.graded, self.raters)


def agreement_table(study: Study, t: Translator) -> list[Sequence[str]]:
    """Lay out the headings, a row for each criterion, and the overall row."""
    rows = [
        _row(study.rubric.criterion(name).title, figures, t)
        for name, figures in study.agreement.criteria.items()
    ]
    rows.append(_row(t("agreement.overall"), study.agreement.overall, t))
    return [[t(f"agreement.column.{each}") for each in rows[0]], *([*e.values()] for e in rows)]


def agreement_page(study: Study, t: Translator) -> str:
    """Write the page: the table, then the worst disagreements with their quotes."""
    worst = []
    for case in disagreements(study.rubric, study.graded, study.raters)[:_WORST]:
        transcript = study.transcripts[case.transcript]
        evidence = study.outlines[case.transcript].evidence(case.criterion.id, transcript)
        worst.append((case, [(sign(e), e.turn, excerpt(transcript, e)) for e in evidence]))
    return render(
        "agreement.html",
        t,
        study=study,
        table=agreement_table(study, t),
        overall=_row("", study.agreement.overall, t),
        worst=worst,
        is_trial=is_trial(study.pins.grader),
    )


def _row(title: str, figures: Figures, t: Translator) -> dict[str, str]:
    def decimal(value: float | None, pattern: str = "0.00") -> str:
        if value is None:
            return _UNDEFINED
        # Adding zero turns a rounded −0.0 into 0.0.
        return format_decimal(round(value, 2) + 0, pattern, locale=t.language)

    def percent(share: float | None) -> str:
        return _UNDEFINED if share is None else t.percent(share)

    low, high = map(decimal, figures.interval_with_blanks or (None, None))
    interval = t("agreement.range", low=low, high=high)
    return {
        "criterion": title,
        "kappa": decimal(figures.kappa_with_blanks),
        "interval": interval if figures.interval_with_blanks else _UNDEFINED,
        "blanks": t.number(figures.blanks),
        "scored_only": decimal(figures.kappa),
        "exact": percent(figures.exact),
        "within": percent(figures.within_one),
        "bias": decimal(figures.bias, "+0.00;-0.00"),
        "coverage": percent(figures.coverage),
        "human": decimal(figures.human_kappa),
    }
