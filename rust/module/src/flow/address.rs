//! The variable, and the part of it, that a pointer leads to.

use smallvec::SmallVec;
use spvcheck_grammar::Op;

use super::Allowance;
use super::path::Path;
use crate::{Id, Inst, Model};

pub(super) fn derives_pointer(inst: Inst<'_>) -> bool {
    inst.is_typed_access_chain() || inst.op == Op::CopyObject
}

pub(super) struct Address {
    pub(super) root: Id,
    pub(super) path: Path,
    /// The indexes that are `Path::DYNAMIC`.
    pub(super) dynamic: SmallVec<[Id; 4]>,
}

impl Address {
    pub(super) fn of(model: &Model<'_>, allowance: &Allowance, mut root: Id) -> Self {
        let (mut steps, mut dynamic) = (SmallVec::<[u32; 8]>::new(), SmallVec::new());
        while let Some(chain) =
            Some(model.def(root)).filter(|it| derives_pointer(*it) && allowance.spend(it.arg_count()))
        {
            for index in chain.args().iter().skip(1).rev().map(|index| Id(*index)) {
                let known = model.constant(index).and_then(|index| index.try_into().ok());
                dynamic.extend(known.is_none().then_some(index));
                steps.push(known.unwrap_or(Path::DYNAMIC));
            }
            // Only a malformed chain comes before its base, and such can form a cycle.
            root = Some(chain.id(0)).filter(|base| model.def(*base).offset < chain.offset).unwrap_or_default();
        }
        steps.reverse();
        Self { root, path: Path::of(&steps), dynamic }
    }
}
