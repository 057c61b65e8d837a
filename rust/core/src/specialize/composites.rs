//! Evaluates an `OpSpecConstantOp`, component by component where it works on vectors.

use spvcheck_grammar::{Capability, Op};

use super::{Constant, Folder, scalars};
use spvcheck_module::{Id, Inst, Ty};

/// Longer vectors are not evaluated, so that a few words cannot ask for millions of components.
pub(super) const MAX_LANES: u32 = 64;

impl<'m> Folder<'m> {
    pub(super) fn fold(&mut self, inst: Inst<'_>) -> Option<Id> {
        let ty = self.module.result_type(inst);
        let constant = match inst.op {
            Op::CompositeExtract => self.extract(inst.id(0), &inst.args()[1..], ty)?,
            Op::CompositeInsert => self.insert(inst, ty)?,
            Op::Select if self.module.arg_type(inst, 0).is_bool_scalar() => {
                let (chosen_type, chosen) =
                    self.known.get(&inst.id(if self.lanes(inst.id(0))? == [0] { 2 } else { 1 }))?;
                (*chosen_type == ty).then(|| chosen.clone())?
            }
            Op::VectorShuffle => {
                let both = [self.lanes(inst.id(0))?, self.lanes(inst.id(1))?].concat();
                let picked = inst.args()[2..]
                    .iter()
                    .map(|index| if *index == u32::MAX { Some(0) } else { both.get(*index as usize).copied() });
                self.of_lanes(ty, picked.collect::<Option<_>>()?)?
            }
            _ => self.compute(inst, ty)?,
        };
        Some(self.define(inst.result(), ty, constant))
    }

    /// The bits of a scalar, or of each component of a vector.
    fn lanes(&self, id: Id) -> Option<Vec<u64>> {
        let scalar = |id: &Id| match self.known.get(id)? {
            (_, Constant::Scalar(bits)) => Some(*bits),
            _ => None,
        };
        match self.known.get(&id)? {
            (_, Constant::Scalar(bits)) => Some(vec![*bits]),
            (ty, _) if !ty.is_vector() || ty.lanes() > MAX_LANES => None,
            (ty, Constant::Composite(parts)) => {
                (parts.len() == ty.lanes() as usize).then(|| parts.iter().map(scalar).collect())?
            }
            (ty, Constant::NullComposite) => Some(vec![0; ty.lanes() as usize]),
        }
    }

    fn of_lanes(&mut self, ty: Ty<'m>, lanes: Vec<u64>) -> Option<Constant> {
        if lanes.len() != ty.lanes() as usize || ty.is_matrix() || !ty.scalar().is_scalar() || ty.width() > 64 {
            return None;
        }
        if ty.is_scalar() {
            return Some(Constant::Scalar(lanes[0]));
        }
        let parts = lanes.into_iter().map(|bits| self.define_anew(ty.scalar(), Constant::Scalar(bits)));
        parts.collect::<Option<_>>().map(Constant::Composite)
    }

    fn compute(&mut self, inst: Inst<'_>, ty: Ty<'m>) -> Option<Constant> {
        let operands: Vec<_> = inst.ids_from(0).map(|(_, id)| self.lanes(id)).collect::<Option<_>>()?;
        let (source, is_kernel) = (self.module.arg_type(inst, 0), self.module.has(Capability::Kernel));
        let lane = |lane: usize| {
            let operands: Vec<u64> = operands.iter().map(|lanes| lanes.get(lane).copied()).collect::<Option<_>>()?;
            scalars::evaluate(inst.op, &operands, source, ty, is_kernel, self.module.version())
        };
        let lanes = (0..operands.first()?.len()).map(lane).collect::<Option<_>>()?;
        self.of_lanes(ty, lanes)
    }

    fn extract(&self, mut id: Id, indexes: &[u32], ty: Ty<'_>) -> Option<Constant> {
        for index in indexes {
            id = match &self.known.get(&id)?.1 {
                Constant::Composite(parts) => *parts.get(*index as usize)?,
                Constant::NullComposite => return (ty.width() <= 64).then(|| Self::null(ty)),
                Constant::Scalar(_) => return None,
            };
        }
        self.known.get(&id).filter(|(found, _)| *found == ty).map(|(_, constant)| constant.clone())
    }

    fn insert(&mut self, inst: Inst<'_>, ty: Ty<'m>) -> Option<Constant> {
        let (mut object, mut composite) = (inst.id(0), inst.id(1));
        self.known.get(&object).and(self.known.get(&composite).filter(|(outer, _)| *outer == ty))?;
        let mut path = Vec::new();
        for index in inst.args().get(2..)? {
            let (outer, mut constant) = self.known.get(&composite)?.clone();
            if let Constant::NullComposite = constant {
                constant = self.of_lanes(outer, self.lanes(composite)?)?;
            }
            let Constant::Composite(parts) = constant else { return None };
            composite = *parts.get(*index as usize)?;
            path.push((outer, parts, *index as usize));
        }
        while let Some((outer, parts, index)) = path.pop() {
            let mut parts = parts.to_vec();
            parts[index] = object;
            let changed = Constant::Composite(parts.into());
            if path.is_empty() {
                return Some(changed);
            }
            object = self.define_anew(outer, changed)?;
        }
        None
    }
}
