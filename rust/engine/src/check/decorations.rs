//! The checks that are registered for each kind of decoration.

use spvcheck_grammar::Decoration;
use spvcheck_module::{Decorated, DecorationList, equal_range};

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
            self.by_kind.insert(self.by_kind.partition_point(|(other, _)| other.0 <= kind.0), (kind, handler));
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
        equal_range(&self.by_kind, decorated.kind.0, |(kind, _)| kind.0)
            .iter()
            .for_each(|(_, handler)| handler(cx, decorated));
    }
}
