from types import SimpleNamespace

import anyio
import pytest
from pydantic_ai import Agent, ToolOutput

from galaxy.agents.omap.intent import parse_intent_from_query
from galaxy.agents.omap.model.commands import TOOLS, RunStages
from galaxy.agents.omap.model.numbers import numbers_in
from galaxy.agents.omap.model.propose import run_request
from galaxy.agents.omap.model.provider import ModelError, model_settings, open_model
from galaxy.agents.omap.settings import Settings
from omap.core.errors import InputError
from support.model_service import MODELS, ModelService, calls, is_cut_off, says


def config(services, **stock):
    return SimpleNamespace(
        inference_services=services, **{"ai_model": None, "ai_api_key": None, "ai_api_base_url": None} | stock
    )


def talk(service, *, timeout=60, **more):
    def count_genes() -> int:
        return 17

    async def run():
        runtime = SimpleNamespace(settings=Settings(model_timeout=timeout))
        deps = SimpleNamespace(config=config({"default": service.settings | more}), runtime=runtime)
        outputs = [*(ToolOutput(tool, name=name) for name, tool in TOOLS.items()), str]
        async with open_model(deps) as model:
            return (await Agent(model, tools=[count_genes], output_type=outputs, instructions="Count.").run("?")).output

    return anyio.run(run)


def turn(query):
    return SimpleNamespace(intent=parse_intent_from_query(query))


@pytest.mark.parametrize("provider", MODELS)
def test_each_provider_takes_the_commands_as_tools_and_its_own_name_for_the_length_limit(provider):
    with ModelService(provider) as service:
        service.will(calls("count_genes"), calls("run_stages", stages=["motif"]))
        assert talk(service, max_tokens=321) == RunStages(stages=["motif"])
    assert service.refusals == []
    limits = {name: value for name, value in service.requests[0].items() if name.startswith("max_")}
    assert limits == {"max_completion_tokens" if provider == "openai" else "max_tokens": 321}


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (429, "model.busy"),
        (401, "model.refused"),
        (b"<html>gateway</html>", "model.malformed"),
        (b'{"choices": []}', "model.malformed"),
        (is_cut_off(says("这个变异不")), "model.cut_off"),
        (is_cut_off(says("")), "model.cut_off"),
        (is_cut_off(calls("run_stages", full=True)), "model.cut_off"),
        (None, "model.timed_out"),
    ],
)
def test_each_failure_has_its_own_code(reply, code):
    with ModelService("deepseek") as service, pytest.raises(ModelError) as failure:
        service.will(reply)
        talk(service, timeout=0.5 if reply is None else 60)
    assert failure.value.code == code


def test_the_model_cannot_undo_an_exclusion_or_a_stated_value():
    proposal = RunStages(stages=["phylogeny"], family="WRKY", settings=["motif.count=9"])
    request = run_request(turn("鉴定 SPL，找 5 个 motif，不要建树"), proposal)
    assert (request.family, request.parameters["motif"]["count"]) == ("SPL", 5)
    assert "phylogeny" not in request.stages


@pytest.mark.parametrize(
    "proposal",
    [
        {"stages": ["identify"], "family": "../x; y"},
        {"stages": ["blast"]},
        {"stages": ["interpret"]},
        {"settings": ["motif.count=-3"]},
        {},
    ],
)
def test_a_proposal_that_the_declarations_do_not_allow_is_refused(proposal):
    with pytest.raises(InputError):
        run_request(turn("做点什么"), RunStages(**proposal))


def test_numbers_are_found_however_they_are_written_but_not_in_names():
    text = "1. AtSPL7 和 AT1G02065.1 有１２个位点，1,200 bp，pI 8.50，十七个成员; twelve or thirteen, 1e-5"
    assert numbers_in(text) == {12, 1200, 8.5, 17, 13, 1e-5}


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
