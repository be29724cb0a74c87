"""The screen for one attempt, in a browser with no script."""

from dataclasses import replace

from sqlalchemy import delete

from bot.classroom.classes.settings import name_teachers
from bot.classroom.console.sign_in import console_link
from bot.classroom.privacy.export import export_own_data
from bot.classroom.review.detail import session_detail
from bot.classroom.review.evidence import change_evidence
from bot.classroom.review.regrades import request_regrade
from bot.classroom.review.reports import CriterionRef
from bot.practice.regrade import make_grade_current
from bot.reports.edits import name_of
from bot.reports.results import results
from bot.store.sign_ins import SignInRow
from tests.fakes.application import run_jobs
from tests.web.marking import LINE, appeal, criteria_of, decisions, hand_in, is_released
from tests.web.site import GENERAL

MARKUP = "<b>Name</b> the feeling."


def box(page, criterion):
    return page.soup.find("textarea", {"name": f"comment.{criterion}"}).get_text().strip()


def level(page, criterion):
    return page.soup.find("input", {"name": f"level.{criterion}", "checked": True})["value"]


async def test_one_press_changes_comments_releases_and_goes_on_within_the_filter(site):
    ana, first = site.student("Ana Ruiz"), (await criteria_of(site))[0].id
    hers = await hand_in(site, ana, f"{LINE} <i>Really.</i>")
    await hand_in(site, site.student("Ben Cole"))
    cys = await hand_in(site, site.student("Cy Ruiz"))
    tess = await site.visitor(site.tess)

    page = await tess.get(f"/attempts/{hers}?search=ruiz")
    assert page.soup.select_one("[data-turn='2']").get_text() == f"{LINE} <i>Really.</i>"
    links = [each["href"] for each in page.soup.main.select("a[href^='#']")]
    assert links
    assert all(page.soup.find(id=each[1:]) for each in links)
    total = await tess.get(f"/attempts/{hers}/total?level.{first}=5")
    assert await decisions(site, hers) == {}

    typed = {f"level.{first}": "5.0", f"comment.{first}": MARKUP, "comment.": "Well paced."}
    assert b"Well paced" not in (await export_own_data(ana))[1]
    for _ in range(2):
        following = await tess.press("Release and next", page, keep=[first], **typed)
        assert following.path == f"/attempts/{cys}?search=ruiz"
    assert await decisions(site, hers) == {first: (5, MARKUP)}
    detail = await session_detail(site.tess, hers)
    assert [e.kind for e in detail.history] == ["graded", "overrode", "commented", "released"]
    assert float(total.soup.b.get_text()) == round(detail.report.marking.mark, 1)
    assert b"Well paced" in (await export_own_data(ana))[1]
    await run_jobs(site.bot)
    assert sum("Tess’s comment: Well paced." in e for e in site.chat.posted["general"]) == 1

    [reusable] = following.soup.select(".reusable")
    assert reusable.button["value"] == MARKUP
    saved = await tess.press("Save", remove=[reusable.input["value"]])
    assert "Saved." in saved.text
    assert not saved.soup.select(".reusable")
    assert not await is_released(site, cys)


async def test_a_blank_or_an_appeal_stops_an_acceptance_and_nothing_is_half_saved(site):
    ana, (first, *_, last) = site.student("Ana"), await criteria_of(site)
    hers, tess = await hand_in(site, ana, blanks=1), await site.visitor(site.tess)
    assert "1 blank to settle" in (await tess.get(f"/attempts/{hers}")).text

    for wrong, why in (
        ({}, f"“{last.title}” is blank"),
        ({f"level.{last.id}": "99"}, "score"),
        ({f"level.{last.id}": "many"}, "not one that can be used"),
        ({"comment.": "x" * 3001}, "over 3,000 characters"),
    ):
        refused = await tess.press("Release", **{f"comment.{first.id}": "Kind."}, **wrong)
        assert why in refused.soup.find(role="alert").get_text()
        assert box(refused, first.id) == "Kind."
        assert await decisions(site, hers) == {}
        assert not await is_released(site, hers)
    await tess.press("Release", **{f"level.{last.id}": "excused", "comment.": ""})
    assert await decisions(site, hers) == {first.id: (3, "Kind."), last.id: ("excused", "")}

    await appeal(site, ana, hers, "I did say so.")
    page = await tess.get(f"/attempts/{hers}")
    assert "I did say so." in page.text
    assert "Named in the appeal" in page.text
    assert "Write your answer" in (await tess.press("Accept", page)).text
    assert "Write your answer" in (await tess.press("Save", **{f"level.{first.id}": "5.0"})).text
    await tess.press("Save", **{f"comment.{first.id}": "So you did.", "discount": "true"})
    detail = await session_detail(site.tess, hers)
    assert detail.is_discounted
    assert not detail.case.matters
    await run_jobs(site.bot)
    [told] = (each for each in site.chat.posted["general"] if "So you did." in each)
    assert "changed the score" in told
    assert "does not count" in told


async def test_what_was_typed_outlasts_a_colleague_a_regrade_and_the_sign_in(site):
    first, second, *_ = (each.id for each in await criteria_of(site))
    hers, colleague = await hand_in(site, site.student("Ana")), site.join(GENERAL, "Tom", site.bot)
    await name_teachers(replace(site.tess, here=site.classroom), "tom", None)
    tess, tom = await site.visitor(site.tess), await site.visitor(colleague)
    for each in (tess, tom):
        await each.get(f"/attempts/{hers}")
    await tom.press("Save", **{f"level.{second}": "1.0", f"comment.{second}": "Too fast."})

    page = await tess.press("Release", **{f"level.{first}": "5.0", f"comment.{first}": "So warm."})
    changed = page.soup.find(id="meanwhile").get_text()
    assert "Tom overrode" in changed
    assert "Too fast." in changed
    assert "1 / 5" in changed
    assert (level(page, first), box(page, first)) == ("5.0", "So warm.")
    assert (level(page, second), box(page, second)) == ("1.0", "Too fast.")

    await request_regrade(site.tess, hers, latest=False)
    await site.run_console_jobs()
    detail = await session_detail(site.tess, hers)
    await make_grade_current(site.tess, detail.other_grades[0][0], detail.version)
    page = await tess.press("Release")
    assert "the standing one" in page.text
    assert box(page, first) == "So warm."

    async with site.bot.database.write() as tx:
        await tx.execute(delete(SignInRow))
    kept = await tess.press("Release")
    assert kept.status == 401
    assert not await is_released(site, hers)
    await tess.sign_in(await console_link(site.tess))
    await tess.press("Send it again", kept)
    assert await decisions(site, hers) == {first: (5, "So warm."), second: (1, "Too fast.")}
    assert await is_released(site, hers)


async def test_a_level_that_a_comment_keeps_says_that_no_quote_is_left(site):
    hers, first = await hand_in(site, site.student("Ana")), (await criteria_of(site))[0].id
    tess = await site.visitor(site.tess)
    await tess.get(f"/attempts/{hers}")
    await tess.press("Save", **{f"comment.{first}": "Nicely put."})
    detail = await session_detail(site.tess, hers)
    ref = CriterionRef(session=hers, grade=detail.case.session.current_grade_id, criterion=0)
    [quote], seen = results(detail.report)[0].evidence, []
    for change in ("struck", "restored"):
        await change_evidence(site.tess, ref, change, name_of(quote))
        page = await tess.get(f"/attempts/{hers}")
        seen.append((level(page, first), "because Tess chose it or commented" in page.text))
    assert seen == [("3.0", True), ("3.0", False)]
