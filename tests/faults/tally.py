"""Comparing what students saw in Slack, and what the model was asked, with what was stored."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import yaml
from sqlalchemy import select

import grading
from bot.store.grades import GradeRow, record_of
from bot.store.replies import SpendRow
from bot.store.sessions import SessionRow
from tests.fakes.deployment import ROOT, SCENARIO
from tests.fakes.model_server import CHECK_TOKENS, text_of
from tests.fakes.slack.world import words

_SCENARIO_FILE = ROOT / "personas" / "scenarios" / f"{SCENARIO}.yaml"
OPENING = yaml.safe_load(_SCENARIO_FILE.read_bytes())["opening_line"].strip()
SURPLUS = "replies stored beyond those needed"
"""One was bought twice, was unusable, or was overtaken by the student."""
_CALLS_PER_GRADE = 4
_FOOT = re.compile(r"\bSession \w{10}\b")


@dataclass(frozen=True)
class Tally:
    turns: int
    sessions: int
    harm: Counter
    """What was lost, doubled or bought again. It is empty if all is well."""
    calls: int
    unstored_calls: int
    """Calls whose reply never reached the store, and which therefore had to be repeated."""


def conversation(student):
    """Return the turns that stand in a student's room, over all their sessions."""
    said = [
        ("student", each["text"]) if each["user"] == student.id else ("persona", words(each))
        for each in student.dm.messages.values()
    ]
    return [
        (speaker, text)
        for speaker, text in said
        if speaker == "student" or text == OPENING or text.startswith("Scripted line")
    ]


async def take_tally(site):
    """Count the damage, once every student has finished every session that they began."""
    harm, turns, sessions, needed = Counter(), 0, 0, 0
    for student in site.students:
        shown = conversation(student)
        begun = shown.count(("persona", OPENING))
        records = await _records(site, student)
        harm += _harm_to_turns(shown, records) + _harm_to_reports(student, begun)
        harm["messages never checked"] += _unchecked(site, shown)
        harm += _difference("grades", len(records), begun)
        for record in records:
            harm["grades that do not replay"] += not (await grading.replay(record)).reproduces
        turns, sessions = turns + len(shown), sessions + begun
        needed += sum(who == "persona" for who, _ in shown) - begun + _CALLS_PER_GRADE * begun
    # Each reply is stored in one transaction with its cost, and the cost is never deleted.
    stored = await site.count(SpendRow, SpendRow.tokens != CHECK_TOKENS)
    calls = len(site.api.requests)
    harm[SURPLUS] = stored - needed
    harm["unfit log lines"] = len(site.unfit_log_lines())
    return Tally(turns, sessions, +harm, calls, calls - stored)


async def _records(site, student):
    graded = select(GradeRow.id).join(SessionRow).where(GradeRow.graded_at.is_not(None))
    theirs = graded.where(SessionRow.student_id == student.id).order_by(SessionRow.started_at)
    async with site.database.read() as tx:
        return [await record_of(tx, each) for each in list(await tx.scalars(theirs))]


def _unchecked(site, shown):
    asked = "\n".join(text_of(each["messages"][-1]["content"]) for each in site.api.checks)
    return sum(speaker == "student" and text not in asked for speaker, text in shown)


def _harm_to_turns(shown, records):
    graded = [
        (turn.speaker, text)
        for record in records
        for turn in record.transcript.turns
        for text in turn.text.split("\n")
    ]
    lost, doubled = Counter(shown) - Counter(graded), Counter(graded) - Counter(shown)
    answered_twice = sum(
        one[0] == other[0] == "persona" and other[1] != OPENING for one, other in pairwise(shown)
    )
    return Counter(
        {
            "turns lost": lost.total(),
            "turns doubled": doubled.total() + answered_twice,
            "transcripts out of order": int(not lost and not doubled and shown != graded),
        }
    )


def _harm_to_reports(student, wanted):
    posted = student.dm.messages.values()
    heads = sum("Report: " in words(each) for each in posted)
    feet = sum(bool(_FOOT.search(words(each))) for each in posted)
    pages = sum(file["name"].endswith(".html") for each in posted for file in each.get("files", ()))
    harm = Counter()
    for found in (heads, feet, pages):
        harm |= _difference("reports", found, wanted)
    marks = [each.get("metadata", {}).get("event_payload", {}) for each in posted]
    parts = [(each["key"], each["part"]) for each in marks if "key" in each]
    harm["messages posted twice"] = len(parts) - len(set(parts))
    return harm


def _difference(what, found, wanted):
    return +Counter({f"{what} lost": wanted - found, f"{what} doubled": found - wanted})
