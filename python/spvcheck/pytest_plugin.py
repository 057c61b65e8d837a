"""Collects .spv and .spvasm files as tests. Turn it on with `-p spvcheck.pytest_plugin`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from spvcheck._base.errors import Error
from spvcheck._base.paths import relative
from spvcheck._base.printable import printable
from spvcheck._fixtures import (
    EXPECT,
    VALID,
    Case,
    Fixture,
    FixtureError,
    laid_over,
    parse_fixture,
    parse_settings,
    validator_for,
    with_paths_from,
)
from spvcheck._inputs.folders import SUFFIXES, has_suffix
from spvcheck._inputs.foreign import as_text
from spvcheck._project.baseline_run import StaleEntries
from spvcheck._project.config import Config, ConfigError, read_config
from spvcheck._settings.names import NameSearch, names_in
from spvcheck._settings.options import TARGET_KEYS
from spvcheck.testing import _expect_clean, _expect_rule, _expect_valid

if TYPE_CHECKING:
    from _pytest._code.code import TerminalRepr, TracebackStyle
    from _pytest.terminal import TerminalReporter

    from spvcheck._diagnostics.report import Report

__all__: list[str] = []

_PROJECT = pytest.StashKey[Config]()
_NAMES = pytest.StashKey[NameSearch]()
_STALE = pytest.StashKey[StaleEntries]()
#: A property of a test, which reaches JUnit XML and crosses from the workers of pytest-xdist.
_INCOMPLETE = "spvcheck_incomplete"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("spvcheck_paths", "collect SPIR-V only under these directories", type="paths")
    parser.addini("spvcheck_settings", "default settings, such as `env=vulkan1.3 lint`")
    parser.addini("spvcheck_pyproject", "start from [tool.spvcheck] in pyproject.toml", type="bool")


def pytest_configure(config: pytest.Config) -> None:
    is_wanted = config.getini("spvcheck_pyproject")
    try:
        project = read_config(str(config.rootpath)) if is_wanted else Config()
    except (ConfigError, OSError) as error:
        raise pytest.UsageError(str(error)) from None
    if is_wanted and not project.path:
        raise pytest.UsageError("spvcheck_pyproject is set, but no [tool.spvcheck] table was found")
    config.stash[_PROJECT] = project
    config.stash[_NAMES] = NameSearch()
    config.stash[_STALE] = StaleEntries(project)


def pytest_terminal_summary(terminalreporter: TerminalReporter, config: pytest.Config) -> None:
    for outcome in ("passed", "failed"):
        for test in terminalreporter.getreports(outcome):
            for name, sentence in getattr(test, "user_properties", ()):
                if name == _INCOMPLETE:
                    terminalreporter.write_line(f"spvcheck: {test.nodeid}: {sentence}", yellow=True)
    # It fails nothing, as a run can be of a few files.
    for message in config.stash[_NAMES].missing().values():
        terminalreporter.write_line(f"spvcheck: in the modules of this run, {message}", yellow=True)
    for note in config.stash[_STALE].conclude():
        terminalreporter.write_line(f"spvcheck: {printable(note)}", yellow=True)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not has_suffix(file_path.name, SUFFIXES):
        return None
    roots = parent.config.getini("spvcheck_paths")
    if roots and not any(file_path.resolve().is_relative_to(root.resolve()) for root in roots):
        return None
    if parent.config.stash[_PROJECT].is_excluded(str(file_path)):
        return None
    return _ModuleFile.from_parent(parent, path=file_path)


class _ModuleFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        text = as_text(self.path.read_bytes()) if has_suffix(self.path.name, ".spvasm") else None
        try:
            fixture = parse_fixture(text or "")
        except FixtureError as error:
            raise self.CollectError(f"{self.path}, {error}") from None
        yield _ModuleTest.from_parent(self, name=fixture.rule, fixture=fixture, case=None)
        for case in fixture.cases:
            yield _ModuleTest.from_parent(self, name=case.name, fixture=fixture, case=case)


class _ModuleTest(pytest.Item):
    def __init__(self, *, fixture: Fixture, case: Case | None, **node: Any) -> None:
        super().__init__(**node)
        self._fixture = fixture
        self._case = case

    def runtest(self) -> None:
        fixture, case = self._fixture, self._case
        settings = self._settings()
        version, validator = settings.get("version"), validator_for(settings)
        if text := fixture.text(case):
            # A baseline needs a path that holds from the working directory.
            name = relative(self.path) if validator._baseline else self.location[0]
            report = validator._validate_assembly(text, name, version)
        else:
            report = validator._validate_any(self.path)
        self._check_names(report)
        if case is None:
            self.config.stash[_STALE].add(report)
        # An invalid module is expected, or else its report is shown whole.
        if report.valid:
            self.user_properties += [(_INCOMPLETE, sentence) for sentence in report.incomplete]
        if (rule := (case or fixture).rule) != VALID:
            _expect_rule(report, rule)
        elif fixture.cases:
            # A warning in the unchanged module would let a case pass without its edit.
            _expect_clean(report)
        else:
            _expect_valid(report)

    def _check_names(self, report: Report) -> None:
        """A file must have what it names. Those for all files need be in one only."""
        own = self._fixture.settings | (self._case.settings if self._case else {})
        search = NameSearch()
        report._add_names(search)
        for name, message in search.missing().items():
            if name in names_in(own):
                raise ValueError(message)
        report._add_names(self.config.stash[_NAMES])

    def _settings(self) -> dict[str, Any]:
        """Those of the project, then of pytest, of the file and of the case."""
        layers = [
            (self.config.rootpath, parse_settings(self.config.getini("spvcheck_settings"))),
            (self.path.parent, self._fixture.settings),
            (self.path.parent, self._case.settings if self._case else {}),
        ]
        if EXPECT in layers[0][1]:
            raise ValueError(f"`{EXPECT}` belongs in a file's comment, not in spvcheck_settings")
        settings: dict[str, Any] = {}
        for folder, layer in layers:
            if "env" in layer or "device" in layer:
                settings = {key: settings[key] for key in settings if key not in TARGET_KEYS}
            settings |= with_paths_from(str(folder), layer)
        project = self.config.stash[_PROJECT]
        return laid_over(project.layers(project.overrides_of(str(self.path))), settings)

    def repr_failure(
        self, excinfo: pytest.ExceptionInfo[BaseException], style: TracebackStyle | None = None
    ) -> str | TerminalRepr:
        if isinstance(excinfo.value, AssertionError | Error | OSError | TypeError | ValueError):
            return f"{self.location[0]}:{self._line}: {excinfo.value}"
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"{self.path.name}: {self.name}"

    @property
    def _line(self) -> int:
        return self._case.line if self._case else 1
