import pytest

ADDRESS = "https://saywell.example"


@pytest.mark.only_on("discord", "slack")
async def test_only_the_teacher_who_asks_sees_a_link_to_the_console(school):
    await school.restart(public_url=ADDRESS)
    tess, ana = await school.teacher_with_class(), await school.person("Ana")
    await tess.command("console")
    [url] = tess.last.urls
    assert url.startswith(f"{ADDRESS}/sign-in#")
    assert (tess.last.channel, tess.last.is_previewed) == ("", False)
    await ana.command("console")
    assert "teacher" in ana.last.text
    assert not [each for each in ana.seen() if ADDRESS in repr(each)]


@pytest.mark.only_on("terminal")
async def test_the_terminal_is_sent_to_saywell_web(school):
    you = await school.person("You")
    await you.command("console")
    assert "run “saywell web”" in you.last.text
