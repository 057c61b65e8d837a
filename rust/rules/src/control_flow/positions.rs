//! Instructions that have to stand after, before or under another.

use foldhash::HashSet;

use crate::prelude::*;

rules! {
    error CONTINUED = "intel/nothing-to-continue", "SPV_INTEL_long_composites",
        "An instruction that continues a struct or composite directly follows the one that starts it, or another continuation.";
    error LOOP_CONTROL = "intel/loop-control-position", "SPV_INTEL_unstructured_loop_controls",
        "OpLoopControlINTEL directly precedes the OpBranch or OpBranchConditional of a block that heads a loop.";
    error ARRAY = "intel/variable-length-array", "SPV_INTEL_variable_length_array",
        "A variable-length array holds a concrete type, through a typed or untyped pointer as its opcode says, and every path \
         to it passes one OpSaveMemoryINTEL.";
}

pub(crate) static TOPIC: Topic = Topic {
    handlers: &[
        (
            &[
                Op::TypeStructContinuedINTEL,
                Op::ConstantCompositeContinuedINTEL,
                Op::SpecConstantCompositeContinuedINTEL,
                Op::CompositeConstructContinuedINTEL,
            ],
            check_continued,
        ),
        (&[Op::LoopControlINTEL], check_loop_control),
        (&[Op::VariableLengthArrayINTEL, Op::UntypedVariableLengthArrayINTEL], check_array),
    ],
    ..Topic::of(RULES)
};

fn started_by(op: Op) -> Option<Op> {
    match op {
        Op::TypeStructContinuedINTEL => Some(Op::TypeStruct),
        Op::ConstantCompositeContinuedINTEL => Some(Op::ConstantComposite),
        Op::SpecConstantCompositeContinuedINTEL => Some(Op::SpecConstantComposite),
        Op::CompositeConstructContinuedINTEL => Some(Op::CompositeConstruct),
        _ => None,
    }
}

/// The offsets of the continuations that follow what they can continue.
struct Continuations(HashSet<u32>);

fn check_continued(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let find = || {
        let all = || cx.instructions_from(spvcheck_binary::HEADER_WORDS as u32);
        let continues = |before: Op, op: Op| started_by(op).is_some_and(|start| before == start || before == op);
        let pairs = all().zip(all().skip(1)).filter(|(before, inst)| continues(before.op, inst.op));
        Continuations(pairs.map(|(_, inst)| inst.offset).collect())
    };
    if let Some(start) = started_by(inst.op).filter(|_| !cx.memo(find).0.contains(&inst.offset)) {
        report!(cx, CONTINUED, inst, "{inst} must directly follow an {start} or another {inst}");
    }
    Ok(())
}

fn has_flow(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    cx.function_at(inst).is_some_and(|function| !function.is_malformed) && cx.cfg.dominators.reaches(cx.block_at(inst))
}

fn check_loop_control(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (next, block) = (cx.next_after(inst), cx.block_at(inst));
    let heads_loop = || cx.cfg.predecessors.edges(block).iter().any(|from| cx.cfg.dominators.dominates(block, *from));
    if !matches!(next.op, Op::Branch | Op::BranchConditional) {
        report!(cx, LOOP_CONTROL, inst, "{inst} must directly precede OpBranch or OpBranchConditional, not {next}");
    } else if has_flow(cx, inst) && !heads_loop() {
        report!(
            cx,
            LOOP_CONTROL,
            inst,
            "{inst} is for a loop's header, but no block under {} branches back to it",
            cx.label_id(block)
        );
    }
    Ok(())
}

/// By block, the offset from which the stack has been saved on every path; 0 if before the block.
struct Saves(Vec<Option<u32>>);

impl Saves {
    fn of(cx: &Cx<'_>) -> Self {
        let mut saves = vec![None; cx.blocks.len()];
        for block in
            cx.functions.iter().filter(|function| !function.is_malformed).flat_map(|function| function.blocks.clone())
        {
            // A block stands after those that dominate it.
            let above = Some(cx.cfg.dominators.parent(block))
                .filter(|parent| *parent < block)
                .and_then(|parent| saves[parent as usize]);
            let own = || cx.instructions_in(block).find(|inst| inst.op == Op::SaveMemoryINTEL).map(|inst| inst.offset);
            saves[block as usize] = above.map(|_| 0).or_else(own);
        }
        Self(saves)
    }
}

fn check_array(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (result, is_untyped) = (cx.result_type(inst), inst.op == Op::UntypedVariableLengthArrayINTEL);
    let element = if is_untyped { cx.ty(inst.id(0)) } else { result.pointee() };
    if result.is_pointer() && result.is_untyped_pointer() != is_untyped {
        let wanted = if is_untyped { "an untyped" } else { "a typed" };
        report!(cx, ARRAY, inst, "{inst} gives {wanted} pointer, not {result}").result_type();
    } else if !element.is_concrete() {
        report!(cx, ARRAY, inst, "the elements of {inst} must have a bit pattern, but they are {element}");
    }
    if has_flow(cx, inst)
        && cx.memo(|| Saves::of(cx)).0[cx.block_at(inst) as usize].is_none_or(|from| from > inst.offset)
    {
        report!(cx, ARRAY, inst, "no OpSaveMemoryINTEL is on every path to this {inst}");
    }
    Ok(())
}
