import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.library.catalogue import Catalogue
from tests.library.files import SAMPLES, refusal, sample

OVERRIDE = sample("rubric.yaml").replace(b"id: listening", b"id: supportive-listening")


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "rubrics").mkdir()
    monkeypatch.setenv("SAYWELL_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def saywell(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed)


def test_the_operators_id_wins_and_an_edit_is_seen_by_the_next_load(home):
    (home / "rubrics/mine.yaml").write_bytes(OVERRIDE)
    before = Catalogue.load(home)
    (home / "rubrics/mine.yaml").write_bytes(OVERRIDE.replace(b"Listening", b"Edited"))
    assert before.material("support-a-colleague").rubric.title == "Listening"
    assert Catalogue.load(home).material("support-a-colleague").rubric.title == "Edited"


@pytest.mark.parametrize("fault", [b"colour: red", b"a: b: c", b"# \x81"])
def test_a_broken_file_takes_only_its_own_id_and_nothing_stands_in(home, fault):
    (home / "rubrics/mine.yaml").write_bytes(OVERRIDE + fault)
    catalogue = Catalogue.load(home)
    assert "mine.yaml" in (message := refusal(catalogue.material, "support-a-colleague"))
    assert str(home) not in message
    assert catalogue.scenarios()
    assert "support-a-colleague" not in [each.id for each in catalogue.scenarios()]


def test_two_files_with_one_id_are_refused(home):
    for name in ("a.yaml", "b.yml"):
        (home / "rubrics" / name).write_bytes(OVERRIDE)
    assert "a.yaml has the same id" in refusal(Catalogue.load(home).rubric, "supportive-listening")


def test_an_unknown_id_suggests_near_ones(home):
    assert "supportive-listening" in refusal(Catalogue.load(home).rubric, "suportive")


def test_the_bundled_content_passes_check(home):
    result = saywell("check")
    assert result.exit_code == 0
    assert "Errors: 0. Warnings: 0." in result.output


def test_check_lists_every_problem_at_once(home):
    (home / "s.yaml").write_text(
        "id: s\ntitle: S\nlanguage: es\nbriefing: B\npersona: maya-okafor\nrubric: suportive\n"
    )
    result = saywell("check", "s.yaml")
    assert result.exit_code == 1
    assert [line.split(": ")[:2] for line in result.output.splitlines()[:-1]] == [
        ["s.yaml:1", "opening_line"],
        ["s.yaml:5", "persona"],
        ["s.yaml:6", "rubric"],
    ]


@pytest.mark.parametrize(
    ("descriptor", "warns"),
    [
        ("Keeps eye contact.", True),
        ("Feels real sympathy.", True),
        ("Usa un tono de voz cálido.", True),
        ("Asks how she feels.", False),
    ],
)
def test_a_descriptor_that_no_quote_could_show_is_only_a_warning(home, descriptor, warns):
    (home / "r.yaml").write_bytes(OVERRIDE.replace(b"Names one feeling.", descriptor.encode()))
    result = saywell("check", "r.yaml")
    assert result.exit_code == 0
    assert ("r.yaml:9: warning" in result.output) == warns


def test_import_shows_the_rubric_and_saves_it_only_when_confirmed(home):
    declined = saywell("import", SAMPLES / "canvas.csv", typed="n\n")
    assert "Validates: 50% of the total" in declined.output
    assert not list((home / "rubrics").iterdir())
    saywell("import", SAMPLES / "canvas.csv", typed="y\n")
    assert Catalogue.load(home).rubric("listening") == Catalogue.load(home).rubric(
        SAMPLES / "rubric.yaml"
    )


def test_import_replaces_only_when_told_to(home):
    arguments = "import", SAMPLES / "grid.csv", "--yes", "--id", "supportive-listening"
    assert saywell(*arguments).exception.key == "library.import.exists"
    assert saywell(*arguments, "--replace").exit_code == 0
    assert Catalogue.load(home).rubric("supportive-listening").title == "grid"


def test_import_saves_a_scenario_only_if_its_persona_and_rubric_exist(home):
    scenario = "id: mine\ntitle: T\nbriefing: B\nopening_line: Hi\npersona: maya-okafor\nrubric: "
    (home / "s.yaml").write_text(scenario + "nothing")
    refused = saywell("import", "s.yaml", "--yes")
    assert refused.exit_code == 1
    assert "s.yaml:6: rubric: There is no rubric “nothing”" in refused.output
    assert not list(home.rglob("mine.yaml"))

    (home / "s.yaml").write_text(scenario + "supportive-listening")
    assert saywell("import", "s.yaml", "--yes").exit_code == 0
    assert list(home.rglob("mine.yaml"))


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("Confirms who", "Smiles at who", "7: warning: checklist.Opening[2]:"),
        ("Asks about allergies", "Nods", "9: warning: checklist.History[1].title:"),
        ("Asks about medicines", "Nods", "11: warning: checklist.History[1].partial:"),
        ("Names a feeling", "Nods", "17: warning: criteria[1].levels.2:"),
        ("60", "0.6", "3: warning: pass_mark:"),
    ],
)
def test_a_warning_points_at_the_line_as_it_was_written(home, old, new, place):
    (home / "r.yaml").write_bytes(sample("checklist.yaml").replace(old.encode(), new.encode()))
    assert f"r.yaml:{place}" in saywell("check", "r.yaml").output


def test_import_shows_a_checklist_a_line_to_an_item(home):
    lines = saywell("import", SAMPLES / "checklist.yaml", "--yes").output.splitlines()
    assert lines[1:7] == [
        "Pass mark: 60 out of 100",
        "",
        "== Opening ==",
        "Checklist: Done (1) · Not done (0)",
        "  [ ] Gives a name: 25% of the total",
        "  [ ] Confirms who the patient is: 25% of the total",
    ]
    assert "  [ ] Asks about allergies: 25% of the total (critical)" in lines


def test_import_refuses_a_checklist_that_outgrows_a_file_when_written_out(home):
    items = "\n  - Asks" * 100
    (home / "r.yaml").write_text(f"id: r\ntitle: R\nchecklist:\n  ? {'h' * 10_000}\n  :{items}")
    assert saywell("import", "r.yaml", "--yes").exception.key == "library.import.too_large"
    assert not list((home / "rubrics").iterdir())
