"""What grading costs, at list prices, and roughly what it will cost."""

from collections.abc import Iterable

from grading.graders import default_grader, load_grader
from grading.graders.full import FullGrader
from grading.model import Usage
from grading.rubric import Rubric
from grading.score import SAMPLES
from grading.transcript import Transcript

# US dollars for a million tokens of input, cache reads and output, in December 2026.
_PRICES = {
    "anthropic:claude-fable-5-2": (8, 0.20, 40),
    "anthropic:claude-haiku-4-5-20251001": (1, 0.10, 5),
    "anthropic:claude-haiku-5-5": (0.10, 0.01, 0.50),
    "anthropic:claude-opus-5": (5, 0.50, 25),
    "anthropic:claude-opus-5-5": (4, 0.20, 20),
    "anthropic:claude-opus-5-6": (4, 0.20, 20),
    "anthropic:claude-sonnet-4-6": (3, 0.30, 15),
    "anthropic:claude-sonnet-5": (2, 0.20, 10),
    "anthropic:claude-sonnet-5-5": (2, 0.10, 10),
    # Its cache-read price is worked out from a reseller's list (piapi.ai), and equals 5.5's.
    "anthropic:claude-sonnet-5-6": (2, 0.10, 10),
}
_CACHE_WRITE_FACTOR = 1.25

# Assumed sizes, chosen to err high.
_CHARACTERS_PER_TOKEN = 3
_ITEMS_PER_STUDENT_TURN = 2.5
_TOKENS_PER_ITEM = 70
_TOKENS_PER_MARK = 60
_THINKING_TOKENS = 1500


def cost(model_id: str, usage: Usage) -> float | None:
    """Return the price in US dollars: zero for the embedded model, ``None`` if it is unknown."""
    if model_id.startswith("local:"):
        return 0.0
    if model_id not in _PRICES:
        return None
    fresh, cached, output = _PRICES[model_id]
    return (
        fresh * (usage.input_tokens + _CACHE_WRITE_FACTOR * usage.cache_write_tokens)
        + cached * usage.cache_read_tokens
        + output * usage.output_tokens
    ) / 1_000_000


def estimate(model_id: str, rubric: Rubric, transcripts: Iterable[Transcript]) -> Usage:
    """Guess the tokens for one grade of each transcript, with no retry and nothing cached."""
    grader = load_grader(default_grader(model_id))
    if not isinstance(grader, FullGrader):
        return Usage()
    return sum((_one_grade(grader, rubric, each) for each in transcripts), Usage())


def _one_grade(grader: FullGrader, rubric: Rubric, transcript: Transcript) -> Usage:
    if not transcript.graded_turns:
        return Usage()
    windows = grader.windowing.windows(transcript)
    requests = [grader.window_question(transcript, rubric, each).request for each in windows]
    requests += SAMPLES * [each.request for each in grader.score_questions(rubric, {}).values()]
    characters = sum(len(each.system) + len(each.messages[0].text) for each in requests)
    evidence = round(len(transcript.graded_turns) * _ITEMS_PER_STUDENT_TURN * _TOKENS_PER_ITEM)
    marks = len(rubric.criteria) * _TOKENS_PER_MARK
    return Usage(
        input_tokens=characters // _CHARACTERS_PER_TOKEN + SAMPLES * evidence,
        output_tokens=evidence + SAMPLES * marks + len(requests) * _THINKING_TOKENS,
    )
