"""Describes an Actions pipeline, its plugins, the commands that run it and the package's imports.

Usage: python -m datahub_facts.actions OUTPUT.json CPU_COUNT

Needs acryl-datahub-actions with its extra `all`. Like the connectors, it is run twice.
"""

import importlib
import json
import os
import sys
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from unittest import mock

from datahub_facts.cli.commands import describe_command
from datahub_facts.connectors.__main__ import refuse_network
from datahub_facts.connectors.catalog import Catalog
from datahub_facts.connectors.naming import Json
from datahub_facts.connectors.plugins import config_model
from datahub_facts.sdk.import_index import index_imports
from datahub_facts.sdk.package import Package

REGISTRIES = {
    "source": "datahub_actions.source.event_source_registry",
    "filter": "datahub_actions.filter.filter_registry",
    "transformer": "datahub_actions.transform.transformer_registry",
    "action": "datahub_actions.action.action_registry",
}


def registry_in(package: Package, module: str) -> Any:
    return getattr(package.load(module), module.rpartition(".")[2])


def describe_plugins(package: Package, catalog: Catalog) -> list[Json]:
    # Older releases have no filter plugins.
    registries = {
        kind: registry_in(package, module)
        for kind, module in REGISTRIES.items()
        if kind != "filter" or module in package
    }
    return [
        {"kind": kind, "type": name, "config": catalog.add_model(config_model(registry.get(name)))}
        for kind, registry in registries.items()
        for name in sorted(registry.mapping)
    ]


def probe() -> Json:
    package = Package.installed("datahub_actions", repository_folder="datahub-actions/src")
    catalog = Catalog()
    pipeline = package.load("datahub_actions.pipeline.pipeline_config").PipelineConfig
    command = importlib.import_module("datahub_actions.entrypoints").datahub_actions
    metadata = distribution("acryl-datahub-actions").metadata
    return {
        "pipeline": catalog.add_model(pipeline),
        "plugins": describe_plugins(package, catalog),
        "eventTypes": sorted(registry_in(package, "datahub_actions.event.event_registry").mapping),
        "extras": sorted(metadata.get_all("Provides-Extra") or []),
        "command": describe_command(command, ("datahub-actions",), {}),
        "imports": index_imports(package),
        "models": catalog.models,
        "options": catalog.options,
        "enums": catalog.enums,
    }


def main(output: str, cpu_count: str) -> None:
    sys.addaudithook(refuse_network)
    with mock.patch.object(os, "cpu_count", lambda: int(cpu_count)):
        Path(output).write_text(json.dumps(probe()), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
