//! The built-ins of one interface, taken together.

use Decoration as D;
use smallvec::SmallVec;
use spvcheck_module::Subject;
use spvcheck_module::interface::Port;

use crate::prelude::*;

rules! {
    error NOT_A_BLOCK = "interface/built-ins-not-a-block", "SPIR-V 2.16.1", "A struct of built-ins in an interface is decorated Block.", vuids [4919];
    error SECOND_BLOCK = "interface/second-built-in-block", "SPIR-V 2.16.1", "An entry point has at most one struct of built-in inputs, and one of outputs.";
    error REPEATED = "interface/repeated-built-in", "Vulkan, Standalone SPIR-V Validation",
        "A built-in is at most once among an entry point's inputs, and once among its outputs.", vuids [9658, 9659];
    error LOCATED = "location/on-built-in", "Vulkan, Standalone SPIR-V Validation", "A built-in has no Location or Component.", vuids [4915];
    error VIEWPORT_RELATIVE = "interface/viewport-relative", "Vulkan, Standalone SPIR-V Validation",
        "ViewportRelativeNV is for the Layer output of a vertex, tessellation evaluation or geometry shader that also has ViewportIndex or ViewportMaskNV.",
        vuids [4672, 4673];
    error VIEWPORT_CHOICE = "interface/viewport-index-and-mask", "Vulkan, Standalone SPIR-V Validation",
        "A shader picks its viewports with ViewportIndex or with ViewportMaskNV, not both.", vuids [4674];
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

#[derive(Default)]
pub(super) struct BuiltIns {
    /// The variables that hold a struct of built-ins: an output, then an input.
    blocks: [Option<Id>; 2],
    /// Each built-in, with whether it is an input, and its variable.
    seen: SmallVec<[(BuiltIn, bool, Id); 16]>,
    viewport_relative: Option<Id>,
}

impl BuiltIns {
    #[inline]
    pub(super) fn add(&mut self, cx: &Cx, variable: &Port) {
        if cx.has(Capability::ShaderViewportMaskNV) && cx.is_vulkan() {
            self.check_viewport_relative(cx, variable);
        }
        if !variable.is_built_in() {
            return;
        }
        let Port { ty, decorations, .. } = *variable;
        let is_struct = ty.is_struct() && ty.member_decorations(0).has(D::BuiltIn);
        if is_struct {
            self.add_block(cx, variable);
        }
        if cx.is_vulkan() {
            // More than there are built-ins. A longer struct repeats one or mixes them with other members.
            const MOST_MEMBERS: usize = 256;
            let members = (0..if is_struct { ty.member_count().min(MOST_MEMBERS) } else { 0 })
                .map(|index| ty.member_decorations(index));
            // Stopping at the first repeat keeps `seen` within the number of built-ins that there are.
            for built_in in members.chain([decorations]).filter_map(|list| list.get(D::BuiltIn)) {
                if !self.add_built_in(cx, variable, built_in) {
                    break;
                }
            }
            check_not_located(cx, variable);
        }
    }

    fn add_block(&mut self, cx: &Cx, variable: &Port) {
        let Port { entry, id, storage, .. } = *variable;
        check_is_block(cx, variable);
        if let Some(first) = self.blocks[usize::from(variable.is_input())].replace(id).filter(|first| *first != id) {
            report!(
                cx,
                SECOND_BLOCK,
                entry,
                "{entry} can have one {storage} struct of built-ins, but lists both {first} and {id}"
            )
            .arg(variable.arg)
            .declaration(cx, id)
            .declaration(cx, first)
            .declaration(cx, entry.function_id());
        }
    }

    fn add_built_in(&mut self, cx: &Cx, variable: &Port, decorated: Decorated) -> bool {
        let (built_in, is_input) = (BuiltIn(decorated.value()), variable.is_input());
        let Some(&(.., first)) = self.seen.iter().find(|seen| (seen.0, seen.1) == (built_in, is_input)) else {
            self.seen.push((built_in, is_input, variable.id));
            return true;
        };
        let (subject, Port { entry, id, storage, .. }) = (Subject::of(decorated), *variable);
        report!(
            cx,
            REPEATED,
            decorated,
            "{subject} is the {built_in} {storage} of {entry}, but {first} already has that built-in"
        )
        .vuid(if is_input { 9658 } else { 9659 })
        .declaration(cx, id)
        .declaration(cx, first)
        .declaration(cx, entry.function_id())
        .listing(variable);
        false
    }

    #[cold]
    fn check_viewport_relative(&mut self, cx: &Cx, variable: &Port) {
        const STAGES: Stages = Stages::any_of(&[Stages::VERTEX, Stages::TESS_EVAL, Stages::GEOMETRY]);
        let Port { entry, id, decorations, .. } = *variable;
        let Some(decorated) = decorations.get(D::ViewportRelativeNV) else { return };
        if decorations.value(D::BuiltIn) == Some(BuiltIn::Layer.0) && STAGES.intersects(entry.stage()) {
            self.viewport_relative = Some(id);
        } else {
            report!(
                cx,
                VIEWPORT_RELATIVE,
                decorated,
                "ViewportRelativeNV is for the Layer of a {STAGES} shader, not {id} of {entry}"
            )
            .vuid(4672)
            .listing(variable);
        }
    }

    #[inline]
    pub(super) fn finish(&self, cx: &Cx, entry: EntryPoint) {
        // A member of a block can be declared without being used.
        let output = |kind: BuiltIn| {
            let id = self.seen.iter().find(|seen| (seen.0, seen.1) == (kind, false))?.2;
            cx.decorations(id).has(D::BuiltIn).then_some(id)
        };
        if cx.has(Capability::ShaderViewportMaskNV)
            && let (Some(index), Some(mask)) = (output(BuiltIn::ViewportIndex), output(BuiltIn::ViewportMaskNV))
        {
            report!(
                cx,
                VIEWPORT_CHOICE,
                entry,
                "{entry} has both the ViewportIndex {index} and the ViewportMaskNV {mask}"
            )
            .declaration(cx, index)
            .declaration(cx, mask);
        }
        if let Some(id) = self.viewport_relative
            && !self.seen.iter().any(|seen| matches!(seen.0, BuiltIn::ViewportIndex | BuiltIn::ViewportMaskNV))
        {
            report!(
                cx,
                VIEWPORT_RELATIVE,
                entry,
                "{id} is ViewportRelativeNV, but {entry} has no ViewportIndex or ViewportMaskNV"
            )
            .vuid(4673)
            .declaration(cx, id);
        }
    }
}

/// What also holds for a listed variable that is neither an input nor an output.
#[inline]
pub(super) fn check_other_storage(cx: &Cx, variable: &Port) {
    if variable.ty.is_struct()
        && variable.ty.contains(Contains::BUILT_IN)
        && variable.ty.member_decorations(0).has(D::BuiltIn)
    {
        check_is_block(cx, variable);
    }
    if cx.is_vulkan() && variable.decorations.has(D::BuiltIn) {
        check_not_located(cx, variable);
    }
}

fn check_is_block(cx: &Cx, &Port { id, ty, .. }: &Port) {
    if !ty.decorations().has(D::Block) {
        report!(cx, NOT_A_BLOCK, ty, "{ty} holds the built-ins of {id}, so it must be decorated Block")
            .declaration(cx, id);
    }
}

#[inline]
fn check_not_located(cx: &Cx, &Port { id, decorations, .. }: &Port) {
    if let Some(decorated) = decorations.get(D::Location).or(decorations.get(D::Component)) {
        report!(cx, LOCATED, decorated, "{id} is a built-in, so it cannot have a {}", decorated.kind)
            .declaration(cx, id);
    }
}
