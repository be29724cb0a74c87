import asyncio
import os
import signal
import subprocess
import sys

import pytest

from grading.backends.local.worker import Worker
from grading.errors import ModelAccessError, ModelBusyError, ModelGoneError

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and named pipes")


@pytest.fixture
def worker():
    yield (started := Worker("tests.fakes.engine"))
    started.stop()


@posix
async def test_calls_wait_their_turn_and_a_cancelled_one_is_never_made(worker, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    busy = asyncio.create_task(worker.call("wait_for", pipe))
    first, second, third = (asyncio.create_task(worker.call("hear", n)) for n in (1, 2, 3))
    await asyncio.sleep(0)
    second.cancel()
    await asyncio.to_thread(pipe.write_text, "go")
    assert (await busy, await first, await third) == ("go", [1], [1, 3])


async def test_failures_are_explained_and_the_next_call_works(worker):
    with pytest.raises(ModelGoneError, match="It has gone"):
        await worker.call("fail", "gone")
    with pytest.raises(ModelAccessError, match=r"xllamacpp is missing.*ANTHROPIC_API_KEY"):
        await worker.call("fail", "import")
    with pytest.raises(RuntimeError, match="KeyError at") as bug:
        await worker.call("fail", "bug")
    assert "student" not in str(bug.value)
    with pytest.raises(ModelBusyError, match="stopped unexpectedly"):
        await worker.call("crash")
    assert await worker.call("hear", "again") == ["again"]


async def test_progress_reaches_the_terminal_and_native_logs_do_not(worker, capfd):
    await worker.call("chatter")
    assert capfd.readouterr() == ("", "progress\n")


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_the_child_ends_with_its_parent_even_in_mid_call(name, pytestconfig):
    script = (
        "import asyncio, signal; from grading.backends.local.worker import Worker;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "asyncio.run(Worker('tests.fakes.engine').call('hang'))"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stderr=subprocess.PIPE, cwd=pytestconfig.rootpath) as parent:
        assert parent.stderr.readline() == b"hanging\n"
        parent.send_signal(signal.Signals[name])
        # The child shares this pipe, so it closes only when both have gone.
        parent.communicate(timeout=30)
    assert parent.returncode == -signal.Signals[name]


async def test_an_engine_that_fails_to_load_is_not_taken_for_a_crash(tmp_path, monkeypatch):
    source = "from grading.backends.local.child import serve\nserve(lambda: open(''))\n"
    (tmp_path / "unloadable.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    worker = Worker("unloadable")
    with pytest.raises(RuntimeError, match="FileNotFoundError"):
        await worker.call("anything")
    worker.stop()
