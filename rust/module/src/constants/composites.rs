//! Evaluates an `OpSpecConstantOp`, component by component where it works on vectors.

use spvcheck_grammar::{Capability, Op, OpTraits, Version};

use super::evaluate::Computation;
use super::folder::{Constant, ConstantFolder, MAX_LANES};
use super::scalars::Class;
use crate::index::{Id, Inst, Module, Ty};

/// What `OpSpecConstantOp` must not do is left as it is, for a rule to report.
fn can_specialize(module: &Module<'_>, inst: Inst<'_>, Computation { source, result, .. }: &Computation) -> bool {
    let is_kernel = module.has(Capability::Kernel);
    match (inst.op, source.class, result.class) {
        (op, ..) if !op.is(OpTraits::SPEC_OPERATION) => false,
        (Op::Select, condition, _) => condition == Class::Bool,
        (Op::UConvert, ..) if !is_kernel && module.version() < Version::V1_4 => false,
        (Op::Bitcast, ..) => is_kernel && source.width == result.width,
        (Op::FConvert, ..) | (_, Class::Bool | Class::Int, Class::Bool) | (_, Class::Int, Class::Int) => true,
        _ => is_kernel,
    }
}

impl ConstantFolder {
    pub(super) fn fold(&mut self, module: &Module<'_>, inst: Inst<'_>) -> Option<Id> {
        let ty = module.result_type(inst);
        let constant = match inst.op {
            Op::CompositeExtract => self.extract(inst.id(0), inst.args().get(1..)?, ty)?,
            Op::CompositeInsert => self.insert(module, inst, ty)?,
            Op::Select if module.arg_type(inst, 0).is_bool_scalar() => {
                self.of_type(inst.id(if self.scalar(inst.id(0))? == 0 { 2 } else { 1 }), ty)?.clone()
            }
            Op::VectorShuffle => {
                let both = [self.lanes(module, inst.id(0))?, self.lanes(module, inst.id(1))?].concat();
                let pick = |index: &u32| if *index == u32::MAX { Some(0) } else { both.get(*index as usize).copied() };
                self.of_lanes(ty, inst.args().get(2..)?.iter().map(pick).collect::<Option<_>>()?)?
            }
            _ => self.compute(module, inst, ty)?,
        };
        Some(self.define(inst.result(), ty, constant))
    }

    fn of_type(&self, id: Id, ty: Ty<'_>) -> Option<&Constant> {
        self.known.get(&id).filter(|(found, _)| *found == ty.id()).map(|(_, constant)| constant)
    }

    /// The bits of a scalar, or of each component of a vector.
    pub(super) fn lanes(&self, module: &Module<'_>, id: Id) -> Option<Vec<u64>> {
        let (ty, constant) = self.known.get(&id)?;
        let ty = module.ty(*ty);
        match constant {
            Constant::Scalar(bits) => Some(vec![*bits]),
            _ if !ty.is_vector() || ty.lanes() > MAX_LANES => None,
            Constant::Composite(parts) => {
                (parts.len() == ty.lanes() as usize).then(|| parts.iter().map(|part| self.scalar(*part)).collect())?
            }
            Constant::NullComposite => Some(vec![0; ty.lanes() as usize]),
        }
    }

    fn of_lanes(&mut self, ty: Ty<'_>, lanes: Vec<u64>) -> Option<Constant> {
        if lanes.len() != ty.lanes() as usize || ty.is_matrix() || !ty.scalar().is_scalar() || ty.width() > 64 {
            return None;
        }
        if ty.is_scalar() {
            return Some(Constant::Scalar(lanes[0]));
        }
        let parts = lanes.into_iter().map(|bits| self.define_anew(ty.scalar(), Constant::Scalar(bits)));
        parts.collect::<Option<_>>().map(Constant::Composite)
    }

    fn compute(&mut self, module: &Module<'_>, inst: Inst<'_>, ty: Ty<'_>) -> Option<Constant> {
        let operands: Vec<_> = inst.ids_from(0).map(|(_, id)| self.lanes(module, id)).collect::<Option<_>>()?;
        let computation = Computation::of(module, inst).filter(|it| can_specialize(module, inst, it))?;
        let lane = |lane: usize| {
            let operands: Vec<u64> = operands.iter().map(|lanes| lanes.get(lane).copied()).collect::<Option<_>>()?;
            computation.evaluate(&operands).ok()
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
        self.of_type(id, ty).cloned()
    }

    fn insert(&mut self, module: &Module<'_>, inst: Inst<'_>, ty: Ty<'_>) -> Option<Constant> {
        let (mut object, mut composite) = (inst.id(0), inst.id(1));
        self.known.get(&object).and(self.of_type(composite, ty))?;
        let mut path = Vec::new();
        for index in inst.args().get(2..)? {
            let (outer, mut constant) = self.known.get(&composite)?.clone();
            let outer = module.ty(outer);
            if let Constant::NullComposite = constant {
                constant = self.of_lanes(outer, self.lanes(module, composite)?)?;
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
