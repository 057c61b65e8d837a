//! Descriptors and blocks, and the entry points that use them.

use smallvec::SmallVec;
use spvcheck_grammar::{Decoration, StorageClass};
use spvcheck_module::access::{Access, Accesses};
use spvcheck_module::resources::{Descriptor, PushBlock};
use spvcheck_module::static_use::StaticUse;
use spvcheck_module::{EntryPoint, IdUse};

use super::context::{Context, TooLarge};
use super::tree::Value;
use super::types::Types;

/// Most accesses are to these.
const NO_DESCRIPTORS: &[StorageClass] =
    &[StorageClass::Input, StorageClass::Output, StorageClass::PushConstant, StorageClass::Workgroup];

#[derive(Clone, Copy)]
enum Listed {
    Descriptor(u32),
    PushBlock(u32),
}

pub(super) struct Resources<'m> {
    cx: &'m Context<'m>,
    /// By set and binding.
    descriptors: Vec<Descriptor<'m>>,
    push_blocks: Vec<PushBlock<'m>>,
    /// By the slots of their ids.
    listed: Vec<Option<Listed>>,
    accesses: Accesses,
    /// All uses, and those that write; each `None` where there are none.
    uses: [Option<StaticUse<'m>>; 2],
}

/// Indexes into one of the module's lists.
type Indexes = SmallVec<[u32; 16]>;

#[derive(Default)]
pub(super) struct Used {
    pub(super) descriptors: Indexes,
    pub(super) written: Indexes,
    pub(super) push_blocks: Indexes,
}

impl<'m> Resources<'m> {
    pub(super) fn new(cx: &'m Context<'m>) -> Self {
        let (mut descriptors, push_blocks): (Vec<_>, Vec<_>) = (cx.descriptors().collect(), cx.push_blocks().collect());
        descriptors.sort_by_key(|it| (it.set.is_none(), it.set, it.binding.is_none(), it.binding));
        let mut listed = vec![None; cx.defs.slot_count()];
        (0..).zip(&descriptors).for_each(|(index, it)| listed[cx.defs.slot(it.id)] = Some(Listed::Descriptor(index)));
        (0..).zip(&push_blocks).for_each(|(index, it)| listed[cx.defs.slot(it.id)] = Some(Listed::PushBlock(index)));
        let is_listed = |found: IdUse| listed[cx.defs.slot(found.id)].is_some();
        let all = (descriptors.len() + push_blocks.len() != 0).then(|| StaticUse::new(cx.model, is_listed));
        let accesses = if descriptors.is_empty() { Accesses::default() } else { cx.accesses_except(NO_DESCRIPTORS) };
        let is_write = |found| is_listed(found) && accesses.at(found).contains(Access::WRITE);
        let is_any_written = descriptors.iter().any(|it| accesses.of(it.id).contains(Access::WRITE));
        let writes = is_any_written.then(|| StaticUse::new(cx.model, is_write));
        Self { cx, descriptors, push_blocks, listed, accesses, uses: [all, writes] }
    }

    pub(super) fn used_by(&self, entry: EntryPoint<'_>) -> Result<Used, TooLarge> {
        let mut used = Used::default();
        let [Some(all), writes] = &self.uses else { return Ok(used) };
        let listed = |id| self.listed[self.cx.defs.slot(id)];
        let variables = all.reached_or_listed(entry, |id| listed(id).is_some());
        let written = writes.as_ref().map(|writes| writes.reached(entry));
        self.cx.spend(2 * variables.len() + self.uses.iter().flatten().map(StaticUse::take_steps).sum::<usize>())?;
        for id in variables.iter() {
            match listed(*id) {
                Some(Listed::Descriptor(index)) => {
                    used.descriptors.push(index);
                    used.written.extend(written.as_ref().and_then(|ids| ids.binary_search(id).ok()).map(|_| index));
                }
                Some(Listed::PushBlock(index)) => used.push_blocks.push(index),
                None => {}
            }
        }
        for list in [&mut used.descriptors, &mut used.written, &mut used.push_blocks] {
            list.sort_unstable();
        }
        Ok(used)
    }

    pub(super) fn describe_descriptors(&self, types: &mut Types<'_>) -> Result<Value, TooLarge> {
        let describe = |it: &Descriptor<'_>| {
            let access = self.accesses.of(it.id);
            Ok(record!(self.cx.tree, Descriptor {
                name: self.cx.variable_name(it.id)?,
                set: it.set,
                binding: it.binding,
                kind: it.kind.name(),
                count: it.count,
                type: it.ty.exists().then(|| types.explicit(it.ty)),
                input_attachment_index: it.decorations.value(Decoration::InputAttachmentIndex),
                readable: it.allowed.contains(Access::READ),
                writable: it.allowed.contains(Access::WRITE),
                read: access.contains(Access::READ),
                written: access.contains(Access::WRITE),
            }))
        };
        self.cx.tree.try_list(self.descriptors.iter().map(describe))
    }

    pub(super) fn describe_push_blocks(&self, types: &mut Types<'_>) -> Result<Value, TooLarge> {
        let describe = |it: &PushBlock<'_>| {
            let (name, size) = (self.cx.variable_name(it.id)?, it.bytes.end.saturating_sub(it.bytes.start));
            let ty = types.explicit(it.ty);
            Ok(record!(self.cx.tree, PushConstantBlock { name: name, offset: it.bytes.start, size: size, type: ty }))
        };
        self.cx.tree.try_list(self.push_blocks.iter().map(describe))
    }
}

pub(super) fn shader_records(cx: &Context<'_>, types: &mut Types<'_>) -> Result<Value, TooLarge> {
    let records = cx.global_variables().filter(|it| StorageClass(it.arg(0)) == StorageClass::ShaderRecordBufferKHR);
    cx.tree.try_list(records.map(|it| {
        let name = cx.variable_name(it.result())?;
        Ok(record!(cx.tree, ShaderRecord { name: name, type: types.explicit(cx.variable_type(it)) }))
    }))
}
