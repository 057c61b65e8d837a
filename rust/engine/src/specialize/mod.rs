//! Turns specialization constants into ordinary ones, so that rules see the module as a driver will.
//!
//! The result is a new module in which every instruction knows the original that it stands for. What cannot be
//! evaluated, such as a division by zero, stays a specialization constant.

use spvcheck_binary::HEADER_WORDS;
use spvcheck_grammar::{Decoration, Op};
use spvcheck_module::constants::{Constant, ConstantFolder, SpecKey, SpecValue, UnfitValue, signed};
use spvcheck_module::{Id, Inst, Module, Ty};

use crate::findings::Findings;
use crate::{AssumedConstant, Diagnostic};

rules! {
    guard GROWTH = "limit/specialization", "spvcheck limits",
        "Evaluating specialization constants makes a module at most half as large again, plus 4 MB.";
    error VALUE = "specialization/value-type", "SPIR-V 2.12", "The value given for a specialization constant is one that its type can hold.";
}

#[derive(Default)]
pub(crate) struct Specialized {
    pub(crate) words: Vec<u32>,
    /// Only the original can tell them.
    pub(crate) assumed_constants: Vec<AssumedConstant>,
    /// About the given values, where a setting has lowered those errors.
    pub(crate) warnings: Vec<Diagnostic>,
    /// Offsets in `words` where the distance to the original changes, with the original offset.
    origins: Vec<(u32, u32)>,
}

impl Specialized {
    pub(crate) fn original_offset(&self, offset: u32) -> u32 {
        let before = &self.origins[..self.origins.partition_point(|(own, _)| *own <= offset)];
        before.last().map_or(offset, |(own, original)| original + (offset - own))
    }

    fn emit(&mut self, origin: Inst<'_>, op: Op, parts: &[&[u32]]) {
        let offset = self.words.len() as u32;
        if self.original_offset(offset) != origin.offset {
            self.origins.push((offset, origin.offset));
        }
        let count = 1 + parts.iter().map(|part| part.len() as u32).sum::<u32>();
        self.words.push(count << 16 | u32::from(op.0));
        parts.iter().for_each(|part| self.words.extend_from_slice(part));
    }

    fn emit_constant(&mut self, origin: Inst<'_>, id: Id, ty: Ty<'_>, constant: &Constant) {
        let (op, operands) = match *constant {
            Constant::Scalar(0) if ty.is_bool() => (Op::ConstantFalse, Vec::new()),
            Constant::Scalar(_) if ty.is_bool() => (Op::ConstantTrue, Vec::new()),
            Constant::Scalar(bits) => {
                let bits = if ty.is_signed() { signed(bits, ty) as u64 } else { bits };
                (Op::Constant, [bits as u32, (bits >> 32) as u32][..if ty.width() > 32 { 2 } else { 1 }].to_vec())
            }
            Constant::Composite(ref parts) => (Op::ConstantComposite, parts.iter().map(|part| part.0).collect()),
            Constant::NullComposite => (Op::ConstantNull, Vec::new()),
        };
        self.emit(origin, op, &[&[ty.id().0, id.0], &operands]);
    }
}

pub(crate) fn specialize(module: &Module<'_>, values: &[(SpecKey, SpecValue)], findings: &Findings<'_>) -> Specialized {
    let mut output = Specialized { words: module.words[..HEADER_WORDS].to_vec(), ..Specialized::default() };
    let (mut folder, limit) = (ConstantFolder::new(module, values), ConstantFolder::size_limit(module));
    for inst in module.instructions() {
        if inst.op == Op::SpecConstantOp && output.words.len() > limit {
            report!(findings, GROWTH, inst, "the specialized constants take over {limit} words");
            break;
        }
        if let Err(misfit) = folder.read(module, inst) {
            report_unfit_value(module, misfit, findings);
        }
        let mut is_replaced = false;
        for (id, ty, constant) in folder.evaluated() {
            output.emit_constant(inst, id, module.ty(ty), constant);
            is_replaced = id == inst.result();
        }
        let op = match inst.op {
            _ if is_replaced => continue,
            Op::Decorate if Decoration(inst.arg(1)) == Decoration::SpecId && loses_spec_id(module, inst.id(0)) => {
                continue;
            }
            // A continuation has to follow the opcode that it continues.
            Op::SpecConstantComposite if module.next_after(inst).op == Op::SpecConstantCompositeContinuedINTEL => {
                inst.op
            }
            Op::SpecConstantComposite if folder.knows_parts_of(module, inst) => Op::ConstantComposite,
            Op::SpecConstantCompositeReplicateEXT if folder.knows_parts_of(module, inst) => {
                Op::ConstantCompositeReplicateEXT
            }
            op => op,
        };
        output.emit(inst, op, &[&inst.words[1..]]);
    }
    output.words[3] = folder.next_id;
    output
}

fn report_unfit_value(
    module: &Module<'_>,
    UnfitValue { constant, spec_id, value }: UnfitValue,
    findings: &Findings<'_>,
) {
    let (inst, ty) = (module.def(constant), module.type_of(constant));
    report!(findings, VALUE, inst, "SpecId {spec_id} is given the value {value}, but {constant} is {ty}");
}

fn loses_spec_id(module: &Module<'_>, target: Id) -> bool {
    matches!(
        module.op_of(target),
        Op::SpecConstantTrue | Op::SpecConstantFalse | Op::SpecConstant | Op::DecorationGroup
    )
}
