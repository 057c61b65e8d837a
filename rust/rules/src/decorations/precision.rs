//! Where RelaxedPrecision may go.

use crate::prelude::*;
use spvcheck_module::Subject;

rules! {
    pedantic TYPE = "decoration/relaxed-precision-type", "SPIR-V 2.14",
        "RelaxedPrecision refers to 32-bit numbers: a scalar, vector or matrix, an array of them, a pointer to one, or the \
         texels of an image.",
        evidence Evidence::compiler("ANGLE puts it on Booleans in shaders of medium precision.");
}

pub(super) static TOPIC: Topic =
    Topic { applies: |settings| settings.reports_any(RULES), module: &[check_precisions], ..Topic::of(RULES) };

fn check_precisions(cx: &Cx<'_>) {
    for decorated in cx.all_decorations().filter(|decorated| decorated.kind == Decoration::RelaxedPrecision) {
        let (subject, def) = (Subject::of(decorated), cx.def(decorated.target));
        let ty = match subject.member {
            Some(member) => cx.ty(subject.id).member(member as usize),
            None if cx.is(subject.id, IdFlags::LABEL | IdFlags::OTHER) && def.op != Op::DecorationGroup => {
                report!(cx, TYPE, decorated, "RelaxedPrecision is for numbers, but {subject} comes from {def}")
                    .declaration(cx, subject.id);
                continue;
            }
            None => relaxed_type(cx, def),
        };
        let held = if ty.is_pointer() { ty.pointee() } else { ty }.without_arrays();
        let is_handle = matches!(held.op(), Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage);
        if held.exists() && held.width() != 32 && !is_handle && !cx.is_poisoned(subject.id) {
            report!(
                cx,
                TYPE,
                decorated,
                "RelaxedPrecision is for 32-bit numbers, but on {subject} it refers to {held}"
            )
            .declaration(cx, subject.id);
        }
    }
}

/// The type of the numbers that `inst` holds or computes with.
fn relaxed_type<'c>(cx: &'c Cx<'_>, inst: Inst<'_>) -> Ty<'c> {
    let result = cx.result_type(inst);
    match inst.op.class() {
        _ if cx.is_variable(inst.result()) => cx.variable_type(inst),
        Some(Class::RelationalandLogical) if inst.op != Op::Select => cx.arg_type(inst, 0),
        Some(Class::Image) if result.is_struct() => result.member(1),
        Some(Class::Arithmetic | Class::Extension) if result.is_struct() => result.member(0),
        _ => result,
    }
}
