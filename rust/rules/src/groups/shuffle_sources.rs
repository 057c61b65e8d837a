//! Shuffles and broadcasts that read an invocation outside their group.

use spvcheck_trials::{Event, Source};

use crate::prelude::*;

rules! {
    lint SHUFFLE = "lint/undefined-shuffle", "SPIR-V 3.3.24",
        "A shuffle or broadcast reads an invocation that is outside its subgroup or quad.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(RULES, check_shuffles)], ..Topic::of(RULES) };

const READS: &[Op] = &[
    Op::GroupNonUniformQuadBroadcast,
    Op::SubgroupReadInvocationKHR,
    Op::GroupNonUniformBroadcast,
    Op::GroupNonUniformShuffle,
    Op::GroupNonUniformShuffleXor,
    Op::GroupNonUniformShuffleUp,
    Op::GroupNonUniformShuffleDown,
    Op::GroupNonUniformBallotBitExtract,
];

fn check_shuffles(cx: &Cx<'_>) {
    let mut reported: HashSet<u32> =
        cx.code_with(READS).filter(|inst| check_shuffle(cx, *inst)).map(|inst| inst.offset).collect();
    for witness in cx.witnesses() {
        if let Event::UndefinedValue { source, .. } = &witness.event
            && let Source::OutsideGroup { offset, invocation, source, size } = *source
            && reported.insert(offset)
        {
            // An id below 0 has wrapped.
            let text = format!("this reads invocation {} of a group of {size}", source as i32);
            cx.report_undefined(&SHUFFLE, cx.inst_at(offset), invocation, &text, witness)
                .witness(witness, "read only invocations from 0 to one less than the group's size");
        }
    }
}

/// Whether `inst` reads outside its group, however large that is.
fn check_shuffle(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    let largest = u64::from(*cx.subgroup_sizes().end());
    let (arg, group, size) = match inst.op {
        Op::GroupNonUniformQuadBroadcast => (2, "a quad has", 4),
        Op::SubgroupReadInvocationKHR => (1, "a subgroup has at most", largest),
        _ if cx.constant(inst.id(0)) == Some(Scope::Subgroup.0.into()) => (2, "a subgroup has at most", largest),
        _ => return false,
    };
    let Some(value) = cx.faulty_value(inst, arg, |value| value >= size) else { return false };
    let name = &inst.arg_name(arg).to_lowercase();
    report!(cx, SHUFFLE, inst, "the {name} is {value}, but {group} {size} invocations").arg(arg);
    true
}
