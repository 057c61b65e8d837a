//! What each decoration can be put on. The one pass over all decorations is here.

use Decoration as D;
use StorageClass as S;

use super::{
    Subject, annotations, attributes, combinations, components, interfaces, linkage, operations, plain, subjects,
};
use crate::entry_points::check_workgroup_size_constant;
use crate::prelude::*;

rules! {
    error TARGET = "decoration/wrong-target", "SPIR-V 3.2.19",
        "Each decoration is for certain kinds of id: Block for struct types, Location for variables, and so on.";
    error MEMBER_ONLY = "decoration/needs-member", "SPIR-V 3.2.19",
        "RowMajor, ColMajor, MatrixStride and OffsetIdEXT describe a member of a struct, not a whole id.";
    error NOT_FOR_MEMBERS = "decoration/not-for-members", "SPIR-V 3.2.19", "Many decorations describe a whole id and mean nothing on a member of a struct.";
    error GROUP_TARGET = "decoration/wrong-target-through-group", "SPIR-V 3.2.19",
        "A decoration that comes through a group is for the same kinds of id as one that is applied directly.",
        lenient [LAYOUT_OF_ID, CONSTANT_PARAMETER];
    error STORAGE = "decoration/storage-class", "Vulkan, Standalone SPIR-V Validation",
        "Interface decorations are for variables that a stage exchanges with others, and descriptor decorations for those that a descriptor backs.",
        vuids [4670, 6491, 6672, 6678, 6777];
    error ACCESS = "decoration/access-qualifier-target", "SPIR-V 3.2.19",
        "NonReadable and NonWritable are for storage images, tensors, uniform blocks and storage buffers. From SPIR-V 1.4, \
         a Private or Function variable can be NonWritable too.";
    error GLSL_LAYOUT = "decoration/glsl-layout", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan has no layouts that the driver chooses, so GLSLShared and GLSLPacked are not used.", vuids [4669];
    error MEMORY_MODEL = "decoration/replaced-by-memory-model", "SPIR-V 3.2.19",
        "Under the Vulkan memory model each access says whether it is coherent or volatile, and the decorations are not used.";
    error OPENGL_LAYOUT = "opengl/glsl-layout", "ARB_gl_spirv 7.6.2.spv", "Blocks are laid out by the module, so GLSLShared and GLSLPacked are not used.";
}

const LAYOUT_OF_ID: Leniency = Leniency::at(Evidence::KHRONOS_TESTS, "`RowMajor` or `GLSLShared`", |_, _, inst| {
    matches!(D(inst.arg(1)), D::RowMajor | D::GLSLShared)
});

const CONSTANT_PARAMETER: Leniency = Leniency::at(
    Evidence::compiler("OpenCL's conformance tests put it on a kernel's parameters, so every driver loads that."),
    "`Constant`",
    |_, _, inst| D(inst.arg(1)) == D::Constant,
);

pub(super) static TOPIC: Topic = Topic { module: &[check_decorations], ..Topic::of(RULES) };

/// The ids that a decoration can be put on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Nothing,
    Anything,
    NotAType,
    Value,
    Variable,
    MemoryObject,
    Struct,
    Array,
    ArrayOrPointer,
    SpecConstant,
    BuiltIn,
}

/// The ids that `kind` can decorate, and whether it can decorate members.
#[inline]
fn targets_of(kind: Decoration) -> (Target, bool) {
    match kind {
        D::RelaxedPrecision => (Target::NotAType, true),
        D::SpecId => (Target::SpecConstant, false),
        D::Block | D::BufferBlock | D::GLSLShared | D::GLSLPacked | D::CPacked => (Target::Struct, false),
        D::RowMajor | D::ColMajor | D::MatrixStride | D::OffsetIdEXT => (Target::Nothing, true),
        D::ArrayStride => (Target::ArrayOrPointer, false),
        D::ArrayStrideIdEXT => (Target::Array, false),
        D::BuiltIn => (Target::BuiltIn, true),
        D::Invariant | D::Location => (Target::Variable, true),
        D::Constant | D::Index | D::Binding | D::DescriptorSet | D::InputAttachmentIndex => (Target::Variable, false),
        D::NoPerspective | D::Flat | D::Patch | D::Centroid | D::Sample | D::PerPrimitiveEXT => {
            (Target::MemoryObject, true)
        }
        D::Restrict | D::Volatile | D::Coherent | D::NonWritable | D::NonReadable => (Target::MemoryObject, true),
        D::Component | D::Stream | D::XfbBuffer | D::XfbStride => (Target::MemoryObject, true),
        D::Aliased | D::RestrictPointer | D::AliasedPointer => (Target::MemoryObject, false),
        D::Uniform | D::UniformId => (Target::Value, false),
        D::SaturatedConversion | D::FuncParamAttr | D::FPRoundingMode | D::FPFastMathMode => (Target::Anything, false),
        D::LinkageAttributes | D::NoContraction | D::NonUniform | D::CounterBuffer => (Target::Anything, false),
        D::Alignment | D::AlignmentId | D::MaxByteOffset | D::MaxByteOffsetId => (Target::Anything, false),
        D::NoSignedWrap | D::NoUnsignedWrap => (Target::Anything, false),
        _ => (Target::Anything, true),
    }
}

fn check_decorations(cx: &Cx) {
    let (is_sound, mut glance) = (!cx.findings.has_errors(), plain::Glance::default());
    for decorated in cx.all_decorations() {
        let mut is_well_placed = is_sound && glance.is_plain(cx, decorated);
        cx.findings.unless_plain(is_well_placed, || is_well_placed |= check_decoration(cx, decorated));
        if is_well_placed {
            cx.decoration_dispatch.always.run(cx, decorated);
        }
    }
}

#[inline(never)]
fn check_decoration(cx: &Cx, decorated: Decorated) -> bool {
    if cx.findings.is_full() {
        return false;
    }
    annotations::check_literal_form(cx, decorated);
    let kind = decorated.kind;
    if matches!(kind, D::GLSLShared | D::GLSLPacked) && cx.is_vulkan() && !is_through_group(decorated) {
        report!(cx, GLSL_LAYOUT, decorated, "Vulkan does not support the {kind} layout").word(2);
        return false;
    }
    if matches!(kind, D::GLSLShared | D::GLSLPacked)
        && cx.settings.is_opengl()
        && cx.op_of(decorated.target) != Op::DecorationGroup
    {
        report!(cx, OPENGL_LAYOUT, decorated, "OpenGL does not take {kind} in SPIR-V").word(2);
    }
    let is_well_placed = match decorated.member() {
        Some(member) => check_on_member(cx, decorated, member),
        None => check_on_id(cx, decorated),
    };
    if is_well_placed {
        combinations::check(cx, decorated);
        check_meaning(cx, decorated);
        cx.decoration_dispatch.behind_fast_path.run(cx, decorated);
    }
    is_well_placed
}

fn is_through_group(decorated: Decorated) -> bool {
    decorated.inst().id(0) != decorated.target
}

/// The rule that a misplaced decoration breaks: `direct`, or the one for groups.
#[cold]
fn placement_rule(decorated: Decorated, direct: &'static Rule) -> &'static Rule {
    const STRUCTURAL: &[D] = &[
        D::Block,
        D::BufferBlock,
        D::Location,
        D::Component,
        D::RelaxedPrecision,
        D::Uniform,
        D::NonWritable,
        D::NonReadable,
    ];
    let is_structural = STRUCTURAL.contains(&decorated.kind) && decorated.member().is_none();
    if is_through_group(decorated) && !is_structural { &GROUP_TARGET } else { direct }
}

#[inline]
fn check_on_member(cx: &Cx, decorated: Decorated, member: u32) -> bool {
    let (kind, ty) = (decorated.kind, cx.ty(decorated.target));
    if member as usize >= ty.member_count() {
        // One that came through a group is reported where the group is applied.
        if !is_through_group(decorated) {
            annotations::check_member(cx, decorated.inst(), 0);
        }
        return false;
    }
    let is_allowed = targets_of(kind).1;
    if !is_allowed {
        let rule = placement_rule(decorated, &NOT_FOR_MEMBERS);
        report!(cx, *rule, decorated, "{kind} cannot decorate a struct member such as {}", Subject::of(decorated))
            .declaration(cx, ty.id());
    }
    is_allowed
}

#[inline]
fn check_on_id(cx: &Cx, decorated: Decorated) -> bool {
    let (kind, id) = (decorated.kind, decorated.target);
    let def = cx.defs.get(id);
    let op = def.op;
    if op == Op::DecorationGroup {
        combinations::check(cx, decorated);
        return false;
    }
    if def.offset == 0 || def.is(IdFlags::POISONED) {
        return false;
    }
    let is_variable = matches!(op, Op::Variable | Op::UntypedVariableKHR);
    let is_array = matches!(op, Op::TypeArray | Op::TypeRuntimeArray | Op::TypeNodePayloadArrayAMDX);
    let (fits, wanted) = match targets_of(kind).0 {
        Target::Anything => return true,
        Target::Nothing => {
            let rule = placement_rule(decorated, &MEMBER_ONLY);
            report!(cx, *rule, decorated, "{kind} is for struct members, but here it decorates {id} as a whole")
                .declaration(cx, id);
            return false;
        }
        Target::NotAType => (!def.is(IdFlags::TYPE), "a value, function or struct member"),
        Target::Value => (cx.type_of(id).exists() && !cx.type_of(id).is_void(), "a value of a type other than void"),
        Target::Variable => (is_variable, "a variable"),
        Target::MemoryObject => {
            let declares = matches!(op, Op::FunctionParameter | Op::RawAccessChainNV | Op::BufferPointerEXT);
            (is_variable || (declares && def.is(IdFlags::POINTER)), "a variable or a pointer parameter")
        }
        Target::Struct => (op == Op::TypeStruct, "a struct type"),
        Target::Array => (is_array, "an array type"),
        Target::ArrayOrPointer => (is_array || cx.ty(id).is_pointer(), "an array or pointer type"),
        Target::SpecConstant => (
            matches!(op, Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse | Op::SpecConstantDataKHR),
            "a scalar specialization constant",
        ),
        Target::BuiltIn if BuiltIn(decorated.value()) == BuiltIn::WorkgroupSize && cx.has(Capability::Shader) => {
            (def.is(IdFlags::CONSTANT), "a constant when it is WorkgroupSize")
        }
        Target::BuiltIn => (
            is_variable || (def.is(IdFlags::CONSTANT) && BuiltIn(decorated.value()) == BuiltIn::WorkgroupSize),
            "a variable or struct member",
        ),
    };
    if !fits {
        let rule = placement_rule(decorated, &TARGET);
        report!(cx, *rule, decorated, "{kind} is for {wanted}, but {id} comes from {op}").word(1).declaration(cx, id);
    }
    fits
}

/// The checks that belong to single decorations.
#[inline]
fn check_meaning(cx: &Cx, decorated: Decorated) {
    const LOCATED: &[S] = &[
        S::Input,
        S::Output,
        S::RayPayloadKHR,
        S::IncomingRayPayloadKHR,
        S::HitAttributeKHR,
        S::HitObjectAttributeNV,
        S::HitObjectAttributeEXT,
        S::CallableDataKHR,
        S::IncomingCallableDataKHR,
        S::ShaderRecordBufferKHR,
        S::TileImageEXT,
    ];
    const BOUND: &[S] = &[S::UniformConstant, S::Uniform, S::StorageBuffer, S::TileAttachmentQCOM];
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    let vulkan_storage = |allowed: &[S], vuid| !cx.is_vulkan() || check_storage(cx, decorated, allowed, vuid);
    let is_laid_out = || subject.member.is_some() && subject.decorations(cx).has(D::Offset);
    match kind {
        D::Location if is_laid_out() => interfaces::check_place(cx, decorated),
        D::Component if is_laid_out() => {
            interfaces::check_place(cx, decorated);
            components::check(cx, decorated);
        }
        D::Location if !cx.is_vulkan() => interfaces::check_location(cx, decorated),
        D::Location => _ = vulkan_storage(LOCATED, 6672),
        D::Component if vulkan_storage(LOCATED, 6672) => components::check(cx, decorated),
        D::Binding | D::DescriptorSet => _ = vulkan_storage(BOUND, 6491),
        D::Flat | D::NoPerspective | D::Centroid | D::Sample if vulkan_storage(&[S::Input, S::Output], 4670) => {
            interfaces::check_qualifier(cx, decorated)
        }
        D::Patch => interfaces::check_qualifier(cx, decorated),
        D::Stream | D::XfbBuffer | D::XfbStride => interfaces::check_place(cx, decorated),
        D::Invariant if subject.member.is_some() => interfaces::check_invariant_member(cx, decorated),
        D::Index if !cx.is_vulkan() => interfaces::check_place(cx, decorated),
        D::Index => _ = vulkan_storage(&[S::Output], 0),
        D::InputAttachmentIndex if vulkan_storage(&[S::UniformConstant], 6678) => {
            interfaces::check_input_attachment(cx, decorated)
        }
        D::PerVertexKHR if cx.is_vulkan() && subject.member.is_none() && !cx.type_of(subject.id).is_pointer() => {
            report!(
                cx,
                STORAGE,
                decorated,
                "{kind} is for Input variables, but {subject} comes from {}",
                cx.op_of(subject.id)
            )
            .vuid(6777)
            .declaration(cx, subject.id);
        }
        D::PerVertexKHR => _ = vulkan_storage(&[S::Input], 6777),
        D::NonWritable | D::NonReadable if subject.member.is_none() => check_access_qualifier(cx, decorated),
        D::Coherent | D::Volatile if cx.memory_model == MemoryModel::Vulkan => {
            report!(
                cx,
                MEMORY_MODEL,
                decorated,
                "{subject} is decorated {kind}, which the Vulkan memory model does not allow"
            )
            .declaration(cx, subject.id);
        }
        D::BuiltIn if BuiltIn(decorated.value()) == BuiltIn::WorkgroupSize => {
            check_workgroup_size_constant(cx, subject.id)
        }
        D::OffsetIdEXT | D::ArrayStrideIdEXT => check_holds_descriptors(cx, decorated),
        D::FPRoundingMode => operations::check_rounding_mode(cx, decorated),
        D::FPFastMathMode => operations::check_fast_math(cx, decorated),
        D::NoSignedWrap | D::NoUnsignedWrap => operations::check_no_wrap(cx, decorated),
        D::LinkageAttributes => {
            subjects::check_target(cx, decorated);
            linkage::check_attributes(cx, decorated);
        }
        D::RowMajor | D::ColMajor | D::MatrixStride => subjects::check_matrix_member(cx, decorated),
        D::Offset if subject.member.is_none() => subjects::check_offset(cx, decorated),
        D::Constant | D::NonUniform | D::SaturatedConversion | D::Alignment | D::MaxByteOffset => {
            subjects::check_target(cx, decorated)
        }
        D::AlignmentId | D::MaxByteOffsetId | D::CounterBuffer => {
            subjects::check_target(cx, decorated);
            subjects::check_id_parameter(cx, decorated);
        }
        D::UniformId => subjects::check_id_parameter(cx, decorated),
        D::UserSemantic => subjects::check_semantic(cx, decorated),
        D::FuncParamAttr => attributes::check(cx, decorated),
        _ => {}
    }
}

#[inline]
fn check_storage(cx: &Cx, decorated: Decorated, allowed: &[S], vuid: u32) -> bool {
    let (kind, id) = (decorated.kind, decorated.target);
    let Some(storage) = cx.type_of(id).storage().filter(|storage| !allowed.contains(storage)) else { return true };
    report!(cx, STORAGE, decorated, "{id} is in {storage} storage, but {kind} is only for {}", OneOf(allowed))
        .vuid(vuid)
        .declaration(cx, id);
    false
}

fn check_access_qualifier(cx: &Cx, decorated: Decorated) {
    let (kind, id) = (decorated.kind, decorated.target);
    let (pointer, op) = (cx.type_of(id), cx.op_of(id));
    let Some(storage) = pointer.storage() else { return };
    let held = if cx.is_variable(id) { cx.variable_type(cx.def(id)) } else { pointer.pointee() }.without_arrays();
    let is_allowed = match storage {
        _ if op == Op::RawAccessChainNV => true,
        S::Uniform if op == Op::BufferPointerEXT => kind == D::NonReadable,
        S::Uniform | S::StorageBuffer | S::UniformConstant if !held.exists() => true,
        S::Uniform => held.is_block(),
        S::StorageBuffer => held.decorations().has(D::Block),
        S::UniformConstant | S::TileAttachmentQCOM => {
            held.has(Traits::TENSOR) || (held.op() == Op::TypeImage && held.def().arg(5) == 2)
        }
        S::Private | S::Function => kind == D::NonWritable && cx.is_variable(id) && cx.version() >= Version::V1_4,
        _ => false,
    };
    if !is_allowed {
        let wanted = match kind {
            D::NonWritable if op == Op::BufferPointerEXT => "a StorageBuffer result of OpBufferPointerEXT",
            D::NonWritable => {
                "a storage image, tensor or buffer block, or from SPIR-V 1.4 a Private or Function variable"
            }
            _ => "a storage image, tensor or buffer block",
        };
        report!(cx, ACCESS, decorated, "{kind} is for {wanted}, but {id} is a {pointer}").declaration(cx, id);
    }
}

fn check_holds_descriptors(cx: &Cx, decorated: Decorated) {
    let (kind, ty) = (decorated.kind, cx.ty(decorated.target));
    if !cx.holds_descriptor(ty) {
        report!(cx, TARGET, decorated, "{kind} is for types that hold descriptors, but {ty} holds none")
            .word(1)
            .declaration(cx, ty.id());
    }
}
