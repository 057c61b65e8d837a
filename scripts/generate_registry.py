"""Write what Khronos's API registries say about extensions, features and SPIR-V.

Usage: python scripts/generate_registry.py VK.XML CL.XML
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse

OUTPUT = Path(__file__).resolve().parent.parent / "python/spvcheck/environments/_registry.json"
CORE_STRUCTS = ("VkPhysicalDeviceFeatures",)
CHAIN_HEADS = {"VkPhysicalDeviceFeatures2", "VkPhysicalDeviceProperties2"}

Table = dict[str, list[str]]


def plain(name: str) -> str:
    """Each version is split into parts such as VK_COMPUTE_VERSION_1_1."""
    return re.sub(r"VK_[A-Z]+_VERSION", "VK_VERSION", name)


def is_vulkan(element: Element, attribute: str = "api") -> bool:
    return "vulkan" in element.get(attribute, "vulkan").split(",")


def providers(registry: Element) -> Iterator[tuple[str, Element]]:
    """The versions and the device extensions."""
    for version in filter(is_vulkan, registry.findall("feature")):
        yield plain(version.attrib["name"]), version
    for extension in registry.findall("extensions/extension"):
        if is_vulkan(extension, "supported") and extension.get("type") == "device":
            yield extension.attrib["name"], extension


def alternatives(tokens: list[str]) -> list[list[str]]:
    """Consumes a `depends` expression: + is "and", a comma is "or", and neither binds first."""
    result: list[list[str]] = [[]]
    operator = "+"
    while tokens and (token := tokens.pop(0)) != ")":
        if token in "+,":
            operator = token
            continue
        term = alternatives(tokens) if token == "(" else [[plain(token)]]
        result = result + term if operator == "," else [a + b for a in result for b in term]
    return result


def dependencies(registry: Element) -> dict[str, list[list[str]]]:
    known = dict(providers(registry))
    table = {}
    for name, element in known.items():
        if element.tag == "extension":
            ways = alternatives(re.findall(r"[\w:]+|\S", element.get("depends", "")))
            kept = {tuple(sorted({part for part in way if part in known})) for way in ways}
            table[name] = [
                list(way) for way in sorted(kept) if not any({*o} < {*way} for o in kept)
            ]
    return table


def preference(name: str) -> tuple[int, str]:
    vendors = ("VK_VERSION", "VK_KHR", "VK_EXT", "")
    return next(rank for rank, vendor in enumerate(vendors) if name.startswith(vendor)), name


def features(registry: Element) -> Table:
    """What provides each Boolean feature or property."""
    types = {t.attrib["name"]: t for t in registry.findall("types/type[@category='struct']")}
    table = defaultdict(set)
    for provider, element in providers(registry):
        for required in element.findall("require/type"):
            name = required.attrib["name"]
            struct = types.get(types[name].get("alias", name)) if name in types else None
            if struct is None:
                continue
            if name in CORE_STRUCTS or CHAIN_HEADS & {*struct.get("structextends", "").split(",")}:
                for member in struct.findall("member[type='VkBool32']"):
                    table[member.findtext("name", "")].add(provider)
    return {name: sorted(found, key=preference) for name, found in table.items()}


def required_features(registry: Element) -> Table:
    table: dict[str, set[str]] = defaultdict(set)
    for provider, element in providers(registry):
        for block in filter(is_vulkan, element.findall("require")):
            if "depends" not in block.attrib:
                names = (feature.attrib["name"] for feature in block.findall("feature"))
                table[provider].update(name for name in names if "," not in name)
    return {provider: sorted(names) for provider, names in table.items() if names}


def enablers(registry: Element, path: str) -> Table:
    def name(enable: Element) -> str:
        keys = (
            "version",
            "extension",
            "feature",
            "member" if enable.get("value") == "VK_TRUE" else "value",
        )
        return next(enable.attrib[key] for key in keys if key in enable.attrib)

    return {
        item.attrib["name"]: [*dict.fromkeys(map(name, item))] for item in registry.findall(path)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vulkan", type=Path, help="xml/vk.xml of KhronosGroup/Vulkan-Docs")
    parser.add_argument("opencl", type=Path, help="xml/cl.xml of KhronosGroup/OpenCL-Docs")
    arguments = parser.parse_args()
    vulkan, opencl = parse(arguments.vulkan).getroot(), parse(arguments.opencl).getroot()
    opencl_names = sorted(item.attrib["name"] for item in opencl.findall("extensions/extension"))
    tables = {
        "about": {"source": "Written by scripts/generate_registry.py. Do not edit."},
        "capability_enablers": enablers(vulkan, "spirvcapabilities/spirvcapability"),
        "extension_enablers": enablers(vulkan, "spirvextensions/spirvextension"),
        "dependencies": dependencies(vulkan),
        "feature_providers": features(vulkan),
        "required_features": required_features(vulkan),
        "opencl": {"extensions": [name for name in opencl_names if name.startswith("cl_khr_")]},
    }
    sections = []
    for title, table in tables.items():
        assert isinstance(table, dict)
        rows = ",\n".join(f'  "{key}": {json.dumps(table[key])}' for key in sorted(table))
        sections.append(f' "{title}": {{\n{rows}\n }}')
    OUTPUT.write_text("{\n" + ",\n".join(sections) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
