//! Which parts of its outputs a stage leaves unwritten, and which parts of its inputs it reads.

use std::fmt::{self, Display, Formatter};

use spvcheck_grammar::{Class, Decoration, Op, StorageClass};

use super::address::Address;
use super::contexts::{CallSites, Context};
use super::definedness::{Definedness, Undefined};
use super::memory::owns_outputs;
use super::{Allowance, Path, Unwritten, Writes};
use crate::interface::Port;
use crate::{Id, Inst, Model, Stages};

/// Shown as "`color.w` is never written".
pub struct UnwrittenOutput {
    pub name: String,
    /// Which of the scalars that were asked about it is.
    pub rank: usize,
    /// The offset of the return or emit that hands it on, or of its variable if nothing writes it.
    pub offset: u32,
    /// `None` if nothing writes it.
    pub source: Option<Unwritten>,
    is_emitted: bool,
}

impl Display for UnwrittenOutput {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (name, event) = (&self.name, if self.is_emitted { "this vertex is emitted" } else { "the shader ends" });
        match &self.source {
            None => write!(f, "`{name}` is never written"),
            Some(source) if source.is_on_every_path => write!(f, "`{name}` has no value when {event}"),
            Some(_) => write!(f, "`{name}` has no value on some path when {event}"),
        }
    }
}

impl Model<'_> {
    /// Whether anything may write to a part of an output.
    pub fn is_written(&self, output: Id, path: &Path) -> bool {
        let (writes, allowance) = (Writes::of(self), Allowance::of(self));
        let overlaps = |pointer| !allowance.spend(1) || Address::of(self, &allowance, pointer).path.overlaps(path);
        self.def(output).op != Op::Variable
            || self.def(output).arg_count() > 1
            || writes.escapes(self, output)
            || writes.to(output).iter().any(|write| overlaps(write.pointer))
    }

    /// The first of some scalars of an output that can be handed on without a value.
    ///
    /// Where invocations share their outputs, that is only one which none of them writes.
    pub fn unwritten_output(&self, port: &Port<'_>, scalars: &[Path]) -> Option<UnwrittenOutput> {
        let exits = self.exits(port);
        let mut faults =
            scalars.iter().enumerate().filter_map(|(rank, path)| Some((rank, path, self.fault(port, path, &exits)?)));
        let (rank, path, (offset, source)) = faults.next()?;
        // A vector that is unwritten as a whole is named so.
        let (last, outer) = path.steps().split_last().map_or((0, &[][..]), |(last, outer)| (*last, outer));
        let ty = outer.iter().fold(port.ty, |ty, step| super::part_type(ty, *step));
        let is_alike = |lane| {
            let other = self.fault(port, &Path::join(outer, &[lane]), &exits);
            other.is_some_and(|(other, _)| other == offset)
        };
        let is_whole = ty.is_vector() && (0..ty.lanes()).filter(|lane| *lane != last).all(is_alike);
        let name = self.part_name(port.id, if is_whole { outer } else { path.steps() });
        Some(UnwrittenOutput { name, rank, offset, source, is_emitted: port.entry.stage() == Stages::GEOMETRY })
    }

    /// The instructions that hand the outputs on.
    fn exits(&self, port: &Port<'_>) -> Vec<Inst<'_>> {
        let offsets = match port.entry.function().filter(|_| owns_outputs(port.entry.stage())) {
            // An emit does not tell which of several geometry shaders it belongs to.
            Some(_) if port.entry.stage() == Stages::GEOMETRY => {
                let count = self.entry_points().filter(|entry| entry.stage() == Stages::GEOMETRY).take(2).count();
                Allowance::of(self).spend(self.entry_points().len());
                if count == 1 { Writes::of(self).emits.clone() } else { Vec::new() }
            }
            Some(function) => CallSites::of(self).returns_of(function).to_vec(),
            None => Vec::new(),
        };
        let exits = offsets.into_iter().take_while(|_| Allowance::of(self).spend(1)).map(|it| self.inst_at(it));
        exits.filter(|exit| exit.op != Op::EmitStreamVertex && self.can_execute(*exit)).collect()
    }

    fn fault(&self, port: &Port<'_>, path: &Path, exits: &[Inst<'_>]) -> Option<(u32, Option<Unwritten>)> {
        if !self.is_written(port.id, path) {
            let is_needed = !exits.is_empty() || !owns_outputs(port.entry.stage());
            return (is_needed && !port.decorations.has(Decoration::PassthroughNV)).then_some((port.inst.offset, None));
        }
        let definedness = Definedness::of(self);
        let key_at = |exit, context| definedness.contents(self, context, port.id, path, exit);
        let fact_at = |exit: &Inst<'_>| definedness.fact(self, key_at(self.inst_at(exit.offset), Context::ANY));
        let is_certain =
            port.entry.stage() == Stages::GEOMETRY || exits.iter().all(|it| fact_at(it) == Undefined::Always);
        exits.iter().map(|exit| self.inst_at(exit.offset)).find_map(|exit| {
            let source = match fact_at(&exit) {
                Undefined::Never => None,
                Undefined::Always if is_certain => definedness.on_every_path(self, key_at(exit, Context::ANY)),
                _ => definedness.in_an_example(self, exit, |context| key_at(exit, context)),
            };
            // Any other is an uninitialized value, at the store that brings it here.
            let is_of_output =
                |it: &Unwritten| it.is_mere_copy || self.variable_storage(it.id) == Some(StorageClass::Output);
            Some((exit.offset, Some(source.filter(is_of_output)?)))
        })
    }

    /// The parts of an input that are read, each with the offset of an instruction that does.
    pub fn parts_read(&self, input: Id) -> Vec<(Path, u32)> {
        let (allowance, mut pending, mut reads) = (Allowance::of(self), vec![(input, Path::default())], Vec::new());
        while let Some((id, path)) = pending.pop() {
            for user in self.users_of(id).take_while(|user| allowance.spend(user.words.len() + path.steps().len())) {
                let inner = |steps: &[u32]| Path::join(path.steps(), steps);
                let is_remark = matches!(user.op.class(), Some(Class::Debug | Class::Annotation | Class::ModeSetting))
                    || self.ext_inst_of(user.result()).is_some_and(|(set, _)| set.is_non_semantic());
                match user.op {
                    _ if is_remark || !self.can_execute(user) => {}
                    Op::Load | Op::CopyObject => pending.push((user.result(), path.clone())),
                    Op::CompositeExtract => pending.push((user.result(), inner(&user.args()[1..]))),
                    Op::AccessChain | Op::InBoundsAccessChain if user.id(0) == id => {
                        let known = |(_, index)| self.constant(index).and_then(|it| it.try_into().ok());
                        let steps: Vec<_> = user.ids_from(1).map(|it| known(it).unwrap_or(Path::DYNAMIC)).collect();
                        pending.push((user.result(), inner(&steps)));
                    }
                    Op::VectorShuffle => {
                        let split = self.arg_type(user, 0).lanes();
                        let own = |lane: &u32| match lane.checked_sub(split) {
                            None => (user.id(0) == id).then_some(*lane),
                            Some(second) => (user.id(1) == id && *lane != u32::MAX).then_some(second),
                        };
                        reads.extend(user.args()[2..].iter().filter_map(own).map(|lane| (inner(&[lane]), user.offset)));
                    }
                    _ => reads.push((path.clone(), user.offset)),
                }
            }
        }
        reads.sort_unstable();
        reads.dedup_by(|later, first| later.0 == first.0);
        reads
    }
}
