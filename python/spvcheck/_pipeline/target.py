"""The validator with which a pipeline is checked."""

from __future__ import annotations

from spvcheck._api.validator import Validator
from spvcheck.environments._apis import catalog


def pipeline_validator(validator: Validator) -> Validator:
    if validator.env.api not in ("vulkan", "universal"):
        advice = "; its modules are linked instead" * (validator.env.api == "opencl")
        raise ValueError(f"pipelines are Vulkan's, and {validator.env.name} has none{advice}")
    return validator


def with_switches(validator: Validator, enabled: frozenset[str]) -> Validator:
    """Those that the application's features turn on, such as that for the scalar block layout."""
    if not enabled:
        return validator
    enablers = catalog("vulkan").switch_enablers
    return validator._with(**{name: True for name in enablers if enabled & set(enablers[name])})
