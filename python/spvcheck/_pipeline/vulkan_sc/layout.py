"""The pipeline layout of a file."""

from __future__ import annotations

from spvcheck._native import DESCRIPTOR_KINDS
from spvcheck._pipeline.layout import Binding, Layout, PushRange
from spvcheck._pipeline.vulkan_sc.values import (
    bits,
    enumerant,
    listed,
    optional,
    stage_names,
    unsigned,
)
from spvcheck.environments._fields import Field

#: `VkDescriptorType` by value, as a file gives those that Vulkan SC has no name for.
_KINDS_BY_VALUE = dict(enumerate(DESCRIPTOR_KINDS[:11])) | {
    1000138000: "inline_uniform_block",
    1000150000: "acceleration_structure",
    1000165000: "acceleration_structure",
    1000440000: "sample_weight_image",
    1000440001: "block_match_image",
    1000460000: "tensor",
}


def _set_layouts(state: Field) -> list[Field]:
    holders = listed(state, "DescriptorSetLayouts")
    sets = {name: each for holder in holders for name, each in holder.members().items()}
    names = listed(state, "PipelineLayout", "pSetLayouts")
    for name in names:
        if str(name.value) not in sets:
            name.fail(f"names the set layout {name.value!r}, which DescriptorSetLayouts lacks")
    return [sets[str(name.value)] for name in names]


def after_bind_sets(state: Field) -> list[bool]:
    """For each set, whether it is from a pool for updates after binding."""
    prefix = "VK_DESCRIPTOR_SET_LAYOUT_CREATE_"
    flags = (bits(optional(each, "flags"), prefix) for each in _set_layouts(state))
    return ["UPDATE_AFTER_BIND_POOL" in each for each in flags]


def read_layout(state: Field) -> Layout | None:
    layout = optional(state, "PipelineLayout")
    if layout is None or (
        listed(layout, "pSetLayouts") and not listed(state, "DescriptorSetLayouts")
    ):
        return None
    bindings = [
        _binding(number, each)
        for number, set_layout in enumerate(_set_layouts(state))
        for each in listed(set_layout, "pBindings")
    ]
    ranges = [
        PushRange(unsigned(each.get("offset")), unsigned(each.get("size")), _visibility(each))
        for each in listed(layout, "pPushConstantRanges")
    ]
    return Layout(bindings, ranges)


def _visibility(holder: Field) -> list[str]:
    return stage_names(holder.get("stageFlags"))


def _binding(set_: int, entry: Field) -> Binding:
    field = entry.get("descriptorType")
    if type(field.value) is int:
        kind = _KINDS_BY_VALUE.get(field.value, "mutable")
    elif (kind := enumerant(field, "VK_DESCRIPTOR_TYPE_").lower()) not in DESCRIPTOR_KINDS:
        field.fail(f"names an unknown descriptor type, {field.value!r}")
    binding, count = (unsigned(entry.get(key)) for key in ("binding", "descriptorCount"))
    return Binding(set_, binding, kind, count, _visibility(entry))
