"""A reduced module as assembly, under the comment that makes it a test for the pytest plugin."""

from __future__ import annotations

import os
from typing import Any

from spvcheck._api.reduction import Reduction
from spvcheck._base.paths import relative
from spvcheck._fixtures import (
    EXPECT,
    SHAPING,
    FixtureError,
    header_for,
    parse_fixture,
    parse_settings,
    validator_for,
    with_paths_from,
    words_for,
)
from spvcheck._inputs.assembly import disassemble
from spvcheck._inputs.errors import DisassemblyError
from spvcheck._inputs.foreign import as_text
from spvcheck._inputs.loading import Malformed, load_assembly
from spvcheck._settings.names import names_in
from spvcheck._settings.options import FILE_SETTINGS, TARGET_KEYS
from spvcheck.environments._lookup import names_a_profile


def as_test(reduction: Reduction, settings: dict[str, Any], folder: str) -> bytes | None:
    """For a file in `folder`. None if the text would not assemble to a module with the fault."""
    validator, rule = reduction.validator, reduction.fault.rule if reduction.fault else None
    try:
        text = disassemble(reduction.best, unknown_opcodes=True)
    except DisassemblyError:
        return None
    loaded = load_assembly(text, validator.env)
    if isinstance(loaded, Malformed):
        return None
    target = {
        key: settings[key] for key in (*TARGET_KEYS, *SHAPING) if settings.get(key) is not None
    }
    if target.get("env") == "auto":
        target["env"] = validator.env.name
    if errors := not rule and validator._validate_loaded(loaded, None).errors:
        rule = errors[0].rule
    options = _options(reduction)
    expected = {EXPECT: rule} if rule else {}

    def broken_under(chosen: dict[str, Any]) -> set[str]:
        tester = validator_for(parse_settings(words_for(target | chosen | expected)))
        return {found.rule for found in tester._validate_loaded(loaded, None).diagnostics}

    whole = broken_under(options)
    if rule and rule not in whole:
        return None
    for name in [*options]:
        others = {key: value for key, value in options.items() if key != name}
        if (found := broken_under(others)) <= whole and (not rule or rule in found):
            options = others
    if "device" in target and not names_a_profile(target["device"]):
        target["device"] = _seen_from(folder, target["device"])
    text = f"{header_for(target | options | expected)}\n{text}"
    contents = text.encode("utf-8", "surrogateescape")
    return contents if _passes(contents, folder, rule) else None


def _passes(contents: bytes, folder: str, rule: str | None) -> bool:
    """Whether the plugin finds one test in the file, and that one holds."""
    try:
        fixture = parse_fixture(as_text(contents) or "")
    except FixtureError:
        return False
    tester = validator_for(with_paths_from(folder, fixture.settings))
    report = tester._validate_assembly(fixture.text(), "")
    holds = any(found.rule == rule for found in report.diagnostics) if rule else report.valid
    return holds and not fixture.cases


def _options(reduction: Reduction) -> dict[str, Any]:
    """Without those of a project's runs, and without names that the module lacks."""
    settings = reduction.validator._settings
    options = {k: v for k, v in settings.items() if k not in (*FILE_SETTINGS, "max_errors")}

    def is_present(setting: str, item: object) -> bool:
        return reduction.absent_names.isdisjoint(names_in({setting: [item]}))

    if values := options.get("specialize"):
        options["specialize"] = {k: v for k, v in values.items() if is_present("specialize", k)}
    assumed = [it for it in options.pop("assume", ()) if is_present("assume", it)]
    return options | {"assume": assumed} if assumed else options


def _seen_from(folder: str, path: str) -> str:
    return relative(os.path.realpath(path), os.path.realpath(folder))
