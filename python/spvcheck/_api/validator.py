"""Validation of buffers, files and streams of them."""

from __future__ import annotations

import os
from functools import update_wrapper

from spvcheck import _native
from spvcheck._base.reading import MAGIC_NUMBERS, is_one_module, not_a_buffer, read_file
from spvcheck._diagnostics.report import Report, StoredFindings, bare_error
from spvcheck._settings.compiled import CompiledSettings
from spvcheck._settings.names import NameSearch
from spvcheck._settings.options import SETTINGS, thread_count
from spvcheck.environments import Environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, TypeVar

    from typing_extensions import Unpack

    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._inputs.loading import Loaded, Malformed
    from spvcheck._settings.baseline import Matched
    from spvcheck._settings.keywords import Options

    _Function = TypeVar("_Function", bound=Callable[..., Report])

DEFAULT_ENV = "spv1.6"
DEFAULT_MAX_ERRORS: int = SETTINGS["max_errors"]["default"]


class Validator(CompiledSettings):
    """Settings, checked and compiled once. Immutable, thread-safe and picklable.

    Args:
        env: The target, by name or as an `Environment`; "auto" chooses one for each module.
        strict: Make warnings errors, and turn pedantic rules on.
        max_errors: Stop after this many errors. It also bounds the warnings.
        ignore: Names of rules that report nothing, or patterns such as "layout/*".
        options: `warn` and `deny`, which take rules as `ignore` does; `warnings_as_errors`;
            `lint`; spirv-val's switches and limits in snake case; `specialize`, by SpecId or name;
            `assume`, with what the host passes, such as `{"count": range(64, 129)}`.

    Raises:
        ValueError: For an unknown environment or rule, or a number out of range. Its methods raise
            it for a name in `specialize` or `assume` that none of their modules has.
        TypeError: For an unknown option, or a value of the wrong type.
    """

    # A slot is read faster than the instance dictionary, which shows on small modules.
    __slots__ = ("_clean",)

    #: The target.
    env: Environment
    #: The report on every buffer with nothing to report.
    _clean: Report

    def __init__(
        self,
        env: str | Environment = DEFAULT_ENV,
        *,
        strict: bool = False,
        max_errors: int = DEFAULT_MAX_ERRORS,
        ignore: Iterable[str] = (),
        **options: Unpack[Options],
    ) -> None:
        super().__init__(env, strict=strict, max_errors=max_errors, ignore=ignore, **options)
        object.__setattr__(self, "_clean", Report(None, self))

    def validate(self, data: Buffer) -> Report:
        """Validate the binary module in a buffer."""
        report = self._validate_buffer(data)
        return self._check_names(report) if report is not self._clean else report

    def validate_file(self, path: StrPath) -> Report:
        """Validate a file that holds a binary module, assembly or a hex dump."""
        if not isinstance(path, str | os.PathLike):
            kind = type(path).__name__
            raise TypeError(f"path must be a str or a path, not {kind}; validate() takes buffers")
        return self._check_names(self._validate_any(path))

    def validate_many(
        self, modules: Iterable[Buffer | StrPath], *, jobs: int | None = None
    ) -> Iterator[Report]:
        """Validate buffers and files lazily, in order, on `jobs` threads."""
        reports = self._validate_many(modules, jobs)
        return _NamesChecked(reports) if self._given_names else reports

    def _validate_many(
        self,
        modules: Iterable[Buffer | StrPath],
        jobs: int | None,
        fall_back: Callable[[Any], Report] | None = None,
    ) -> Iterator[Report]:
        """Without a check of the names that settings give, which is left to the whole run.

        `fall_back` validates what the extension leaves to Python, such as a file of text.
        """
        if is_one_module(modules):
            kind = type(modules).__name__
            raise TypeError(f"modules must be an iterable of buffers or paths, not one {kind}")
        source, threads = iter(modules), thread_count(jobs)
        checker = None if self._is_auto else self._checker
        return _native.Reports(
            checker, source, threads, self._clean, self._report, fall_back or self._validate_any
        )

    def _report(self, found: _native.Findings | None, path: StrPath | None) -> Report:
        return Report(found, self, path if path is None or type(path) is str else os.fsdecode(path))

    def _validate_any(self, module: Buffer | StrPath) -> Report:
        if isinstance(module, str | os.PathLike):
            return self._validate_contents(read_file(module), os.fsdecode(module))
        return self._validate_buffer(module)

    def _validate_buffer(self, data: Buffer) -> Report:
        try:
            validator = self._for([data]) if self._is_auto else self
            found = validator._checker.check(data)
        except TypeError:
            raise not_a_buffer(data, "use validate_file() for a path") from None
        return validator._clean if found is None else Report(found, validator)

    def _check_names(self, report: Report) -> Report:
        """`report`, unless a name in `specialize` or `assume` is that of nothing in its modules."""
        if self._given_names:
            search = NameSearch()
            report._add_names(search)
            search.raise_if_missing()
        return report

    def _validate_contents(self, contents: bytes, path: str) -> Report:
        if contents.startswith(MAGIC_NUMBERS):
            validator = self._for([contents])
            return Report(validator._checker.check(contents), validator, path)
        from spvcheck._diagnostics.combined import CombinedReport
        from spvcheck._inputs.loading import load_all

        matched: Matched = {}
        modules = load_all(contents, path, self.env)
        reports = [self._validate_loaded(one, path, matched) for one in modules]
        return reports[0] if len(reports) == 1 else CombinedReport(reports, matched)

    def _validate_assembly(self, text: str, path: str, version: str | None = None) -> Report:
        from spvcheck._inputs.loading import load_assembly

        return self._validate_loaded(load_assembly(text, self.env, version), path)

    def _validate_loaded(
        self, loaded: Loaded | Malformed, path: str | None, matched: Matched | None = None
    ) -> Report:
        from spvcheck._inputs.loading import Malformed
        from spvcheck._inputs.origin import AssemblyOrigin

        if isinstance(loaded, Malformed):
            error = bare_error(loaded.rule, loaded.message, loaded.help)
            return Report(StoredFindings(b"", False, [error]), self, path, loaded.fault)
        validator = self._for([loaded.module])
        found = validator._checker.check(loaded.module)
        # The place of every instruction is too much to keep for nothing.
        is_idle = found is None and isinstance(loaded.origin, AssemblyOrigin)
        return Report(found, validator, path, None if is_idle else loaded.origin, matched)

    def __repr__(self) -> str:
        given = self._settings.items()
        return f"Validator({self.env.name!r}{''.join(f', {k}={v!r}' for k, v in given)})"


cached_validator = Validator._cached


class _NamesChecked:
    """Passes reports on, and at their end raises for a given name that no module had."""

    def __init__(self, reports: Iterator[Report]) -> None:
        self._reports = reports
        self._search = NameSearch()

    def __iter__(self) -> Iterator[Report]:
        return self

    def __next__(self) -> Report:
        if (report := next(self._reports, None)) is None:
            search, self._search = self._search, NameSearch()
            search.raise_if_missing()
            raise StopIteration
        report._add_names(self._search)
        return report


def _compiled(env: str | Environment, keywords: Iterable[tuple[str, int]]) -> _native._Compiled:
    validator = cached_validator(env, dict(keywords))
    return None if validator._is_auto else validator._checker, validator._clean, validator._report


def _with_fast_path(function: _Function) -> _Function:
    """Small modules take microseconds, so a target, switches and `max_errors` need no Python."""
    native = _native.NativeValidate(function, DEFAULT_ENV, _compiled)
    return update_wrapper(native, function)  # type: ignore[return-value]


@_with_fast_path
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
        env: The target, by name or as an `Environment`; "auto" chooses one for each module.
        strict: Make warnings errors, and turn pedantic rules on.
        max_errors: Stop after this many errors. It also bounds the warnings.
        ignore: Names of rules that report nothing, or patterns such as "layout/*".
        options: `warn` and `deny`, which take rules as `ignore` does; `warnings_as_errors`;
            `lint`; spirv-val's switches and limits in snake case; `specialize`, by SpecId or name;
            `assume`, with what the host passes, such as `{"count": range(64, 129)}`.
    """
    settings = {"strict": strict, "max_errors": max_errors, "ignore": ignore, **options}
    return cached_validator(env, settings).validate(data)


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
