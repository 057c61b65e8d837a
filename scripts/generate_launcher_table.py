"""Write rust/launcher/src/table.rs from the Python command's targets and options."""

import contextlib
import io
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from unittest import mock

import spvcheck
from spvcheck import _cli, _native
from spvcheck._api.validator import DEFAULT_ENV
from spvcheck._cli import common, screening
from spvcheck._formats import FORMATS
from spvcheck._inputs import folders
from spvcheck._settings import options

TABLE = Path(__file__).resolve().parent.parent / "rust/launcher/src/table.rs"

CAPABILITIES = dict(_native.capabilities())
APIS = {"universal": "Universal", "vulkan": "Vulkan", "opencl": "OpenCl", "opengl": "OpenGl"}
#: The keywords that each turn on one field of the core's settings.
LEVELS = ("strict", "lint", "warnings_as_errors")
OTHER_SETTINGS = {
    "target-env": "Target",
    "ignore": "Ignore",
    "max-errors": "MaxErrors",
    "format": "Format",
    "jobs": "Jobs",
    "quiet": "Quiet",
    "exclude": "Exclude",
    "source-root": "SourceRoot",
}
CLEAN_MODULE = "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450"


def described(*arguments: Any, **settings: Any) -> dict[str, Any]:
    """What Python hands to the core for these settings."""
    with mock.patch.object(_native, "Checker", wraps=_native.Checker) as checker:
        spvcheck.Validator(*arguments, **settings)
    return dict(checker.call_args.args[0])


def changed_by(keyword: str) -> dict[str, Any]:
    default = described()
    return {k: v for k, v in described(**{keyword: True}).items() if v != default.get(k)}


def refuse_unused(rest: dict[str, Any]) -> None:
    if unused := [key for key, value in rest.items() if value]:
        raise SystemExit(f"Python hands {unused} to the core, and so must rust/launcher")


def listed(items: Iterable[str]) -> str:
    return f"&[{', '.join(items)}]"


def struct(name: str, fields: Mapping[str, object]) -> str:
    return f"{name} {{ {', '.join(f'{key}: {value}' for key, value in fields.items())} }}"


def texts(names: Iterable[str]) -> str:
    return listed(f'"{name}"' for name in names)


def switches(names: Iterable[str]) -> str:
    return listed(f"Options::{name.upper()}" for name in sorted(names))


def capabilities(names: Iterable[str]) -> str:
    return listed(f"C({value})" for value in sorted(set(map(CAPABILITIES.__getitem__, names))))


def offers(device: dict[str, Any]) -> str:
    rest = dict(device)
    # A registry can be ahead of the grammar, and can list one capability under two names.
    enablers: dict[int, dict[str, None]] = {}
    for name, names in rest.pop("capability_enablers"):
        if name in CAPABILITIES:
            enablers.setdefault(CAPABILITIES[name], {}).update(dict.fromkeys(names))
    fields = {
        "knowledge": f"Knowledge::{rest.pop('knowledge').title()}",
        "features": texts(sorted(rest.pop("features"))),
        "limits": listed(f'("{name}", {value})' for name, value in sorted(rest.pop("limits"))),
        "capabilities": capabilities(rest.pop("capabilities")),
        "capability_enablers": listed(f"(C({k}), {texts(v)})" for k, v in sorted(enablers.items())),
        "extension_enablers": listed(
            f'("{name}", {texts(names)})' for name, names in sorted(rest.pop("extension_enablers"))
        ),
    }
    refuse_unused(rest)
    return f"Some({struct('Offers', fields)})"


def target(name: str) -> str:
    rest = described(name)
    allowed, device = rest.pop("capabilities"), rest.pop("device")
    unlocked = [(CAPABILITIES[a], CAPABILITIES[b]) for a, b in rest.pop("unlocked_capabilities")]
    fields = {
        "name": f'"{name}"',
        "api": f"Api::{APIS[rest.pop('api')]}",
        "api_version": rest.pop("api_version"),
        "spirv_version": rest.pop("spirv_version"),
        "capabilities": "None" if allowed is None else f"Some({capabilities(allowed)})",
        "unlocked_capabilities": listed(f"(C({a}), C({b}))" for a, b in sorted(unlocked)),
        "switches": switches(rest.pop("switches")),
        "device": offers(device) if device else "None",
    }
    refuse_unused(rest | {"title": None, "max_errors": None})
    return struct("Target", fields)


def settings() -> dict[str, str]:
    rows = dict(OTHER_SETTINGS)
    for keyword in options.SWITCHES:
        changes = changed_by(keyword)
        rows[keyword] = f"Switch({switches(changes.pop('switches'))})"
        refuse_unused(changes)
    for keyword in options.LIMITS:
        rows[keyword] = f"Limit(|limits| &mut limits.{keyword})"
    for keyword, kind in options.DESCRIPTOR_LAYOUTS.items():
        rows[keyword] = f"Descriptors(|layouts| &mut layouts.{kind})"
    for keyword in LEVELS:
        [field] = changed_by(keyword)
        rows[keyword] = f"Level(|settings| &mut settings.{field})"
    return {keyword.replace("_", "-"): row for keyword, row in rows.items()}


def is_silent(format_: str) -> bool:
    """Whether the format has nothing to say of a clean module."""
    printed = io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "clean.spv")
        module.write_bytes(spvcheck.assemble(CLEAN_MODULE))
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            status = _cli.main(["--no-config", "--format", format_, str(module)])
    return status == 0 and not printed.getvalue()


def table() -> str:
    setting_rows = "".join(f'    ("{key}", Setting::{row}),\n' for key, row in settings().items())
    target_rows = "".join(f"    {target(env.name)},\n" for env in spvcheck.environments())
    return f"""\
//! Generated by scripts/generate_launcher_table.py from the Python command. Do not edit.

use std::ops::RangeInclusive;

use spvcheck_engine::{{Api, Knowledge, Options}};
use spvcheck_grammar::Capability as C;

use crate::setting::Setting;
use crate::target::{{Offers, Target}};

pub const TROUBLE: i32 = {common.TROUBLE};
pub const SCREENING: &str = "{screening.VARIABLE}";
#[cfg(unix)]
pub const INTERRUPTED: i32 = {_cli._INTERRUPTED};
pub const COMMANDS: &[&str] = {texts(common.COMMANDS)};
pub const SUFFIXES: &[&str] = {texts(folders.SUFFIXES)};
pub const SILENT_FORMATS: &[&str] = {texts(filter(is_silent, FORMATS))};
pub const MAX_ERRORS: RangeInclusive<i64> = 1..={_native.MAX_DIAGNOSTICS};
pub const JOBS: RangeInclusive<i64> = 1..={options._MOST_JOBS};
pub const DEFAULT_TARGET: &str = "{DEFAULT_ENV}";

pub static SETTINGS: &[(&str, Setting)] = &[
{setting_rows}];

pub static TARGETS: &[Target] = &[
{target_rows}];
"""


if __name__ == "__main__":
    TABLE.write_text(table(), newline="\n")
