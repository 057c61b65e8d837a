"""A module as a sequence of instructions, which are made on demand from the extension's tables."""

from __future__ import annotations

import itertools
import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, final, overload

from spvcheck import _native
from spvcheck._base.cached import cached_property
from spvcheck._base.printable import count, printable
from spvcheck._base.reading import bytes_of
from spvcheck._base.values import uint32
from spvcheck._diagnostics.subject import DebugInformation, SourceLocation
from spvcheck._inputs.assembly import encoded
from spvcheck._inputs.errors import DisassemblyError
from spvcheck._inputs.foreign import describe_undecodable

if TYPE_CHECKING:
    from spvcheck._base.buffers import Buffer

_LONGEST_REPR = 100
_serial_numbers = itertools.count()


class _Debug(DebugInformation):
    """Shares its tables with the list of instructions."""

    def __init__(self, module: bytes, instructions: _native.InstructionList) -> None:
        super().__init__(module)
        self._instructions = instructions

    @cached_property
    def debug_info(self) -> _native.DebugInfo:
        return self._instructions.debug_info()


@final
class Instruction:
    """One instruction of a `Module`. `str(instruction)` is its assembly, with ids as numbers."""

    __slots__ = ("_index", "_module")

    def __init__(self, _module: Module, _index: int, /) -> None:
        self._module = _module
        self._index = _index

    @property
    def index(self) -> int:
        """Its place in the module, from 0."""
        return self._index

    @property
    def opcode(self) -> str:
        """Such as "OpLoad"; "OpUnknown" for one that spvcheck does not know."""
        return self._module._list.opcode(self._index)

    @property
    def result_id(self) -> int | None:
        """The id that it defines."""
        return self._module._list.result_id(self._index)

    @property
    def type_id(self) -> int | None:
        """The id of its result's type."""
        return self._module._list.type_id(self._index)

    @property
    def operands(self) -> tuple[Any, ...]:
        """Those after the type and the result.

        Ids and numbers are `int` or `float`, and strings and enumerants are `str`. From the first
        operand that is malformed, each word is an `int`.
        """
        return self._module._list.operands(self._index)

    @property
    def function(self) -> Instruction | None:
        """The `OpFunction` of the function that it starts, ends or is inside."""
        return self._module._optional(self._module._list.function(self._index))

    @property
    def source(self) -> SourceLocation | None:
        """The line of the shader, if debug information gives it."""
        module = self._module
        return module._debug.shader_location(module._list.word_offset(self._index))

    def __str__(self) -> str:
        return self._module._list.text(self._index)

    def __repr__(self) -> str:
        return f"<Instruction {self._index}: {printable(str(self), _LONGEST_REPR)}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Instruction):
            return NotImplemented
        return self._index == other._index and self._module == other._module

    def __hash__(self) -> int:
        return hash((self._module, self._index))

    def __reduce__(self) -> tuple[object, ...]:
        return Instruction, (self._module, self._index)


@final
class Module(Sequence[Instruction]):
    """An immutable sequence of instructions, numbered as in `Diagnostic.instruction`.

    `bytes(module)` gives its words back, and spvcheck takes it wherever it takes a buffer. The
    methods that take an id also take None, so that any `result_id` or `type_id` can be passed.

    Args:
        data: Any buffer that holds a binary module, in either byte order. It need not be valid.

    Raises:
        DisassemblyError: If it has no header, or its word counts do not add up.
    """

    __slots__ = ("_debug", "_list", "_module_bytes", "_serial")

    def __init__(self, data: Buffer) -> None:
        if isinstance(data, str | os.PathLike):
            raise TypeError("Module takes a module's bytes: read the file, or assemble() the text")
        try:
            self._list = _native.InstructionList(data)
        except DisassemblyError as error:
            raise _explained(error, data) from None
        #: By this name the rest of the API takes it for a buffer, without importing the class.
        self._module_bytes = bytes_of(self._list.data)
        self._debug = _Debug(self._module_bytes, self._list)
        #: Shared once modules have compared equal, since each `==` of instructions asks again.
        self._serial = next(_serial_numbers)

    @property
    def version(self) -> tuple[int, int]:
        """The SPIR-V version in its header, such as `(1, 3)`."""
        return self._list.version

    @property
    def bound(self) -> int:
        """The id bound in its header."""
        return self._list.bound

    def definition(self, id: int | None) -> Instruction | None:
        """The instruction whose result it is: the first, if there are several."""
        return None if id is None else self._optional(self._list.definition(uint32("id", id)))

    def uses(self, id: int | None) -> tuple[Instruction, ...]:
        """The instructions that have it as an operand or as their type, once each and in order."""
        return () if id is None else tuple(self._each(self._list.uses(uint32("id", id))))

    def name(self, id: int | None, member: int | None = None) -> str | None:
        """What `OpName` calls it, or `OpMemberName` that member of it. An empty name is None."""
        return None if id is None else self._list.name(*_target(id, member))

    def decorations(self, id: int | None, member: int | None = None) -> tuple[Instruction, ...]:
        """The instructions that decorate it or that member of it, directly or through a group."""
        return () if id is None else tuple(self._each(self._list.decorations(*_target(id, member))))

    def replace(self, replacements: Mapping[int, str | Instruction | None]) -> Module:
        """A new module, with assembly in the place of the instructions of those indexes.

        A text holds any number of instructions, an `Instruction` stands for its `str()`, and None
        is none. `%9` is id 9, and a name gets a new id, the same in every text. The bound grows to
        cover them. Nothing is validated.

        Raises:
            AssemblyError: At the first mistake in a text.
            IndexError: For an index that the module does not have.
        """
        if not isinstance(replacements, Mapping):
            kind = type(replacements).__name__
            raise TypeError(f"replace takes a dict from indexes to assembly or None, not {kind}")
        texts: dict[int, bytes] = {}
        for key, text in replacements.items():
            index = self._checked(key)
            if index in texts:
                raise ValueError(f"instruction {index} is replaced twice, once by a negative index")
            if not isinstance(text, str | Instruction | None):
                kind = type(text).__name__
                wanted = "a str, an Instruction or None"
                raise TypeError(f"the text for instruction {key} must be {wanted}, not {kind}")
            texts[index] = encoded(str(text or ""))
        return Module(self._list.replace(sorted(texts.items())))

    def _optional(self, index: int | None) -> Instruction | None:
        return None if index is None else Instruction(self, index)

    def _each(self, indexes: Iterable[int]) -> Iterator[Instruction]:
        return map(Instruction, itertools.repeat(self), indexes)

    def _checked(self, index: SupportsIndex) -> int:
        if not hasattr(index, "__index__"):
            raise TypeError(f"an instruction's index is an integer, not {type(index).__name__}")
        number, length = operator.index(index), len(self)
        if not -length <= number < length:
            raise IndexError(f"no instruction {number}: the module has {length}")
        return number % length

    @overload
    def __getitem__(self, index: SupportsIndex) -> Instruction: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Instruction, ...]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Instruction | tuple[Instruction, ...]:
        if isinstance(index, slice):
            return tuple(self._each(range(len(self))[index]))
        return Instruction(self, self._checked(index))

    def __len__(self) -> int:
        return len(self._list)

    def __iter__(self) -> Iterator[Instruction]:
        return self._each(range(len(self)))

    def __contains__(self, value: object) -> bool:
        return isinstance(value, Instruction) and value._module == self

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        """The same as `instruction.index`, for an instruction of this module."""
        if value not in self or value.index not in range(len(self))[start:stop]:
            raise ValueError(f"{value!r} is not among those instructions")
        return int(value.index)

    def __bytes__(self) -> bytes:
        return self._module_bytes

    def __repr__(self) -> str:
        major, minor = self.version
        return f"<Module of SPIR-V {major}.{minor}: {count(len(self), 'instruction')}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Module):
            return NotImplemented
        if self._serial == other._serial:
            return True
        # Bytes remember their hash, so those that differ only late are not read each time.
        if hash(self) != hash(other) or self._module_bytes != other._module_bytes:
            return False
        self._serial = other._serial = min(self._serial, other._serial)
        return True

    def __hash__(self) -> int:
        return hash(self._module_bytes)

    def __reduce__(self) -> tuple[object, ...]:
        return Module, (bytes(self),)


def _target(id: int, member: int | None) -> tuple[int, int | None]:
    return uint32("id", id), None if member is None else uint32("member", member)


def _explained(error: DisassemblyError, data: Buffer) -> DisassemblyError:
    """With what the input is instead of a module, where that can be told."""
    if memoryview(data).nbytes > _native.MAX_BYTES:  # type: ignore[arg-type]
        return error
    hint = describe_undecodable(bytes_of(data), error.byte_offset)
    return DisassemblyError("; ".join(filter(None, hint)), error.byte_offset) if hint else error
