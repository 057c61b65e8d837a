//! A module's words with their index: flat tables, and the handles that rules read them through.
//!
//! Every accessor is total. An id that is undefined, or of the wrong kind, gives a value that matches nothing.

mod constants;
mod decorations;
mod definitions;
mod functions;
mod hints;
mod ids;
mod inst;
mod operands;
mod place;
mod records;
mod storage_classes;
mod type_names;
mod types;

use std::any::{Any, TypeId};
use std::cell::{Cell, OnceCell, RefCell};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use spvcheck_binary::{HEADER_WORDS, Header};
use spvcheck_grammar::{
    AddressingModel, Capability, CapabilitySet, Extension, ExtensionSet, MemoryModel, Op, StorageClass, Version,
};

pub use decorations::{Decorated, DecorationList, DecorationRecord, Decorations, takes_string};
pub use functions::{Block, BlockIndex, Call, EntryPoint, EntryRecord, ExecutionModels, Function, LEADING_MODES, Mode};
pub use hints::rarely;
pub use ids::{Def, Defs, Id, IdFlags, MemberOf};
pub use inst::{Inst, Insts};
pub use operands::IdUse;
use operands::UseIndex;
pub use place::Place;
pub use records::Records;
pub use storage_classes::StorageClasses;
pub use types::{Contains, Member, Traits, Ty, TypeInfo};

/// Everything that is allocated for a module, kept between runs.
#[derive(Default)]
pub struct SpareTables(Box<Tables>);

/// A module's tables, but for those of ids and types.
#[derive(Default)]
pub struct Tables {
    pub members: Vec<Member>,
    pub decoration_records: Vec<DecorationRecord>,
    /// Entry 0 is the empty list.
    pub decoration_lists: Vec<DecorationList>,
    /// Whether any list has a kind twice.
    pub has_repeated_decorations: bool,
    /// Whether any decoration is in no list, as its target does not exist.
    pub has_unlinked_decorations: bool,
    pub entry_records: Vec<EntryRecord>,
    /// Execution modes: the function's id and the instruction's offset, sorted.
    pub mode_records: Vec<(Id, u32)>,
    pub global_variable_offsets: Vec<u32>,
    pub member_name_offsets: Vec<u32>,
    pub records: Records,
    /// Sorted offsets of instructions that are undecodable or misplaced.
    pub broken: Vec<u32>,
    derived: Derived,
    /// Those of ids and types, between runs. With them in the box, a thread has only pointers to put away.
    spare: (Defs, Vec<TypeInfo>),
}

/// What is worked out from the other tables when it is first asked for.
#[derive(Default)]
struct Derived {
    use_index: OnceCell<Box<UseIndex>>,
    wide_operands: OnceCell<Box<operands::WideOperands>>,
    /// Where the last search for an instruction's function ended.
    last_function: Cell<usize>,
    memos: RefCell<Vec<(TypeId, Rc<dyn Any>)>>,
}

impl Derived {
    #[inline]
    fn clear(&mut self) {
        if self.use_index.get().is_some() || self.wide_operands.get().is_some() {
            *self = Self::default();
        }
        self.last_function.set(0);
        self.memos.get_mut().clear();
    }
}

impl Deref for Tables {
    type Target = Records;

    #[inline]
    fn deref(&self) -> &Records {
        &self.records
    }
}

impl DerefMut for Tables {
    #[inline]
    fn deref_mut(&mut self) -> &mut Records {
        &mut self.records
    }
}

fn reset<T: Default>(table: &mut Vec<T>) {
    table.clear();
    table.push(T::default());
}

pub struct Module<'a> {
    pub words: &'a [u32],
    pub header: Header,
    /// The id bound that its author gave it. Specializing a module raises that in the header.
    pub claimed_bound: u32,
    /// With those declared implicitly.
    pub capabilities: CapabilitySet,
    pub extensions: ExtensionSet,
    pub addressing_model: AddressingModel,
    pub memory_model: MemoryModel,
    /// The stages of all entry points.
    pub stages: ExecutionModels,
    /// What any declared type is or contains.
    pub declared_types: Contains,
    /// Those of the pointer types.
    pub storage_classes: StorageClasses,
    /// The `DecorationList::bit` of every decoration.
    pub decoration_kinds: u64,
    /// These two are read for every instruction. The rest is boxed, as a module is moved often.
    pub defs: Defs,
    /// Entry 0 stands for "not a type".
    pub type_infos: Vec<TypeInfo>,
    pub tables: Box<Tables>,
}

impl Deref for Module<'_> {
    type Target = Tables;

    #[inline]
    fn deref(&self) -> &Tables {
        &self.tables
    }
}

impl DerefMut for Module<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Tables {
        &mut self.tables
    }
}

impl<'a> Module<'a> {
    /// An index over `words` that has yet to be built, in the allocations of another.
    #[inline(always)]
    pub fn new(words: &'a [u32], claimed_bound: u32, SpareTables(mut tables): SpareTables) -> Self {
        let (defs, type_infos) = std::mem::take(&mut tables.spare);
        Self {
            words,
            header: Header::of(words),
            claimed_bound,
            capabilities: CapabilitySet::default(),
            extensions: ExtensionSet::default(),
            addressing_model: AddressingModel::Logical,
            memory_model: MemoryModel::Simple,
            stages: ExecutionModels::empty(),
            declared_types: Contains::empty(),
            storage_classes: StorageClasses::default(),
            decoration_kinds: 0,
            defs,
            type_infos,
            tables,
        }
    }

    /// Empties the tables, before the module is read into them.
    #[inline]
    pub fn reset(&mut self) {
        self.defs.reset(self.header.bound, self.words.len());
        reset(&mut self.type_infos);
        let tables = &mut *self.tables;
        reset(&mut tables.decoration_lists);
        tables.records.clear();
        tables.members.clear();
        tables.decoration_records.clear();
        tables.has_repeated_decorations = false;
        tables.has_unlinked_decorations = false;
        tables.entry_records.clear();
        tables.mode_records.clear();
        tables.global_variable_offsets.clear();
        tables.member_name_offsets.clear();
        tables.broken.clear();
    }

    #[inline(always)]
    pub(crate) fn into_spare_tables(self) -> SpareTables {
        let Self { defs, type_infos, mut tables, .. } = self;
        tables.derived.clear();
        tables.spare = (defs, type_infos);
        SpareTables(tables)
    }

    #[inline]
    pub fn version(&self) -> Version {
        self.header.version
    }

    #[inline]
    pub fn has(&self, capability: Capability) -> bool {
        self.capabilities.contains(capability)
    }

    #[inline]
    pub fn has_any(&self, capabilities: &[Capability]) -> bool {
        self.capabilities.contains_any(capabilities)
    }

    /// The width of a pointer and of `size_t`, in a module with physical addressing.
    pub fn address_width(&self) -> Option<u32> {
        match self.addressing_model {
            AddressingModel::Physical32 => Some(32),
            AddressingModel::Physical64 => Some(64),
            _ => None,
        }
    }

    #[inline]
    pub fn has_extension(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    /// Whether pointers into `storage` have an address, under the module's addressing model.
    #[inline]
    pub fn is_physical(&self, storage: StorageClass) -> bool {
        storage == StorageClass::PhysicalStorageBuffer
            || matches!(self.addressing_model, AddressingModel::Physical32 | AddressingModel::Physical64)
    }

    /// The instruction at `offset`; an empty one for offset 0.
    #[inline]
    pub fn inst_at(&self, offset: u32) -> Inst<'a> {
        Inst::at(self.words, offset)
    }

    /// Every instruction from `offset` on. A pass over the whole module is too slow for a rule that always runs.
    #[inline]
    pub fn instructions_from(&self, offset: u32) -> Insts<'a> {
        Insts::starting_at(self.words, offset)
    }

    pub fn instructions(&self) -> impl Iterator<Item = Inst<'a>> + use<'a> {
        self.instructions_from(HEADER_WORDS as u32)
    }

    /// The instructions before the first function.
    pub fn globals(&self) -> impl Iterator<Item = Inst<'a>> + use<'a> {
        self.instructions().take_while(|inst| inst.op != Op::Function)
    }

    /// The instruction after `inst`; an empty one at the end.
    #[inline]
    pub fn next_after(&self, inst: Inst<'_>) -> Inst<'a> {
        self.inst_at(inst.offset + inst.words.len() as u32)
    }

    /// `OpVariable` and `OpUntypedVariableKHR` outside functions.
    pub fn global_variables(&self) -> impl Iterator<Item = Inst<'a>> {
        self.global_variable_offsets.iter().map(|offset| self.inst_at(*offset))
    }

    /// A value that `make` builds at most once a module, found by its type. It allocates, so keep it off common paths.
    pub fn memo<T: Any>(&self, make: impl FnOnce() -> T) -> Rc<T> {
        self.existing_memo().unwrap_or_else(|| {
            let made = Rc::new(make());
            self.derived.memos.borrow_mut().push((TypeId::of::<T>(), made.clone()));
            made
        })
    }

    /// What `summarise` says of `ty`. It runs once for each type of the module, and is given what it said of the earlier
    /// ones, by their index. Each function or closure has a table of its own.
    pub fn per_type<T, F>(&self, ty: Ty<'_>, summarise: F) -> T
    where
        T: Any + Copy + Default,
        F: Any + Fn(&Module<'_>, Ty<'_>, &[T]) -> T,
    {
        let table = self.memo(|| {
            let mut all = vec![T::default(); self.type_infos.len()];
            self.types().for_each(|ty| all[ty.index()] = summarise(self, ty, &all));
            (all, summarise)
        });
        table.0[ty.index()]
    }

    /// Runs `work` as if nothing had been memoized, and then forgets what it did.
    pub(crate) fn without_memos<T>(&self, work: impl FnOnce() -> T) -> T {
        let kept = self.derived.memos.take();
        let result = work();
        self.derived.memos.replace(kept);
        result
    }

    /// The value of that type, if [`Self::memo`] has made one.
    #[inline(always)]
    pub(crate) fn existing_memo<T: Any>(&self) -> Option<Rc<T>> {
        Rc::clone(&self.derived.memos.borrow().iter().find(|(held, _)| *held == TypeId::of::<T>())?.1).downcast().ok()
    }
}
