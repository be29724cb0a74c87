import subprocess

import pytest

from bot.library.extraction import child, reading
from bot.library.extraction.reading import read_all_text
from bot.library.rubrics import read_rubrics
from bot.library.tables import read_tables
from bot.library.transcripts import read_transcripts
from tests.library.files import docx, lines_at, pdf, refusal, table_at, text_at

SCAN = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q\n"
LOGO = SCAN.replace("600 0 0 780", "60 0 0 40")
TALK = ["Ana: Hello, what brings you here today?", "Ben: I have not slept."]
HEADER = ["Criterion", "Good (2)", "Poor (1)"]


@pytest.fixture
def _in_this_process(monkeypatch):
    monkeypatch.setattr(reading, "_in_a_process", lambda kind, _, data: child.extract(kind, data))


def lines_of(*pages, **options):
    return list(filter(None, read_all_text("a.pdf", pdf(*pages, **options)).split("\n")))


def rows_of(*pages):
    [table] = read_tables("a.pdf", pdf(*pages))
    return [list(row.cells) for row in table.rows]


@pytest.mark.usefixtures("_in_this_process")
class TestText:
    def test_headers_footers_and_page_numbers_are_left_out(self):
        def page(number):
            around = text_at(72, 60, "Module: Listening") + text_at(
                72, 715, f"Copy, sheet {number}"
            )
            return around + lines_at([TALK[number - 1]], top=100)

        assert lines_of(page(1), page(2)) == TALK

    @pytest.mark.parametrize(
        "footer",
        [
            text_at(72, 750, "School of Nursing"),
            text_at(72, 700, "Page 1 of 1"),
            text_at(300, 700, "- 1 -"),
            f"/Artifact BMC {text_at(72, 700, 'Draft')} EMC",
            f"q .7 .7 -.7 .7 300 0 cm {text_at(72, 500, 'DRAFT', 60)} Q",
        ],
    )
    def test_a_single_pages_footer_or_watermark_is_left_out(self, footer):
        assert lines_of(lines_at(TALK) + footer) == TALK

    @pytest.mark.parametrize("top", [30, 80])
    def test_a_turn_that_happens_to_begin_two_pages_is_kept(self, top):
        pages = [TALK, ["Ben: Yes.", "", "Ana: Go on."], ["Ben: Yes.", "", "Ana: I see."]]
        pages += [[f"Ana   0:{second}", "", words] for second, words in ((12, "Why?"), (47, "Oh."))]
        assert len(lines_of(*(lines_at(page, top) for page in pages))) == 10

    def test_a_turn_that_happens_to_end_two_pages_is_kept(self):
        pages = [[f"Ana: Question {letter}?"] * 50 for letter in "abcdef"]
        for page, last in zip(pages, ["Ben: Yes.", "Ben: Yes.", "Ben: No."], strict=False):
            page.append(last)
        assert lines_of(*pages).count("Ben: Yes.") == 2

    def test_a_header_that_only_the_second_page_has_is_left_out(self):
        assert lines_of(TALK, text_at(72, 45, "Listening, 2026") + lines_at(TALK)) == TALK * 2

    def test_a_heading_joins_no_turn(self):
        page = lines_at(TALK) + text_at(72, 130, "The examination", 14) + lines_at(TALK, top=160)
        [read] = read_transcripts("a.pdf", pdf(page), "Ben")
        assert read.transcript.turns[1].text == "I have not slept."

    def test_speech_at_the_very_foot_of_a_page_is_kept(self):
        lines = [*TALK * 30, "Ana: How many?", "1"]
        assert lines_of(lines_at(lines, top=30)) == lines

    def test_wrapped_lines_are_joined_across_pages_but_never_to_another_turn(self):
        full = "ana: I wanted to ask you about the tablets that you were given for"
        assert lines_of([full, "the pain in your back.", full, "ben: no", full], ["it."]) == [
            f"{full} the pain in your back.",
            full,
            "ben: no",
            f"{full} it.",
        ]

    def test_a_page_that_ends_after_a_name_leaves_no_gap_before_the_words(self):
        assert read_all_text("a.pdf", pdf(["Ana Ruiz"], ["Hello."])) == "Ana Ruiz\nHello."

    def test_a_hyphen_at_the_end_of_a_line_stays_only_in_a_compound(self):
        lines = ["Ana: It is exhaust-", "ing. Book a follow-", "up for the beta-", "blocker, a"]
        text = " ".join(lines_of([*lines, "beta-blocker that I-", "ben: no"]))
        assert text == (
            "Ana: It is exhausting. Book a follow-up for the beta-blocker, a "
            "beta-blocker that I- ben: no"
        )

    def test_ligatures_are_spelled_out(self):
        font = "/BaseFont /Times-Roman /Encoding << /Differences [64 /fi] >>"
        assert lines_of(["Ana: @ne."], font=font) == ["Ana: fine."]

    def test_the_gap_before_a_time_or_a_column_is_kept(self):
        page = lines_at(["Ana Ruiz   0:10", "Ben       I am not well."])
        assert lines_of(page) == ["Ana Ruiz  0:10", "Ben\tI am not well."]

    def test_names_and_line_numbers_that_were_drawn_apart_find_their_lines(self):
        page = lines_at(["Hello.", "Hi.", "Sit down."], left=140)
        page += lines_at(["Ana:", "Ben:", "Ana:"]) + lines_at(["1", "2", "3"], left=30)
        assert lines_of(page) == ["Ana:\tHello.", "Ben:\tHi.", "Ana:\tSit down."]

    def test_a_name_that_is_centred_on_its_speech_comes_before_it(self):
        page = lines_at(["Ana"], top=92) + lines_at(["Hello.", "Come in.", "Sit down."], left=140)
        assert lines_of(page) == ["Ana\tHello.", "Come in.", "Sit down."]

    def test_two_columns_are_read_one_after_the_other(self):
        right = ["Ana: Since when?", "Ben: May."]
        assert lines_of(lines_at(TALK) + lines_at(right, left=330)) == TALK + right

    def test_a_page_that_lies_on_its_side_is_read_upright(self):
        rows = [HEADER, ["Greets", "Says hello and gives a name.", "Says nothing."]]
        assert rows_of(f"0 1 -1 0 792 0 cm {table_at(rows, top=300)}") == rows

    def test_a_blank_page_or_a_logo_is_no_scan(self):
        assert lines_of(lines_at(TALK) + LOGO, LOGO, "") == TALK

    @pytest.mark.parametrize(
        ("data", "words"),
        [
            (pdf(SCAN, SCAN + text_at(72, 700, "Scanned with an app")), "a.pdf is a scan"),
            (pdf(TALK, SCAN + text_at(300, 760, "2")), "a.pdf, page 2, is a scan"),
            (pdf(""), "a.pdf is empty"),
            (pdf(TALK)[:200], "damaged"),
            (pdf(*[""] * 301), "300 pages"),
            (
                pdf(TALK, font="/BaseFont /Courier /Encoding << /Differences [101 /uniE001] >>"),
                "page 1: the text comes out as wrong characters",
            ),
            (
                pdf(TALK, trailer="/Encrypt << /Filter /Standard /V 1 /R 2 /O (a) /U (a) /P -4 >>"),
                "password",
            ),
        ],
        ids=lambda value: value if isinstance(value, str) else "",
    )
    def test_what_cannot_be_read_is_refused_by_name(self, data, words):
        assert words in refusal(read_transcripts, "a.pdf", data)


@pytest.mark.usefixtures("_in_this_process")
class TestTables:
    GREETS = ["Greets", "Says hello and gives a name and a role.", "Says nothing at all."]
    ASKS = ["Asks", "Asks open questions.", "Asks none."]

    def test_a_rubric_runs_over_pages_under_a_repeated_header(self):
        first = text_at(20, 60, "Opening a visit") + table_at([HEADER, self.GREETS])
        [read] = read_rubrics("a.pdf", pdf(first, table_at([HEADER, self.ASKS])))
        assert read.rubric.title == "Opening a visit"
        assert [[c.title, c.levels[2], c.levels[1]] for c in read.rubric.criteria] == [
            self.GREETS,
            self.ASKS,
        ]

    @pytest.mark.parametrize(
        ("start", "rest"),
        [
            (["Greets", "Says hello and gives", "Says nothing at all."], ["", "a name.", ""]),
            (["Greets the", "Says hello.", "Says nothing"], ["patient", "", "at all."]),
        ],
    )
    def test_a_row_that_a_page_cuts_in_two_is_one_row(self, start, rest):
        whole = [f"{one} {other}".strip() for one, other in zip(start, rest, strict=True)]
        pages = table_at([HEADER, start]), table_at([HEADER, rest, self.ASKS])
        assert rows_of(*pages) == [HEADER, whole, self.ASKS]

    def test_a_named_row_that_begins_a_page_in_lower_case_stays_its_speakers(self):
        rows = [["Ana", "Hello."], ["Ben", "I was going to"], ["Ana", "go on"], ["Ben", "Leave."]]
        assert rows_of(table_at(rows[:2]), table_at(rows[2:])) == rows

    def test_rows_with_no_line_between_them_stay_apart(self):
        unruled = table_at([self.GREETS, self.ASKS], top=100).replace("re S", "re n")
        frame = "".join(f"{20 + 142 * column} 692 142 -80 re S\n" for column in range(3))
        assert rows_of(table_at([HEADER]) + frame + unruled) == [HEADER, self.GREETS, self.ASKS]

    def test_a_merged_cell_is_read_once(self):
        borders = "20 712 142 -40 re 162 712 142 -20 re 162 692 142 -20 re 20 672 284 -20 re S\n"
        cells = [(25, 104, "Start"), (167, 93, "Greets"), (167, 113, "Asks"), (140, 133, "The end")]
        page = borders + "".join(text_at(*each) for each in cells)
        assert rows_of(page) == [["Start", "Greets"], ["", "Asks"], ["The end"]]

    def test_a_frame_around_text_is_no_table(self):
        data = pdf("40 40 530 720 re S\n" + lines_at(TALK))
        assert read_all_text("a.pdf", data).split("\n") == TALK
        assert "needs lines around its cells" in refusal(read_tables, "a.pdf", data)


def test_one_process_reads_a_file_however_often_it_is_asked_about(monkeypatch):
    started, run = [], subprocess.run
    monkeypatch.setenv("ANTHROPIC_API_KEY", "secret")
    monkeypatch.setattr(subprocess, "run", lambda *a, **k: started.append(k) or run(*a, **k))
    data = pdf(["Ana: ¿Qué tal?", "Ben: Bien."])
    for name in ("a.pdf", "renamed"):
        [read] = read_transcripts(name, data, "Ana")
        assert read.transcript.turns[0].text == "¿Qué tal?"
    [options] = started
    assert "ANTHROPIC_API_KEY" not in options["env"]


@pytest.mark.faults
@pytest.mark.parametrize(
    ("step", "times"),
    [("0 0 m 1 1 l S\n", 3_000_000), ("q Q ", 20_000_000)],
    ids=["memory", "time"],
)
def test_a_pdf_that_passes_a_cap_is_refused(step, times):
    assert "more memory or time" in refusal(read_all_text, "a.pdf", pdf(step * times))


@pytest.mark.faults
def test_a_large_word_file_is_read_or_refused_in_a_process():
    assert read_all_text("a.docx", docx(*TALK * 2_000)).split("\n") == TALK * 2_000
    assert "500,000 characters" in refusal(read_all_text, "a.docx", docx(*TALK * 10_000))


def test_a_process_that_cannot_start_is_explained_and_tried_again(monkeypatch):
    monkeypatch.setattr("sys.executable", "")
    for _ in range(2):
        assert "Try again" in refusal(read_all_text, "a.pdf", pdf(["Never read"]))


@pytest.mark.usefixtures("_in_this_process")
@pytest.mark.parametrize(("size", "rule"), [(8, ""), (10, "72 104 m 216 104 l S\n")])
def test_a_footnote_and_its_mark_join_no_turn(size, rule):
    mark = text_at(72 + 6 * len(TALK[1]), 88, "1", 6)
    note = (
        rule + text_at(72, 700, "1 The actor was told to", size) + text_at(72, 711, "sigh.", size)
    )
    assert lines_of(lines_at(TALK) + mark + note) == TALK
    assert lines_of(lines_at(TALK) + note)[2].startswith("1 The actor")
