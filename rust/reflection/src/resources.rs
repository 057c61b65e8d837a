//! Descriptors and blocks, and the entry points that use them.

use foldhash::HashMap;
use spvcheck_grammar::{Decoration, StorageClass};
use spvcheck_module::access::Access;
use spvcheck_module::resources::{Descriptor, PushBlock};
use spvcheck_module::static_use::StaticUse;
use spvcheck_module::{EntryPoint, Id};

use super::context::{Context, TooLarge};
use super::types::Types;
use super::value::Value;

#[derive(Clone, Copy)]
enum Listed {
    Descriptor(usize),
    PushBlock(usize),
}

pub(super) struct Resources<'m> {
    cx: &'m Context<'m>,
    /// By set and binding.
    descriptors: Vec<Descriptor<'m>>,
    push_blocks: Vec<PushBlock<'m>>,
    by_id: HashMap<Id, Listed>,
    /// All uses, and those that write; each `None` where there are none.
    uses: [Option<StaticUse<'m>>; 2],
}

/// Indexes into the module's lists.
#[derive(Default)]
pub(super) struct Used {
    pub(super) descriptors: Vec<usize>,
    pub(super) written: Vec<usize>,
    pub(super) push_blocks: Vec<usize>,
}

impl<'m> Resources<'m> {
    pub(super) fn new(cx: &'m Context<'m>) -> Self {
        let (mut descriptors, push_blocks): (Vec<_>, Vec<_>) = (cx.descriptors().collect(), cx.push_blocks().collect());
        descriptors.sort_by_key(|it| (it.set.is_none(), it.set, it.binding.is_none(), it.binding));
        let of_descriptors = descriptors.iter().enumerate().map(|(index, it)| (it.id, Listed::Descriptor(index)));
        let of_blocks = push_blocks.iter().enumerate().map(|(index, it)| (it.id, Listed::PushBlock(index)));
        let by_id: HashMap<_, _> = of_descriptors.chain(of_blocks).collect();
        let all = (!by_id.is_empty()).then(|| StaticUse::new(cx.model, |found| by_id.contains_key(&found.id)));
        let is_any_written = descriptors.iter().any(|it| cx.accesses().of(it.id).contains(Access::WRITE));
        let writes = is_any_written.then(|| {
            let accesses = cx.accesses();
            StaticUse::new(cx.model, |found| {
                by_id.contains_key(&found.id) && accesses.at(found).contains(Access::WRITE)
            })
        });
        Self { cx, descriptors, push_blocks, by_id, uses: [all, writes] }
    }

    pub(super) fn used_by(&self, entry: EntryPoint<'_>) -> Result<Used, TooLarge> {
        let mut used = Used::default();
        let [Some(all), writes] = &self.uses else { return Ok(used) };
        let variables = all.reached_or_listed(entry, |id| self.by_id.contains_key(&id));
        let written = writes.as_ref().map(|writes| writes.reached(entry)).unwrap_or_default();
        self.cx.spend(2 * variables.len() + self.uses.iter().flatten().map(StaticUse::take_steps).sum::<usize>())?;
        for id in variables.iter() {
            match self.by_id[id] {
                Listed::Descriptor(index) => {
                    used.descriptors.push(index);
                    used.written.extend(written.binary_search(id).is_ok().then_some(index));
                }
                Listed::PushBlock(index) => used.push_blocks.push(index),
            }
        }
        for list in [&mut used.descriptors, &mut used.written, &mut used.push_blocks] {
            list.sort_unstable();
        }
        Ok(used)
    }

    pub(super) fn describe_descriptors(&self, types: &mut Types<'_>) -> Result<Vec<Value>, TooLarge> {
        let describe = |it: &Descriptor<'_>| {
            let access = self.cx.accesses().of(it.id);
            Ok(record! {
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
            })
        };
        self.descriptors.iter().map(describe).collect()
    }

    pub(super) fn describe_push_blocks(&self, types: &mut Types<'_>) -> Result<Vec<Value>, TooLarge> {
        let describe = |it: &PushBlock<'_>| {
            let (name, size) = (self.cx.variable_name(it.id)?, it.bytes.end.saturating_sub(it.bytes.start));
            Ok(record! { name: name, offset: it.bytes.start, size: size, type: types.explicit(it.ty) })
        };
        self.push_blocks.iter().map(describe).collect()
    }
}

pub(super) fn shader_records(cx: &Context<'_>, types: &mut Types<'_>) -> Result<Vec<Value>, TooLarge> {
    let records = cx.global_variables().filter(|it| StorageClass(it.arg(0)) == StorageClass::ShaderRecordBufferKHR);
    records
        .map(|it| Ok(record! { name: cx.variable_name(it.result())?, type: types.explicit(cx.variable_type(it)) }))
        .collect()
}
