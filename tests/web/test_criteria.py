"""One criterion across the class, and an assignment's blanks."""

from dataclasses import replace

from bot.classroom.classes.settings import name_teachers
from bot.classroom.moderation.sample import draw_sample, take_back_sample
from bot.classroom.review import by_criterion, settling
from bot.classroom.review.evidence import Selection, add_evidence, change_evidence
from bot.classroom.review.release import release_report
from bot.classroom.review.reports import CriterionRef
from bot.reports.edits import name_of
from tests.fakes.application import run_jobs
from tests.web.marking import appeal, decisions, hand_in, is_released, set_terms


def levels(page):
    """Return the names under each level's heading."""
    return {
        each.h3.get_text(" ", strip=True): [name.text for name in each.select("h4 a")]
        for each in page.soup.select("#answers section")
    }


async def give(teacher, page, session_id, outcome, reason=""):
    form = page.soup.find(id=f"answer-{session_id}").form
    hidden = {each["name"]: each["value"] for each in form.select("[type=hidden]")}
    return await teacher.post(form["action"], hidden | {"outcome": outcome, "reason": reason})


async def test_quotes_stand_under_their_levels_and_a_change_releases_nothing(site, monkeypatch):
    site.model.scores = {"validates": 1}
    ana = await hand_in(site, site.student("Ana"), "Cheer <b>up</b> now.")
    site.model.scores = {"validates": 5}
    ben = await hand_in(site, student := site.student("Ben"))
    await release_report(site.tess, ben, 1)
    tess, path = await site.visitor(site.tess), f"/assignments/{site.assignment.id}/criteria"
    page = await tess.get(path)
    assert list(levels(page).items()) == [
        ("5 / 5 Does so specifically and throughout.", ["Ben"]),
        ("1 / 5 Never acknowledges a feeling.", ["Ana"]),
    ]
    assert "+ Cheer <b>up</b> now" in page.text

    saved = await give(tess, page, ana, "2", "A stock phrase.")
    assert levels(saved) == {"2 / 5 Only a stock phrase of sympathy.": ["Ana"]}
    assert await decisions(site, ana) == {"validates": (2, "A stock phrase.")}
    assert "still held" in saved.text
    assert not await is_released(site, ana)
    assert (await give(tess, page, ana, "7")).status == 422

    assert "Save and tell the student" in page.soup.find(id=f"answer-{ben}").text
    await give(tess, page, ben, "4")
    await run_jobs(site.bot)
    assert "“Validates feelings” and changed the score." in repr(site.chat.posted)

    # An appeal is answered only where it can be read.
    await appeal(site, student, ben, "Too low.")
    refused = await give(tess, page, ben, "3")
    assert "Not saved: Ben" in refused.text
    assert not refused.soup.find(id=f"answer-{ben}").form

    monkeypatch.setattr(by_criterion, "ANSWERS", 1)
    following = (await tess.get(path)).soup.find(rel="next")["href"]
    assert list(levels(await tess.get(following)).values()) == [["Ana"]]


async def test_two_markers_see_each_others_work_but_no_hidden_name_and_no_blind_sample(site):
    await set_terms(site, anonymous=True)
    ana, tom = await hand_in(site, site.student("Anastasia")), site.student("Tom")
    await name_teachers(replace(site.tess, here=site.classroom), "tom", None)
    path = f"/assignments/{site.assignment.id}/criteria?criterion=invites"
    tess, his = await site.visitor(site.tess), await site.visitor(tom)
    await draw_sample(site.tess, site.assignment.id, "tess", 1)
    assert "One attempt is left out" in (await tess.get(path)).text
    assert ana.encode() not in tess.page.body
    await take_back_sample(site.tess, site.assignment.id, "tess")
    hers = await tess.get(path)
    assert b"nastasia" not in hers.body

    grade = hers.soup.find("input", attrs={"name": "grade"})["value"]
    ref = CriterionRef(session=ana, grade=grade, criterion=1, version=1)
    edited = await add_evidence(tom, ref, Selection(turn=2, words="you are upset", kind="against"))
    await change_evidence(tom, ref, "struck", name_of(edited.before.evidence[0]))
    assert "− you are upset Added by Tom. Struck by Tom" in (await his.get(path)).text
    await give(his, his.page, ana, "5")

    refused = await give(tess, hers, ana, "1", "No question at all.")
    assert "Not saved: Tom" in refused.text
    assert await decisions(site, ana) == {"invites": (5, "")}
    await tess.press("Save")
    assert await decisions(site, ana) == {"invites": (1, "No question at all.")}


async def test_blanks_are_settled_by_a_job_that_survives_a_fault(site, monkeypatch, faults):
    ana = await hand_in(site, site.student("Ana"), blanks=2)
    tess, path = await site.visitor(site.tess), f"/assignments/{site.assignment.id}/blanks"
    stale = await tess.get(path)
    ben = await hand_in(site, site.student("Ben"), blanks=1)
    refused = await tess.press("Settle 2 blanks", stale, reason="Not reached.")
    assert "blanks have changed" in refused.text
    assert refused.soup.select_one("details[open] textarea").text == "Not reached."
    one_by_one = await tess.get(refused.soup.find("a", string="Decide one by one")["href"])
    assert list(levels(one_by_one).values()) == [["Ana", "Ben"]]

    begun = await tess.press("Settle 2", await tess.get(path), settlement="excused", reason="Fine.")
    assert "0 of 2 attempts done" in begun.text
    settle, tried = settling.settle_attempt, []

    async def failing_once(tx, session_id, *others):
        tried.append(session_id)
        if len(tried) == 2:
            raise OSError
        await settle(tx, session_id, *others)

    monkeypatch.setattr(settling, "settle_attempt", failing_once)
    await run_jobs(site.bot, kinds={"settle"})
    faults.clear()
    assert tried == [ana, ben, ben]
    assert await decisions(site, ben) == {"takes_seriously": ("excused", "Fine.")}

    await tess.press("Settle 1 blank", await tess.get(path))
    await run_jobs(site.bot)
    assert (await decisions(site, ana))["stays_on_them"] == ("not_done", "")
    assert "No blanks to settle" in (await tess.get(path)).text
    assert not await is_released(site, ana)
