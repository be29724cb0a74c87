import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.library.catalogue import Catalogue
from bot.library.content import Persona
from bot.library.documents import dump_content, read_content
from tests.library.files import refusal, sample

RUBRIC = sample("rubric.yaml")


def test_a_scenario_with_its_persona_and_rubric_round_trips(tmp_path):
    material = Catalogue.load(tmp_path).material("support-a-colleague")
    pieces = [material.scenario, material.persona, material.rubric]
    assert read_content("all.yaml", dump_content(*pieces)) == pieces


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text() | st.sampled_from(["null", "~", "no", "1e3", "a\n b \n", "a\x85b", "<<"]))
def test_any_text_round_trips(text):
    persona = Persona(id="007", name="No", background="b", voice=text)
    assert read_content("a.yaml", dump_content(persona)) == [persona]


def test_words_that_old_yaml_takes_for_other_things_stay_words():
    data = b"{id: 007, title: on, criteria: [{id: no, title: 1:30, levels: {0: No, 010: 1.50}}]}"
    [rubric] = read_content("a.yaml", data)
    [criterion] = rubric.criteria
    assert (rubric.id, rubric.title, criterion.id, criterion.title) == ("007", "on", "no", "1:30")
    assert criterion.levels == {0: "No", 10: "1.50"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("description: Names", "descripton: Names", "a.yaml:6: criteria[1].descripton: There is"),
        ("description: Names the feelings.", "weight: 0", ":6: criteria[1].weight: Write a number"),
        ("2.5: Names", "4: Names", ":10: criteria[1].levels.4: This was already given on line 9"),
        ("2.5: Names", "4.0: Names", "already given on line 9"),
        ("2.5: Names", "good: Names", ":9: criteria[1].levels.good: A level is named by"),
        ("Names one feeling.", "", ":9: criteria[1].levels.2.5: This is missing"),
        ("id: invites", "id: Validates", ":11: criteria[2].id: The id “Validates” is used twice"),
        ("Names one feeling.", "Names: one", ":9: A colon is out of place"),
        ("    title: Validates", "\ttitle: Validates", ":5: The line is indented with a tab"),
        ("title: Listening", 'title: "Listening', ":2: This is not valid YAML"),
        ("title: Listening", r'title: "a\0b"', ":2: The line holds an invisible control character"),
        ("Listening", "[" * 50, "limit of 12 levels"),
    ],
)
def test_a_fault_is_named_with_its_line_field_and_remedy(old, new, words):
    message = refusal(read_content, "a.yaml", RUBRIC.replace(old.encode(), new.encode()))
    assert words in message
    assert len(message.splitlines()) == 2


def test_an_opening_line_must_fit_in_a_turn():
    scenario = f"id: s\ntitle: S\nbriefing: B\npersona: p\nrubric: r\nopening_line: {'x' * 10_001}"
    assert "limit of 10,000 characters" in refusal(read_content, "a.yaml", scenario.encode())


def test_an_alias_bomb_is_refused():
    lines = ["a0: &a0 [x]"] + [f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]" for n in range(9)]
    assert "aliases expanded" in refusal(read_content, "a.yaml", "\n".join(lines).encode())


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("mark: 60", "mark: 60%", ":3: pass_mark: Write a number from 0 to 100"),
        ("Gives a name", "Gives: a name", ":6: checklist.Opening[1]: A colon splits this item"),
        ("Gives a name", "Names: [first]", ":6: checklist.Opening[1]: A heading takes no"),
        ("critical: true", "critcal: true", ":10: checklist.History[1].critcal: There is no such"),
        ("critical: true", "critical: very", ":10: checklist.History[1].critical: Write true or"),
        ("critical: true", "levels: {0: No}", ":10: checklist.History[1].levels: A checklist item"),
        ("Asks about medicines only.", "true", ":11: checklist.History[1].partial: Write what"),
        ("- Gives a name", "- Asks\n    " * 100, ":4: checklist: The rubric is over the limit"),
        ("checklist:", "cheklist:", ":4: cheklist: There is no such field. Did you mean"),
        ("2: [That", "1: [That", ":18: criteria[1].anchors: Anchors go under one of"),
        ("[That", "[a, b, c, That", ":19: criteria[1].anchors.2: A level has at most 3 anchors"),
        ("That", "x" * 300, ":19: criteria[1].anchors.2[1]: A level has at most 3 anchors"),
        ("2: [That", "2: [a]\n      2.0: [That", ":20: criteria[1].anchors.2.0: This was already"),
    ],
    ids=range(13),
)
def test_a_fault_in_a_checklist_a_pass_mark_or_an_anchor_is_named(old, new, words):
    data = sample("checklist.yaml").replace(old.encode(), new.encode())
    message = refusal(read_content, "a.yaml", data)
    assert words in message
    assert len(message.splitlines()) == 2


def test_a_faulty_checklist_hides_no_other_fault():
    data = sample("checklist.yaml").replace(b"true", b"very").replace(b"60", b"600")
    message = refusal(read_content, "a.yaml", data)
    assert [line.split(":")[1] for line in message.splitlines()[1:]] == ["3", "10"]
