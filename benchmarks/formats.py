"""Real conversations in every format: python -m benchmarks.formats CONVERSATIONS.jsonl.

Each is written as its app would write it and read back. Then the longest is read once as it is,
and once repeated ten times.
"""

import sys
import time
from pathlib import Path

from bot.errors import RefusalError
from bot.library.transcripts import read_transcripts
from tests.library.writers import Turns, Writer, all_writers, sides

NAMES = {"student": "Nina Okafor", "persona": "Dale Porter"}
TIMES = 10
RUNS = 5


def reads_back(writer: Writer, turns: Turns) -> bool:
    """Tell whether every word comes back, in order and on its own side."""
    try:
        [(transcript, _)] = read_transcripts(writer.file, writer.data(turns), NAMES["student"])
    except RefusalError:
        return False
    return sides((NAMES[each.speaker], each.text) for each in transcript.turns) == sides(turns)


def seconds(writer: Writer, turns: Turns) -> float:
    """Time the quickest of several readings. Each file differs, so that no cache helps."""
    taken = []
    for run in range(RUNS):
        data = writer.data([*turns, (NAMES["student"], f"That was run {run}.")])
        began = time.perf_counter()
        read_transcripts(writer.file, data, NAMES["student"])
        taken.append(time.perf_counter() - began)
    return min(taken)


def main(file: Path) -> int:
    """Print a row for each format, and return how many conversations were misread."""
    conversations = [
        [(NAMES[turn.speaker], turn.text) for turn in each.transcript.turns]
        for each in read_transcripts(file.name, file.read_bytes())
    ]
    longest, misread = max(conversations, key=len), 0
    print(f"{'format':36} the same  {len(longest)} turns (ms)  {TIMES} times (ms)  ratio")
    for writer in all_writers():
        same = sum(reads_back(writer, each) for each in conversations)
        misread += len(conversations) - same
        usual, longer = seconds(writer, longest), seconds(writer, longest * TIMES)
        figures = f"{1000 * usual:14.1f}  {1000 * longer:13.1f}  {longer / usual:5.1f}"
        print(f"{writer.file:36} {same:3} of {len(conversations)}  {figures}")
    return misread


if __name__ == "__main__":
    sys.exit(bool(main(Path(sys.argv[1]))))
