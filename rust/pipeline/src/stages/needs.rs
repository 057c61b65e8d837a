//! The descriptors and push constants that a pipeline's stages use, and the smallest layout that serves them.

use foldhash::{HashMap, HashSet};
use spvcheck_module::layout::align;
use spvcheck_module::resources::{Descriptor, PushBlock};
use spvcheck_module::static_use::StaticUse;

use super::description::{Binding, BindingKind, Layout, PushRange};
use super::shader::Shader;
use crate::StageSet;
use crate::module_set::{Context, Site};

pub(super) struct Used<'m> {
    pub shader: &'m Shader<'m>,
    pub descriptor: Descriptor<'m>,
    /// Its set and binding.
    pub slot: (u32, u32),
}

impl Used<'_> {
    pub fn site(&self) -> Site {
        self.shader.variable(self.descriptor.id)
    }

    pub fn is_array(&self) -> bool {
        self.shader.model.variable_type(self.descriptor.inst).is_array()
    }
}

/// Each variable once for each stage whose functions name it. One that is only declared or listed needs nothing.
#[derive(Default)]
pub(super) struct Needs<'m> {
    /// By set and binding, then by stage.
    pub descriptors: Vec<Used<'m>>,
    /// By stage.
    pub push_blocks: Vec<(&'m Shader<'m>, PushBlock<'m>)>,
}

impl<'m> Needs<'m> {
    pub fn of(shaders: &'m [Shader<'m>], cx: &Context<'_>) -> Self {
        let mut needs = Self::default();
        let (mut static_uses, mut seen) = (HashMap::default(), HashSet::default());
        for shader in shaders {
            let (model, module) = (shader.model, shader.unit.first);
            let static_use = match shader.unit.tables {
                Some(tables) => &tables.static_use,
                None => static_uses.entry(module).or_insert_with(|| StaticUse::new(model, |_| true)),
            };
            let variables = static_use.reached(shader.entry);
            if !cx.afford(static_use.take_steps() + variables.len(), shader.into()) {
                break;
            }
            for id in variables.iter().copied().filter(|id| seen.insert((module, shader.stage, *id))) {
                let used = |descriptor: Descriptor<'m>| {
                    Some(Used { shader, descriptor, slot: descriptor.set.zip(descriptor.binding)? })
                };
                needs.descriptors.extend(model.descriptor(id).and_then(used));
                needs.push_blocks.extend(model.push_block(id).map(|block| (shader, block)));
            }
        }
        needs.descriptors.sort_by_key(|used| used.slot);
        needs
    }

    /// The uses of each binding.
    pub fn by_binding(&self) -> impl Iterator<Item = &[Used<'m>]> {
        self.descriptors.chunk_by(|a, b| a.slot == b.slot)
    }

    pub fn smallest_layout(&self) -> Layout {
        let mut ranges: Vec<PushRange> = Vec::new();
        for blocks in self.push_blocks.chunk_by(|(a, _), (b, _)| a.stage == b.stage) {
            let start = blocks.iter().map(|(_, block)| block.bytes.start & !3).min().unwrap_or_default();
            let end = blocks.iter().map(|(_, block)| align(block.bytes.end, 4)).max().unwrap_or_default();
            let (offset, size, stage) = (saturated(start), saturated(end.saturating_sub(start)), blocks[0].0.stage);
            match ranges.iter_mut().find(|range| (range.offset, range.size) == (offset, size)) {
                Some(same) => same.stages.insert(stage),
                None => ranges.push(PushRange { offset, size: size.max(4), stages: StageSet::between(stage, stage) }),
            }
        }
        Layout { bindings: self.by_binding().map(smallest_binding).collect(), ranges }
    }
}

pub(super) fn smallest_binding(uses: &[Used<'_>]) -> Binding {
    let (set, binding) = uses[0].slot;
    let kind =
        uses.iter().try_fold(uses[0].descriptor.kind, |kind, used| BindingKind::serving(kind, used.descriptor.kind));
    let count = uses.iter().map(|used| saturated(used.descriptor.count.unwrap_or(1))).max().unwrap_or(1);
    let stages = uses.iter().map(|used| used.shader.stage).collect();
    Binding { set, binding, kind: kind.map_or(BindingKind::Mutable, BindingKind::Static), count, stages }
}

fn saturated(number: u64) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}
