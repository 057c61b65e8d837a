//! Data that a task stage passes to a mesh stage, and that ray tracing stages pass to each other.

use foldhash::{HashMap, HashSet};
use spvcheck_module::layout::LayoutRule;
use spvcheck_module::static_use::StaticUse;
use spvcheck_module::{Id, Traits, Ty};

use super::prelude::*;
use crate::module_set::{Comparison, Difference};
use crate::stages::pipeline::RAY_TRACING;
use crate::stages::wording::bytes;

rules! {
    error TASK = "pipeline/task-payload", "Vulkan, Runtime SPIR-V Validation",
        "A task payload has one size in the task and the mesh stage. Where the mesh stage uses it on every path, a task \
         stage passes it to OpEmitMeshTasksEXT.",
        vuids [12380];
    warning TASK_TYPE = "pipeline/task-payload-type", "Vulkan, Runtime SPIR-V Validation",
        "The task payload has the same type in the task stage and in the mesh stage.", vuids [12380],
        evidence Evidence::LAYERS;
    lint UNSENT = "pipeline/task-payload-unsent", "Vulkan, Runtime SPIR-V Validation",
        "Where a mesh stage uses a task payload on some path, a task stage passes one. Otherwise that path must never be taken.";
    warning RAY = "pipeline/ray-payload", "Vulkan, Ray Tracing Pipeline Interface",
        "An incoming ray payload, or incoming callable data, has the type of one that some stage of the pipeline sends.",
        vuids [11855], evidence Evidence::LAYERS;
    warning ATTRIBUTES = "pipeline/hit-attributes", "Vulkan, Ray Tracing Pipeline Interface",
        "The hit attributes that a stage reads are a triangle's two floats, or have the type that some intersection \
         stage of the pipeline writes.", evidence Evidence::LAYERS;
}

/// A variable that a stage sends or receives.
#[derive(Clone, Copy)]
struct Payload<'m> {
    shader: &'m Shader<'m>,
    id: Id,
    ty: Ty<'m>,
}

impl<'m> Payload<'m> {
    fn new(shader: &'m Shader<'m>, id: Id) -> Self {
        Self { shader, id, ty: shader.model.variable_type(shader.model.def(id)) }
    }

    fn site(&self) -> Site {
        self.shader.variable(self.id)
    }

    fn storage(&self) -> Option<StorageClass> {
        self.shader.model.variable_storage(self.id)
    }

    fn difference(&self, cx: &Pipeline<'_>, sent: &Self) -> Option<Difference<'m>> {
        Comparison::new(self.shader.model, sent.shader.model).difference(self.ty, sent.ty, cx, self.site())
    }

    fn as_sent(&self) -> String {
        format!("{} sends {} as {}", self.shader, self.id, self.ty)
    }
}

pub(super) fn check(cx: &Pipeline<'_>) {
    if let Some(mesh) = cx.only(Stage::Mesh).filter(|mesh| !mesh.is_nv()) {
        check_task_payload(cx, mesh);
    }
    if cx.shaders.last().is_some_and(|last| RAY_TRACING.contains(last.stage)) {
        check_rays(cx);
    }
}

fn check_task_payload<'m>(cx: &Pipeline<'m>, mesh: &'m Shader<'m>) {
    let is_payload = |id| mesh.model.variable_storage(id) == Some(StorageClass::TaskPayloadWorkgroupEXT);
    let Some(received) = mesh.uses(is_payload).next().map(|(id, _)| Payload::new(mesh, id)) else { return };
    let (site, uses) = (received.site(), format!("{mesh} uses the payload {} as {}", received.id, received.ty));
    let task = cx.only(Stage::Task).filter(|task| !task.is_nv());
    if task.is_none() && cx.has(Stage::Task) {
        return;
    }
    // A launch without a payload is harmless if it launches nothing, so one with a payload is enough.
    let launches = || task.into_iter().flat_map(|task| task.instructions()).filter(|it| it.op == Op::EmitMeshTasksEXT);
    let sent = task.and_then(|task| launches().map(|inst| inst.id(3)).find(|id| task.model.is_variable(*id)));
    let Some((task, sent)) = task.zip(sent) else {
        let certain = mesh.certain_blocks();
        let is_certain = mesh.uses(is_payload).any(|(_, inst)| certain.contains(&mesh.model.block_at(inst)));
        let rule = if is_certain { &TASK } else { &UNSENT };
        match task {
            None => report!(cx, *rule, site, "{uses}, but no task stage sends one"),
            Some(task) => report!(cx, *rule, site, "{uses}, but {task} sends none")
                .related(launches().next().map_or(task.into(), |it| task.at(it)), "it is launched without a payload"),
        };
        return;
    };
    let sent = Payload::new(task, sent);
    let Some(difference) = received.difference(cx, &sent) else { return };
    let [ours, theirs] =
        [received, sent].map(|payload| payload.shader.model.extent(payload.ty, LayoutRule::Scalar).size);
    let finding = match ours == theirs {
        true => report!(cx, TASK_TYPE, site, "{uses}, unlike {task}: {difference}"),
        false => {
            report!(cx, TASK, site, "{uses}, of {}, but {task} sends {}: {difference}", bytes(ours), bytes(theirs))
        }
    };
    finding.related(sent.site(), sent.as_sent());
}

/// The variables that ray tracing stages use to pass data, each once for each stage.
fn ray_variables<'m>(cx: &Pipeline<'m>) -> Vec<Payload<'m>> {
    use StorageClass as S;
    let classes = [
        S::RayPayloadKHR,
        S::IncomingRayPayloadKHR,
        S::CallableDataKHR,
        S::IncomingCallableDataKHR,
        S::HitAttributeKHR,
    ];
    let (mut static_uses, mut seen, mut all) = (HashMap::default(), HashSet::default(), Vec::new());
    for shader in cx.shaders {
        let is_wanted = |id| shader.model.variable_storage(id).is_some_and(|storage| classes.contains(&storage));
        let static_use =
            static_uses.entry(shader.unit.first).or_insert_with(|| StaticUse::new(shader.model, |it| is_wanted(it.id)));
        // NV's instructions name a payload by its location, and an incoming one must match even if it is not used.
        let is_listed = |id| {
            is_wanted(id)
                && (shader.stage == Stage::Intersection
                    || shader.model.variable_storage(id) != Some(S::HitAttributeKHR))
        };
        let variables = static_use.reached_or_listed(shader.entry, is_listed);
        if cx.afford(static_use.take_steps() + variables.len(), shader.into()) {
            let new = variables.iter().filter(|id| seen.insert((shader.unit.first, shader.stage, **id)));
            all.extend(new.map(|id| Payload::new(shader, *id)));
        }
    }
    all
}

/// Which shader a ray invokes is decided at run time, so a receiver is at fault only if it suits no sender.
fn check_rays(cx: &Pipeline<'_>) {
    const MOST_SHOWN: usize = 3;
    use StorageClass as S;
    let all = ray_variables(cx);
    let senders = |storage, stage: Option<Stage>| {
        let sends =
            |it: &&Payload<'_>| it.storage() == Some(storage) && stage.is_none_or(|stage| it.shader.stage == stage);
        all.iter().filter(sends).collect::<Vec<_>>()
    };
    let (payloads, data) = (senders(S::RayPayloadKHR, None), senders(S::CallableDataKHR, None));
    let attributes = senders(S::HitAttributeKHR, Some(Stage::Intersection));
    for received in &all {
        let Payload { shader, id, ty } = *received;
        let (rule, vuid, what, senders) = match received.storage() {
            Some(S::IncomingRayPayloadKHR) if !payloads.is_empty() => (&RAY, 11855, "ray payload", &payloads),
            Some(S::IncomingCallableDataKHR) if !data.is_empty() => (&RAY, 0, "callable data", &data),
            Some(S::HitAttributeKHR) if shader.stage != Stage::Intersection && !is_barycentric(ty) => {
                (&ATTRIBUTES, 0, "hit attributes", &attributes)
            }
            _ => continue,
        };
        if !cx.wants(rule) || senders.iter().any(|sent| received.difference(cx, sent).is_none()) {
            continue;
        }
        let why = match &senders[..] {
            [] => "but a triangle's are a vec2, and no intersection stage writes others".to_owned(),
            [only] => format!(
                "unlike {}: {}",
                only.shader,
                received.difference(cx, only).map(|it| it.to_string()).unwrap_or_default()
            ),
            _ => "but no stage sends that type".to_owned(),
        };
        let finding = report!(cx, *rule, received.site(), "{shader} takes the {what} {id} as {ty}, {why}").vuid(vuid);
        senders.iter().take(MOST_SHOWN).fold(finding, |finding, sent| finding.related(sent.site(), sent.as_sent()));
    }
}

/// Two 32-bit floats. HLSL can give them only in a struct, and that can be part of another.
fn is_barycentric(ty: Ty<'_>) -> bool {
    // Each part that fits holds a float, so the walk ends within three of them.
    let (mut pending, mut floats) = (vec![ty], 0);
    while let Some(part) = pending.pop().filter(|_| floats <= 2) {
        match () {
            () if part.is_struct() && part.member_count() > 0 => pending.extend(part.members().take(3)),
            () if part.is_float() && part.has(Traits::BITS_32) && !part.is_matrix() => floats += part.lanes().min(3),
            () => return false,
        }
    }
    floats == 2
}
