"""What is installed, from a wheel or from git, does the main job away from the checkout."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.cli.process import Saywell, read_until
from tests.fakes.anthropic_api import AnthropicApi
from tests.web.site import visiting

pytestmark = pytest.mark.wheel

ROOT = Path(__file__).parent.parent


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """Commit the work tree as it stands to a repository of its own."""
    copy = tmp_path_factory.mktemp("source")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ("git", "-C", copy, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "The work tree")
    return copy


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """Make one empty environment: the dependencies take far longer to install than Saywell."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    yield folder / "bin"
    shutil.rmtree(folder)


def wheel_from_sdist(source):
    run(sys.executable, "-m", "build", source)
    [wheel] = (source / "dist").glob("*.whl")
    return wheel


def git_address(source):
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel_from_sdist, git_address])
async def test_an_installation_checks_its_content_and_runs_a_session(
    package, source, scripts, tmp_path
):
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "uninstall", "--yes", "saywell")
    run(*pip, "install", "--no-compile", "-c", source / "requirements.txt", package(source))
    async with AnthropicApi() as api:
        saywell = Saywell(tmp_path, api.environment, scripts / "saywell")
        checked = await saywell.run("check")
        (clip := tmp_path / "clip.ogg").write_bytes(b"OggS")
        typed = f"{clip}\nThat sounds hard.\n"
        session = await saywell.run("practice", "support-a-colleague", typed=typed)
        doctor = await saywell.run("doctor")
        async with saywell.start("web", "--demo", "--yes") as demo:
            async with visiting((await read_until(demo, r"http://\S+"))[0]) as you:
                await read_until(demo, "Graded 15 of 15")
                queue = await you.get("/")
                files = [e.get("src") or e["href"] for e in queue.soup.select("[href$=css], [src]")]
                assert {(await you.get(each)).status for each in files} == {200}
            demo.terminate()
            assert await demo.wait() == 0
    assert "Amara Okoye (sample)" in queue.text
    assert (checked.code, checked.err) == (0, "")
    assert "Errors: 0." in checked.out
    assert (session.code, session.err) == (0, "")
    assert "cannot listen to voice messages" in session.out
    assert (doctor.code, "saywell[voice] is not installed" in doctor.out) == (0, True)
    assert "Total: 60 / 100, based on 100% of the rubric" in session.out
    assert "Turn 2: “That sounds hard.”" in session.out
    assert len(list(tmp_path.glob("home/downloads/report-*.html"))) == 1
