//! DebugInfo, OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo.

use ShaderDebugInfo as D;

use super::debug_operands::{Expected, debug_instruction, layout, number};
use super::debug_positions;
use super::imports::check_version;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "debug-info/result-type", "Debug information sets", "A debug instruction's result type is void.";
    error OPERAND = "debug-info/operand", "Debug information sets",
        "Each operand of a debug instruction is the kind of thing that its place calls for: a string, a constant, or \
         another debug instruction of a certain kind.";
    error NONSTANDARD = "debug-info/nonstandard-operand", "Debug information sets",
        "Each operand of a macro, import, parameter pack or other rare debug instruction, and of the original DebugInfo \
         set, is the kind of thing that its place calls for, or DebugInfoNone.";
    error COMPONENTS = "debug-info/component-count", "Debug information sets, DebugTypeVector and DebugTypeMatrix",
        "A debug vector has 1 to 4 components, or 8 or 16 with the Vector16 capability, and a debug matrix 1 to 4 vectors.";
    error INHERITANCE = "debug-info/union-inheritance", "Debug information sets, DebugTypeInheritance",
        "Only classes and structs inherit or are inherited from.";
    error DEFINITION = "debug-info/function-definition", "NonSemantic.Shader.DebugInfo DebugFunctionDefinition",
        "A DebugFunctionDefinition stands in the first block of the function that it names.";
}

pub(super) static TOPIC: Topic = Topic {
    extended: &[
        (ExtSet::DebugInfo, check_instruction),
        (ExtSet::OpenClDebugInfo, check_instruction),
        (ExtSet::ShaderDebugInfo, check_instruction),
    ],
    ..Topic::of(RULES)
};

fn check_instruction(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(set) = inst.set else { return };
    let instruction = ShaderDebugInfo(inst.ext_opcode());
    if set == ExtSet::DebugInfo {
        cx.expect_result(inst, VOID, &NONSTANDARD);
        check_operands(cx, inst, set);
        return;
    }
    if !cx.result_type(inst).is_void() {
        cx.expect_result(inst, VOID, &RESULT_TYPE);
    }
    check_operands(cx, inst, set);
    match instruction {
        D::DebugTypeVector | D::DebugTypeMatrix => check_components(cx, inst),
        D::DebugTypeInheritance => check_inheritance(cx, inst),
        D::DebugFunctionDefinition => check_definition(cx, inst),
        D::DebugTypeVectorIdEXT | D::DebugTypeCooperativeMatrixKHR => check_version(cx, inst, 101, inst.name()),
        _ => debug_positions::check(cx, inst),
    }
}

#[inline]
fn check_operands(cx: &Cx<'_>, inst: Inst<'_>, set: ExtSet) {
    let (first, repeated) = layout(set, ShaderDebugInfo(inst.ext_opcode()));
    for ((index, id), kind) in inst.ids_from(0).zip(first.iter().chain(repeated.iter().cycle())) {
        if !kind.fits(cx, set, id) && report_operand(cx, inst, index, *kind) {
            return;
        }
    }
}

/// True if it is a fault.
#[cold]
fn report_operand(cx: &Cx<'_>, inst: Inst<'_>, index: usize, kind: Expected) -> bool {
    let is_rare = inst.set == Some(ExtSet::DebugInfo) || matches!(kind, Expected::Rare(_));
    let (name, id) = (inst.arg_name(index), inst.id(index));
    // Any operand may be declared unknown; spirv-val allows that only for some.
    if is_rare && debug_instruction(cx, id) == Some(D::DebugInfoNone) {
        return false;
    }

    let def = cx.def(id);
    let found = cx.ext_inst_of(id).map_or(def, |(set, _)| def.in_set(set));
    let rule = if is_rare { &NONSTANDARD } else { &OPERAND };
    // A producer repeats its mistake for every function.
    let report = || report!(cx, *rule, inst, "{name} of {inst} must be {kind}, but {id} comes from {found}");
    cx.once(rule, (inst.ext_opcode(), index, id), report).arg(index).definition(cx, id);
    true
}

fn check_components(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_vector = inst.ext_opcode() == D::DebugTypeVector.0;
    match number(cx, inst, 1) {
        None | Some(1..=4) => {}
        Some(8 | 16) if is_vector && cx.has(Capability::Vector16) => {}
        Some(count) => {
            report!(cx, COMPONENTS, inst, "{} of {inst} must be from 1 to 4, but it is {count}", inst.arg_name(1))
                .arg(1);
        }
    }
}

fn check_inheritance(cx: &Cx<'_>, inst: Inst<'_>) {
    const UNION: u64 = 2;
    let is_union =
        |id| debug_instruction(cx, id) == Some(D::DebugTypeComposite) && number(cx, cx.def(id), 1) == Some(UNION);
    if let Some((index, id)) = inst.ids_from(0).take(2).find(|(_, id)| is_union(*id)) {
        report!(
            cx,
            INHERITANCE,
            inst,
            "{} of {inst} must be a class or struct, but {id} is a union",
            inst.arg_name(index)
        )
        .arg(index)
        .related(cx.def(id), "described here");
    }
}

fn check_definition(cx: &Cx<'_>, inst: Inst<'_>) {
    let (Some(function), named) = (cx.function_at(inst), inst.id(1)) else { return };
    if function.id != named && cx.op_of(named) == Op::Function {
        report!(cx, DEFINITION, inst, "{inst} names {named}, but it stands in {}", function.id).arg(1);
    } else if cx.block_at(inst) > function.blocks.start {
        report!(cx, DEFINITION, inst, "{inst} must be in the first block of {}, but it is in a later one", function.id)
            .related(function, "the function starts here");
    }
}
