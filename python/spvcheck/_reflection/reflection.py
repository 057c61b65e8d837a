"""All that a module contains. Each part is dressed when it is first read."""

from __future__ import annotations

import pickle
from functools import cached_property
from typing import Any, NoReturn, TypeVar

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
_Record = dict[str, Any]


class Reflection:
    """What a module contains. `reflect` makes one; `print` shows it as tables."""

    _data: _Record
    #: Such as (1, 3).
    spirv_version: tuple[int, int]
    #: The tool that wrote the module, as Khronos registered it, and that tool's own number.
    generator: str | None
    generator_version: int
    #: What `OpSource` says.
    source_language: str | None
    source_version: int | None
    source_file: str | None
    addressing_model: str
    memory_model: str
    #: Those that are declared, in order of name.
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]

    def __init__(self, _data: _Record, /) -> None:
        facts = {name: _data[name] for name in _PLAIN}
        vars(self).update(facts, _data=_data, **{name: tuple(_data[name]) for name in _TUPLES})

    def _dress(self, cls: type[_Part], record: _Record, **converted: object) -> _Part:
        index = record["type"]
        converted["type"] = None if index is None else Type(self._data["types"], index)
        return cls(**record | converted)

    def _all(self, cls: type[_Part], field: str) -> tuple[_Part, ...]:
        return tuple(self._dress(cls, record) for record in self._data[field])

    def _variable(self, record: _Record) -> Variable:
        return self._dress(Variable, record, members=tuple(map(self._variable, record["members"])))

    @cached_property
    def entry_points(self) -> tuple[EntryPoint, ...]:
        variables = list(map(self._variable, self._data["variables"]))
        return tuple(self._entry_point(entry, variables) for entry in self._data["entry_points"])

    def _entry_point(self, entry: _Record, variables: list[Variable]) -> EntryPoint:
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
                self._dress(Argument, argument, qualifiers=tuple(argument["qualifiers"]))
                for argument in entry["arguments"]
            ),
        )

    @cached_property
    def descriptors(self) -> tuple[Descriptor, ...]:
        """All that are declared, by set and binding."""
        users: list[list[_Record]] = [[] for _ in self._data["descriptors"]]
        for entry in self._data["entry_points"]:
            for index in entry["descriptors"]:
                users[index].append(entry)
        return tuple(
            self._dress(
                Descriptor,
                record,
                entry_points=tuple([entry["name"] for entry in entries]),
                stages=tuple({entry["stage"]: None for entry in entries}),
            )
            for record, entries in zip(self._data["descriptors"], users, strict=True)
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
            self._dress(SpecializationConstant, it, default=_NON_FINITE.get(value, value))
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
        # A deep copy, many times faster than the copy module makes one.
        return {"version": FORMAT_VERSION, **pickle.loads(pickle.dumps(self._data))}

    def __eq__(self, other: object) -> bool:
        return self._data == other._data if isinstance(other, Reflection) else NotImplemented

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


_TUPLES = ("spirv_version", "capabilities", "extensions")
_PLAIN = [name for name in Reflection.__annotations__ if name not in (*_TUPLES, "_data")]
#: JSON has no such numbers, so the plain data spells them.
_NON_FINITE = {name: float(name) for name in ("inf", "-inf", "nan")}
