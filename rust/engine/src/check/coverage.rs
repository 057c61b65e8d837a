//! Works out from the topics when a fast path can spare an instruction its checks.

use spvcheck_grammar::{ExtSet, Op};
use spvcheck_module::Traits;

use super::topic::Topic;
use crate::index::fast::{CORE_OPCODES, Coverage, FastPaths};

/// A fast path also indexes, so it is taken from `all` topics, and not only from the `topics` that apply.
pub(crate) fn fast_paths_of(topics: &[&'static Topic], all: impl Iterator<Item = &'static Topic>) -> Box<FastPaths> {
    let mut coverage = [Coverage { by_fast_path: true, uniform: Traits::all() }; CORE_OPCODES];
    let mut narrow = |op: &Op, by_fast_path: bool, uniform: Traits| {
        if let Some(known) = coverage.get_mut(usize::from(op.0)) {
            *known = Coverage { by_fast_path: known.by_fast_path && by_fast_path, uniform: known.uniform & uniform };
        }
    };
    for topic in topics {
        let covers = |op| topic.covered.contains(op) || topic.fast_paths.iter().any(|(ops, _)| ops.contains(op));
        for (ops, signature) in topic.signatures.iter().flat_map(|signatures| signatures.table) {
            let uniform = signature.uniform_traits();
            ops.iter().for_each(|op| narrow(op, covers(op), uniform));
        }
        for op in topic.handlers.iter().flat_map(|(ops, _)| *ops) {
            let pattern = topic.uniform.iter().find(|(ops, _)| ops.contains(op));
            narrow(op, covers(op), pattern.map_or(Traits::empty(), |(_, pattern)| pattern.uniform_traits()));
        }
    }
    let of_any_set = coverage[usize::from(Op::ExtInst.0)].uniform;
    let checks_glsl = |topic: &&&Topic| topic.extended.iter().any(|(set, _)| *set == ExtSet::Glsl);
    let of_glsl: Vec<_> = topics.iter().filter(checks_glsl).map(|topic| topic.uniform_glsl).collect();
    let uniform_glsl = |instruction| of_glsl.iter().fold(of_any_set, |all, uniform| all & uniform(instruction));
    let paths = all.flat_map(|topic| topic.fast_paths).flat_map(|(ops, path)| ops.iter().map(|op| (*op, *path)));
    FastPaths::new(paths, &coverage, uniform_glsl)
}
