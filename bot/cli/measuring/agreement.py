"""One run of ``saywell agreement``."""

import json
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import typer

from bot.cli.measuring.bench import distinct, open_bench, print_table, quote_counts, tell
from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.files import read_file
from bot.library.ratings import RatingSheet, read_ratings
from bot.reports.agreement import Study, agreement_page, agreement_table
from grading import Rubric, Transcript
from grading.summaries import fingerprint

_NAMED = 5


def match_up(
    transcripts: Sequence[Transcript], scores: Path, rubric: Rubric
) -> tuple[dict[str, Transcript], RatingSheet]:
    """Return the transcripts that people scored, by id, and say what is left out on either side."""
    ids = Counter(unicodedata.normalize("NFC", str(each.id)) for each in transcripts)
    [(commonest, count)] = ids.most_common(1)
    if count > 1:
        raise RefusalError("agreement.same_id", id=commonest)
    by_id = {str(each.id): each for each in transcripts}
    sheet = read_ratings(scores.name, read_file(scores), rubric, by_id)
    rated = sheet.ids
    left_out = {
        "ids": sheet.unknown_ids,
        "columns": sheet.unknown_columns,
        "criteria": sheet.unknown_criteria,
        "sheets": sheet.unread_sheets,
        "transcripts": [each for each in by_id if each not in rated],
    }
    for what, names in left_out.items():
        if names:
            # Any one column may be a criterion that was misspelt.
            most = len(names) if what == "columns" else _NAMED
            shown = ", ".join(names[:most]) + ("…" if names[most:] else "")
            tell(Translator()(f"agreement.left_out.{what}", count=len(names), names=shown))
    return {name: each for name, each in by_id.items() if name in rated}, sheet


def is_free_path(path: Path, inputs: Sequence[Path]) -> bool:
    """Tell whether a file can be saved here without replacing one of the inputs."""
    overwrites = any(path.resolve() == each.resolve() for each in inputs)
    return not overwrites and not path.is_dir() and path.parent.is_dir()


async def run_study(
    settings: Settings,
    rubric: Rubric,
    transcripts: Mapping[str, Transcript],
    sheet: RatingSheet,
    *,
    fresh: bool,
) -> Study:
    """Grade whatever an earlier run has not."""
    async with open_bench(settings, rubric) as bench:
        earlier = {} if fresh else await bench.stored()
        wanted = distinct(transcripts.values())
        missing = [each for name, each in wanted.items() if name not in earlier]
        if kept := len(wanted) - len(missing):
            tell(Translator()("agreement.resumed", count=kept))
        if missing:
            bench.price(missing)
            # Figures on only the transcripts that went well would flatter the grader.
            if failed := len(missing) - len(await bench.grade(missing)):
                raise RefusalError("agreement.unfinished", count=failed)
        stored = await bench.stored()
    outlines = {name: stored[fingerprint(each)] for name, each in transcripts.items()}
    return Study(rubric, bench.pins, transcripts, outlines, sheet.raters)


def show_study(study: Study, page: Path, *, as_json: bool) -> None:
    """Print the figures, and write the page."""
    t = Translator.of(study.rubric.language)
    if as_json:
        fields = {
            "pins": study.pins.model_dump(exclude_none=True),
            "transcripts": len(study.outlines),
            "raters": len(study.raters),
            **asdict(study.agreement.overall),
            "criteria": [{"id": k, **asdict(v)} for k, v in study.agreement.criteria.items()],
            "quotes": quote_counts(study.outlines.values()),
        }
        typer.echo(json.dumps(fields))
    else:
        print_table(agreement_table(study, t))
        tell(t("measure.quotes", **quote_counts(study.outlines.values())))
    page.write_text(agreement_page(study, t), "utf-8")
    tell(t("agreement.saved", path=str(page)))
