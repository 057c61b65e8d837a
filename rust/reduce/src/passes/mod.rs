//! The ways to make a module smaller. Each finds its sites, and changes any number of them at once.

mod blocks;
mod branches;
mod declarations;
mod functions;
mod inlining;
mod instructions;
mod members;
mod operands;
mod pass;
mod renumbering;
mod substitution;

pub use pass::{Pass, Site};
pub use renumbering::renumbered;

/// Those that remove most for each candidate come first.
pub static PASSES: &[&Pass] = &[
    &functions::FUNCTIONS,
    &declarations::DEBUG_INFORMATION,
    &blocks::FLATTEN,
    &branches::SKIP_CONSTRUCTS,
    // Before a loop can lose what ends it, which makes it costly to try.
    &branches::UNLOOP,
    &instructions::BY_ZERO,
    &declarations::UNUSED,
    &functions::ENTRY_POINTS,
    &functions::AS_ENTRY_POINT,
    &inlining::INLINE,
    &blocks::UNREACHABLE,
    &operands::SWITCH_CASES,
    &branches::FOLD_TO_FIRST,
    &branches::FOLD_TO_LAST,
    &blocks::BYPASS,
    &blocks::MERGE,
    &branches::RETURN_EARLY,
    &substitution::BY_OPERAND,
    &substitution::BY_STORED,
    &instructions::BY_UNDEF,
    &instructions::WITH_USERS,
    &functions::PARAMETERS,
    &functions::RESULTS,
    &operands::INTERFACES,
    &operands::OPTIONAL,
    &members::MEMBERS,
    &substitution::BY_NULL,
    &substitution::BY_EARLIER,
    &declarations::UNUSED,
    &substitution::BY_PART,
    &declarations::ANNOTATIONS,
    &declarations::CAPABILITIES,
    &operands::MASK_BITS,
    &operands::STRINGS,
    &instructions::ANY,
];

/// Whether it leaves alone all that a module does.
pub fn is_cosmetic(pass: &Pass) -> bool {
    [&declarations::DEBUG_INFORMATION, &operands::STRINGS].into_iter().any(|it| std::ptr::eq(it, pass))
}
