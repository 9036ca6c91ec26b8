from types import SimpleNamespace

import anyio
import pytest
from pydantic_ai import Agent

from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.model.provider import ModelError, model_settings, open_model
from galaxy.agents.omap.model.refine import Reading, merged, refine
from galaxy.agents.omap.settings import Settings
from omap.core.errors import InputError
from support.model_service import MODELS, ModelService, calls, says


def config(services, **stock):
    return SimpleNamespace(
        inference_services=services, **{"ai_model": None, "ai_api_key": None, "ai_api_base_url": None} | stock
    )


def turn(service, query, **settings):
    runtime = SimpleNamespace(settings=Settings(**settings))
    deps = SimpleNamespace(config=config({"default": service.settings}), runtime=runtime)
    return SimpleNamespace(deps=deps, query=query, intent=parse_intent_from_query(query))


@pytest.mark.parametrize("provider", MODELS)
def test_each_provider_takes_a_tool_call_and_a_structured_answer(provider):
    def count_genes() -> int:
        return 17

    async def talk(deps):
        async with open_model(deps) as model:
            return (await Agent(model, tools=[count_genes], instructions="Count.").run("How many?")).output

    with ModelService(provider) as service:
        service.will(calls("count_genes"), says("17"), calls("final_result", action="run", stages=["motif"]))
        asked = turn(service, "鉴定 SPL 家族")
        assert anyio.run(talk, asked.deps) == "17"
        assert anyio.run(refine, asked).stages == ["identify", "motif"]
    assert service.refusals == []


@pytest.mark.parametrize(
    ("replies", "code"),
    [
        ([429], "model.busy"),
        ([401], "model.refused"),
        ([b"<html>gateway</html>"], "model.malformed"),
        ([b'{"choices": []}'], "model.malformed"),
        ([says("好的"), says("好的")], "model.malformed"),
        ([calls("final_result", action="run", stages=["rm -rf"])], "model.invalid"),
        ([calls("final_result", action="run", settings=["motif.count=-3"])], "model.invalid"),
        ([None], "model.timed_out"),
    ],
)
def test_each_failure_has_its_own_code(replies, code):
    with ModelService("deepseek") as service, pytest.raises(ModelError) as failure:
        service.will(*replies)
        anyio.run(refine, turn(service, "鉴定 SPL 家族", model_timeout=0.5 if replies == [None] else 60))
    assert failure.value.code == code


def test_the_model_cannot_undo_an_exclusion_or_a_stated_value():
    intent = parse_intent_from_query("鉴定 SPL，找 5 个 motif，不要建树")
    result = merged(intent, Reading(action="run", stages=["phylogeny"], family="WRKY", settings=["motif.count=9"]))
    assert (result.family, result.parameters["motif"]["count"]) == ("SPL", 5)
    assert "phylogeny" not in result.stages


def test_the_models_doubt_turns_a_request_into_a_question():
    assert merged(parse_intent_from_query("鉴定 SPL 家族"), Reading(action="question")).action == "clarify"


def test_a_family_that_is_no_name_is_refused():
    with pytest.raises(InputError):
        merged(parse_intent_from_query("做点什么"), Reading(action="run", stages=["identify"], family="../x; rm"))


def test_our_block_stands_over_the_default_and_galaxys_own_settings():
    services = {"default": {"model": "a", "api_base_url": "http://127.0.0.1:1"}, "omap": {"model": "b"}}
    settings = model_settings(config(services, ai_api_key="key", ai_model="c"))
    assert settings == {"model": "b", "api_base_url": "http://127.0.0.1:1", "api_key": "key"}


@pytest.mark.parametrize(
    "services",
    [None, {"default": {"model": "anthropic:x", "api_key": "k"}}, {"omap": {"api_key": "k", "enabled": False}}],
)
def test_no_model_is_used_unless_one_of_our_protocol_is_named(services):
    assert model_settings(config(services)) is None
