import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.authoring.notices import part_choices
from bot.authoring.parts import MAX_TEXT_CHARACTERS, Part
from bot.chat.cards import MAX_FIELD_CHARACTERS, action
from bot.commands.material.edit import fields_of
from bot.errors import RefusalError
from bot.i18n import LANGUAGES, Translator
from bot.library.catalogue import Catalogue
from bot.library.documents import dump_content, read_content
from grading.rubric import Criterion, Rubric

t = Translator()


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    return Catalogue.load(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def material(catalogue):
    return catalogue.material("support-a-colleague")


def submit(content, name, /, **answers):
    part = Part(content, name)
    return part.changed(part.texts() | answers)


def test_a_form_sent_back_untouched_changes_no_bundled_scenario(catalogue):
    for scenario in catalogue.scenarios():
        material = catalogue.material(scenario.id)
        for part in part_choices(material, t)[:-1]:
            assert submit(material, part.value) == material


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_fits_discord(material, language):
    t = Translator(language)
    for part in part_choices(material, t):
        fields = fields_of(Part(material, part.value), t)
        assert len(fields) <= 5
        assert all(len(each.label) <= 45 and len(each.hint) <= 100 for each in fields)
    assert action("edited", entry="x" * 10, part="." + "x" * 60)
    assert MAX_TEXT_CHARACTERS <= MAX_FIELD_CHARACTERS


def test_a_criterion_is_read_as_people_type_it_and_keeps_its_examples(material):
    levels = "• 4) Best.\n\n2,5 - Between: a bit.\n0. Worst."
    edited = submit(material, ".validates", levels=levels, weight="25%", use="avoid")
    criterion = edited.rubric.criterion("validates")
    assert criterion.levels == {0: "Worst.", 2.5: "Between: a bit.", 4: "Best."}
    assert (criterion.weight, criterion.restraint) == (25, True)
    assert criterion.examples == material.rubric.criterion("validates").examples
    assert edited.rubric.criteria[1:] == material.rubric.criteria[1:]


def test_a_new_criterion_gets_an_id_of_its_own(material):
    edited = submit(material.rubric, ".", title="Validates", levels="1: No.\n2: Yes.")
    added = Criterion(id="validates-2", title="Validates", levels={1: "No.", 2: "Yes."})
    assert edited.criteria == (*material.rubric.criteria, added)


def test_secrets_lists_and_difficulties_are_replaced_or_emptied(material):
    edited = submit(material, "secrets", secrets="- She quit. | Asking twice.", opens_up_when="")
    persona = submit(edited, "difficulties", easy="", hard="You sulk.").persona
    assert [(each.fact, each.earned_by) for each in persona.secrets] == [
        ("She quit.", "Asking twice.")
    ]
    assert persona.opens_up_when == ()
    assert persona.difficulties == {
        "normal": material.persona.difficulties["normal"],
        "hard": "You sulk.",
    }


@pytest.mark.parametrize(
    ("part", "answers", "key"),
    [
        (".validates", {"levels": "Good\nBad"}, "edit.bad_level"),
        (".validates", {"levels": "1-2: Low.\n3-4: High."}, "edit.bad_level"),
        (".validates", {"levels": "1: Low.\n1.0: High."}, "edit.same_points"),
        (".validates", {"levels": "1: Only."}, "library.field.level_count"),
        (".validates", {"levels": "-1: Low.\n0: High."}, "library.field.top_level"),
        (".validates", {"weight": "0"}, "edit.bad_weight"),
        (".", {"title": "No levels"}, "edit.empty"),
        (".gone", {}, "edit.no_such_part"),
        ("ending", {"turn_limit": "ten"}, "edit.bad_turn_limit"),
        ("scene", {"briefing": " "}, "edit.empty"),
        ("scene", {"opening_line": "x" * 3_001}, "edit.too_long"),
        ("scene", {"title": "long " * 40}, "edit.long_title"),
    ],
)
def test_a_mistake_is_named(material, part, answers, key):
    with pytest.raises(RefusalError) as refusal:
        submit(material, part, **answers)
    assert refusal.value.key == key


def test_text_too_long_for_a_form_is_never_cut_and_the_last_criterion_stays():
    only = Criterion(id="a", title="A", levels={1: "No.", 2: "Yes."})
    rubric = Rubric(id="r", title="R", source="word " * 700, criteria=(only,))
    with pytest.raises(RefusalError, match="too_long"):
        fields_of(Part(rubric, "rubric"), t)
    with pytest.raises(RefusalError, match="last_criterion"):
        submit(rubric, ".a", use="remove")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(data=st.data(), typed=st.text("ab1290:|.,-% \n", max_size=30))
def test_any_answer_is_refused_or_gives_content_that_downloads_intact(material, data, typed):
    part = data.draw(st.sampled_from(part_choices(material, t))).value
    field = data.draw(st.sampled_from(fields_of(Part(material, part), t)))
    try:
        edited = submit(material, part, **{field.name: typed})
    except RefusalError as refusal:
        refusal.explain(t)
    else:
        pieces = [edited.scenario, edited.persona, edited.rubric]
        assert read_content("it.yaml", dump_content(*pieces)) == pieces


def test_a_pass_mark_and_a_critical_criterion_can_be_set_and_taken_away(material):
    strict = submit(
        submit(material.rubric, "rubric", pass_mark="62,5 %"), ".invites", use="must_do"
    )
    assert (strict.pass_mark, strict.criterion("invites").critical) == (62.5, True)
    assert submit(submit(strict, "rubric", pass_mark=""), ".invites", use="do") == material.rubric


def test_an_anchor_goes_with_its_level():
    anchored = Criterion(id="a", title="A", levels={1: "x", 2: "y"}, anchors={1: ["p"], 2: ["q"]})
    edited = submit(Rubric(id="r", title="R", criteria=[anchored]), ".a", levels="1: x\n3: z")
    assert edited.criteria[0].anchors == {1: ("p",)}
