"""Write what a shader sees of each VkFormat, from Khronos's API registry."""

from xml.etree.ElementTree import Element, parse

from generate.checkout import Checkout
from generate.output import (
    ROOT,
    Files,
    json_file,
)

OUTPUT = ROOT / "python/spvcheck/_pipeline/formats.json"
#: The numeric formats that a shader does not read as floats.
INTEGERS = {"UINT": "uint", "BOOL": "uint", "SINT": "int", "SFIXED5": "int"}
FIRST_OF_EXTENSIONS, VALUES_PER_EXTENSION = 1_000_000_000, 1000


def short(name: str) -> str:
    return name.upper().removeprefix("VK_FORMAT_")


def facts(format_: Element) -> list[object]:
    """The kinds of number, the number of components, and the widest one's bits."""
    components = [each.attrib for each in format_.findall("component")]
    numbers = dict.fromkeys(INTEGERS.get(each["numericFormat"], "float") for each in components)
    widths = [int(each["bits"]) for each in components if each["bits"].isdecimal()]
    return [list(numbers), len(components), max(widths, default=0)]


def other_names(registry: Element) -> dict[str, str]:
    """The format that each alias, and each value in decimal, stands for."""
    core = registry.findall("enums[@name='VkFormat']/enum")
    names = {enum.attrib["value"]: enum.attrib["name"] for enum in core if "value" in enum.attrib}
    for provider in (*registry.findall("feature"), *registry.findall("extensions/extension")):
        for enum in (each.attrib for each in provider.findall("require/enum[@extends='VkFormat']")):
            if "alias" in enum:
                names[short(enum["name"])] = enum["alias"]
            else:
                extension = int(enum.get("extnumber") or provider.attrib["number"])
                first = FIRST_OF_EXTENSIONS + (extension - 1) * VALUES_PER_EXTENSION
                names[str(first + int(enum["offset"]))] = enum["name"]
    return {other: short(name) for other, name in names.items()}


def files(docs: Checkout) -> Files:
    registry = parse(docs.folder / "xml/vk.xml").getroot()
    formats = {short(it.attrib["name"]): facts(it) for it in registry.findall("formats/format")}
    others = {other: name for other, name in other_names(registry).items() if name in formats}
    return {OUTPUT: json_file({"formats": formats, "other_names": others}, docs)}
