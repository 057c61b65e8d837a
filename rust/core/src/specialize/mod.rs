//! Turns specialization constants into ordinary ones, so that rules see the module as a driver will.
//!
//! The result is a new module in which every instruction knows the original that it stands for. What cannot be
//! evaluated, such as a division by zero, stays a specialization constant.

mod composites;
mod scalars;

use std::rc::Rc;

use foldhash::HashMap;
use spvcheck_binary::HEADER_WORDS;
use spvcheck_grammar::{Decoration, Op};

use crate::findings::Findings;
use spvcheck_module::{Id, Inst, Module, Ty};

rules! {
    guard GROWTH = "limit/specialization", "spvcheck limits",
        "Evaluating specialization constants makes a module at most half as large again, plus 4 MB.";
    error VALUE = "specialization/value-type", "SPIR-V 2.12", "The value given for a specialization constant is one that its type can hold.";
}

/// A value for the constants that have some `SpecId`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpecValue {
    /// Also a Boolean, as 0 or 1, and a float without a fraction.
    Int(i128),
    Float(f64),
}

#[derive(Clone)]
enum Constant {
    /// Zero-extended bits.
    Scalar(u64),
    Composite(Rc<[Id]>),
    NullComposite,
}

pub(crate) struct Specialized {
    pub(crate) words: Vec<u32>,
    /// Offsets in `words` where the distance to the original changes, with the original offset.
    origins: Vec<(u32, u32)>,
}

impl Specialized {
    pub(crate) fn original_offset(&self, offset: u32) -> u32 {
        let before = &self.origins[..self.origins.partition_point(|(own, _)| *own <= offset)];
        before.last().map_or(offset, |(own, original)| original + (offset - own))
    }
}

struct Folder<'m> {
    module: &'m Module<'m>,
    output: Specialized,
    known: HashMap<Id, (Ty<'m>, Constant)>,
    /// The offset of the instruction being replaced.
    origin: u32,
    next_id: u32,
}

/// Copying composites can multiply a module's size.
fn output_limit(module: &Module<'_>) -> usize {
    module.words.len() + module.words.len() / 2 + (1 << 20)
}

pub(crate) fn specialize(module: &Module<'_>, values: &[(u32, SpecValue)], findings: &Findings<'_>) -> Specialized {
    let values: HashMap<u32, SpecValue> = values.iter().copied().collect();
    let output = Specialized { words: module.words[..HEADER_WORDS].to_vec(), origins: Vec::new() };
    let mut folder = Folder { module, output, known: HashMap::default(), origin: 0, next_id: module.header.bound };
    for inst in module.instructions_from(HEADER_WORDS as u32) {
        folder.origin = inst.offset;
        let is_replaced = match inst.op {
            Op::Decorate => Decoration(inst.arg(1)) == Decoration::SpecId && loses_spec_id(module.op_of(inst.id(0))),
            Op::SpecConstantTrue | Op::SpecConstantFalse | Op::SpecConstant => {
                let spec_id = module.decorations(inst.result()).value(Decoration::SpecId);
                folder.freeze_scalar(inst, spec_id.and_then(|id| Some((id, *values.get(&id)?))), findings).is_some()
            }
            Op::SpecConstantComposite | Op::SpecConstantCompositeReplicateEXT => {
                folder.freeze_composite(inst).is_some()
            }
            Op::SpecConstantOp if folder.output.words.len() > output_limit(module) => {
                report!(findings, GROWTH, inst, "the specialized constants take over {} words", output_limit(module));
                break;
            }
            Op::SpecConstantOp => folder.fold(inst.as_operation()).is_some(),
            _ => false,
        };
        if !is_replaced {
            folder.learn(inst);
            folder.emit(inst.op, &[&inst.words[1..]]);
        }
    }
    folder.output.words[3] = folder.next_id;
    folder.output
}

fn loses_spec_id(target: Op) -> bool {
    matches!(target, Op::SpecConstantTrue | Op::SpecConstantFalse | Op::SpecConstant | Op::DecorationGroup)
}

fn literal_bits(inst: Inst<'_>, ty: Ty<'_>) -> Option<u64> {
    match inst.op {
        Op::ConstantTrue | Op::SpecConstantTrue => ty.is_bool_scalar().then_some(1),
        Op::ConstantFalse | Op::SpecConstantFalse => ty.is_bool_scalar().then_some(0),
        _ => (1..=64)
            .contains(&ty.width())
            .then(|| scalars::truncated(u64::from(inst.arg(0)) | u64::from(inst.arg(1)) << 32, ty)),
    }
}

impl<'m> Folder<'m> {
    fn emit(&mut self, op: Op, parts: &[&[u32]]) {
        let offset = self.output.words.len() as u32;
        if self.output.original_offset(offset) != self.origin {
            self.output.origins.push((offset, self.origin));
        }
        let count = 1 + parts.iter().map(|part| part.len() as u32).sum::<u32>();
        self.output.words.push(count << 16 | u32::from(op.0));
        parts.iter().for_each(|part| self.output.words.extend_from_slice(part));
    }

    /// Notes the value of an ordinary constant.
    fn learn(&mut self, inst: Inst<'_>) {
        let ty = self.module.result_type(inst);
        let constant = match inst.op {
            Op::ConstantTrue | Op::ConstantFalse | Op::Constant => literal_bits(inst, ty).map(Constant::Scalar),
            Op::ConstantNull => Some(Self::null(ty)),
            Op::ConstantComposite => Some(Constant::Composite(inst.args().iter().copied().map(Id).collect())),
            Op::ConstantCompositeReplicateEXT if ty.is_vector() && ty.lanes() <= composites::MAX_LANES => {
                Some(Constant::Composite(vec![inst.id(0); ty.lanes() as usize].into()))
            }
            _ => None,
        };
        self.known.extend(constant.map(|constant| (inst.result(), (ty, constant))));
    }

    fn null(ty: Ty<'_>) -> Constant {
        if ty.is_scalar() { Constant::Scalar(0) } else { Constant::NullComposite }
    }

    fn define(&mut self, id: Id, ty: Ty<'m>, constant: Constant) -> Id {
        let head = [ty.id().0, id.0];
        match &constant {
            Constant::Scalar(bits) if ty.is_bool() => {
                self.emit(if *bits == 0 { Op::ConstantFalse } else { Op::ConstantTrue }, &[&head])
            }
            Constant::Scalar(bits) => {
                let bits = if ty.is_signed() { scalars::signed(*bits, ty) as u64 } else { *bits };
                self.emit(
                    Op::Constant,
                    &[&head, &[bits as u32, (bits >> 32) as u32][..if ty.width() > 32 { 2 } else { 1 }]],
                );
            }
            Constant::Composite(parts) => {
                self.emit(Op::ConstantComposite, &[&head, &parts.iter().map(|part| part.0).collect::<Vec<_>>()])
            }
            Constant::NullComposite => self.emit(Op::ConstantNull, &[&head]),
        }
        self.known.insert(id, (ty, constant));
        id
    }

    fn define_anew(&mut self, ty: Ty<'m>, constant: Constant) -> Option<Id> {
        self.next_id = self.next_id.checked_add(1)?;
        Some(self.define(Id(self.next_id - 1), ty, constant))
    }

    fn freeze_scalar(
        &mut self,
        inst: Inst<'_>,
        given: Option<(u32, SpecValue)>,
        findings: &Findings<'_>,
    ) -> Option<Id> {
        let ty = self.module.result_type(inst);
        let mut bits = literal_bits(inst, ty)?;
        if let Some((spec_id, value)) = given {
            bits = scalars::encoded(value, ty, bits).unwrap_or_else(|| {
                let shown = match value {
                    SpecValue::Int(value) => value.to_string(),
                    SpecValue::Float(value) => format!("{value:?}"),
                };
                report!(
                    findings,
                    VALUE,
                    inst,
                    "SpecId {spec_id} is given the value {shown}, but {} is {ty}",
                    inst.result()
                );
                bits
            });
        }
        Some(self.define(inst.result(), ty, Constant::Scalar(bits)))
    }

    fn freeze_composite(&mut self, inst: Inst<'_>) -> Option<()> {
        let is_fixed = |id: Id| !self.module.is_spec_constant(id) || self.known.contains_key(&id);
        inst.ids_from(0).all(|(_, id)| is_fixed(id)).then_some(())?;
        let mut frozen = inst;
        frozen.op = if inst.op == Op::SpecConstantComposite {
            Op::ConstantComposite
        } else {
            Op::ConstantCompositeReplicateEXT
        };
        self.learn(frozen);
        self.emit(frozen.op, &[&inst.words[1..]]);
        Some(())
    }
}
