//! What reading or writing a built-in needs, as declaring one does not: compilers declare all of gl_PerVertex.

use BuiltIn as B;
use Capability as C;

use crate::prelude::*;
use spvcheck_module::pointers::member_index;

rules! {
    pedantic CAPABILITY = "built-in/access-capability", "SPIR-V 3.2.20, 3.2.30",
        "Accessing ClipDistance or CullDistance needs the capability of that name, and writing PointSize from a tessellation or \
         geometry shader needs that stage's. Before the geometry stage, writing Layer or ViewportIndex needs one in any environment.",
        evidence Evidence::compiler("Slang and naga write it for clip distances, and DXC for a point size.");
    warning STENCIL = "built-in/missing-stencil-replacing", "Vulkan, Built-In Variables",
        "An entry point that writes FragStencilRefEXT has the StencilRefReplacingEXT execution mode.",
        evidence Evidence::compiler("Slang and DXC write it for every `SV_StencilRef` output.");
    error PER_VIEW = "built-in/per-view-and-single-view", "Vulkan, Mesh Shader Per-View Outputs",
        "A mesh shader writes the per-view or the single-view form of an output, not both.";
    warning SKIPPED = "built-in/depth-not-always-written", "Vulkan, Pipelines",
        "A fragment shader that writes FragDepth or FragStencilRefEXT does so on every path that does not discard. Only a lone \
         store in the entry point's own function, outside loops, is followed.",
        evidence Evidence::compiler("glslang writes it for a conditional assignment to `gl_FragDepth`, which GLSL allows.");
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_extension_outputs],
    capabilities: &[C::StencilExportEXT, C::MeshShadingNV],
    ..Topic::of(RULES)
};

/// `DepthReplacing` is a second mode, beside the origin.
pub(super) static FRAGMENT_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_fragment_outputs],
    features: Features::SEVERAL_MODES,
    capabilities: &[C::StencilExportEXT],
    ..Topic::of(&[])
};

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| CAPABILITY.is_on(settings),
    handlers: &[(&[Op::Load, Op::Store], check_capability)],
    ..Topic::of(&[])
};

/// The built-in that `pointer` points to or into.
fn built_in_at(cx: &Cx<'_>, mut pointer: Id) -> Option<B> {
    // A block of built-ins is at most an array of structs of arrays of arrays.
    const MAX_CHAINS: usize = 8;
    cx.type_of(pointer).storage().filter(|storage| matches!(*storage, StorageClass::Input | StorageClass::Output))?;
    for _ in 0..MAX_CHAINS {
        let def = cx.def(pointer);
        let Some(chain) = Chain::of(def.op) else { break };
        let mut members =
            chain.steps(cx, def).take(MAX_CHAINS).map(|(ty, index)| ty.member_decorations(member_index(cx, index)));
        if let Some(built_in) = members.find_map(|member| member.value(Decoration::BuiltIn)) {
            return Some(B(built_in));
        }
        pointer = def.id(chain.base());
    }
    cx.decorations(pointer).value(Decoration::BuiltIn).map(B)
}

fn check_capability(cx: &Cx<'_>, inst: Inst<'_>) {
    const BEFORE_GEOMETRY: ExecutionModels = ExecutionModels::VERTEX.union(ExecutionModels::TESS_EVAL);
    let Some(built_in) = built_in_at(cx, inst.id(0)) else { return };
    let needs: &[(ExecutionModels, &[C])] = match built_in {
        B::ClipDistance => &[(ExecutionModels::all(), &[C::ClipDistance])],
        B::CullDistance => &[(ExecutionModels::all(), &[C::CullDistance])],
        _ if inst.op == Op::Load => &[],
        B::PointSize => &[
            (ExecutionModels::TESSELLATION, &[C::TessellationPointSize]),
            (ExecutionModels::GEOMETRY, &[C::GeometryPointSize]),
        ],
        // Vulkan has a rule of its own.
        _ if cx.is_vulkan() => &[],
        B::Layer => &[(BEFORE_GEOMETRY, &[C::ShaderLayer, C::ShaderViewportIndexLayerEXT])],
        B::ViewportIndex => &[(BEFORE_GEOMETRY, &[C::ShaderViewportIndex, C::ShaderViewportIndexLayerEXT])],
        _ => &[],
    };
    for (stages, any_of) in needs.iter().filter(|(_, any_of)| !cx.has_any(any_of)) {
        if let Some(reached) = cx.reached_in(inst, *stages) {
            report!(
                cx,
                CAPABILITY,
                inst,
                "{reached} accesses {built_in}, which needs the capability {}",
                OneOf(any_of)
            )
            .arg(0)
            .call_path(reached);
        }
    }
}

/// Each instruction that writes a built-in.
fn writes<'c>(cx: &'c Cx<'_>) -> impl Iterator<Item = (B, Inst<'c>)> {
    cx.code()
        .filter(|inst| matches!(inst.op, Op::Store | Op::CopyMemory))
        .filter_map(|inst| Some((built_in_at(cx, inst.id(0))?, inst)))
}

fn check_extension_outputs(cx: &Cx<'_>) {
    static KEEPS_STENCIL: EntryFilter = EntryFilter(|_, entry| {
        entry.stage() == ExecutionModels::FRAGMENT && !entry.has_mode(ExecutionMode::StencilRefReplacingEXT)
    });
    if cx.has(C::StencilExportEXT) {
        let mut stores = writes(cx).filter(|(built_in, _)| *built_in == B::FragStencilRefEXT);
        if let Some((inst, reached)) = stores.find_map(|(_, inst)| Some((inst, cx.reached_by(inst, &KEEPS_STENCIL)?))) {
            report!(
                cx,
                STENCIL,
                inst,
                "{reached} writes FragStencilRefEXT, so it needs the StencilRefReplacingEXT execution mode"
            )
            .call_path(reached);
        }
    }
    if cx.stages.contains(ExecutionModels::MESH_NV) {
        check_views(cx);
    }
}

fn check_views(cx: &Cx<'_>) {
    const FORMS: [(B, B); 5] = [
        (B::PositionPerViewNV, B::Position),
        (B::ClipDistancePerViewNV, B::ClipDistance),
        (B::CullDistancePerViewNV, B::CullDistance),
        (B::LayerPerViewNV, B::Layer),
        (B::ViewportMaskPerViewNV, B::ViewportMaskNV),
    ];
    // Each write is put down to one of the mesh shaders that reach it.
    let mut first_writes = HashMap::default();
    for (built_in, inst) in writes(cx) {
        let Some(reached) = cx.reached_in(inst, ExecutionModels::MESH_NV) else { continue };
        let Some(&(per_view, single)) = FORMS.iter().find(|forms| [forms.0, forms.1].contains(&built_in)) else {
            continue;
        };
        let (first_form, first) = *first_writes.entry((reached.entry.index, per_view.0)).or_insert((built_in, inst));
        if first_form != built_in {
            report!(cx, PER_VIEW, inst, "{reached} writes both {per_view} and {single}")
                .related(first, format_args!("{first_form} is written here"));
            return;
        }
    }
}

fn check_fragment_outputs(cx: &Cx<'_>) {
    if !cx.stages.contains(ExecutionModels::FRAGMENT) || cx.findings.has_errors() {
        return;
    }
    let replaces_depth = cx.entry_points().any(|entry| entry.has_mode(ExecutionMode::DepthReplacing));
    let outputs = [(B::FragDepth, replaces_depth), (B::FragStencilRefEXT, cx.has(C::StencilExportEXT))];
    for (wanted, _) in outputs.into_iter().filter(|(_, can_be_written)| *can_be_written) {
        let mut stores = writes(cx).filter(|(built_in, _)| *built_in == wanted).map(|(_, inst)| inst);
        if let (Some(store), None) = (stores.next(), stores.next())
            && cx.def(store.id(0)).op == Op::Variable
            && cx.def(store.id(0)).arg_count() == 1
            && let Some(exit) = return_without(cx, store)
        {
            report!(cx, SKIPPED, store, "{wanted} is written here, but the shader can also return without writing it")
                .related(exit, "a path that skips the store returns here");
        }
    }
}

/// A return of the entry point that a path reaches without `store`, and without anything that could discard.
fn return_without<'c>(cx: &Cx<'c>, store: Inst<'_>) -> Option<Inst<'c>> {
    let (function, home) = (cx.function_at(store).filter(|function| function.is_entry_point)?, cx.block_at(store));
    let construct = cx.cfg.constructs.within(home);
    if construct.loop_header != 0 || construct.continued_loop != 0 || cx.has(C::DemoteToHelperInvocation) {
        return None;
    }
    let mut is_closed = vec![false; cx.blocks.len()];
    is_closed[home as usize] = true;
    for call in cx.calls_in(function) {
        is_closed[cx.block_at(cx.inst_at(call.offset)) as usize] = true;
    }
    let mut pending = vec![function.blocks.start];
    while let Some(block) = pending.pop() {
        let last = cx.terminator(block);
        // A branch on a constant has one path, and which is not worth finding out.
        let is_fixed = matches!(last.op, Op::BranchConditional | Op::Switch) && cx.is_constant(last.id(0));
        if std::mem::replace(&mut is_closed[block as usize], true) || is_fixed {
            continue;
        }
        if last.op == Op::Return {
            return Some(last);
        }
        pending.extend(cx.cfg.successors.edges(block));
    }
    None
}
