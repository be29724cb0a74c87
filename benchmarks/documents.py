"""Time to read Word and PDF transcripts of two lengths: ``python -m benchmarks.documents``.

The start of the reading process counts. The Word file has a picture with each turn, as Teams's has.
"""

import time
from collections.abc import Callable

from bot.library.transcripts import read_transcripts
from tests.library.files import Xml, docx, pdf, pdf_of, run, table_at

Turns = list[tuple[str, str]]

# As many tags and attributes as the drawing that holds a speaker's picture.
PICTURE = "<w:r><w:drawing>" + '<wp:anchor a="1" b="2"></wp:anchor>' * 30 + "</w:drawing></w:r>"


def conversation(turns: int) -> Turns:
    """Make up turns of about 160 characters."""
    words = "I have not slept since the scan, and I feel alone with it."
    return [
        (("Ana", "Ben")[n % 2], f"{words} Turn {n} goes on. {words} That is all.")
        for n in range(turns)
    ]


def teams(turns: Turns) -> bytes:
    """Write a Word file as Teams does."""
    texts = (f"\n{name}   {n // 60}:{n % 60:02}\n{text}" for n, (name, text) in enumerate(turns))
    return docx(*(Xml(f"<w:p>{PICTURE}{run(each)}</w:p>") for each in texts))


def ruled(turns: Turns) -> bytes:
    """Write a PDF whose table runs over its pages."""
    return pdf(*(table_at(turns[n : n + 10], letters=45) for n in range(0, len(turns), 10)))


WRITERS: dict[str, Callable[[Turns], bytes]] = {
    "teams.docx": teams,
    "table.docx": docx,
    "typed.pdf": lambda turns: pdf_of("\n".join(f"{name}: {text}" for name, text in turns)),
    "table.pdf": ruled,
}


def seconds(name: str, count: int) -> float:
    """Time one reading, and check that it lost nothing."""
    turns = conversation(count)
    data, start = WRITERS[name](turns), time.perf_counter()
    [read] = read_transcripts(name, data, "Ana")
    taken = time.perf_counter() - start
    assert [turn.text for turn in read.transcript.turns] == [text for _, text in turns]
    return taken


def main() -> None:
    """Print a row for each layout."""
    print(f"{'file':12}{'290 turns':>12}{'2,900':>8}{'ratio':>8}")
    for name in WRITERS:
        usual, long = seconds(name, 290), seconds(name, 2_900)
        print(f"{name:12}{usual:12.2f}{long:8.2f}{long / usual:8.1f}", flush=True)


if __name__ == "__main__":
    main()
