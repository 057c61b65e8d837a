"""The vocabulary of each API that has devices."""

from functools import cache

from spvcheck.environments._catalog import Catalog
from spvcheck.environments._opencl import opencl_catalog
from spvcheck.environments._vulkan import vulkan_catalog

APIS = {"vulkan": "Vulkan", "opencl": "OpenCL"}


@cache
def catalog(api: str) -> Catalog:
    return vulkan_catalog() if api == "vulkan" else opencl_catalog()
