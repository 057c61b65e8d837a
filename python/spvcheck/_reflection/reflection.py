"""All that a module contains. Each part is wrapped in its class when it is first read."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Generic, NoReturn, TypeVar, cast

from spvcheck._reflection.data import Data, Record
from spvcheck._reflection.parts import (
    Argument,
    Descriptor,
    EntryPoint,
    ExecutionMode,
    PushConstantBlock,
    ShaderRecord,
    SpecializationConstant,
    Symbol,
    Variable,
)
from spvcheck._reflection.types import Type

#: That of `Reflection.to_dict`. It rises only when a field is removed or changes its meaning.
FORMAT_VERSION = 1

_Part = TypeVar("_Part")


class _Section(Generic[_Part]):
    """An attribute that is the section of its name, with a tuple for a list."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, found: Reflection | None, owner: type | None = None) -> _Part:
        value: Any = self if found is None else found._data[self._name]
        return cast("_Part", tuple(value) if isinstance(value, list) else value)


class Reflection:
    """What a module contains. `reflect` makes one; `print` shows it as tables."""

    _data: Data
    #: Such as (1, 3).
    spirv_version: _Section[tuple[int, int]] = _Section()
    #: The tool that wrote the module, as Khronos registered it, and that tool's own number.
    generator: _Section[str | None] = _Section()
    generator_version: _Section[int] = _Section()
    #: What `OpSource` says.
    source_language: _Section[str | None] = _Section()
    source_version: _Section[int | None] = _Section()
    source_file: _Section[str | None] = _Section()
    addressing_model: _Section[str] = _Section()
    memory_model: _Section[str] = _Section()
    #: Those that are declared, in order of name.
    capabilities: _Section[tuple[str, ...]] = _Section()
    extensions: _Section[tuple[str, ...]] = _Section()

    def __init__(self, _data: Data, /) -> None:
        vars(self)["_data"] = _data

    def _wrap(self, cls: type[_Part], record: Record, **converted: object) -> _Part:
        """Like `cls(**record | converted)`, which for a frozen dataclass is far slower."""
        part, index = object.__new__(cls), record["type"]
        converted["type"] = None if index is None else Type(self._data, index)
        vars(part).update(record, **converted)
        return part

    def _all(self, cls: type[_Part], field: str) -> tuple[_Part, ...]:
        return tuple(self._wrap(cls, record) for record in self._data[field])

    def _variable(self, record: Record) -> Variable:
        return self._wrap(Variable, record, members=tuple(map(self._variable, record["members"])))

    @cached_property
    def entry_points(self) -> tuple[EntryPoint, ...]:
        variables = list(map(self._variable, self._data["variables"]))
        return tuple(self._entry_point(entry, variables) for entry in self._data["entry_points"])

    def _entry_point(self, entry: Record, variables: list[Variable]) -> EntryPoint:
        size, spec_ids = entry["workgroup_size"], entry["workgroup_spec_ids"]
        return EntryPoint(
            entry["name"],
            entry["stage"],
            tuple(ExecutionMode(mode["name"], tuple(mode["operands"])) for mode in entry["modes"]),
            size and tuple(size),
            spec_ids and tuple(map(tuple, spec_ids)),
            tuple([variables[index] for index in entry["inputs"]]),
            tuple([variables[index] for index in entry["outputs"]]),
            tuple([self.descriptors[index] for index in entry["descriptors"]]),
            tuple([self.descriptors[index] for index in entry["written_descriptors"]]),
            tuple([self.push_constants[index] for index in entry["push_constants"]]),
            tuple(
                self._wrap(Argument, argument, qualifiers=tuple(argument["qualifiers"]))
                for argument in entry["arguments"]
            ),
        )

    @cached_property
    def descriptors(self) -> tuple[Descriptor, ...]:
        """All that are declared, by set and binding."""
        return tuple(
            self._wrap(
                Descriptor,
                record,
                entry_points=tuple([entry["name"] for entry in entries]),
                stages=tuple({entry["stage"]: None for entry in entries}),
            )
            for record, entries in self._data.descriptors_with_users()
        )

    @cached_property
    def push_constants(self) -> tuple[PushConstantBlock, ...]:
        return self._all(PushConstantBlock, "push_constants")

    @cached_property
    def shader_records(self) -> tuple[ShaderRecord, ...]:
        return self._all(ShaderRecord, "shader_records")

    @cached_property
    def specialization_constants(self) -> tuple[SpecializationConstant, ...]:
        """By id."""
        return tuple(
            self._wrap(SpecializationConstant, it, default=_NON_FINITE.get(value, value))
            for it in self._data["specialization_constants"]
            for value in [it["default"]]
        )

    @cached_property
    def imports(self) -> tuple[Symbol, ...]:
        return self._all(Symbol, "imports")

    @cached_property
    def exports(self) -> tuple[Symbol, ...]:
        return self._all(Symbol, "exports")

    def to_dict(self) -> dict[str, Any]:
        """The same as plain data, ready for JSON. Types are indexes into its list `types`."""
        return {"version": FORMAT_VERSION, **self._data.whole()}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Reflection):
            return NotImplemented
        return self._data.whole() == other._data.whole()

    def __hash__(self) -> int:
        return hash((self.capabilities, *(entry["name"] for entry in self._data["entry_points"])))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Reflection is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("Reflection is immutable")

    def __reduce__(self) -> tuple[object, ...]:
        return Reflection, (self._data,)

    def __repr__(self) -> str:
        counts = (f"{name}={len(self._data[name])}" for name in ("entry_points", "descriptors"))
        return f"<Reflection {' '.join(counts)}>"

    def __str__(self) -> str:
        from spvcheck._reflection.rendering import as_text
        from spvcheck._reflection.tables import tables_of

        return as_text(tables_of(self._data))

    def _repr_html_(self) -> str:
        from spvcheck._reflection.rendering import as_html
        from spvcheck._reflection.tables import tables_of

        return as_html(tables_of(self._data))


#: JSON has no such numbers, so the plain data spells them.
_NON_FINITE = {name: float(name) for name in ("inf", "-inf", "nan")}
