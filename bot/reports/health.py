"""How the grader has been doing for a class, as a card."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from babel.dates import format_date
from babel.numbers import format_currency, format_percent

from bot.chat.cards import Block, Card, heading, note, text
from bot.i18n import LANGUAGES, Translator, catalogue
from bot.library.words import fold
from bot.reports.results import group_by
from grading.cost import cost
from grading.drop_rate import Rise
from grading.model import Usage
from grading.noise import ENOUGH_TRANSCRIPTS
from grading.summaries import GradeStats

_LATEST_WEEKS = 8


class Reading(NamedTuple):
    """One grade's statistics, with what it was made by and when."""

    grader: str
    model: str
    rubric: str
    language: str
    at: datetime
    stats: GradeStats


@dataclass(frozen=True)
class Health:
    """A class's grades over some weeks, with what is known of their graders."""

    title: str
    weeks: int
    readings: Sequence[Reading]
    alarms: Mapping[tuple[str, str], Rise]
    """By grader and model."""
    regraded: Mapping[tuple[str, str, str], int]
    """How many transcripts the noise is measured on, by rubric, grader and model."""


def health_card(health: Health, t: Translator) -> Card:
    """Give a section to each grader and model, the one that was taken up last first."""
    blocks = [heading(t("health.title", name=health.title))]
    graders = group_by(health.readings, lambda each: (each.grader, each.model))
    for (grader, model), readings in reversed(graders.items()):
        blocks.append(heading(t("health.grader", grader=grader, model=model)))
        if rise := health.alarms.get((grader, model)):
            rates = {"baseline": t.percent(rise.baseline), "recent": t.percent(rise.recent)}
            blocks.append(text(t("health.alarm_is_on", **rates)))
        blocks += _section(readings, t)
        counts = {each.rubric: health.regraded[each.rubric, grader, model] for each in readings}
        noise = (
            t("health.noise", rubric=rubric, count=count, enough=ENOUGH_TRANSCRIPTS)
            for rubric, count in counts.items()
        )
        blocks.append(text("\n".join(noise)))
    closing = "health.method" if graders else "health.empty"
    return Card((*blocks, note(t(closing, weeks=health.weeks))))


def _section(readings: Sequence[Reading], t: Translator) -> Iterator[Block]:
    counts = _sum(readings)
    yield text(t("health.summary", **_figures(readings, t)))
    lines = []
    for facet in ("reason", "sign"):
        prefix = f"failed/{facet}/"
        names = [key.removeprefix(prefix) for key, _ in counts.most_common() if prefix in key]
        if names:
            lines.append(t(f"health.by_{facet}"))
            lines += [_failures(facet, name, counts, t) for name in names]
    lines.append(t("health.by_language"))
    for language, group in group_by(readings, lambda each: each.language).items():
        name = LANGUAGES.get(language, language)
        lines.append(t("health.language_line", name=name, **_figures(group, t)))
    yield text("\n".join(lines))
    weeks = group_by(readings, lambda each: each.at.date() - timedelta(each.at.weekday()))
    lines = [
        t("health.week", date=format_date(day, "d MMM", t.language), **_figures(group, t))
        for day, group in list(weeks.items())[-_LATEST_WEEKS:]
    ]
    yield text("\n".join([t("health.by_week"), *lines]))


def _failures(facet: str, name: str, counts: Counter[str], t: Translator) -> str:
    key = f"health.{facet}.{fold(name).replace(' ', '_')}"
    return t(
        "health.failures",
        name=t(key) if key in catalogue(t.language) else name,
        failed=counts[f"failed/{facet}/{name}"],
        dropped=counts[f"dropped/{facet}/{name}"],
    )


def _figures(readings: Sequence[Reading], t: Translator) -> dict[str, object]:
    counts, grades = _sum(readings), len(readings)
    usage = sum((each.stats.usage for each in readings), Usage())
    dollars = cost(readings[0].model, usage)

    def share(part: str, whole: int) -> str:
        return format_percent(counts[part] / whole, "0.#%", t.language) if whole else "–"

    return {
        "grades": grades,
        "proposed": counts["proposed"],
        "failed": share("failed", counts["proposed"]),
        "dropped": share("dropped", counts["proposed"]),
        "blank": share("blank", counts["criteria"]),
        "split": share("split", counts["criteria"] - counts["blank"]),
        "tokens": round(usage.tokens / grades),
        "cost": t("health.price_unknown")
        if dollars is None
        else format_currency(dollars / grades, "USD", "¤0.000", t.language, False),
    }


def _sum(readings: Sequence[Reading]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for reading in readings:
        counts.update(reading.stats.counts)
    return counts
