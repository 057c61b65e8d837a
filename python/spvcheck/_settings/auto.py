"""The target "auto", which stands for another for each module."""

from __future__ import annotations

from spvcheck import _native
from spvcheck.environments import Environment, environment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from spvcheck._base.buffers import Buffer

_NEWEST = environment("spv1.6")
AUTO = _NEWEST._replace(name="auto", title="A target for each module")

# The first that takes the module's SPIR-V version is chosen.
_VULKAN = [*map(environment, ("vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3"))]
# One for every SPIR-V version, so that an optional feature is no fault in any of them.
_OPENCL = [environment("opencl2.2spv1.6")]


def target_or_auto(env: str | Environment) -> Environment:
    if env == AUTO.name:
        return AUTO
    if isinstance(env, str) and env.lower().startswith("aut"):
        raise ValueError(f"unknown environment {env!r}; did you mean {AUTO.name!r}?")
    return environment(env)


def target_for(modules: Iterable[Buffer]) -> Environment:
    """One target for modules that go together. Those that no API takes get SPIR-V's own rules."""
    try:
        preambles = [preamble for preamble in map(_native.preamble, modules) if preamble]
    except OverflowError:
        return _NEWEST
    if any(preamble["is_kernel"] for preamble in preambles):
        targets = _OPENCL
    else:
        targets = _VULKAN if any(preamble["has_entry_point"] for preamble in preambles) else []
    version = max((preamble["version"] for preamble in preambles), default=(1, 0))
    return next((env for env in targets if env.spirv_version >= version), _NEWEST)
