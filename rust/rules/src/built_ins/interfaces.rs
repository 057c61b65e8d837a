//! The built-ins of one interface, taken together.

use Decoration as D;

use super::fast_path;
use crate::prelude::*;

rules! {
    error NOT_A_BLOCK = "interface/built-ins-not-a-block", "SPIR-V 2.16.1", "A struct of built-ins in an interface is decorated Block.", vuids [4919];
    error SECOND_BLOCK = "interface/second-built-in-block", "SPIR-V 2.16.1", "An entry point has at most one struct of built-in inputs, and one of outputs.";
    error REPEATED = "interface/repeated-built-in", "Vulkan, Standalone SPIR-V Validation",
        "A built-in is at most once among an entry point's inputs, and once among its outputs.", vuids [9658, 9659];
    error LOCATED = "location/on-built-in", "Vulkan, Standalone SPIR-V Validation", "A built-in has no Location or Component.", vuids [4915];
    error LOCATED_IN_OPENGL = "opengl/located-built-in", "ARB_gl_spirv 7.4.spv", "A built-in has no Location or Component.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

#[inline]
pub(super) fn check(cx: &Cx) {
    for entry in cx.entry_points().take_while(|_| !cx.findings.is_full()) {
        cx.findings
            .unless_valid(!cx.findings.has_errors() && fast_path::accepts(cx, entry), || check_interface(cx, entry));
    }
}

#[inline(never)]
fn check_interface(cx: &Cx, entry: EntryPoint) {
    let (mut built_ins, lists_all) = (BuiltIns::default(), cx.version() >= Version::V1_4);
    let variables = entry.interface().filter(|(_, id)| cx.is(*id, IdFlags::GLOBAL_VARIABLE) && !cx.is_poisoned(*id));
    for variable in
        variables.map(|(arg, id)| InterfaceVariable::new(cx, entry, arg, id)).filter(InterfaceVariable::is_built_in)
    {
        match variable.storage {
            // Under Vulkan that repeats the built-in, unless it is `interface/repeated-variable`.
            _ if (lists_all || !cx.is_vulkan()) && built_ins.has(variable.id) => {}
            StorageClass::Input | StorageClass::Output => built_ins.add(cx, &variable),
            storage if lists_all && storage != StorageClass::Workgroup => check_other_storage(cx, &variable),
            _ => {}
        }
    }
}

#[derive(Default)]
struct BuiltIns {
    /// The variables that hold a struct of built-ins: an output, then an input.
    blocks: [Option<Id>; 2],
    /// Each built-in, with whether it is an input, and its variable.
    seen: SmallVec<[(BuiltIn, bool, Id); 16]>,
}

impl BuiltIns {
    #[inline]
    fn add(&mut self, cx: &Cx, variable: &InterfaceVariable) {
        let InterfaceVariable { ty, decorations, .. } = *variable;
        let is_struct = ty.is_struct() && ty.member_decorations(0).has(D::BuiltIn);
        if is_struct {
            self.add_block(cx, variable);
        }
        if cx.is_vulkan() {
            // More than there are built-ins. A longer struct repeats one or mixes them with other members.
            const MOST_MEMBERS: usize = 256;
            let members = (0..if is_struct { ty.member_count().min(MOST_MEMBERS) } else { 0 })
                .map(|index| ty.member_decorations(index));
            // Stopping at the first repeat keeps `seen` within the number of built-ins that there are.
            for built_in in members.chain([decorations]).filter_map(|list| list.get(D::BuiltIn)) {
                if !self.add_built_in(cx, variable, built_in) {
                    break;
                }
            }
            check_not_located(cx, variable);
        } else if cx.settings.is_opengl() {
            check_no_part_located(cx, variable);
        }
    }

    fn has(&self, variable: Id) -> bool {
        self.blocks.contains(&Some(variable)) || self.seen.iter().any(|seen| seen.2 == variable)
    }

    fn add_block(&mut self, cx: &Cx, variable: &InterfaceVariable) {
        let InterfaceVariable { entry, id, storage, .. } = *variable;
        check_is_block(cx, variable);
        if let Some(first) = self.blocks[usize::from(variable.is_input())].replace(id).filter(|first| *first != id) {
            report!(
                cx,
                SECOND_BLOCK,
                entry,
                "{entry} can have one {storage} struct of built-ins, but lists both {first} and {id}"
            )
            .arg(variable.arg)
            .declaration(cx, id)
            .declaration(cx, first)
            .declaration(cx, entry.function_id());
        }
    }

    fn add_built_in(&mut self, cx: &Cx, variable: &InterfaceVariable, decorated: Decorated) -> bool {
        let (built_in, is_input) = (BuiltIn(decorated.value()), variable.is_input());
        let Some(&(.., first)) = self.seen.iter().find(|seen| (seen.0, seen.1) == (built_in, is_input)) else {
            self.seen.push((built_in, is_input, variable.id));
            return true;
        };
        let (subject, InterfaceVariable { entry, id, storage, .. }) = (Subject::of(decorated), *variable);
        report!(
            cx,
            REPEATED,
            decorated,
            "{subject} is the {built_in} {storage} of {entry}, but {first} already has that built-in"
        )
        .vuid(if is_input { 9658 } else { 9659 })
        .declaration(cx, id)
        .declaration(cx, first)
        .declaration(cx, entry.function_id())
        .listing(variable);
        false
    }
}

/// What also holds for a listed variable that is neither an input nor an output.
#[inline]
fn check_other_storage(cx: &Cx, variable: &InterfaceVariable) {
    if variable.ty.is_struct()
        && variable.ty.contains(Contains::BUILT_IN)
        && variable.ty.member_decorations(0).has(D::BuiltIn)
    {
        check_is_block(cx, variable);
    }
    if cx.is_vulkan() && variable.decorations.has(D::BuiltIn) {
        check_not_located(cx, variable);
    }
}

fn check_is_block(cx: &Cx, &InterfaceVariable { id, ty, .. }: &InterfaceVariable) {
    if !ty.decorations().has(D::Block) {
        report!(cx, NOT_A_BLOCK, ty, "{ty} holds the built-ins of {id}, so it must be decorated Block")
            .declaration(cx, id);
    }
}

#[inline]
fn check_not_located(cx: &Cx, &InterfaceVariable { id, decorations, .. }: &InterfaceVariable) {
    if let Some(decorated) = decorations.get(D::Location).or(decorations.get(D::Component)) {
        report!(cx, LOCATED, decorated, "{id} is a built-in, so it cannot have a {}", decorated.kind)
            .declaration(cx, id);
    }
}

fn check_no_part_located(cx: &Cx, variable: &InterfaceVariable) {
    if cx.afford(variable.ty.without_arrays().member_count(), variable.entry)
        && let Some(decorated) = variable.first_decoration(&[D::Location, D::Component])
    {
        let (subject, kind) = (Subject::of(decorated), decorated.kind);
        report!(cx, LOCATED_IN_OPENGL, decorated, "{subject} is a built-in, so it cannot have a {kind}")
            .declaration(cx, variable.id);
    }
}
