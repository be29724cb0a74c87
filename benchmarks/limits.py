"""Time and peak memory to refuse input past each limit: ``python -m benchmarks.limits``.

Each file is read in a fresh process, whose start-up counts. The bounds are 2 s and 300 MB.
The time and memory of the process that reads a Word or PDF file are added to those of its parent.
"""

import io
import json
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from openpyxl import Workbook

from tests.library.files import Xml, docx, lines_at, pdf, run

SECONDS, MEGABYTES = 2, 300
FULL = 20 * 1024 * 1024 - 100
SHEET = "xl/worksheets/sheet1.xml"

# Linux's own high-water mark, because getrusage's is inherited from the parent.
READER = """
import json, re, resource, sys, time
from pathlib import Path
from bot.errors import RefusalError
from bot.library.files import read_file
from bot.library.rubrics import read_rubrics
from bot.library.transcripts import read_transcripts

path, outcome = Path(sys.argv[1]), None
try:
    (read_rubrics if "rubric" in path.name else read_transcripts)(path.name, read_file(path))
except RefusalError as error:
    outcome = error.problems[0].note.key if hasattr(error, "problems") else error.key
peak = int(re.search(r"VmHWM:\\s+(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024
child = resource.getrusage(resource.RUSAGE_CHILDREN)
seconds = time.process_time() + child.ru_utime + child.ru_stime
print(json.dumps([outcome, seconds, peak + child.ru_maxrss / 1024]))
"""


def filled(unit: str, start: str = "") -> bytes:
    """Repeat some text up to the limit for a file."""
    return start.encode() + unit.encode() * (FULL // len(unit.encode()) - len(start))


def workbook(rows: str, repeats: int = 1, dimension: str = "A1") -> bytes:
    """Write a workbook whose sheet holds this XML."""
    plain, packed = io.BytesIO(), io.BytesIO()
    Workbook().save(plain)
    with (
        zipfile.ZipFile(plain) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name in set(source.namelist()) - {SHEET}:
            target.writestr(name, source.read(name))
        with target.open(SHEET, "w") as sheet:
            space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
            head = f'<worksheet xmlns="{space}"><dimension ref="{dimension}"/><sheetData>'
            sheet.write(head.encode())
            for _ in range(repeats):
                sheet.write(rows.encode())
            sheet.write(b"</sheetData></worksheet>")
    return packed.getvalue()


def alias_bomb() -> bytes:
    """Write twelve lines that stand for nine to the twelfth values."""
    lines = ["a0: &a0 [x]"] + [f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]" for n in range(11)]
    return "\n".join(lines).encode()


LINE = "Student: I have not slept since the scan, and I feel alone with it. Do you?"
TURN = '{"speaker":"student","text":"a"}'
CASES: dict[str, Callable[[], bytes]] = {
    "over-20-MB.txt": lambda: b"a" * (FULL + 200),
    "long-turn.txt": lambda: b"Student: " + b"a" * 10_001,
    "3002-turns.txt": lambda: b"Student: a\nPat: b\n" * 1_501,
    "540000-characters.txt": lambda: (b"Student: " + b"a" * 9_000 + b"\nPat: b\n") * 60,
    "one-line.txt": lambda: filled("a:", "😀"),
    "blank-lines.txt": lambda: filled("\n"),
    "short-turns.txt": lambda: filled("A: b\nB: a\n"),
    "all-different-names.txt": lambda: "".join(f"Name {n}: a\n" for n in range(24_000)).encode(),
    "near-labels.txt": lambda: ("a " * 29 + "1:1 (\n").encode() * 24_000,
    "many-cues.vtt": lambda: b"0:0:1.0 --> 0:0:2.0\nAna: aaaaaaaaaaaaaaaaaaaa\n\n" * 37_000,
    "deep.json": lambda: b"[" * 1_000_000,
    "wide.json": lambda: filled("[],", "["),
    "many-values.json": lambda: b"[" + b'{"a":{}},' * 370_000 + b"0]",
    "many.jsonl": lambda: f'{{"turns":[{",".join([TURN] * 1_000)}]}}\n'.encode() * 290,
    "commas.csv": lambda: filled(","),
    "many-rows.csv": lambda: b"speaker,text\n" + b"a,b\nb,a\n" * 99_000,
    "one-cell.csv": lambda: filled("a", '😀,"'),
    "rubric-101-criteria.csv": lambda: b"Skill,2,1\n" + b"Asks,Yes,No\n" * 101,
    "rubric-12-levels.csv": lambda: b"Skill,1,2,3,4,5,6,7,8,9,10,11,12\nAsks" + b",Words" * 12,
    "rubric-aliases.yaml": alias_bomb,
    "rubric-deep.yaml": lambda: b"[" * 900_000,
    "rubric-many-values.yaml": lambda: b"criteria: [" + b"{a: b}," * 10_000 + b"]",
    "rubric-20-MB.yaml": lambda: filled("a", "title: 😀"),
    "rubric-500-MB.xlsx": lambda: workbook("<row/>" * 1_000_000, repeats=84),
    "rubric-many-cells.xlsx": lambda: workbook("<row>" + "<c/>" * 140 + "</row>", repeats=1_000),
    "rubric-far-row.xlsx": lambda: workbook('<row r="999999999"/>', dimension="A1:XFD1048576"),
    "rubric-far-column.xlsx": lambda: workbook('<row><c r="XFD1"/></row>', repeats=40_000),
    "over-20-MB.pdf": lambda: b"%PDF-" + b"a" * (FULL + 200),
    "20000-pages.pdf": lambda: pdf(*[[LINE]] * 20_000),
    "300-full-pages.pdf": lambda: pdf(*[[LINE] * 55] * 300),
    "just-over.pdf": lambda: pdf(*[[LINE] * 55] * 121),
    "one-long-page.pdf": lambda: pdf(lines_at([LINE] * 100_000)),
    "500-MB-page.pdf": lambda: pdf(" " * 500_000_000),
    "many-shapes.pdf": lambda: pdf("0 0 m 1 1 l S\n" * 3_000_000),
    "slow-pages.pdf": lambda: pdf(*["q Q " * 500_000] * 300),
    "many-rules.pdf": lambda: pdf("0 0 m 99 0 l 99 99 l S\n" * 50_000),
    "500-MB.docx": lambda: docx(Xml(" " * 500_000_000)),
    "many-tags.docx": lambda: docx(Xml("<w:p/>" * 3_000_000)),
    "many-paragraphs.docx": lambda: docx(Xml("<w:p/>" * 590_000)),
    "many-breaks.docx": lambda: docx(Xml(f"<w:p><w:r>{'<w:br/>' * 590_000}</w:r></w:p>")),
    "many-runs.docx": lambda: docx(Xml(f"<w:p>{run('aaaaaa') * 95_000}</w:p>")),
    "long-text.docx": lambda: docx(*[LINE] * 10_000),
    "one-word.docx": lambda: docx("a" * 9_000_000),
}


def main() -> None:
    """Print a row for each case, and fail if any was accepted or passed a bound."""
    failed = False
    print(f"{'file':28}{'wall s':>8}{'CPU s':>8}{'MB':>6}  refusal")
    with tempfile.TemporaryDirectory() as folder:
        for name, build in CASES.items():
            path = Path(folder, name)
            path.write_bytes(build())
            start = time.perf_counter()
            output = subprocess.check_output([sys.executable, "-c", READER, path])
            wall = time.perf_counter() - start
            path.unlink()
            outcome, cpu, peak = json.loads(output)
            failed |= outcome is None or wall > SECONDS or peak > MEGABYTES
            print(f"{name:28}{wall:8.2f}{cpu:8.2f}{peak:6.0f}  {outcome or 'ACCEPTED'}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
