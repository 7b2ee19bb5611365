import dataclasses
import datetime
import enum
import sys
from collections.abc import Callable
from typing import Annotated, Any, Generic, Literal, TypeVar

import pytest
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    field_validator,
    model_validator,
    root_validator,
)
from pydantic.json_schema import SkipJsonSchema

from datahub_facts.connectors.catalog import Catalog
from datahub_facts.connectors.naming import Json, UnsupportedError, class_path


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Filter(Strict):
    keep: list[str] = Field(default=[".*"])
    drop: list[str] = Field(default=[])


class Mode(enum.Enum):
    FAST = "FAST"

    @classmethod
    def _missing_(cls, value: object) -> "Mode | None":
        return cls.__members__.get(str(value).upper())


class Size(enum.Enum):
    SMALL = "small"


@dataclasses.dataclass
class Shelf:
    aisle: int
    labels: list[str] = dataclasses.field(default_factory=list)


def describe(model: type[BaseModel]) -> tuple[Json, dict[str, Json], Catalog]:
    catalog = Catalog()
    facts = catalog.models[catalog.add_model(model)]
    return facts, {key.split(".")[-1]: catalog.options[key] for key in facts["options"]}, catalog


def test_types() -> None:
    class Shop(Strict):
        token: SecretStr | None
        filters: dict[str, list[Filter]]
        counts: dict[Size, int]
        anything: dict  # type: ignore[type-arg]
        level: Literal["a", 1]
        hook: Callable[[], None]

    _, options, _ = describe(Shop)
    assert {name: option["type"] for name, option in options.items()} == {
        "token": {"union": ["secret", "null"]},
        "filters": {"map": {"list": {"model": class_path(Filter)}}},
        "counts": {"map": "integer", "keys": {"enum": class_path(Size)}},
        "anything": {"map": "any"},
        "level": {"literal": ["a", 1]},
        "hook": "python",
    }
    assert all(option["required"] for option in options.values())


def test_defaults() -> None:
    class Shop(Strict):
        open: bool = False
        note: str | None = None
        tags: set[str] = Field(default={"b", "c", "a"})
        tables: Filter = Filter(keep=[".*"], drop=["tmp"])
        until: datetime.datetime = Field(default_factory=datetime.datetime.now)
        mode: Mode = Mode.FAST
        certificates: str = f"{sys.prefix}/bundle.pem"
        pages: int = sys.maxsize

    _, options, _ = describe(Shop)
    assert {name: option["default"] for name, option in options.items() if "default" in option} == {
        "open": False,
        "tags": ["a", "b", "c"],
        "tables": {"drop": ["tmp"]},
        "mode": "FAST",
    }
    assert all(options[name]["computedDefault"] for name in ("until", "certificates", "pages"))


def test_aliases_limits_and_hidden_options_without_descriptions() -> None:
    class Shop(BaseModel):
        model_config = ConfigDict(populate_by_name=True)
        page_size: int = Field(default=1, ge=0, alias="pageSize", description="Prose")
        debug: Annotated[bool, SkipJsonSchema()] = False

    model, options, _ = describe(Shop)
    assert model["allowsExtraKeys"]
    assert options["debug"]["hidden"]
    assert options["page_size"] == {
        "name": "pageSize",
        "aliases": ["page_size"],
        "type": "integer",
        "limits": {"minimum": 0},
        "default": 1,
    }


def test_an_option_belongs_to_the_class_that_declares_it() -> None:
    class Narrow(Filter):
        drop: list[str] = Field(default=["tmp"])

    model, options, _ = describe(Narrow)
    assert model["options"] == [f"{class_path(Filter)}.keep", f"{class_path(Narrow)}.drop"]
    assert options["drop"]["overrides"] == [f"{class_path(Filter)}.drop"]


class Folder(Strict):
    children: "list[Folder]"


def test_a_recursive_model_is_stored_once() -> None:
    assert list(describe(Folder)[2].models) == [class_path(Folder)]


Bounded = TypeVar("Bounded", bound=Filter)


def test_dataclasses_open_type_variables_and_enums() -> None:
    class Shop(Strict, Generic[Bounded]):
        shelf: Shelf
        tables: Bounded
        choice: Mode | Size

    _, options, catalog = describe(Shop)
    assert options["tables"]["type"] == {"model": class_path(Filter)}
    assert catalog.options[f"{class_path(Shelf)}.aisle"]["required"]
    assert catalog.options[f"{class_path(Shelf)}.labels"]["default"] == []
    assert catalog.enums == {
        class_path(Mode): {"values": ["FAST"], "anyCase": True},
        class_path(Size): {"values": ["small"]},
    }


def helpers(old_name: str, new_name: str, field: str) -> list[Any]:
    def _validate_field_rename(cls: type, values: Json) -> Json:
        return {new_name if key == old_name else key: value for key, value in values.items()}

    def _validate_field_removal(cls: type, values: Json) -> Json:
        return {key: value for key, value in values.items() if key != field}

    def _validate_deprecated(cls: type, values: Json) -> Json:
        assert field
        return values

    functions = [_validate_field_rename, _validate_field_removal, _validate_deprecated]
    return [model_validator(mode="before")(function) for function in functions]


def test_validators() -> None:
    class Shop(Strict):
        host: str
        _rename = helpers("server", "host", "")[0]
        _removal = helpers("", "", "legacy")[1]
        _deprecation = helpers("", "", "host")[2]

        @field_validator("host", mode="before")
        @classmethod
        def as_text(cls, value: object) -> str:
            return str(value)

        @model_validator(mode="before")
        @classmethod
        def expand(cls, values: Any) -> Any:
            if isinstance(values, str):
                return {"host": values}
            values.pop("profile", None)
            return values

    model, _, _ = describe(Shop)
    del model["options"]
    assert model == {
        "renamed": {"server": "host"},
        "removed": ["legacy"],
        "deprecated": ["host"],
        "preprocessed": ["host"],
        "rewritesInput": True,
        "consumedKeys": ["profile"],
        "acceptsText": True,
    }


@pytest.mark.filterwarnings("ignore:Pydantic V1 style")
def test_a_rename_in_the_older_style_is_read_too() -> None:
    old_name, new_name = "server", "host"

    def _validate_field_rename(cls: type, values: Json) -> Json:
        return {new_name if key == old_name else key: value for key, value in values.items()}

    class Shop(Strict):
        host: str
        _rename = root_validator(pre=True)(_validate_field_rename)

    model, _, _ = describe(Shop)
    del model["options"]
    assert model == {"renamed": {"server": "host"}}


def test_an_unknown_type_is_an_error_with_place_and_remedy() -> None:
    class Shop(Strict):
        phase: complex

    with pytest.raises(UnsupportedError, match=r"test_catalog:\d+: Shop\.phase: .*annotations\.py"):
        describe(Shop)
