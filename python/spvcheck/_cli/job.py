"""What the main command was asked to do, in whichever mode: its flags over its configuration."""

from __future__ import annotations

from itertools import groupby

from spvcheck import _native
from spvcheck._api.validator import Validator
from spvcheck._cli.common import UsageError
from spvcheck._cli.given_names import GivenNames
from spvcheck._cli.output import Output
from spvcheck._inputs.folders import modules_in
from spvcheck._project.config import Config, read_config
from spvcheck._project.validators import validator_of
from spvcheck._settings.options import RUN_KEYS, overlaid, thread_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from spvcheck._project.baseline_run import Recording, StaleEntries


class Job:
    """`flags` holds only those that were given, and no flag of a mode."""

    def __init__(self, flags: dict[str, Any], arguments: list[str], default_env: str) -> None:
        if arguments.count("-") > 1:
            raise UsageError("standard input can be read only once")
        self.arguments = arguments
        self.color: bool | None = flags.pop("color")
        self.config = Config() if flags.pop("no_config") else read_config()
        self._recording: Recording | None = None
        if (path := flags.pop("write_baseline", None)) is not None:
            from spvcheck._project import baseline_run

            self._recording = baseline_run.Recording(path, self.config)
        self.names_a_format = "format" in flags
        if "specialize" in flags:
            flags["specialize"] = overlaid(flags["specialize"])
        self.given_names = GivenNames(flags)
        run = {key: flags.pop(key) for key in RUN_KEYS if key in flags}
        try:
            self.config.exclude(run)
            run = _native.merged(self.config.run, run)
        except ValueError as error:
            raise UsageError(str(error)) from None
        self.format: str = run.get("format", "text")
        self.is_quiet: bool = run.get("quiet", False)
        self.threads = thread_count(run.get("jobs"))
        self._flags = flags
        self._default = {"env": default_env}
        self._validators: dict[tuple[int, ...], Validator] = {}
        #: That of the files that no override applies to.
        self.validator = self._validator_with(())

    def validator_for(self, path: str) -> Validator:
        return self.validator_for_all([path])

    def validator_for_all(self, paths: Iterable[str]) -> Validator:
        """With every override that applies to one of them."""
        matched = {rank for path in paths if path != "-" for rank in self.config.overrides_of(path)}
        return self._validator_with(tuple(sorted(matched)))

    def groups(self, paths: list[str]) -> list[tuple[Validator, list[str]]]:
        """The runs of paths that share a validator."""
        if not self.config.overrides:
            return [(self.validator, paths)]
        return [(validator, [*run]) for validator, run in groupby(paths, self.validator_for)]

    def settings_for(self, path: str) -> dict[str, Any]:
        return self._settings_with(self._overrides_of(path))

    def layers_for(self, path: str) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        """What the configuration says of a file, and what the command line says."""
        return self.config.layers(self._overrides_of(path)), self._flags

    def _overrides_of(self, path: str) -> Iterable[int]:
        return () if path == "-" else self.config.overrides_of(path)

    def _settings_with(self, overrides: Iterable[int]) -> dict[str, Any]:
        return _native.merged(self._default, *self.config.layers(overrides), self._flags)

    def _validator_with(self, overrides: tuple[int, ...]) -> Validator:
        if overrides not in self._validators:
            try:
                self._validators[overrides] = validator_of(
                    self._settings_with(overrides) | self.recording
                )
            except ValueError as error:
                raise UsageError(str(error)) from None
        return self._validators[overrides]

    @property
    def recording(self) -> dict[str, Any]:
        """The setting that `--write-baseline` adds to every validator."""
        return {"baseline": self._recording.baseline} if self._recording else {}

    @property
    def names_a_target(self) -> bool:
        layers = self._flags, self.config.settings, *self.config.overrides
        return any("env" in layer or "device" in layer for layer in layers)

    def paths(self, fail: Callable[[str, str], None]) -> list[str]:
        """The files to read, with `-` for standard input. `fail` gets a path and a reason."""
        paths: list[str] = []
        for argument in self.arguments or ["-"]:
            paths += modules_in(argument, self.named(argument, fail), fail, self.config.is_excluded)
        return paths

    def named(
        self,
        argument: str,
        fail: Callable[[str, str], None],
        suffixes: tuple[str, ...] = _native.SUFFIXES,
    ) -> list[str]:
        """The files and folders that an argument stands for, but for the excluded ones.

        `suffixes` are those of the files that the caller takes from a folder.
        """
        try:
            paths = _native.expand_wildcards(argument, self.config.parsed, suffixes)
        except ValueError as error:
            fail(argument, str(error))
            return []
        return [path for path in paths if path == "-" or not self.config.is_excluded(path)]

    def output(self) -> Output:
        return Output(
            self.format,
            self.validator.env,
            self.color,
            self.is_quiet,
            self.validator._settings.get("source_root", ()),
            self.given_names,
            self._recording or self._stale_entries(),
        )

    def _stale_entries(self) -> StaleEntries | None:
        layers = self._flags, self.config.settings, *self.config.overrides
        if not any("baseline" in layer for layer in layers):
            return None
        from spvcheck._project.baseline_run import StaleEntries

        return StaleEntries(self.config)
