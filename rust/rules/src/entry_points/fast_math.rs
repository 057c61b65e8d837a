//! The FPFastMathDefault execution mode.

use FPFastMathMode as F;

use crate::prelude::*;

rules! {
    error TYPE = "mode/fast-math-type", "SPV_KHR_float_controls2", "FPFastMathDefault applies to a scalar float type.";
    error FLAGS = "mode/fast-math-flags", "SPV_KHR_float_controls2",
        "The flags of FPFastMathDefault are a fixed 32-bit constant of known bits, without Fast. AllowTransform comes with AllowContract and AllowReassoc.";
    error SUPERSEDED = "mode/fast-math-superseded-decoration", "SPV_KHR_float_controls2",
        "Code that runs under FPFastMathDefault uses neither NoContraction nor the Fast flag.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ExecutionModeId], check_default)],
    module: &[check_decorations],
    capabilities: &[Capability::FloatControls2],
    ..Topic::of(RULES)
};

fn check_default(cx: &Cx, inst: Inst) {
    const IMPLIED: F = F::AllowContract.with(F::AllowReassoc);
    const KNOWN: F =
        F::NotNaN.with(F::NotInf).with(F::NSZ).with(F::AllowRecip).with(F::Fast).with(IMPLIED).with(F::AllowTransform);
    if Mode::of(inst).kind != ExecutionMode::FPFastMathDefault {
        return;
    }
    let (target, id) = (inst.id(2), inst.id(3));
    if !cx.ty(target).is_float_scalar() {
        report!(
            cx,
            TYPE,
            inst,
            "FPFastMathDefault needs a scalar float type, but {target} comes from {}",
            cx.op_of(target)
        )
        .arg(2)
        .declaration(cx, target);
    }
    let problem = match cx.constant(id).filter(|_| cx.type_of(id).is_int32()).map(|bits| F(bits as u32)) {
        None if cx.is_constant(id) => "must be a 32-bit integer constant that cannot be specialized",
        Some(flags) if flags & KNOWN != flags => "has bits that are no fast math flags",
        Some(flags) if flags.has(F::Fast) => "cannot include Fast",
        Some(flags) if flags.has(F::AllowTransform) && flags & IMPLIED != IMPLIED => {
            "has AllowTransform without both AllowContract and AllowReassoc"
        }
        _ => return,
    };
    report!(cx, FLAGS, inst, "the fast math default {id} {problem}").arg(3).declaration(cx, id);
}

fn check_decorations(cx: &Cx) {
    static HAS_DEFAULT: EntryFilter = EntryFilter(|_, entry| entry.has_mode(ExecutionMode::FPFastMathDefault));
    let mut followed = HashSet::default();
    for decorated in cx.decorations_of([Decoration::NoContraction, Decoration::FPFastMathMode]) {
        let what = match decorated.kind {
            Decoration::NoContraction => "NoContraction",
            Decoration::FPFastMathMode if F(decorated.value()).has(F::Fast) => "FPFastMathMode Fast",
            _ => continue,
        };
        let id = decorated.target;
        // A constant takes effect in the functions that use it, directly or through other constants.
        let mut pending = vec![cx.def(id)];
        while let Some(inst) = pending.pop() {
            if let Some(reached) = cx.reached_by(inst, &HAS_DEFAULT) {
                report!(
                    cx,
                    SUPERSEDED,
                    inst,
                    "{id} is decorated {what}, but {reached} reaches it and has FPFastMathDefault"
                )
                .related(decorated, "decorated here")
                .call_path(reached);
                break;
            }
            if cx.is_constant(inst.result()) && followed.insert(inst.result()) {
                pending.extend(cx.users_of(inst.result()));
            }
        }
    }
}
