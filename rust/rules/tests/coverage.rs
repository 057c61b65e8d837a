//! Tests that a new grammar brings no opcode that nothing checks.

use spvcheck_grammar::Op;

use spvcheck_engine::{Settings, has_structural_role};

/// The opcodes that only the checks common to all instructions see, and why.
const EXCUSES: &[(&str, &[Op])] = &[
    ("It has no operand and no effect", &[Op::Nop]),
    (
        "It is reserved, so `version/reserved` refuses it whatever its operands",
        &[
            Op::ImageSparseSampleProjImplicitLod,
            Op::ImageSparseSampleProjExplicitLod,
            Op::ImageSparseSampleProjDrefImplicitLod,
            Op::ImageSparseSampleProjDrefExplicitLod,
        ],
    ),
    (
        "Its extension is not in Khronos's registry, so there is no text to check it against",
        &[
            Op::CooperativeMatrixGetCoordinateEXT,
            Op::FunctionPointerCallINTEL,
            Op::AsmCallINTEL,
            Op::ConvertHandleToImageINTEL,
            Op::ConvertHandleToSamplerINTEL,
            Op::ConvertHandleToSampledImageINTEL,
        ],
    ),
];

/// Whether `op` has a role or place of its own, or a check that needs no environment, device or lint.
fn is_covered(op: Op) -> bool {
    let settings = Settings::default();
    let mut topics = spvcheck_rules::RULE_SET.topics().filter(|topic| (topic.applies)(&settings));
    has_structural_role(op)
        || topics.any(|topic| {
            let signed = topic.signatures.iter().flat_map(|signatures| signatures.table).map(|(ops, _)| ops);
            signed.chain(topic.handlers.iter().map(|(ops, _)| ops)).any(|ops| ops.contains(&op))
        })
}

fn names(ops: impl Iterator<Item = Op>) -> String {
    ops.map(|op| op.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_opcode_is_covered_or_excused() {
    let is_excused = |op: &Op| EXCUSES.iter().any(|(_, ops)| ops.contains(op));
    let all = Op::all().iter().map(|info| Op(info.opcode));
    assert_eq!(names(all.filter(|op| !is_covered(*op) && !is_excused(op))), "", "give these a signature or an excuse");
}

#[test]
fn no_excuse_is_stale() {
    for (reason, ops) in EXCUSES {
        assert_eq!(names(ops.iter().copied().filter(|op| is_covered(*op))), "", "covered, but excused as: {reason}");
    }
}
