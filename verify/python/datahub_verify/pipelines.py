"""Loads Actions pipelines as `datahub-actions` does, up to the point where a plugin would start."""

import importlib
import inspect
import logging
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from datahub_verify.config_errors import Location, config_errors, error_at, raised
from datahub_verify.fork import Json
from datahub_verify.guard import Guard
from datahub_verify.recipes import read_recipe

REGISTRIES = {
    "source": "datahub_actions.source.event_source_registry",
    "filters": "datahub_actions.filter.filter_registry",
    "transform": "datahub_actions.transform.transformer_registry",
    "action": "datahub_actions.action.action_registry",
}

# What an excerpt is completed with.
REQUIRED = {
    "name": "excerpt",
    "source": {"type": "kafka", "config": {}},
    "action": {"type": "hello_world", "config": {}},
}


def config_class(plugin: Any) -> type[BaseModel]:
    """Plugins don't declare their config class. It is the first that `create` names."""
    create = inspect.unwrap(plugin.create)
    for name in create.__code__.co_names:
        value = create.__globals__.get(name)
        if isinstance(value, type) and hasattr(value, "parse_obj"):
            return value
    raise LookupError(f"{plugin.__name__}.create names no config class")


def plugin_errors(section: str, block: Json, location: Location) -> list[Json]:
    name = block["type"]
    # A dotted path names a class of the reader's own, unless it is in the package.
    if ("." in name or ":" in name) and not name.startswith("datahub_actions."):
        return []
    module = REGISTRIES[section]
    registry = getattr(importlib.import_module(module), module.rpartition(".")[2])
    try:
        model = config_class(registry.get(name))
    except KeyError:
        return [error_at([*location, "type"], "unknown_plugin", f"No plugin is called {name}")]
    except Exception as error:  # An import can raise anything.
        return [raised(location, error)]
    return config_errors(model, block.get("config") or {}, [*location, "config"])


def _blocks(pipeline: Json) -> Iterator[tuple[str, Json, Location]]:
    for section in REGISTRIES:
        value = pipeline.get(section)
        if isinstance(value, list):
            for index, block in enumerate(value):
                yield section, block, [section, index]
        elif value:
            yield section, value, [section]


def pipeline_errors(case: Json) -> list[Json]:
    from datahub_actions.pipeline.pipeline_config import PipelineConfig

    try:
        pipeline = read_recipe(case["text"], case["variables"])
    except Exception as error:
        return [raised([], error)]
    is_whole = "source" in pipeline and "action" in pipeline and not case["isPartial"]
    errors = config_errors(PipelineConfig, pipeline if is_whole else REQUIRED | pipeline, [])
    return errors or [error for block in _blocks(pipeline) for error in plugin_errors(*block)]


def load_pipelines(request: Json, _guard: Guard) -> list[list[Json]]:
    logging.disable()
    return [pipeline_errors(case) for case in request["pipelines"]]
