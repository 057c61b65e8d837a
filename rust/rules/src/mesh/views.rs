//! What in a MeshEXT shader must be the same for every view.

use crate::prelude::*;

rules! {
    error VIEW_DEPENDENT = "mesh/depends-on-view-index", "Vulkan, Standalone SPIR-V Validation",
        "All views share one mesh topology. So ViewIndex feeds neither the output counts, nor the primitive indices, \
        nor an index into them or into Workgroup or Private memory.", vuids [7108, 7109, 7110, 7111];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_view_index],
    capabilities: &[Capability::MeshShadingEXT],
    ..Topic::of(RULES)
};

const PRIMITIVE_INDICES: &[BuiltIn] =
    &[BuiltIn::PrimitivePointIndicesEXT, BuiltIn::PrimitiveLineIndicesEXT, BuiltIn::PrimitiveTriangleIndicesEXT];

fn variables_with<'c>(cx: &'c Cx, built_ins: &'static [BuiltIn]) -> impl Iterator<Item = Id> + 'c {
    let is_wanted = |found: &Decorated| built_ins.contains(&BuiltIn(found.value()));
    cx.decorations_of([Decoration::BuiltIn])
        .filter(is_wanted)
        .map(|found| found.target)
        .filter(|id| cx.is_variable(*id))
}

/// `roots`, and every id that `step` leads to from a user of one that is included.
fn closure(cx: &Cx, roots: impl Iterator<Item = Id>, mut step: impl FnMut(Id, Inst) -> Option<Id>) -> HashSet<Id> {
    let mut pending: Vec<Id> = roots.collect();
    let mut found = HashSet::default();
    while let Some(id) = pending.pop() {
        if found.insert(id) {
            pending.extend(cx.users_of(id).filter_map(|user| step(id, user)));
        }
    }
    found
}

/// Follows ViewIndex through computed values, and through local variables that are stored to just once.
fn check_view_index(cx: &Cx) {
    if !cx.stages.contains(ExecutionModels::MESH_EXT) || variables_with(cx, &[BuiltIn::ViewIndex]).next().is_none() {
        return;
    }
    let index_pointers = closure(cx, variables_with(cx, PRIMITIVE_INDICES), |_, user| {
        user.is_typed_access_chain().then(|| user.result())
    });
    let (mut reported, mut stored_to) = (HashSet::default(), HashSet::default());
    closure(cx, variables_with(cx, &[BuiltIn::ViewIndex]), |id, user| {
        let reached = cx.reached_in(user, ExecutionModels::MESH_EXT)?;
        let (pointer, is_index) = (user.id(0), user.is_typed_access_chain() && user.id(0) != id);
        let is_scratch = matches!(cx.type_of(pointer).storage(), Some(StorageClass::Workgroup | StorageClass::Private));
        let (vuid, what) = match user.op {
            Op::SetMeshOutputsEXT => (7108, "the number of vertices or primitives"),
            _ if is_index && index_pointers.contains(&pointer) => (7109, "an index into the primitive indices"),
            _ if is_index && is_scratch => (7111, "an index into Workgroup or Private memory"),
            Op::Store if pointer == id => return None,
            Op::Store if index_pointers.contains(&pointer) => (7110, "a primitive index"),
            Op::Store => return (stored_to.insert(pointer) && is_stored_once(cx, pointer)).then_some(pointer),
            // Only part of what these yield may come from the operand.
            Op::FunctionCall | Op::CompositeConstruct | Op::CompositeInsert | Op::VectorShuffle => return None,
            _ => return Some(user.result()).filter(|result| cx.is(*result, IdFlags::VALUE)),
        };
        if reported.insert(user.offset) {
            report!(cx, VIEW_DEPENDENT, user, "{id} depends on ViewIndex, so it cannot be {what} in {reached}")
                .naming(cx, user, id)
                .vuid(vuid)
                .definition(cx, id);
        }
        None
    });
}

fn is_stored_once(cx: &Cx, pointer: Id) -> bool {
    let may_write = |user: &Inst| user.op != Op::Load && user.op != Op::ExtInst && cx.function_at(*user).is_some();
    cx.variable_storage(pointer) == Some(StorageClass::Function)
        && cx.def(pointer).arg_count() == 1
        && cx.users_of(pointer).filter(may_write).count() == 1
}
