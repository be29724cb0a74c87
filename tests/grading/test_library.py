import re
import subprocess
import sys
from pathlib import Path

from tests.fakes.anthropic_api import AnthropicApi

ROOT = Path(__file__).parents[2]


def test_importing_the_library_imports_no_sdk():
    code = "import sys, grading; print({'anthropic', 'openai', 'numpy', 'bot'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"


async def test_the_documented_example_runs(monkeypatch, capsys):
    page = (ROOT / "docs/developers/grading.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(ROOT)
    names = {"__name__": "example"}
    async with AnthropicApi() as api:
        for name, value in api.environment.items():
            monkeypatch.setenv(name, value)
        exec(example, names)
        await names["main"]()
    assert capsys.readouterr().out.splitlines() == ["60.0 1.0", "True"]
