//! Input attachments, tile attachments and explicitly interpolated inputs under Vulkan.

use spvcheck_module::access::Access;
use spvcheck_module::static_use::StaticUse;

use crate::prelude::*;

rules! {
    error INDEX = "interface/input-attachment-overlap", "Vulkan, Fragment Input Attachment Interface",
        "The input attachments that an entry point uses have different indexes, and an array takes one for each element. A float \
         and an integer image can share one, as depth and stencil.", vuids [8727];
    error TILE_WRITE = "tile-shading/write-outside-compute", "Vulkan, Tile Attachment Interface", "Only compute shaders use OpImageWrite on tile attachments.";
    error EXPLICIT = "interpolation/explicit-input-loaded", "Vulkan, Interpolation Decorations",
        "An ExplicitInterpAMD input is read by InterpolateAtVertexAMD, and is not loaded.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_inputs],
    capabilities: &[Capability::InputAttachment, Capability::TileShadingQCOM],
    extensions: &[Extension::SPV_AMD_shader_explicit_vertex_parameter],
    ..Topic::of(RULES)
};

fn check_inputs(cx: &Cx<'_>) {
    if cx.has(Capability::InputAttachment) {
        check_attachment_indexes(cx);
    }
    if cx.has(Capability::TileShadingQCOM) {
        check_tile_writes(cx);
    }
    if cx.has_extension(Extension::SPV_AMD_shader_explicit_vertex_parameter) {
        check_explicit_inputs(cx);
    }
}

/// An input attachment variable and the indexes that it takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Taken {
    is_float: bool,
    start: u64,
    end: u64,
    id: Id,
}

impl Taken {
    fn by(cx: &Cx<'_>, id: Id) -> Option<Self> {
        let (start, ty) =
            (cx.decorations(id).value(Decoration::InputAttachmentIndex)?.into(), cx.variable_type(cx.def(id)));
        let end = ty.array_length().unwrap_or(1).saturating_add(start);
        Some(Self { is_float: ty.without_arrays().inner().is_float(), start, end, id })
    }
}

fn first_overlap(cx: &Cx<'_>, variables: impl Iterator<Item = Id>) -> Option<(Taken, Taken)> {
    let mut all: SmallVec<[Taken; 8]> = variables.filter_map(|id| Taken::by(cx, id)).collect();
    all.sort_unstable();
    all.windows(2)
        .map(|pair| (pair[0], pair[1]))
        .find(|(first, next)| first.is_float == next.is_float && next.start < first.end)
}

fn check_attachment_indexes(cx: &Cx<'_>) {
    if first_overlap(cx, cx.global_variables().map(Inst::result)).is_none() {
        return;
    }
    let uses = StaticUse::new(cx, |found| cx.decorations(found.id).has(Decoration::InputAttachmentIndex));
    for entry in cx.entry_points() {
        let used = uses.reached(entry);
        if !cx.afford(uses.take_steps() + used.len(), entry) {
            return;
        }
        if let Some((first, Taken { id, start, .. })) = first_overlap(cx, used.iter().copied()) {
            report!(cx, INDEX, cx.def(id), "{} and {id} are both input attachment {start} of {entry}", first.id)
                .vuid(8727)
                .declaration(cx, first.id);
        }
    }
}

fn check_tile_writes(cx: &Cx<'_>) {
    for found in
        cx.global_uses.iter().filter(|found| cx.variable_storage(found.id) == Some(StorageClass::TileAttachmentQCOM))
    {
        let inst = cx.inst_at(found.offset);
        if let Some(reached) = cx
            .reached_in(inst, ExecutionModels::FRAGMENT)
            .filter(|_| cx.accesses().at(*found) & (Access::WRITE | Access::ATOMIC) == Access::WRITE)
        {
            report!(
                cx,
                TILE_WRITE,
                inst,
                "only compute shaders write tile attachments, but {reached} writes {}",
                found.id
            )
            .call_path(reached);
        }
    }
}

fn check_explicit_inputs(cx: &Cx<'_>) {
    for inst in cx.instructions().filter(|inst| inst.op == Op::Load) {
        let id = spvcheck_module::pointers::root_of(cx, inst.id(0));
        if cx.decorations(id).has(Decoration::ExplicitInterpAMD) {
            report!(cx, EXPLICIT, inst, "{id} is ExplicitInterpAMD, so only InterpolateAtVertexAMD can read it")
                .arg(0)
                .declaration(cx, id);
        }
    }
}
