"""The pipeline layout of a file."""

from __future__ import annotations

from spvcheck._pipeline.layout import Binding, Layout, PushRange
from spvcheck._pipeline.names import KINDS
from spvcheck._pipeline.vulkan_sc.values import enumerant, listed, optional, stage_names, unsigned
from spvcheck.environments._fields import Field


def read_layout(state: Field) -> Layout | None:
    layout = optional(state, "PipelineLayout")
    holders = listed(state, "DescriptorSetLayouts")
    if layout is None or (listed(layout, "pSetLayouts") and not holders):
        return None
    sets = {name: each for holder in holders for name, each in holder.members().items()}
    bindings: list[Binding] = []
    for number, name in enumerate(listed(layout, "pSetLayouts")):
        if str(name.value) not in sets:
            name.fail(f"names the set layout {name.value!r}, which DescriptorSetLayouts lacks")
        bindings += (_binding(number, each) for each in listed(sets[str(name.value)], "pBindings"))
    ranges = [
        PushRange(unsigned(each.get("offset")), unsigned(each.get("size")), _visibility(each))
        for each in listed(layout, "pPushConstantRanges")
    ]
    return Layout(bindings, ranges)


def _visibility(holder: Field) -> list[str]:
    return stage_names(holder.get("stageFlags"))


def _binding(set_: int, entry: Field) -> Binding:
    field = entry.get("descriptorType")
    # The core's descriptor types are numbered from 0, in the order of `KINDS`.
    if type(field.value) is int:
        kind = KINDS[field.value] if 0 <= field.value <= 10 else "mutable"
    elif (kind := enumerant(field, "VK_DESCRIPTOR_TYPE_").lower()) not in KINDS:
        field.fail(f"names an unknown descriptor type, {field.value!r}")
    binding, count = (unsigned(entry.get(key)) for key in ("binding", "descriptorCount"))
    return Binding(set_, binding, kind, count, _visibility(entry))
