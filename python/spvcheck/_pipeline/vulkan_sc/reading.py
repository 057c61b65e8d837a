"""Reads a file: its text, its stages and the features that the application enables."""

from __future__ import annotations

import json
import os
import re

from spvcheck._base.errors import DeviceFileError
from spvcheck._base.reading import read_file
from spvcheck._base.text_decoding import decode_text
from spvcheck._pipeline.plan import Plan
from spvcheck._pipeline.stage import Stage
from spvcheck._pipeline.vulkan_sc.attachments import read_attachments
from spvcheck._pipeline.vulkan_sc.fixed_functions import read_fixed_functions, read_flags
from spvcheck._pipeline.vulkan_sc.layout import after_bind_sets, read_layout
from spvcheck._pipeline.vulkan_sc.values import (
    binary,
    chain,
    listed,
    optional,
    stage_names,
    unsigned,
)
from spvcheck.environments._apis import catalog
from spvcheck.environments._fields import Field

_SECTIONS = {"GraphicsPipelineState": "GraphicsPipeline", "ComputePipelineState": "ComputePipeline"}
# Khronos's reader allows comments and trailing commas, and its own examples have the latter.
_STRING = r'"(?:[^"\\]|\\.)*"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])", re.DOTALL)


def pipeline_file_if_any(path: str) -> Plan | None:
    """For a JSON file that was merely found in a folder, and can be anything."""
    text = decode_text(read_file(path))
    try:
        root = _parse(text, path)
    except DeviceFileError:
        if any(f'"{section}"' in text for section in _SECTIONS):
            raise
        return None
    is_pipeline = isinstance(root.value, dict) and root.value.keys() & _SECTIONS.keys()
    return _plan(root, path) if is_pipeline else None


def read_pipeline_file(path: str) -> Plan:
    return _plan(_parse(decode_text(read_file(path)), path), path)


def _plan(root: Field, path: str) -> Plan:
    section = next((name for name in _SECTIONS if optional(root, name)), None)
    if section is None:
        root.fail(f"has neither {' nor '.join(_SECTIONS)}, so it describes no pipeline")
    state = root.get(section)
    pipeline = optional(state, _SECTIONS[section])
    infos = _stage_infos(pipeline)
    stages = _stages(state, infos, os.path.dirname(path))
    described: dict[str, object] = {"layout": read_layout(state)}
    features = _features(state)
    recorded: dict[str, object] = {"lists_every_feature": features is not None}
    if described["layout"]:
        recorded["after_bind_sets"] = after_bind_sets(state)
    if pipeline:
        described |= read_attachments(state, pipeline)
        described |= read_fixed_functions(pipeline)
        recorded["flags"] = [*read_flags(pipeline, infos.values()).items()]
    extensions = {each.text() for each in listed(root, "EnabledExtensions")}
    if features is None:
        # An application enables an extension for its features.
        features = catalog("vulkan").with_implied(extensions)
    constants = tuple(_constants(infos.get(stage.stage or "")) for stage in stages)
    enabled = frozenset(features | extensions)
    return Plan(stages, described, path, recorded=recorded, enabled=enabled, constants=constants)


def _parse(text: str, path: str) -> Field:
    def blank(found: re.Match[str]) -> str:
        """Keeps every line and column where it is, for the parser's message."""
        return found[1] or re.sub(r"[^\n]", " ", found[0])

    text = re.sub(r"\r\n?", "\n", text)
    try:
        return Field(json.loads(_TRAILING_COMMA.sub(blank, _COMMENT.sub(blank, text))), path)
    except (ValueError, RecursionError) as error:
        Field(None, path).fail(f"is not JSON: {error}")


def _one_stage(holder: Field) -> str:
    field = holder.get("stage")
    if len(names := stage_names(field)) != 1:
        field.fail("must name one stage")
    return names[0]


def _stage_infos(pipeline: Field | None) -> dict[str, Field]:
    compute = optional(pipeline, "stage")
    return {
        _one_stage(each): each for each in ([compute] if compute else listed(pipeline, "pStages"))
    }


def _stages(state: Field, infos: dict[str, Field], folder: str) -> tuple[Stage, ...]:
    files, stages = state.get("ShaderFileNames"), []
    for file in files.items():
        stage = _one_stage(file)
        path = os.path.join(folder, file.get("filename").text().replace("\\", "/"))
        entry_point = optional(infos.get(stage), "pName")
        stages.append(Stage(path, entry_point.text() if entry_point else None, stage))
    if not stages:
        files.fail("names no shader")
    for stage in sorted(infos.keys() - {stage.stage for stage in stages}):
        files.fail(f"names no file for the {stage} stage")
    paths = dict.fromkeys(str(stage.module) for stage in stages)
    if absent := [path for path in paths if not os.path.isfile(path)]:
        files.fail(f"names shaders that are missing: {', '.join(absent)}")
    return tuple(stages)


def _constants(info: Field | None) -> dict[int, tuple[int, int]]:
    specialization, constants = optional(info, "pSpecializationInfo"), {}
    data = binary(optional(specialization, "pData"))
    for entry in listed(specialization, "pMapEntries"):
        offset, size = unsigned(entry.get("offset")), unsigned(entry.get("size"))
        if offset + size > len(data):
            entry.fail(f"takes {size} bytes at offset {offset}, but pData has {len(data)}")
        # No constant is wider than 8 bytes, but an entry that names none can have any size.
        bits = int.from_bytes(data[offset : offset + min(size, 8)], "little")
        constants[unsigned(entry.get("constantID"))] = bits, size
    return constants


def _features(state: Field) -> set[str] | None:
    """None where the file does not tell.

    The json_gen layer looks for features in the pipeline's create info, not the device's, so it
    writes the core features as false, and no others, whatever the application enabled.
    """
    links = [*chain(optional(state, "PhysicalDeviceFeatures"))]
    structs = [each for link in links for each in (link, optional(link, "features")) if each]
    members = (member for struct in structs for member in struct.members().items())
    features = {name for name, field in members if field.value in ("VK_TRUE", 1)}
    return features if features or len(links) > 1 else None
