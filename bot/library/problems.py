"""What is wrong with a piece of content, or worth knowing about it, in any language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bot.errors import RefusalError
from bot.i18n import Translator

_MOST_SHOWN = 10


class Note:
    """A phrase that waits for its reader's language."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values: Mapping[str, object] = values

    def explain(self, t: Translator) -> str:
        """Put the note into words."""
        return t(self.key, **self.values)


@dataclass(frozen=True)
class Problem:
    """A fault in a file, with its place and its remedy. A warning does not stop the file's use."""

    file: str
    line: int | None
    field: str
    note: Note
    warning: bool = False

    def without_folder(self) -> "Problem":
        """Call the file by its name alone."""
        name = Path(self.file).name
        values = {
            key: name if each == self.file else each for key, each in self.note.values.items()
        }
        return replace(self, file=name, note=Note(self.note.key, **values))

    def explain(self, t: Translator) -> str:
        """Write ``file:line: field: what is wrong, and what to do``."""
        place = f"{self.file}:{self.line}" if self.line else ""
        severity = t("library.check.warning") if self.warning else ""
        return ": ".join(filter(None, [place, severity, self.field, self.note.explain(t)]))


class ContentError(RefusalError):
    """Content that cannot be used, with everything that is wrong with it."""

    def __init__(self, name: str, problems: Sequence[Problem]) -> None:
        super().__init__("library.content.unusable", name=name)
        self.problems = tuple(problems)

    def explain(self, t: Translator) -> str:
        """List the first problems, a line each."""
        lines = [super().explain(t)]
        lines += [problem.explain(t) for problem in self.problems[:_MOST_SHOWN]]
        if (more := len(self.problems) - _MOST_SHOWN) > 0:
            lines.append(t("library.content.more_problems", count=more))
        return "\n".join(lines)
