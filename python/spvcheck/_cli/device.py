"""The flags that describe a device, and `spvcheck requirements`."""

from __future__ import annotations

import sys
from typing import Any

from spvcheck._api.validator import DEFAULT_ENV, Validator
from spvcheck._cli.common import INVALID, SUCCESS, painter, read_input
from spvcheck._cli.parser import Parser
from spvcheck._diagnostics.report import InvalidModuleError, Report
from spvcheck.environments import Environment, environment
from spvcheck.environments._lookup import device as find_device


def shaped_target(settings: dict[str, Any]) -> Environment:
    """Takes the target, and all that shapes it, out of `settings`."""
    env, device, select = (settings.pop(name, None) for name in ("env", "device", "select"))
    if device is None and select is not None:
        raise ValueError("--select picks from the file of --device, which is not given")
    if device is not None and env is not None:
        raise ValueError("--device and --target-env each name a target; give one of them")
    if isinstance(select, str) and select.isdecimal():
        select = int(select)
    target = environment(env or DEFAULT_ENV) if device is None else find_device(device, select)
    extensions, features = (_names(key, settings.pop(key, [])) for key in ("extension", "feature"))
    return (
        target.extend(extensions=extensions, features=features)
        if extensions or features
        else target
    )


def _names(key: str, given: object) -> list[str]:
    if not isinstance(given, list) or not all(isinstance(names, str) for names in given):
        raise TypeError(f"{key} must be a list of names")
    return [name.strip() for names in given for name in names.split(",")]


def run_requirements(argv: list[str]) -> int:
    import json

    from spvcheck._api.requirements import requirements
    from spvcheck._diagnostics.text import render_report

    description = "List what the module in FILE, or on standard input, needs of a device."
    parser = Parser("spvcheck requirements", "[options] [FILE]", description)
    add = parser.add_argument
    add("--api", choices=("vulkan", "opencl"), help="default: OpenCL for a kernel, else Vulkan")
    add("--format", choices=("text", "json"), default="text", help="the form of the output")
    parser.add_color()
    flags, paths = parser.parse(argv, 1)
    contents, name = read_input(paths[0] if paths else "-")
    modules = _modules(contents)
    # With no module to be had, validation explains why.
    report: Report | None = None
    for module in modules:
        try:
            found = requirements(module, flags.api)
        except InvalidModuleError as error:
            report = error.report
        else:
            print(json.dumps(found.to_dict(), indent=2) if flags.format == "json" else found)
            return SUCCESS
    validator = report._validator if report is not None and report._validator else Validator()
    report = validator._validate_contents(contents, name)
    print(render_report(report, painter(sys.stderr, flags.color)), file=sys.stderr)
    return INVALID


def _modules(contents: bytes) -> list[bytes]:
    """The binary. Assembly that does not give its SPIR-V version gets each, the oldest first."""
    from spvcheck._base.reading import MAGIC_NUMBERS
    from spvcheck._inputs.assembly import AssemblyError, assemble
    from spvcheck._inputs.foreign import as_text, is_assembly
    from spvcheck._inputs.hex import HexError, parse_hex
    from spvcheck._inputs.loading import declared_version

    text = None if contents.startswith(MAGIC_NUMBERS) else as_text(contents)
    try:
        if text is None or not is_assembly(text):
            return [(text and parse_hex(text)) or contents]
        declared = declared_version(text)
        versions = [declared] if declared else [f"1.{minor}" for minor in range(7)]
        return [assemble(text, f"spv{version}") for version in versions]
    except (AssemblyError, HexError):
        return []
