"""Proposed anchors, with what they did to agreement."""

from collections.abc import Iterator
from itertools import groupby

from bot.chat.cards import Block, heading, note, text
from bot.chat.language import Voice
from grading.agreement import Figures
from grading.calibration import Proposal
from grading.rubric import Rubric


def proposal_blocks(rubric: Rubric, proposal: Proposal, say: Voice) -> Iterator[Block]:
    """List the anchors by criterion, then the figures without and with them."""
    yield heading(say("calibrate.title", title=rubric.title))
    for name, anchors in groupby(proposal.anchors, lambda each: each.criterion):
        yield heading(rubric.criterion(name).title)
        lines = (say("report.rubric.anchor", level=e.level, anchor=e.text) for e in anchors)
        yield text("\n".join(lines))
    yield heading(say("calibrate.agreement"))
    figures = (
        say("calibrate.basis", supplied=proposal.supplied, tested=proposal.tested),
        say("calibrate.before", figures=_figures(proposal.before, say)),
        say("calibrate.after", figures=_figures(proposal.after, say)),
    )
    yield text("\n".join(figures))
    yield note(say("calibrate.how_to_read"))


def _figures(figures: Figures, say: Voice) -> str:
    exact = say("calibrate.exact", share=say.percent(figures.exact or 0), pairs=figures.pairs)
    if figures.kappa_with_blanks is None or figures.interval_with_blanks is None:
        return exact
    low, high = figures.interval_with_blanks
    return say("calibrate.kappa", kappa=figures.kappa_with_blanks, low=low, high=high, exact=exact)
