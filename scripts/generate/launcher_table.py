"""Write rust/launcher/src/table.rs from the Python command's targets and formats."""

import json
from collections.abc import Iterable

import spvcheck
from generate.output import ROOT, Files, rust_file
from spvcheck import _cli
from spvcheck._api.validator import DEFAULT_ENV
from spvcheck._cli import common, launcher
from spvcheck._cli.output import _writer
from spvcheck._formats import FORMATS

TABLE = ROOT / "rust/launcher/src/table.rs"


def texts(names: Iterable[str]) -> str:
    return f"&{json.dumps([*names])}"


def ordered(value: object) -> object:
    """In one order on every run, and without None, which TOML lacks."""
    if isinstance(value, dict):
        return {key: ordered(item) for key, item in value.items() if item is not None}
    return sorted(value) if isinstance(value, list) else value


def target(env: spvcheck.Environment) -> str:
    """Its description as an inline table of TOML, which is JSON with `=` for `:`."""
    description = env._describe() | {"switches": [*env._switches_with(())]}
    return json.dumps(ordered(description), separators=(",", "="))


def is_silent(format_: str) -> bool:
    """Whether the format has nothing to say of a clean module."""
    return not _writer(format_, spvcheck.environment(DEFAULT_ENV), False, ()).lists_clean_modules


def table() -> str:
    target_rows = "".join(
        f'    ("{env.name}", r#"{target(env)}"#),\n' for env in spvcheck.environments()
    )
    return f"""\

pub const TROUBLE: i32 = {common.TROUBLE};
pub const CHECKED: &str = "{launcher.VARIABLE}";
pub const INTERRUPTED: i32 = {_cli._INTERRUPTED};
pub const COMMANDS: &[&str] = {texts(common.COMMANDS)};
pub const SILENT_FORMATS: &[&str] = {texts(filter(is_silent, FORMATS))};
pub const DEFAULT_TARGET: &str = "{DEFAULT_ENV}";

pub static TARGETS: &[(&str, &str)] = &[
{target_rows}];
"""


def files() -> Files:
    return {TABLE: rust_file([table()], "the Python command")}
