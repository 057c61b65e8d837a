//! Built-ins that one stage leaves to another.

use spvcheck_module::interface::InterfaceVariable;

use super::prelude::*;

rules! {
    error BLOCK = "pipeline/built-in-block", "Vulkan, Interface Matching",
        "Where a stage before the fragment stage has a block of built-in inputs, and the stage before it one of outputs, \
         they have the same built-ins in the same order.", vuids [8746];
    error DRAW_INDEX = "pipeline/draw-index", "Vulkan VkGraphicsPipelineCreateInfo",
        "A mesh stage that follows a task stage does not declare DrawIndex.", vuids [9631];
    warning PRIMITIVE_ID = "pipeline/primitive-id", "Vulkan, Built-In Variables",
        "Where the fragment stage reads PrimitiveId after a geometry or mesh stage, that stage writes it.", vuids [4331, 4332],
        evidence Evidence::LAYERS;
}

pub(super) fn check(cx: &Pipeline<'_>) {
    for (producer, consumer) in cx.neighbours() {
        match (producer.stage, consumer.stage) {
            (Stage::Geometry | Stage::Mesh, Stage::Fragment) => check_primitive_id(cx, producer, consumer),
            (_, Stage::Fragment) => {}
            _ => check_blocks(cx, producer, consumer),
        }
    }
    if let Some((task, mesh)) = cx.only(Stage::Task).zip(cx.only(Stage::Mesh))
        && let Some(found) = mesh.built_in(BuiltIn::DrawIndex, StorageClass::Input)
    {
        report!(
            cx,
            DRAW_INDEX,
            mesh.variable(found.variable.id),
            "{mesh} declares DrawIndex, which only {task} before it can read"
        )
        .related(task, task)
        .help("read it in the task stage, and pass it on in the payload");
    }
}

/// A block of built-ins, with each member's.
fn block_of<'m>(shader: &Shader<'m>, storage: StorageClass) -> Option<(InterfaceVariable<'m>, Vec<BuiltIn>)> {
    let is_block = |variable: &InterfaceVariable<'_>| {
        variable.storage == storage && variable.is_built_in() && variable.ty.without_arrays().is_struct()
    };
    let variable = shader.model.inputs_outputs(shader.entry).find(is_block)?;
    let members = variable.ty.without_arrays().decorated_members().filter_map(|(_, it)| it.value(Decoration::BuiltIn));
    Some((variable, members.map(BuiltIn).collect()))
}

fn check_blocks(cx: &Pipeline<'_>, producer: &Shader<'_>, consumer: &Shader<'_>) {
    const MOST_SHOWN: usize = 12;
    let Some((input, read)) = block_of(consumer, StorageClass::Input) else { return };
    let Some((output, written)) = block_of(producer, StorageClass::Output).filter(|(_, written)| *written != read)
    else {
        return;
    };
    let [read, written] =
        &[read, written].map(|all| all.iter().take(MOST_SHOWN).map(BuiltIn::to_string).collect::<Vec<_>>().join(", "));
    report!(
        cx,
        BLOCK,
        consumer.variable(input.id),
        "{consumer} reads the built-in block {} as {{{read}}}, but {producer} writes {{{written}}}",
        input.id
    )
    .related(
        producer.variable(output.id),
        format_args!("{producer} writes {} as {{{written}}}", output.ty.without_arrays()),
    )
    .help("declare the block (`gl_PerVertex` in GLSL) with the same members in both stages");
}

fn check_primitive_id(cx: &Pipeline<'_>, producer: &Shader<'_>, fragment: &Shader<'_>) {
    if let Some(read) = fragment.access(BuiltIn::PrimitiveId, StorageClass::Input, Access::READ)
        && producer.access(BuiltIn::PrimitiveId, StorageClass::Output, Access::WRITE).is_none()
    {
        report!(cx, PRIMITIVE_ID, read, "{fragment} reads PrimitiveId, but {producer} never writes it")
            .vuid(if producer.stage == Stage::Geometry { 4331 } else { 4332 })
            .related(producer, producer);
    }
}
