//! NonSemantic.ClspvReflection, in which clspv tells a runtime how to call each kernel.

use std::cell::RefCell;

use ClspvReflection as R;

use super::imports::check_version;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "clspv/result-type", "NonSemantic.ClspvReflection", "A reflection instruction's result type is void.";
    error OPERAND = "clspv/operand", "NonSemantic.ClspvReflection",
        "A number in a reflection instruction is a 32-bit unsigned OpConstant, text is an OpString, and a kernel or \
         argument description comes from the same import.";
    error KERNEL = "clspv/kernel-entry-point", "NonSemantic.ClspvReflection Kernel",
        "A Kernel names a function that is an entry point for GLCompute only, by that entry point's name.";
    error WORKGROUP_VARIABLE = "clspv/workgroup-variable", "NonSemantic.ClspvReflection WorkgroupVariableSize",
        "WorkgroupVariableSize describes a Workgroup variable.";
}

pub(super) static TOPIC: Topic =
    Topic { extended: &[(ExtSet::ClspvReflection, check_instruction)], ..Topic::of(RULES) };

#[derive(Clone, Copy)]
enum Operand {
    Number,
    Text,
    Instruction(ClspvReflection),
    /// Checked apart from the table.
    Special,
}

/// The version that added an instruction, and its operands. Numbers follow those listed.
#[rustfmt::skip]
fn layout(instruction: ClspvReflection) -> Option<(u32, &'static [Operand])> {
    use self::Operand::{Number as N, Special, Text};
    const KERNEL: Operand = Operand::Instruction(R::Kernel);
    const INFO: Operand = Operand::Instruction(R::ArgumentInfo);
    Some(match instruction {
        R::Kernel => (1, &[Special, Text, N, N, Text]),
        R::ArgumentInfo => (1, &[Text, Text]),
        R::ArgumentStorageBuffer | R::ArgumentUniform | R::ArgumentPodPushConstant | R::ArgumentSampledImage
        | R::ArgumentStorageImage | R::ArgumentSampler | R::ArgumentWorkgroup => (1, &[KERNEL, N, N, N, INFO]),
        R::ArgumentPodStorageBuffer | R::ArgumentPodUniform => (1, &[KERNEL, N, N, N, N, N, INFO]),
        R::SpecConstantWorkgroupSize | R::SpecConstantGlobalOffset | R::SpecConstantWorkDim
        | R::PushConstantGlobalOffset | R::PushConstantEnqueuedLocalSize | R::PushConstantGlobalSize
        | R::PushConstantRegionOffset | R::PushConstantNumWorkgroups | R::PushConstantRegionGroupOffset
        | R::LiteralSampler => (1, &[]),
        R::ConstantDataStorageBuffer | R::ConstantDataUniform => (1, &[N, N, Text]),
        R::PropertyRequiredWorkgroupSize => (1, &[KERNEL]),
        R::SpecConstantSubgroupMaxSize => (2, &[]),
        R::ArgumentPointerPushConstant => (3, &[KERNEL, N, N, N, INFO]),
        R::ArgumentPointerUniform => (3, &[KERNEL, N, N, N, N, N, INFO]),
        R::ProgramScopeVariablesStorageBuffer => (3, &[N, N, Text]),
        R::ProgramScopeVariablePointerRelocation => (3, &[]),
        R::ImageArgumentInfoChannelOrderPushConstant | R::ImageArgumentInfoChannelDataTypePushConstant
        | R::ImageArgumentInfoChannelOrderUniform | R::ImageArgumentInfoChannelDataTypeUniform => (3, &[KERNEL]),
        R::ArgumentStorageTexelBuffer | R::ArgumentUniformTexelBuffer => (4, &[KERNEL, N, N, N, INFO]),
        R::ConstantDataPointerPushConstant | R::ProgramScopeVariablePointerPushConstant => (5, &[N, N, Text]),
        R::PrintfInfo => (5, &[N, Text]),
        R::PrintfBufferStorageBuffer | R::PrintfBufferPointerPushConstant => (5, &[]),
        R::NormalizedSamplerMaskPushConstant => (6, &[KERNEL]),
        R::WorkgroupVariableSize => (7, &[Special]),
        _ => return None,
    })
}

fn check_instruction(cx: &Cx<'_>, inst: Inst<'_>) {
    let instruction = ClspvReflection(inst.ext_opcode());
    let Some((since, operands)) = layout(instruction) else { return };
    cx.expect_result(inst, VOID, &RESULT_TYPE);
    if since > 1 {
        check_version(cx, inst, since, inst.name());
    }
    for (index, id) in inst.ids_from(0) {
        let operand = operands.get(index).copied().unwrap_or(Operand::Number);
        if !fits(cx, inst, id, operand) {
            report_operand(cx, inst, index, operand);
            break;
        }
    }
    if instruction == R::Kernel {
        check_kernel(cx, inst);
    } else if instruction == R::WorkgroupVariableSize
        && cx.variable_storage(inst.id(0)) != Some(StorageClass::Workgroup)
    {
        report!(cx, WORKGROUP_VARIABLE, inst, "{inst} describes a Workgroup variable, but {} is not one", inst.id(0))
            .arg(0);
    }
}

#[inline]
fn fits(cx: &Cx<'_>, inst: Inst<'_>, id: Id, operand: Operand) -> bool {
    match operand {
        Operand::Number => cx.op_of(id) == Op::Constant && UINT32.matches(cx.type_of(id)),
        Operand::Text => cx.op_of(id) == Op::String,
        Operand::Instruction(wanted) => {
            let def = cx.def(id);
            def.op == Op::ExtInst && def.word(3) == inst.word(3) && def.ext_opcode() == wanted.0
        }
        Operand::Special => true,
    }
}

#[cold]
fn report_operand(cx: &Cx<'_>, inst: Inst<'_>, index: usize, operand: Operand) {
    // A later version may add operands, so those past the known ones can be anything.
    let known = ExtSet::ClspvReflection.instruction(inst.ext_opcode()).map_or(0, |info| info.operands().len());
    if index >= known && inst.ext_opcode() != R::PrintfInfo.0 {
        return;
    }
    let wanted = match operand {
        Operand::Instruction(wanted) => format!("the result of {wanted} from the same import"),
        Operand::Text => "an OpString".to_owned(),
        _ => "an OpConstant of a 32-bit unsigned integer".to_owned(),
    };
    let id = inst.id(index);
    report!(cx, OPERAND, inst, "{} of {inst} must be {wanted}, but {id} is not", inst.arg_name(index))
        .arg(index)
        .definition(cx, id);
}

/// Each entry point's function and name, and the pairs of function and string that have been looked up there.
struct EntryNames {
    declared: HashSet<(Id, Vec<u8>)>,
    asked: RefCell<HashMap<(Id, Id), bool>>,
}

fn is_entry_name(cx: &Cx<'_>, function: Id, string: Inst<'_>) -> bool {
    const FEW: usize = 16;
    let name = || string.string(0).bytes();
    if cx.entry_points().len() <= FEW && string.words.len() <= FEW {
        return cx.entry_points().any(|entry| entry.function_id() == function && entry.name().bytes() == name());
    }
    let key = |entry: EntryPoint<'_>| (entry.function_id(), entry.name().bytes().into_owned());
    let names = cx.memo(|| EntryNames { declared: cx.entry_points().map(key).collect(), asked: RefCell::default() });
    let is_declared = || names.declared.contains(&(function, name().into_owned()));
    *names.asked.borrow_mut().entry((function, string.result())).or_insert_with(is_declared)
}

fn check_kernel(cx: &Cx<'_>, inst: Inst<'_>) {
    if inst.arg_count() > 2 {
        check_version(cx, inst, 5, "a Kernel with more than two operands");
    }
    let (id, name) = (inst.id(0), cx.def(inst.id(1)));
    match cx.function(id).filter(|function| function.is_entry_point) {
        None => report!(cx, KERNEL, inst, "a Kernel describes an entry point's function, but {id} is not one").arg(0),
        Some(function) if function.stages != ExecutionModels::COMPUTE => {
            let others = function.stages - ExecutionModels::COMPUTE;
            report!(cx, KERNEL, inst, "a Kernel is for GLCompute only, but {id} is a {others} entry point").arg(0)
        }
        Some(_) if name.op == Op::String && !is_entry_name(cx, id, name) => {
            report!(cx, KERNEL, inst, "no entry point of {id} is called {}", name.string(0)).arg(1)
        }
        Some(_) => return,
    };
}
