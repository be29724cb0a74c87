import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.adapters.discord.commands import definitions
from bot.adapters.discord.markup import escape, markdown, plain, read_reference
from bot.adapters.discord.parts import mark, parts_of
from bot.chat.cards import Block, Card, File, heading, note, quote, text
from bot.chat.platform import Reference
from bot.i18n import Translator
from tests.journeys.drivers.discord import readable

AWKWARD = st.text("ab1 \n\\*_`>#-.:@<[😀", max_size=12)
BLOCKS = st.builds(
    Block,
    st.sampled_from(["heading", "text", "quote", "note"]),
    st.builds(str.__mul__, AWKWARD, st.sampled_from([1, 30, 400])),
)


@pytest.mark.parametrize(
    ("written", "escaped"),
    [
        ("Well, I can't. Why: a well-known 3.5?", "Well, I can't. Why: a well-known 3.5?"),
        ("[a](https://x.test) **b**", r"\[a\](https\://x.test) \*\*b\*\*"),
        ("@everyone <@1> <#2>", r"\@everyone \<\@1\> \<\#2\>"),
        ("1. item", r"1\. item"),
        ("  # big", r"  \# big"),
        ("-# small", r"\-\# small"),
        ("||`x`|| \\", r"\|\|\`x\`\|\| \\"),
        ("discord.gg/abc", r"discord.gg\/abc"),
    ],
)
def test_text_stays_literal(written, escaped):
    assert escape(written) == escaped


def test_each_style_covers_all_its_lines_and_two_quotes_stay_two():
    blocks = (heading("Total"), text("Good"), quote("a\n\nb"), quote("c"), note("d\ne"))
    assert markdown(blocks) == "### Total\nGood\n> a\n> \n> b\n\n> c\n-# d\n-# e"


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(BLOCKS, max_size=5))
def test_any_card_fits_discord_and_reads_back_as_it_was_written(blocks):
    contents = [part.content for part in parts_of(Card(tuple(blocks)))]
    assert all(len((each + mark("k", 0)).encode("utf-16-le")) <= 4_000 for each in contents)
    read = "".join("".join(readable(each).split()) for each in contents)
    assert read == "".join("".join(block.text.split()) for block in blocks)


def test_files_are_sent_ten_at_a_time():
    files = tuple(File(f"{n}.txt", b"x") for n in range(12))
    assert [len(part.files) for part in parts_of(Card((text("Here"),), files=files))] == [10, 2]


def test_incoming_tokens_become_words_without_ids():
    typed = "<@1> <@!2> <@&3> <#4> <a:wave:5> </saywell help:6> https://discord.com/channels/7/8/9"
    assert (
        plain(typed, Translator())
        == "@someone @someone @group #channel :wave: /saywell help (link)"
    )
    assert plain("<t:0:R>", Translator()) == "1 Jan 1970, 00:00 UTC"


@pytest.mark.parametrize(
    ("typed", "reference"),
    [
        (" <@!12> ", Reference(user="12")),
        ("https://ptb.discord.com/channels/1/2/3", Reference(message="3")),
        ("<https://discord.com/channels/@me/2/3>", Reference(message="3")),
        ("https://discord.com.x.test/channels/1/2/3", Reference()),
        ("<@&12>", Reference()),
        ("12", Reference()),
    ],
)
def test_references_are_recognised(typed, reference):
    assert read_reference(typed) == reference


def test_declarations_become_commands_described_in_both_languages(router):
    practice, _, group, menu = commands = definitions(router.declarations)
    assert [each["name"] for each in commands] == ["practice", "regrade", "saywell", "Regrade"]
    assert [each["name"] for each in group["options"]] == ["add", "class", "help"]
    assert practice["options"][0]["description_localizations"]["es-419"] == "es: scenario"
    assert menu["type"] == 3


def test_more_commands_than_discord_allows_are_refused(router):
    with pytest.raises(ValueError, match="25 commands"):
        definitions([router.declarations[-1]] * 26)
