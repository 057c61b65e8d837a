//! Which parts of its outputs a stage leaves unwritten, and which parts of its inputs it reads.

use smallvec::SmallVec;
use spvcheck_grammar::{BuiltIn, Decoration, Op, StorageClass};

use super::address::Address;
use super::contexts::{CallSites, Context};
use super::definedness::{Definedness, Unset};
use super::memory::owns_outputs;
use super::{Allowance, Path, Uninitialized, Writes};
use crate::interface::Port;
use crate::{BlockIndex, Id, Inst, Model, Stages};

pub struct UnwrittenOutput {
    /// The scalar, or its vector if that is unwritten as a whole.
    pub part: Path,
    /// Which of the scalars that were asked about it is.
    pub rank: usize,
    /// The offset of the return or emit that hands it on, or of its variable if nothing writes it.
    pub offset: u32,
    /// `None` if nothing writes it.
    pub source: Option<Uninitialized>,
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

    /// The scalars of an output that a fixed-function stage takes, each after the vector that it is in, or itself.
    pub fn fixed_function_scalars(&self, port: &Port<'_>) -> Vec<(Path, Path)> {
        use BuiltIn as B;
        let is_color = port.entry.stage() == Stages::FRAGMENT && !port.is_built_in();
        let vertex = &[Path::DYNAMIC][..port.is_arrayed().into()];
        let is_needed = |path: &Path| match port.built_in_at(path.steps()) {
            Some(B::Position | B::FragDepth | B::SampleMask | B::FragStencilRefEXT) => true,
            Some(B::PrimitivePointIndicesEXT | B::PrimitiveLineIndicesEXT | B::PrimitiveTriangleIndicesEXT) => true,
            // The domain decides whether the later ones count.
            Some(B::TessLevelOuter) => matches!(path.steps().last(), Some(0 | 1)),
            _ => is_color,
        };
        let scalars = self.scalars(port.element_type()).into_iter().map(|path| Path::join(vertex, path.steps()));
        scalars.filter(is_needed).map(|path| (path.or_whole_vector(port.ty, |_| true), path)).collect()
    }

    /// Whether the entry point itself stores defined values to all of `scalars` before each of its returns.
    pub fn is_plainly_written(&self, port: &Port<'_>, scalars: &[Path]) -> bool {
        const MOST_CHECKS: usize = 256;
        let Some(function) = port.entry.function().filter(|_| owns_outputs(port.entry.stage())) else { return false };
        let (writes, sites, allowance) = (Writes::of(self), CallSites::of(self), Allowance::of(self));
        let (writes, returns) = (writes.to(port.id), sites.returns_of(function));
        let is_on_every_path = |store: Inst<'_>| {
            let block = self.block_at(store);
            let precedes = |end: BlockIndex| end == block || self.cfg.dominators.dominates(block, end);
            store.op == Op::Store
                && function.words.contains(&store.offset)
                && returns.iter().all(|end| precedes(self.block_at(self.inst_at(*end))))
        };
        if port.entry.stage() == Stages::GEOMETRY || writes.len() * returns.len().max(1) > MOST_CHECKS {
            return false;
        }
        let stores = writes.iter().filter(|write| is_on_every_path(self.inst_at(write.offset)));
        let parts: SmallVec<[Path; 4]> =
            stores.map(|store| Address::of(self, &allowance, store.pointer).path).collect();
        scalars.iter().all(|scalar| parts.iter().any(|part| scalar.steps().starts_with(part.steps())))
            && !self.may_read_uninitialized()
    }

    /// The first of some scalars of an output that can be handed on without a value.
    ///
    /// Where invocations share their outputs, that is only one which none of them writes.
    pub fn unwritten_output(&self, port: &Port<'_>, scalars: &[Path]) -> Option<UnwrittenOutput> {
        let exits = self.exits(port);
        let mut faults =
            scalars.iter().enumerate().filter_map(|(rank, path)| Some((rank, path, self.fault(port, path, &exits)?)));
        let (rank, path, (offset, source)) = faults.next()?;
        let is_alike = |other: &Path| self.fault(port, other, &exits).is_some_and(|(other, _)| other == offset);
        Some(UnwrittenOutput { part: path.or_whole_vector(port.ty, is_alike), rank, offset, source })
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
        let has_streams = || Writes::of(self).has_streams;
        exits.filter(|exit| (exit.op != Op::EmitStreamVertex || !has_streams()) && self.can_execute(*exit)).collect()
    }

    fn fault(&self, port: &Port<'_>, path: &Path, exits: &[Inst<'_>]) -> Option<(u32, Option<Uninitialized>)> {
        if !self.is_written(port.id, path) {
            let is_needed = !exits.is_empty() || !owns_outputs(port.entry.stage());
            return (is_needed && !port.decorations.has(Decoration::PassthroughNV)).then_some((port.inst.offset, None));
        }
        let definedness = Definedness::of(self);
        let key_at = |exit, context| definedness.contents(self, context, port.id, path, exit);
        let fact_at = |exit: &Inst<'_>| definedness.fact(self, key_at(self.inst_at(exit.offset), Context::ANY));
        let is_certain = port.entry.stage() == Stages::GEOMETRY || exits.iter().all(|it| fact_at(it) == Unset::Always);
        exits.iter().map(|exit| self.inst_at(exit.offset)).find_map(|exit| {
            let source = match fact_at(&exit) {
                Unset::Never => None,
                Unset::Always if is_certain => definedness.on_every_path(self, key_at(exit, Context::ANY)),
                _ => definedness.on_a_sample_path(self, exit, |context| key_at(exit, context)),
            };
            // Any other is an uninitialized value, at the store that brings it here.
            let is_of_output =
                |it: &Uninitialized| it.is_only_copied || self.variable_storage(it.id) == Some(StorageClass::Output);
            Some((exit.offset, Some(source.filter(is_of_output)?)))
        })
    }

    /// The parts of an input that are read, each with the offset of an instruction that does.
    pub fn parts_read(&self, input: Id) -> Vec<(Path, u32)> {
        let (allowance, mut pending, mut reads) = (Allowance::of(self), vec![(input, Path::default())], Vec::new());
        while let Some((id, path)) = pending.pop() {
            for user in self.users_of(id).take_while(|user| allowance.spend(user.words.len() + path.steps().len())) {
                let inner = |steps: &[u32]| Path::join(path.steps(), steps);
                match user.op {
                    _ if self.only_mentions(user) || !self.can_execute(user) => {}
                    Op::Load | Op::CopyObject => pending.push((user.result(), path.clone())),
                    Op::CompositeExtract => pending.push((user.result(), inner(&user.args()[1..]))),
                    Op::AccessChain | Op::InBoundsAccessChain if user.id(0) == id => {
                        pending.push((user.result(), self.path_through(&path, user)));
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
