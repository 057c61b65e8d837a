"""Validation of buffers, files and streams of them."""

from __future__ import annotations

import os
from itertools import chain

from spvcheck import _native
from spvcheck._base.reading import MAGIC_NUMBERS, read_file
from spvcheck._base.record import Frozen
from spvcheck._diagnostics.report import CLEAN, Report, StoredFindings
from spvcheck._settings.options import (
    LIMITS,
    SWITCHES,
    checked_ignore,
    checked_max_errors,
    checked_options,
    rule_names,
    specialization,
    switch,
    thread_count,
)
from spvcheck.environments import Environment, environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from typing_extensions import Buffer, Unpack

    from spvcheck._base.reading import StrPath
    from spvcheck._inputs.loading import Loaded, Malformed
    from spvcheck._settings.keywords import Options

DEFAULT_ENV = "spv1.6"
DEFAULT_MAX_ERRORS = 100
_MAX_CACHED_VALIDATORS = 256


class Validator(Frozen):
    """Settings, checked and compiled once. Immutable, thread-safe and picklable.

    Args:
        env: The target, by name or as an `Environment`.
        strict: Make warnings errors, and turn pedantic rules on.
        max_errors: Stop after this many errors. It also bounds the warnings.
        ignore: Names of rules that report nothing.
        options: `warnings_as_errors`, `lint`, spirv-val's switches and limits in snake case, and
            `specialize={spec_id: value}`.

    Raises:
        ValueError: For an unknown environment or rule, or a number out of range.
        TypeError: For an unknown option, or a value of the wrong type.
    """

    # A slot is read faster than the instance dictionary, which shows on small modules.
    __slots__ = ("_check",)

    #: The target.
    env: Environment
    #: The keyword arguments, in canonical form.
    _settings: dict[str, Any]
    _checker: _native.Checker
    _check: Callable[[Buffer], _native.Findings | None]

    def __init__(
        self,
        env: str | Environment = DEFAULT_ENV,
        *,
        strict: bool = False,
        max_errors: int = DEFAULT_MAX_ERRORS,
        ignore: Iterable[str] = (),
        **options: Unpack[Options],
    ) -> None:
        target = environment(env)
        settings = {
            "strict": switch("strict", strict),
            "max_errors": checked_max_errors(max_errors),
            "ignore": checked_ignore(ignore),
            **checked_options(options),
        }
        vars(self).update(env=target, _settings=settings, _checker=_compile(target, settings))
        object.__setattr__(self, "_check", self._checker.check)

    def validate(self, data: Buffer) -> Report:
        """Validate the binary module in a buffer."""
        try:
            found = self._check(data)
        except TypeError:
            raise _not_a_buffer(data) from None
        return CLEAN if found is None else Report(found, self)

    def validate_file(self, path: StrPath) -> Report:
        """Validate a file that holds a binary module, assembly or a hex dump."""
        if not isinstance(path, str | os.PathLike):
            kind = type(path).__name__
            raise TypeError(f"path must be a str or a path, not {kind}; validate() takes buffers")
        return self._validate_contents(read_file(path), os.fsdecode(path))

    def validate_many(
        self, modules: Iterable[Buffer | StrPath], *, jobs: int | None = None
    ) -> Iterator[Report]:
        """Validate buffers and files lazily, in order, on `jobs` threads."""
        if isinstance(modules, str | bytes | bytearray | memoryview | os.PathLike):
            kind = type(modules).__name__
            raise TypeError(f"modules must be an iterable of buffers or paths, not one {kind}")
        batches = _native.Batches(self._checker, iter(modules), thread_count(jobs))
        return chain.from_iterable(map(self._reports, batches))

    def _reports(
        self, batch: tuple[int, list[tuple[int, Any, bool, _native.Findings | None]]]
    ) -> Iterable[Report]:
        count, notable = batch
        items: list[Any] = [CLEAN] * count
        deferred = set()
        for index, item, is_validated, found in notable:
            if is_validated:
                path = item if item is None or type(item) is str else os.fsdecode(item)
                items[index] = Report(found, self, path)
            else:
                items[index] = item
                deferred.add(index)
        if not deferred:
            return items

        def finish(index: int, item: Any) -> Report:
            if index not in deferred:
                return item  # type: ignore[no-any-return]
            is_path = isinstance(item, str | os.PathLike)
            return self.validate_file(item) if is_path else self.validate(item)

        # Unlike a generator, a map goes on after one item has raised.
        return map(finish, range(count), items)

    def _validate_contents(self, contents: bytes, path: str) -> Report:
        if contents.startswith(MAGIC_NUMBERS):
            return Report(self._check(contents), self, path)
        from spvcheck._inputs.loading import load

        return self._validate_loaded(load(contents, path, self.env), path)

    def _validate_assembly(self, text: str, path: str, version: str | None = None) -> Report:
        from spvcheck._inputs.loading import load_assembly

        return self._validate_loaded(load_assembly(text, self.env, version), path)

    def _validate_loaded(self, loaded: Loaded | Malformed, path: str) -> Report:
        from spvcheck._inputs.loading import Malformed

        if isinstance(loaded, Malformed):
            error = (loaded.rule, "error", loaded.message, None, None, [], loaded.help, [])
            return Report(StoredFindings(b"", False, False, [error]), self, path, loaded.fault)
        found = self._check(loaded.module)
        return Report(found, self, path, found and loaded.origin)

    def _with(self, **changes: Any) -> Validator:
        return cached_validator(changes.pop("env", self.env), self._settings | changes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Validator):
            return NotImplemented
        return (self.env, self._settings) == (other.env, other._settings)

    def __hash__(self) -> int:
        return hash((self.env, *self._settings.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return cached_validator, (self.env, self._settings)

    def __repr__(self) -> str:
        defaults = {"strict": False, "max_errors": DEFAULT_MAX_ERRORS, "ignore": ()}
        given = (item for item in self._settings.items() if item not in defaults.items())
        return f"Validator({self.env.name!r}{''.join(f', {k}={v!r}' for k, v in given)})"


def _compile(target: Environment, settings: dict[str, Any]) -> _native.Checker:
    switches = {*target.switches, *(name for name in settings if name in SWITCHES)}
    if "before_hlsl_legalization" in switches:
        switches.add("relax_logical_pointer")
    values = settings.get("specialize")
    described = target._describe()
    return _native.Checker(
        {
            **described,
            "warnings_are_errors": described["warnings_are_errors"]
            or "warnings_as_errors" in settings,
            "lint": "lint" in settings,
            "switches": list(switches),
            "limits": [item for item in settings.items() if item[0] in LIMITS],
            "strict": settings["strict"],
            "max_errors": settings["max_errors"],
            "ignored": settings["ignore"],
            "specialization": None if values is None else list(values.items()),
        }
    )


# By environment where all else is default, and otherwise by every argument.
_validators: dict[object, Validator] = {}


def _remember(key: object, validator: Validator) -> Validator:
    if len(_validators) >= _MAX_CACHED_VALIDATORS:
        _validators.clear()
    _validators[key] = validator
    return validator


def cached_validator(env: str | Environment, settings: dict[str, Any]) -> Validator:
    """`Validator(env, **settings)`, reused if it was asked for lately."""
    if "ignore" in settings:
        settings = settings | {"ignore": rule_names(settings["ignore"])}
    if settings.get("specialize") is not None:
        settings = settings | {"specialize": specialization(settings["specialize"])}
    key = (env, *settings.items())
    try:
        known = _validators.get(key)
    except TypeError:
        return Validator(env, **settings)
    return known or _remember(key, Validator(env, **settings))


def _not_a_buffer(data: object) -> TypeError:
    return TypeError(
        f"data must be bytes or another buffer, not {type(data).__name__};"
        " use validate_file() for a path, or assemble() for assembly text"
    )


def validate(
    data: Buffer,
    env: str | Environment = DEFAULT_ENV,
    *,
    strict: bool = False,
    max_errors: int = DEFAULT_MAX_ERRORS,
    ignore: Iterable[str] = (),
    **options: Unpack[Options],
) -> Report:
    """Validate a binary module of either byte order. An invalid one is a result, not an exception.

    Args:
        data: Any buffer: bytes, bytearray, memoryview, mmap, `array("I")`, a NumPy array.
        env: The target, by name or as an `Environment`.
        strict: Make warnings errors, and turn pedantic rules on.
        max_errors: Stop after this many errors. It also bounds the warnings.
        ignore: Names of rules that report nothing.
        options: `warnings_as_errors`, `lint`, spirv-val's switches and limits in snake case, and
            `specialize={spec_id: value}`.
    """
    # A small module takes about a microsecond, so this path makes no Python call.
    if strict is False and max_errors is DEFAULT_MAX_ERRORS and not ignore:
        key = (env, *options.items()) if options else env
        try:
            validator = _validators[key]
        except KeyError:
            validator = _remember(key, Validator(env, **options))
        except TypeError:
            validator = cached_validator(env, dict(options))
    else:
        settings = {"strict": strict, "max_errors": max_errors, "ignore": ignore, **options}
        validator = cached_validator(env, settings)
    try:
        check = validator._check
        found = check(data)
    except TypeError:
        raise _not_a_buffer(data) from None
    return CLEAN if found is None else Report(found, validator)


def validate_file(
    path: StrPath,
    env: str | Environment = DEFAULT_ENV,
    *,
    strict: bool = False,
    max_errors: int = DEFAULT_MAX_ERRORS,
    ignore: Iterable[str] = (),
    **options: Unpack[Options],
) -> Report:
    """Like `validate`, for a file that holds a binary module, assembly or a hex dump.

    Raises:
        OSError: If the file cannot be read.
    """
    settings = {"strict": strict, "max_errors": max_errors, "ignore": ignore, **options}
    return cached_validator(env, settings).validate_file(path)


def validate_many(
    modules: Iterable[Buffer | StrPath],
    env: str | Environment = DEFAULT_ENV,
    *,
    strict: bool = False,
    max_errors: int = DEFAULT_MAX_ERRORS,
    ignore: Iterable[str] = (),
    jobs: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Report]:
    """Like `validate`, for many buffers and files: lazily, in order and in bounded memory.

    `jobs` is the number of threads, by default one for each core. A file that cannot be read
    raises `OSError` in its turn, after which the iterator goes on with the next module.
    """
    settings = {"strict": strict, "max_errors": max_errors, "ignore": ignore, **options}
    return cached_validator(env, settings).validate_many(modules, jobs=jobs)
