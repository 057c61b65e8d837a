"""All that a module contains."""

from __future__ import annotations

from typing import Any, NoReturn

from spvcheck import _native
from spvcheck._base.cached import cached_property
from spvcheck._reflection.data import Data
from spvcheck._reflection.parts import (
    Descriptor,
    EntryPoint,
    PushConstantBlock,
    ShaderRecord,
    SpecializationConstant,
    Symbol,
)
from spvcheck._reflection.views import field_names, read_on_demand

#: That of `Reflection.to_dict`. It rises only when a field is removed or changes its meaning.
FORMAT_VERSION = 1


@read_on_demand
class Reflection(_native.View):
    """What a module contains. `reflect` makes one; `print` shows it as tables."""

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
    entry_points: tuple[EntryPoint, ...]
    #: All that are declared, by set and binding.
    descriptors: tuple[Descriptor, ...]
    push_constants: tuple[PushConstantBlock, ...]
    shader_records: tuple[ShaderRecord, ...]
    #: By id.
    specialization_constants: tuple[SpecializationConstant, ...]
    imports: tuple[Symbol, ...]
    exports: tuple[Symbol, ...]

    def __init__(self) -> None:
        """It takes no arguments, unlike its base. Only `pickle` calls it."""

    @cached_property
    def _data(self) -> Data:
        data: Data = self._plain_data()
        return data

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
        state = {name: getattr(self, name) for name in (*field_names(Reflection), "_data")}
        return Reflection, (), state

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
