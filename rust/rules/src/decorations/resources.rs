//! The decorations that Vulkan demands or forbids on a variable and its type, by storage class.

use Decoration as D;
use StorageClass as S;
use spvcheck_module::variable_users::VariableUsers;

use crate::prelude::*;

rules! {
    error BLOCK = "resource/not-a-block", "Vulkan, Shader Resource Interface",
        "The struct of a buffer or push constant is decorated Block. In Uniform storage it can be BufferBlock instead.", vuids [6675, 6676];
    error BINDING = "resource/binding-missing", "Vulkan, Descriptor Set Interface",
        "A variable that a descriptor backs has a DescriptorSet and a Binding, unless it is a descriptor heap.", vuids [6677, 10695];
    error LAID_OUT = "layout/not-allowed", "Vulkan, Shader Interfaces",
        "Offsets, strides and Block are for memory that the application or another stage sees. Workgroup variables have them only with \
         WorkgroupMemoryExplicitLayoutKHR, and Private and Function variables only up to SPIR-V 1.4.", vuids [10684];
    error INVARIANT = "decoration/invariant-storage-class", "Vulkan, Standalone SPIR-V Validation",
        "Invariant is for Input and Output variables and their members.", vuids [4677];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::Variable, Op::UntypedVariableKHR], check_variable)],
    module: &[check_resources],
    covered: &[Op::Variable],
    ..Topic::of(RULES)
};

const LAYOUT: Contains = Contains::EXPLICIT_LAYOUT.union(Contains::BLOCK);

fn is_resource(storage: S) -> bool {
    matches!(storage, S::UniformConstant | S::Uniform | S::StorageBuffer | S::PushConstant)
}

fn check_variable(cx: &Cx, inst: Inst) {
    let (storage, ty) = (S(inst.arg(0)), cx.variable_type(inst));
    match storage {
        S::Input | S::Output => return,
        _ if is_resource(storage) => return,
        S::Private | S::Function if cx.version() > Version::V1_4 => check_not_laid_out(cx, inst, ty),
        S::Workgroup if !cx.has(Capability::WorkgroupMemoryExplicitLayoutKHR) => check_not_laid_out(cx, inst, ty),
        S::TileAttachmentQCOM => check_binding(cx, inst),
        _ => {}
    }
    check_not_invariant(cx, inst, ty);
}

/// Resources always depend on their decorations. Checking them here lets `OpVariable` take its fast path.
fn check_resources(cx: &Cx) {
    for offset in &cx.global_variable_offsets {
        if let Some(&[_, _, id, storage]) = cx.words.get(*offset as usize..).and_then(<[u32]>::first_chunk)
            && is_resource(S(storage))
        {
            cx.findings
                .unless_valid(is_well_decorated(cx, Id(id), S(storage)), || check_resource(cx, cx.inst_at(*offset)));
        }
    }
}

/// The fast path of `check_resource`.
#[inline]
fn is_well_decorated(cx: &Cx, variable: Id, storage: S) -> bool {
    const BOUND: u64 = DecorationList::own_bits(&[D::DescriptorSet, D::Binding]);
    let def = cx.defs.get(variable);
    let (pointer, kinds) = (cx.type_at(def.ty), cx.decoration_list(def.decorations).summary());
    let fits = match storage {
        S::UniformConstant => !pointer.inner().contains(LAYOUT) && pointer.decorations().is_empty(),
        _ => pointer.inner().is_struct() && pointer.inner().decorations().has(D::Block),
    };
    fits && def.op == Op::Variable
        && (kinds & BOUND == BOUND || storage == S::PushConstant)
        && cx.decoration_kinds & DecorationList::bit(D::Invariant) == 0
}

#[inline(never)]
fn check_resource(cx: &Cx, inst: Inst) {
    if cx.is_poisoned(inst.result()) {
        return;
    }
    let ty = cx.variable_type(inst);
    match S(inst.arg(0)) {
        S::UniformConstant if is_descriptor_heap(cx, inst.result()) => {}
        S::UniformConstant => {
            check_binding(cx, inst);
            check_not_laid_out(cx, inst, ty);
        }
        S::PushConstant => check_block(cx, inst, ty.without_arrays()),
        _ => {
            check_binding(cx, inst);
            check_block(cx, inst, ty.without_arrays());
        }
    }
    check_not_invariant(cx, inst, ty);
}

fn is_descriptor_heap(cx: &Cx, variable: Id) -> bool {
    let built_in = cx.decorations(variable).value(D::BuiltIn).map(BuiltIn);
    matches!(built_in, Some(BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT))
}

fn check_binding(cx: &Cx, inst: Inst) {
    let (id, storage) = (inst.result(), S(inst.arg(0)));
    let decorations = cx.decorations(id);
    let missing = match (decorations.has(D::DescriptorSet), decorations.has(D::Binding)) {
        (true, true) => return,
        _ if will_be_removed(cx, id) => return,
        (true, false) => "a Binding",
        (false, true) => "a DescriptorSet",
        (false, false) => "a DescriptorSet and a Binding",
    };
    report!(cx, BINDING, inst, "the {storage} variable {id} needs {missing} decoration")
        .vuid(if storage == S::TileAttachmentQCOM { 10695 } else { 6677 })
        .help(format_args!(
            "give {id} the set and binding that the pipeline layout uses for it; in GLSL, layout(set = S, binding = B)"
        ));
}

/// Legalization removes the resources that nothing uses, so before it they need no binding.
#[cold]
fn will_be_removed(cx: &Cx, id: Id) -> bool {
    cx.option(Options::BEFORE_HLSL_LEGALIZATION) && VariableUsers::of(cx).using(cx.def(id)).is_empty()
}

fn check_block(cx: &Cx, inst: Inst, ty: Ty) {
    let (id, storage, decorations) = (inst.result(), S(inst.arg(0)), ty.decorations());
    if !ty.is_struct() || decorations.has(D::Block) || (storage == S::Uniform && decorations.has(D::BufferBlock)) {
        return;
    }
    let (wanted, vuid) = if storage == S::Uniform { ("Block or BufferBlock", 6676) } else { ("Block", 6675) };
    let instead = if decorations.has(D::BufferBlock) { " rather than BufferBlock" } else { "" };
    report!(cx, BLOCK, inst, "{ty} must be decorated {wanted}{instead}, as the {storage} variable {id} holds it")
        .vuid(vuid)
        .declaration(cx, ty.id());
}

#[inline]
fn check_not_laid_out(cx: &Cx, inst: Inst, ty: Ty) {
    let pointer = cx.result_type(inst);
    if ty.contains(LAYOUT) || pointer.decorations().has_any(&[D::ArrayStride, D::Offset]) {
        let (id, storage) = (inst.result(), S(inst.arg(0)));
        let culprit = if ty.contains(LAYOUT) { ty } else { pointer };
        let finding = report!(
            cx,
            LAID_OUT,
            inst,
            "the {storage} variable {id} cannot have an explicit layout, but its type {culprit} has one"
        );
        if finding.is_recorded()
            && let Some(decorated) = first_layout_decoration(cx, culprit)
        {
            finding.related(decorated, format_args!("{} is applied here", decorated.kind));
        }
    }
}

#[cold]
fn first_layout_decoration<'c>(cx: &'c Cx, ty: Ty) -> Option<Decorated<'c>> {
    let outermost = cx.per_type(ty, |_, ty, known: &[Id]| {
        let part = if ty.is_array() { Some(ty.inner()) } else { ty.members().find(|part| part.contains(LAYOUT)) };
        own_layout_decoration(ty).map_or(part.map_or(Id(0), |part| known[part.index()]), |_| ty.id())
    });
    own_layout_decoration(cx.ty(outermost))
}

fn own_layout_decoration(ty: Ty<'_>) -> Option<Decorated<'_>> {
    const KINDS: [D; 5] = [D::Block, D::BufferBlock, D::ArrayStride, D::Offset, D::MatrixStride];
    let members = (0..ty.member_count()).map(|index| ty.member_decorations(index));
    [ty.decorations()].into_iter().chain(members).find_map(|list| KINDS.iter().find_map(|kind| list.get(*kind)))
}

#[inline]
fn check_not_invariant(cx: &Cx, inst: Inst, ty: Ty) {
    let (id, storage) = (inst.result(), S(inst.arg(0)));
    let first = || cx.per_type(ty, |_, ty, _| ty.decorated_members().position(|(_, list)| list.has(D::Invariant)));
    let on_member = || ty.member_decorations(first()?).get(D::Invariant);
    let on_variable = cx.decorations(id).get(D::Invariant);
    if let Some(decorated) = on_variable.or_else(|| ty.contains(Contains::INVARIANT).then(on_member).flatten()) {
        report!(cx, INVARIANT, inst, "{id} is in {storage} storage, but Invariant is only for Input or Output")
            .related(decorated, "Invariant is applied here");
    }
}
