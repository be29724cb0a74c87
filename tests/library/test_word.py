from pathlib import Path

import pytest

from bot.library.archives import unpack
from bot.library.extraction.reading import read_all_text
from bot.library.tables import read_tables
from bot.library.transcripts import read_transcripts
from bot.library.transcripts.source import Source
from tests.library.files import Xml, archive, docx, refusal, run


def paragraph(*runs, properties=""):
    return Xml(f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>")


def cell(text, properties):
    return Xml(f"<w:tcPr>{properties}</w:tcPr><w:p>{run(text)}</w:p>")


def box(text):
    content = f"<w:txbxContent><w:p>{run(text)}</w:p></w:txbxContent>"
    return (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{content}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict>{content}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def picture(inches):
    size = f'cx="{inches * 914_400}" cy="{inches * 914_400}"'
    return f"<w:r><w:drawing><wp:inline><wp:extent {size}/></wp:inline></w:drawing></w:r>"


def text_of(*blocks, **parts):
    return Source("a.docx", docx(*blocks, **parts)).text


def tables_of(*blocks):
    return [[row.cells for row in table.rows] for table in read_tables("a.docx", docx(*blocks))]


def test_each_paragraph_and_line_break_is_a_line_whatever_the_file_is_called():
    assert Source("a", docx("One\ttab", "", "Two\nThree & <four>")).text == (
        "One\ttab\n\nTwo\nThree & <four>"
    )
    teams = Path(__file__).parent / "brought/teams.docx"
    assert "\nNina Okafor   0:17\nThat sounds" in Source("a.docx", teams.read_bytes()).text


def test_tracked_changes_read_as_accepted():
    deleted = "<w:del><w:r><w:delText>never </w:delText><w:br/></w:r></w:del>"
    moved = f"<w:moveFrom>{run('Today')}</w:moveFrom>", f"<w:moveTo>{run(' today')}</w:moveTo>"
    assert (
        text_of(
            paragraph(moved[0], run("I "), deleted, properties="<w:rPr><w:del/></w:rPr>"),
            paragraph(f"<w:ins>{run('do')}</w:ins>", run(" smoke"), moved[1]),
        )
        == "I do smoke today"
    )
    gone = f"<w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>{run('Gone')}</w:p></w:tc></w:tr>"
    assert text_of("Here", Xml(f"<w:tbl>{gone}</w:tbl>")) == "Here"


def test_links_fields_and_content_controls_give_what_they_show():
    control = "<w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>".format
    emoji = "<mc:AlternateContent><mc:Choice/><mc:Fallback><w:t>🙂</w:t></mc:Fallback>"
    line = paragraph(
        f"<w:hyperlink>{run('See')}</w:hyperlink>",
        "<w:r><w:instrText>HYPERLINK x</w:instrText></w:r>",
        control("<w:showingPlcHdr/>", run("Click here")),
        control("", run(" this")),
        f'<w:r><w:sym w:char="F0A8"/>{emoji}</mc:AlternateContent></w:r>',
    )
    assert text_of(Xml(control("", line))) == "See this☐🙂"


def test_hidden_text_comments_headers_and_footers_are_left_out():
    styles = (
        '<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>'
        '<w:style w:styleId="Note"><w:basedOn w:val="Secret"/></w:style>'
    )
    line = paragraph(
        run("Shown", '<w:vanish w:val="0"/>'),
        run("hidden", "<w:vanish/>"),
        run("hidden", '<w:rStyle w:val="Note"/>'),
        '<w:r><w:commentReference w:id="0"/></w:r>',
    )
    aside = paragraph(run("Tutor: aside"))
    assert text_of(line, styles=styles, header=aside, footer=aside, comments=aside) == "Shown"


def test_automatic_numbers_and_names_are_written_out():
    def level(depth, form, text):
        settings = f'<w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/>'
        return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'

    def item(depth):
        place = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>'
        return paragraph(run("x"), properties=place)

    levels = (
        level(0, "decimal", "%1.") + level(1, "lowerLetter", "%1%2)") + level(2, "none", "Ana:")
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>'
    )
    text = text_of(*map(item, [0, 1, 1, 0, 1, 2]), numbering=numbering)
    assert text.split("\n") == ["1. x", "1a) x", "1b) x", "2. x", "2a) x", "Ana: x"]


def test_a_text_box_or_a_table_joins_no_turn_but_belongs_to_a_description():
    blocks = (
        paragraph(run("Ana: Hello."), box("A warm start")),
        [["Empathy", "Good"]],
        paragraph(box("Ben: Hi.")),
    )
    assert text_of(*blocks) == "Ana: Hello.\n\nBen: Hi."
    everything = read_all_text("a.docx", docx(*blocks))
    assert everything == "Ana: Hello.\nA warm start\nEmpathy\tGood\n\nBen: Hi."


def test_a_heading_joins_no_turn():
    styles = '<w:style w:styleId="Ttulo1"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>'
    heading = paragraph(run("The examination"), properties='<w:pStyle w:val="Ttulo1"/>')
    data = docx("Ana: Hello.", "Ben: Hi.", heading, "Ana: Lie down.", styles=styles)
    [read] = read_transcripts("a.docx", data, "Ben")
    assert read.transcript.turns[1].text == "Hi."


def test_dialogue_in_a_column_is_read_without_the_notes_beside_it():
    rows = [["Ana: Hello.", "I was nervous"], ["Ben: Hi.", ""], ["Ana: Sit down.", "Too curt"]]
    assert text_of(rows) == "Ana: Hello.\nBen: Hi.\nAna: Sit down."


def test_merged_cells_keep_their_columns():
    wide = '<w:gridSpan w:val="2"/>'
    assert tables_of(
        [
            ["Area", "Skill", cell("Good", wide), "Poor"],
            [cell("Start", '<w:vMerge w:val="restart"/>'), "Greets", "Yes", cell("No", wide)],
            [cell("stale", "<w:vMerge/>"), "Asks", cell("Often", wide), "Never"],
            [cell("Total", wide), cell("4", wide), "0"],
        ]
    ) == [
        [
            ("Area", "Skill", "Good", "Poor"),
            ("Start", "Greets", "Yes", "No"),
            ("", "Asks", "Often", "Never"),
            ("Total", "", "4", "0"),
        ]
    ]


def test_a_table_inside_another_is_a_table_or_part_of_its_cell():
    grid = [["Skill", "Good", "Poor"], ["Greets", "Warmly", "Not at all"]]
    assert tables_of([["", grid]]) == [[tuple(row) for row in grid]]
    assert tables_of([*grid, ["Asks", [["a", "b"]], "No"]])[0][-1] == ("Asks", "a\tb", "No")


def test_strict_open_xml_is_read():
    parts = unpack("a", docx("Hello"), bool)
    for area in (b"wordprocessingml", b"officeDocument"):
        usual, strict = b"schemas.openxmlformats.org/%s/2006", b"purl.oclc.org/ooxml/%s"
        parts = {path: xml.replace(usual % area, strict % area) for path, xml in parts.items()}
    assert Source("a.docx", archive(parts)).text == "Hello"


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.docx", docx(paragraph(picture(3))), "is a scan"),
        ("a.docx", docx("Ana: Hello.", paragraph(picture(8))), "may be a scan"),
        ("a.docx", docx("", " "), "is empty"),
        ("a.docx", docx("Ana: Hello.", Xml("<w:altChunk/>")), "save it again"),
        ("a.docx", docx(Xml("<w:p>")), "damaged"),
        ("a.docx", docx(Xml("<w:p/>" * 700_000)), "over the limit"),
        (
            "a.docx",
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"),
            "password",
        ),
        ("a.DOC", b"\xd0\xcf\x11\xe0", "(.doc)"),
        ("a.odt", archive({"content.xml": ""}), "(.odt)"),
        ("a.zip", archive({"Index/Document.iwa": ""}), "(.pages)"),
        ("a.txt", b"{\\rtf1 Ana: Hello.}", "export it as Word (.docx) or PDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_by_name(name, data, words):
    for read in (read_all_text, read_tables):
        message = refusal(read, name, data)
        assert message.startswith(name)
        assert words in message
