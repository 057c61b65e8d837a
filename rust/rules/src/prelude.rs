//! What a file of rules imports: `use crate::prelude::*;`.

pub(crate) use foldhash::{HashMap, HashSet};
pub(crate) use smallvec::SmallVec;
pub(crate) use spvcheck_grammar::*;

pub(crate) use spvcheck_engine::check::pattern::*;
pub(crate) use spvcheck_engine::check::{Cx, Demands, EntryFilter, Features, Signature, Signatures, Topic, sig};
pub(crate) use spvcheck_engine::fast::{self, Indexer, Outcome};
pub(crate) use spvcheck_engine::findings::{Checked, Finding, Place};
pub(crate) use spvcheck_engine::rule::{Evidence, Guard, Leniency};
pub(crate) use spvcheck_engine::{Options, Rule, Settings};
pub(crate) use spvcheck_module::interface::InterfaceVariable;
pub(crate) use spvcheck_module::layout::LayoutRule;
pub(crate) use spvcheck_module::pointers::Chain;
pub(crate) use spvcheck_module::resources::ImageType;
pub(crate) use spvcheck_module::wording::{Count, OneOf};
pub(crate) use spvcheck_module::{
    BlockIndex, Contains, Decorated, DecorationList, Decorations, EntryPoint, ExecutionModels, Function, Id, IdFlags,
    IdUse, Inst, MemberOf, Mode, Module, Subject, Traits, Ty, equal_range,
};

/// The opcodes of some of the grammar's classes.
macro_rules! ops_of {
    ($($class:ident)|+) => {{
        const LISTED: ([Op; 64], usize) = {
            let (all, mut ops, mut count, mut rank) = (Op::all(), [Op::Nop; 64], 0, 0);
            while rank < all.len() {
                if matches!(all[rank].class, $(Class::$class)|+) {
                    ops[count] = Op(all[rank].opcode);
                    count += 1;
                }
                rank += 1;
            }
            (ops, count)
        };
        LISTED.0.split_at(LISTED.1).0
    }};
}
pub(crate) use ops_of;

/// In a signature, a scope or a literal: not an operand whose type the signature describes.
pub(crate) const UNCHECKED: Pattern = ANY.or(Traits::NOT_A_TYPE);

/// The image instructions that take their level of detail from derivatives.
pub(crate) const IMPLICIT_LOD: &[Op] = &[
    Op::ImageSampleImplicitLod,
    Op::ImageSampleDrefImplicitLod,
    Op::ImageSampleProjImplicitLod,
    Op::ImageSampleProjDrefImplicitLod,
    Op::ImageSparseSampleImplicitLod,
    Op::ImageSparseSampleDrefImplicitLod,
    Op::ImageQueryLod,
];
