"""Time a clip of 20 seconds, cold and warm, and watch memory over many clips.

python -m benchmarks.speech.load [--clips 100]

Cold means that the model is on disk and no child process has started. Memory is the resident
size of this process and its children. Every fifth clip is also answered aloud.
"""

import argparse
import asyncio
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice

import psutil

from bot.speech.children import child
from bot.speech.service import SpeechSettings, open_speech

_SECONDS = 20
_TEXT = (
    "Thank you for waiting, and I am sorry that it took so long. I have the results of the tests "
    "that we did last week, and I would like to go through them with you. Before I do, could you "
    "tell me what you have been told so far, and how much detail you would like? We can stop "
    "whenever you want to, and you can ask me anything at all."
)


def make_clips() -> list[bytes]:
    """Return the clip that is timed, and then 19 shorter ones."""
    import numpy as np

    from tests.fakes import sounds

    speech = np.resize(sounds.speech(_TEXT), _SECONDS * sounds.RATE)
    lengths = zip(range(_SECONDS, 0, -1), cycle(("ogg", "mp4")))
    return [sounds.encoded(speech[: seconds * sounds.RATE], each) for seconds, each in lengths]


def megabytes() -> str:
    """Describe resident memory, in all and for each child."""
    parent = psutil.Process()
    sizes = {each.cmdline()[-1]: each.memory_info().rss / 1e6 for each in parent.children(True)}
    sizes["parent"] = parent.memory_info().rss / 1e6
    parts = ", ".join(f"{name} {size:.0f}" for name, size in sizes.items())
    return f"{sum(sizes.values()):.0f} MB ({parts})"


async def main(clips: list[bytes], count: int) -> None:
    """Print the times, and then memory after every tenth clip."""
    async with open_speech(SpeechSettings()) as speech:
        assert speech, "Install saywell[voice]."
        await speech.prepare(["en"])
        for job in ("sound", "hearing", "speaking"):
            child(job).stop()
        times = []
        for _ in range(6):
            start = time.perf_counter()
            heard = await speech.hear(speech.pin, clips[:1], "en")
            times.append(time.perf_counter() - start)
        cold, *warm = times
        print(
            f"{_SECONDS} s, {len(heard.split())} words: cold {cold:.1f} s; warm median "
            f"{statistics.median(warm):.1f} s, slowest of {len(warm)} {max(warm):.1f} s; "
            f"load average {psutil.getloadavg()[0]:.1f}"
        )
        for number, clip in enumerate(islice(cycle(clips), count), 1):
            heard = await speech.hear(speech.pin, [clip], "en")
            if number % 5 == 0:
                await speech.say(heard, "en", "female" if number % 2 else "male", "ogg")
            if number % 10 == 0:
                print(f"after {number} clips: {megabytes()}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=int, default=100)
    count = parser.parse_args().clips
    # Elsewhere, so that the voice which makes the clips is not counted.
    with ProcessPoolExecutor(1) as pool:
        made = pool.submit(make_clips).result()
    asyncio.run(main(made, count))
