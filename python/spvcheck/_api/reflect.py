"""Reflection of buffers, and of the contents of files."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spvcheck import _native
from spvcheck._api.validator import DEFAULT_ENV, cached_validator
from spvcheck._base.errors import Error
from spvcheck._base.reading import not_a_buffer
from spvcheck._diagnostics.report import InvalidModuleError, Report
from spvcheck._reflection.reflection import Reflection
from spvcheck._settings.names import require_names
from spvcheck._settings.options import specialization

if TYPE_CHECKING:
    from spvcheck._base.buffers import Buffer
    from spvcheck._inputs.origin import Origin
    from spvcheck._settings.keywords import SpecValues


def reflect(data: Buffer, *, specialize: SpecValues = None) -> Reflection:
    """Say what a binary module of either byte order contains. It needs no target.

    Args:
        data: Any buffer: bytes, bytearray, memoryview, mmap, `array("I")`, a NumPy array.
        specialize: Values by SpecId or name, for the lengths and sizes that depend on them.

    Raises:
        InvalidModuleError: For an error that makes a declaration ambiguous, but for no other.
        Error: If the result would be out of all proportion to the module.
        ValueError: If no constant has a name in `specialize`.
    """
    found = _reflect(data, specialize, None, None)
    if specialize:
        require_names(specialization(specialize), [data])
    return found


def reflect_contents(contents: bytes, path: str, specialize: SpecValues) -> Reflection:
    """Like `reflect`, for a file that holds a module in any form."""
    from spvcheck._inputs.loading import Malformed, load

    validator = cached_validator(DEFAULT_ENV, {})
    loaded = load(contents, path, validator.env)
    if isinstance(loaded, Malformed):
        raise InvalidModuleError(validator._validate_loaded(loaded, path))
    return _reflect(loaded.module, specialize, path, loaded.origin)


def _reflect(
    data: Buffer, given: SpecValues, path: str | None, origin: Origin | None
) -> Reflection:
    values = None if given is None else list(specialization(given).items())
    try:
        found = _native.reflect(data, values)
    except TypeError:
        raise not_a_buffer(data) from None
    except OverflowError:
        raise InvalidModuleError(cached_validator(DEFAULT_ENV, {}).validate(data)) from None
    if isinstance(found, Reflection):
        return found
    if not isinstance(found, _native.Findings):
        raise Error("the module repeats its shared declarations too often to be reflected")
    validator = cached_validator(DEFAULT_ENV, {"specialize": given or None})
    raise InvalidModuleError(Report(found, validator, path, origin))
