//! Cooperative matrix types.

use crate::prelude::*;

rules! {
    guard COMPONENT = "cooperative-matrix/component-type", "SPV_KHR_cooperative_matrix",
        "A cooperative matrix holds integers or floats.";
    guard PARAMETER = "cooperative-matrix/type-parameter", "SPV_KHR_cooperative_matrix",
        "A cooperative matrix's scope, rows, columns and use are integer constants.";
    guard EXPECTED = "cooperative-matrix/expected-matrix", "SPV_KHR_cooperative_matrix, SPV_NV_cooperative_matrix",
        "Each cooperative matrix instruction works on the matrix type of its own extension, KHR or NV.";
    error SCOPE = "cooperative-matrix/scope", "Vulkan, Standalone SPIR-V Validation",
        "A cooperative matrix is shared by a subgroup or a workgroup.", vuids [12243];
    error WORKGROUP_SIZE = "cooperative-matrix/workgroup-size-unknown", "SPV_NV_cooperative_matrix2",
        "The workgroup size, with any constants that give it, is declared before a matrix type of Workgroup scope.";
    error ENCODING = "cooperative-matrix/missing-capability", "SPV_KHR_bfloat16, SPV_EXT_float8",
        "A cooperative matrix of bfloat16 or 8-bit floats needs a capability of its own.";
    error LENGTH = "cooperative-matrix/length-type", "SPV_KHR_cooperative_matrix",
        "A matrix's length is a 32-bit unsigned integer.";
    error MEMORY_MODEL = "cooperative-matrix/needs-vulkan-memory-model", "SPV_KHR_cooperative_matrix",
        "A shader with KHR cooperative matrices declares the VulkanMemoryModel capability.";
    error USE = "cooperative-matrix/unknown-use", "SPV_KHR_cooperative_matrix",
        "A matrix's Use is 0 (A), 1 (B) or 2 (accumulator).";
    warning IMPLIED_MEMORY_MODEL = "cooperative/needs-vulkan-memory-model", "SPV_NV_cooperative_vector; SPV_KHR_cooperative_matrix",
        "A shader with cooperative vectors, or with a capability that implies KHR cooperative matrices, declares \
         VulkanMemoryModel.",
        evidence Evidence::KHRONOS_TESTS;
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeCooperativeMatrixKHR, Op::TypeCooperativeMatrixNV], guarded!(declaration)),
        (&[Op::CooperativeMatrixLengthKHR, Op::CooperativeMatrixLengthNV], guarded!(length)),
    ],
    module: &[memory_model],
    capabilities: SHARING,
    ..Topic::of(RULES)
};

pub(super) const KHR: Pattern = ANY.forms(Traits::COOP_MATRIX_KHR);
pub(super) const NV: Pattern = ANY.forms(Traits::COOP_MATRIX_NV);

/// A cooperative matrix type. A scope or size that is specialized is unknown; a specialized Use has its default.
#[derive(Clone, Copy)]
pub(super) struct Matrix<'m> {
    pub(super) ty: Ty<'m>,
    pub(super) scope: Option<u64>,
    pub(super) rows: Option<u64>,
    pub(super) columns: Option<u64>,
    pub(super) usage: Option<CooperativeMatrixUse>,
}

impl<'m> Matrix<'m> {
    pub(super) fn of(cx: &Cx<'_>, ty: Ty<'m>) -> Self {
        let [scope, rows, columns] = [1, 2, 3].map(|index| cx.constant(ty.def().id(index)));
        let usage = cx.default_value(ty.def().id(4));
        Self { ty, scope, rows, columns, usage: usage.map(|usage| CooperativeMatrixUse(usage as u32)) }
    }

    pub(super) fn argument(cx: &'m Cx<'_>, inst: Inst<'_>, index: usize, kind: Pattern) -> Checked<Self> {
        cx.require(inst, index, kind, &EXPECTED).map(|ty| Self::of(cx, ty))
    }

    pub(super) fn result(cx: &'m Cx<'_>, inst: Inst<'_>, kind: Pattern) -> Checked<Self> {
        cx.require_result(inst, kind, &EXPECTED).map(|ty| Self::of(cx, ty))
    }
}

/// The two values, if both are known and they differ.
pub(super) fn differing<T: PartialEq>(left: Option<T>, right: Option<T>) -> Option<(T, T)> {
    left.zip(right).filter(|(left, right)| left != right)
}

fn declaration(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let component = cx.ty(inst.id(0));
    if !NUMBER.matches(component) {
        return report!(cx, COMPONENT, inst, "a cooperative matrix holds integers or floats, not {component}")
            .arg(0)
            .stop();
    }
    for (index, _) in inst.ids_from(1) {
        cx.require(inst, index, INT.constant(), &PARAMETER)?;
    }
    let needs = [
        (Contains::BFLOAT16, Capability::BFloat16CooperativeMatrixKHR),
        (Contains::FLOAT8, Capability::Float8CooperativeMatrixEXT),
    ];
    for (_, needed) in needs.into_iter().filter(|(kind, needed)| component.contains(*kind) && !cx.has(*needed)) {
        report!(cx, ENCODING, inst, "a cooperative matrix of {component} needs the {needed} capability")
            .arg(0)
            .help(format_args!("add `OpCapability {needed}`"));
    }

    let matrix = Matrix::of(cx, cx.ty(inst.result()));
    match matrix.scope.map(|scope| Scope(scope as u32)) {
        Some(Scope::Workgroup) => workgroup_size(cx, inst),
        Some(scope) if scope != Scope::Subgroup => {
            report!(cx, SCOPE, inst, "a cooperative matrix has Subgroup or Workgroup scope, not {scope}").arg(1);
        }
        _ => {}
    }
    // The default of a specialized Use may be a placeholder.
    if let Some(usage) = matrix.usage.filter(|usage| usage.info().is_none() && cx.constant(inst.id(4)).is_some()) {
        report!(cx, USE, inst, "a cooperative matrix's Use is 0, 1 or 2, not {}", usage.0).arg(4);
    }
    Ok(())
}

/// What a module says of its workgroup sizes.
struct WorkgroupSizes {
    /// The index of an entry point without one.
    unsized_entry: Option<usize>,
    /// The operand of any `LocalSizeId` that is defined last.
    last_constant: Option<Id>,
}

fn workgroup_size(cx: &Cx<'_>, inst: Inst<'_>) {
    let sizes = cx.memo(|| {
        let is_sized = |entry: &EntryPoint<'_>| {
            entry.has_mode(ExecutionMode::LocalSize) || entry.has_mode(ExecutionMode::LocalSizeId)
        };
        let modes = cx.entry_points().filter_map(|entry| entry.mode(ExecutionMode::LocalSizeId));
        WorkgroupSizes {
            unsized_entry: cx.entry_points().position(|entry| !is_sized(&entry)),
            last_constant: modes
                .flat_map(|mode| mode.inst.ids_from(2))
                .map(|(_, id)| id)
                .max_by_key(|id| cx.def(*id).offset),
        }
    });
    if let Some(entry) = sizes.unsized_entry.and_then(|index| cx.entry_point(index)) {
        report!(
            cx,
            WORKGROUP_SIZE,
            inst,
            "this matrix has Workgroup scope, but {entry} has neither LocalSize nor LocalSizeId"
        )
        .related(entry, "the entry point is declared here");
    } else if let Some(id) = sizes.last_constant.filter(|id| cx.def(*id).offset > inst.offset) {
        report!(
            cx,
            WORKGROUP_SIZE,
            inst,
            "this matrix has Workgroup scope, so it must come after the workgroup size {id}"
        )
        .definition(cx, id);
    }
}

const SHARING: &[Capability] = &[Capability::CooperativeMatrixKHR, Capability::CooperativeVectorNV];

fn memory_model(cx: &Cx<'_>) {
    if !cx.has(Capability::Shader) || cx.has(Capability::VulkanMemoryModel) {
        return;
    }
    let implies_sharing = |inst: &Inst<'_>| {
        let mut implied = CapabilitySet::default();
        implied.declare(Capability(inst.arg(0)));
        implied.contains_any(SHARING)
    };
    let all = || cx.instructions().take_while(|inst| inst.op == Op::Capability);
    let matrices = all().find(|inst| inst.arg(0) == SHARING[0].0);
    if let Some(inst) = matrices.or_else(|| all().find(implies_sharing)) {
        let rule = if matrices.is_some() { &MEMORY_MODEL } else { &IMPLIED_MEMORY_MODEL };
        report!(
            cx,
            *rule,
            inst,
            "a shader with the {} capability needs VulkanMemoryModel too",
            Capability(inst.arg(0))
        );
    }
}

fn length(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let kind = if inst.op == Op::CooperativeMatrixLengthKHR { KHR } else { NV };
    cx.expect_result(inst, UINT32, &LENGTH);
    let id = inst.id(0);
    if !kind.matches(cx.ty(id)) {
        return report!(cx, EXPECTED, inst, "{inst} takes the type of {kind}, but {id} is an {}", cx.op_of(id))
            .arg(0)
            .stop();
    }
    Ok(())
}
