//! What declaring an extension asks of the rest of a module.

use Extension as E;

use crate::prelude::*;

rules! {
    error VERSION = "extension/version", "Each extension's Dependencies",
        "An extension is declared only in a module of the SPIR-V version that it requires, or a later one.",
        lenient [Leniency::renamed("Extensions that compilers declare in older modules", &UNENFORCED_VERSION)];
    pedantic UNENFORCED_VERSION = "extension/unenforced-version", "Each extension's Dependencies",
        "Like extension/version, for the extensions that compilers declare in older modules.",
        evidence Evidence::compiler("glslang declares SPV_KHR_physical_storage_buffer in SPIR-V 1.0 for any `buffer_reference`, and \
         does likewise with others.");
    pedantic COMPANION = "extension/missing-companion", "SPV_EXT_shader_atomic_float16_add; SPV_EXT_ and SPV_NV_shader_invocation_reorder",
        "Atomic addition of halves also declares SPV_EXT_shader_atomic_float_add, and a hit object with a time also \
         SPV_NV_ray_tracing_motion_blur.",
        evidence Evidence::compiler("glslang writes it for a hit object with a time.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::Extension], check_version),
        (
            &[
                Op::HitObjectTraceRayMotionEXT,
                Op::HitObjectRecordMissMotionEXT,
                Op::HitObjectTraceMotionReorderExecuteEXT,
                Op::HitObjectTraceRayMotionNV,
                Op::HitObjectRecordHitMotionNV,
                Op::HitObjectRecordHitWithIndexMotionNV,
                Op::HitObjectRecordMissMotionNV,
            ],
            |cx, inst| {
                needs_extension(cx, inst, inst, E::SPV_NV_ray_tracing_motion_blur);
            },
        ),
    ],
    module: &[check_half_atomics],
    capabilities: &[Capability::AtomicFloat16AddEXT],
    ..Topic::of(RULES)
};

/// Whether an older module is an error.
const ENFORCED: bool = true;

#[rustfmt::skip]
static OLDEST_VERSIONS: &[(bool, Version, &[Extension])] = &[
    (ENFORCED, Version::V1_3, &[E::SPV_KHR_vulkan_memory_model, E::SPV_QCOM_cooperative_matrix_conversion]),
    (ENFORCED, Version::V1_4, &[
        E::SPV_EXT_mesh_shader, E::SPV_EXT_shader_invocation_reorder, E::SPV_KHR_opacity_micromap,
        E::SPV_KHR_workgroup_memory_explicit_layout, E::SPV_NV_cluster_acceleration_structure,
        E::SPV_NV_linear_swept_spheres, E::SPV_NV_shader_invocation_reorder, E::SPV_QCOM_image_processing,
        E::SPV_QCOM_image_processing2,
    ]),
    (!ENFORCED, Version::V1_2, &[E::SPV_KHR_float_controls2]),
    (!ENFORCED, Version::V1_3, &[
        E::SPV_EXT_long_vector, E::SPV_EXT_physical_storage_buffer, E::SPV_EXT_shader_subgroup_partitioned,
        E::SPV_KHR_cooperative_matrix, E::SPV_KHR_physical_storage_buffer, E::SPV_KHR_quad_control,
        E::SPV_KHR_subgroup_rotate, E::SPV_KHR_subgroup_uniform_control_flow, E::SPV_NV_cooperative_matrix,
        E::SPV_NV_shader_sm_builtins, E::SPV_NV_shader_subgroup_partitioned,
    ]),
    (!ENFORCED, Version::V1_4, &[
        E::SPV_AMDX_shader_enqueue, E::SPV_EXT_opacity_micromap, E::SPV_KHR_ray_cull_mask, E::SPV_KHR_ray_tracing,
        E::SPV_KHR_ray_tracing_position_fetch, E::SPV_NV_displacement_micromap, E::SPV_NV_ray_tracing_motion_blur,
        E::SPV_QCOM_image_processing3,
    ]),
    (!ENFORCED, Version::V1_6, &[
        E::SPV_ARM_cooperative_matrix_layouts, E::SPV_NV_cooperative_matrix2, E::SPV_NV_cooperative_vector,
        E::SPV_NV_cooperative_matrix_decode_vector, E::SPV_NV_tensor_addressing,
    ]),
];

fn check_version(cx: &Cx, inst: Inst) {
    let version = cx.version();
    let is_named =
        |known: &&Extension| cx.has_extension(**known) && known.name().as_bytes() == &*inst.string(0).bytes();
    for (is_enforced, oldest, extensions) in OLDEST_VERSIONS.iter().filter(|(_, oldest, _)| version < *oldest) {
        if let Some(extension) = extensions.iter().find(is_named) {
            let rule = VERSION.or_lenient(!is_enforced);
            report!(cx, *rule, inst, "{extension} needs SPIR-V {oldest}, but the module is SPIR-V {version}").arg(0);
        }
    }
}

fn needs_extension(cx: &Cx<'_>, place: Inst<'_>, what: impl std::fmt::Display, extension: Extension) {
    if !cx.has_extension(extension) {
        report!(cx, COMPANION, place, "{what} also needs {extension}")
            .help(format_args!("add `OpExtension \"{extension}\"`"));
    }
}

fn check_half_atomics(cx: &Cx<'_>) {
    let halves = Capability::AtomicFloat16AddEXT;
    let mut declarations = cx.instructions().take_while(|inst| inst.op == Op::Capability);
    if let Some(declaration) = declarations.find(|inst| inst.arg(0) == halves.0) {
        needs_extension(cx, declaration, halves, E::SPV_EXT_shader_atomic_float_add);
    }
}
