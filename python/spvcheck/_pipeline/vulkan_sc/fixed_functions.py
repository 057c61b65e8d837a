"""The vertex input, topology, sampling and flags of a file. Dynamic state is not described."""

from __future__ import annotations

from collections.abc import Iterable

from spvcheck._pipeline.names import TOPOLOGIES
from spvcheck._pipeline.vulkan_sc.attachments import read_format
from spvcheck._pipeline.vulkan_sc.values import bits, enumerant, listed, optional, unsigned
from spvcheck.environments._fields import Field

#: The values of the dynamic states that matter here, which a file can give in place of names.
_DYNAMIC = {
    1000267002: "PRIMITIVE_TOPOLOGY",
    1000352000: "VERTEX_INPUT",
    1000455007: "ALPHA_TO_COVERAGE_ENABLE",
}


def read_fixed_functions(pipeline: Field, stages: Iterable[Field]) -> dict[str, object]:
    dynamic = {
        _DYNAMIC.get(each.value)
        if type(each.value) is int
        else enumerant(each, "VK_DYNAMIC_STATE_")
        for each in listed(pipeline, "pDynamicState", "pDynamicStates")
    }
    described: dict[str, object] = {}
    if (inputs := optional(pipeline, "pVertexInputState")) and "VERTEX_INPUT" not in dynamic:
        described["vertex_input"] = {
            unsigned(each.get("location")): read_format(each.get("format"))
            for each in listed(inputs, "pVertexAttributeDescriptions")
        }
    topology = optional(pipeline, "pInputAssemblyState", "topology")
    if topology and "PRIMITIVE_TOPOLOGY" not in dynamic:
        described["topology"] = _topology(topology)
    samples = optional(pipeline, "pMultisampleState")
    if samples and unsigned(optional(samples, "sampleShadingEnable")):
        described["min_sample_shading"] = _fraction(samples.get("minSampleShading"))
    prefix = "VK_PIPELINE_SHADER_STAGE_CREATE_"
    of_stages = {bit for stage in stages for bit in bits(optional(stage, "flags"), prefix)}
    is_set = {
        "require_full_subgroups": "REQUIRE_FULL_SUBGROUPS" in of_stages,
        "alpha_to_coverage": unsigned(optional(samples, "alphaToCoverageEnable"))
        and "ALPHA_TO_COVERAGE_ENABLE" not in dynamic,
    }
    return described | {"flags": [flag for flag in is_set if is_set[flag]]}


def _topology(field: Field) -> str:
    if type(field.value) is int and 0 <= field.value < len(TOPOLOGIES):
        return TOPOLOGIES[field.value]
    if (name := enumerant(field, "VK_PRIMITIVE_TOPOLOGY_").lower()) not in TOPOLOGIES:
        field.fail(f"names an unknown topology, {field.value!r}")
    return name


def _fraction(field: Field) -> float:
    if not isinstance(field.value, int | float) or not 0 <= field.value <= 1:
        field.expected("a number between 0 and 1")
    return float(field.value)
