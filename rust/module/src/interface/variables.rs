//! The variables that an entry point lists.

use foldhash::HashSet;
use spvcheck_grammar::{BuiltIn, Decoration, StorageClass};

use crate::index::{Contains, Decorated, Decorations, EntryPoint, ExecutionModels, Id, IdFlags, Inst, Module, Ty};

/// A global variable in the interface of an entry point.
#[derive(Clone, Copy)]
pub struct InterfaceVariable<'m> {
    pub entry: EntryPoint<'m>,
    /// The argument of `OpEntryPoint` that names it.
    pub arg: usize,
    pub id: Id,
    pub inst: Inst<'m>,
    pub storage: StorageClass,
    /// What it holds.
    pub ty: Ty<'m>,
    pub decorations: Decorations<'m>,
}

impl<'m> InterfaceVariable<'m> {
    /// The global variable `id`, which `entry` lists as argument `arg`.
    #[inline]
    pub fn new(module: &'m Module<'m>, entry: EntryPoint<'m>, arg: usize, id: Id) -> Self {
        let (inst, decorations) = (module.def(id), module.decorations(id));
        Self { entry, arg, id, inst, storage: StorageClass(inst.arg(0)), ty: module.variable_type(inst), decorations }
    }

    #[inline]
    pub fn is_input(&self) -> bool {
        self.storage == StorageClass::Input
    }

    /// Whether it is a built-in or a block of them.
    #[inline]
    pub fn is_built_in(&self) -> bool {
        self.decorations.has(Decoration::BuiltIn) || self.ty.contains(Contains::BUILT_IN)
    }

    /// The built-in that the part at `path` is, or is in.
    pub fn built_in_at(&self, path: &[u32]) -> Option<BuiltIn> {
        let (ty, member) = (self.element_type(), path.get(usize::from(self.is_arrayed())));
        let of_member =
            || ty.member_decorations(*member.filter(|_| ty.is_struct())? as usize).value(Decoration::BuiltIn);
        self.decorations.value(Decoration::BuiltIn).or_else(of_member).map(BuiltIn)
    }

    /// The first of some `kinds` on it, or else on a member of its block. It takes a step for each member.
    pub fn first_decoration(&self, kinds: &[Decoration]) -> Option<Decorated<'m>> {
        let members = self.ty.without_arrays().decorated_members().map(|(_, list)| list);
        [self.decorations].into_iter().chain(members).find_map(|list| kinds.iter().find_map(|kind| list.get(*kind)))
    }

    /// Whether its outermost array has an element for each vertex or primitive.
    #[inline]
    pub fn is_arrayed(&self) -> bool {
        self.ty.is_array()
            && match (self.entry.stage(), self.is_input()) {
                (ExecutionModels::TESS_CONTROL, _) | (ExecutionModels::TESS_EVAL, true) => {
                    !self.decorations.has(Decoration::Patch)
                }
                (ExecutionModels::GEOMETRY, true) | (ExecutionModels::MESH_EXT | ExecutionModels::MESH_NV, false) => {
                    true
                }
                (ExecutionModels::FRAGMENT, true) => self.decorations.has(Decoration::PerVertexKHR),
                _ => false,
            }
    }

    /// Its type without that array.
    #[inline]
    pub fn element_type(&self) -> Ty<'m> {
        if self.is_arrayed() { self.ty.inner() } else { self.ty }
    }
}

impl Module<'_> {
    /// The global variables that `entry` lists, each once, whatever their storage class.
    pub fn listed<'m>(&'m self, entry: EntryPoint<'m>) -> impl Iterator<Item = InterfaceVariable<'m>> {
        let mut seen = HashSet::with_capacity_and_hasher(entry.interface().len(), Default::default());
        let distinct =
            entry.interface().filter(move |(_, id)| self.is(*id, IdFlags::GLOBAL_VARIABLE) && seen.insert(*id));
        distinct.map(move |(arg, id)| InterfaceVariable::new(self, entry, arg, id))
    }

    /// The inputs and outputs of `entry`, each once.
    pub fn inputs_outputs<'m>(&'m self, entry: EntryPoint<'m>) -> impl Iterator<Item = InterfaceVariable<'m>> {
        self.listed(entry).filter(|variable| matches!(variable.storage, StorageClass::Input | StorageClass::Output))
    }
}
