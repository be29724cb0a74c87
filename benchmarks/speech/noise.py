"""Count the words heard in 20 clips of silence and synthetic noise.

python -m benchmarks.speech.noise
"""

import asyncio
from itertools import cycle, product

from bot.speech.children import child
from bot.speech.service import SpeechSettings, open_speech
from tests.fakes import sounds


def clips() -> dict[str, bytes]:
    """Return two silences, and nine noises at two levels each."""
    made = {"silence, 3 s": sounds.silence(3), "silence, 60 s": sounds.silence(60, "mp4")}
    kinds = product((kind for kind in sounds.NOISES if kind != "brown"), ("ogg", "mp4"))
    turns = zip(kinds, cycle((0.003, 0.8, 0.1)), cycle((3, 10, 5, 20, 40)))
    for (kind, container), level, seconds in turns:
        name = f"{kind}, {seconds} s, peak {level}, {container}"
        made[name] = sounds.noise(seconds, container, kind, level)
    return made


async def main() -> None:
    """Print what each clip gave, and whether the speech detector let it reach the model."""
    total = passed = 0
    async with open_speech(SpeechSettings()) as speech:
        assert speech, "Install saywell[voice]."
        for name, clip in (made := clips()).items():
            heard = await speech.hear(speech.pin, [clip], "en")
            is_passed = bool(await child("sound").call("speech_in", [clip]))
            print(f"{name}: {heard!r}{' (taken for speech)' * is_passed}", flush=True)
            total, passed = total + len(heard.split()), passed + is_passed
    print(f"{total} words from {len(made)} clips, of which {passed} reached the model")


if __name__ == "__main__":
    asyncio.run(main())
