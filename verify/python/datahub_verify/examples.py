"""Runs one example as `python FILE ARGUMENTS…` would."""

import ast
import importlib
import os
import runpy
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from datahub_verify.fork import Json
from datahub_verify.guard import Guard
from datahub_verify.native_clients import KAFKA_PORT, guard_postgres

GMS_PORT = 8080

VARIABLES = {
    "DATAHUB_GMS_URL": f"http://localhost:{GMS_PORT}",
    "DATAHUB_GMS_TOKEN": "stand-in-token",
    "KAFKA_BOOTSTRAP": f"localhost:{KAFKA_PORT}",
    "SCHEMA_REGISTRY_URL": f"http://localhost:{GMS_PORT}/schema-registry/api/",
}

SHARED_PACKAGES = ("acryl_datahub_cloud", "datahub", "datahub_actions", "psycopg2", "requests")


def preload_imports(script: Path) -> None:
    """Imports what the script will, once for all forks. Errors are left for the script to meet."""
    # The client imports Cloud's SDK on first use, and that runs `file` to learn the word size.
    modules = ["acryl_datahub_cloud.sdk", "psycopg2"]
    with suppress(SyntaxError, ValueError):
        for node in ast.parse(script.read_text()).body:
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
    for module in modules:
        if module.partition(".")[0] in SHARED_PACKAGES and not module.endswith("__main__"):
            with suppress(Exception):
                importlib.import_module(module)


def run_script(script: Path, arguments: list[str]) -> Json | None:
    """How the script failed, and on which of its own lines."""
    sys.path.insert(0, str(script.parent))
    sys.argv = [str(script), *arguments]
    try:
        runpy.run_path(str(script), run_name="__main__")
    except BaseException as error:
        if isinstance(error, SystemExit) and error.code in (0, None):
            return None
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(script)]
        if isinstance(error, SyntaxError) and error.filename == str(script):
            lines.append(error.lineno)
        return {"type": type(error).__name__, "message": str(error), "line": (lines or [1])[-1]}
    return None


def run_example(request: Json, guard: Guard) -> Json:
    os.environ.update(VARIABLES)
    guard_postgres(guard)
    guard.ports[GMS_PORT] = request["port"]
    guard.allows_programs = False
    os.chdir(request["folder"])
    failure = run_script(Path(request["script"]).resolve(), request["arguments"])
    return {"failure": failure, "refusals": guard.refusals}
