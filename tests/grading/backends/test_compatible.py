import asyncio
from dataclasses import replace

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
)
from tests.fakes.model_server import answering
from tests.fakes.openai_api import OpenAiApi
from tests.grading.cases import RUBRIC, TALK

MODEL = "openai:school-model"
LINE = Request("reply/1", "Be Maya.", (Message("user", "my private words"),), 100)
LONG = Request("reply/1", "Be Maya.", (Message("user", "word " * 5000),), 100)


@pytest.fixture
async def api(monkeypatch):
    async with OpenAiApi() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.delenv("OPENAI_API_KEY", raising=False)
        yield server
        await close_models()


async def test_samples_differ_only_in_their_seeds_and_are_never_greedy(api):
    record = await grade(TALK, RUBRIC, await open_model(MODEL))
    assert record.grade.coverage == 1
    samples = api.requests[1:]
    assert len({each.pop("seed") for each in samples}) == 3
    assert samples[0] == samples[1] == samples[2]
    assert samples[0]["temperature"] == 0.7


@pytest.mark.parametrize("url", ["", "localhost:11434", "http://localhost:port/v1"])
async def test_there_is_no_default_server(monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    with pytest.raises(ModelAccessError, match="OPENAI_BASE_URL"):
        await open_model(MODEL)


async def test_a_server_that_sends_only_the_text_is_understood(monkeypatch):
    async with answering(200, {"choices": [{"message": {"content": "Hi."}}]}, "POST") as url:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        reply = await (await open_model(MODEL)).complete(LINE)
    assert (reply.text, reply.stop, reply.usage.tokens) == ("Hi.", "finished", 0)


@pytest.mark.parametrize("choices", [None, [], [{}], [{"message": {"content": ["Hi."]}}]])
async def test_an_answer_of_the_wrong_shape_is_a_model_error(monkeypatch, choices):
    async with answering(200, {"choices": choices}, "POST") as url:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        with pytest.raises(ModelBusyError, match="no completion"):
            await (await open_model(MODEL)).complete(LINE)


async def test_a_model_that_the_server_lacks_is_gone(api):
    api.names = ["qwen3:latest"]
    assert (await open_model("openai:qwen3")).id == "openai:qwen3"
    with pytest.raises(ModelGoneError, match="It has qwen3:latest"):
        await open_model(MODEL)


async def test_a_small_context_still_grades_what_fits_and_names_what_does_not(api):
    api.context = 4096
    model = await open_model(MODEL)
    assert (await grade(TALK, RUBRIC, model)).grade.coverage == 1
    with pytest.raises(ModelAccessError, match="--max-model-len"):
        await model.complete(LONG)


async def test_silent_truncation_is_caught(api):
    api.context, api.truncates = 4096, True
    with pytest.raises(ModelAccessError, match="read only 4,096 tokens"):
        await (await open_model(MODEL)).complete(LONG)


async def test_stops_are_translated_and_thinking_is_removed(api):
    model = await open_model(MODEL)
    api.fail("cut_off", "refusal", "abort")
    stops = [(await model.complete(LINE)).stop for _ in range(3)]
    assert stops == ["cut_off", "refused", "failed"]
    api.model.queue("reply", "<think>I am\nMaya.</think>\nHello.")
    assert (await model.complete(LINE)).text == "Hello."


async def test_each_failure_is_sent_once_and_explained_without_the_students_words(api):
    model = await open_model(MODEL)
    for fault, error in [
        (429, ModelBusyError),
        (503, ModelBusyError),
        ("cache_full", ModelBusyError),
        ("disconnect", ModelBusyError),
        ("html", ModelBusyError),
        ("quota", ModelAccessError),
        (401, ModelAccessError),
        (400, ModelAccessError),
        ("retired", ModelGoneError),
    ]:
        api.requests.clear()
        api.fail(fault)
        with pytest.raises(error) as caught:
            await model.complete(LINE)
        assert len(api.requests) == 1
        assert "private" not in str(caught.value)


async def test_thinking_with_no_opening_tag_is_removed_even_if_it_is_cut_off(api):
    model = await open_model(MODEL)
    api.model.queue("reply", "Not earned yet.</think>Hm.</think>\nI am fine.", "Not earned. " * 9)
    assert (await model.complete(LINE)).text == "I am fine."
    api.fail("cut_off")
    assert (await model.complete(LINE)).text == ""


async def test_a_tag_that_a_student_typed_survives_in_a_quote(api):
    model, answer = await open_model(MODEL), '{"quote": "a </think> b <think> c"}'
    api.model.queue("reply", answer, f"She typed </think> there.</think>{answer}")
    assert [(await model.complete(LINE)).text for _ in range(2)] == [answer, answer]


async def test_a_reasoning_model_is_adapted_to_once_and_given_the_effort(api):
    api.kind = "reasoning"
    model = await open_model(MODEL)
    assert (await grade(TALK, RUBRIC, model)).grade.coverage == 1
    assert len(api.requests) == 2 + 4
    await model.complete(replace(LINE, effort="low"))
    sent = api.requests[-1]
    assert (sent["max_completion_tokens"], sent["reasoning_effort"]) == (100, "low")


async def test_a_model_that_cannot_think_is_asked_without_an_effort(api):
    api.kind = "ollama"
    model = await open_model(MODEL)
    replies = await asyncio.gather(*(model.complete(LINE) for _ in range(3)))
    assert {each.stop for each in replies} == {"finished"}
    assert api.requests[-1]["temperature"] == 0.7


async def test_azure_serves_a_deployment_that_it_does_not_list_and_its_filter_is_a_refusal(api):
    api.kind = "azure"
    model = await open_model(MODEL)
    api.fail("filtered")
    assert [(await model.complete(LINE)).stop for _ in range(2)] == ["refused", "finished"]
    with pytest.raises(ModelGoneError):
        await open_model("openai:misspelt")


async def test_a_server_that_answers_to_any_name_is_held_to_its_list(api):
    api.kind = "llama.cpp"
    with pytest.raises(ModelGoneError, match="It has school-model"):
        await open_model("openai:another")


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        pytest.param("conversation " * 3300, "Yes.", id="fewer words than tokens read"),
        pytest.param("很" * 6000, "Yes.", id="no spaces"),
        pytest.param("word " * 2000, "word " * 1500, id="the answer pushes the start out"),
    ],
)
async def test_whatever_overflows_ollamas_context_is_caught_until_that_is_raised(api, said, answer):
    api.kind, api.context, api.truncates = "ollama", 4096, True
    model, request = await open_model(MODEL), replace(LINE, messages=(Message("user", said),))
    assert (await model.complete(LINE)).stop == "finished"
    api.model.queue("reply", answer, answer)
    with pytest.raises(RequestTooLongError, match=r"4,096 tokens.*OLLAMA_CONTEXT_LENGTH"):
        await model.complete(request)
    api.context = 32768
    assert (await model.complete(request)).stop == "finished"
