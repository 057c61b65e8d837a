//! The variables that an entry point lists. The one pass over all interfaces is here.

use StorageClass as S;

use super::locations::{LocatedBlocks, Locations};
use super::static_use::{self, IdSet};
use super::transform_feedback::CapturedBlocks;
use super::{fast_path, interpolation, transform_feedback};
use crate::prelude::*;

rules! {
    error NOT_A_VARIABLE = "interface/not-a-global-variable", "SPIR-V OpEntryPoint", "An entry point's interface lists global variables.";
    error STORAGE = "interface/storage-class", "SPIR-V OpEntryPoint", "Before SPIR-V 1.4, an interface lists only Input and Output variables.";
    error REPEATED = "interface/repeated-variable", "SPIR-V OpEntryPoint", "From SPIR-V 1.4, an interface lists a variable once.";
    error SECOND = "interface/second-of-storage-class", "Vulkan, Standalone SPIR-V Validation; SPV_EXT_mesh_shader",
        "An entry point has at most one push constant block, task payload, incoming ray payload, hit attribute and incoming callable data.",
        vuids [4700, 4702, 4706, 6673];
    error WORKGROUP_BLOCK = "interface/workgroup-blocks", "SPV_KHR_workgroup_memory_explicit_layout",
        "Workgroup blocks need WorkgroupMemoryExplicitLayoutKHR. They share their memory, so an entry point with one has no other kind of \
         Workgroup variable, and several are all Aliased. An untyped Workgroup variable is a block.";
    error MESH_OUTPUT = "interface/mesh-output-not-array", "SPV_EXT_mesh_shader", "A mesh shader's output is an array, with an element for each vertex or primitive.";
    error PER_PRIMITIVE = "interface/per-primitive-direction", "SPV_EXT_mesh_shader",
        "PerPrimitiveEXT is for the outputs of a mesh shader and the inputs of a fragment shader.", vuids [4336];
    error POINTER = "interface/physical-pointer", "Vulkan, Standalone SPIR-V Validation",
        "Inputs and outputs hold no PhysicalStorageBuffer pointers. An address can be passed as integers.", vuids [9557];
}

pub(super) static TOPIC: Topic = Topic { module: &[check_all], ..Topic::of(RULES) };

fn check_all(cx: &Cx) {
    let mut listed = IdSet::new(cx);
    let alone = cx.entry_point(0).filter(|_| cx.entry_points().len() == 1 && !cx.findings.has_errors());
    match alone.filter(|entry| fast_path::accepts(cx, *entry, &mut listed)) {
        Some(entry) => {
            cx.findings.unless_valid(true, || check_interface(cx, entry, &mut IdSet::new(cx), &mut no_blocks()));
            static_use::check_only_entry_point(cx, entry, &mut listed);
        }
        None => check_interfaces(cx, alone.is_none()),
    }
    if cx.addressing_model == AddressingModel::PhysicalStorageBuffer64 && cx.is_vulkan() {
        check_no_pointers(cx);
    }
    if cx.findings.has_errors() {
        static_use::check_listed_push_constants(cx);
    }
}

fn no_blocks<'c>() -> (LocatedBlocks, CapturedBlocks<'c>) {
    (LocatedBlocks::NONE, CapturedBlocks::NONE)
}

#[inline(never)]
fn check_interfaces(cx: &Cx, tries_fast_path: bool) {
    let mut listed = IdSet::new(cx);
    let mut blocks = no_blocks();
    let is_alone = cx.entry_points().len() == 1;
    for entry in cx.entry_points() {
        if cx.findings.is_full() {
            return;
        }
        if entry.interface().len() != 0 {
            let is_accepted =
                tries_fast_path && !cx.findings.has_errors() && fast_path::accepts(cx, entry, &mut listed);
            cx.findings.unless_valid(is_accepted, || {
                entry.interface().for_each(|(_, id)| listed.remove(cx, id));
                check_interface(cx, entry, &mut listed, &mut blocks);
            });
        }
        if is_alone {
            return static_use::check_only_entry_point(cx, entry, &mut listed);
        }
        entry.interface().for_each(|(_, id)| listed.remove(cx, id));
    }
    static_use::check_many_entry_points(cx);
}

#[inline(never)]
fn check_interface<'c>(
    cx: &'c Cx<'c>,
    entry: EntryPoint<'c>,
    listed: &mut IdSet,
    blocks: &mut (LocatedBlocks, CapturedBlocks<'c>),
) {
    let mut locations = Locations::default();
    let (mut singles, mut workgroup) = (SmallVec::<[(S, Id); 4]>::new(), WorkgroupVariables::default());
    let mut captured = Vec::new();
    for (arg, id) in entry.interface() {
        let Some(variable) = listed_variable(cx, entry, arg, id) else { continue };
        if !listed.insert(cx, id) {
            if cx.version() >= Version::V1_4 {
                report!(cx, REPEATED, entry, "{entry} lists {id} twice").arg(arg).declaration(cx, id);
            }
            continue;
        }
        match variable.storage {
            S::Input | S::Output => {
                check_mesh_rules(cx, &variable);
                if cx.is_vulkan() {
                    interpolation::check(cx, &variable);
                } else if cx.settings.is_opengl() {
                    interpolation::check_stage(cx, &variable);
                }
                if cx.is_vulkan() || cx.settings.is_opengl() {
                    locations.add(cx, &variable);
                }
                captured.extend(transform_feedback::is_concerned(&variable).then_some(variable));
            }
            storage if cx.version() < Version::V1_4 => {
                report!(
                    cx,
                    STORAGE,
                    entry,
                    "{id} is in {storage} storage, but before SPIR-V 1.4 an interface lists only Input and Output"
                )
                .arg(arg)
                .declaration(cx, id);
            }
            S::Workgroup => workgroup.add(cx, &variable),
            _ => {
                check_single(cx, &variable, &mut singles);
                if entry.stage() == ExecutionModels::MESH_EXT {
                    check_mesh_rules(cx, &variable);
                }
            }
        }
    }
    locations.finish(cx, entry, &mut blocks.0);
    if !captured.is_empty() {
        transform_feedback::check(cx, entry, &captured, &mut blocks.1);
    }
}

#[inline]
fn listed_variable<'c>(cx: &'c Cx<'c>, entry: EntryPoint<'c>, arg: usize, id: Id) -> Option<InterfaceVariable<'c>> {
    let inst = cx.def(id);
    if cx.is_poisoned(id) || inst.offset == 0 {
        return None;
    }
    if !cx.is(id, IdFlags::GLOBAL_VARIABLE) {
        let found = if cx.is_variable(id) { "is local to a function".to_owned() } else { format!("comes from {inst}") };
        report!(cx, NOT_A_VARIABLE, entry, "an interface lists global variables, but {id} {found}")
            .arg(arg)
            .declaration(cx, id);
        return None;
    }
    Some(InterfaceVariable::new(cx, entry, arg, id))
}

#[inline]
fn check_single(cx: &Cx, variable: &InterfaceVariable, seen: &mut SmallVec<[(S, Id); 4]>) {
    let InterfaceVariable { entry, id, storage, .. } = *variable;
    let vuid = match storage {
        S::TaskPayloadWorkgroupEXT => 0,
        _ if !cx.is_vulkan() => return,
        S::PushConstant if !cx.has(Capability::PushConstantBanksNV) => 6673,
        S::IncomingRayPayloadKHR => 4700,
        S::HitAttributeKHR => 4702,
        S::IncomingCallableDataKHR => 4706,
        _ => return,
    };
    match seen.iter().find(|(other, _)| *other == storage) {
        None => seen.push((storage, id)),
        Some(&(_, first)) => {
            report!(cx, SECOND, entry, "{entry} can have one {storage} variable, but lists both {first} and {id}")
                .arg(variable.arg)
                .vuid(vuid)
                .declaration(cx, id)
                .declaration(cx, first);
        }
    }
}

#[inline]
fn check_mesh_rules(cx: &Cx, variable: &InterfaceVariable) {
    let InterfaceVariable { entry, id, storage, ty, inst, .. } = *variable;
    let is_mesh = entry.stage() == ExecutionModels::MESH_EXT;
    if is_mesh && storage == S::Output && !ty.is_array() {
        report!(cx, MESH_OUTPUT, inst, "{id} is an output of {entry}, so it must be an array, but it is {ty}")
            .listing(variable);
    }
    let is_backwards = if storage == S::Output { entry.stage() == ExecutionModels::FRAGMENT } else { is_mesh };
    if is_backwards && let Some(decorated) = variable.decorations.get(Decoration::PerPrimitiveEXT) {
        report!(cx, PER_PRIMITIVE, decorated, "{id} has {storage} storage in {entry}, so it cannot be PerPrimitiveEXT")
            .vuid(if is_mesh { 4336 } else { 0 })
            .declaration(cx, id)
            .listing(variable);
    }
}

/// The first Workgroup variables of an interface that are, and are not, blocks.
#[derive(Default)]
struct WorkgroupVariables {
    block: Option<Id>,
    non_block: Option<Id>,
    is_reported: bool,
}

impl WorkgroupVariables {
    fn add(&mut self, cx: &Cx, variable: &InterfaceVariable) {
        let InterfaceVariable { entry, id, ty, .. } = *variable;
        let is_block = ty.decorations().has(Decoration::Block);
        let is_aliased = |id| cx.decorations(id).has(Decoration::Aliased);
        let (same, other) = if is_block { (self.block, self.non_block) } else { (self.non_block, self.block) };
        let problem = match (same, other) {
            _ if self.is_reported => None,
            _ if is_block && !cx.has(Capability::WorkgroupMemoryExplicitLayoutKHR) => Some(format!(
                "the Workgroup variable {id} is a Block, which needs the WorkgroupMemoryExplicitLayoutKHR capability"
            )),
            _ if !is_block
                && variable.inst.op == Op::UntypedVariableKHR
                && ty.exists()
                && cx.has(Capability::Shader) =>
            {
                Some(format!("the untyped Workgroup variable {id} must hold a Block, but holds {ty}"))
            }
            _ if cx.has(Capability::UntypedPointersKHR) => None,
            (_, Some(other)) => {
                Some(format!("{entry} has the Workgroup variables {other} and {id}, but only one is a Block"))
            }
            (Some(first), _) if is_block && !(is_aliased(first) && is_aliased(id)) => {
                Some(format!("the Workgroup blocks {first} and {id} of {entry} share memory, so both must be Aliased"))
            }
            _ => None,
        };
        if is_block { &mut self.block } else { &mut self.non_block }.get_or_insert(id);
        if let Some(problem) = problem {
            self.is_reported = true;
            report!(cx, WORKGROUP_BLOCK, variable.inst, "{problem}")
                .listing(variable)
                .declaration(cx, entry.function_id());
        }
    }
}

#[inline(never)]
fn check_no_pointers(cx: &Cx) {
    for variable in cx.global_variables() {
        let (id, storage) = (variable.result(), S(variable.arg(0)));
        if matches!(storage, S::Input | S::Output) && cx.variable_type(variable).contains(Contains::PHYSICAL_POINTER) {
            report!(cx, POINTER, variable, "the {storage} variable {id} cannot hold a PhysicalStorageBuffer pointer");
        }
    }
}
