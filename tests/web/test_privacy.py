"""Names that are said in an anonymous attempt, second marks that stay blind, and broken forms."""

import pytest
from sqlalchemy import select, update

from bot.classroom.moderation.blind import blind_attempt, give_second_mark
from bot.classroom.moderation.sample import draw_sample, take_back_sample
from bot.classroom.review.detail import criterion_detail, session_detail
from bot.classroom.review.evidence import Selection, add_evidence
from bot.classroom.review.masks import Mask
from bot.classroom.review.release import release_report
from bot.errors import RefusalError
from bot.store.assignments import AssignmentRow
from bot.store.evidence import EvidenceEditRow
from tests.use_cases.test_two_teachers import look_at
from tests.web.test_moderation import colleague

LINE = "I am Anastasia and that sounds hard."


def test_a_name_is_told_from_the_same_word():
    said = "hi, i'm mark. Mark Díaz. That left a mark on Marks."
    hidden = Mask(frozenset({"mark", "díaz"})).text(said)
    assert hidden == "hi, i'm ____. ____ ____. That left a mark on Marks."


async def test_a_name_that_is_said_is_hidden_until_release_and_can_still_be_quoted(site):
    async with site.tess.database.write() as tx:
        await tx.execute(update(AssignmentRow).values(anonymous=True))
    session = await site.attempt(site.student("Anastasia"), site.assignment, [LINE])
    ref = await look_at(site.tess, session)
    await add_evidence(site.tess, ref, Selection(turn=2, words="am _________ and", kind="against"))
    async with site.tess.database.read() as tx:
        quote = await tx.scalar(select(EvidenceEditRow.evidence))
    assert (quote.quote, quote.start) == ("am Anastasia and", 2)

    tess, here = await site.visitor(site.tess), f"/attempts/{session.id}"
    pages = [here, f"{here}/history", f"{here}/regrade?shown={ref.grade}"]
    pages += [f"/assignments/{site.assignment.id}/{each}" for each in ("criteria", "misses")]
    for path in pages:
        seen = await tess.get(path)
        assert ("am _________ and" in seen.text, b"Anastasia" in seen.body) == (True, False), path
    assert "release this attempt first" in (await tess.get(f"{here}/record")).text
    assert "Anastasia" not in repr(await criterion_detail(site.tess, ref))

    await release_report(
        site.tess, session.id, (await session_detail(site.tess, session.id)).version
    )
    assert LINE.encode() in (await tess.get(f"{here}/record")).body


@pytest.mark.parametrize("page", ["", "/history", "/regrade", "in chat"])
async def test_an_attempt_that_its_second_marker_opens_is_not_marked_blind(site, page):
    session = await site.attempt(site.student("Anastasia"), site.assignment, [LINE])
    tom, assignment = await colleague(site), site.assignment.id
    await draw_sample(site.tess, assignment, "tom", 1)
    await session_detail(site.tess, session.id)
    blind = await blind_attempt(tom, assignment, "")

    if page == "in chat":
        await session_detail(tom, session.id)
    else:
        await (await site.visitor(tom)).get(f"/attempts/{session.id}{page}")

    levels = {each.id: 3 for each in blind.rubric.criteria}
    with pytest.raises(RefusalError, match="not_waiting"):
        await give_second_mark(tom, assignment, blind.sample_id, blind.rubric.pin, levels, "")
    await take_back_sample(site.tess, assignment, "tom")
    with pytest.raises(RefusalError, match="none_to_draw"):
        await draw_sample(site.tess, assignment, "tom", 1)
    assert await draw_sample(site.tess, assignment, "tess", 1) == 1


async def test_a_form_that_cannot_be_read_is_refused(site):
    http = (await site.visitor()).http
    for kind, body in (
        ("multipart/form-data", b"x"),
        ("multipart/form-data; boundary=a", b"--a\r\ncut short"),
        ("application/x-www-form-urlencoded", b"a=\xff"),
        ("application/x-www-form-urlencoded; charset=none", b"a=1"),
    ):
        sent = http.post(f"{site.address}/sign-in", data=body, headers={"Content-Type": kind})
        async with sent as answer:
            assert (answer.status, "did not arrive whole" in await answer.text()) == (422, True)
