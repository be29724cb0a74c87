import re

from tests.generated_docs import DOCS, pages

ROOT = DOCS.parent
README = ROOT / "README.md"
MANUAL = sorted([*DOCS.rglob("*.md"), *ROOT.glob("benchmarks/*.md")])


def name(path):
    return path.relative_to(ROOT).as_posix()


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_the_generated_pages_are_current():
    stale = [name(path) for path, content in pages().items() if path.read_text("utf-8") != content]
    assert stale == [], "run `make docs`"


def test_every_link_between_pages_leads_somewhere():
    broken = []
    for page in [README, ROOT / "CHANGELOG.md", *MANUAL]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{name(page)}: {file}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = README.read_text("utf-8")
    assert [name(page) for page in MANUAL if f"]({name(page)})" not in readme] == []
