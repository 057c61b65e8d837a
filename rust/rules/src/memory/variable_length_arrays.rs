//! Arrays on the stack whose length is known at run time (SPV_INTEL_variable_length_array).

use crate::prelude::*;

rules! {
    error STACK = "intel/variable-length-array-type", "SPV_INTEL_variable_length_array",
        "A variable-length array has an integer length. It, and a saved stack position, is a Function pointer.";
    error ARRAY = "intel/variable-length-array", "SPV_INTEL_variable_length_array",
        "A variable-length array holds a concrete type, through a typed or untyped pointer as its opcode says, and every path \
         to it passes one OpSaveMemoryINTEL.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (ARRAYS, check_stack),
        (ARRAYS, check_array),
        (&[Op::SaveMemoryINTEL, Op::RestoreMemoryINTEL], check_stack),
    ],
    ..Topic::of(RULES)
};

const ARRAYS: &[Op] = &[Op::VariableLengthArrayINTEL, Op::UntypedVariableLengthArrayINTEL];

fn check_stack(cx: &Cx<'_>, inst: Inst<'_>) {
    let restores = inst.op == Op::RestoreMemoryINTEL;
    let pointer = if restores { cx.arg_type(inst, 0) } else { cx.result_type(inst) };
    if pointer.storage() != Some(StorageClass::Function) {
        report!(cx, STACK, inst, "{inst} works with a Function pointer, not {pointer}");
    }
    if !restores {
        cx.expect(inst, usize::from(inst.op == Op::UntypedVariableLengthArrayINTEL), INT, &STACK);
    }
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

fn check_array(cx: &Cx<'_>, inst: Inst<'_>) {
    let (result, is_untyped) = (cx.result_type(inst), inst.op == Op::UntypedVariableLengthArrayINTEL);
    let element = if is_untyped { cx.ty(inst.id(0)) } else { result.pointee() };
    if result.is_pointer() && result.is_untyped_pointer() != is_untyped {
        let wanted = if is_untyped { "an untyped" } else { "a typed" };
        report!(cx, ARRAY, inst, "{inst} gives {wanted} pointer, not {result}").result_type();
    } else if !element.is_concrete() {
        report!(cx, ARRAY, inst, "the elements of {inst} must have a bit pattern, but they are {element}");
    }
    if cx.is_in_cfg(inst)
        && cx.memo(|| Saves::of(cx)).0[cx.block_at(inst) as usize].is_none_or(|from| from > inst.offset)
    {
        report!(cx, ARRAY, inst, "no OpSaveMemoryINTEL is on every path to this {inst}");
    }
}
