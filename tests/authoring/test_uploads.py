import json

import pytest

from bot.authoring.uploads import read_additions, readings_of
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.errors import RefusalError
from bot.library.catalogue import Catalogue
from tests.journeys.authoring import GRID
from tests.library.files import docx

RUBRIC = "id: {}\ntitle: R\ncriteria: [{{id: a, title: A, levels: {{1: Low., 2: High.}}}}]\n"
AS_JSON = {"id": "r", "title": "R", "criteria": [{"id": "a", "levels": {"1": "No", "2": "Yes"}}]}


@pytest.mark.parametrize(
    ("name", "content", "reading"),
    [
        ("GRID.CSV", GRID, "content"),
        ("grid.txt", GRID.replace(",", "\t"), "content"),
        ("message.txt", "\ufeff" + RUBRIC.format("r"), "content"),
        ("message.txt", "id: c\ntitle: C\nchecklist: [Greets]", "content"),
        ("r.json", json.dumps(AS_JSON), "content"),
        ("talk.csv", "Speaker;Text\nAna;Hello.\nBen;Hi.", "recording"),
        ("talk", "Ana: Hello.\nBen: Hi.\nAna: Bye.", "recording"),
        ("talk.txt", "ID: 7\nbackground: a clinic\n\nAna: Hello.\nBen: Hi.", "recording"),
        ("case.txt", "A vet must tell an owner that her dog has cancer.", "description"),
        ("case.txt", "Case: a vet must give an owner bad news.", "description"),
        ("case.md", "Patient: Al Lee\nAge: 54\nStudent: third year\nTask: Explain.", "description"),
        ("caso.txt", "Paciente: Ana\nMotivo de consulta: tos\nAntecedentes: asma", "description"),
        ("talk.txt", "Setting: a clinic\nTask: listen\n" + "Ana: Hi.\nBen: Hi.\n" * 3, "recording"),
        ("talk.json", '{"id": "a", "turns": [{"speaker": "a", "text": "Hi"}]}', "recording"),
    ],
)
def test_a_file_is_recognised_by_what_it_holds(name, content, reading):
    assert readings_of(name, content.encode()) == [reading]


@pytest.mark.parametrize(
    "content",
    [
        "Background: a cough.\nTask: Ask.\nNote: She is shy.\nNote: She smokes.\nJoan: Hello.",
        f"Mrs Hale: {'a widow, and very fond of her dog. ' * 5}\nRex: an old spaniel.",
    ],
)
def test_a_text_that_could_be_a_case_or_a_conversation_is_asked_about(content):
    assert readings_of("a.txt", content.encode()) == ["recording", "description"]


@pytest.mark.parametrize(
    ("name", "content", "key"),
    [
        ("call.MP4", b"\0\0\0", "add.media"),
        ("rubric.doc", b"\xd0\xcf", "library.document.other_kind"),
        ("photo.png", b"\x89PNG\0", "library.file.not_text"),
        ("empty.csv", b"", "library.file.empty"),
        ("grid.csv", GRID.replace("warning,2", "warning,").encode(), "library.rubric.no_weight"),
        ("talk.csv", b"speaker,text\nAna,Hello, you,there", "library.table.extra_cells"),
    ],
)
def test_a_faulty_file_gets_the_complaint_of_the_reader_that_it_was_meant_for(name, content, key):
    with pytest.raises(RefusalError) as refusal:
        readings_of(name, content)
    assert refusal.value.key == key


def test_a_scenario_takes_in_what_it_names_and_the_rest_stands_alone(home):
    scenario = "id: s\ntitle: S\nbriefing: B\nopening_line: O\npersona: maya-okafor\nrubric: Mine\n"
    data = "---\n".join([scenario, RUBRIC.format("mine"), RUBRIC.format("other")]).encode()
    alone, case = read_additions("all.yml", data, ClassCatalogue(Catalogue.load(home), {}))
    assert alone.content.id == "other"
    assert (case.content.rubric.id, case.content.persona.name) == ("mine", "Maya")


def test_more_than_could_be_read_in_chat_is_refused():
    data = "---\n".join(RUBRIC.format(f"r{number}") for number in range(26)).encode()
    with pytest.raises(RefusalError, match="too_much"):
        read_additions("all.yaml", data, ClassCatalogue(Catalogue({}), {}))


ROWS = [line.split(",") for line in GRID.splitlines()[1:]]
FIELDS = [["Name", "Joan Hale"], ["Age", "71"], ["Task", "Tell her that her dog needs surgery."]]
STORY = "Her dog has been limping since May, and she has put off the visit because of the cost."
TOPICS = ["Setting", STORY, "Background", STORY, "Medication", "None.", "Concerns", "Your task"]


@pytest.mark.parametrize(
    ("blocks", "readings"),
    [
        (["Ana: Hello.", "Ben: Hi.", "Ana: Bye."], ["recording"]),
        (["Difficult news", "Circle one level in each row.", ROWS], ["content"]),
        ([FIELDS], ["description"]),
        ([STORY, STORY, FIELDS, ROWS], ["content", "description"]),
        ([*TOPICS, *["Vet: Since when?", "Joan: May."] * 4], ["recording", "description"]),
    ],
)
def test_a_document_is_recognised_by_what_it_holds(blocks, readings):
    assert readings_of("a.docx", docx(*blocks)) == readings


def test_a_long_case_is_not_refused_as_a_table_or_a_turn():
    case = "\n".join(['"It hurts" is all that she says.', "Background: " + STORY, *[STORY] * 150])
    assert readings_of("case.txt", case.encode()) == ["description"]


def test_the_commas_of_a_dialogue_make_no_rubric():
    talk = (
        b"Ana: Well, good, excellent\nBen: Oh, I sleep badly, most nights\nAna: So, go on, please"
    )
    assert readings_of("a.txt", talk) == ["recording"]


def test_the_fields_of_a_form_make_no_conversation():
    assert readings_of("a.docx", docx("Student: ________", ROWS)) == ["content"]
    drugs = [["Drug", "Dose", "Frequency"], ["Aspirin", "75 mg", "Daily"]]
    case = docx("Station 4: medicines review", "You are Dale, and forget your tablets.", drugs)
    assert "description" in readings_of("a.docx", case)
