//! What the functions that combine, map and decode a matrix's elements are given, and may do.

use crate::prelude::*;

rules! {
    error TANGLED = "cooperative-matrix/tangled-callback", "SPV_NV_cooperative_matrix2",
        "A function that combines, maps or decodes elements does not communicate between invocations, itself or through a \
         call: it has no group operation, control barrier or derivative.";
    error ARGUMENTS = "cooperative-matrix/callback-arguments", "SPV_NV_cooperative_matrix2",
        "Each further operand of a per-element operation has a parameter of its type. A matrix among them has the type of \
         the first, and its parameter the component type.",
        lenient [NON_MATRIX_ARGUMENT];
    guard NOT_A_FUNCTION = "cooperative-matrix/callback-not-function", "SPV_NV_cooperative_matrix2",
        "What combines, maps or decodes a matrix's elements is an OpFunction.";
    error CALLBACK = "cooperative-matrix/callback-type", "SPV_NV_cooperative_matrix2",
        "A function that combines, maps or decodes elements has the signature that the instruction calls it with.";
}

/// In a function's type, after the return type, the row, the column and the element.
const FURTHER: usize = 4;

const NON_MATRIX_ARGUMENT: Leniency =
    Leniency::case(Evidence::KHRONOS_TESTS, "The type of a further operand that is no matrix");

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::CooperativeMatrixReduceNV], |cx, inst| check_untangled(cx, inst, 2)),
        (&[Op::CooperativeMatrixPerElementOpNV], |cx, inst| {
            check_arguments(cx, inst);
            check_untangled(cx, inst, 1);
        }),
    ],
    ..Topic::of(RULES)
};

fn is_tangled(op: Op) -> bool {
    matches!(op.class(), Some(Class::Group | Class::NonUniform | Class::Derivative))
        || op.is(OpTraits::UNIFORM_GROUP)
        || op == Op::ControlBarrier
        || IMPLICIT_LOD.contains(&op)
}

/// By function, the offset of a tangled instruction in it or in what it calls.
struct Tangles(Vec<Option<u32>>);

impl Tangles {
    fn of(cx: &Cx<'_>) -> Self {
        // The call graph has only what entry points call, which a callback is not.
        let (mut callers, mut pending) = (vec![Vec::new(); cx.functions.len()], Vec::new());
        for function in &cx.functions {
            for callee in cx.calls_in(function).iter().filter_map(|call| cx.function(call.callee)) {
                callers[callee.index as usize].push(function.index as usize);
            }
            let own = cx.body(function).find(|inst| is_tangled(inst.op));
            pending.extend(own.map(|inst| (function.index as usize, inst.offset)));
        }
        let mut found = vec![None; cx.functions.len()];
        while let Some((function, offset)) = pending.pop() {
            if found[function].is_none() {
                found[function] = Some(offset);
                pending.extend(callers[function].iter().map(|caller| (*caller, offset)));
            }
        }
        Self(found)
    }
}

/// For the function in argument `arg`.
pub(super) fn check_untangled(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    if let Some(function) = cx.function(inst.id(arg))
        && let Some(offset) = cx.memo(|| Tangles::of(cx)).0[function.index as usize]
    {
        let (id, tangled) = (function.id, cx.inst_at(offset));
        report!(cx, TANGLED, inst, "{inst} calls {id} for single elements, so that cannot reach {tangled}")
            .arg(arg)
            .related(tangled, "it is here");
    }
}

fn check_arguments(cx: &Cx<'_>, inst: Inst<'_>) {
    let (id, matrix) = (inst.id(1), cx.arg_type(inst, 0));
    let (operands, parameters) = (inst.ids_from(2), cx.ty(cx.def(id).id(1)).def().ids_from(FURTHER));
    if cx.function(id).is_none() {
        return;
    }
    if operands.len() != parameters.len() {
        let (wanted, given) = (Count(parameters.len(), "further parameter"), operands.len());
        report!(cx, ARGUMENTS, inst, "{id} has {wanted}, but {inst} passes {given}").arg(1).declaration(cx, id);
        return;
    }
    for ((arg, operand), (_, parameter)) in operands.zip(parameters) {
        let (given, wanted) = (cx.type_of(operand), cx.ty(parameter));
        if given.is_coop_matrix() && given != matrix {
            report!(cx, ARGUMENTS, inst, "a further matrix must be {matrix}, like the first, but {operand} is {given}")
                .arg(arg);
        } else if wanted != if given.is_coop_matrix() { given.inner() } else { given } {
            let message = text!("{operand} is {given}, but its parameter in {id} is {wanted}");
            cx.report_case(&ARGUMENTS, !given.is_coop_matrix(), inst, &message).arg(arg);
        }
    }
}

/// A function that an instruction calls for elements of a matrix.
pub(super) struct Callback<'c> {
    cx: &'c Cx<'c>,
    inst: Inst<'c>,
    arg: usize,
    name: &'static str,
    ty: Ty<'c>,
}

impl<'c> Callback<'c> {
    pub(super) fn of(cx: &'c Cx<'c>, inst: Inst<'c>, arg: usize, name: &'static str) -> Checked<Self> {
        let def = cx.def(inst.id(arg));
        if def.op != Op::Function {
            let id = inst.id(arg);
            return report!(cx, NOT_A_FUNCTION, inst, "{name} of {inst} must be a function, but {id} comes from {def}")
                .arg(arg)
                .stop();
        }
        Ok(Self { cx, inst, arg, name, ty: cx.ty(def.id(1)) })
    }

    pub(super) fn returns(&self) -> Ty<'c> {
        self.ty.inner()
    }

    pub(super) fn parameter_count(&self) -> usize {
        self.ty.def().arg_count().saturating_sub(1)
    }

    pub(super) fn parameter(&self, index: usize) -> Ty<'c> {
        self.cx.ty(self.ty.def().id(1 + index))
    }

    /// Reports that the function must do `what`, unless it `fits`.
    pub(super) fn expect(&self, fits: bool, what: std::fmt::Arguments<'_>) {
        let Self { cx, inst, arg, name, ty } = *self;
        if !fits {
            report!(cx, CALLBACK, inst, "{name} {} of {inst} must {what}", inst.id(arg))
                .arg(arg)
                .related(ty, "its type is declared here");
        }
    }
}
