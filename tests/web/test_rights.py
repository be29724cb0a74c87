"""Every route, with real ids, as people who have no right to it.

A required field of a new name is sent as "1", unless it has a value in `PLAUSIBLE` or `walk`.
"""

import io
from dataclasses import replace

import pytest
from sqlalchemy import update

from bot.chat.cards import File
from bot.classroom.classes.settings import dismiss_teacher, name_teachers
from bot.store.assignments import AssignmentRow
from bot.store.sessions import SessionRow
from bot.web import ROUTES
from tests.use_cases.test_rights import PLAUSIBLE as OF_USE_CASES
from tests.use_cases.test_rights import Walk
from tests.web.site import GENERAL, open_site

PUBLIC = {"/sign-in", "/sign-out", "/{rest:.*}"}
PUBLIC |= {f"/reports/{{session_id}}{rest}" for rest in ("", "/open", "/file")}
PUBLIC |= {f"/lti/{each}" for each in ("jwks", "canvas.json", "register/{code}", "login", "launch")}
BY_TICKET = ("", "/link", "/unlink", "/report", "/console", "/new", "/make", "/pick")
PUBLIC |= {f"/lti/visit{each}" for each in BY_TICKET}
ABOUT_ONESELF = {"/", "/language"}
PLAUSIBLE = {name: each for name, each in OF_USE_CASES.items() if isinstance(each, str | int)} | {
    "language": "en",
    "encoded": "YQ==",
    "quote": "struck 0 shown-2-0-8",
    "kind": "shown",
    "blanks": "wait",
    "counts": "best",
    "free_practice": "true",
    "best": "first",
}
SECRETS = (b"Zanzibar", b"Alonso")


@pytest.fixture
async def walk(database, home, faults):
    async with open_site(database, home, is_empty=True) as site:
        yield await Walk().set_up(site)


async def visit(walk, visitor, route):
    """Ask for a route with every id that it takes, and a form's own token."""
    ids = {name: each for name, each in walk.values.items() if str(name).endswith("_id")}
    values = PLAUSIBLE | ids | {"session": ids["session_id"], "grade": ids["grade_id"]}
    fields = route.fields.model_fields
    wanted = [name for name, field in fields.items() if field.is_required() or name in ids]
    given = {name: str(values.get(name, "1")) for name in wanted}
    path = route.path.format_map(given)
    if route.method == "GET":
        query = "&".join(f"{name}={each}" for name, each in given.items())
        return await visitor.get(f"{path}?{query}")
    files = {name: io.BytesIO(b"a") for name in wanted if fields[name].annotation is File}
    return await visitor.post(path, given | files | {"csrf": await visitor.csrf()})


async def check_refused(walk, visitor, status, but=frozenset()):
    before, wrong = await walk.dump(), {}
    for route in ROUTES:
        if not route.is_public and route.path not in but:
            seen = await visit(walk, visitor, route)
            is_gone = seen.status in (404, 422) and "no longer waiting" in seen.text
            if not (seen.status == status or is_gone) or any(e in seen.body for e in SECRETS):
                wrong[f"{route.method} {route.path}"] = seen.status, seen.text[:120]
    assert wrong == {}
    assert await walk.dump() == before


async def test_every_route_refuses_whoever_does_not_teach_the_class(walk):
    site, admin = walk.stage, replace(walk.tess, services=walk.stage.bot)
    await check_refused(walk, await site.visitor(), 401)

    for other_teacher in (walk.tom, walk.eve):
        await check_refused(walk, await site.visitor(other_teacher), 403, but=ABOUT_ONESELF)

    # A student gets no link, so Anastasia's is from a day on which she was a teacher.
    rita = site.join(GENERAL, "Rita", site.bot)
    for person in (walk.ana, rita):
        await name_teachers(admin, person.actor.id, None)
        visitor = await site.visitor(person)
        await dismiss_teacher(admin, person.actor.id)
        await check_refused(walk, visitor, 403, but={"/language"})
    site.people[GENERAL].remove(rita.actor)
    await check_refused(walk, visitor, 401)


async def test_a_page_of_a_launch_refuses_a_ticket_that_no_launch_gave(walk):
    tess, before = await walk.stage.visitor(walk.tess), await walk.dump()
    for route in (each for each in ROUTES if each.path.startswith("/lti/visit")):
        assert "open for too long" in (await visit(walk, tess, route)).text, route.path
    assert await walk.dump() == before


async def test_every_page_opens_for_the_teacher_with_the_same_ids(walk):
    tess, pages = await walk.stage.visitor(walk.tess), [e for e in ROUTES if e.method == "GET"]
    seen = {each.path: await visit(walk, tess, each) for each in pages if not each.is_public}
    assert {path: each.text for path, each in seen.items() if each.status not in (200, 404)} == {}


async def test_no_page_puts_a_name_beside_an_anonymous_attempt(walk):
    async with walk.tess.database.write() as tx:
        await tx.execute(update(AssignmentRow).values(anonymous=True))
        await tx.execute(update(SessionRow).values(released_at=None))
    tess, session_id = await walk.stage.visitor(walk.tess), walk.values["session_id"]
    traces, shown = (b"Zanzibar", session_id.encode(), session_id[:6].upper().encode()), {}
    for route in (each for each in ROUTES if each.method == "GET" and not each.is_public):
        body = (await visit(walk, tess, route)).body
        if any(each in body for each in traces):
            shown[route.path] = b"Anastasia" in body
    assert "/attempts/{session_id}" in shown
    assert [path for path, is_named in shown.items() if is_named] == []


def test_only_the_listed_routes_are_public():
    assert {each.path for each in ROUTES if each.is_public} == PUBLIC
