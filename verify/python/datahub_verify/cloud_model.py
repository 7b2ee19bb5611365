"""Outlines the model in Cloud's package, in the format of entities.json but without fields."""

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from datahub_verify.fork import Json
from datahub_verify.guard import Guard


def fields_in(schema: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    """Every field with its path. A record that is only referred to by name is not entered."""
    if isinstance(schema, list):
        for member in schema:
            yield from fields_in(member, path)
    elif isinstance(schema, dict):
        yield from fields_in(schema.get("items") or schema.get("values"), (*path, "*"))
        for field in schema.get("fields", []):
            yield (*path, field["name"]), field
            yield from fields_in(field["type"], (*path, field["name"]))


def annotations(record: Json, kind: str) -> Iterator[tuple[str, Json]]:
    """An annotation is about its field, or is a map from paths inside the field."""
    for steps, field in fields_in(record):
        given, path = field.get(kind, {}), "/".join(steps)
        if any(key.startswith("/") for key in given):
            yield from ((path + inner, it) for inner, it in given.items() if it)
        elif kind in field:
            yield path, given


def describe_aspect(record: Json) -> Json:
    return {
        "record": record["name"],
        "kind": record["Aspect"].get("type", "versioned"),
        "search": [
            {
                "name": it.get("fieldName", path.rstrip("/*").rpartition("/")[2]),
                "type": it.get("fieldType", "TEXT"),
                "path": path,
            }
            for path, it in annotations(record, "Searchable")
        ],
        "relationships": [
            {"name": it["name"], "path": path} for path, it in annotations(record, "Relationship")
        ],
    }


def outline(records: list[Json]) -> Json:
    model: Json = {"entities": {}, "aspects": {}, "types": {}}
    for record in (it for it in records if "Aspect" in it):
        aspect = record["Aspect"]
        model["aspects"][aspect["name"]] = describe_aspect(record)
        namespace = record["namespace"].replace(".pegasus2avro", "")
        model["types"][record["name"]] = {"kind": "record", "namespace": namespace, "fields": []}
        if "keyForEntity" in aspect:
            model["entities"][aspect["keyForEntity"]] = {
                "category": aspect["entityCategory"],
                "keyAspect": aspect["name"],
                "key": [
                    {"name": it["name"], "type": "Urn" if "Urn" in it else "string"}
                    for it in record["fields"]
                ],
                "aspects": aspect["entityAspects"],
            }
    return model


def describe_model(_request: Json, _guard: Guard) -> Json:
    schemas = (files("acryl_datahub_cloud.metadata") / "schemas").iterdir()
    return outline([json.loads(it.read_text()) for it in schemas if it.name.endswith(".avsc")])
