//! The size of a workgroup, from an execution mode or the WorkgroupSize constant.

use spvcheck_grammar::{BuiltIn, Decoration, ExecutionMode, Op};

use crate::index::{EntryPoint, Id, Inst, Mode, Module, Place};

/// The execution mode or constant that gives a size.
#[derive(Clone, Copy)]
pub struct WorkgroupSize<'m> {
    module: &'m Module<'m>,
    pub inst: Inst<'m>,
}

impl<'m> WorkgroupSize<'m> {
    /// `None` for a mode other than LocalSize and LocalSizeId.
    #[inline]
    pub fn of_mode(module: &'m Module<'m>, mode: Mode<'m>) -> Option<Self> {
        matches!(mode.kind, ExecutionMode::LocalSize | ExecutionMode::LocalSizeId)
            .then_some(Self { module, inst: mode.inst })
    }

    #[inline]
    pub fn of_constant(module: &'m Module<'m>, id: Id) -> Self {
        Self { module, inst: module.def(id) }
    }

    #[inline]
    fn mode(self) -> Option<Mode<'m>> {
        matches!(self.inst.op, Op::ExecutionMode | Op::ExecutionModeId).then(|| Mode::of(self.inst))
    }

    #[inline]
    fn literal(self, axis: usize) -> Option<u64> {
        self.mode().filter(|mode| mode.kind == ExecutionMode::LocalSize).map(|mode| mode.parameter(axis).into())
    }

    /// The constant that gives one dimension, where there is one.
    #[inline]
    pub fn id(self, axis: usize) -> Option<Id> {
        match (self.mode(), self.inst.op) {
            (Some(mode), _) => (mode.kind == ExecutionMode::LocalSizeId).then(|| Id(mode.parameter(axis))),
            (_, Op::ConstantComposite | Op::SpecConstantComposite) => Some(self.inst.id(axis)),
            (_, Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT) => Some(self.inst.id(0)),
            _ => None,
        }
    }

    /// The dimensions that no specialization can change. A specialized composite has none.
    #[inline]
    pub fn fixed(self) -> [Option<u64>; 3] {
        let is_open = self.mode().is_none() && self.inst.op != Op::ConstantComposite;
        [0, 1, 2].map(|axis| self.literal(axis).or_else(|| self.module.constant(self.id(axis).filter(|_| !is_open)?)))
    }

    /// The dimensions at the defaults; `None` for one that is undefined.
    pub fn at_defaults(self) -> [Option<u64>; 3] {
        [0, 1, 2].map(|axis| match self.id(axis) {
            Some(id) => self.module.default_value(id),
            None => self.literal(axis).or_else(|| self.module.default_component(self.inst.result(), axis)),
        })
    }
}

impl From<WorkgroupSize<'_>> for Place {
    fn from(size: WorkgroupSize<'_>) -> Self {
        size.mode().map_or(size.inst.into(), Self::from)
    }
}

/// Knows the module's WorkgroupSize constant, so that the size of each entry point is quick to tell.
#[derive(Clone, Copy)]
pub struct WorkgroupSizes<'m> {
    module: &'m Module<'m>,
    /// The last id that is decorated WorkgroupSize. In a kernel it can be a variable.
    pub built_in: Option<Id>,
}

impl<'m> WorkgroupSizes<'m> {
    /// The constant overrides the mode. Whether the stage has workgroups at all is for the caller to tell.
    #[inline]
    pub fn of(self, entry: EntryPoint<'m>) -> Option<WorkgroupSize<'m>> {
        let constant = self.built_in.filter(|id| self.module.is_constant(*id));
        let declared = || entry.leading_modes().find_map(|mode| WorkgroupSize::of_mode(self.module, mode));
        constant.map(|id| WorkgroupSize::of_constant(self.module, id)).or_else(declared)
    }
}

impl Module<'_> {
    /// It searches the decorations: call it once, not for each entry point.
    #[inline]
    pub fn workgroup_sizes(&self) -> WorkgroupSizes<'_> {
        let sizes =
            self.decorations_of([Decoration::BuiltIn]).filter(|it| BuiltIn(it.value()) == BuiltIn::WorkgroupSize);
        let targets = sizes.map(|decorated| decorated.target).filter(|id| self.op_of(*id) != Op::DecorationGroup);
        WorkgroupSizes { module: self, built_in: targets.last() }
    }
}
