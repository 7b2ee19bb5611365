"""What a model's validators do to the input before its types are checked."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from pydantic import BaseModel

from datahub_facts.connectors.naming import Json, compact

Validator = Callable[..., Any]

# The inner functions of DataHub's pydantic_renamed_field, pydantic_removed_field and
# pydantic_field_deprecated. Their closures hold the field names.
RENAME = "_validate_field_rename"
REMOVAL = "_validate_field_removal"
DEPRECATION = "_validate_deprecated"


def describe_validators(model: type[BaseModel]) -> Json:
    renamed: dict[str, str] = {}
    removed: set[str] = set()
    deprecated = {
        field.alias or name for name, field in model.model_fields.items() if field.deprecated
    }
    custom: list[Validator] = []
    for validator in _input_validators(model):
        captured = inspect.getclosurevars(validator).nonlocals
        helper = validator.__code__.co_name
        if helper == RENAME:
            renamed[captured["old_name"]] = captured["new_name"]
        elif helper == REMOVAL:
            removed.add(captured["field"])
        elif helper == DEPRECATION:
            deprecated.add(captured["field"])
        else:
            custom.append(validator)
    consumed = {key for validator in custom for key in _popped_keys(validator)}
    return compact(
        {
            "renamed": renamed,
            "removed": sorted(removed),
            "deprecated": sorted(deprecated),
            "preprocessed": _preprocessed_fields(model),
            "rewritesInput": bool(custom),
            "consumedKeys": sorted(consumed - model.model_fields.keys()),
            "acceptsText": any(_expands_text(validator) for validator in custom),
        }
    )


def _input_validators(model: type[BaseModel]) -> list[Validator]:
    decorators = model.__pydantic_decorators__
    found: list[Any] = [*decorators.root_validators.values(), *decorators.model_validators.values()]
    return [_unwrapped(decorator.func) for decorator in found if decorator.info.mode == "before"]


def _unwrapped(validator: Validator) -> Validator:
    """Pydantic wraps a root_validator of its first version's style in a function of its own."""
    if not validator.__module__.startswith("pydantic."):
        return validator
    inner: Validator = inspect.getclosurevars(validator).nonlocals["validator"]
    return inner


def _preprocessed_fields(model: type[BaseModel]) -> list[str]:
    decorators = model.__pydantic_decorators__
    found: list[Any] = [*decorators.validators.values(), *decorators.field_validators.values()]
    names = {name for item in found if item.info.mode != "after" for name in item.info.fields}
    return sorted(
        field.alias or name
        for name, field in model.model_fields.items()
        if name in names or "*" in names
    )


def _popped_keys(validator: Validator) -> Iterator[str]:
    """Keys taken out of the input with `values.pop(key)`, which therefore pass as extra keys."""
    captured = inspect.getclosurevars(validator).nonlocals
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(validator)))):
        match node:
            case ast.Call(ast.Attribute(ast.Name(), "pop"), [ast.Constant(str(key)), *_]):
                yield key
            case ast.Call(ast.Attribute(ast.Name(), "pop"), [ast.Name(name), *_]):
                if isinstance(captured.get(name), str):
                    yield captured[name]


def _expands_text(validator: Validator) -> bool:
    try:
        return isinstance(validator("text"), dict)
    except Exception:  # Most validators assume a mapping, and fail in their own ways.
        return False
