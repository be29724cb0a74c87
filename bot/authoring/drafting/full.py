"""Drafting with a full-size model: one request for the case, and one for its rubric."""

from babel import Locale

from bot.authoring.drafting.questions import UNNAMED, checked_rubric, prompts
from bot.entities import SpokenVoice
from bot.library.content import Material, Persona, Scenario, Secret
from grading.calls import Calls, Question
from grading.frozen import Frozen
from grading.graders.layout import literal
from grading.identifiers import free_id
from grading.model import Message, ModelText, Request
from grading.rubric import Criterion, Rubric

_MAX_TOKENS = 16_000
_TURN_LIMITS = range(6, 31)


# In these shapes nothing has bounds, which the services refuse, and each item of a list ends in a
# short field, since a list can stop early after long text.
class _Secret(Frozen):
    fact: ModelText
    earned_by: ModelText
    number: int


class _Case(Frozen):
    title: ModelText
    summary: ModelText
    briefing: ModelText
    name: ModelText
    background: ModelText
    voice: ModelText
    spoken_voice: SpokenVoice
    goal: ModelText
    secrets: list[_Secret]
    opens_up_when: list[ModelText]
    shuts_down_when: list[ModelText]
    easy: ModelText
    normal: ModelText
    hard: ModelText
    opening_line: ModelText
    ends_when: list[ModelText]
    turn_limit: int


class _Level(Frozen):
    descriptor: ModelText
    points: int


class _Criterion(Frozen):
    title: ModelText
    description: ModelText
    levels: list[_Level]
    good_line: ModelText
    poor_line: ModelText
    restraint: bool
    weight: int


class _Rubric(Frozen):
    title: ModelText
    criteria: list[_Criterion]


async def draft(calls: Calls, description: str, language: str, rubric: Rubric | None) -> Material:
    """Write the case and, unless the teacher chose one, a rubric that fits it."""
    given = [
        f"Language: {Locale(language).english_name}",
        f"The teacher's description: {literal(description)}",
    ]
    skills = (
        [f"Skill to call for: {literal(each.title)}" for each in rubric.criteria] if rubric else []
    )
    scenario, persona = await calls.ask(
        Question(_request("case", _Case, given + skills), lambda text: _read_case(text, language))
    )
    if rubric is None:
        given.append(f"The student's briefing: {literal(scenario.briefing)}")
        rubric = await calls.ask(
            Question(_request("rubric", _Rubric, given), lambda text: _read_rubric(text, language))
        )
    return Material(scenario, persona, rubric)


def _request(step: str, shape: type[Frozen], given: list[str]) -> Request:
    return Request(
        key=f"draft/{step}",
        system=prompts()["full"][step],
        messages=(Message("user", "\n".join(given)),),
        max_tokens=_MAX_TOKENS,
        schema=shape.model_json_schema(),
    )


def _read_case(text: str, language: str) -> tuple[Scenario, Persona]:
    case = _Case.model_validate_json(text)
    scenario = Scenario(
        id=UNNAMED,
        language=language,
        persona=UNNAMED,
        rubric=UNNAMED,
        turn_limit=min(max(case.turn_limit, _TURN_LIMITS[0]), _TURN_LIMITS[-1]),
        **case.model_dump(include={"title", "summary", "briefing", "opening_line", "ends_when"}),
    )
    notes = {"name", "background", "voice", "goal", "opens_up_when", "shuts_down_when"}
    persona = Persona(
        id=UNNAMED,
        language=language,
        spoken_voice=case.spoken_voice,
        secrets=tuple(Secret(fact=each.fact, earned_by=each.earned_by) for each in case.secrets),
        difficulties={"easy": case.easy, "normal": case.normal, "hard": case.hard},
        **case.model_dump(include=notes),
    )
    return scenario, persona


def _read_rubric(text: str, language: str) -> Rubric:
    written = _Rubric.model_validate_json(text)
    criteria: list[Criterion] = []
    for each in written.criteria:
        levels: dict[float, str] = {level.points: level.descriptor for level in each.levels}
        if len(levels) < len(each.levels):
            raise ValueError("two levels have the same points")
        criteria.append(
            Criterion(
                id=free_id(each.title, {earlier.id for earlier in criteria}),
                levels=levels,
                examples={"shown": (each.good_line,), "against": (each.poor_line,)},
                **each.model_dump(include={"title", "description", "weight", "restraint"}),
            )
        )
    return checked_rubric(written.title, language, criteria)
