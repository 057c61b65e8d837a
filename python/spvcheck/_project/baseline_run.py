"""What a whole run makes of its baselines: which entries are stale, or the file to write."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from spvcheck import _native
from spvcheck._base.errors import BaselineError
from spvcheck._base.printable import count
from spvcheck._diagnostics.report import Report
from spvcheck._project.config import Config
from spvcheck._settings.baseline import Baseline, Entry, read_baseline, write_baseline
from spvcheck._settings.compiled import CompiledSettings
from spvcheck._settings.rules import all_rules


class _Coverage:
    """Which entries of one baseline a run found, and which it would have found."""

    def __init__(self, baseline: Baseline, config: Config) -> None:
        self.baseline = baseline
        self.found = Counter[Entry]()
        self._looked_for: set[Entry] = set()
        #: The modules that were not checked to their end.
        self._unfinished: set[str] = set()
        self._is_on = cache(_is_on)
        self._excludes_member = cache(config.excludes_member)

    def add(self, report: Report) -> None:
        # A module can be in many pipelines, each of which has all its findings.
        for entry, number in report._matched.items():
            self.found[entry] = max(self.found[entry], number)
        modules = {self.baseline.module_name(path): (path, own) for path, own in report._inputs()}
        if report.truncated or any(found.raw["is_blocking"] for found in report._findings):
            self._unfinished.update(modules)
        # A lint that stopped early may not have got to what it found before.
        unchecked = _native.lints() if report.incomplete else ()
        for module, (path, settings) in modules.items():
            self._looked_for.update(
                entry
                for entry in self.baseline.by_module.get(module, ())
                if entry.rule not in unchecked
                and not entry.rule.startswith(report._areas_not_checked)
                and not (path and entry.members and self._excludes_member(path, entry.members))
                and modules.keys() >= {*entry.other_modules}
                and self._is_on(settings, entry.rule)
            )

    def covers(self, entry: Entry) -> bool:
        return entry in self._looked_for and entry.module not in self._unfinished


def _is_on(settings: CompiledSettings, rule: str) -> bool:
    """A rule that does not exist counts as on, so that its entries do not stay for ever."""
    return settings._checker.reports(rule) or rule not in all_rules()


class StaleEntries:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._coverages: dict[Baseline, _Coverage] = {}

    def add(self, report: Report) -> None:
        if baseline := report._validator and report._validator._baseline:
            if baseline not in self._coverages:
                self._coverages[baseline] = _Coverage(baseline, self._config)
            self._coverages[baseline].add(report)

    def conclude(self, has_trouble: bool = False) -> Iterator[str]:
        """Notes. A file that could not be read to its end may hold what seems to be gone."""
        stale = defaultdict(list)
        for baseline, coverage in () if has_trouble else self._coverages.items():
            for entry, listed in baseline.counts.items():
                if coverage.covers(entry) and (found := coverage.found[entry]) < listed:
                    share = f" ({listed} listed, {found} found)" * (listed > 1)
                    stale[os.path.basename(baseline.path)].append(_described(entry) + share)
        for name, entries in stale.items():
            yield from (f"stale in {name}: {entry}" for entry in entries)
        if stale:
            yield "--write-baseline drops stale entries"


def _described(entry: Entry) -> str:
    members = "".join(f"({member})" for member in entry.members)
    function = f" in {entry.function}" * bool(entry.function)
    at = entry.source or entry.name or entry.instruction
    return f"{entry.module}{members}: {entry.rule}{function}" + f", at `{at}`" * bool(at)


class Recording:
    """A run that writes a baseline. It keeps the entries that it did not look for."""

    def __init__(self, path: str, config: Config) -> None:
        self._path = path
        if not path:
            raise BaselineError("the path of the baseline is empty")
        if os.path.exists(path) and not os.path.isfile(path):
            raise BaselineError(f"{path}: a baseline must be a regular file")
        #: For the run's validators.
        self.baseline = Baseline(os.path.abspath(path), None)
        # Reading it first also keeps a slip of the arguments from replacing a module.
        try:
            has_entries = os.path.exists(path) and os.path.getsize(path)
            earlier = read_baseline(path) if has_entries else self.baseline
        except BaselineError as error:
            raise BaselineError(f"{error}; it was left as it is") from None
        self._coverage = _Coverage(earlier, config)

    def add(self, report: Report) -> None:
        self._coverage.add(report)

    def conclude(self, has_trouble: bool = False) -> Iterator[str]:
        """Writes the file, and gives notes."""
        if has_trouble:
            yield f"{self._path} was not written, as not every path could be checked"
            return
        coverage, earlier = self._coverage, self._coverage.baseline
        others = {it: number for it, number in earlier.counts.items() if not coverage.covers(it)}
        kept = Counter({it: number for it, number in others.items() if earlier.has_file(it.module)})
        write_baseline(self._path, coverage.found | kept)
        note = f"wrote {count(coverage.found.total(), 'finding')} to {self._path}"
        if unchecked := (kept - coverage.found).total():
            note += f", and kept {unchecked} that this run did not look for"
        yield note
        for module in dict.fromkeys(entry.module for entry in others if entry not in kept):
            yield f"dropped the entries of {module}, which does not exist"
