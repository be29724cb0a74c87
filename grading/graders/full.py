"""The grader for a full-size model: one request a window, and one a sample."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field, Json

from grading.calls import Calls, Question, together
from grading.errors import UnusableRepliesError
from grading.extract import Window, Windowing
from grading.frozen import Frozen
from grading.grader import (
    EvidenceByCriterion,
    EvidenceRules,
    Grader,
    Item,
    Rejection,
    ScoreQuestions,
)
from grading.graders import layout
from grading.graders.answers import read_items, read_marks
from grading.model import Message, Request
from grading.rubric import Rubric
from grading.transcript import Transcript

_RETRY_REACH = 3
"""How many turns on each side of a rejected one are shown again from a long transcript."""


class _Pass(Frozen):
    instructions: str
    effort: Literal["low", "medium", "high"]
    max_tokens: int
    answer_schema: Json[dict[str, Any]] = Field(alias="schema")

    def request(self, key: str, criteria: Sequence[str], lines: Sequence[str]) -> Request:
        return Request(
            key=key,
            system="\n\n".join([self.instructions, *criteria]),
            messages=(Message("user", "\n".join(lines)),),
            max_tokens=self.max_tokens,
            schema=self.answer_schema,
            effort=self.effort,
        )


class _PassOne(_Pass):
    context_heading: str
    transcript_heading: str
    closing: str
    retry_heading: str


class _PassTwo(_Pass):
    heading: str


class FullGrader(Frozen):
    """A version's prompts, schemas and settings, and the requests that they make."""

    matching: Literal[1]
    concurrent_windows: int
    windowing: Windowing
    extract: _PassOne
    score: _PassTwo
    evidence_rules: EvidenceRules = 1

    def second_look(self) -> Grader:
        """Read in the same way again."""
        return self

    async def propose(self, transcript: Transcript, rubric: Rubric, calls: Calls) -> list[Item]:
        """Read every window. One whose reply is cut off even with more room is read in halves."""

        async def read(window: Window) -> list[Item]:
            try:
                return await calls.ask(self.window_question(transcript, rubric, window))
            except UnusableRepliesError as error:
                if len(window.turns) < 2 or calls.replies[error.keys[-1]].stop != "cut_off":
                    raise
            return [
                item
                for half in self.windowing.halves(transcript, window)
                for item in await calls.ask(self.window_question(transcript, rubric, half))
            ]

        windows = self.windowing.windows(transcript)
        found = await together(read, windows, limit=self.concurrent_windows)
        return [item for items in found for item in items]

    async def correct(
        self, transcript: Transcript, rubric: Rubric, rejections: Sequence[Rejection], calls: Calls
    ) -> list[Item]:
        """Send every rejected item back in one request, with the turns needed to correct it."""
        windows = self.windowing.windows(transcript)
        numbers: Sequence[int] = range(windows[0].context.start, windows[-1].turns.stop)
        if len(windows) > 1:
            steps = range(-_RETRY_REACH, _RETRY_REACH + 1)
            near = {each.item.turn + step for each in rejections for step in steps}
            numbers = [number for number in numbers if number in near]
        first = transcript.first_graded_turn
        lines = self._turns(
            transcript, [n for n in numbers if n < first], [n for n in numbers if n >= first]
        )
        lines += [self.extract.retry_heading, *map(layout.rejection, rejections)]
        return await calls.ask(self._pass_one("retry", rubric, lines))

    def score_questions(self, rubric: Rubric, evidence: EvidenceByCriterion) -> ScoreQuestions:
        """Ask about the criteria with evidence, under a prefix that is the same for everyone."""
        lines = [self.score.heading]
        for name, shown in evidence.items():
            lines += [f"## {name}", *map(layout.evidence_line, shown)]
        request = self.score.request("", [*map(layout.descriptors, rubric.criteria)], lines)
        return {tuple(evidence): Question(request, read_marks)}

    def window_question(
        self, transcript: Transcript, rubric: Rubric, window: Window
    ) -> Question[list[Item]]:
        """Ask for the evidence in one window."""
        lines = [*self._turns(transcript, window.context, window.turns), self.extract.closing]
        return self._pass_one(f"extract/{window.name}", rubric, lines)

    def _pass_one(self, key: str, rubric: Rubric, lines: Sequence[str]) -> Question[list[Item]]:
        criteria = [*map(layout.guidance, rubric.criteria)]
        return Question(self.extract.request(key, criteria, lines), self._read_items)

    def _read_items(self, text: str) -> list[Item]:
        return read_items(text)

    def _turns(
        self, transcript: Transcript, context: Sequence[int], quotable: Sequence[int]
    ) -> list[str]:
        return [
            *([self.extract.context_heading] if context else []),
            *(layout.turn(transcript, number) for number in context),
            self.extract.transcript_heading,
            *(layout.turn(transcript, number) for number in quotable),
        ]


VERSION = FullGrader
