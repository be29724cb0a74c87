from dataclasses import replace
from itertools import product
from typing import get_args

import pytest

from bot.chat.events import TERMINAL, Place, Workspace
from bot.entities import Feedback
from bot.i18n import LANGUAGES, Translator
from bot.library.briefs import TASK_WORDS, brief
from bot.library.catalogue import Catalogue
from bot.library.content import Scenario
from bot.practice.briefing import opening_card
from bot.store.sessions import SessionRow

SESSION = SessionRow(
    id="k7m2qx9abc",
    workspace=Workspace("slack", "school").key,
    class_id="class",
    language="en",
    purpose="practice",
    feedback="private",
    grader="full-2",
    model="anthropic:claude",
    persona_model="anthropic:claude",
).frozen()
MODELS = (
    {},
    {"model": "openai:school", "persona_model": "openai:school", "speech_model": "openai:ears"},
    {
        "model": "local:a",
        "persona_model": "local:a",
        "grader": "trial-1",
        "speech_model": "local:b",
    },
)
SETTINGS = (
    *(({"feedback": mode}, attempt) for mode in get_args(Feedback) for attempt in (None, (2, 3))),
    ({"class_id": None}, None),
    ({"class_id": None, "room": Place(TERMINAL, "terminal")}, None),
    ({"purpose": "tryout"}, None),
)
FACTS = "The ward was short of staff that night, and the notes are incomplete. " * 40


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    catalogue = Catalogue.load(tmp_path_factory.mktemp("home"))
    return {each.id: catalogue.material(each.id) for each in catalogue.all(Scenario)}


def openings(material, models=MODELS):
    for language, model, (setting, attempt) in product(LANGUAGES, models, SETTINGS):
        session = replace(SESSION, translator=Translator(language), **model, **setting)
        yield opening_card(session, material, attempt, "allowed")


def words(card):
    shown = [*(each.text for each in card.blocks), *(each.label for each in card.buttons)]
    return " ".join(shown).split()


def rewritten(material, **fields):
    return replace(material, scenario=material.scenario.model_copy(update={"task": ""} | fields))


def test_every_shipped_opening_has_at_most_150_words_with_its_buttons_and_first_line(shipped):
    assert len(shipped) >= 18
    for material in shipped.values():
        scenario, first_name = material.scenario, material.persona.name.split()[0]
        assert first_name in scenario.task
        for card in openings(material):
            assert len(words(card)) + len(scenario.opening_line.split()) <= 150, scenario.id
            assert card.blocks[1].text in (scenario.briefing, scenario.task)
            assert {"AI", "IA"} & set(words(card))


def test_a_teachers_long_scenario_keeps_who_you_are_and_what_to_achieve(shipped):
    role = "You are the night nurse, and Dr. Shah has asked you to see Mrs. Hale."
    goal = "Your task is to explain the missed dose."
    material = rewritten(
        shipped["break-bad-news"],
        title="A very long title " * 30,
        briefing=f"{role} {FACTS}\n\n{goal} {FACTS} Good luck!",
        opening_line="Well? " * 200,
    )
    material = replace(material, persona=material.persona.model_copy(update={"name": "Lady " * 50}))
    two_back_ends = {"persona_model": "openai:school"}
    for card in openings(material, (*MODELS, two_back_ends)):
        assert len(words(card)) <= 150
        assert card.blocks[1].text.startswith(role)
        assert card.blocks[1].text.endswith(goal)
        assert card.blocks[2].text.startswith(("Read the full briefing", "Lee antes"))


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        (
            {"briefing": f"Eres el Sr. Ruiz. {FACTS} Averigua qué teme. {FACTS}"},
            "Averigua qué teme.",
        ),
        ({"briefing": f"You are a vet.\n- {FACTS}\n- An apology is due"}, "- An apology is due"),
        ({"briefing": "no full stop " * 500}, "no full stop…"),
        ({"briefing": FACTS, "task": f"You are a vet. {FACTS} Win her trust."}, "Win her trust."),
    ],
)
def test_whatever_a_teacher_wrote_is_shortened_to_fit(shipped, fields, ending):
    short = brief(rewritten(shipped["break-bad-news"], **fields).scenario, TASK_WORDS)
    assert len(short.split()) <= TASK_WORDS
    assert short.endswith(ending)


def test_a_briefing_that_fits_is_shown_whole(shipped):
    material = shipped["support-a-colleague"]
    _, shown, steps, notice = opening_card(SESSION, material, None, "allowed").blocks
    assert shown.text == material.scenario.briefing
    assert steps.text == "Take up to 15 turns, then press Finish."
    assert (
        "Anthropic. Your teachers, and whoever runs Saywell or this chat, can read" in notice.text
    )


def test_a_scenario_with_no_task_keeps_the_pin_that_it_was_released_under(shipped):
    released = rewritten(shipped["support-a-colleague"]).scenario
    assert released.pin == "support-a-colleague@53548023ac44c30b"
