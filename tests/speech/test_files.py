"""Decoding and cutting, in this process and without Whisper."""

import numpy as np
import pytest

from bot.errors import RefusalError
from bot.speech.engine.sound import speech_in
from tests.fakes import sounds

pytestmark = pytest.mark.voice


def pieces(*files):
    """Return the seconds of each piece."""
    return [(len(each) - 44) / 32_000 for each in speech_in(files)]


def refusal(*files):
    with pytest.raises(RefusalError) as raised:
        pieces(*files)
    return raised.value.key, raised.value.values


@pytest.mark.parametrize(
    ("container", "options"),
    [
        *((each, {}) for each in ("ogg", "mp4", "webm", "mp3", "wav", "flac")),
        ("mp4", {"layout": "stereo", "rate": 96_000}),
        ("mp4", {"movflags": "frag_keyframe+empty_moov"}),
        ("mp4", {"video": 6}),
        ("webm", {"video": 6}),
        ("webm", {"live": "1"}),
        ("wav", {"rate": 8_000}),
    ],
)
def test_speech_is_found_in_any_usual_file(container, options):
    speech = sounds.speech("How have you been sleeping?")
    [seconds] = pieces(sounds.encoded(speech, container, **options))
    assert seconds == pytest.approx(len(speech) / sounds.RATE, abs=0.3)


def test_an_mp3_file_may_change_its_rate_midway():
    speech = sounds.speech("How have you been sleeping?")
    parts = [sounds.encoded(speech, "mp3", rate=rate) for rate in (44_100, 32_000)]
    assert sum(pieces(b"".join(parts))) > 1.8 * len(speech) / sounds.RATE


def test_silence_and_noise_hold_no_speech():
    noises = [sounds.noise(3, kind=kind) for kind in sounds.NOISES]
    assert pieces(sounds.silence(3), sounds.silence(0.01, "wav"), *noises) == []


def test_a_file_without_sound_is_broken():
    picture = sounds.encoded([], "webm", video=1)
    for file in (b"", b"<html>Sign in</html>", bytes(5000), picture, sounds.silence(1, "wav")[:44]):
        assert refusal(file) == ("speech.broken", {})


@pytest.mark.parametrize(
    ("container", "options"),
    [("mp4", {}), ("mp4", {"movflags": "frag_keyframe+empty_moov"}), ("webm", {}), ("flac", {})],
)
def test_a_file_that_was_cut_short_is_broken(container, options):
    file = sounds.encoded(sounds.noise_samples(8), container, **options)
    assert refusal(file[: len(file) * 2 // 3]) == ("speech.broken", {})


def test_a_playlist_opens_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.mp3").write_bytes(sounds.recording("No.", "mp3"))
    for playlist in (
        "ffconcat version 1.0\nfile other.mp3\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mp3\n#EXT-X-ENDLIST\n",
    ):
        assert refusal(playlist.encode()) == ("speech.broken", {})


def test_five_minutes_are_the_limit_for_a_whole_message():
    half = sounds.silence(150, "flac")
    assert pieces(half, half) == []
    assert refusal(half, half, sounds.silence(2), b"unread") == ("speech.too_long", {"minutes": 5})


def test_speech_without_a_pause_is_cut_and_none_is_lost():
    speech = np.tile(sounds.speech("and then we would go on talking", pause=0), 35)
    seconds = pieces(sounds.encoded(speech, "wav"))
    assert len(seconds) > 2
    assert all(3 <= each < 30 for each in seconds)
    assert sum(seconds) == pytest.approx(len(speech) / sounds.RATE, abs=0.1)
