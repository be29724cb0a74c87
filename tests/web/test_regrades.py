"""Regrading from the console, and an attempt's history."""

from bot.classroom.review.detail import session_detail
from bot.classroom.review.release import release_report
from bot.reports.comparison import pairs
from bot.reports.records import read_records
from grading.change import Change, Comparison
from grading.errors import ModelGoneError
from tests.fakes.model import evidence, item
from tests.web.marking import appeal, criteria_of, hand_in, set_terms


async def scores(site, session_id):
    return (await session_detail(site.tess, session_id)).report.scores


async def test_a_regrade_is_compared_kept_adopted_and_all_in_the_history(site):
    first, ana = (await criteria_of(site))[0], site.student("Ana")
    attempt, tess = await hand_in(site, ana), await site.visitor(site.tess)
    here = f"/attempts/{attempt}"
    await tess.get(f"{here}/regrade")
    assert (await tess.press("Regrade")).soup.select("[data-working]")
    site.model.queue("extract", ModelGoneError("gone"))
    await site.run_console_jobs()
    assert "The last regrade failed" in (await tess.get(f"{here}/regrade")).text

    await tess.press("Regrade")
    site.model.scores[first.id] = 5
    site.model.queue("extract", evidence(item(first.id, 2, "no wonder")))
    await site.run_console_jobs()
    page = await tess.get(f"{here}/regrade")
    old, new = (each.get_text(" ", strip=True) for each in page.soup.select(".pair")[1]("div"))
    assert "3 / 5" in old
    assert "5 / 5" in new
    assert "no wonder you are upset." in new
    assert ["Only in this" in each.text for each in page.soup.select(".pair")[1:3]] == [False, True]
    assert "The original grade stays" in (await tess.press("Keep the original")).text
    assert (await scores(site, attempt))[first.id] == 3
    await tess.press("Use the regrade")
    assert await scores(site, attempt) == {first.id: 5}

    await tess.get(here)
    strike = tess.page.soup.select_one("button[form=change-evidence]")["value"]
    fields = {e["name"]: e["value"] for e in tess.page.soup.select("#change-evidence input")}
    page = await tess.post(f"{here}/evidence/change", fields | {"quote": strike})
    assert "its level no longer stands" in page.text
    page = await tess.post(f"{here}/evidence/change", fields | {"quote": strike})
    assert (page.status, "has just been changed" in page.text) == (422, True)
    await tess.press("Save", **{f"level.{first.id}": "1", f"comment.{first.id}": "<b>Why</b>"})
    await release_report(site.tess, attempt, (await session_detail(site.tess, attempt)).version)
    await appeal(site, ana, attempt, "Too low.")

    page = await tess.get(f"{here}/history")
    told = [" ".join(each.get_text(" ").split()) for each in page.soup.select(".history div")]
    expected = [
        "Ana began the conversation",
        "The conversation ended",
        "The AI graded it The AI’s total: 60 out of 100",
        "Tess asked for a regrade, which",
        "Tess had the AI grade it again",
        "Tess kept the standing grade",
        "Tess made another grade the standing one The AI’s total before: 60 out of 100",
        f"Tess struck a quote from “{first.title}” + turn 2: “no wonder”",
        f"“{first.title}” became blank, since none of the AI’s quotes was left From 5 / 5 to",
        f"Tess settled “{first.title}” From insufficient evidence to 1 / 5. <b>Why</b>",
        "Tess released the report",
        f"Ana appealed “{first.title}” Too low.",
    ]
    assert [line[: len(start)] for line, start in zip(told, expected, strict=True)] == expected
    [(record, [edit])] = read_records("", (await tess.get(f"{here}/record")).body)
    assert (record.grade.scores, edit.action) == ({first.id: 5}, "struck")

    def verdict(change):
        other = record.grade.criteria[0].model_copy(update={"score": 3})
        grade = record.grade.model_copy(update={"criteria": (other, *record.grade.criteria[1:])})
        comparison = Comparison(change, {first.id: change})
        found = pairs(record.model_copy(update={"grade": grade}), record, comparison, ())
        return [each.verdict for each in found[:2]]

    assert verdict(Change("no_measurable_change", margin=2)) == ["inside_noise", "same"]
    assert verdict(Change("up", 2, 1)) == ["beyond_noise", "same"]
    assert verdict(Change("noise_not_measured")) == ["noise_not_measured", "same"]


async def test_an_assignment_is_priced_regraded_and_adopted_without_naming_anyone(site):
    first, tess = (await criteria_of(site))[0].id, await site.visitor(site.tess)
    here = f"/assignments/{site.assignment.id}/regrade"
    await set_terms(site, anonymous=True)
    anas = await hand_in(site, site.student("Anastasia"))
    stale = await tess.get(f"{here}/cost?pins=model")
    bens = await hand_in(site, site.student("Benedict"))
    assert "Nothing was begun" in (await tess.press("Yes", stale)).text

    asked = len(site.model.requests)
    assert "all 2 finished sessions? That takes about" in (await tess.get(stale.path)).text
    assert "0 of 2" in (await tess.press("Yes")).text
    assert len(site.model.requests) == asked
    site.model.scores[first] = 5
    await site.run_console_jobs()
    results = await tess.get(here)
    compared = await tess.get(results.soup.select_one(f"tbody a[href*='{anas}']")["href"])
    await tess.press("Keep the original")
    for page in (results, compared, await tess.get(f"/attempts/{anas}/history")):
        assert "Anon " in page.text
        assert b"Anastasia" not in page.body

    assert (
        "the one new grade" in (await tess.get(results.soup.select_one("a.primary")["href"])).text
    )
    assert "0 of 1 done" in (await tess.press("Yes")).text
    await site.run_console_jobs()
    assert [(await scores(site, each))[first] for each in (anas, bens)] == [3, 5]
    page = await tess.get(here)
    assert sorted(each.get_text() for each in page.soup.select("td:last-child")) == [
        "Original kept",
        "Regrade used",
    ]
    assert not page.soup.select("[data-working], a.primary")
