"""Write what Khronos's API registries say about extensions, features, limits and SPIR-V."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, parse

from generate.checkout import Checkout
from generate.output import (
    ROOT,
    Files,
    json_file,
)

OUTPUT = ROOT / "python/spvcheck/environments/_registry.json"
CORE_STRUCTS = ("VkPhysicalDeviceFeatures",)
CHAIN_HEADS = {"VkPhysicalDeviceFeatures2", "VkPhysicalDeviceProperties2"}
#: How the limits table marks a version's values. A roadmap's are in its profile.
LIMIT_TAGS = {"{core}": "VK_VERSION_1_0", "{limit1_4}": "VK_VERSION_1_4"}

Table = dict[str, list[str]]


def whole_version(name: str) -> str:
    """Each version is split into parts such as VK_COMPUTE_VERSION_1_1."""
    return re.sub(r"VK_[A-Z]+_VERSION", "VK_VERSION", name)


def is_vulkan(element: Element, attribute: str = "api") -> bool:
    return "vulkan" in element.get(attribute, "vulkan").split(",")


def providers(registry: Element) -> Iterator[tuple[str, Element]]:
    """The versions and the device extensions."""
    for version in filter(is_vulkan, registry.findall("feature")):
        yield whole_version(version.attrib["name"]), version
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
        term = alternatives(tokens) if token == "(" else [[whole_version(token)]]
        result = result + term if operator == "," else [a + b for a in result for b in term]
    return result


def conditions(element: Element) -> list[list[str]]:
    """The ways to meet `depends`. A feature, given as `Struct::member`, goes by its member."""
    tokens = re.findall(r"[\w:]+|\S", element.get("depends", ""))
    return alternatives([token.rpartition("::")[2] for token in tokens])


def dependencies(registry: Element) -> dict[str, list[list[str]]]:
    known = dict(providers(registry))
    table = {}
    for name, element in known.items():
        if element.tag == "extension":
            ways = conditions(element)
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
    """For names joined by +, the features of every device that has them all."""
    table: dict[str, set[str]] = defaultdict(set)
    for provider, element in providers(registry):
        for block in filter(is_vulkan, element.findall("require")):
            # A comma leaves a choice, so no one of those features is certain.
            names = {feature.attrib["name"] for feature in block.findall("feature")}
            for way in conditions(block):
                table["+".join(sorted({provider, *way}))] |= {n for n in names if "," not in n}
    return {condition: sorted(names) for condition, names in table.items() if names}


def integer(text: str) -> int:
    """Such as `-8`, `2^27^` or `2^16^-1`."""
    power, _, rest = text.removeprefix("2^").partition("^")
    return 2 ** int(power) + int(rest or 0) if text.startswith("2^") else int(text)


def guarantees(cell: str) -> dict[str, list[int]]:
    """The whole numbers in a cell of the limits table, by the version that guarantees them."""
    number = r"(?:2\^\d+(?:\^(?:-1)?)?|-?\d+)"
    found = {}
    for line in re.sub(r" \^\d+\^", "", cell).split("+\n"):
        match = re.fullmatch(rf"\(?({number}(?:,{number})*)\)?\s*(\(.*\))?", line.strip())
        if match is None:
            continue
        values, tags = [*map(integer, match[1].split(","))], match[2] or "{core}"
        for tag, version in LIMIT_TAGS.items():
            if tag in tags:
                found[version] = values
    return found


def limits(chapter: str) -> dict[str, dict[str, list[int]]]:
    """Every row of the table of required limits, with what devices that support it guarantee."""
    rows = chapter.partition("[[limits-required]]")[2].split("|====")[1]
    # Vulkan SC's rows go, and so do the conditions around the others.
    rows = re.sub(r"(?ms)^ifdef::VKSC\w+\[\]$.*?^endif::VKSC\w+\[\]$", "", rows)
    rows = re.sub(r"(?m)^(?:ifn?def|endif)::.*\n", "", rows)
    cells = re.split(r"(?<!\\)\|", rows)[5:]
    table = {}
    for heading, cell in zip(cells[::4], cells[2::4], strict=True):
        name = re.findall(r"pname:(\w+)", heading)[0]
        # These share their names with those of VK_EXT_mesh_shader.
        table[name + ("NV" if "MeshShaderPropertiesNV" in heading else "")] = guarantees(cell)
    return table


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


def files(vulkan_docs: Checkout, opencl_docs: Checkout) -> Files:
    vulkan = parse(vulkan_docs.folder / "xml/vk.xml").getroot()
    opencl = parse(opencl_docs.folder / "xml/cl.xml").getroot()
    opencl_names = sorted(item.attrib["name"] for item in opencl.findall("extensions/extension"))
    tables: dict[str, Mapping[str, object]] = {
        "capability_enablers": enablers(vulkan, "spirvcapabilities/spirvcapability"),
        "extension_enablers": enablers(vulkan, "spirvextensions/spirvextension"),
        "dependencies": dependencies(vulkan),
        "feature_providers": features(vulkan),
        "required_features": required_features(vulkan),
        "limits": limits(vulkan_docs.read("chapters/limits.adoc")),
        "opencl": {"extensions": [name for name in opencl_names if name.startswith("cl_khr_")]},
    }
    return {OUTPUT: json_file(tables, vulkan_docs, opencl_docs)}
