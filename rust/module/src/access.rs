//! Whether instructions read or write a global variable.
//!
//! An access flows back from the instruction that makes it, through the pointers and handles that it came by and across
//! calls, to the variable. Addresses are not followed through memory: a buffer that holds one is merely read.

use std::rc::Rc;

use bitflags::bitflags;
use foldhash::HashMap;
use spvcheck_grammar::{Class, ExtSet, Op, StorageClass};

use crate::equal_range;
use crate::index::{Contains, Function, Id, IdFlags, IdUse, Inst, Module, Traits, Ty};

bitflags! {
    /// Of an image or tensor, it is the texels that are read or written. A query of a size is neither.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Access: u8 {
        const READ = 1 << 0;
        const WRITE = 1 << 1;
        const ATOMIC = 1 << 2;
    }
}

#[derive(Default)]
pub struct Accesses {
    by_variable: HashMap<Id, Access>,
    by_use: HashMap<(u32, Id), Access>,
}

impl Accesses {
    /// What any function does to a global variable.
    pub fn of(&self, variable: Id) -> Access {
        self.by_variable.get(&variable).copied().unwrap_or_default()
    }

    /// What comes of one use. As the filter of a `StaticUse`, this tells the accesses of each entry point.
    pub fn at(&self, found: IdUse) -> Access {
        self.by_use.get(&(found.offset, found.id)).copied().unwrap_or_default()
    }
}

/// What is stored in a descriptor, or leads to one.
const INDIRECT: Contains =
    Contains::HANDLE.union(Contains::OTHER_OPAQUE).union(Contains::TENSOR).union(Contains::LOGICAL_POINTER);

fn leads_to_memory(ty: Ty<'_>) -> bool {
    ty.has(Traits::POINTER) || ty.contains(INDIRECT)
}

/// For each type, whether its values can lead to a global variable, as a function's own numbers cannot.
fn tracked_types(module: &Module<'_>, ignored: &[StorageClass]) -> Vec<bool> {
    let is_tracked = |ty: Ty<'_>| match ty.storage() {
        Some(StorageClass::Function) => ty.is_untyped_pointer() || ty.pointee().contains(INDIRECT),
        Some(storage) => !ignored.contains(&storage),
        None => leads_to_memory(ty),
    };
    std::iter::once(false).chain(module.types().map(is_tracked)).collect()
}

#[inline]
fn is_tracked(module: &Module<'_>, tracked_types: &[bool], id: Id) -> bool {
    let def = module.defs.get(id);
    def.is(IdFlags::VALUE) && tracked_types[def.ty as usize]
}

/// What `inst` does to the memory behind the operand in `word`, if it makes no new pointer or handle of it.
fn direct_access(inst: Inst<'_>, word: usize) -> Access {
    let is_first = word == inst.first_argument();
    match inst.op {
        Op::ArrayLength
        | Op::UntypedArrayLengthKHR
        | Op::TensorQuerySizeARM
        | Op::PtrEqual
        | Op::PtrNotEqual
        | Op::PtrDiff
        | Op::ImageQueryFormat
        | Op::ImageQueryOrder
        | Op::ImageQuerySizeLod
        | Op::ImageQuerySize
        | Op::ImageQueryLevels
        | Op::ImageQuerySamples => Access::empty(),
        Op::CopyMemory
        | Op::CopyMemorySized
        | Op::ImageWrite
        | Op::TensorWriteARM
        | Op::CooperativeMatrixStoreKHR
        | Op::CooperativeMatrixStoreNV
        | Op::CooperativeMatrixStoreTensorNV
        | Op::CooperativeVectorStoreNV
        | Op::SubgroupBlockWriteINTEL
        | Op::SubgroupImageBlockWriteINTEL
        | Op::SubgroupImageMediaBlockWriteINTEL
        | Op::PredicatedStoreINTEL
            if is_first =>
        {
            Access::WRITE
        }
        Op::CooperativeVectorOuterProductAccumulateNV | Op::CooperativeVectorReduceSumAccumulateNV => Access::all(),
        Op::AtomicLoad => Access::READ | Access::ATOMIC,
        Op::AtomicStore | Op::AtomicFlagClear => Access::WRITE | Access::ATOMIC,
        op if op.class() == Some(Class::Atomic) => Access::all(),
        _ => Access::READ,
    }
}

/// Whatever happens to `derived` happens to `source`, which the instruction at `offset` names.
#[derive(Clone, Copy)]
struct Edge {
    derived: Id,
    source: Id,
    offset: u32,
}

struct Flow<'m> {
    module: &'m Module<'m>,
    tracked_types: &'m [bool],
    edges: Vec<Edge>,
    /// Accesses yet to be applied, each to an id as an instruction names it.
    pending: Vec<(IdUse, Access)>,
}

impl Flow<'_> {
    fn link(&mut self, inst: Inst<'_>, derived: Id, source: Id) {
        self.edges.push(Edge { derived, source, offset: inst.offset });
        // A handle that is stored through one pointer into a local variable comes out through another.
        let pointer = self.module.type_of(source);
        let is_local = matches!(pointer.storage(), Some(StorageClass::Function | StorageClass::Private));
        if is_local && pointer.pointee().contains(INDIRECT) && inst.op != Op::Load {
            self.edges.push(Edge { derived: source, source: derived, offset: inst.offset });
        }
    }

    fn read(&mut self, function: &Function, inst: Inst<'_>, parameters: &[Vec<Id>]) {
        let (module, types) = (self.module, self.tracked_types);
        let is_tracked = |id: Id| is_tracked(module, types, id);
        match inst.op {
            Op::FunctionCall => {
                let Some(callee) = module.function(inst.id(0)) else { return };
                for ((_, argument), parameter) in inst.ids_from(1).zip(&parameters[callee.index as usize]) {
                    if is_tracked(argument) && callee.blocks.is_empty() {
                        self.access(inst, argument, Access::READ | Access::WRITE);
                    } else if is_tracked(argument) {
                        self.link(inst, *parameter, argument);
                    }
                }
                self.edges.push(Edge { derived: inst.result(), source: callee.id, offset: inst.offset });
            }
            Op::ReturnValue if is_tracked(inst.id(0)) => self.link(inst, function.id, inst.id(0)),
            Op::Store if module.arg_type(inst, 1).contains(INDIRECT) => self.link(inst, inst.id(0), inst.id(1)),
            Op::CopyMemory if module.arg_type(inst, 1).pointee().contains(INDIRECT) => {
                self.link(inst, inst.id(0), inst.id(1));
            }
            Op::Load | Op::Store | Op::AccessChain | Op::CompositeExtract if !is_tracked(inst.id(0)) => {}
            Op::Load if !module.result_type(inst).contains(INDIRECT) => self.access(inst, inst.id(0), Access::READ),
            Op::Load | Op::AccessChain => self.link(inst, inst.result(), inst.id(0)),
            Op::Store => self.access(inst, inst.id(0), Access::WRITE),
            // Arithmetic, comparisons and shuffles take only numbers, and branches no memory.
            op if (Op::SNegate..=Op::SMulExtended).contains(&op) || (Op::IEqual..=Op::BitCount).contains(&op) => {}
            Op::VectorShuffle | Op::Branch | Op::BranchConditional | Op::SelectionMerge | Op::LoopMerge => {}
            // Decoding is costly, and a literal that looks like such an id only makes for a needless one.
            _ if inst.args().iter().any(|word| is_tracked(Id(*word))) => self.read_operands(inst),
            _ => {}
        }
    }

    fn access(&mut self, inst: Inst<'_>, id: Id, access: Access) {
        self.pending.push((IdUse { id, offset: inst.offset }, access));
    }

    #[inline(never)]
    fn read_operands(&mut self, inst: Inst<'_>) {
        let (module, types) = (self.module, self.tracked_types);
        let set = module.ext_inst_of(inst.result()).map(|(set, _)| set);
        if set.is_some_and(ExtSet::is_non_semantic) {
            return;
        }
        let derives = leads_to_memory(module.result_type(inst));
        module.for_each_id(inst, |word, id| {
            if !is_tracked(module, types, id) {
                return;
            }
            if derives {
                return self.link(inst, inst.result(), id);
            }
            // GLSL's Modf and Frexp give a second result through a pointer; its other pointers are to inputs.
            let is_output =
                set == Some(ExtSet::Glsl) && module.type_of(id).storage().is_some_and(|it| it != StorageClass::Input);
            let access = if is_output { Access::WRITE } else { direct_access(inst, word) };
            self.access(inst, id, access);
        });
    }

    /// An id gains each of three bits once, so each edge is followed at most three times.
    fn solve(mut self) -> Accesses {
        let module = self.module;
        self.edges.sort_unstable_by_key(|edge| edge.derived);
        let (mut all, mut by_slot) = (Accesses::default(), vec![Access::empty(); module.defs.slot_count()]);
        all.by_variable.reserve(module.global_variable_offsets.len());
        all.by_use.reserve(module.global_uses.len());
        while let Some((IdUse { id, offset }, access)) = self.pending.pop() {
            if module.is(id, IdFlags::GLOBAL_VARIABLE) {
                *all.by_variable.entry(id).or_default() |= access;
                *all.by_use.entry((offset, id)).or_default() |= access;
            }
            let known = &mut by_slot[module.defs.slot(id)];
            if !known.contains(access) {
                *known |= access;
                let sources = equal_range(&self.edges, id, |edge| edge.derived).iter();
                self.pending.extend(sources.map(|edge| (IdUse { id: edge.source, offset: edge.offset }, access)));
            }
        }
        all
    }
}

impl Module<'_> {
    /// The first call decodes every function again.
    pub fn accesses(&self) -> Rc<Accesses> {
        self.memo(|| self.accesses_except(&[]))
    }

    /// Quicker, as it does not follow pointers of the `ignored` storage classes. Their variables have no accesses.
    pub fn accesses_except(&self, ignored: &[StorageClass]) -> Accesses {
        let parameters_of = |function| self.parameters_of(function).map(Inst::result).collect();
        let parameters: Vec<Vec<Id>> = self.functions.iter().map(parameters_of).collect();
        let module_uses = 2 * self.global_uses.len();
        let (edges, pending) = (Vec::with_capacity(module_uses), Vec::with_capacity(module_uses));
        let mut flow = Flow { module: self, tracked_types: &tracked_types(self, ignored), edges, pending };
        for function in &self.functions {
            self.body(function).for_each(|inst| flow.read(function, inst, &parameters));
        }
        flow.solve()
    }
}
