"""How long a student waits to see their words, and memory over many clips.

python -m benchmarks.speech.load [--clips 100]

A real ``saywell serve`` runs between the loopback Slack and a scripted model. One student sends
20 s clips, and is answered aloud. Another types, first alone and then while clips are being heard.
Memory is the resident size of ``serve`` and its children.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from huggingface_hub.constants import HF_HOME

from bot.speech.children import child
from bot.speech.service import SpeechSettings, open_speech
from tests.fakes import sounds
from tests.fakes.deployment import Deployment, Student

_SECONDS = 20
_CLIPS_A_STUDENT = 10
_TEXT = (
    "Thank you for waiting, and I am sorry that it took so long. I have the results of the tests "
    "that we did last week, and I would like to go through them with you. Before I do, could you "
    "tell me what you have been told so far, and how much detail you would like? We can stop "
    "whenever you want to, and you can ask me anything at all."
)


async def seated(site: Deployment, name: str) -> Student:
    """Return a student whose session has begun."""
    await (student := site.student(name)).begin()
    return student


async def speak(student: Student, clip: bytes) -> float:
    """Send a clip, wait for the spoken answer, and return the seconds until its words showed."""
    cards, answers, began = student.cards, len(student.heard()), time.monotonic()
    await student.speak(clip, seconds=_SECONDS)
    await student.until(lambda: student.cards > cards)
    seconds = time.monotonic() - began
    await student.until(lambda: len(student.heard()) > answers)
    return seconds


async def type_turns(student: Student) -> float:
    """Return the median wait for a reply, over ten turns."""
    waits = []
    for _ in range(10):
        waits.append(await student.take_turn("What happened after that?"))
        # Slack takes one post a second.
        await asyncio.sleep(1)
    return statistics.median(waits)


async def measure(site: Deployment, clips: list[bytes], count: int) -> None:
    """Print memory after every tenth clip, the waits for words, and those for typed replies."""
    serve, waits = psutil.Process((await site.serve()).pid), []
    alone = await type_turns(await seated(site, "Alone"))
    for number in range(count):
        if number % _CLIPS_A_STUDENT == 0:
            student = await seated(site, f"Speaker {number}")
        waits.append(await speak(student, clips[number % len(clips)]))
        if len(waits) % 10 == 0:
            size = sum(each.memory_info().rss for each in (serve, *serve.children(True)))
            print(f"after {len(waits)} clips: {size / 1e6:.0f} MB", flush=True)
    print(
        f"Words shown after: first {waits[0]:.1f} s, median {statistics.median(waits):.1f} s, "
        f"slowest {max(waits):.1f} s; {sum(each <= 5 for each in waits)} of {count} within 5 s"
    )
    typist, crowd = await seated(site, "Typist"), [await seated(site, f"S{n}") for n in range(10)]
    speaking = asyncio.gather(*(speak(each, clips[0]) for each in crowd))
    beside = await type_turns(typist)
    print(f"Ten clips at once: the last is shown after {max(await speaking):.0f} s")
    print(f"A typed turn: {alone * 1000:.0f} ms alone, {beside / alone:.2f} times that beside them")


async def main(count: int) -> None:
    """Download the models, make the clips, and measure."""
    async with open_speech(SpeechSettings()) as speech:
        assert speech, "Install saywell[voice]."
        await speech.prepare(["en"])
    for part in ("sound", "hearing", "speaking"):
        child(part).stop()
    said = np.resize(sounds.speech(_TEXT), _SECONDS * sounds.RATE)
    clips = [sounds.encoded(said, each) for each in ("ogg", "mp4")]
    with tempfile.TemporaryDirectory() as home:
        async with Deployment(Path(home), HF_HOME=HF_HOME) as site:
            await measure(site, clips, count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=int, default=100)
    asyncio.run(main(parser.parse_args().clips))
