"""For each check of a Vulkan device, a shader that a device passes and what makes one fail it."""

from support.device_cases import operations, resources, stages
from support.device_cases.case import CASES

__all__ = ["CASES"]

for add_cases in (*stages.GROUPS, *operations.GROUPS, *resources.GROUPS):
    add_cases()
