from pathlib import Path
from typing import get_args

import pytest

from bot.entities import Difficulty
from bot.library.catalogue import Catalogue, bundled_root, content_files
from bot.library.content import Persona
from grading.marks import Marking
from grading.rubric import Rubric

ROOT = bundled_root()
SCENARIO_IDS = sorted(path.stem for path in (ROOT / "personas" / "scenarios").glob("*.yaml"))
STATIONS = ["allergy-check-station", "estacion-de-alergias"]


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    return Catalogue.load(tmp_path_factory.mktemp("home"))


@pytest.fixture(params=SCENARIO_IDS)
def material(catalogue, request):
    return catalogue.material(request.param)


def test_nine_scenarios_come_in_both_languages_with_support_first(catalogue):
    scenarios = catalogue.scenarios()

    assert [(each.order, each.language) for each in scenarios] == [
        (order, language) for order in range(1, 10) for language in ("en", "es")
    ]
    assert (scenarios[0].id, scenarios[0].rubric) == ("support-a-colleague", "supportive-listening")


def test_each_file_is_named_for_its_id():
    for path in content_files(ROOT):
        assert path.read_text(encoding="utf-8").startswith(f"id: {path.stem}\n")


def test_every_persona_and_rubric_has_a_scenario(catalogue):
    scenarios = catalogue.scenarios()

    assert {each.id for each in catalogue.all(Persona)} == {each.persona for each in scenarios}
    assert {each.id for each in catalogue.all(Rubric)} == {each.rubric for each in scenarios}


def test_a_scenario_is_complete_and_in_one_language(material):
    scenario = material.scenario

    assert scenario.language == material.persona.language == material.rubric.language
    assert len(scenario.id) <= 30
    assert 0 < len(scenario.summary) <= 75  # Slack's limit for the description of a choice.
    assert 12 <= scenario.turn_limit <= 25
    assert scenario.ends_when


def test_a_persona_has_every_note(material):
    persona = material.persona

    assert [field for field, value in persona if not value] == []
    assert tuple(persona.difficulties) == get_args(Difficulty)


def test_a_rubric_has_a_source_and_examples_for_each_rated_criterion(material):
    rubric = material.rubric

    assert rubric.source
    assert all(each.examples for each in rubric.criteria if not each.checklist)


def test_a_rubric_has_a_critical_criterion_that_fails_an_otherwise_perfect_attempt(material):
    rubric = material.rubric
    best = {each.id: each.top_level for each in rubric.criteria}
    critical = [each for each in rubric.criteria if each.critical]

    assert critical
    assert Marking(rubric, best).result == "pass"
    for each in critical:
        assert not each.restraint  # Saying nothing would satisfy it.
        assert Marking(rubric, best | {each.id: each.lowest_level}).result == "fail"


@pytest.mark.parametrize("scenario_id", [each for each in SCENARIO_IDS if each not in STATIONS])
def test_a_rated_rubric_has_four_to_six_criteria_of_which_one_is_critical(catalogue, scenario_id):
    rubric = catalogue.material(scenario_id).rubric

    assert 4 <= len(rubric.criteria) <= 6
    assert all(list(each.levels) == [1, 2, 3, 4, 5] for each in rubric.criteria)
    assert sum(each.critical for each in rubric.criteria) == 1
    assert all(each.critical for each in rubric.criteria if each.required)
    assert rubric.pass_mark is None


@pytest.mark.parametrize("scenario_id", STATIONS)
def test_a_station_is_a_headed_checklist_with_a_global_rating(catalogue, scenario_id):
    material = catalogue.material(scenario_id)
    rubric = material.rubric
    *items, rating = rubric.criteria

    assert rubric.pass_mark == 60
    assert len(items) == 18 < material.scenario.turn_limit
    assert all(each.checklist and each.heading and not each.required for each in items)
    assert sum(each.critical for each in items) == 2
    assert list(rating.levels) == [1, 2, 3, 4, 5]
    assert rating.heading not in {"", *(each.heading for each in items)}
    assert 0.1 <= rating.weight / sum(each.weight for each in rubric.criteria) <= 0.15


def test_each_spanish_scenario_names_its_original(catalogue):
    scenarios = catalogue.scenarios()
    english, spanish = scenarios[::2], scenarios[1::2]

    assert [each.translation_of for each in spanish] == [each.id for each in english]
    assert {each.translation_of for each in english} == {None}


def test_the_two_languages_mark_a_scenario_alike(catalogue):
    rubrics = [catalogue.rubric(scenario.rubric) for scenario in catalogue.scenarios()]
    schemes = [
        [
            (each.weight, each.restraint, each.required, each.critical, list(each.levels))
            for each in rubric.criteria
        ]
        for rubric in rubrics
    ]

    assert schemes[::2] == schemes[1::2]


def test_the_guide_lists_every_scenario_and_rubric(catalogue):
    guide = (Path(__file__).parents[1] / "docs/teachers/scenarios.md").read_text(encoding="utf-8")
    ids = [name for each in catalogue.scenarios() for name in (each.id, each.rubric)]

    assert [name for name in ids if f"`{name}`" not in guide] == []
