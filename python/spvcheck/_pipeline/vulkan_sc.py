"""Reads a Vulkan SC pipeline JSON file, such as the json_gen layer writes."""

from __future__ import annotations

import base64
import json
import os
import re
from collections.abc import Iterator

from spvcheck._base.reading import read_file
from spvcheck._base.text_decoding import decode_text
from spvcheck._pipeline.description import KINDS, STAGES, Binding, Layout, PushRange, Stage
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.state import TOPOLOGIES, parse_format
from spvcheck.environments._fields import Field

_SECTIONS = {"GraphicsPipelineState": "GraphicsPipeline", "ComputePipelineState": "ComputePipeline"}
_STAGE_BITS = {stage.upper().replace("-", "_"): (stage,) for stage in STAGES} | {
    "TESSELLATION_CONTROL": ("tess-control",),
    "TESSELLATION_EVALUATION": ("tess-evaluation",),
    "RAYGEN": ("ray-generation",),
    "ALL_GRAPHICS": STAGES[:4] + STAGES[6:7],
    "ALL": STAGES,
    "SUBPASS_SHADING": (),
    "CLUSTER_CULLING": (),
}
_NOT_USED = 2**32 - 1
_CONSTANTS = {"NULL": 0, "VK_FALSE": 0, "VK_TRUE": 1, "VK_ATTACHMENT_UNUSED": _NOT_USED}
# Khronos's reader allows comments and trailing commas, and its own examples have the latter.
_STRING = r'"(?:[^"\\]|\\.)*"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])", re.DOTALL)


def is_pipeline_file(path: str) -> bool:
    """Whether a JSON file that was merely found in a folder is meant to be one."""
    text = decode_text(read_file(path))
    return any(f'"{section}"' in text for section in _SECTIONS) and '"$schema"' not in text[:200]


def read_pipeline_file(path: str) -> Plan:
    root = _parse(path)
    section = next((name for name in _SECTIONS if _optional(root, name)), None)
    if section is None:
        root.fail(f"has neither {' nor '.join(_SECTIONS)}, so it describes no pipeline")
    state = root.get(section)
    pipeline = _optional(state, _SECTIONS[section])
    infos = _stage_infos(pipeline)
    stages = _stages(state, infos, os.path.dirname(path))
    described: dict[str, object] = {"layout": _layout(state)}
    if pipeline:
        described |= _subpass(state, pipeline) | _fixed_functions(pipeline, infos)
    constants = tuple(_constants(infos.get(stage.stage or "")) for stage in stages)
    return Plan(stages, described, path, enabled=_enabled(root, state), constants=constants)


def _parse(path: str) -> Field:
    def blank(found: re.Match[str]) -> str:
        """Keeps every line and column where it is, for the parser's message."""
        return found[1] or re.sub(r"[^\n]", " ", found[0])

    text = re.sub(r"\r\n?", "\n", decode_text(read_file(path)))
    try:
        return Field(json.loads(_TRAILING_COMMA.sub(blank, _COMMENT.sub(blank, text))), path)
    except (ValueError, RecursionError) as error:
        Field(None, path).fail(f"is not JSON: {error}")


def _optional(parent: Field | None, *keys: str) -> Field | None:
    """A member of a member, unless one on the way is absent or a null pointer."""
    for key in keys:
        child = parent and parent.get(key, "NULL")
        parent = None if child is None or child.value in (None, "NULL") else child
    return parent


def _items(parent: Field | None, *keys: str) -> list[Field]:
    listed = _optional(parent, *keys)
    return listed.items() if listed else []


def _number(field: Field | None) -> int:
    """An unsigned integer, which may be written as a string or by a constant's name."""
    if field is None:
        return 0
    value = field.value
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,20}", value):
        value = int(value)
    number = _CONSTANTS.get(value) if isinstance(value, str) else value
    if not isinstance(number, int) or not 0 <= number < 2**32:
        field.fail(f"must be an unsigned 32-bit integer, not {json.dumps(value)[:40]}")
    return number


def _name(field: Field, prefix: str) -> str:
    """An enumerant without its prefix, its `_BIT` and its vendor."""
    return _bare(field.text(), prefix)


def _bare(name: str, prefix: str) -> str:
    return re.sub(rf"^{prefix}|(_BIT)?(_KHR|_EXT|_NV|_ARM|_HUAWEI)?$", "", name.strip().upper())


def _bits(field: Field | None, prefix: str) -> list[str]:
    if field is None or field.value in (0, "0", ""):
        return []
    return [_bare(name, prefix) for name in field.text().split("|")]


def _stage_names(field: Field) -> list[str]:
    bits = _bits(field, "VK_SHADER_STAGE_")
    for bit in bits:
        if bit not in _STAGE_BITS:
            field.fail(f"names an unknown stage, {bit!r}")
    return [stage for bit in bits for stage in _STAGE_BITS[bit]]


def _one_stage(holder: Field) -> str:
    field = holder.get("stage")
    if len(names := _stage_names(field)) != 1:
        field.fail("must name one stage")
    return names[0]


def _stage_infos(pipeline: Field | None) -> dict[str, Field]:
    compute = _optional(pipeline, "stage")
    return {
        _one_stage(each): each for each in ([compute] if compute else _items(pipeline, "pStages"))
    }


def _stages(state: Field, infos: dict[str, Field], folder: str) -> tuple[Stage, ...]:
    files, stages = state.get("ShaderFileNames"), []
    for file in files.items():
        stage, name = _one_stage(file), file.get("filename")
        path = os.path.join(folder, name.text().replace("\\", "/"))
        if not os.path.isfile(path):
            name.fail(f"names {path}, and there is no such file")
        entry_point = _optional(infos.get(stage), "pName")
        stages.append(Stage(path, entry_point.text() if entry_point else None, stage))
    if not stages:
        files.fail("names no shader")
    for stage in sorted(infos.keys() - {stage.stage for stage in stages}):
        files.fail(f"names no file for the {stage} stage")
    return tuple(stages)


def _constants(info: Field | None) -> dict[int, bytes]:
    specialization, constants = _optional(info, "pSpecializationInfo"), {}
    data = _binary(_optional(specialization, "pData"))
    for entry in _items(specialization, "pMapEntries"):
        offset, size = _number(entry.get("offset")), _number(entry.get("size"))
        if size > 8 or offset + size > len(data):
            entry.fail(f"takes {size} bytes at offset {offset}, which is no scalar of pData")
        constants[_number(entry.get("constantID"))] = data[offset : offset + size]
    return constants


def _binary(field: Field | None) -> bytes:
    if field is None:
        return b""
    try:
        if isinstance(field.value, str):
            return base64.b64decode(field.value, validate=True)
        return bytes(map(_number, field.items()))
    except ValueError:
        field.fail("must be Base64 or a list of bytes")


def _layout(state: Field) -> Layout | None:
    layout = _optional(state, "PipelineLayout")
    holders = _items(state, "DescriptorSetLayouts")
    if layout is None or (_items(layout, "pSetLayouts") and not holders):
        return None
    sets = {name: each for holder in holders for name, each in holder.members().items()}
    bindings: list[Binding] = []
    for number, name in enumerate(_items(layout, "pSetLayouts")):
        if str(name.value) not in sets:
            name.fail(f"names the set layout {name.value!r}, which DescriptorSetLayouts lacks")
        bindings += (_binding(number, each) for each in _items(sets[str(name.value)], "pBindings"))
    ranges = [
        PushRange(_number(each.get("offset")), _number(each.get("size")), _visibility(each))
        for each in _items(layout, "pPushConstantRanges")
    ]
    return Layout(bindings, ranges)


def _visibility(holder: Field) -> list[str]:
    return _stage_names(holder.get("stageFlags"))


def _binding(set_: int, entry: Field) -> Binding:
    field = entry.get("descriptorType")
    # The core's descriptor types are numbered from 0, in the order of `KINDS`.
    if type(field.value) is int:
        kind = KINDS[field.value] if 0 <= field.value <= 10 else "mutable"
    elif (kind := _name(field, "VK_DESCRIPTOR_TYPE_").lower()) not in KINDS:
        field.fail(f"names an unknown descriptor type, {field.value!r}")
    binding, count = (_number(entry.get(key)) for key in ("binding", "descriptorCount"))
    return Binding(set_, binding, kind, count, _visibility(entry))


def _format(holder: Field) -> str | None:
    """None for a format whose name does not tell what a shader reads from it."""
    field = holder.get("format")
    if type(field.value) is int or parse_format(field.text()):
        return field.value if isinstance(field.value, str) else None
    if not field.text().startswith("VK_FORMAT_"):
        field.fail(f"names an unknown format, {field.value!r}")
    return None


def _at(items: list[Field], index: Field, what: str) -> Field:
    if _number(index) >= len(items):
        index.fail(f"is {_number(index)}, but the render pass has {len(items)} {what}")
    return items[_number(index)]


def _subpass(state: Field, pipeline: Field) -> dict[str, object]:
    render_pass = _optional(state, "Renderpass") or _optional(state, "Renderpass2")
    if not (subpasses := _items(render_pass, "pSubpasses")):
        return {}
    subpass = _at(subpasses, pipeline.get("subpass", 0), "subpasses")
    attachments = _items(render_pass, "pAttachments")

    def formats(key: str) -> dict[int, str | None]:
        indexes = enumerate(each.get("attachment") for each in _items(subpass, key))
        used = ((rank, index) for rank, index in indexes if _number(index) != _NOT_USED)
        return {rank: _format(_at(attachments, index, "attachments")) for rank, index in used}

    masks = [mask for link in _chain(render_pass) for mask in _items(link, "pViewMasks")]
    mask = _at(masks, pipeline.get("subpass", 0), "view masks") if masks else None
    return {
        "attachments": formats("pColorAttachments"),
        "input_attachments": formats("pInputAttachments"),
        "view_mask": _number(mask or _optional(subpass, "viewMask")),
    }


def _fixed_functions(pipeline: Field, infos: dict[str, Field]) -> dict[str, object]:
    """State that is dynamic is set later, so it is not described."""
    states = _items(pipeline, "pDynamicState", "pDynamicStates")
    dynamic = {_name(each, "VK_DYNAMIC_STATE_") for each in states if type(each.value) is not int}
    described: dict[str, object] = {}
    if (inputs := _optional(pipeline, "pVertexInputState")) and "VERTEX_INPUT" not in dynamic:
        attributes = _items(inputs, "pVertexAttributeDescriptions")
        described["vertex_input"] = {_number(a.get("location")): _format(a) for a in attributes}
    topology = _optional(pipeline, "pInputAssemblyState", "topology")
    if topology and "PRIMITIVE_TOPOLOGY" not in dynamic:
        described["topology"] = _topology(topology)
    flags = [_optional(info, "flags") for info in infos.values()]
    bits = {bit for each in flags for bit in _bits(each, "VK_PIPELINE_SHADER_STAGE_CREATE_")}
    samples = _optional(pipeline, "pMultisampleState")
    is_set = {
        "require_full_subgroups": "REQUIRE_FULL_SUBGROUPS" in bits,
        "alpha_to_coverage": _number(_optional(samples, "alphaToCoverageEnable"))
        and "ALPHA_TO_COVERAGE_ENABLE" not in dynamic,
    }
    return described | {"flags": [flag for flag in is_set if is_set[flag]]}


def _topology(field: Field) -> str:
    if type(field.value) is int and 0 <= field.value < len(TOPOLOGIES):
        return TOPOLOGIES[field.value]
    if (name := _name(field, "VK_PRIMITIVE_TOPOLOGY_").lower()) not in TOPOLOGIES:
        field.fail(f"names an unknown topology, {field.value!r}")
    return name


def _chain(head: Field | None) -> Iterator[Field]:
    while head:
        yield head
        head = _optional(head, "pNext")


def _enabled(root: Field, state: Field) -> frozenset[str] | None:
    head = _optional(state, "PhysicalDeviceFeatures")
    if head is None:
        return None
    structs = [
        each for link in _chain(head) for each in (link, _optional(link, "features")) if each
    ]
    members = (member for struct in structs for member in struct.members().items())
    features = (name for name, field in members if field.value in ("VK_TRUE", 1))
    return frozenset([*features, *(each.text() for each in _items(root, "EnabledExtensions"))])
