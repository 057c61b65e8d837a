//! Entry points, functions and blocks.

use std::fmt;
use std::ops::Range;

use bitflags::bitflags;
use foldhash::HashSet;
use spvcheck_binary::LiteralString;
use spvcheck_grammar::{ExecutionMode, ExecutionModel, Op};

use super::Place;
use super::hints::{or_empty, rarely};
use super::{Id, IdFlags, IdUse, Inst, Insts, Module};

/// More than there are kinds of execution mode.
pub const LEADING_MODES: usize = 256;

/// Declares `ExecutionModels`, with one bit for each execution model.
macro_rules! execution_models {
    ($($flag:ident = $model:ident),+; $($group:ident = $($part:ident)|+;)+) => {
        const MODELS: &[ExecutionModel] = &[$(ExecutionModel::$model),+];

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Rank { $($flag),+ }

        bitflags! {
            /// A set of execution models. Shown as "Vertex, Geometry or Fragment".
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct ExecutionModels: u32 {
                $(const $flag = 1 << Rank::$flag as u32;)+
                $(const $group = $(Self::$part.bits())|+;)+
            }
        }
    };
}

execution_models! {
    VERTEX = Vertex, TESS_CONTROL = TessellationControl, TESS_EVAL = TessellationEvaluation, GEOMETRY = Geometry,
    FRAGMENT = Fragment, COMPUTE = GLCompute, KERNEL = Kernel, TASK_NV = TaskNV, MESH_NV = MeshNV,
    TASK_EXT = TaskEXT, MESH_EXT = MeshEXT, RAY_GENERATION = RayGenerationKHR, INTERSECTION = IntersectionKHR,
    ANY_HIT = AnyHitKHR, CLOSEST_HIT = ClosestHitKHR, MISS = MissKHR, CALLABLE = CallableKHR;
    TESSELLATION = TESS_CONTROL | TESS_EVAL;
    TASK = TASK_NV | TASK_EXT;
    MESH = MESH_NV | MESH_EXT;
    WORKGROUP = COMPUTE | KERNEL | TASK | MESH;
    RAY_TRACING = RAY_GENERATION | INTERSECTION | ANY_HIT | CLOSEST_HIT | MISS | CALLABLE;
}

impl ExecutionModels {
    #[inline]
    pub fn of(model: ExecutionModel) -> Self {
        Self::from_bits_retain(MODELS.iter().position(|known| *known == model).map_or(0, |rank| 1 << rank))
    }

    /// `|` for constants.
    pub const fn any_of(stages: &[Self]) -> Self {
        match stages {
            [] => Self::empty(),
            [first, rest @ ..] => first.union(Self::any_of(rest)),
        }
    }
}

impl fmt::Display for ExecutionModels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let models: Vec<_> = MODELS.iter().filter(|model| self.contains(Self::of(**model))).collect();
        crate::wording::OneOf(&models).fmt(f)
    }
}

#[derive(Clone)]
pub struct EntryRecord {
    pub offset: u32,
    pub model: ExecutionModel,
    pub stage: ExecutionModels,
    pub function_id: Id,
    /// The words of the instruction where the name and the interface start.
    pub name_word: u16,
    pub interface_word: u16,
    /// Its range of `mode_records`.
    pub modes: Range<u32>,
}

/// Shown as `Fragment entry point "main"`.
#[derive(Clone, Copy)]
pub struct EntryPoint<'m> {
    module: &'m Module<'m>,
    record: &'m EntryRecord,
    /// Its position among the module's entry points.
    pub index: usize,
}

impl<'m> EntryPoint<'m> {
    #[inline]
    pub fn inst(self) -> Inst<'m> {
        self.module.inst_at(self.record.offset)
    }

    #[inline]
    pub fn model(self) -> ExecutionModel {
        self.record.model
    }

    #[inline]
    pub fn stage(self) -> ExecutionModels {
        self.record.stage
    }

    #[inline]
    pub fn has_workgroup(self) -> bool {
        self.stage().intersects(ExecutionModels::WORKGROUP)
    }

    #[inline]
    pub fn function_id(self) -> Id {
        self.record.function_id
    }

    #[inline]
    pub fn function(self) -> Option<&'m Function> {
        self.module.function(self.function_id())
    }

    pub fn name(self) -> LiteralString<'m> {
        let words = self.record.name_word.into()..self.record.interface_word.into();
        LiteralString::filling(self.inst().words.get(words).unwrap_or_default())
    }

    /// The listed ids, each with its argument index.
    #[inline]
    pub fn interface(self) -> impl ExactSizeIterator<Item = (usize, Id)> + Clone {
        self.inst().ids_from(usize::from(self.record.interface_word) - 1)
    }

    /// The execution modes of its function.
    #[inline]
    pub fn modes(self) -> impl Iterator<Item = Mode<'m>> + Clone {
        let records = slice(&self.module.mode_records, &self.record.modes);
        records.iter().map(|(_, offset)| Mode::of(self.module.inst_at(*offset)))
    }

    /// No more than a few hundred of its modes, among which is the first of each kind.
    #[inline]
    pub fn leading_modes(self) -> impl Iterator<Item = Mode<'m>> + Clone {
        self.modes().take(LEADING_MODES)
    }

    #[inline]
    pub fn mode(self, kind: ExecutionMode) -> Option<Mode<'m>> {
        self.leading_modes().find(|mode| mode.kind == kind)
    }

    #[inline]
    pub fn has_mode(self, kind: ExecutionMode) -> bool {
        self.mode(kind).is_some()
    }
}

impl fmt::Display for EntryPoint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} entry point {}", self.model(), self.name())
    }
}

impl From<EntryPoint<'_>> for Place {
    fn from(entry: EntryPoint<'_>) -> Self {
        entry.inst().into()
    }
}

/// An `OpExecutionMode` or `OpExecutionModeId`.
#[derive(Clone, Copy)]
pub struct Mode<'m> {
    pub kind: ExecutionMode,
    pub inst: Inst<'m>,
}

impl<'m> Mode<'m> {
    #[inline]
    pub fn of(inst: Inst<'m>) -> Self {
        Self { kind: ExecutionMode(inst.arg(1)), inst }
    }

    #[inline]
    pub fn parameter(self, index: usize) -> u32 {
        self.inst.arg(2 + index)
    }
}

impl From<Mode<'_>> for Place {
    fn from(mode: Mode<'_>) -> Self {
        Self { offset: Some(mode.inst.offset), first_argument: 3 }
    }
}

/// An index into `blocks`, which holds every function's blocks in module order.
pub type BlockIndex = u32;

/// The offsets of a block's instructions; 0 for one it lacks.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub label: u32,
    pub merge: u32,
    pub terminator: u32,
    /// The opcode of its terminator.
    pub ending: Op,
}

#[derive(Clone, Copy)]
pub struct Call {
    pub callee: Id,
    pub offset: u32,
}

#[derive(Clone)]
pub struct Function {
    pub id: Id,
    /// Its position in `functions`.
    pub index: u32,
    /// Its words, from `OpFunction` to past `OpFunctionEnd`.
    pub words: Range<u32>,
    pub parameters: Range<u32>,
    /// Empty for a declaration.
    pub blocks: Range<BlockIndex>,
    pub calls: Range<u32>,
    pub global_uses: Range<u32>,
    /// The stages of the entry points that are it or call it, at any depth.
    pub stages: ExecutionModels,
    pub is_entry_point: bool,
    /// Whether an error left its blocks without a valid control-flow graph.
    pub is_malformed: bool,
}

impl From<&Function> for Place {
    fn from(function: &Function) -> Self {
        Self { offset: Some(function.words.start), first_argument: 3 }
    }
}

fn slice<'t, T>(table: &'t [T], range: &Range<u32>) -> &'t [T] {
    or_empty(table.get(range.start as usize..range.end as usize))
}

impl<'a> Module<'a> {
    #[inline]
    pub fn entry_points(&self) -> impl ExactSizeIterator<Item = EntryPoint<'_>> + Clone {
        self.entry_records.iter().enumerate().map(|(index, record)| EntryPoint { module: self, record, index })
    }

    /// The first entry point of each pair of function and stage. The others have the same modes and use the same things.
    #[inline]
    pub fn distinct_entry_points(&self) -> impl Iterator<Item = EntryPoint<'_>> {
        let (is_alone, mut seen) = (self.entry_records.len() == 1, None::<HashSet<_>>);
        self.entry_points()
            .filter(move |entry| is_alone || seen.get_or_insert_default().insert((entry.function_id(), entry.model())))
    }

    #[inline]
    pub fn entry_point(&self, index: usize) -> Option<EntryPoint<'_>> {
        self.entry_records.get(index).map(|record| EntryPoint { module: self, record, index })
    }

    #[inline]
    pub fn function(&self, id: Id) -> Option<&Function> {
        let def = self.defs.get(id);
        self.functions.get(def.home as usize).filter(|_| def.is(IdFlags::FUNCTION))
    }

    /// The function that holds `inst`.
    #[inline]
    pub fn function_at(&self, inst: Inst<'_>) -> Option<&Function> {
        let holding = |index: usize| self.functions.get(index).filter(|function| function.words.contains(&inst.offset));
        holding(self.derived.last_function.get()).or_else(|| {
            self.derived
                .last_function
                .set(self.functions.partition_point(|function| function.words.end <= inst.offset));
            holding(self.derived.last_function.get())
        })
    }

    /// The stages that can execute `inst`.
    #[inline]
    pub fn stages_at(&self, inst: Inst<'_>) -> ExecutionModels {
        self.function_at(inst).map_or(ExecutionModels::empty(), |function| function.stages)
    }

    /// The block that holds `inst`; 0 outside functions.
    pub fn block_at(&self, inst: Inst<'_>) -> BlockIndex {
        let Some(function) = self.function_at(inst) else { return 0 };
        match self.blocks_of(function).partition_point(|block| block.label <= inst.offset) {
            0 => 0,
            started => function.blocks.start + started as u32 - 1,
        }
    }

    #[inline]
    pub fn blocks_of(&self, function: &Function) -> &[Block] {
        slice(&self.blocks, &function.blocks)
    }

    #[inline]
    pub fn block(&self, index: BlockIndex) -> Block {
        self.blocks.get(index as usize).copied().unwrap_or_else(|| rarely(Block::default()))
    }

    #[inline]
    pub fn label(&self, block: BlockIndex) -> Inst<'a> {
        self.inst_at(self.block(block).label)
    }

    #[inline]
    pub fn label_id(&self, block: BlockIndex) -> Id {
        self.label(block).result()
    }

    #[inline]
    pub fn merge_instruction(&self, block: BlockIndex) -> Inst<'a> {
        self.inst_at(self.block(block).merge)
    }

    #[inline]
    pub fn terminator(&self, block: BlockIndex) -> Inst<'a> {
        self.inst_at(self.block(block).terminator)
    }

    #[inline]
    pub fn calls_in(&self, function: &Function) -> &[Call] {
        slice(&self.calls, &function.calls)
    }

    /// Each operand in `function` that names a global variable.
    #[inline]
    pub fn global_uses_in(&self, function: &Function) -> &[IdUse] {
        slice(&self.global_uses, &function.global_uses)
    }

    /// From `OpFunction` to `OpFunctionEnd`.
    #[inline]
    pub fn body(&self, function: &Function) -> Insts<'a> {
        Insts::starting_at(self.words.get(..function.words.end as usize).unwrap_or_default(), function.words.start)
    }

    /// The instructions of all functions.
    #[inline]
    pub fn code(&self) -> impl Iterator<Item = Inst<'a>> {
        // In a `for` loop, `flat_map` takes twice the instructions.
        let (mut functions, mut body) = (self.functions.iter(), Insts::starting_at(&[], 0));
        std::iter::from_fn(
            #[inline(always)]
            move || loop {
                match body.next() {
                    None => body = self.body(functions.next()?),
                    next => return next,
                }
            },
        )
    }

    /// Those of [`code`](Self::code) with one of `ops`. All callers share one walk, if the module has none of theirs.
    pub fn code_with<'m>(&'m self, ops: &'m [Op]) -> impl Iterator<Item = Inst<'a>> + use<'a, 'm> {
        /// Rare opcodes share the bit of another.
        struct Present([u64; 16]);
        let bit = |op: Op| (usize::from(op.0) / 64 % 16, 1 << (op.0 % 64));
        let present = self.memo(|| {
            let mut words = [0; 16];
            self.code().map(|inst| bit(inst.op)).for_each(|(word, mask)| words[word] |= mask);
            Present(words)
        });
        let has_any = ops.iter().map(|op| bit(*op)).any(|(word, mask)| present.0[word] & mask != 0);
        self.code().take_while(move |_| has_any).filter(|inst| ops.contains(&inst.op))
    }

    /// From its label to its terminator.
    pub fn instructions_in(&self, block: BlockIndex) -> impl Iterator<Item = Inst<'a>> + use<'a> {
        let Block { label, terminator, .. } = self.block(block);
        self.instructions_from(label).take_while(move |inst| inst.offset <= terminator)
    }

    pub fn parameters_of(&self, function: &Function) -> impl Iterator<Item = Inst<'a>> + use<'a, '_> {
        slice(&self.parameter_offsets, &function.parameters).iter().map(|offset| self.inst_at(*offset))
    }
}

#[cfg(test)]
mod tests {
    use spvcheck_grammar::Kind;

    #[test]
    fn every_kind_of_mode_can_lead() {
        assert!(Kind::ExecutionMode.info().enumerants.len() <= super::LEADING_MODES);
    }
}
