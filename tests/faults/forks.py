"""``saywell`` processes forked from one that has done the imports, which take most of a start."""

import asyncio
import multiprocessing
import os
import sys

_IMPORTED = [
    *("bot.cli.serving", "bot.adapters.slack"),
    *("grading.backends.claude", "anthropic.resources", "procrastinate", "pytest"),
]


class Fork:
    """A child that answers as one of asyncio's does."""

    def __init__(self, process, stderr):
        self._process, self.pid, self.stderr = process, process.pid, stderr

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, how):
        os.kill(self.pid, how)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.02)
        return self.returncode


async def fork(arguments, folder, environment, prepare=None):
    """Run a command in a process of its own, which calls ``prepare`` first."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED)
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_run, args=(arguments, folder, environment, prepare, theirs))
    process.start()
    theirs.close()
    stderr = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(stderr)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, ours)
    return Fork(process, stderr)


def _run(arguments, folder, environment, prepare, stderr):
    from bot.cli import main

    os.dup2(stderr.fileno(), 2)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["saywell", *arguments]
    if prepare:
        prepare()
    main()
