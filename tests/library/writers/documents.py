import textwrap

from tests.library.files import pdf, table_at
from tests.library.writers import Writer

_LETTERS = 45
_LINES_A_PAGE = 48


def _ruled(turns):
    """Print a table whose header is repeated on each page, and whose rows run over pages."""
    header, pages, rows, room = ("Speaker", "Text"), [], [], _LINES_A_PAGE
    for name, text in turns:
        lines = textwrap.wrap(text, _LETTERS, break_long_words=False, break_on_hyphens=False)
        while lines:
            if room < 3:
                pages, rows, room = [*pages, rows], [], _LINES_A_PAGE
            rows.append((name, " ".join(lines[:room])))
            name, lines, room = "", lines[room:], room - len(lines[:room]) - 1
    return pdf(*(table_at([header, *page], letters=_LETTERS) for page in [*pages, rows]))


def _fits(name):
    # The font has the letters of Windows-1252, and a colon after a name is no part of it.
    is_printable = name.encode("cp1252", "ignore").decode("cp1252") == name
    return is_printable and len(name) <= _LETTERS and not name.endswith(":")


WRITERS = [Writer("table.pdf", _ruled, _fits, is_slow=True)]
