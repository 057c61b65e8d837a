//! Operands that make an instruction undefined, where the evaluator does not compute it.

use foldhash::HashSet;
use spvcheck_module::constants::{float, signed};
use spvcheck_module::flow::Path;
use spvcheck_trials::{Event, Source};

use super::undefined_results::report_witness;
use crate::prelude::*;

rules! {
    lint OPERAND = "lint/undefined-operand", "SPIR-V 3.3; GLSL.std.450; OpenCL.std",
        "An operand has a value for which its instruction is undefined: a gather's fifth component, a cluster size that \
         is no power of two, too large an exponent or angle, an overflow that is promised not to happen, a branch on \
         OpUndef, or a null pointer.";
    lint SHUFFLE = "lint/undefined-shuffle", "SPIR-V 3.3.24",
        "A shuffle or broadcast reads an invocation that is outside its subgroup or quad.";
}

pub(super) static TOPIC: Topic = Topic {
    late: &[(&OPERAND, |cx| cx.code().for_each(|inst| check_operand(cx, inst))), (&SHUFFLE, check_shuffles)],
    ..Topic::of(RULES)
};

#[rustfmt::skip]
const REDUCTIONS: &[Op] = &[
    Op::GroupNonUniformIAdd, Op::GroupNonUniformFAdd, Op::GroupNonUniformIMul, Op::GroupNonUniformFMul,
    Op::GroupNonUniformSMin, Op::GroupNonUniformUMin, Op::GroupNonUniformFMin, Op::GroupNonUniformSMax,
    Op::GroupNonUniformUMax, Op::GroupNonUniformFMax, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseOr,
    Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalOr,
    Op::GroupNonUniformLogicalXor,
];

fn check_operand(cx: &Cx<'_>, inst: Inst<'_>) {
    match inst.op {
        Op::ImageGather | Op::ImageSparseGather => check_value(cx, inst, 2, "0 to 3", |value| value > 3),
        Op::BranchConditional | Op::Switch => check_source(cx, inst, Op::Undef),
        Op::Load | Op::Store => check_source(cx, inst, Op::ConstantNull),
        Op::IAdd | Op::ISub | Op::IMul | Op::SNegate | Op::ShiftLeftLogical => check_wrap(cx, inst),
        Op::ExtInst => check_extended(cx, inst),
        op if GroupOperation(inst.arg(1)) == GroupOperation::ClusteredReduce && REDUCTIONS.contains(&op) => {
            let most = largest_subgroup(cx);
            let is_faulty = |size: u64| !size.is_power_of_two() || size > most;
            check_value(cx, inst, 3, text!("a power of two up to {most}"), is_faulty);
        }
        _ => {}
    }
}

fn check_extended(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(set) = cx.imported_set(Id(inst.word(3))) else { return };
    let inst = inst.in_set(set);
    match (set, Glsl(inst.ext_opcode()), OpenCl(inst.ext_opcode())) {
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

fn largest_subgroup(cx: &Cx<'_>) -> u64 {
    (*cx.subgroup_sizes().end()).into()
}

/// A value of some component of an operand, if all that it can have are faulty.
fn faulty_value(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, is_faulty: impl Fn(u64) -> bool) -> Option<u64> {
    let mut components = cx.components(cx.arg_type(inst, arg));
    let found = components.find_map(|path| cx.possible_values(inst.id(arg), path.steps()).always(&is_faulty));
    found.filter(|_| cx.can_execute(inst))
}

fn check_value(
    cx: &Cx<'_>,
    inst: Inst<'_>,
    arg: usize,
    wanted: impl std::fmt::Display,
    is_faulty: impl Fn(u64) -> bool,
) {
    if let Some(bits) = faulty_value(cx, inst, arg, is_faulty) {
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

fn check_shuffles(cx: &Cx<'_>) {
    let mut reported: HashSet<u32> =
        cx.code().filter(|inst| check_shuffle(cx, *inst)).map(|inst| inst.offset).collect();
    for witness in cx.witnesses().iter() {
        if let Event::UndefinedValue { source, .. } = &witness.event
            && let Source::OutsideGroup { offset, invocation, source, size } = *source
            && reported.insert(offset)
        {
            // An id below 0 has wrapped.
            let text = format!("this reads invocation {} of a group of {size}", source as i32);
            report_witness(cx, &SHUFFLE, cx.inst_at(offset), invocation, &text, witness)
                .witness(witness, "read only invocations from 0 to one less than the group's size");
        }
    }
}

/// Whether `inst` reads outside its group, however large that is.
fn check_shuffle(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    let (arg, group, size) = match inst.op {
        Op::GroupNonUniformQuadBroadcast => (2, "a quad has", 4),
        Op::SubgroupReadInvocationKHR => (1, "a subgroup has at most", largest_subgroup(cx)),
        Op::GroupNonUniformBroadcast
        | Op::GroupNonUniformShuffle
        | Op::GroupNonUniformShuffleXor
        | Op::GroupNonUniformShuffleUp
        | Op::GroupNonUniformShuffleDown
        | Op::GroupNonUniformBallotBitExtract
            if cx.constant(inst.id(0)) == Some(Scope::Subgroup.0.into()) =>
        {
            (2, "a subgroup has at most", largest_subgroup(cx))
        }
        _ => return false,
    };
    let Some(value) = faulty_value(cx, inst, arg, |value| value >= size) else { return false };
    let name = &inst.arg_name(arg).to_lowercase();
    report!(cx, SHUFFLE, inst, "the {name} is {value}, but {group} {size} invocations").arg(arg);
    true
}
