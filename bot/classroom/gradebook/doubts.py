"""Why a student's marks cannot be handed in under a row of the roster."""

from collections.abc import Iterable, Mapping, Sequence

from bot.classroom.gradebook.names import agrees
from bot.classroom.gradebook.roster import RosterEntry
from bot.reports.results import group_by
from bot.store.rosters import ClaimRow


def match_doubts(
    roster: Sequence[RosterEntry], waiting: Sequence[ClaimRow], names: Mapping[str, Iterable[str]]
) -> dict[str, str]:
    """Give the reason for each student in doubt, by id. They worked under these ``names``."""
    rows = {each.student_id: each for each in roster}
    claimants = {each.student_id for each in waiting}
    claims = group_by(waiting, lambda each: each.key)

    def doubt(student_id: str) -> str | None:
        if (row := rows.get(student_id)) is None:
            return "unconfirmed" if student_id in claimants else "unmatched"
        if not row.is_by_name:
            return None
        if not all(agrees(name, row.name) for name in names[student_id]):
            return "renamed"
        rivals = (each for key in row.keys for each in claims.get(key, ())) if claims else ()
        return "contested" if any(agrees(each.claimed_as, row.name) for each in rivals) else None

    return {each: why for each in names if roster and (why := doubt(each))}
