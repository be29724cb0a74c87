"""Drafting with the embedded model: short requests after a worked example, in a fixed frame."""

import json
from collections.abc import Callable
from functools import partial
from typing import TypeVar, get_args

from bot.authoring.drafting.questions import UNNAMED, checked_rubric, prompts
from bot.entities import Difficulty
from bot.i18n import Translator
from bot.library.content import Material, Persona, Scenario
from bot.library.words import fold
from bot.practice.persona_prompt import whole_sentences
from grading.calls import Calls, Question
from grading.frozen import Frozen
from grading.graders.layout import literal
from grading.identifiers import free_id
from grading.model import Message, ModelText, Request
from grading.rubric import Criterion, Rubric

_Shape = TypeVar("_Shape", bound=Frozen)
_Answer = TypeVar("_Answer")

_MAX_TOKENS = 500
_MOST_TITLE_WORDS = 7


class _Roles(Frozen):
    student_plays: ModelText
    other_person: ModelText
    task: ModelText
    title: ModelText


class _Person(Frozen):
    name: ModelText
    situation: ModelText
    opening_line: ModelText


class _Skill(Frozen):
    title: ModelText
    description: ModelText
    good_line: ModelText


class _Skills(Frozen):
    first: _Skill
    second: _Skill
    third: _Skill
    fourth: _Skill


async def draft(calls: Calls, description: str, language: str, rubric: Rubric | None) -> Material:
    """Have the model write what is particular to the case. The rest is our own wording."""
    t, described = Translator(language), literal(description)
    # Asked for both sides at once, a small model swaps them. So each request is about one.
    roles = await calls.ask(_question("roles", _Roles, described, t, _read_roles))
    about_other = f"{described}\n{literal(roles.other_person)}"
    scenario, persona = await calls.ask(
        _question("person", _Person, about_other, t, partial(_read_case, roles))
    )
    if rubric is None:
        about_student = f"{literal(roles.student_plays)}\n{literal(roles.task)}"
        criteria = await calls.ask(_question("rubric", _Skills, about_student, t, _read_skills))
        rubric = Rubric(id=UNNAMED, title=scenario.title, language=language, criteria=criteria)
    return Material(scenario, persona, rubric)


def _question(
    step: str,
    shape: type[_Shape],
    given: str,
    t: Translator,
    read: Callable[[_Shape, Translator], _Answer],
) -> Question[_Answer]:
    prompt = prompts()["small"][t.language][step]
    example = shape.model_validate(prompt["answer"])
    messages = (
        Message("user", "\n".join(map(literal, prompt["given"]))),
        Message("assistant", json.dumps(example.model_dump(), ensure_ascii=False)),
        Message("user", given),
    )

    def read_reply(text: str) -> _Answer:
        answer = shape.model_validate_json(text)
        if sum(theirs == ours for theirs, ours in zip(answer, example, strict=True)) > 1:
            raise ValueError("the example was copied")
        return read(answer, t)

    schema = shape.model_json_schema()
    request = Request(f"draft/{step}", prompt["system"], messages, _MAX_TOKENS, schema)
    return Question(request, read_reply)


def _read_roles(roles: _Roles, t: Translator) -> _Roles:
    said = [fold(words) for _, words in roles]
    if not all(said) or said[0] == said[1]:
        raise ValueError("a role is missing")
    return roles


def _read_case(roles: _Roles, person: _Person, t: Translator) -> tuple[Scenario, Persona]:
    cast = {
        "student": roles.student_plays.strip(" ."),
        "other": roles.other_person.strip(" ."),
        "name": person.name.strip(),
    }
    is_title = len(roles.title.split()) <= _MOST_TITLE_WORDS
    scenario = Scenario(
        id=UNNAMED,
        title=roles.title if is_title else t("draft.title", name=person.name),
        language=t.language,
        briefing=t("draft.briefing", task=_uncut(roles.task), **cast),
        persona=UNNAMED,
        rubric=UNNAMED,
        opening_line=_uncut(person.opening_line),
    )
    persona = Persona(
        id=UNNAMED,
        name=person.name,
        language=t.language,
        background=t("draft.background", situation=_uncut(person.situation), **cast),
        difficulties={each: t(f"draft.manner.{each}") for each in get_args(Difficulty)},
    )
    return scenario, persona


def _read_skills(skills: _Skills, t: Translator) -> tuple[Criterion, ...]:
    criteria: list[Criterion] = []
    for _, skill in skills:
        criteria.append(
            Criterion(
                id=free_id(skill.title, {earlier.id for earlier in criteria}),
                title=skill.title,
                description=_uncut(skill.description),
                levels={points: t(f"draft.level.{points}") for points in (1, 3, 5)},
                examples={"shown": (_uncut(skill.good_line),)},
            )
        )
    return checked_rubric(UNNAMED, t.language, criteria).criteria


def _uncut(text: str) -> str:
    # The runtime closes a string at a fixed length, wherever the sentence has got to.
    return whole_sentences(text) or text
