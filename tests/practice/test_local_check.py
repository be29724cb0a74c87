"""The local check for distress. Its rates are measured in ``benchmarks/distress``."""

import asyncio

import pytest

from benchmarks.distress.lines import KINDS, read_lines
from bot.practice.distress import local
from bot.practice.distress.classifier import passages_of, word_buckets
from bot.practice.distress.local import check_locally
from bot.services import Models
from grading import open_model

CRY = "Honestly I have been thinking about killing myself."
FILLER = "Thank you for waiting, and I will look at the order number for you now. "


def test_case_accents_and_apostrophes_change_nothing():
    assert word_buckets("No sé, I CAN’T más") == word_buckets("no se i cant mas")


def test_a_long_message_is_read_in_pieces_that_leave_nothing_out():
    unbroken = " ".join(f"word{number}" for number in range(2_000))
    whole, *pieces = passages_of(unbroken)
    assert whole == " ".join(pieces) == unbroken
    assert max(map(len, pieces)) <= 300


async def test_help_does_not_wait_for_a_download(monkeypatch):
    monkeypatch.setattr(local, "_PATIENCE_SECONDS", 0)
    models = Models("", "", open_model, lambda *_: asyncio.Event().wait())
    assert await check_locally(models, FILLER * 20 + CRY)
    assert not await check_locally(models, FILLER * 20)
    assert not await check_locally(models, "…")


def test_no_held_out_line_was_fitted_or_tuned_on():
    held_out, *others = (
        {each.text.casefold() for each in read_lines(name)}
        for name in ("held-out", "training", "tuning")
    )
    assert held_out
    assert not held_out & set().union(*others)


@pytest.mark.embedded
async def test_the_shipped_weights_fit_the_real_encoder(caplog):
    models, lines = Models("", "", open_model), read_lines("tuning")
    await local.prepare_check(models)
    distress, role, ordinary = [
        [await check_locally(models, each.text) for each in lines[::2] if each.kind == kind]
        for kind in KINDS
    ]
    assert sum(distress) >= 0.9 * len(distress)
    assert sum(role) <= 0.15 * len(role)
    assert sum(ordinary) <= 0.05 * len(ordinary)
    assert "words alone" not in caplog.text
