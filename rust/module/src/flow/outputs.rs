//! Which parts of its outputs a stage leaves unwritten, and which parts of its inputs it reads.

use smallvec::SmallVec;
use spvcheck_grammar::{BuiltIn, Decoration, Op, StorageClass};

use super::address::Address;
use super::contexts::{CallSites, Context};
use super::definedness::{Definedness, Unset};
use super::memory::owns_outputs;
use super::{Allowance, Path, Uninitialized, Writes};
use crate::interface::InterfaceVariable;
use crate::{BlockIndex, ExecutionModels, Id, Inst, Model};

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
    pub fn fixed_function_scalars(&self, output: &InterfaceVariable<'_>) -> Vec<(Path, Path)> {
        use BuiltIn as B;
        let is_color = output.entry.stage() == ExecutionModels::FRAGMENT && !output.is_built_in();
        let vertex = &[Path::DYNAMIC][..output.is_arrayed().into()];
        let is_needed = |path: &Path| match output.built_in_at(path.steps()) {
            Some(B::Position | B::FragDepth | B::SampleMask | B::FragStencilRefEXT) => true,
            Some(B::PrimitivePointIndicesEXT | B::PrimitiveLineIndicesEXT | B::PrimitiveTriangleIndicesEXT) => true,
            // The domain decides whether the later ones count.
            Some(B::TessLevelOuter) => matches!(path.steps().last(), Some(0 | 1)),
            _ => is_color,
        };
        let scalars = self.scalars(output.element_type()).into_iter().map(|path| Path::join(vertex, path.steps()));
        scalars.filter(is_needed).map(|path| (path.or_whole_vector(output.ty, |_| true), path)).collect()
    }

    /// Whether the entry point itself stores defined values to all of `scalars` before each of its returns.
    pub fn is_plainly_written(&self, output: &InterfaceVariable<'_>, scalars: &[Path]) -> bool {
        const MOST_CHECKS: usize = 256;
        let Some(function) = output.entry.function().filter(|_| owns_outputs(output.entry.stage())) else {
            return false;
        };
        let (writes, sites, allowance) = (Writes::of(self), CallSites::of(self), Allowance::of(self));
        let (writes, returns) = (writes.to(output.id), sites.returns_of(function));
        let is_on_every_path = |store: Inst<'_>| {
            let block = self.block_at(store);
            let precedes = |end: BlockIndex| end == block || self.cfg.dominators.dominates(block, end);
            store.op == Op::Store
                && function.words.contains(&store.offset)
                && returns.iter().all(|end| precedes(self.block_at(self.inst_at(*end))))
        };
        if output.entry.stage() == ExecutionModels::GEOMETRY || writes.len() * returns.len().max(1) > MOST_CHECKS {
            return false;
        }
        let stores = writes.iter().filter(|write| is_on_every_path(self.inst_at(write.offset)));
        let parts: SmallVec<[Path; 4]> =
            stores.map(|store| Address::of(self, &allowance, store.pointer).path).collect();
        scalars.iter().all(|scalar| parts.iter().any(|part| scalar.steps().starts_with(part.steps())))
            && !self.may_use_undefined()
    }

    /// The first of some scalars of an output that can be handed on without a value.
    ///
    /// Where invocations share their outputs, that is only one which none of them writes.
    pub fn unwritten_output(&self, output: &InterfaceVariable<'_>, scalars: &[Path]) -> Option<UnwrittenOutput> {
        let exits = self.exits(output);
        let mut faults =
            scalars.iter().enumerate().filter_map(|(rank, path)| Some((rank, path, self.fault(output, path, &exits)?)));
        let (rank, path, (offset, source)) = faults.next()?;
        let is_alike = |other: &Path| self.fault(output, other, &exits).is_some_and(|(other, _)| other == offset);
        Some(UnwrittenOutput { part: path.or_whole_vector(output.ty, is_alike), rank, offset, source })
    }

    /// The instructions that hand the outputs on.
    fn exits(&self, output: &InterfaceVariable<'_>) -> Vec<Inst<'_>> {
        let offsets = match output.entry.function().filter(|_| owns_outputs(output.entry.stage())) {
            // An emit does not tell which of several geometry shaders it belongs to.
            Some(_) if output.entry.stage() == ExecutionModels::GEOMETRY => {
                let count =
                    self.entry_points().filter(|entry| entry.stage() == ExecutionModels::GEOMETRY).take(2).count();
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

    fn fault(
        &self,
        output: &InterfaceVariable<'_>,
        path: &Path,
        exits: &[Inst<'_>],
    ) -> Option<(u32, Option<Uninitialized>)> {
        if !self.is_written(output.id, path) {
            let is_needed = !exits.is_empty() || !owns_outputs(output.entry.stage());
            return (is_needed && !output.decorations.has(Decoration::PassthroughNV))
                .then_some((output.inst.offset, None));
        }
        let definedness = Definedness::of(self);
        let key_at = |exit, context| definedness.contents(self, context, output.id, path, exit);
        let fact_at = |exit: &Inst<'_>| definedness.fact(self, key_at(self.inst_at(exit.offset), Context::ANY));
        let is_certain =
            output.entry.stage() == ExecutionModels::GEOMETRY || exits.iter().all(|it| fact_at(it) == Unset::Always);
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
