"""Finds the switch, limit or target that removes an error, by validating again with each."""

from __future__ import annotations

from spvcheck import _native
from spvcheck._base.cached import cached_property
from spvcheck._settings.options import LARGEST_LIMIT, LIMITS, SETTINGS, flag
from spvcheck.environments import Environment, environments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from spvcheck._settings.compiled import CompiledSettings

#: An error's rule and word offset, which other settings do not change.
ErrorKey = tuple[str, int | None]

# Advice costs up to some twenty more runs, and the least value of a limit some thirty.
_MOST_BYTES = 4 << 20
_MOST_BYTES_TO_BISECT = 256 << 10
_MOST_ERRORS = 10_000

_WITHOUT_REMEDY = ("assumption/", "binary/", "input/", "limit/work")

# What a switch asks of the user, where the features in its row do not say it.
_NEEDS = {
    "relax_block_layout": "Vulkan 1.1, or VK_KHR_relaxed_block_layout",
    "allow_localsizeid": "Vulkan feature maintenance4",
}
# Those that a feature stands for, the mildest first.
_SWITCHES = {
    name: _NEEDS.get(name) or f"Vulkan feature {row['features'][0]}"
    for name, row in SETTINGS.items()
    if row["features"] or name in _NEEDS
}
_PLACEMENT = (
    "layout/array-stride",
    "layout/matrix-stride",
    "layout/matrix-stride-too-small",
    "layout/member-after-runtime-array",
    "layout/member-alignment",
    "layout/member-in-matrix-padding",
    "layout/member-overlap",
    "layout/message-not-laid-out",
    "layout/outside-vulkan",
    "layout/shader-record",
    "layout/vector-straddles",
)
# The rules that each switch and limit acts on, and those that a newer Vulkan, OpenGL or SPIR-V
# does. No run is spent on the errors of others. tests/diagnostics/test_help.py looks for gaps.
_ACTS_ON = {
    "relax_block_layout": _PLACEMENT,
    "uniform_buffer_standard_layout": _PLACEMENT,
    "scalar_block_layout": _PLACEMENT,
    "workgroup_scalar_block_layout": _PLACEMENT,
    "allow_localsizeid": ("mode/unsupported",),
    "allow_offset_texture_operand": ("image-operand/offset-outside-gather",),
    "allow_vulkan_32_bit_bitwise": ("bit/base-not-32-bit",),
    "max_struct_members": ("type/too-many-members",),
    "max_struct_depth": ("type/struct-too-deep",),
    "max_local_variables": ("limit/local-variables",),
    "max_global_variables": ("limit/global-variables",),
    "max_switch_branches": ("limit/switch-branches",),
    "max_function_args": ("type/too-many-parameters",),
    "max_control_flow_nesting_depth": ("limit/control-flow-depth",),
    "max_access_chain_indexes": ("limit/access-chain-indexes",),
    "max_id_bound": ("limit/id-bound",),
    "env": (
        *_PLACEMENT,
        "capability/unsupported",
        "mode/unsupported",
        "scope/missing-capability",
        "version/too-new",
    ),
}
_ACTED_ON = frozenset().union(*_ACTS_ON.values())
# These mend nothing: no driver takes a module that needs one. They are for an HLSL compiler's
# output before it is legalized, and the last also skips the rules on NonUniform.
_LEGALIZATION = ("relax_struct_store", "relax_logical_pointer", "before_hlsl_legalization")
# It takes every capability, so it would pass for the cure of errors it has nothing to do with.
_VERSION_ONLY_TARGET = "vulkan1.1spv1.4"


class Remedies:
    """Advice for the errors of one module. Each candidate is tried at most once."""

    def __init__(
        self, module: bytes, settings: CompiledSettings, follows_target: bool, is_from_hlsl: bool
    ) -> None:
        self._module = module
        self._given = settings
        self._follows_target = follows_target
        # OpenCL's versions differ in features, and many rules read a module's own version.
        self._target_acts_on_all = follows_target or settings.env.api == "opencl"
        self._is_from_hlsl = is_from_hlsl
        self._removed: dict[object, frozenset[ErrorKey]] = {}
        self._least_values: dict[str, int] = {}

    def find(self, error: ErrorKey) -> str | None:
        rule, _ = error
        if not (rule in _ACTED_ON or self._target_acts_on_all or self._is_from_hlsl):
            return None
        if rule.startswith(_WITHOUT_REMEDY) or len(self._module) > _MOST_BYTES:
            return None
        return next(self._advice(error), None)

    def _advice(self, error: ErrorKey) -> Iterator[str]:
        env, (rule, _) = self._settings.env, error
        for name, needs in _SWITCHES.items():
            if rule not in _ACTS_ON[name]:
                continue
            what = "this layout" if name.endswith("layout") else "this"
            if features := " or ".join(env._lacks_for(name)):
                if error in self._removed_by(env=env._granted(name)):
                    yield f"{what} needs {features}, which {env.title} does not have"
            elif error in self._removed_by(**{name: True}):
                yield f"{what} is valid with {flag(name)} ({needs})"
        for name in LIMITS:
            if rule in _ACTS_ON[name] and error in self._removed_by(**{name: LARGEST_LIMIT}):
                yield f"this is valid with {self._raised(name)}"
        if rule in _ACTS_ON["env"] or self._target_acts_on_all:
            for target in self._newer_targets:
                is_apt = target.name != _VERSION_ONLY_TARGET or rule.startswith("version/")
                if is_apt and error in self._removed_by(env=target):
                    yield f"this is valid with --target-env {target.name}"
        # One run with all these switches spares most errors a run for each.
        may_be_legalized = self._is_from_hlsl and not rule.startswith("non-uniform/")
        if may_be_legalized and error not in (self._beyond_legalization or ()):
            for name in _LEGALIZATION:
                if error in self._removed_by(**{name: True}):
                    yield (
                        "legalize the module, as spirv-opt --legalize-hlsl does, before a driver"
                        f" gets it; until then this is valid with {flag(name)}"
                    )

    @cached_property
    def _settings(self) -> CompiledSettings:
        """Without lints, whose trial runs take far longer than all the rules do."""
        given = self._given._settings
        kept = {k: sorted({*given[k]} - _native.lints()) for k in ("warn", "deny") if k in given}
        return self._given._with(lint=False, assume=None, **kept)

    @cached_property
    def _baseline(self) -> frozenset[ErrorKey] | None:
        return self._errors()

    @cached_property
    def _beyond_legalization(self) -> frozenset[ErrorKey] | None:
        return self._errors(**dict.fromkeys(_LEGALIZATION, True))

    @cached_property
    def _newer_targets(self) -> list[Environment]:
        current = self._settings.env
        if current not in environments():
            return []
        return [
            target
            for target in environments()
            if target.api == current.api
            and (target.api_version, target.spirv_version)
            > (current.api_version, current.spirv_version)
            and target.name.endswith("embedded") == current.name.endswith("embedded")
        ]

    def _raised(self, limit: str) -> str:
        if len(self._module) > _MOST_BYTES_TO_BISECT:
            return f"a higher {flag(limit)}"
        if limit not in self._least_values:
            self._least_values[limit] = self._least(limit)
        return f"{flag(limit)} {self._least_values[limit]}"

    def _least(self, limit: str) -> int:
        """The least value of a limit that does as much as no limit."""
        wanted = self._removed_by(**{limit: LARGEST_LIMIT})
        low, high = 0, LARGEST_LIMIT
        while low < high:
            middle = (low + high) // 2
            if self._removed_by(**{limit: middle}) >= wanted:
                high = middle
            else:
                low = middle + 1
        return high

    def _removed_by(self, **change: Any) -> frozenset[ErrorKey]:
        """The errors that a change removes. One that brings new errors may only be hiding them."""
        if not (before := self._baseline):
            return frozenset()
        key = tuple(change.items())
        if key not in self._removed:
            after = self._errors(**change)
            is_sound = after is not None and after <= before
            self._removed[key] = before.difference(after or ()) if is_sound else frozenset()
        return self._removed[key]

    def _errors(self, **changes: Any) -> frozenset[ErrorKey] | None:
        """Every error under changed settings, or None if the run did not find them all."""
        module = self._module
        if self._follows_target and "env" in changes:
            major, minor = changes["env"].spirv_version
            module = module[:4] + bytes((0, minor, major, 0)) + module[8:]
        found = self._settings._with(max_errors=_MOST_ERRORS, **changes)._checker.check(module)
        keys = found.error_keys() if found else []
        is_cut_short = len(keys) >= _MOST_ERRORS or any(rule == "limit/work" for rule, _ in keys)
        return None if is_cut_short else frozenset(keys)
