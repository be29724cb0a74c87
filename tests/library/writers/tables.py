import csv
import io
import json
import re

from bot.library.transcripts.names import name_key
from bot.library.transcripts.roles import unspoken
from bot.library.transcripts.tabular import headed, side_by_side
from tests.library.files import docx, workbook
from tests.library.writers import Writer


def _csv(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def _annotated(turns):
    header = ["transcript_id", "utterance_id", "interlocutor", "utterance_text", "annotator_id"]
    rows = [[3, n, *turn, coder] for n, turn in enumerate(turns) for coder in (1, 2)]
    return _csv([header, *rows])


def _sorted_by_speaker(turns):
    rows = sorted([name, n, text] for n, (name, text) in enumerate(turns, start=1))
    return _csv(
        [["Nombre del hablante", "Turno", "Texto de la intervención"], *rows], delimiter=";"
    )


def _under_a_title(turns):
    rows = [["Speaker Name", "Start Time", "Transcript text"], *([n, "0:01", t] for n, t in turns)]
    return "Week 3\nDate: 3 May\n\n" + _csv(rows, delimiter="\t")


def _side_by_side(turns):
    names = list(dict(turns))
    rows = [[text * (each == name) for each in names] for name, text in turns]
    return _csv([["Time", *names], *([f"0:{n % 60:02}", *row] for n, row in enumerate(rows))])


def _markdown(turns):
    rows = [[re.sub(r"([\\|*_<])", r"\\\1", cell) for cell in turn] for turn in turns]
    lines = [f"| **{name}** | {text} |" for name, text in rows]
    return "\n".join(["# Week 3", "", "| Speaker | Text |", "|:--|---|", *lines])


def _word(turns):
    return docx(
        "Week 3", [["Speaker", "What was said"], *map(list, turns)], "I think it went well."
    )


def _workbook(turns):
    def keep_as_text(sheet):
        for row in sheet.iter_rows():
            for cell in row:
                cell.data_type = "s"

    return workbook([["speaker_label", "segment_text"], *turns], keep_as_text)


def _messages(turns):
    said = [{"role": "user", "name": name, "content": text} for name, text in turns]
    return json.dumps({"messages": [{"role": "system", "content": "Play a patient."}, *said]})


def _segments(turns):
    said = [{"start": n, "text": f" {t}", "speaker": name} for n, (name, t) in enumerate(turns)]
    return json.dumps({"text": "All of it", "segments": said})


def _has_letters(name):
    # Typed names that differ only in full stops are one, so “.” cannot be told from no name.
    return bool(name_key(name))


def _is_whole(name):
    # People type a colon after a name in a cell, and it is no part of the name.
    return _has_letters(name) and not name.endswith(":")


def _is_no_heading(name):
    # A column headed “Notes” or “Transcript” is not a person's.
    is_text = headed.is_header([name, "Speaker"])
    return _is_whole(name) and side_by_side.may_name_speaker(name) and not is_text


def _is_no_role(name):
    return _has_letters(name) and not unspoken([name])


WRITERS = [
    Writer("table-annotated.csv", _annotated, _is_whole),
    Writer("table-sorted-es.csv", _sorted_by_speaker, _is_whole),
    Writer("table-titled.txt", _under_a_title, _is_whole),
    Writer("table-side-by-side.csv", _side_by_side, _is_no_heading),
    Writer("table.md", _markdown, _is_whole),
    Writer("table.docx", _word, _is_whole, is_slow=True),
    Writer("table.xlsx", _workbook, _is_whole, is_slow=True),
    Writer("messages.json", _messages, _is_no_role),
    Writer("segments.json", _segments, _is_no_role),
]
