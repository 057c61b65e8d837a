"""NumPy dtypes with the layout of a type. NumPy is imported only here, on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from spvcheck._base.printable import LONGEST_NAME, printable
from spvcheck._base.values import whole_number
from spvcheck._reflection.glsl_names import glsl_name

if TYPE_CHECKING:
    import numpy

#: NumPy's letter for each kind. What it has no type for is given as its bits.
_LETTERS = {
    "int": "i",
    "uint": "u",
    "float": "f",
    "bool": "u",
    "encoded_float": "u",
    "pointer": "u",
}
#: NumPy keeps sizes in a C int, and recurses on nested dtypes.
_MOST_BYTES = 2**31 - 1
_MOST_LEVELS = 32


def dtype_of(table: list[dict[str, Any]], index: int, length: int) -> numpy.dtype[Any]:
    builder = _Builder(table, whole_number("length", length, 0, _MOST_BYTES))
    # A kernel's vector of three has the size of four. Within a type, offsets and strides say so.
    dtype: numpy.dtype[Any] = builder.padded(builder.build(index, 0), table[index]["size"] or 0)
    return dtype


class _Builder:
    def __init__(self, table: list[dict[str, Any]], runtime_length: int) -> None:
        try:
            from numpy import dtype
        except ImportError as error:
            raise ImportError("to_dtype() needs NumPy: pip install numpy") from error
        self._dtype: Any = dtype
        self._table, self._runtime_length = table, runtime_length
        self._built: dict[int, numpy.dtype[Any]] = {}

    def build(self, index: int, depth: int) -> numpy.dtype[Any]:
        if index not in self._built:
            if depth > _MOST_LEVELS:
                raise self._refusal(index, f"it is nested more than {_MOST_LEVELS} deep")
            self._built[index] = self._dtype(self._describe(index, depth + 1))
        return self._built[index]

    def _refusal(self, index: int, reason: str) -> ValueError:
        return ValueError(
            f"{printable(glsl_name(self._table, index), LONGEST_NAME)} has no dtype: {reason}"
        )

    def _describe(self, index: int, depth: int) -> object:
        record = self._table[index]
        kind, size = record["kind"], record["size"]
        if size is None and kind != "runtime_array":
            raise self._refusal(index, "the module does not tell its size")
        if kind == "struct":
            return self._struct(index, depth)
        if kind in _LETTERS or kind == "opaque":
            return f"<{_LETTERS.get(kind, 'u')}{size}"
        if kind == "matrix":
            return self._matrix(index, depth)
        element = self.build(record["element"], depth)
        if kind == "vector":
            return element, (record["length"],)
        count = self._runtime_length if kind == "runtime_array" else record["length"]
        return self._repeated(index, element, count, record["array_stride"])

    def _matrix(self, index: int, depth: int) -> object:
        record = self._table[index]
        column = self._table[record["element"]]
        count, lanes = record["length"], column["length"]
        if record["row_major"]:
            count, lanes = lanes, count
        vector = self._dtype((self.build(column["element"], depth), (lanes,)))
        return self._repeated(index, vector, count, record["matrix_stride"])

    def _repeated(self, index: int, element: Any, count: int, stride: int | None) -> object:
        if stride is None:
            raise self._refusal(index, "the module does not tell its stride")
        self._check_size(index, max(count, 1) * stride)
        if element.itemsize > stride:
            raise self._refusal(index, f"its elements take more than its stride of {stride}")
        element = self.padded(element, stride)
        return element.base, (count, *element.shape)

    def padded(self, dtype: Any, size: int) -> Any:
        """NumPy's subarrays have no stride and no padding, so only a record can be made longer."""
        if dtype.itemsize >= size:
            return dtype
        fields = dtype.fields or {"value": (dtype, 0)}
        return self._record([(name, *field) for name, field in fields.items()], size)

    def _struct(self, index: int, depth: int) -> object:
        members = self._table[index]["members"]
        fields, taken = [], set()
        for position, member in enumerate(members):
            if member["offset"] is None:
                raise self._refusal(index, f"member {position} has no offset")
            name = member["name"] or f"_{position}"
            while name in taken:
                name += f"_{position}"
            taken.add(name)
            fields.append((name, self.build(member["type"], depth), member["offset"]))
        ends = (offset + dtype.itemsize for _, dtype, offset in fields)
        size = max(self._table[index]["size"], 0, *ends)
        self._check_size(index, size)
        return self._record(fields, size)

    def _record(self, fields: list[tuple[str, Any, int]], size: int) -> Any:
        names, formats, offsets = ([field[part] for field in fields] for part in range(3))
        return self._dtype(
            {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
        )

    def _check_size(self, index: int, size: int) -> None:
        if size > _MOST_BYTES:
            raise self._refusal(index, f"it takes {size} bytes, and NumPy's limit is 2 GiB")
