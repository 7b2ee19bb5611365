"""Names and locations of classes, free of anything particular to this machine."""

import inspect
import sys
from typing import Any

Json = dict[str, Any]

SOURCE_FOLDERS = {"datahub": "metadata-ingestion/src", "datahub_actions": "datahub-actions/src"}


class UnsupportedError(Exception):
    """A construct that the facts format cannot express yet."""


def class_path(cls: type) -> str:
    return f"{cls.__module__}:{cls.__qualname__}"


def repository_file(cls: type) -> str | None:
    """The class's file in DataHub's repository, or None for a third-party class."""
    parts = cls.__module__.split(".")
    if parts[0] not in SOURCE_FOLDERS:
        return None
    if hasattr(sys.modules[cls.__module__], "__path__"):
        parts.append("__init__")
    return f"{SOURCE_FOLDERS[parts[0]]}/{'/'.join(parts)}.py"


def location(cls: type) -> str:
    """`file:line`, for error messages."""
    file = repository_file(cls) or cls.__module__
    try:
        return f"{file}:{inspect.getsourcelines(cls)[1]}"
    except (OSError, TypeError):
        return file


def compact(record: Json) -> Json:
    """Drops what is absent, false or empty, but keeps zero."""
    return {
        key: value
        for key, value in record.items()
        if value is not None and value is not False and value not in ([], {})
    }
