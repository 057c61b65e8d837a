"""The vertex input, topology, sampling and flags of a file. Dynamic state is not described."""

from __future__ import annotations

from collections.abc import Iterable

from spvcheck._native import TOPOLOGIES
from spvcheck._pipeline.vulkan_sc.attachments import read_format
from spvcheck._pipeline.vulkan_sc.values import bits, enumerant, listed, optional, unsigned
from spvcheck.environments._fields import Field

#: The values of the dynamic states that matter here, which a file can give in place of names.
_DYNAMIC = {
    1000267002: "PRIMITIVE_TOPOLOGY",
    1000352000: "VERTEX_INPUT",
    1000377001: "RASTERIZER_DISCARD_ENABLE",
    1000455007: "ALPHA_TO_COVERAGE_ENABLE",
}
#: For a flag, the state and the member that set it, and the dynamic state that overrules them.
_SWITCHES = {
    "alpha_to_coverage": ("pMultisampleState", "alphaToCoverageEnable", "ALPHA_TO_COVERAGE_ENABLE"),
    "rasterizer_discard": (
        "pRasterizationState",
        "rasterizerDiscardEnable",
        "RASTERIZER_DISCARD_ENABLE",
    ),
}


def _dynamic_states(pipeline: Field) -> set[str | None]:
    return {
        _DYNAMIC.get(each.value)
        if type(each.value) is int
        else enumerant(each, "VK_DYNAMIC_STATE_")
        for each in listed(pipeline, "pDynamicState", "pDynamicStates")
    }


def read_flags(pipeline: Field, stages: Iterable[Field]) -> dict[str, bool]:
    """Vulkan SC lacks the others, so a file does not tell whether the application sets them."""
    dynamic, prefix = _dynamic_states(pipeline), "VK_PIPELINE_SHADER_STAGE_CREATE_"
    of_stages = {bit for stage in stages for bit in bits(optional(stage, "flags"), prefix)}
    return {"require_full_subgroups": "REQUIRE_FULL_SUBGROUPS" in of_stages} | {
        flag: bool(unsigned(optional(pipeline, state, member)))
        for flag, (state, member, dynamic_state) in _SWITCHES.items()
        if dynamic_state not in dynamic
    }


def read_fixed_functions(pipeline: Field) -> dict[str, object]:
    dynamic = _dynamic_states(pipeline)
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
    return described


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
