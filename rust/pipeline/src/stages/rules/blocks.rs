//! Stages that see the same memory through blocks of their own.

use foldhash::HashMap;
use spvcheck_module::layout::{LayoutRule, Placed};
use spvcheck_module::{Id, Subject, Ty};

use super::prelude::*;
use crate::module_set::Comparison;
use crate::stages::needs::Used;
use crate::stages::wording::Slot;

rules! {
    lint MISMATCH = "pipeline/block-mismatch", "Vulkan, Shader Resource Interface",
        "Where two stages declare one buffer, or overlapping push constants, members in the same bytes have the same \
         offset and type, and members of the same name have the same offset. A block can leave members out, and group them in structs.";
}

/// Each is kept, so this bounds memory too.
const STEPS_PER_MEMBER: usize = 64;

#[derive(Clone, Copy)]
struct Block<'m> {
    shader: &'m Shader<'m>,
    variable: Id,
    ty: Ty<'m>,
}

/// A member that is not a struct, however deep in structs it is.
#[derive(Clone)]
struct Member<'m> {
    block: Block<'m>,
    holder: Ty<'m>,
    placed: Placed<'m>,
    /// From the start of the block.
    start: u64,
    /// Such as ".light.color". `None` if a name is missing, or is that of padding.
    path: Option<String>,
}

impl<'m> Member<'m> {
    fn subject(&self) -> Subject {
        Subject { id: self.holder.id(), member: Some(self.placed.index as u32) }
    }

    fn site(&self) -> Site {
        self.block.shader.declaration(self.block.variable, self.subject())
    }

    fn end(&self) -> u64 {
        self.start.saturating_add(self.placed.extent.size.max(1))
    }

    fn declared(&self) -> String {
        format!("{} has {} as {} at offset {}", self.block.shader, self.subject(), self.placed.ty, self.start)
    }

    /// The stride of an array, and what is compared: the element, as a stage can declare fewer than there are.
    fn element(&self) -> (Option<u32>, Ty<'m>) {
        let ty = self.placed.ty;
        (ty.decorations().value(Decoration::ArrayStride), if ty.is_array() { ty.inner() } else { ty })
    }
}

impl<'m> Block<'m> {
    /// By offset. HLSL's compilers wrap a buffer's members in a struct, or not, so structs are opened.
    fn members(self, cx: &Pipeline<'_>) -> Option<Vec<Member<'m>>> {
        let (model, site) = (self.shader.model, self.shader.variable(self.variable));
        let layout = model.layout(LayoutRule::Explicit);
        let (mut all, mut pending) = (Vec::new(), vec![(self.ty, 0u64, Some(String::new()))]);
        while let Some((holder, base, above)) = pending.pop() {
            for placed in layout.members(model, holder) {
                let Some(start) = placed.offset.map(|offset| offset.saturating_add(base)) else { continue };
                let mut member = Member { block: self, holder, placed, start, path: None };
                let name = self.shader.name_of(member.subject()).filter(|name| !is_filler(name));
                member.path = above.as_ref().zip(name).map(|(above, name)| format!("{above}.{name}"));
                cx.afford(STEPS_PER_MEMBER + member.path.as_ref().map_or(0, String::len), site).then_some(())?;
                match placed.ty.is_struct() {
                    true => pending.push((placed.ty, start, member.path)),
                    false => all.push(member),
                }
            }
        }
        all.sort_by_key(|member| member.start);
        Some(all)
    }
}

fn is_filler(name: &str) -> bool {
    ["pad", "unused", "reserved", "dummy"].iter().any(|word| name.to_ascii_lowercase().contains(word))
}

pub(super) fn check(cx: &Pipeline<'_>) {
    if !cx.wants(&MISMATCH) {
        return;
    }
    for uses in cx.needs().by_binding() {
        // Several views of a binding in one stage, or of an array of buffers, are meant to differ.
        let is_aliased = uses.windows(2).any(|pair| std::ptr::eq(pair[0].shader, pair[1].shader));
        let is_comparable = |used: &Used<'_>| {
            used.descriptor.ty.is_struct()
                && used.descriptor.kind == uses[0].descriptor.kind
                && used.descriptor.count.is_some()
        };
        if !is_aliased && uses.iter().all(is_comparable) {
            let blocks: Vec<_> = uses
                .iter()
                .map(|it| Block { shader: it.shader, variable: it.descriptor.id, ty: it.descriptor.ty })
                .collect();
            compare_all(cx, &blocks, &format!("the buffer at {}", Slot(uses[0].slot)));
        }
    }
    let blocks: Vec<_> =
        cx.needs().push_blocks.iter().map(|(shader, it)| Block { shader, variable: it.id, ty: it.ty }).collect();
    compare_all(cx, &blocks, "the push constants");
}

/// Each block against the few before it, which are all of them in a graphics pipeline.
fn compare_all(cx: &Pipeline<'_>, blocks: &[Block<'_>], memory: &str) {
    const MOST_EARLIER: usize = 4;
    for (rank, block) in blocks.iter().enumerate() {
        let mut earlier = blocks[rank.saturating_sub(MOST_EARLIER)..rank].iter().filter(|other| other.ty != block.ty);
        if let Some((ours, theirs, why)) = earlier.find_map(|other| disagreement(cx, *block, *other)) {
            report!(cx, MISMATCH, ours.site(), "in {memory}, {}, but {why}", ours.declared())
                .related(theirs.site(), theirs.declared());
        }
    }
}

fn disagreement<'m>(cx: &Pipeline<'_>, block: Block<'m>, other: Block<'m>) -> Option<(Member<'m>, Member<'m>, String)> {
    let (theirs, who) = (other.members(cx)?, other.shader);
    let by_path: HashMap<_, _> = theirs.iter().filter_map(|member| Some((member.path.as_ref()?, member))).collect();
    let mut comparison = Comparison::new(block.shader.model, other.shader.model);
    block.members(cx)?.into_iter().find_map(|ours| {
        let same_name = ours.path.as_ref().and_then(|path| by_path.get(path).copied());
        if let Some(moved) = same_name.filter(|moved| moved.start != ours.start) {
            return Some((ours, moved.clone(), format!("{who} has that member at offset {}", moved.start)));
        }
        let sharing =
            theirs.get(theirs.partition_point(|it| it.end() <= ours.start)).filter(|it| it.start < ours.end())?;
        if sharing.start != ours.start {
            let why = format!("that overlaps the member that {who} has at offset {}", sharing.start);
            return Some((ours, sharing.clone(), why));
        }
        let ((stride, element), (their_stride, their_element)) = (ours.element(), sharing.element());
        let why = match (comparison.difference(element, their_element, cx, ours.site()), stride.zip(their_stride)) {
            (Some(_), _) if !their_element.without_arrays().is_struct() && !their_element.is_pointer() => {
                format!("{who} has {} there", sharing.placed.ty)
            }
            (Some(difference), _) => format!("{who} has another type there: {difference}"),
            (None, Some((here, there))) if here != there => format!("its stride is {here} here and {there} in {who}"),
            (None, _) if ours.placed.matrix != sharing.placed.matrix => {
                format!("{who} stores that matrix in another order or stride")
            }
            (None, _) => return None,
        };
        Some((ours, sharing.clone(), why))
    })
}
