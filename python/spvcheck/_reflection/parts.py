"""The things that a module declares."""

from __future__ import annotations

from dataclasses import dataclass

from spvcheck._reflection.data import Data, Record
from spvcheck._reflection.types import Image, Type
from spvcheck._reflection.views import Derived, Part, read_on_demand


@read_on_demand
@dataclass(frozen=True)
class Variable(Part):
    """An input or output, or a member of one."""

    name: str | None
    #: The first location; None for a built-in.
    location: int | None
    location_count: int
    component: int
    #: The blend source of a fragment output.
    index: int
    #: SPIR-V's name, such as "Position".
    built_in: str | None
    #: "smooth", "flat", "noperspective" or "per_vertex".
    interpolation: str
    #: "center", "centroid" or "sample".
    sampling: str
    patch: bool
    per_primitive: bool
    #: Whether it is an array over vertices or primitives, of which `type` is one element.
    arrayed: bool
    type: Type
    #: Those of a block or struct.
    members: tuple[Variable, ...]


@read_on_demand
@dataclass(frozen=True)
class Descriptor(Part):
    """A variable that descriptors back."""

    name: str | None
    set: int | None
    binding: int | None
    #: Such as "uniform_buffer" or "combined_image_sampler".
    kind: str
    #: 1 for no array, None for a runtime array.
    count: int | None
    #: That of one descriptor; None for an untyped variable that states none.
    type: Type | None
    input_attachment_index: int | None
    #: What the declaration allows.
    readable: bool
    writable: bool
    #: What the module's instructions do.
    read: bool
    written: bool
    #: The names of the entry points that statically use it, and their distinct stages.
    entry_points: tuple[str, ...]
    stages: tuple[str, ...]

    @property
    def image(self) -> Image | None:
        return None if self.type is None else self.type.image


def _users(descriptor: Part) -> list[Record]:
    data: Data = descriptor._plain_data()
    return data.users(descriptor._position())


# The plain data leaves these out, as its entry points tell them.
Derived.add(Descriptor, "entry_points", lambda it: tuple(entry["name"] for entry in _users(it)))
Derived.add(Descriptor, "stages", lambda it: tuple({entry["stage"]: None for entry in _users(it)}))


@read_on_demand
@dataclass(frozen=True)
class PushConstantBlock(Part):
    name: str | None
    #: The bytes that its members take, from the lowest offset on.
    offset: int
    size: int
    type: Type


@read_on_demand
@dataclass(frozen=True)
class ShaderRecord(Part):
    """The block that a ray tracing shader reads from its shader binding table."""

    name: str | None
    type: Type


@read_on_demand
@dataclass(frozen=True)
class SpecializationConstant(Part):
    name: str | None
    id: int
    type: Type
    #: The module's own value, whatever `specialize` gives.
    default: bool | int | float | None


@read_on_demand
@dataclass(frozen=True)
class Argument(Part):
    """An argument of a kernel."""

    name: str | None
    type: Type
    #: "global", "constant", "local", "generic", or "private" for one that is passed by value.
    address_space: str
    #: "read_only", "write_only" or "read_write" for an image or pipe.
    access: str | None
    #: Any of "const", "restrict" and "volatile".
    qualifiers: tuple[str, ...]
    #: The alignment that the kernel expects of what a pointer points to, where it says.
    pointee_alignment: int | None

    @property
    def size(self) -> int | None:
        return self.type.size

    @property
    def alignment(self) -> int | None:
        return self.type.alignment


@read_on_demand
@dataclass(frozen=True)
class Symbol(Part):
    """An import or export."""

    name: str
    #: "function" or "variable".
    kind: str
    type: Type
    #: Whether other modules can export it too.
    link_once: bool


@read_on_demand
@dataclass(frozen=True)
class ExecutionMode(Part):
    #: SPIR-V's name, such as "OutputVertices".
    name: str
    #: A constant stands for its value, or None if that is undefined, and a type for its width.
    operands: tuple[int | None, ...]


@read_on_demand
@dataclass(frozen=True)
class EntryPoint(Part):
    name: str
    #: Such as "vertex", "compute" or "kernel".
    stage: str
    modes: tuple[ExecutionMode, ...]
    workgroup_size: tuple[int, int, int] | None
    #: For each dimension, the ids of the specialization constants that it depends on.
    workgroup_spec_ids: tuple[tuple[int, ...], ...] | None
    #: By location, with the built-ins last.
    inputs: tuple[Variable, ...]
    outputs: tuple[Variable, ...]
    #: Those that it statically uses.
    descriptors: tuple[Descriptor, ...]
    written_descriptors: tuple[Descriptor, ...]
    push_constants: tuple[PushConstantBlock, ...]
    arguments: tuple[Argument, ...]
