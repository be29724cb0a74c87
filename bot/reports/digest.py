"""How an assignment went, for the whole class to read. It names and quotes nobody."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.chat.cards import Block, Card, heading, note, text
from bot.fingerprints import fingerprint
from bot.i18n import Translator
from bot.reports.phrases import score_in_words
from grading.rubric import Criterion

MIN_STUDENTS = 5


@dataclass(frozen=True)
class Digest:
    """Medians and rough shares: two means or counts would give a latecomer's score away."""

    title: str
    translator: Translator
    students: int
    left_out: tuple[tuple[Criterion, str], ...]
    """Each with whether ``most``, ``many`` or ``some`` left it out."""
    medians: tuple[tuple[Criterion, float | None], ...]
    aims: tuple[Criterion, ...]
    withheld: tuple[Criterion, ...]
    """Those on which too few were marked."""
    omits_other_pins: bool
    is_trial: bool

    @property
    def fingerprint(self) -> str:
        """Name what its card says, so that a teacher posts only what they were shown."""
        return fingerprint(digest_card(self), length=16)


def digest_card(digest: Digest) -> Card:
    """Write the digest in the class's language."""
    return Card(tuple(_blocks(digest, digest.translator)))


def _blocks(digest: Digest, t: Translator) -> Iterator[Block]:
    yield heading(t("digest.title", title=digest.title))
    if lines := [t(f"digest.left_out_by.{by}", title=each.title) for each, by in digest.left_out]:
        yield text("\n".join([t("digest.left_out"), *lines]))
    yield text(t("digest.basis", students=digest.students))
    scores = ((each.title, score_in_words(each, median, t)) for each, median in digest.medians)
    yield text("\n".join(t("digest.typical", title=name, score=score) for name, score in scores))
    if digest.aims:
        yield heading(t("digest.to_work_on"))
    for each in digest.aims:
        words = t("digest.aim", title=each.title, descriptor=each.levels[each.top_level])
        yield text(each.title if each.checklist else words)
    if titles := [each.title for each in digest.withheld]:
        yield note(t("digest.withheld", limit=MIN_STUDENTS, titles="; ".join(titles)))
    if digest.omits_other_pins:
        yield note(t("digest.others"))
    if digest.is_trial:
        yield note(t("overview.trial"))
