"""What a module needs of any device, and which modules fit given devices."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NoReturn

from spvcheck import _native
from spvcheck._api.validator import DEFAULT_ENV, Validator, cached_validator
from spvcheck._base.errors import Error
from spvcheck._base.reading import bytes_of, is_one_module, read_file
from spvcheck._devices.compatibility import Compatibility
from spvcheck._devices.listing import any_device, api_of, list_needs
from spvcheck._devices.needs import Needs
from spvcheck._devices.requirements import Requirements
from spvcheck._devices.shortfalls import Tally
from spvcheck._diagnostics.report import InvalidModuleError
from spvcheck._inputs.folders import modules_in
from spvcheck._inputs.loading import Malformed, load, modules_of
from spvcheck._inputs.origin import AssemblyOrigin
from spvcheck._settings.names import NameSearch, require_names
from spvcheck._settings.options import specialization
from spvcheck.environments import Environment, environment
from spvcheck.environments._apis import APIS
from spvcheck.environments._lookup import devices as find_devices

if TYPE_CHECKING:
    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._settings.keywords import SpecValues

_SPIRV_TARGETS = [environment(f"spv1.{minor}") for minor in range(7)]


def requirements(
    data: Buffer, api: str | None = None, *, specialize: SpecValues = None
) -> Requirements:
    """The lowest version, and the extensions, features and limits, that a binary module needs.

    Args:
        data: Any buffer.
        api: "vulkan" or "opencl". By default, OpenCL for a kernel and Vulkan for the rest.
        specialize: Values of specialization constants by SpecId or name, as for `validate`.

    Raises:
        InvalidModuleError: If no device of that API can take the module.
    """
    if api is not None and api not in APIS:
        raise ValueError(f"api must be 'vulkan' or 'opencl', not {api!r}")
    needs = _needs(data, api, specialize)
    require_names(specialization(specialize or {}), [data])
    return needs.requirements()


def _needs(data: Buffer, api: str | None, specialize: SpecValues) -> Needs:
    try:
        preamble = _native.preamble(data)
    except (TypeError, OverflowError):
        # Validation says what is wrong with it.
        preamble = None
    validator = _any_device_validator(api or api_of(preamble), specialize)
    report = validator._validate_buffer(data)
    report.raise_if_invalid()
    assert preamble is not None, "a valid module has a header"
    return list_needs(data, preamble["version"], validator, report.assumed_constants)


def needs_of_contents(contents: bytes, path: str, api: str | None, specialize: SpecValues) -> Needs:
    """For a file that holds a module in any form.

    Assembly that does not give its version of SPIR-V gets the oldest in which it is valid.
    """
    validator = cached_validator(DEFAULT_ENV, {})
    for target in _SPIRV_TARGETS:
        loaded = load(contents, path, target)
        if isinstance(loaded, Malformed):
            break
        try:
            return _needs(loaded.module, api, specialize)
        except InvalidModuleError:
            validator = _any_device_validator(
                api or api_of(_native.preamble(loaded.module)), specialize
            )
        if not (isinstance(loaded.origin, AssemblyOrigin) and loaded.origin.follows_target):
            break
    raise InvalidModuleError(validator._validate_loaded(loaded, path))


def _any_device_validator(api: str, specialize: SpecValues) -> Validator:
    return cached_validator(any_device(api), {"specialize": specialize})


def compatibility(
    modules: Iterable[Buffer | StrPath],
    devices: Iterable[StrPath | Environment],
    *,
    specialize: SpecValues = None,
    ignore: Iterable[str] = (),
    warn: Iterable[str] = (),
    deny: Iterable[str] = (),
) -> Compatibility:
    """For each device, the modules that fit it, and what it lacks for the others.

    Args:
        modules: Files, folders, and buffers, which are named by their place: "#0" and so on.
        devices: Built-in profiles, `Environment`s, and files, of which every device counts. A
            named target stands for the least device of its version.
        specialize: Values of specialization constants by SpecId or name, as for `validate`.
        ignore, warn, deny: As for `validate`. Only an error keeps a module from a device.

    Raises:
        OSError: If a file cannot be read.
        Error: If a folder cannot be read or holds no module, or a device's file is malformed.
    """
    for name, given in (("modules", modules), ("devices", devices)):
        if is_one_module(given) or isinstance(given, Environment):
            raise TypeError(f"{name} must be an iterable of them, not one {type(given).__name__}")
    tallies = [Tally(device) for given in devices for device in find_devices(given)]
    if not tallies:
        raise ValueError("devices is empty")
    settings = {"specialize": specialize, "ignore": ignore, "warn": warn, "deny": deny}
    validator = cached_validator(DEFAULT_ENV, settings)
    search = NameSearch()
    for name, contents in _named_contents(modules):
        tally_contents(tallies, contents, name, validator)
        search.add(validator._given_names, modules_of(contents, name, validator.env))
    search.raise_if_missing()
    return Compatibility(tuple(tally.result() for tally in tallies))


def tally_contents(tallies: list[Tally], contents: bytes, path: str, validator: Validator) -> None:
    """Validates a file for each device, with the options of `validator`."""
    for tally in tallies:
        # What a baseline accepts, the device still lacks.
        on_device = validator._with(env=tally.device, baseline=None)
        tally.add(path, on_device._validate_contents(contents, path))


def _named_contents(modules: Iterable[Buffer | StrPath]) -> Iterator[tuple[str, bytes]]:
    def fail(folder: str, reason: str) -> NoReturn:
        raise Error(f"{folder}: {reason}")

    for index, module in enumerate(modules):
        if isinstance(module, str | os.PathLike):
            given = os.fsdecode(module)
            yield from ((path, read_file(path)) for path in modules_in(given, [given], fail))
        else:
            yield f"#{index}", bytes_of(module)
