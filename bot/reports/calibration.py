"""Proposed anchors, with what they did to agreement."""

from collections.abc import Iterator
from itertools import groupby

from bot.chat.cards import Block, heading, note, text
from bot.i18n import Translator
from grading.agreement import Figures
from grading.calibration import Proposal
from grading.rubric import Rubric


def proposal_blocks(rubric: Rubric, proposal: Proposal, t: Translator) -> Iterator[Block]:
    """List the anchors by criterion, then the figures without and with them."""
    yield heading(t("calibrate.title", title=rubric.title))
    for name, anchors in groupby(proposal.anchors, lambda each: each.criterion):
        yield heading(rubric.criterion(name).title)
        lines = (t("report.rubric.anchor", level=e.level, anchor=e.text) for e in anchors)
        yield text("\n".join(lines))
    yield heading(t("calibrate.agreement"))
    figures = (
        t("calibrate.basis", supplied=proposal.supplied, tested=proposal.tested),
        t("calibrate.before", figures=_figures(proposal.before, t)),
        t("calibrate.after", figures=_figures(proposal.after, t)),
    )
    yield text("\n".join(figures))
    yield note(t("calibrate.how_to_read"))


def _figures(figures: Figures, t: Translator) -> str:
    exact = t("calibrate.exact", share=t.percent(figures.exact or 0), pairs=figures.pairs)
    if figures.kappa_with_blanks is None or figures.interval_with_blanks is None:
        return exact
    low, high = figures.interval_with_blanks
    return t("calibrate.kappa", kappa=figures.kappa_with_blanks, low=low, high=high, exact=exact)
