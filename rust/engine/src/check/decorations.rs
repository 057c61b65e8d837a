//! The checks that are registered for each kind of decoration.

use spvcheck_grammar::Decoration;
use spvcheck_module::{Decorated, DecorationList};

use super::context::{DecorationDispatch, Handlers};
use super::{Cx, DecorationHandler, Topic};

impl DecorationDispatch {
    pub(super) fn add(&mut self, topic: &Topic) {
        self.behind_fast_path.add(topic.fast_path_decorations);
        self.always.add(topic.decorations);
    }
}

impl Handlers {
    fn add(&mut self, rows: &[(&[Decoration], DecorationHandler)]) {
        for (kind, handler) in rows.iter().flat_map(|(kinds, handler)| kinds.iter().map(|kind| (*kind, *handler))) {
            self.kinds |= DecorationList::bit(kind);
            self.by_bit.resize_with(u64::BITS as usize, Vec::new);
            self.by_bit[rank_of(kind)].push((kind, handler));
        }
    }

    #[inline]
    pub fn run(&self, cx: &Cx<'_>, decorated: Decorated<'_>) {
        if self.kinds & DecorationList::bit(decorated.kind) != 0 {
            self.run_handlers(cx, decorated);
        }
    }

    #[inline(never)]
    fn run_handlers(&self, cx: &Cx<'_>, decorated: Decorated<'_>) {
        let handlers = self.by_bit[rank_of(decorated.kind)].iter();
        handlers.filter(|(kind, _)| *kind == decorated.kind).for_each(|(_, handler)| handler(cx, decorated));
    }
}

fn rank_of(kind: Decoration) -> usize {
    DecorationList::bit(kind).trailing_zeros() as usize
}
