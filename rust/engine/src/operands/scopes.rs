//! Scope operands, of whatever instruction.

use spvcheck_grammar::{Capability, MemoryModel, Op, OpTraits, Scope};
use spvcheck_module::wording::OneOf;
use spvcheck_module::{ExecutionModels, Id, Inst};

use crate::check::Cx;
use crate::{Evidence, Rule};

rules! {
    error TYPE = "scope/type", "SPIR-V 3.2.26",
        "A scope is given by a 32-bit integer scalar.";
    error NOT_CONSTANT = "scope/not-constant", "SPIR-V 2.16.2",
        "In a shader a scope is an OpConstant. With cooperative matrices, a specialization constant will do too.";
    error UNKNOWN = "scope/unknown-value", "SPIR-V 3.2.26",
        "A constant scope has one of the values that the Scope table lists.";
    error EXECUTION = "scope/execution-not-allowed", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan runs collective instructions across a subgroup or a workgroup, and nothing wider or narrower.",
        vuids [4636, 13553];
    error NON_UNIFORM = "scope/non-uniform-not-subgroup", "SPIR-V 3.3.24",
        "A non-uniform group instruction works within one subgroup.", vuids [4642];
    warning NON_UNIFORM_WORKGROUP = "scope/non-uniform-workgroup", "SPIR-V 3.3.24",
        "A non-uniform group instruction works within one subgroup. Older revisions of SPIR-V also let it \
        take Workgroup.",
        evidence Evidence::KHRONOS_TESTS;
    error EXECUTION_STAGE = "scope/execution-stage", "Vulkan, Standalone SPIR-V Validation",
        "Only compute, task, mesh and tessellation control shaders have a workgroup to execute together with.",
        vuids [4637, 4682];
    error MEMORY = "scope/memory-not-allowed", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan cannot order memory across devices.", vuids [4638];
    error MEMORY_STAGE = "scope/memory-stage", "Vulkan, Standalone SPIR-V Validation",
        "The Workgroup and ShaderCallKHR memory scopes exist only in stages that have workgroups or shader calls.",
        vuids [4640, 7320, 7321];
    error CAPABILITY = "scope/missing-capability", "SPIR-V 3.2.26",
        "Some memory scopes need a capability: QueueFamily, Device under the Vulkan memory model, and \
        Subgroup in Vulkan 1.0.",
        vuids [7951];
    error OTHER_CAPABILITY = "scope/unenforced-capability", "SPIR-V 2.16.1, 3.2.26",
        "ShaderCallKHR needs RayTracingKHR, and as execution scopes too, QueueFamily and Device need what they do as memory scopes.";
    error NULL = "scope/null-constant", "SPIR-V 2.16.2", "In a shader a scope or memory semantics is an OpConstant, not an OpConstantNull.";
}

const HAVE_WORKGROUPS: ExecutionModels = ExecutionModels::any_of(&[
    ExecutionModels::COMPUTE,
    ExecutionModels::TASK,
    ExecutionModels::MESH,
    ExecutionModels::TESS_CONTROL,
]);
const SUBGROUP_BARRIERS_ONLY: ExecutionModels =
    HAVE_WORKGROUPS.union(ExecutionModels::KERNEL).union(ExecutionModels::CALLABLE).complement();

/// Checks a scope that says which invocations execute `inst` together.
pub fn check_execution_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    let Some(scope) = scope_value(cx, inst, arg).filter(|scope| *scope != Scope::Subgroup) else { return };
    if inst.op.is(OpTraits::NON_UNIFORM_GROUP) {
        let wrong = text!("{inst} must execute at Subgroup scope, but its scope is {scope}");
        if cx.is_vulkan() || scope != Scope::Workgroup {
            cx.report(&NON_UNIFORM, inst, &wrong).arg(arg);
        } else if inst.op != Op::GroupNonUniformRotateKHR {
            cx.report(&NON_UNIFORM_WORKGROUP, inst, &wrong).arg(arg);
        }
    } else if cx.is_vulkan() {
        check_vulkan_execution_scope(cx, inst, arg, scope);
    } else {
        check_capability(cx, inst, arg, scope);
    }
}

fn check_vulkan_execution_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, scope: Scope) {
    if scope != Scope::Workgroup {
        report!(cx, EXECUTION, inst, "{inst} must execute at Workgroup or Subgroup scope, but its scope is {scope}")
            .arg(arg)
            .vuid(4636);
        return;
    }
    let barrier = (inst.op == Op::ControlBarrier).then(|| cx.reached_in(inst, SUBGROUP_BARRIERS_ONLY)).flatten();
    if let Some(reached) = barrier {
        report!(
            cx,
            EXECUTION_STAGE,
            inst,
            "{inst} executes at {scope} scope, but {reached} can only wait for its Subgroup"
        )
        .arg(arg)
        .vuid(4682)
        .call_path(reached);
    } else {
        cx.require_stages(inst, HAVE_WORKGROUPS, &EXECUTION_STAGE, "the Workgroup execution scope").arg(arg).vuid(4637);
    }
}

/// Checks a scope that says which invocations a memory access or barrier is ordered with.
pub fn check_memory_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    const SUBGROUPS: &[Capability] =
        &[Capability::GroupNonUniform, Capability::SubgroupBallotKHR, Capability::SubgroupVoteKHR];
    let Some(scope) = scope_value(cx, inst, arg) else { return };
    let needs = |capabilities: &[Capability], when: &str, vuid| {
        if !cx.has_any(capabilities) {
            report!(
                cx,
                CAPABILITY,
                inst,
                "{when}the {scope} memory scope needs the {} capability",
                OneOf(capabilities)
            )
            .arg(arg)
            .vuid(vuid);
        }
    };
    if scope == Scope::ShaderCallKHR {
        check_capability(cx, inst, arg, scope);
    }
    match scope {
        Scope::QueueFamily => needs(&[Capability::VulkanMemoryModel], "", 0),
        Scope::Device if cx.has(Capability::VulkanMemoryModel) => {
            needs(&[Capability::VulkanMemoryModelDeviceScope], "under the Vulkan memory model, ", 0);
        }
        _ if !cx.is_vulkan() => {}
        Scope::CrossDevice => {
            report!(cx, MEMORY, inst, "{inst} has the {scope} memory scope, but Vulkan's widest is Device").arg(arg);
        }
        Scope::Subgroup if cx.settings.environment.api_version < (1, 1) => needs(SUBGROUPS, "in Vulkan 1.0, ", 7951),
        Scope::ShaderCallKHR => {
            cx.require_stages(inst, ExecutionModels::RAY_TRACING, &MEMORY_STAGE, "the ShaderCallKHR memory scope")
                .arg(arg)
                .vuid(4640);
        }
        Scope::Workgroup => check_workgroup_memory_stage(cx, inst, arg),
        _ => {}
    }
}

fn check_workgroup_memory_stage(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    cx.require_stages(inst, HAVE_WORKGROUPS, &MEMORY_STAGE, "the Workgroup memory scope").arg(arg).vuid(7321);
    if cx.memory_model == MemoryModel::GLSL450
        && let Some(reached) = cx.reached_in(inst, ExecutionModels::TESS_CONTROL)
    {
        report!(
            cx,
            MEMORY_STAGE,
            inst,
            "{reached} can use the Workgroup memory scope under the Vulkan memory model, but the module's is GLSL450"
        )
        .arg(arg)
        .vuid(7320)
        .call_path(reached);
    }
}

/// Checks a scope operand, and gives its value where that is constant and valid.
#[inline]
pub fn scope_value(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Option<Scope> {
    let scope = Scope(enumerant_by_id(cx, inst, arg, "scope", &TYPE, &NOT_CONSTANT)?);
    if scope.0 > Scope::ShaderCallKHR.0 {
        report!(
            cx,
            UNKNOWN,
            inst,
            "the scope of {inst} is {}, but scopes go from 0 to {}",
            scope.0,
            Scope::ShaderCallKHR.0
        )
        .arg(arg)
        .related(cx.def(inst.id(arg)), format_args!("{} is defined here", inst.id(arg)));
        return None;
    }
    Some(scope)
}

/// The value of a scope or semantics operand. Shaders must fix it; kernels may compute it.
#[inline]
pub fn enumerant_by_id(
    cx: &Cx<'_>,
    inst: Inst<'_>,
    arg: usize,
    what: &str,
    type_rule: &'static Rule,
    constant_rule: &'static Rule,
) -> Option<u32> {
    // The KHR extension frees scopes only.
    let may_specialize = || {
        cx.has(Capability::CooperativeMatrixNV)
            || (cx.has(Capability::CooperativeMatrixKHR) && std::ptr::eq(constant_rule, &NOT_CONSTANT))
    };
    let id = Id(inst.optional_arg(arg)?);
    let ty = cx.type_of(id);
    let finding = if !ty.is_int32() {
        report!(cx, *type_rule, inst, "the {what} of {inst} must be a 32-bit integer scalar, but {id} is {ty}")
    } else if let Some(value) = cx.constant(id) {
        if value == 0 {
            check_not_null(cx, inst, arg, what);
        }
        return Some(value as u32);
    } else if !cx.has(Capability::Shader) || (cx.is_constant(id) && may_specialize()) {
        return None;
    } else {
        let op = cx.op_of(id);
        report!(
            cx,
            *constant_rule,
            inst,
            "in a shader, the {what} of {inst} must be an OpConstant, but {id} comes from {op}"
        )
    };
    finding.arg(arg).definition(cx, id);
    None
}

#[inline]
fn check_capability(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, scope: Scope) {
    let needed = match scope {
        Scope::ShaderCallKHR => Capability::RayTracingKHR,
        Scope::QueueFamily => Capability::VulkanMemoryModel,
        Scope::Device if cx.memory_model == MemoryModel::Vulkan => Capability::VulkanMemoryModelDeviceScope,
        _ => return,
    };
    if !cx.has(needed) {
        report!(cx, OTHER_CAPABILITY, inst, "the {scope} scope needs the {needed} capability").arg(arg);
    }
}

/// For a scope or semantics operand whose value is 0.
fn check_not_null(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, what: &str) {
    let id = inst.id(arg);
    if cx.op_of(id) == Op::ConstantNull && cx.has(Capability::Shader) {
        report!(cx, NULL, inst, "in a shader the {what} must be an OpConstant, but {id} is an OpConstantNull").arg(arg);
    }
}

/// The handler for instructions whose first argument is an execution scope.
pub fn check_leading_scope(cx: &Cx<'_>, inst: Inst<'_>) {
    check_execution_scope(cx, inst, 0);
}
