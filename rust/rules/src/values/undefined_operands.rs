//! Operands that make an instruction undefined, where the evaluator does not compute it.

use spvcheck_module::constants::{float, signed};
use spvcheck_module::flow::Path;

use crate::prelude::*;

rules! {
    lint OPERAND = "lint/undefined-operand", "SPIR-V 3.3; GLSL.std.450; OpenCL.std",
        "An operand has a value for which its instruction is undefined: a gather's fifth component, a cluster size that \
         is no power of two, too large an exponent or angle, an overflow that is promised not to happen, a branch on \
         OpUndef, or a null pointer.";
}

pub(super) static TOPIC: Topic =
    Topic { late: &[(RULES, |cx| cx.code().for_each(|inst| check_operand(cx, inst)))], ..Topic::of(RULES) };

fn check_operand(cx: &Cx<'_>, inst: Inst<'_>) {
    match inst.op {
        Op::ImageGather | Op::ImageSparseGather => check_value(cx, inst, 2, "0 to 3", |value| value > 3),
        Op::BranchConditional | Op::Switch => check_source(cx, inst, Op::Undef),
        Op::Load | Op::Store => check_source(cx, inst, Op::ConstantNull),
        Op::IAdd | Op::ISub | Op::IMul | Op::SNegate | Op::ShiftLeftLogical => check_wrap(cx, inst),
        Op::ExtInst => check_extended(cx, inst),
        op if inst.arg(1) == GroupOperation::ClusteredReduce.0
            && inst.arg_count() == 4
            && op.class() == Some(Class::NonUniform) =>
        {
            let most = u64::from(*cx.subgroup_sizes().end());
            let is_faulty = |size: u64| !size.is_power_of_two() || size > most;
            check_value(cx, inst, 3, text!("a power of two up to {most}"), is_faulty);
        }
        _ => {}
    }
}

fn check_extended(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some((set, number)) = cx.ext_inst_of(inst.result()) else { return };
    let inst = inst.in_set(set);
    match (set, Glsl(number), OpenCl(number)) {
        (ExtSet::Glsl, Glsl::Ldexp, _) => {
            let most = match cx.result_type(inst).width() {
                16 => 16,
                32 => 128,
                _ => 1024,
            };
            check_value(cx, inst, 1, text!("at most {most}"), |bits| signed(bits, cx.arg_type(inst, 1)) > most);
        }
        (ExtSet::OpenCl, _, OpenCl::half_cos | OpenCl::half_sin | OpenCl::half_tan) => {
            let is_faulty = |bits| float(bits, cx.arg_type(inst, 0)).is_some_and(|angle| angle.abs() > 65536.0);
            check_value(cx, inst, 0, "from -65536 to 65536", is_faulty);
        }
        _ => {}
    }
}

fn check_value(
    cx: &Cx<'_>,
    inst: Inst<'_>,
    arg: usize,
    wanted: impl std::fmt::Display,
    is_faulty: impl Fn(u64) -> bool,
) {
    if let Some(bits) = cx.faulty_value(inst, arg, is_faulty) {
        let value = float(bits, cx.arg_type(inst, arg)).map_or(bits.to_string(), |number| number.to_string());
        let (name, value, wanted) = (inst.arg_name(arg), &value, &wanted);
        report!(cx, OPERAND, inst, "{inst} is undefined for a {name} of {value}, which is not {wanted}").arg(arg);
    }
}

fn check_source(cx: &Cx<'_>, inst: Inst<'_>, faulty: Op) {
    let id = inst.id(0);
    if cx.op_of(id) == faulty && cx.can_execute(inst) {
        let name = inst.arg_name(0);
        report!(cx, OPERAND, inst, "{inst} is undefined, as its {name} comes from {faulty}").arg(0).declaration(cx, id);
    }
}

fn check_wrap(cx: &Cx<'_>, inst: Inst<'_>) {
    let (ty, decorations) = (cx.result_type(inst), cx.decorations(inst.result()));
    for promise in [Decoration::NoSignedWrap, Decoration::NoUnsignedWrap].into_iter().filter(|it| decorations.has(*it))
    {
        let (is_signed, count) = (promise == Decoration::NoSignedWrap, 1_i128 << ty.width().min(64));
        let range = if is_signed { -count / 2..count / 2 } else { 0..count };
        let wraps = |path: Path| {
            let bits = |arg| cx.possible_values(inst.id(arg), path.steps()).sole();
            let value = |arg| bits(arg).map(|bits| if is_signed { signed(bits, ty).into() } else { i128::from(bits) });
            let exact = match inst.op {
                Op::SNegate => -value(0)?,
                Op::IAdd => value(0)? + value(1)?,
                Op::ISub => value(0)? - value(1)?,
                Op::IMul => value(0)?.saturating_mul(value(1)?),
                _ => value(0)?.saturating_mul(1 << bits(1).filter(|shift| *shift < ty.width().min(64).into())?),
            };
            Some(exact).filter(|exact| !range.contains(exact))
        };
        if let Some(exact) = cx.components(ty).find_map(wraps).filter(|_| cx.can_execute(inst)) {
            report!(cx, OPERAND, inst, "the result, {exact}, overflows {ty}, which {promise} makes undefined");
            return;
        }
    }
}
