"""The model that Galaxy's `inference_services` name, over the OpenAI protocol."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import anyio
import openai
from pydantic_ai.exceptions import AgentRunError, ModelAPIError, ModelHTTPError
from pydantic_ai.messages import ModelResponse
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.settings import ModelSettings

from galaxy.agents.omap.dependencies import OmapDependencies
from omap.core.errors import ResourceError

# What every provider takes: DeepSeek and Qwen refuse a forced tool while they think, and only OpenAI knows `strict`.
# A reply's `reasoning_content` goes back in the field that it came in, which DeepSeek demands.
_PROFILE = OpenAIModelProfile(
    openai_supports_tool_choice_required=False,
    openai_supports_strict_tool_definition=False,
    openai_chat_supports_multiple_system_messages=False,
    openai_chat_send_back_thinking_parts="auto",
)


class ModelError(ResourceError):
    """The model gave no answer that can be used."""


class _WholeReplies(OpenAIChatModel):
    async def request(self, *args: Any, **kwargs: Any) -> ModelResponse:
        """Half a sentence may say the opposite of the whole, and half a tool call asks for something else."""
        response = await super().request(*args, **kwargs)
        if response.finish_reason in ("length", "content_filter"):
            raise ModelError("model.cut_off" if response.finish_reason == "length" else "model.malformed")
        return response


def model_settings(config: Any) -> dict[str, Any] | None:
    """The `omap` block over the `default` one over Galaxy's `ai_*` settings; None if they name no service."""
    services = config.inference_services if isinstance(config.inference_services, dict) else {}
    settings = {"model": config.ai_model, "api_key": config.ai_api_key, "api_base_url": config.ai_api_base_url}
    settings |= (services.get("default") or {}) | (services.get("omap") or {})
    is_named = settings["api_key"] or settings["api_base_url"]
    # A key for another protocol must not be sent to OpenAI.
    is_ours = not str(settings["model"]).startswith(("anthropic:", "google:"))
    return settings if is_named and is_ours and settings.get("enabled", True) else None


@asynccontextmanager
async def open_model(deps: OmapDependencies) -> AsyncIterator[OpenAIChatModel]:
    """All that is done with the model inside has one time limit, and fails as a `ModelError`."""
    settings = model_settings(deps.config)
    assert settings is not None
    name = str(settings["model"]).removeprefix("openai:")
    body = dict(settings.get("extra_body") or {})
    options = ModelSettings(extra_body=body)
    # DashScope refuses to let these think unless the reply is streamed.
    if name.startswith("qwen3-") and "thinking" not in name and "extra_body" not in settings:
        body["enable_thinking"] = False
    # The library sends `max_completion_tokens`. OpenAI's models demand that name, and most other services ignore it.
    if limit := settings.get("max_tokens"):
        if not settings["api_base_url"] or re.match(r"gpt-\d|o\d", name):
            options["max_tokens"] = limit
        else:
            body.setdefault("max_tokens", limit)
    if "temperature" in settings:
        options["temperature"] = settings["temperature"]
    # Ollama needs no key, but the client insists on one. Making a client loads certificates, which takes a while.
    client = await anyio.to_thread.run_sync(
        lambda: openai.AsyncOpenAI(api_key=settings["api_key"] or "-", base_url=settings["api_base_url"], max_retries=0)
    )
    try:
        with anyio.fail_after(deps.runtime.settings.model_timeout):
            yield _WholeReplies(name, provider=OpenAIProvider(openai_client=client), profile=_PROFILE, settings=options)
    except TimeoutError:
        raise ModelError("model.timed_out") from None
    except ModelHTTPError as error:
        raise ModelError(
            "model.busy" if error.status_code == 429 else "model.refused", status=error.status_code
        ) from error
    except ModelAPIError as error:
        raise ModelError("model.unreachable") from error
    # A reply that is not what the protocol says fails wherever its first odd field is touched.
    except (AgentRunError, openai.OpenAIError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ModelError("model.malformed") from error
    finally:
        await client.close()
