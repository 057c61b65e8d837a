"""A target and options, checked and compiled once."""

from __future__ import annotations

from spvcheck import _native
from spvcheck._base.cached import cached_property
from spvcheck._base.frozen import Frozen
from spvcheck._base.values import as_names
from spvcheck._settings.auto import AUTO, target_for, target_or_auto
from spvcheck._settings.names import names_in
from spvcheck._settings.options import (
    FILE_SETTINGS,
    SETTINGS,
    SEVERITIES,
    SWITCHES,
    assumptions,
    checked_options,
    specialization,
    with_files,
)
from spvcheck.environments import Environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from typing_extensions import Self

    from spvcheck._base.buffers import Buffer
    from spvcheck._settings.baseline import Baseline
    from spvcheck._settings.names import Name

_MOST_REMEMBERED = 256
_MOST_ERRORS = 100_000
_remembered: dict[object, Any] = {}


class CompiledSettings(Frozen):
    """What a `Validator` is made of. Advice needs no more to check a module again."""

    env: Environment
    #: The keyword arguments, in canonical form.
    _settings: dict[str, Any]
    _checker: _native.Checker

    def __init__(self, env: str | Environment, **options: object) -> None:
        target, settings = target_or_auto(env), checked_options(options)
        vars(self).update(env=target, _settings=settings, _checker=_compile(target, settings))

    @classmethod
    def _cached(cls, env: str | Environment, settings: dict[str, Any]) -> Self:
        """`cls(env, **settings)`, reused if it was asked for lately."""
        settings = settings | {k: as_names(settings[k]) for k in SEVERITIES if k in settings}
        if settings.get("specialize") is not None:
            settings = settings | {"specialize": specialization(settings["specialize"])}
        settings = with_files(settings)
        if "assume" in settings:
            settings = settings | {"assume": assumptions(settings["assume"])}
        key = (cls, env, *settings.items())
        try:
            known: Self | None = _remembered.get(key)
        except TypeError:
            return cls(env, **settings)
        if known is None:
            known = cls(env, **settings)
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[key] = known
        return known

    def _with(self, **changes: Any) -> Self:
        return self._cached(changes.pop("env", self.env), self._settings | changes)

    def _turning_on(self, rules: Iterable[str]) -> Self:
        """With those of the rules that are off as warnings."""
        off = [rule for rule in rules if not self._checker.reports(rule)]
        ignore = [rule for rule in self._settings.get("ignore", ()) if rule not in off]
        return (
            self._with(ignore=ignore, warn=[*self._settings.get("warn", ()), *off]) if off else self
        )

    def _without_a_limit(self) -> Self:
        return self._with(max_errors=_MOST_ERRORS)

    @property
    def _max_errors(self) -> int:
        return int(self._settings.get("max_errors", SETTINGS["max_errors"]["default"]))

    @property
    def _baseline(self) -> Baseline | None:
        return self._settings.get("baseline")

    @cached_property
    def _filters_at_once(self) -> bool:
        """Otherwise a comment cannot change a verdict, and is looked for when a report is read."""
        return any(
            map(self._settings.get, (*FILE_SETTINGS, "deny", "strict", "warnings_as_errors"))
        )

    @cached_property
    def _is_auto(self) -> bool:
        return self.env == AUTO

    @cached_property
    def _given_names(self) -> list[Name]:
        """Those in `specialize` and `assume`, which some module has to have."""
        return names_in(self._settings)

    def _for(self, modules: Iterable[Buffer]) -> Self:
        """With the target that "auto" stands for, given these modules."""
        return self._with(env=target_for(modules)) if self._is_auto else self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, CompiledSettings):
            return NotImplemented
        return (self.env, self._settings) == (other.env, other._settings)

    def __hash__(self) -> int:
        return hash((self.env, *self._settings.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return self._cached, (self.env, self._settings)


def _compile(target: Environment, settings: dict[str, Any]) -> _native.Checker:
    switches = target._switches_with(name for name in settings if name in SWITCHES)
    keywords = {k: v for k, v in settings.items() if k not in (*SWITCHES, "specialize")}
    if "baseline" in keywords:
        keywords["baseline"] = keywords["baseline"].path
    values = list(settings["specialize"].items()) if "specialize" in settings else None
    return _native.Checker(target._describe(), keywords | dict.fromkeys(switches, True), values)
