import pytest

from bot.errors import RefusalError
from bot.speech.engine.decoding import decode
from tests.fakes import sounds


@pytest.mark.parametrize("container", ["ogg", "wav", "mp3"])
def test_a_file_that_is_cut_off_is_refused_and_a_whole_one_is_not(container):
    whole = sounds.noise(3, container)
    assert round(len(decode([whole], 16_000)[0]) / 16_000) == 3
    for share in (0.5, 0.7, 0.95):
        with pytest.raises(RefusalError, match=r"speech\.broken"):
            decode([whole[: int(len(whole) * share)]], 16_000)


@pytest.mark.parametrize("size", [0, 0x7FFFF024, 0xFFFFFFFF])
def test_a_wav_file_whose_recorder_did_not_know_its_size_is_read(size):
    whole = sounds.noise(1, "wav")
    (sound,) = decode([whole[:4] + size.to_bytes(4, "little") + whole[8:]], 16_000)
    assert round(len(sound) / 16_000) == 1
