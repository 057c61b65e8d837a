//! Barriers, and operations across invocations.

use spvcheck_grammar::{self as grammar, GroupOperation, MemorySemantics as M, Op, OpTraits};
use spvcheck_module::constants::{Operation as O, Scalar};
use spvcheck_module::layout::LayoutRule;
use spvcheck_module::{Id, Inst};

use super::lowering::{Lowered, Lowering};
use super::scalars::{Registers, one};
use super::{Collective, Place, Register, Scope, Semantics, Step, ZERO};

const WORD: Scalar = Scalar::int(32);

#[rustfmt::skip]
const REDUCTIONS: &[(O, &[Op])] = &[
    (O::IAdd, &[Op::GroupNonUniformIAdd, Op::GroupIAdd, Op::GroupIAddNonUniformAMD]),
    (O::FAdd, &[Op::GroupNonUniformFAdd, Op::GroupFAdd, Op::GroupFAddNonUniformAMD]),
    (O::IMul, &[Op::GroupNonUniformIMul, Op::GroupIMulKHR]),
    (O::FMul, &[Op::GroupNonUniformFMul, Op::GroupFMulKHR]),
    (O::SMin, &[Op::GroupNonUniformSMin, Op::GroupSMin, Op::GroupSMinNonUniformAMD]),
    (O::UMin, &[Op::GroupNonUniformUMin, Op::GroupUMin, Op::GroupUMinNonUniformAMD]),
    (O::FMin, &[Op::GroupNonUniformFMin, Op::GroupFMin, Op::GroupFMinNonUniformAMD]),
    (O::SMax, &[Op::GroupNonUniformSMax, Op::GroupSMax, Op::GroupSMaxNonUniformAMD]),
    (O::UMax, &[Op::GroupNonUniformUMax, Op::GroupUMax, Op::GroupUMaxNonUniformAMD]),
    (O::FMax, &[Op::GroupNonUniformFMax, Op::GroupFMax, Op::GroupFMaxNonUniformAMD]),
    (O::BitwiseAnd, &[Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformLogicalAnd, Op::GroupBitwiseAndKHR, Op::GroupLogicalAndKHR]),
    (O::BitwiseOr, &[Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformLogicalOr, Op::GroupBitwiseOrKHR, Op::GroupLogicalOrKHR]),
    (O::BitwiseXor, &[Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalXor, Op::GroupBitwiseXorKHR, Op::GroupLogicalXorKHR]),
];

/// Instructions from before `OpGroupNonUniform…`, which have no scope, and the one that each came to be.
const FORERUNNERS: &[(Op, Op)] = &[
    (Op::SubgroupBallotKHR, Op::GroupNonUniformBallot),
    (Op::SubgroupFirstInvocationKHR, Op::GroupNonUniformBroadcastFirst),
    (Op::SubgroupReadInvocationKHR, Op::GroupNonUniformBroadcast),
    (Op::SubgroupAllKHR, Op::GroupNonUniformAll),
    (Op::SubgroupAnyKHR, Op::GroupNonUniformAny),
    (Op::SubgroupAllEqualKHR, Op::GroupNonUniformAllEqual),
    (Op::SubgroupShuffleINTEL, Op::GroupNonUniformShuffle),
    (Op::SubgroupShuffleXorINTEL, Op::GroupNonUniformShuffleXor),
];

impl<'m> Lowering<'m> {
    pub fn scope(&mut self, id: Id) -> Scope {
        let scope = match self.model.default_value(id).map(|scope| grammar::Scope(scope as u32)) {
            Some(grammar::Scope::Invocation) => Scope::Invocation,
            Some(grammar::Scope::Subgroup) => Scope::Subgroup,
            _ => Scope::Workgroup,
        };
        self.program.has_subgroups |= scope == Scope::Subgroup;
        scope
    }

    /// Semantics that are computed at run time are taken to order everything.
    pub fn semantics(&mut self, scope: Id, id: Id) -> Semantics {
        let bits = self.model.default_value(id).map_or(u32::MAX, |bits| bits as u32);
        let has = |any: &[M]| any.iter().any(|bit| bits & bit.0 != 0);
        Semantics {
            scope: self.scope(scope),
            acquires: has(&[M::Acquire, M::AcquireRelease, M::SequentiallyConsistent]),
            releases: has(&[M::Release, M::AcquireRelease, M::SequentiallyConsistent]),
            orders: [has(&[M::WorkgroupMemory]), has(&[M::UniformMemory, M::CrossWorkgroupMemory])],
        }
    }

    fn gather(&mut self, scope: Scope) -> Lowered {
        if scope != Scope::Invocation && self.entry.has_workgroup() {
            self.split_block();
            self.emit(Step::Gather(scope), &[])?;
        }
        Ok(())
    }

    pub fn barrier(&mut self, inst: Inst<'m>) -> Lowered {
        if inst.op == Op::MemoryBarrier {
            let semantics = self.semantics(inst.id(0), inst.id(1));
            return self.emit(Step::Fence(semantics), &[]);
        }
        let (scope, semantics) = (self.scope(inst.id(0)), self.semantics(inst.id(1), inst.id(2)));
        // A shader's subgroup barrier waits only for the invocations that get to it.
        if scope == Scope::Workgroup || self.program.is_kernel {
            self.gather(scope)?;
        }
        // What is accessed between the halves of a split barrier is not ordered by it.
        if inst.op != Op::ControlBarrierWaitEXT {
            self.emit(Step::Fence(Semantics { acquires: true, releases: true, ..semantics }), &[])?;
        }
        if inst.op == Op::ControlBarrierArriveEXT { Ok(()) } else { self.emit(Step::Barrier(scope), &[]) }
    }

    /// `None` for an instruction that is not modelled.
    pub fn group_operation(&mut self, inst: Inst<'m>) -> Lowered<Option<Registers>> {
        let successor = FORERUNNERS.iter().find(|(op, _)| *op == inst.op).map(|(_, successor)| *successor);
        let (op, first) = successor.map_or((inst.op, 1), |successor| (successor, 0));
        let has_scope = op.is(OpTraits::UNIFORM_GROUP) || op.is(OpTraits::NON_UNIFORM_GROUP);
        let scope = if has_scope && successor.is_none() { self.scope(inst.id(0)) } else { Scope::Subgroup };
        self.program.has_subgroups |= scope == Scope::Subgroup;
        if op.is(OpTraits::UNIFORM_GROUP) && !inst.name().contains("NonUniform") {
            self.gather(scope)?;
        }
        let (scalar, arg) = (self.scalar_type(inst.id(first)), |index: usize| inst.id(first + index));
        if let Some((operation, _)) = REDUCTIONS.iter().find(|(_, ops)| ops.contains(&op)) {
            let kind = GroupOperation(inst.arg(1));
            let (operation, cluster) = (Collective::Combine(*operation, kind), self.scalar(arg(2))?);
            let is_modelled = kind.0 <= GroupOperation::ClusteredReduce.0;
            return is_modelled.then(|| self.across(operation, scope, arg(1), cluster)).transpose();
        }
        let reduce = |operation| Collective::Combine(operation, GroupOperation::Reduce);
        Ok(Some(match op {
            Op::GroupAsyncCopy | Op::UntypedGroupAsyncCopyKHR => one(self.asynchronous_copy(inst)?),
            Op::GroupWaitEvents => self.wait_for_events(inst).map(|()| one(ZERO))?,
            Op::GroupNonUniformElect => one(self.collective(Collective::Elect, scope, [ZERO; 2], Scalar::BOOL)?),
            Op::GroupAll | Op::GroupNonUniformAll => self.across(reduce(O::BitwiseAnd), scope, arg(0), ZERO)?,
            Op::GroupAny | Op::GroupNonUniformAny => self.across(reduce(O::BitwiseOr), scope, arg(0), ZERO)?,
            Op::GroupNonUniformBroadcastFirst => self.across(Collective::First, scope, arg(0), ZERO)?,
            Op::GroupNonUniformAllEqual => {
                let components = self.across(Collective::AllEqual, scope, arg(0), ZERO)?;
                one(self.fold(O::BitwiseAnd, &components, Scalar::BOOL)?)
            }
            Op::GroupNonUniformBallot => {
                let from = [self.scalar(arg(0))?, ZERO];
                (0..4)
                    .map(|word| self.collective(Collective::Ballot(word), scope, from, WORD))
                    .collect::<Lowered<_>>()?
            }
            Op::GroupNonUniformInverseBallot
            | Op::GroupNonUniformBallotBitExtract
            | Op::GroupNonUniformBallotBitCount
            | Op::GroupNonUniformBallotFindLSB
            | Op::GroupNonUniformBallotFindMSB => one(self.of_ballot(inst, scope)?),
            _ => {
                let Some(source) = self.source_invocation(op, scope, arg(1), arg(2))? else { return Ok(None) };
                let values = self.read(arg(0))?.into_iter();
                values
                    .map(|from| self.collective(Collective::Read, scope, [from, source], scalar))
                    .collect::<Lowered<_>>()?
            }
        }))
    }

    fn collective(
        &mut self,
        operation: Collective,
        scope: Scope,
        from: [Register; 2],
        scalar: Scalar,
    ) -> Lowered<Register> {
        self.define(&from, |to| Step::Group { to, from, operation, scope, scalar })
    }

    /// Performs it on each component of `value`.
    fn across(&mut self, operation: Collective, scope: Scope, value: Id, second: Register) -> Lowered<Registers> {
        let scalar = self.scalar_type(value);
        self.read(value)?.into_iter().map(|from| self.collective(operation, scope, [from, second], scalar)).collect()
    }

    fn rank(&mut self, scope: Scope) -> Lowered<Register> {
        self.collective(Collective::Rank, scope, [ZERO; 2], WORD)
    }

    /// The invocation that a broadcast or a shuffle reads.
    fn source_invocation(&mut self, op: Op, scope: Scope, operand: Id, cluster: Id) -> Lowered<Option<Register>> {
        let given = self.scalar(operand)?;
        let operation = match op {
            Op::GroupBroadcast if self.model.type_of(operand).is_vector() => return Ok(None),
            Op::GroupBroadcast | Op::GroupNonUniformBroadcast | Op::GroupNonUniformShuffle => return Ok(Some(given)),
            Op::GroupNonUniformShuffleXor | Op::GroupNonUniformQuadSwap => O::BitwiseXor,
            Op::GroupNonUniformShuffleUp => O::ISub,
            Op::GroupNonUniformShuffleDown | Op::GroupNonUniformQuadBroadcast | Op::GroupNonUniformRotateKHR => O::IAdd,
            _ => return Ok(None),
        };
        let (rank, one) = (self.rank(scope)?, self.constant(1)?);
        // The size of the run of invocations within which it wraps around.
        let (start, operand, run) = match op {
            Op::GroupNonUniformQuadSwap => (rank, self.combine(O::IAdd, &[given, one], WORD)?, None),
            Op::GroupNonUniformQuadBroadcast => (ZERO, given, Some(self.constant(4)?)),
            Op::GroupNonUniformRotateKHR if cluster != Id(0) => (rank, given, Some(self.scalar(cluster)?)),
            Op::GroupNonUniformRotateKHR => {
                (rank, given, Some(self.collective(Collective::Size, scope, [ZERO; 2], WORD)?))
            }
            _ => (rank, given, None),
        };
        let moved = self.combine(operation, &[start, operand], WORD)?;
        let Some(run) = run else { return Ok(Some(moved)) };
        let (own, other) = (self.combine(O::UMod, &[rank, run], WORD)?, self.combine(O::UMod, &[moved, run], WORD)?);
        let first = self.combine(O::ISub, &[rank, own], WORD)?;
        self.combine(O::IAdd, &[first, other], WORD).map(Some)
    }

    fn of_ballot(&mut self, inst: Inst<'m>, scope: Scope) -> Lowered<Register> {
        let is_count = inst.op == Op::GroupNonUniformBallotBitCount;
        let words = self.read(inst.id(1 + usize::from(is_count)))?;
        let [one, bits, all] = [self.constant(1)?, self.constant(32)?, self.constant(u32::MAX.into())?];
        if matches!(inst.op, Op::GroupNonUniformInverseBallot | Op::GroupNonUniformBallotBitExtract) {
            let index = if inst.arg_count() > 2 { self.scalar(inst.id(2))? } else { self.rank(scope)? };
            let (word, bit) =
                (self.combine(O::UDiv, &[index, bits], WORD)?, self.combine(O::UMod, &[index, bits], WORD)?);
            let word = self.pick((word, WORD), &words)?;
            return self.compute(O::BitFieldUExtract, &[word, bit, one], WORD, Scalar::BOOL);
        }
        // Only the bits below this count.
        let end = match GroupOperation(inst.arg(1)) {
            GroupOperation::ExclusiveScan if is_count => self.rank(scope)?,
            GroupOperation::InclusiveScan if is_count => {
                self.rank(scope).and_then(|rank| self.combine(O::IAdd, &[rank, one], WORD))?
            }
            _ => self.collective(Collective::Size, scope, [ZERO; 2], WORD)?,
        };
        let (of_word, of_all) = match inst.op {
            Op::GroupNonUniformBallotFindLSB => (O::FindILsb, O::UMin),
            Op::GroupNonUniformBallotFindMSB => (O::FindUMsb, O::SMax),
            _ => (O::BitCount, O::IAdd),
        };
        let mut answers = Registers::new();
        for (start, word) in (0..).step_by(32).zip(words) {
            let start = self.constant(start)?;
            let past_start = self.combine(O::ISub, &[end, start], WORD)?;
            let count = self.combine(O::SClamp, &[past_start, ZERO, bits], WORD)?;
            let mask = self.combine(O::BitFieldInsert, &[ZERO, all, ZERO, count], WORD)?;
            let answer =
                self.combine(O::BitwiseAnd, &[word, mask], WORD).and_then(|it| self.combine(of_word, &[it], WORD))?;
            // An empty word gives -1, which this keeps.
            answers.push(if is_count { answer } else { self.combine(O::BitwiseOr, &[answer, start], WORD)? });
        }
        self.fold(of_all, &answers, WORD)
    }

    fn asynchronous_copy(&mut self, inst: Inst<'m>) -> Lowered<Register> {
        let is_untyped = inst.op == Op::UntypedGroupAsyncCopyKHR;
        let size = match is_untyped {
            true => self.model.default_value(inst.id(3)).unwrap_or(0),
            false => self.model.extent(self.model.arg_type(inst, 1).pointee(), LayoutRule::OpenCl).padded_size,
        };
        let (count, mut from) = (3 + usize::from(is_untyped), [ZERO; 5]);
        for (register, arg) in from.iter_mut().zip([1, 2, count, count + 1, count + 2]) {
            *register = self.scalar(inst.id(arg))?;
        }
        self.define(&from, |to| Step::AsynchronousCopy { to, from, size })
    }

    fn wait_for_events(&mut self, inst: Inst<'m>) -> Lowered {
        let (count, pointer) = (self.scalar(inst.id(1))?, self.scalar(inst.id(2))?);
        let scalar = Scalar::of(self.model.arg_type(inst, 2).pointee());
        let events = Place { pointer, offset: 0, size: self.pointer_size() as u8, scalar };
        self.emit(Step::WaitForEvents { count, events }, &[count, pointer])
    }
}
