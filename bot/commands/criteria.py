"""Controls that point into a report: at one of its criteria, or one of its turns."""

from pydantic import NonNegativeInt

from bot.chat.cards import Action, Choice, Menu, action
from bot.chat.language import RefusalError, Voice
from bot.chat.paging import shorten
from bot.classroom.decisions import Outcome, outcome_of
from bot.commands.command import Options
from bot.reports.report import Report
from bot.store.sessions import SessionRow
from grading.rubric import Criterion


class CriterionOptions(Options):
    """A criterion by its place in the rubric, since an id may not fit in a control."""

    session: str
    grade: str
    criterion: NonNegativeInt

    def then(self, command: str) -> Action:
        """Return another command's action on the same criterion."""
        return action(command, session=self.session, grade=self.grade, criterion=self.criterion)

    def find(self, session: SessionRow, report: Report) -> Criterion:
        """Return the criterion, unless another grade has come to stand since it was offered."""
        if self.grade != session.standing_grade_id or self.criterion >= len(report.rubric.criteria):
            raise RefusalError("review.grade_changed")
        return report.rubric.criteria[self.criterion]


def criterion_menu(prompt: str, then: str, session: SessionRow, report: Report, say: Voice) -> Menu:
    """Offer a report's criteria, each with the score that stands."""
    choices = tuple(
        Choice(each.title, str(place), score_phrase(outcome_of(report, each.id), each, say))
        for place, each in enumerate(report.rubric.criteria)
    )
    resume = action(then, session=session.id, grade=session.standing_grade_id)
    return Menu(prompt, resume, "criterion", choices)


def score_phrase(score: Outcome, criterion: Criterion, say: Voice) -> str:
    """Write a score out of its top level, or say that it is blank or how it was settled."""
    if isinstance(score, str):
        return say(f"report.settlement.{score}")
    if score is None:
        return say("review.blank")
    return say("review.score", score=score, top=criterion.top_level)


def turn_choice(number: int, words: str, say: Voice) -> Choice:
    """Turn one of the student's turns into the entry of a menu."""
    return Choice(shorten(say("decide.turn", turn=number, words=words), 75), str(number))
