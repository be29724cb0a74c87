"""A conversation's rows in the order in which they were spoken, and each of them once."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from bot.library.tables import TableRow
from bot.library.transcripts.conversation import Speech
from bot.library.transcripts.tabular.headings import ANNOTATOR, ORDER, START, words_of

Said = tuple[TableRow, Speech]

_WHOLE_NUMBER = re.compile(r"(\d{1,18})(?:\.0+)?")
_MOMENT = re.compile(r"(?:\d{1,2}:){0,2}\d{1,10}(?:[.,]\d{1,20})?")


class Order:
    """The columns that place a row in its conversation."""

    def __init__(self, headings: Sequence[str]) -> None:
        self._is_id = {each: "id" in words_of(headings[each]) for each in ORDER.columns(headings)}
        self._annotator = next(iter(ANNOTATOR.columns(headings)), None)
        self._start = next(iter(START.columns(headings)), None)

    def of(self, said: Sequence[Said]) -> list[Speech]:
        """Sort by numbers where they leave no doubt. Numbers that begin again sort nothing."""
        for column, is_id in self._is_id.items():
            once = self._once(said, column) if is_id or self._is_coded(said, column) else said
            found = [_WHOLE_NUMBER.fullmatch(row.cell(column)) for row, _ in once]
            numbers = [int(each[1]) for each in found if each]
            if len(set(numbers)) == len(once):
                # Ids that are far apart may have been drawn by lot.
                is_order = not is_id or max(numbers) - min(numbers) < 2 * len(numbers)
                places = sorted(range(len(once)), key=numbers.__getitem__ if is_order else int)
                return [once[place][1] for place in places]
            if is_id and all(row.cell(column) for row, _ in once) and not numbers:
                said = once
        return self._by_time(self._one_annotators(said))

    def _is_coded(self, said: Sequence[Said], column: int) -> bool:
        """Tell whether rows have annotators, none of whom has a number twice."""
        rows = {(row.cell(self._annotator), row.cell(column)) for row, _ in said}
        return self._annotator is not None and len(rows) == len(said)

    def _once(self, said: Sequence[Said], column: int) -> list[Said]:
        """Drop the rows that repeat an utterance for another annotator or another code."""
        annotators: dict[tuple[str, str], str] = {}
        first: dict[tuple[str, ...], Said] = {}
        for row, speech in said:
            utterance, annotator = (row.cell(column), speech.speaker), row.cell(self._annotator)
            # One annotator may have corrected the text.
            is_copy = utterance[0] and annotators.setdefault(utterance, annotator) != annotator
            if not is_copy:
                first.setdefault((*utterance, *speech.text.split()), (row, speech))
        return list(first.values())

    def _one_annotators(self, said: Sequence[Said]) -> Sequence[Said]:
        copies = defaultdict(list)
        for row, speech in said:
            copies[row.cell(self._annotator)].append((row, speech))
        versions = {tuple(speech[:2] for _, speech in copy) for copy in copies.values()}
        return next(iter(copies.values())) if len(versions) == 1 else said

    def _by_time(self, said: Sequence[Said]) -> list[Speech]:
        """Times may begin again, so go by them only for rows sorted by speaker, or backwards."""
        speeches = [speech for _, speech in said]
        if not all(_MOMENT.fullmatch(row.cell(self._start)) for row, _ in said):
            return speeches
        times = [_seconds(row.cell(self._start)) for row, _ in said]
        runs = [speaker for speaker, _ in groupby(each.speaker for each in speeches)]
        if len(times) > 2 and all(later < time for time, later in pairwise(times)):
            return speeches[::-1]
        if len(set(runs)) == len(runs) < len(speeches) - 1:
            return [speeches[place] for place in sorted(range(len(times)), key=times.__getitem__)]
        return speeches


def _seconds(moment: str) -> float:
    parts = reversed(moment.replace(",", ".").split(":"))
    return sum(float(part) * 60.0**power for power, part in enumerate(parts))
