"""The lines of a Word or PDF file in which a conversation may stand."""

from collections.abc import Iterator, Sequence

from bot.library.extraction.blocks import Block
from bot.library.transcripts.labels import read_label


def running_text(blocks: Sequence[Block]) -> str:
    """Leave out tables and text boxes that hold no dialogue, or they would join the turn above."""
    has_body = any(block.text.strip() for block in blocks if block.kind != "box")
    lines: list[str] = []
    for block in blocks:
        if block.rows:
            lines += _dialogue_in(block.rows)
        elif block.kind != "box" or not has_body or _labels([block.text]):
            lines.append(block.text)
    return "\n".join(lines)


def headings_in(blocks: Sequence[Block]) -> set[str]:
    """Return the headings, but none where that style is also given to speakers or their words."""
    headings = [block.text.strip() for block in blocks if block.kind == "heading"]
    headings = [each for each in headings if each and not each.endswith((".", "?", "!"))]
    if len(set(headings)) < len(headings):
        return set()
    return {e for e in headings if not e.endswith(":") and not _labels([e])}


def as_fields(blocks: Sequence[Block]) -> str:
    """Write all the text, with each row of a table as ``Label: text``."""
    lines: list[str] = []
    for block in blocks:
        lines += [block.text, *(": ".join(filter(None, row)) for row in block.rows)]
    return "\n".join(lines)


def _dialogue_in(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Yield a table's only column, or the one of ``Name: text`` beside times or a tutor's notes."""
    columns = [list(filter(None, column)) for column in zip(*rows, strict=True) if any(column)]
    if len(columns) == 1:
        yield from columns[0]
    elif columns:
        column = max(columns, key=lambda cells: len(_labels(cells)))
        names = _labels(column)
        if len(set(names)) < len(names) >= len(column) / 2:
            yield from column


def _labels(texts: Sequence[str]) -> list[str]:
    lines = (line.strip() for text in texts for line in text.split("\n"))
    return [label.name for line in lines if (label := read_label(line)) and label.text]
