"""Types, which are views into one table, so that shared and cyclic ones never unfold."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeVar, cast

from spvcheck._reflection.data import Data
from spvcheck._reflection.dtypes import dtype_of
from spvcheck._reflection.equality import are_alike
from spvcheck._reflection.glsl_names import glsl_name

if TYPE_CHECKING:
    import numpy

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Image:
    """The properties of an image type."""

    #: SPIR-V's name: "1D", "2D", "3D", "Cube", "Rect", "Buffer" or "SubpassData".
    dim: str
    arrayed: bool
    multisampled: bool
    #: None where the module leaves it open.
    depth: bool | None
    #: SPIR-V's name, such as "Rgba8"; None for an unknown format.
    format: str | None
    #: The GLSL spelling of a texel's components.
    sampled_type: str


@dataclass(frozen=True, slots=True)
class Member:
    """A member of a struct. Its offset is from the start of that struct."""

    name: str | None
    #: None where the module gives none.
    offset: int | None
    type: Type

    @property
    def size(self) -> int | None:
        return self.type.size


class _Field(Generic[_Value]):
    """An attribute of a type that is the field of that name in its record, or else None."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, of: Type | None, owner: type | None = None) -> _Value:
        return cast("_Value", self if of is None else of._record.get(self._name))


class Type:
    """A type, in the layout that it has where it is used. `str()` gives the GLSL spelling.

    Two are equal if they have the same names and layout at every depth, even across modules.
    """

    __slots__ = ("_data", "_id", "_members")

    _data: Data
    _id: int
    _members: tuple[Member, ...]
    #: Such as "float", "vector", "matrix", "array", "runtime_array", "struct" or "pointer".
    kind: _Field[str] = _Field()
    #: A struct's name, or the GLSL name of a type that is no array, pointer or function.
    name: _Field[str | None] = _Field()
    #: In bytes. A block's leaves out its runtime array, which like an opaque type has None.
    size: _Field[int | None] = _Field()
    #: In bytes, as in std430 or, in a kernel, OpenCL C.
    alignment: _Field[int | None] = _Field()
    #: The width of an integer or float.
    bits: _Field[int | None] = _Field()
    #: How many components, columns or elements it has.
    length: _Field[int | None] = _Field()
    #: The bytes from one element of an array, or one pointee of a pointer, to the next.
    array_stride: _Field[int | None] = _Field()
    #: The bytes from one column of a matrix to the next or, if it is row-major, one row.
    matrix_stride: _Field[int | None] = _Field()
    #: SPIR-V's name for where a pointer points.
    storage_class: _Field[str | None] = _Field()

    def __init__(self, _data: Data, _id: int, /) -> None:
        object.__setattr__(self, "_data", _data)
        object.__setattr__(self, "_id", _id)

    @property
    def _record(self) -> dict[str, Any]:
        record: dict[str, Any] = self._data["types"][self._id]
        return record

    @property
    def row_major(self) -> bool:
        return bool(self._record.get("row_major"))

    @property
    def image(self) -> Image | None:
        """The properties of an image, with or without a sampler."""
        image = self._record.get("image")
        return None if image is None else Image(**image)

    @property
    def element(self) -> Type | None:
        """A component, column or element; what a pointer points to; what a function returns."""
        index = self._record.get("element")
        return None if index is None else Type(self._data, index)

    @property
    def parameters(self) -> tuple[Type, ...]:
        return tuple(Type(self._data, index) for index in self._record.get("parameters", ()))

    @property
    def members(self) -> tuple[Member, ...]:
        """Those of a struct, in order of declaration."""
        if not hasattr(self, "_members"):
            members = tuple(
                Member(member["name"], member["offset"], Type(self._data, member["type"]))
                for member in self._record.get("members", ())
            )
            object.__setattr__(self, "_members", members)
        return self._members

    def to_dtype(self, length: int = 0) -> numpy.dtype[Any]:
        """The NumPy dtype that has this layout, with `length` elements in any runtime array.

        Raises:
            ImportError: Without NumPy.
            ValueError: For a type that has no layout, such as an image, or that NumPy cannot hold.
        """
        return dtype_of(self._data["types"], self._id, length)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Type):
            return NotImplemented
        return are_alike(self._data["types"], self._id, other._data["types"], other._id)

    def __hash__(self) -> int:
        return self._data.type_hashes[self._id]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Type is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("Type is immutable")

    def __reduce__(self) -> tuple[object, ...]:
        return Type, (self._data, self._id)

    def __str__(self) -> str:
        return glsl_name(self._data["types"], self._id)

    def __repr__(self) -> str:
        return f"<Type {str(self)!r}>"
