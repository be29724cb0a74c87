"""The ``saywell`` script as a real process, away from the checkout and the user's settings."""

import asyncio
import os
import re
import socket
import sysconfig
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE

SCRIPT = Path(sysconfig.get_path("scripts")) / "saywell"
_SETTINGS = ("SAYWELL_", "ANTHROPIC_", "OPENAI_", "DATABASE_", "DISCORD_", "SLACK_", "PYTHONPATH")
_PATIENCE_SECONDS = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


async def read_until(process, pattern):
    """Return the match in the next line of output that has one."""
    while line := (await process.stdout.readline()).decode():
        if found := re.search(pattern, line):
            return found
    raise AssertionError((await process.stderr.read()).decode())


@dataclass(frozen=True)
class Outcome:
    code: int
    out: str
    err: str


@dataclass(frozen=True)
class Saywell:
    """Runs in ``folder``, keeps its data below it, and talks to a loopback model."""

    folder: Path
    environment: dict
    script: Path = SCRIPT

    @asynccontextmanager
    async def start(self, *arguments):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_SETTINGS)}
        own = {"SAYWELL_HOME": str(self.folder / "home"), "LANG": "C.UTF-8"}
        process = await asyncio.create_subprocess_exec(
            self.script,
            *arguments,
            cwd=self.folder,
            env=inherited | own | self.environment,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
        )
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.communicate()

    async def run(self, *arguments, typed=""):
        async with self.start(*arguments) as process:
            out, err = await process.communicate(typed.encode())
        return Outcome(process.returncode, out.decode(), err.decode())
