//! One stage of a pipeline, and the questions that several rules ask about it.

use std::fmt::{self, Display, Formatter};

use foldhash::HashSet;
use spvcheck_engine::Origin;
use spvcheck_grammar::{BuiltIn, Capability, Decoration, ExecutionMode, StorageClass};
use spvcheck_module::access::Access;
use spvcheck_module::interface::{InterfaceVariable, Span};
use spvcheck_module::{
    BlockIndex, EntryPoint, ExecutionModels, Function, Id, IdUse, Inst, Model, Place, Reach, Subject,
};

use crate::Stage;
use crate::module_set::{Context, Site, Unit};

/// Shown as "the vertex stage".
#[derive(Clone, Copy)]
pub(super) struct Shader<'m> {
    pub unit: &'m Unit<'m>,
    pub model: &'m Model<'m>,
    pub entry: EntryPoint<'m>,
    pub stage: Stage,
}

impl spvcheck_engine::Text for &Shader<'_> {}

impl Display for Shader<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the {} stage", self.stage)
    }
}

impl From<&Shader<'_>> for Site {
    fn from(shader: &Shader<'_>) -> Self {
        shader.at(shader.entry).word(1)
    }
}

/// A built-in in an interface: a variable, or a member of a block.
#[derive(Clone, Copy)]
pub(super) struct BuiltInVariable<'m> {
    pub variable: InterfaceVariable<'m>,
    pub subject: Subject,
}

impl<'m> Shader<'m> {
    pub fn origin(&self) -> Origin {
        Origin { input: self.unit.input, stage: Some(self.stage) }
    }

    pub fn at(&self, place: impl Into<Place>) -> Site {
        Site::new(self.origin(), place)
    }

    pub fn is_nv(&self) -> bool {
        self.entry.stage().intersects(ExecutionModels::TASK_NV | ExecutionModels::MESH_NV)
    }

    /// The inputs, or the outputs, that are not built-ins.
    pub fn user_defined(&self, storage: StorageClass) -> impl Iterator<Item = InterfaceVariable<'m>> + use<'m> {
        self.model.inputs_outputs(self.entry).filter(move |it| it.storage == storage && !it.is_built_in())
    }

    /// With the inputs that a geometry shader passes through.
    pub fn outputs(&self) -> impl Iterator<Item = InterfaceVariable<'m>> + use<'m> {
        let passes_through = self.stage == Stage::Geometry && self.model.has(Capability::GeometryShaderPassthroughNV);
        let is_passed = |input: &InterfaceVariable<'_>| input.first_decoration(&[Decoration::PassthroughNV]).is_some();
        let variables = self.model.inputs_outputs(self.entry).filter(|it| !it.is_built_in());
        variables.filter(move |it| !it.is_input() || passes_through && is_passed(it))
    }

    /// The spans of `variables`, sorted by location; `None` where going over their runs would take too long.
    pub fn spans(
        &self,
        cx: &Context<'_>,
        variables: impl Iterator<Item = InterfaceVariable<'m>>,
    ) -> Option<Vec<Span<'m>>> {
        let mut spans = Vec::with_capacity(self.entry.interface().len());
        for variable in variables {
            if !cx.afford(
                self.model.footprint(variable.element_type()).steps.try_into().unwrap_or(usize::MAX),
                self.variable(variable.id),
            ) {
                return None;
            }
            spans.extend(self.model.spans(&variable));
        }
        spans.sort_by_key(|span| (span.location, span.component));
        Some(spans)
    }

    pub fn variable(&self, id: Id) -> Site {
        self.at(self.model.def(id)).word(2)
    }

    /// Where a variable or one of its members is declared. A member has no instruction of its own but its decorations.
    pub fn declaration(&self, variable: Id, subject: Subject) -> Site {
        let decoration = subject.member.and_then(|_| subject.decorations(self.model).iter().next());
        decoration.map_or(self.variable(variable), |decorated| self.at(decorated).word(2))
    }

    pub fn span(&self, span: &Span<'_>) -> Site {
        self.declaration(span.variable, span.subject)
    }

    /// The first of `kinds` that it has, and where.
    pub fn mode(&self, kinds: &[ExecutionMode]) -> Option<(ExecutionMode, Site)> {
        kinds.iter().find_map(|kind| Some((*kind, self.at(self.entry.mode(*kind)?.inst).word(2))))
    }

    /// What `OpName` or `OpMemberName` says. The first call reads the module again.
    pub fn name_of(&self, subject: Subject) -> Option<String> {
        self.model.debug_info().name(subject.id.0, subject.member)
    }

    /// The functions that it reaches. Each call goes over the whole call graph.
    pub fn functions(&self) -> impl Iterator<Item = &'m Function> + use<'m> {
        let reach = Reach::from_entry_points(self.model, std::iter::once(self.entry));
        self.model.functions.iter().filter(move |function| reach.entry_of(function).is_some())
    }

    pub fn instructions(&self) -> impl Iterator<Item = Inst<'m>> {
        self.functions().flat_map(|function| self.model.body(function))
    }

    /// The blocks of its own function that run whichever way its branches go.
    pub fn certain_blocks(&self) -> HashSet<BlockIndex> {
        let blocks = self.entry.function().map_or(0..0, |function| function.blocks.clone());
        let later = (blocks.len() > 1).then(|| self.model.cfg.post_dominators(self.model));
        let chain = std::iter::successors(Some(blocks.start), |block| Some(later.as_ref()?.parent(*block)));
        chain.take_while(|block| blocks.contains(block)).take(blocks.len()).collect()
    }

    /// Each instruction that names a global variable that is `wanted`, with that variable.
    pub fn uses(&self, wanted: impl Fn(Id) -> bool) -> impl Iterator<Item = (Id, Inst<'m>)> {
        let uses = self.functions().flat_map(|function| self.model.global_uses_in(function));
        uses.filter(move |found| wanted(found.id)).map(|found| (found.id, self.model.inst_at(found.offset)))
    }

    /// The constant index at `depth` with which `inst` goes into a variable; `None` if it may reach any part.
    pub fn index_in(&self, inst: Inst<'_>, depth: usize) -> Option<u64> {
        inst.is_typed_access_chain().then(|| self.model.default_value(inst.id(1 + depth))).flatten()
    }

    pub fn built_in(&self, wanted: BuiltIn, storage: StorageClass) -> Option<BuiltInVariable<'m>> {
        let is_wanted =
            |subject: &Subject| subject.decorations(self.model).value(Decoration::BuiltIn) == Some(wanted.0);
        self.model.inputs_outputs(self.entry).filter(|it| it.storage == storage && it.is_built_in()).find_map(
            |variable| {
                let block = variable.ty.without_arrays();
                let members =
                    (0..block.member_count() as u32).map(|member| Subject { id: block.id(), member: Some(member) });
                let subject = [Subject { id: variable.id, member: None }].into_iter().chain(members).find(is_wanted)?;
                Some(BuiltInVariable { variable, subject })
            },
        )
    }

    /// Where it first does any of `how` to a built-in. An initializer writes.
    pub fn access(&self, wanted: BuiltIn, storage: StorageClass, how: Access) -> Option<Site> {
        let BuiltInVariable { variable, subject } = self.built_in(wanted, storage)?;
        let reaches = |inst: &Inst<'_>| {
            let index = self.index_in(*inst, usize::from(variable.ty.is_array()));
            subject.member.zip(index).is_none_or(|(member, index)| u64::from(member) == index)
        };
        let does =
            |inst: &Inst<'_>| self.model.accesses().at(IdUse { id: variable.id, offset: inst.offset }).intersects(how);
        let first = self.uses(|id| id == variable.id).map(|(_, inst)| inst).filter(reaches).find(does);
        first
            .or((variable.inst.arg_count() > 1 && how.contains(Access::WRITE)).then_some(variable.inst))
            .map(|inst| self.at(inst))
    }
}
