//! Where a module first uses a capability or an extension.
//!
//! A declaration that needs one marks its id, and the mark spreads to the types, constants and variables that are made
//! from it. The first instruction of a function that needs one itself, or names a marked id, is its use.

use Capability as C;
use spvcheck_binary::{Decoded, RawInstruction, Resolver, Visitor, decode_operands};
use spvcheck_module::resolve_through;

use super::unlisted_uses::beyond_grammar;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sought {
    Capability(Capability),
    Extension(Extension),
}

/// Offsets of instructions.
#[derive(Clone, Copy, Default)]
pub(super) struct FirstUse {
    pub(super) in_function: Option<u32>,
    pub(super) in_declaration: Option<u32>,
}

/// A bit for each of the things that one pass seeks.
type Marks = u128;

/// `declared` holds the capabilities that the module names itself.
pub(super) fn first_uses(cx: &Cx<'_>, sought: &[Sought], declared: &CapabilitySet) -> Vec<FirstUse> {
    let pass = |some: &[Sought]| {
        let mut search = Search {
            cx,
            declared,
            bits: some.iter().enumerate().map(|(bit, it)| (*it, 1 << bit)).collect(),
            by_slot: vec![0; cx.defs.slot_count()],
            by_member: HashMap::default(),
            own: 0,
            named: 0,
        };
        search.run(some.len())
    };
    sought.chunks(Marks::BITS as usize).flat_map(pass).collect()
}

struct Search<'c> {
    cx: &'c Cx<'c>,
    declared: &'c CapabilitySet,
    bits: HashMap<Sought, Marks>,
    by_slot: Vec<Marks>,
    by_member: HashMap<(Id, u64), Marks>,
    /// What the instruction being read needs itself, and the marks of the ids that it names.
    own: Marks,
    named: Marks,
}

impl Resolver for Search<'_> {
    resolve_through!(cx);
}

impl Visitor for Search<'_> {
    fn operand(&mut self, instruction: RawInstruction<'_>, operand: Decoded) {
        if operand.kind.info().category == Category::Id {
            self.named |= self.by_slot[self.cx.defs.slot(Id(instruction.word(operand.start)))];
        }
    }

    fn enumerant(&mut self, _: RawInstruction<'_>, operand: Decoded, enumerant: &'static Enumerant) {
        if operand.kind == Kind::BuiltIn && BuiltIn(enumerant.value) == BuiltIn::PointSize {
            self.own |= self.bit(C::TessellationPointSize) | self.bit(C::GeometryPointSize);
        } else if operand.kind != Kind::Capability {
            self.own |= self.marks_of(&enumerant.needs);
        }
    }
}

impl Search<'_> {
    fn bit(&self, capability: C) -> Marks {
        self.bits.get(&Sought::Capability(capability)).copied().unwrap_or(0)
    }

    fn extension_bits(&self, extensions: &[Extension]) -> Marks {
        extensions.iter().filter_map(|it| self.bits.get(&Sought::Extension(*it))).fold(0, |all, bit| all | bit)
    }

    /// Using a capability is using its extension too.
    fn bits_with_extensions(&self, capability: C) -> Marks {
        self.bit(capability) | capability.info().map_or(0, |info| self.extension_bits(info.needs.extensions()))
    }

    /// Of several capabilities that would do, one that is only implied is not in use if another serves.
    fn marks_of(&self, needs: &Needs) -> Marks {
        let all = needs.capabilities().iter().copied();
        let serves = |it: &C| self.declared.contains(*it) || (self.cx.has(*it) && self.bit(*it) == 0);
        let is_served = all.clone().any(|it| serves(&it));
        let in_use = all.filter(|it| !is_served || serves(it));
        in_use.fold(self.extension_bits(needs.extensions()), |marks, it| marks | self.bits_with_extensions(it))
    }

    fn run(&mut self, count: usize) -> Vec<FirstUse> {
        let cx = self.cx;
        let mut found = vec![FirstUse::default(); count];
        let (mut seen_in_functions, mut seen_in_declarations) = (0, 0);
        for inst in cx.instructions() {
            let set = cx.ext_inst_of(inst.result()).map(|(set, _)| set);
            if set.is_some_and(|set| set.is_non_semantic() || set.is_debug_info()) {
                continue;
            }
            let info = set.map_or(inst.op.info(), |set| set.instruction(inst.word(4)));
            (self.own, self.named) = (info.map_or(0, |info| self.marks_of(&info.needs)), 0);
            // What cannot be decoded was reported when the module was indexed.
            let _ = decode_operands(inst.raw(), self);
            for capability in beyond_grammar(cx, inst).into_iter().flatten() {
                self.own |= self.bits_with_extensions(capability);
            }
            let is_declaration = matches!(inst.op, Op::Function | Op::FunctionParameter | Op::Variable);
            match cx.function_at(inst).filter(|_| !is_declaration) {
                Some(function) => {
                    let marks = (self.own | self.named | self.member_marks(inst)) & !self.out_of_place(function.stages);
                    for bit in newly(&mut seen_in_functions, marks) {
                        found[bit].in_function = Some(inst.offset);
                    }
                }
                None => {
                    self.mark(inst);
                    for bit in newly(&mut seen_in_declarations, self.own) {
                        found[bit].in_declaration = Some(inst.offset);
                    }
                }
            }
        }
        found
    }

    fn mark(&mut self, inst: Inst<'_>) {
        let (id, marks) = match inst.op {
            Op::Decorate | Op::DecorateId | Op::DecorateString => (inst.id(0), self.own),
            Op::MemberDecorate => {
                *self.by_member.entry((inst.id(0), inst.arg(1).into())).or_default() |= self.own;
                return;
            }
            // Naming a struct or a function need not touch the part that has the mark.
            Op::TypeStruct | Op::TypeFunction | Op::Function => (inst.result(), self.own),
            _ => (inst.result(), self.own | self.named),
        };
        let slot = self.cx.defs.slot(id);
        if slot != 0 {
            self.by_slot[slot] |= marks;
        }
    }

    /// Those of the member of a block, or of an array of blocks, that `inst` selects.
    fn member_marks(&self, inst: Inst<'_>) -> Marks {
        if !inst.is_typed_access_chain() {
            return 0;
        }
        let base = self.cx.arg_type(inst, 0).pointee();
        let (block, arg) = if base.is_array() { (base.inner(), 2) } else { (base, 1) };
        let member = self.cx.constant(inst.id(arg));
        member.and_then(|member| self.by_member.get(&(block.id(), member))).copied().unwrap_or(0)
    }

    /// PointSize takes a capability only in these stages.
    fn out_of_place(&self, stages: ExecutionModels) -> Marks {
        let unless = |stage, capability| if stages.intersects(stage) { 0 } else { self.bit(capability) };
        unless(ExecutionModels::TESSELLATION, C::TessellationPointSize)
            | unless(ExecutionModels::GEOMETRY, C::GeometryPointSize)
    }
}

/// Adds `marks` to `seen`, and gives the bits that are new there.
fn newly(seen: &mut Marks, marks: Marks) -> impl Iterator<Item = usize> + use<> {
    let new = marks & !*seen;
    *seen |= marks;
    (0..(Marks::BITS - new.leading_zeros()) as usize).filter(move |bit| new >> bit & 1 != 0)
}
