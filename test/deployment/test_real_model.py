"""A weak model behind a real OpenAI-compatible server: `make test-model`."""

import re
from types import SimpleNamespace

import anyio
import pytest
from pydantic_ai import Agent, ToolOutput

from galaxy.agents.omap.model.commands import ControlRun
from galaxy.agents.omap.model.provider import ModelError, open_model
from galaxy.agents.omap.settings import Settings
from support import TEST_DATA, program
from support.galaxy import SCENE, Server
from support.llama import MUST_CALL, llama_server

# The rules decline each of these, so the model gets its turn.
MESSAGES = [
    "which proteins are the biggest bruisers",
    "鉴定 SPL 家族，再找找共同的花样",
]
SECONDS = 900


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with llama_server(program("llama-server"), tmp_path_factory.mktemp("llama")) as url:
        yield {"model": "smollm2", "api_base_url": url, "temperature": 0, "max_tokens": 80}


def ask(service, question, output=str, **more):
    async def run():
        config = SimpleNamespace(
            inference_services={"omap": service | more}, ai_model=None, ai_api_key=None, ai_api_base_url=None
        )
        deps = SimpleNamespace(config=config, runtime=SimpleNamespace(settings=Settings(model_timeout=SECONDS)))
        async with open_model(deps) as model:
            return (await Agent(model, output_type=output).run(question)).output

    return anyio.run(run)


def test_a_reply_in_words_arrives(service):
    assert "Paris" in ask(service, "What is the capital of France? Answer in one word.")


def test_a_command_arrives_through_its_tool(service):
    tool = ToolOutput(ControlRun, name="control_run")
    # Left to itself, so weak a model repeats its call until it is cut off.
    body = MUST_CALL | {"stop": ["</tool_call>"]}
    command = ask(service, 'Call control_run with the action "cancel".', tool, extra_body=body, max_tokens=500)
    assert command == ControlRun(action="cancel")


def test_the_configured_limit_cuts_a_reply_off_and_that_is_noticed(service):
    with pytest.raises(ModelError) as failure:
        ask(service, "Describe a leaf at length.", max_tokens=5)
    assert failure.value.code == "model.cut_off"


@pytest.fixture(scope="module")
def galaxy(tmp_path_factory, service):
    settings = {"omap": {"model_timeout": SECONDS}, "inference_services": {"omap": service}}
    with Server(tmp_path_factory.mktemp("model") / "data", settings=settings) as server:
        yield server


@pytest.fixture(scope="module")
def study(galaxy):
    history = galaxy.new_user().new_history()
    history.upload({"proteins.faa.gz": TEST_DATA / "proteins.faa.gz"})
    history.complete(SCENE, request={"stages": ["identify", "pep"], "family": "SPL", "prefix": "Ts"})
    return history


@pytest.mark.parametrize("body", [{}, MUST_CALL], ids=["free", "made to call a tool"])
def test_its_nonsense_starts_no_job_and_states_no_number(galaxy, service, study, body):
    history = study
    if body:
        galaxy.restart(inference_services={"omap": service | {"extra_body": body}})
    jobs = len(history.jobs())
    for message in MESSAGES:
        answer = history.chat(message)
        print(message, answer, [choice["label"] for choice in answer["choices"]])
        assert not re.search("cannot be reached|refused|in time|连不上|拒绝|及时", answer.text)
        assert (answer["run_id"], len(history.jobs())) == (None, jobs)
        if answer["model"] and answer["action"] == "results":
            # A valid query, which is answered from the tables and says how it was read.
            assert "Ts.SPL" in answer.text.splitlines()[-1]
        elif answer["action"] not in ("list", "status"):
            assert not re.search(r"\d", answer.text)
