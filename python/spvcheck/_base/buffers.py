"""The type of a buffer, for type checkers. The package never imports this at run time."""

from typing import Any, Protocol, TypeAlias

import typing_extensions


class _Array(Protocol):
    """NumPy's types call an array a buffer only from Python 3.12 on."""

    @property
    def __array_interface__(self) -> dict[str, Any]: ...


class _Module(Protocol):
    """`spvcheck.Module`."""

    _module_bytes: bytes


Buffer: TypeAlias = typing_extensions.Buffer | _Array | _Module
