import re

from tests.generated_docs import DOCS, pages

PAGES = [DOCS.parent / "README.md", *DOCS.glob("*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_the_generated_pages_are_current():
    stale = [path.name for path, content in pages().items() if path.read_text("utf-8") != content]
    assert stale == [], "run `make docs`"


def test_every_link_between_pages_leads_somewhere():
    broken = []
    for page in [*PAGES, DOCS.parent / "CHANGELOG.md"]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
