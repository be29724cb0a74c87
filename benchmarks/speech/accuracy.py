"""Word error rate on 50 model-written student lines, said by three synthetic voices.

python -m benchmarks.speech.accuracy

Each line is said once, and the voices and the two containers take turns. Case and punctuation
are ignored, and a hyphen parts words. Nothing else is forgiven: "I'm" for "I am" is two errors,
and an American spelling is one.
"""

import asyncio
import re
from collections import Counter
from itertools import cycle
from pathlib import Path

from bot.speech.service import SpeechSettings, open_speech
from tests.fakes import sounds


def lines() -> list[list[str]]:
    """Return each line's kind and text."""
    rows = Path(__file__).with_name("lines.tsv").read_text().splitlines()
    return [row.split("\t") for row in rows]


def words(text: str) -> list[str]:
    """Normalise a text."""
    return re.findall(r"\w+", re.sub("['’]", "", text.lower()))


def word_errors(said: list[str], heard: list[str]) -> int:
    """Count the fewest substitutions, deletions and insertions."""
    row = list(range(len(heard) + 1))
    for number, word in enumerate(said, 1):
        above, row = row, [number]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


async def main() -> None:
    """Print each line that was misheard, and then the rates."""
    errors, totals, exact, counts = (Counter[str]() for _ in range(4))
    turns = zip(lines(), cycle(sounds.VOICES), cycle(("ogg", "mp4")))
    async with open_speech(SpeechSettings()) as speech:
        assert speech, "Install saywell[voice]."
        for (kind, text), voice, container in turns:
            heard = await speech.hear(speech.pin, [sounds.recording(text, container, voice)], "en")
            if wrong := word_errors(words(text), words(heard)):
                print(f"{text}\n  {heard}  ({voice}, {container})", flush=True)
            for group in ("all", kind, voice, container):
                errors[group] += wrong
                totals[group] += len(words(text))
                exact[group] += not wrong
                counts[group] += 1
    for group in ("all", "clinical", "general", *sounds.VOICES, "ogg", "mp4"):
        print(
            f"{group}: {errors[group] / totals[group]:.1%} ({errors[group]} of {totals[group]} "
            f"words); {exact[group]} of {counts[group]} lines exact"
        )


if __name__ == "__main__":
    asyncio.run(main())
