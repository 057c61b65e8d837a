"""What vulkaninfo, clinfo and other tools say of toy devices, and kernels to try on them."""

import spvcheck

LIMITS = {"maxComputeWorkGroupSize": [64, 64, 4], "maxComputeWorkGroupInvocations": 128}
VULKANINFO = {
    "capabilities": {
        "device": {
            "extensions": {"VK_KHR_shader_clock": 1},
            "features": {
                "VkPhysicalDeviceFeatures": {"shaderInt64": True, "shaderFloat64": False},
                "VkPhysicalDeviceVulkan12Features": {"scalarBlockLayout": True},
            },
            "properties": {
                "VkPhysicalDeviceProperties": {"deviceName": "Toy", "limits": LIMITS},
                "VkPhysicalDeviceSubgroupProperties": {
                    "supportedStages": [
                        "VK_SHADER_STAGE_ALL_GRAPHICS",
                        "VK_SHADER_STAGE_TASK_BIT_NV",
                    ],
                    "supportedOperations": 3,
                },
                "VkPhysicalDeviceFloatControlsProperties": {
                    "shaderDenormPreserveFloat32": True,
                    "denormBehaviorIndependence": "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL",
                },
                "VkPhysicalDeviceMeshShaderPropertiesNV": {"maxMeshOutputVertices": 7},
                "VkPhysicalDeviceImageProcessingPropertiesQCOM": {
                    "maxBlockMatchRegion": {"width": 8, "height": 9}
                },
            },
        }
    },
    "profiles": {"VP_TOY": {"api-version": "1.3.250", "label": "Toy", "capabilities": ["device"]}},
}


def limit(**values):
    return {"properties": {"VkPhysicalDeviceProperties": {"limits": values}}}


def features(*names):
    return {"features": {"VkPhysicalDeviceFeatures": dict.fromkeys(names, True)}}


PROFILES = {
    "capabilities": {
        "base": features("shaderInt16") | limit(maxPushConstantsSize=128, minTexelOffset=-8),
        "more": limit(maxPushConstantsSize=256, minTexelOffset=-16),
        "one": features("shaderInt64", "geometryShader") | limit(maxClipDistances=8),
        "other": features("shaderInt64") | limit(maxClipDistances=6),
        "extra": features("shaderFloat64"),
    },
    "profiles": {
        "VP_low": {"api-version": "1.1.0", "capabilities": ["base"], "optionals": ["extra"]},
        "VP_high": {
            "api-version": "1.2.0",
            "profiles": ["VP_low"],
            "capabilities": ["more", ["one", "other"]],
        },
    },
}

PACKED_1_3 = 1 << 22 | 3 << 12 | 231
PHONE = {
    "properties": {
        "deviceName": "Toy phone",
        "apiVersion": float(PACKED_1_3),
        "limits": {"maxComputeWorkGroupSize": [64.0, 64.0, 4.0], "minTexelOffset": -9.0},
    },
    "features": {"shaderInt64": 1.0, "shaderFloat64": 0.0},
    "extensions": [{"extensionName": "VK_KHR_shader_clock", "specVersion": 1.0}],
    "subgroupProperties": {"supportedStages": 48.0, "supportedOperations": 3.0},
    "16bitStorageFeatures": {"storageBuffer16BitAccess": 1.0},
    "externalFenceProperties": [[8.0, {}]],
    "core12": {"features": {"shaderInt8": 1.0}, "properties": {"roundingModeIndependence": 2.0}},
    "VK_NV_mesh_shader": {"meshShaderPropertiesNV": {"maxMeshOutputVertices": 7.0}},
    "VK_ARM_tensors": {"tensorPropertiesARM": {"maxTensorElements": "0x0000000000020000"}},
    "VK_KHR_shader_clock": {"shaderClockFeaturesKHR": {"shaderDeviceClock": 1.0}},
}
VKJSON = {"layers": [], "extensions": [], "devices": [PHONE]}


def extended(extension, name, value):
    return {"extension": extension, "name": name, "value": value}


CAPS_VIEWER = {
    "properties": {
        "deviceName": "Toy phone",
        "apiVersion": PACKED_1_3,
        "limits": {"maxComputeWorkGroupSize": [64, 64, 4], "minTexelOffset": -9},
        "subgroupProperties": {"supportedStages": 48, "supportedOperations": 3},
    },
    "features": {"shaderInt64": 1, "shaderFloat64": 0},
    "extensions": [{"extensionName": "VK_KHR_shader_clock", "specVersion": 1}],
    "core11": {"features": {"storageBuffer16BitAccess": 1}},
    "core12": {"features": {"shaderInt8": 1}, "properties": {"roundingModeIndependence": 2}},
    "profiles": [{"profileName": "VP_KHR_roadmap_2022", "supported": False}],
    "extended": {
        "devicefeatures2": [{"name": "shaderDeviceClock", "supported": True}],
        "deviceproperties2": [
            extended("VK_NV_mesh_shader", "maxMeshOutputVertices", "7"),
            extended("VK_NV_mesh_shader", "maxMeshWorkGroupSize", ""),
            extended("VK_ARM_tensors", "maxTensorElements", "131072"),
            extended("VK_KHR_shader_float_controls", "shaderDenormPreserveFloat16", "false"),
            extended("VK_NVX_multiview_per_view_attributes", "perViewPositionAllComponents", "8"),
        ],
    },
}

ACCELERATOR = {
    "CL_DEVICE_NAME": "Toy accelerator",
    "CL_DEVICE_VERSION": "OpenCL 3.0 toy",
    "CL_DEVICE_PROFILE": "FULL_PROFILE",
    "CL_DEVICE_IL_VERSION": "SPIR-V_1.0 SPIR-V_1.3",
    "CL_DEVICE_EXTENSIONS": "cl_khr_fp16 cl_toy_extra",
    "CL_DEVICE_ADDRESS_BITS": 64,
    "CL_DEVICE_MAX_WORK_ITEM_SIZES": [256, 16, 16],
    "CL_DEVICE_IMAGE_SUPPORT": True,
    "CL_DEVICE_PIPE_SUPPORT": False,
    "CL_DEVICE_MAX_NUM_SUB_GROUPS": "<print:62: get CL_DEVICE_MAX_NUM_SUB_GROUPS : error -30>",
    "CL_DEVICE_DOUBLE_FP_CONFIG": {"raw": 0, "config": []},
    "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES": {"raw": 0b010011},
}
PROCESSOR = ACCELERATOR | {"CL_DEVICE_NAME": "Toy processor", "CL_DEVICE_IL_VERSION": ""}
CLINFO = {"platforms": [{}, {}], "devices": [{"online": [ACCELERATOR]}, {"online": [PROCESSOR]}]}


def kernel(capability="Kernel", env="spv1.3", size="1 1 1"):
    text = f"""OpCapability Addresses OpCapability Kernel OpCapability {capability}
        OpMemoryModel Physical64 OpenCL OpEntryPoint Kernel %main "main"
        OpExecutionMode %main LocalSize {size} %void = OpTypeVoid %fn = OpTypeFunction %void
        %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd"""
    return spvcheck.assemble(text, env)


def errors(module, env):
    return [error.rule for error in spvcheck.validate(module, env).errors]


def float_add(storage):
    text = f"""OpCapability Addresses OpCapability Kernel OpCapability AtomicFloat32AddEXT
        OpExtension "SPV_EXT_shader_atomic_float_add" OpMemoryModel Physical64 OpenCL
        OpEntryPoint Kernel %main "main" %void = OpTypeVoid %u = OpTypeInt 32 0 %f = OpTypeFloat 32
        %relaxed = OpConstant %u 0 %group = OpConstant %u 2 %one = OpConstant %f 1
        %to = OpTypePointer {storage} %f %fn = OpTypeFunction %void %to
        %main = OpFunction %void None %fn %p = OpFunctionParameter %to %entry = OpLabel
        %x = OpAtomicFAddEXT %f %p %group %relaxed %one OpReturn OpFunctionEnd"""
    return spvcheck.assemble(text, "spv1.0")
