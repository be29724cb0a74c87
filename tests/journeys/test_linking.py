"""``/saywell link`` on every platform. The LMS's side is in ``tests/lti``."""

from bot.classroom.console.sign_in import hash_token
from bot.classroom.lms.landing import landing
from bot.classroom.lms.launches import VISIT_LIFETIME
from bot.classroom.lms.links import answer_link
from bot.classroom.lms.registrations import add_lms
from bot.classroom.lms.visits import Visitor
from bot.i18n import Translator
from bot.lti.addresses import Registration
from bot.store.courses import CourseRow, MemberRow, VisitRow

SITE = "https://lms.example"


async def launched(school, role, name):
    """Store what a launch leaves, and return its visitor."""
    if not await school.rows(CourseRow):
        lms = Registration("other", SITE, "1", SITE, SITE, SITE, SITE, (SITE,), ("1",))
        where = {
            "lms_id": await add_lms(school.database, lms),
            "deployment": "1",
            "context_id": "1",
        }
        async with school.database.write() as tx:
            tx.add(CourseRow(id="course", title="Nursing @everyone", **where))
    async with school.database.write() as tx:
        who = {"sub": name, "name": name, "role": role}
        tx.add(MemberRow(id=role, course_id="course", **who))
        await tx.flush()
        empty = dict.fromkeys(("assignment_id", "column_url", "return_url"), "")
        ends = tx.now + VISIT_LIFETIME
        tx.add(VisitRow(ticket_hash=hash_token(name), member_id=role, expires_at=ends, **empty))
    return Visitor(school.services, name, Translator())


async def link(school, person, visitor):
    code = (await landing(visitor)).code.code
    await person.command("link", code=f"{code[:4]}-{code[4:]}".lower())
    assert f"belongs to {visitor.ticket} in Nursing" in person.last.text
    await person.press("Link my account")
    assert "One step is left" in person.last.text
    await answer_link(visitor, code, is_mine=True)
    await school.settle()


async def test_a_teacher_and_a_student_link_and_the_student_undoes_it(school):
    tess = await school.teacher_with_class()
    await link(school, tess, await launched(school, "teacher", "Tess Okafor"))
    assert "This class is now connected" in tess.text
    ana = tess if school.surface.name == "terminal" else await school.person("Ana")
    await ana.command("link", code="BCDF-GHJK")
    assert "I do not know that code" in ana.last.text

    visitor = await launched(school, "student", "Ana Ruiz")
    await link(school, ana, visitor)
    assert "is now linked" in ana.last.text
    await ana.press("Undo the link")
    await ana.press("Yes, undo it")
    assert (await landing(visitor)).linked_as is None
    await ana.command("link")
    assert ("You are linked in" in ana.last.text) == (ana is tess)
