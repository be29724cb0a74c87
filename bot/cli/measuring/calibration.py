"""One run of ``saywell calibrate``."""

from pathlib import Path

import typer
from sqlalchemy import true

from bot.adapters.terminal.render import open_console, render_card
from bot.authoring.calibration import check_can_calibrate
from bot.authoring.teachers_levels import decided_conversations
from bot.chat.cards import Card, note
from bot.cli.measuring.agreement import match_up
from bot.cli.measuring.bench import open_bench, tell, transcripts_in
from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.destination import destination
from bot.library.documents import dump_content
from bot.reports.calibration import proposal_blocks
from grading import Rubric
from grading.anchors import with_anchors
from grading.calibration import Marked, Proposal, calibrate, graded_in
from grading.summaries import fingerprint


def read_marked(path: Path, scores: Path, student: str | None, rubric: Rubric) -> list[Marked]:
    """Pair transcripts with their scores. Copies of one conversation count as one student's."""
    transcripts, sheet = match_up(transcripts_in(path, student), scores, rubric)
    return [
        Marked(
            name,
            fingerprint(transcript),
            transcript,
            {rater: rated[name] for rater, rated in sheet.raters.items() if name in rated},
        )
        for name, transcript in transcripts.items()
    ]


async def propose(settings: Settings, rubric: Rubric, marked: list[Marked] | None) -> Proposal:
    """Calibrate on these conversations or, given none, on the decisions in the store."""
    async with open_bench(settings, rubric) as bench:
        if marked is None:
            async with bench.database.read() as tx:
                marked = await decided_conversations(tx, rubric, true())
        check_can_calibrate(marked, bench.model.id)
        bench.price(graded_in(marked))
        if proposal := await calibrate(rubric, marked, lambda _: bench.model):
            return proposal
    raise RefusalError("calibrate.nothing")


def offer(rubric: Rubric, proposal: Proposal, out: Path, home: Path) -> None:
    """Save and show the proposal, and make it the rubric's next version if it is approved."""
    t, anchored = Translator.of(rubric.language), with_anchors(rubric, proposal.anchors)
    out.write_bytes(dump_content(anchored))
    blocks = (*proposal_blocks(rubric, proposal, t), note(t("calibrate.approve")))
    open_console().print(render_card(Card(blocks)))
    tell(t("calibrate.saved", path=str(out)))
    place = destination(anchored, home)
    if typer.confirm(t("calibrate.confirm", path=str(place.path))):
        place.save()
        tell(t("calibrate.installed", id=rubric.id))
