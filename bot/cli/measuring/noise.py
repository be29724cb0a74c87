"""One run of ``saywell noise``."""

import json
from collections.abc import Sequence
from typing import Any

import typer

from bot.classroom.measurement.noise import measured_noise
from bot.cli.measuring.bench import distinct, open_bench, print_table, quote_counts, tell
from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.i18n import Translator
from grading import Rubric, Transcript
from grading.change import risk_per_test
from grading.noise import ENOUGH_TRANSCRIPTS, Noise


async def measure_noise(
    settings: Settings,
    rubric: Rubric,
    transcripts: Sequence[Transcript],
    runs: int,
    *,
    as_json: bool,
    estimate_only: bool,
) -> bool:
    """Grade each transcript several times and print the noise. Tell whether all were graded."""
    wanted = list(distinct(transcripts).values())
    async with open_bench(settings, rubric) as bench:
        pins, price = bench.pins, bench.price(wanted, runs)
        plan = {"pins": pins.model_dump(exclude_none=True), "runs": runs, "estimated_cost": price}
        if estimate_only:
            if as_json:
                typer.echo(json.dumps(plan))
            tell(Translator()("noise.estimated"))
            return True
        # A transcript's runs stand together, so that a run stopped early has measured something.
        outlines = await bench.grade([each for each in wanted for _ in range(runs)])
        async with bench.database.read() as tx:
            noise = await measured_noise(tx, pins.rubric, pins.grader, pins.model)
    if noise is None:
        raise RefusalError("noise.nothing")
    figures, t = _figures(noise), Translator()
    if as_json:
        typer.echo(json.dumps(plan | figures | {"quotes": quote_counts(outlines)}))
    else:
        print_table(_table(rubric, figures, t))
        tell(t("noise.legend"))
        tell(t("measure.quotes", **quote_counts(outlines)))
    stored = "noise.stored" if figures["total"]["criteria"] else "noise.too_little"
    tell(t(stored, gradings=noise.gradings, count=noise.transcripts))
    if noise.transcripts < ENOUGH_TRANSCRIPTS:
        tell(t("noise.few", enough=ENOUGH_TRANSCRIPTS))
    return len(outlines) == runs * len(wanted)


def _figures(noise: Noise) -> dict[str, Any]:
    ids = [each.id for each in noise.rubric.criteria]
    risk = risk_per_test(len(ids))
    measured = [each for each in ids if noise.margin(each, risk) is not None]
    return {
        "transcripts": noise.transcripts,
        "gradings": noise.gradings,
        "criteria": [
            {
                "id": each,
                "deviation": noise.deviation(each),
                "margin": noise.margin(each, risk),
                "flip_rate": noise.flip_rate(each),
                "freedom": noise.freedom([each]),
            }
            for each in ids
        ],
        "total": {
            "criteria": measured,
            "deviation": noise.total_deviation(measured),
            "margin": noise.total_margin(measured, risk),
        },
    }


def _table(rubric: Rubric, figures: dict[str, Any], t: Translator) -> list[list[str]]:
    def spread(row: dict[str, Any]) -> list[str]:
        return ["–" if row[key] is None else f"{row[key]:.2f}" for key in ("deviation", "margin")]

    total = figures["total"]
    return [
        [t(f"noise.column.{each}") for each in ("criterion", "deviation", "margin", "flips")],
        *(
            [rubric.criterion(row["id"]).title, *spread(row), t.percent(row["flip_rate"])]
            for row in figures["criteria"]
        ),
        [t("noise.total", count=len(total["criteria"])), *spread(total), ""],
    ]
