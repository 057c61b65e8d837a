"""Vulkan SC pipeline JSON files."""

import copy
import json
from pathlib import Path

import pytest

from support.pipeline_shaders import block, bound, fragment, in_, out, pushed, stage, vertex

VERTEX_BIT, FRAGMENT_BIT = "VK_SHADER_STAGE_VERTEX_BIT", "VK_SHADER_STAGE_FRAGMENT_BIT"
CONSTANTS = {"pMapEntries": [{"constantID": 0, "offset": 4, "size": "4"}], "pData": "AAAAAAMAAAA="}
STATE = {
    "Renderpass": {
        "pNext": "NULL",
        "pAttachments": [{"format": "VK_FORMAT_R32_UINT"}, {"format": "VK_FORMAT_B8G8R8A8_SRGB"}],
        "pSubpasses": [
            {"pColorAttachments": [{"attachment": 0}]},
            {
                "pColorAttachments": [{"attachment": 1}, {"attachment": "VK_ATTACHMENT_UNUSED"}],
                "pInputAttachments": [{"attachment": 0}],
            },
        ],
    },
    "DescriptorSetLayouts": [
        {"empty": {"pBindings": "NULL"}},
        {
            "7": {
                "pBindings": [
                    {
                        "binding": 2,
                        "descriptorType": "VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT",
                        "descriptorCount": 1,
                        "stageFlags": f"VK_SHADER_STAGE_MESH_BIT_NV | {FRAGMENT_BIT}",
                    }
                ]
            }
        },
    ],
    "PipelineLayout": {
        "pSetLayouts": ["empty", 7],
        "pPushConstantRanges": [
            {"offset": 0, "size": 16, "stageFlags": "VK_SHADER_STAGE_ALL_GRAPHICS"}
        ],
    },
    "GraphicsPipeline": {
        "pStages": [
            {"stage": VERTEX_BIT, "pName": "main", "pSpecializationInfo": CONSTANTS},
            {"stage": FRAGMENT_BIT, "pName": "main", "pSpecializationInfo": "NULL"},
        ],
        "pVertexInputState": {
            "pVertexAttributeDescriptions": [{"location": 0, "format": "VK_FORMAT_R32G32_SFLOAT"}]
        },
        "pInputAssemblyState": {"topology": "VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST"},
        "pMultisampleState": {"alphaToCoverageEnable": "VK_FALSE"},
        "pDynamicState": {"pDynamicStates": []},
        "subpass": 1,
    },
    "ShaderFileNames": [
        {"stage": FRAGMENT_BIT, "filename": "2.spv"},
        {"stage": VERTEX_BIT, "filename": "1.spv"},
    ],
}
BINDING = "DescriptorSetLayouts.1.7.pBindings.0"
FORMAT = "GraphicsPipeline.pVertexInputState.pVertexAttributeDescriptions.0.format"
TOPOLOGY = "GraphicsPipeline.pInputAssemblyState.topology"
DYNAMIC = "GraphicsPipeline.pDynamicState.pDynamicStates"
SPECIALIZATION = "GraphicsPipeline.pStages.0.pSpecializationInfo"
ABSENT = object()
DISCARD = {"GraphicsPipeline.pRasterizationState": {"rasterizerDiscardEnable": "VK_TRUE"}}
ENTRY, WIDE = CONSTANTS["pMapEntries"][0], {"constantID": 9, "offset": 0, "size": 16}
DATA = [0, 0, 0, 0, 3, *[0] * 11]


def rendering(*formats, **remapped):
    """Dynamic rendering, in place of the render pass."""
    chain = {"pColorAttachmentFormats": formats, "viewMask": 0, "pNext": remapped or "NULL"}
    return {"Renderpass": ABSENT, "GraphicsPipeline.pNext": chain}


UINTS, FLOATS, UNDEFINED = "VK_FORMAT_R32_UINT", "VK_FORMAT_R8_UNORM", "VK_FORMAT_UNDEFINED"


def document(changes):
    state = copy.deepcopy(STATE)
    for path, value in changes.items():
        *above, last = path.split(".")
        holder = state
        for key in above:
            holder = holder[int(key) if isinstance(holder, list) else key]
        last = int(last) if isinstance(holder, list) else last
        if value is ABSENT:
            del holder[last]
        else:
            holder[last] = value
    return json.dumps({"GraphicsPipelineState": state}, indent=1)


@pytest.fixture
def check(cli):
    Path("dump").mkdir()
    Path("dump/1.spv").write_bytes(
        vertex(in_("vec2"), out("float[N]"), pushed("vec4 tint, Offset 0"))
    )
    read = bound("usubpass", 2, "InputAttachmentIndex 0", set_=1)
    Path("dump/2.spv").write_bytes(
        fragment(in_("float[3]"), out("vec3"), read, needs="InputAttachment")
    )

    def run(contents, *arguments):
        Path("dump/p.json").write_bytes(
            contents if isinstance(contents, bytes) else contents.encode()
        )
        return cli("--pipeline", "--format=json", *arguments or ["dump/p.json"])

    return run


def faults(run):
    found = [each for entry in json.loads(run.out)["files"] for each in entry["diagnostics"]]
    return [each["rule"].partition("/")[2] for each in found]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"PipelineLayout.pSetLayouts": [7]}, ["binding-missing"]),
        ({f"{BINDING}.stageFlags": 0}, ["binding-missing"]),
        ({f"{BINDING}.descriptorType": 3}, ["binding-kind"]),
        ({f"{BINDING}.descriptorType": 10}, []),
        ({"PipelineLayout.pPushConstantRanges": "NULL"}, ["push-range-missing"]),
        ({FORMAT: "VK_FORMAT_R8_SINT"}, ["attribute-format"]),
        ({FORMAT: "VK_FORMAT_R8_SINT", DYNAMIC: ["VK_DYNAMIC_STATE_VERTEX_INPUT_EXT"]}, []),
        ({FORMAT: "VK_FORMAT_R8_SINT", DYNAMIC: [1000352000]}, []),
        (rendering(UINTS, FLOATS), ["attachment-format"]),
        (rendering(UINTS, FLOATS, pColorAttachmentLocations=[1, 0]), []),
        (rendering(UINTS, pColorAttachmentLocations=["VK_ATTACHMENT_UNUSED"]), []),
        (rendering(UNDEFINED, UINTS), []),
        ({FORMAT: "VK_FORMAT_G8B8G8R8_422_UNORM"}, []),
        ({FORMAT: 14}, ["attribute-format"]),
        ({FORMAT: "VK_FORMAT_A8_UNORM_KHR"}, []),
        ({TOPOLOGY: "VK_PRIMITIVE_TOPOLOGY_PATCH_LIST"}, ["patch-topology"]),
        ({TOPOLOGY: 10, DYNAMIC: ["VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY"]}, []),
        ({"GraphicsPipeline.subpass": 0}, ["attachment-format", "input-attachment-missing"]),
        (
            {"GraphicsPipeline.pMultisampleState.alphaToCoverageEnable": "VK_TRUE"},
            ["alpha-to-coverage"],
        ),
        ({"GraphicsPipeline.pStages.1.pName": "shade"}, ["entry-point"]),
        ({SPECIALIZATION: "NULL"}, ["missing-output"]),
        ({f"{SPECIALIZATION}.pData": [0, 0, 0, 0, 4, 0, 0, 0]}, []),
        ({f"{SPECIALIZATION}.pMapEntries.0.size": 2}, ["value-type"]),
        ({f"{SPECIALIZATION}.pData": "AAAAAAMAAAA"}, []),
        ({f"{SPECIALIZATION}.pMapEntries": [ENTRY, WIDE], f"{SPECIALIZATION}.pData": DATA}, []),
        (
            {f"{SPECIALIZATION}.pMapEntries.0.size": 12, f"{SPECIALIZATION}.pData": DATA},
            ["value-type"],
        ),
        ({f"{BINDING}.stageFlags": "NULL"}, ["binding-missing"]),
        ({f"{BINDING}.descriptorType": 1000150000}, ["binding-kind"]),
        (DISCARD, ["rasterizer-discard"]),
        (DISCARD | {DYNAMIC: ["VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE_EXT"]}, []),
        (DISCARD | {DYNAMIC: [1000377001]}, []),
        ({"GraphicsPipeline": ABSENT}, ["missing-output"]),
        *(
            ({section: ABSENT}, [])
            for section in ("Renderpass", "PipelineLayout", "DescriptorSetLayouts")
        ),
    ],
)
def test_what_a_file_describes_is_checked(check, changes, expected):
    run = check(document(changes))
    assert (faults(run), run.err) == (expected, "")


def test_the_features_that_the_application_enables(check):
    def features(value):
        chain = {
            "features": {"geometryShader": "VK_TRUE"},
            "pNext": {"pNext": "NULL", "vertexAttributeRobustness": value},
        }
        return {"PhysicalDeviceFeatures": chain, "GraphicsPipeline.pVertexInputState": {}}

    assert faults(check(document(features("VK_FALSE")))) == ["attribute-missing"]
    assert faults(check(document(features("VK_TRUE")))) == []


def test_a_feature_that_the_target_guarantees_must_still_be_enabled(check):
    def features(value):
        return {"PhysicalDeviceFeatures": {"pNext": {"maintenance5": value}}, TOPOLOGY: 0}

    assert faults(check(document(features("VK_FALSE")))) == ["point-size-missing"]
    assert faults(check(document(features("VK_TRUE")))) == []
    assert faults(check(document({TOPOLOGY: 0}))) == []


def test_a_captured_file_does_not_tell_the_features(check):
    blank = {"features": {"geometryShader": "VK_FALSE"}, "pNext": "NULL"}
    captured = json.loads(document({"PhysicalDeviceFeatures": blank, TOPOLOGY: 0}))

    def under(target, *extensions):
        text = json.dumps(captured | {"EnabledExtensions": extensions})
        return faults(check(text, "dump/p.json", "--target-env", target))

    assert under("vulkan1.4") == under("vulkan1.3", "VK_KHR_maintenance5") == []
    assert under("vulkan1.3") == ["point-size-missing"]


def test_a_file_does_not_tell_the_flags_that_vulkan_sc_lacks(check):
    Path("dump/2.spv").write_bytes(fragment(needs="TileShadingQCOM SPV_QCOM_tile_shading"))
    run = check(document({}))
    assert (run.status, faults(run)) == (0, [])


def exceeded(check, changes):
    run = check(document(changes), "dump/p.json", "--device", "VP_KHR_roadmap_2022")
    found = json.loads(run.out)["files"][0]["diagnostics"]
    return [each["vuid"][-5:] for each in found if each["rule"] == "pipeline/layout-limit"]


@pytest.mark.parametrize(
    ("count", "flags", "expected"),
    [(64, 0, []), (65, 0, ["03016"]), (1000, "POOL", []), (500_001, "POOL", ["03022"])],
)
def test_only_a_set_that_is_updated_after_binding_has_the_higher_limit(
    check, count, flags, expected
):
    samplers = {"binding": 0, "descriptorType": 0, "descriptorCount": count}
    set_layout = {
        "flags": flags and "VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT_EXT",
        "pBindings": [samplers | {"stageFlags": VERTEX_BIT}],
    }
    assert exceeded(check, {"DescriptorSetLayouts.0.empty": set_layout}) == expected


def test_empty_sets_count_as_sets(check):
    for more, expected in ((2, []), (3, ["00286"])):
        sets = {"PipelineLayout.pSetLayouts": ["empty", 7, *["empty"] * more]}
        assert exceeded(check, sets) == expected


def test_a_file_in_a_folder_is_known_by_its_keys(check):
    Path("dump/schema.json").write_text('{"definitions": {"GraphicsPipelineState": {}}}')
    faulty = json.loads(document({FORMAT: "VK_FORMAT_R8_SINT"}))
    run = check(json.dumps({"$schema": "schema.json"} | faulty), "dump")
    assert (faults(run), run.err) == (["attribute-format"], "")
    assert check(document({})[:-5], "dump").status == 2


def test_the_fraction_of_samples_that_are_shaded(check):
    def shading(fraction):
        state = {"sampleShadingEnable": "VK_TRUE", "minSampleShading": fraction}
        return document({"GraphicsPipeline.pMultisampleState": state, SPECIALIZATION: "NULL"})

    needs = "TileImageDepthReadAccessEXT SPV_EXT_shader_tile_image"
    reader = fragment(needs=needs, body="%depth = OpDepthAttachmentReadEXT %float")
    Path("dump/2.spv").write_bytes(reader)
    assert [faults(check(shading(each))) for each in (0.5, 1)] == [["sample-shading"], []]
    assert "minSampleShading must be a number between" in check(shading(2)).err


def test_every_missing_shader_is_named(check):
    names = {f"ShaderFileNames.{rank}.filename": f"absent{rank}.spv" for rank in (0, 1)}
    run = check(document(names))
    assert run.status == 2
    assert f"missing: {Path('dump/absent0.spv')}, {Path('dump/absent1.spv')}" in run.err


def test_a_compute_pipeline_with_a_feature_that_relaxes_layouts(check):
    data = block("Data", "float a, Offset 0", "vec4 b, Offset 4")
    Path("dump/3.spv").write_bytes(stage("compute", bound(data)))
    files = [{"stage": "VK_SHADER_STAGE_COMPUTE_BIT", "filename": "3.spv"}]
    for value, status in (("VK_FALSE", 1), ("VK_TRUE", 0)):
        state = {
            "ShaderFileNames": files,
            "PhysicalDeviceFeatures": {"pNext": {"scalarBlockLayout": value}},
        }
        assert check(json.dumps({"ComputePipelineState": state})).status == status


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: ("// dumped\n" + text).replace("\n", "\r").encode(),
        lambda text: text.replace('"1.spv"', '"1.spv", /* "the vertex shader", */').encode(),
        lambda text: text.replace('"1.spv"', '".//1.spv"').encode(),
    ],
)
def test_a_file_as_people_save_it(check, saved):
    assert faults(check(saved(document({FORMAT: "VK_FORMAT_R8_SINT"})))) == ["attribute-format"]


def test_a_folder_of_dumps_is_not_guessed_at(check):
    Path("dump/other.json").write_text('{"unrelated": [}')
    run = check(document({}), "dump")
    assert (run.status, run.err) == (0, "")
    assert [Path(entry["path"]) for entry in json.loads(run.out)["files"]] == [Path("dump/p.json")]


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        ("{", "is not JSON"),
        ("[" * 100_000, "is not JSON"),
        ("[]", "must be an object"),
        ("{}", "describes no pipeline"),
        (document({"ShaderFileNames": ABSENT}), "ShaderFileNames is missing"),
        (document({"ShaderFileNames.0": ABSENT}), "no file for the fragment stage"),
        (document({"ShaderFileNames.0.filename": "absent.spv"}), str(Path("dump/absent.spv"))),
        (
            document({"ShaderFileNames.0.stage": "VK_SHADER_STAGE_ALL"}),
            "ShaderFileNames[0].stage must name one",
        ),
        (document({"PipelineLayout.pSetLayouts": [8]}), "pSetLayouts[0] names the set layout 8"),
        (document({f"{BINDING}.binding": -1}), "pBindings[0].binding must be an unsigned"),
        (document({f"{BINDING}.descriptorType": "TEXTURE"}), "unknown descriptor type"),
        (document({f"{BINDING}.stageFlags": "PIXEL"}), "unknown stage"),
        (document({"GraphicsPipeline.subpass": 2}), "subpass is 2"),
        (document({TOPOLOGY: "QUADS"}), "unknown topology"),
        (document({FORMAT: "VK_FORMAT_R32G32_FLOAT"}), "format names an unknown format"),
        (document({f"{SPECIALIZATION}.pData": "?"}), "pData must be Base64"),
        (document({f"{SPECIALIZATION}.pMapEntries.0.offset": 6}), "pMapEntries[0] takes 4 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_file_names_the_field(check, contents, words):
    run = check(contents)
    assert run.status == 2
    assert "dump/p.json" in run.err and words in run.err


def test_no_value_anywhere_crashes_the_reader(check):
    def paths(value, above=""):
        items = (
            enumerate(value)
            if isinstance(value, list)
            else value.items()
            if isinstance(value, dict)
            else ()
        )
        for key, item in items:
            yield f"{above}{key}"
            yield from paths(item, f"{above}{key}.")

    for path in paths(STATE):
        for value in (ABSENT, None, 1.5, 2**40, "\0\ud800", [{}]):
            run = check(document({path: value}))
            assert run.status != 2 or "dump/p.json" in run.err
