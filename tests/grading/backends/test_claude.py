import anthropic
import pytest

from grading import (
    Message,
    ModelAccessError,
    ModelBusyError,
    ModelGoneError,
    Request,
    RequestTooLongError,
    close_models,
    grade,
    open_model,
    replay,
)
from grading.backends import resolve_model
from tests.fakes.anthropic_api import KEY, AnthropicApi
from tests.fakes.model_server import answering
from tests.grading.cases import RUBRIC, TALK

LINE = Request("reply/1", "Be Maya.", (Message("user", "my private words"),), 100, effort="low")


@pytest.fixture
async def api(monkeypatch):
    async with AnthropicApi() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
        await close_models()


async def test_a_key_makes_claude_the_default_and_it_grades(api):
    record = await grade(TALK, RUBRIC, await open_model())
    assert record.grade.pins.model == "anthropic:claude-sonnet-5-6"
    assert record.grade.scores == {"validates": 3, "invites": 2, "holds_advice": 5}
    assert len(api.requests) == 4
    assert api.requests[1] == api.requests[2] == api.requests[3]
    assert all(each["system"][0]["cache_control"] for each in api.requests)
    assert (await replay(record)).reproduces


async def test_the_prefix_is_read_from_the_cache_the_second_time(api):
    model = await open_model()
    request = Request("reply/1", "Be Maya. " * 400, LINE.messages, 100)
    first, second = await model.complete(request), await model.complete(request)
    assert (first.usage.cache_write_tokens, second.usage.cache_read_tokens) == (900, 900)


async def test_an_alias_is_pinned_once_and_effort_is_left_out_where_unsupported(api):
    pin = await resolve_model("anthropic:claude-haiku-4-5")
    assert pin == "anthropic:claude-haiku-4-5-20251001"
    await (await open_model(pin)).complete(LINE)
    assert api.lookups == 1
    assert "output_config" not in api.requests[0]


async def test_a_gateway_without_the_models_api_serves_snapshots_but_not_aliases(api):
    api.has_models_api = False
    assert (await (await open_model()).complete(LINE)).text == "Scripted line 1."
    with pytest.raises(ModelAccessError, match="alias"):
        await open_model("anthropic:claude-haiku-4-5")


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (404, {"error": {"message": "No route for /v1/models/claude-sonnet-5-6"}}),
        (403, {"message": "Forbidden"}),
        (400, {"error": "Unsupported"}),
    ],
)
async def test_however_a_gateway_refuses_the_models_api_the_model_is_not_blamed(
    monkeypatch, status, body
):
    async with answering(status, body) as url:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "key")
        assert (await open_model("anthropic:claude-sonnet-5-6")).id == "anthropic:claude-sonnet-5-6"


@pytest.mark.parametrize("body", [{}, [], {"content": "Hi."}, {"content": [], "usage": 7}])
async def test_an_answer_of_the_wrong_shape_is_a_model_error(monkeypatch, body):
    async with answering(200, body, "POST") as url:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "key")
        with pytest.raises(ModelBusyError, match="ANTHROPIC_BASE_URL"):
            await (await open_model("anthropic:claude-sonnet-5-6")).complete(LINE)


@pytest.mark.parametrize("name", ["claude-sonnet-4-5-20250929", "claude-misspelt"])
async def test_a_retired_or_unknown_model_is_gone(api, name):
    with pytest.raises(ModelGoneError, match=name):
        await open_model(f"anthropic:{name}")


async def test_a_deprecated_model_warns_of_its_date(api, caplog):
    await open_model("anthropic:claude-opus-4-5")
    assert "retires on 2027-01-22" in caplog.text


async def test_a_conversation_is_mended_into_what_the_api_accepts(api):
    said = [("assistant", "Hi."), ("user", "a"), ("assistant", " "), ("user", "b")]
    messages = (*(Message(*each) for each in said), Message("assistant", "Well?"))
    await (await open_model()).complete(Request("reply/1", "Be Maya.", messages, 100))
    [sent] = api.requests
    assert [each["content"] for each in sent["messages"]][1:4] == ["Hi.", "a\n\nb", "Well?"]
    assert sent["cache_control"] == {"type": "ephemeral"}


async def test_every_stop_reason_is_a_reply_with_its_usage(api):
    model = await open_model()
    for reason, stop in {
        "max_tokens": "cut_off",
        "model_context_window_exceeded": "cut_off",
        "refusal": "refused",
        "schema_enforcement_failed": "failed",
        "pause_turn": "failed",
        "something_new": "failed",
    }.items():
        api.fail(reason)
        reply = await model.complete(LINE)
        assert (reply.stop, reply.usage.output_tokens) == (stop, 4)
    api.model.queue("reply", "")
    assert (await model.complete(LINE)).stop == "failed"


async def test_each_failure_is_sent_once_and_explained_without_secrets(api):
    model = await open_model()
    for fault, error, words in [
        (429, ModelBusyError, "busy"),
        (529, ModelBusyError, "req_loopback"),
        ("ramp_limit", ModelBusyError, "ramp_limit_exceeded"),
        ("disconnect", ModelBusyError, "cannot be reached"),
        ("html", ModelBusyError, "ANTHROPIC_BASE_URL"),
        ("monthly_cap", ModelAccessError, "spend limit"),
        ("spend_limit", ModelAccessError, "spend limit"),
        (402, ModelAccessError, "credit"),
        (401, ModelAccessError, "ANTHROPIC_API_KEY"),
        ("low_credit", ModelAccessError, "credit"),
        ("too_long", RequestTooLongError, "longer than claude-sonnet-5-6 can read"),
        (413, RequestTooLongError, "larger context"),
        ("retention", ModelAccessError, "needs data retention"),
        (400, ModelAccessError, "rejected(?!.*retention)"),
        ("final_500", ModelAccessError, "rejected"),
        ("passing_400", ModelBusyError, "busy"),
        ("retired", ModelGoneError, "retired"),
    ]:
        api.requests.clear()
        api.fail(fault)
        with pytest.raises(error, match=words) as caught:
            await model.complete(LINE)
        assert len(api.requests) == 1
        assert KEY not in str(caught.value)
        assert "private" not in str(caught.value)
        assert getattr(caught.value, "retry_after", None) == (1 if fault == 429 else None)


async def test_the_category_of_a_refusal_is_logged(api, caplog):
    api.fail("refusal")
    await (await open_model()).complete(LINE)
    assert "category: bio" in caplog.text


async def test_a_time_out_is_worth_retrying(api, monkeypatch):
    model, brief = await open_model(), anthropic.Timeout(0.05)
    monkeypatch.setattr(anthropic, "Timeout", lambda *_, **__: brief)
    api.fail("timeout")
    with pytest.raises(ModelBusyError, match="in time"):
        await model.complete(LINE)


async def test_a_malformed_address_is_named(api, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:port")
    with pytest.raises(ModelAccessError, match="ANTHROPIC_BASE_URL"):
        await open_model()


@pytest.mark.parametrize("key", ["", "wrong", "sk-ant-…"])
async def test_a_missing_or_wrong_key_is_named_at_start_up(api, monkeypatch, key):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    with pytest.raises(ModelAccessError, match="ANTHROPIC_API_KEY"):
        await resolve_model("anthropic:claude-sonnet-5-6")


@pytest.mark.parametrize("setting", ["claude-sonnet-5-6", "anthropic:", "other:model"])
async def test_a_malformed_setting_shows_the_forms(setting):
    with pytest.raises(ModelAccessError, match=r"anthropic:ID, openai:NAME.*SAYWELL_PERSONA_MODEL"):
        await resolve_model(setting)
