"""How an assignment went, for the whole class to read. It names and quotes nobody."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat.cards import Block, Card, heading, note, text
from bot.chat.language import RefusalError, Voice
from bot.classroom.cohorts import Tally, cohorts, most_left_out, tallies
from bot.classroom.standings import Attempt, Standing
from bot.reports.phrases import score_in_words
from grading.graders import is_trial

MIN_STUDENTS = 5

_MOST_AIMS = 3


def digest_card(title: str, students: Sequence[Standing], say: Voice) -> Card:
    """Sum up the released grades that were made alike, or refuse if they are too few.

    It gives medians and rough shares: two means or counts would give a latecomer's score away.
    """
    released = list(filter(None, map(_released_grade, students)))
    cohort = next(iter(cohorts(released).values()), [])
    every = tallies(cohort)
    shown = [each for each in every if len(each.results) >= MIN_STUDENTS]
    if not shown:
        phrase = "digest.too_few" if len(released) < MIN_STUDENTS else "digest.too_few_alike"
        raise RefusalError(phrase, limit=MIN_STUDENTS, released=len(released))
    blocks = [
        heading(say("digest.title", title=title)),
        *_left_out(shown, say),
        text(say("digest.basis", students=len(cohort))),
        *_findings(shown, say),
    ]
    if withheld := [each.criterion.title for each in every if len(each.results) < MIN_STUDENTS]:
        blocks.append(note(say("digest.withheld", limit=MIN_STUDENTS, titles="; ".join(withheld))))
    if len(cohort) < len(released):
        blocks.append(note(say("digest.others")))
    if is_trial(cohort[0].grade.pins.grader):
        blocks.append(note(say("overview.trial")))
    return Card(tuple(blocks))


def _released_grade(student: Standing) -> Attempt | None:
    released = [each for each in student.attempts if each.session.released_at]
    return replace(student, attempts=released).representative


def _left_out(shown: list[Tally], say: Voice) -> Iterator[Block]:
    lines = []
    for tally in most_left_out(shown):
        share = tally.left_out / len(tally.results)
        band = "most" if share > 1 / 2 else "many" if share > 1 / 4 else "some"
        if tally.left_out > 1:
            lines.append(say(f"digest.left_out_by.{band}", title=tally.criterion.title))
    if lines:
        yield text("\n".join([say("digest.left_out"), *lines]))


def _findings(shown: list[Tally], say: Voice) -> Iterator[Block]:
    hardest, best = shown[0], shown[-1]
    scores = ((e.criterion.title, score_in_words(e.criterion, e.median, say)) for e in shown)
    yield text("\n".join(say("digest.typical", title=name, score=score) for name, score in scores))
    if hardest.attainment < best.attainment:
        yield heading(say("digest.to_work_on"))
        for tally in shown[:_MOST_AIMS]:
            if tally.attainment == hardest.attainment:
                criterion = tally.criterion
                aim = criterion.levels[criterion.top_level]
                words = say("digest.aim", title=criterion.title, descriptor=aim)
                yield text(criterion.title if criterion.checklist else words)
