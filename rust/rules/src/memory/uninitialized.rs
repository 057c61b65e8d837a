//! Values that nothing wrote, at the instruction where they make a difference.
//!
//! The analysis of values finds those in an invocation's own variables. Trial runs add what depends on an index, a loop
//! or another invocation.

use foldhash::{HashMap, HashSet};
use spvcheck_binary::HEADER_WORDS;
use spvcheck_engine::check::When;
use spvcheck_module::flow::{Path, Unwritten, Writes};
use spvcheck_trials::{Event, Invocation, Source, Use, Witness};

use crate::prelude::*;

rules! {
    lint UNINITIALIZED = "lint/uninitialized-value", "SPIR-V OpVariable, OpUndef",
        "A value that nothing wrote reaches memory that others see, an address or a branch. It is often 0 on one \
         device, and whatever a register last held on another.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&UNINITIALIZED, check_module)], ..Topic::of(RULES) };

const REMEDY: &str = "give it a value where it is declared, or on every path that leads here";

/// What has had its finding, or needs none.
#[derive(Default)]
struct Judged {
    /// Variables and `OpUndef`s.
    sources: HashSet<Id>,
    /// The offsets of uses.
    uses: HashSet<u32>,
}

fn check_module(cx: &Cx<'_>) {
    let mut judged = Judged::default();
    if !cx.findings.has_errors() && has_suspect_read(cx) {
        for inst in cx.code() {
            for (arg, used_as) in effective_operands(cx, inst) {
                check_operand(cx, inst, arg, used_as, &mut judged);
            }
        }
    }
    cx.witnesses().iter().for_each(|witness| check_witness(cx, witness, &mut judged));
}

/// Fast path: in most modules each load follows a store to all of its variable, and no use has to be traced.
fn has_suspect_read(cx: &Cx<'_>) -> bool {
    let (writes, mut stored) = (Writes::of(cx), HashMap::default());
    let is_suspect = |inst: Inst<'_>| {
        let is_own = |arg| {
            matches!(
                cx.arg_type(inst, arg).storage(),
                Some(StorageClass::Function | StorageClass::Private | StorageClass::Output)
            )
        };
        match inst.op {
            Op::Store if is_own(0) => _ = stored.insert(inst.id(0), cx.block_at(inst)),
            Op::CopyMemory => return is_own(1),
            Op::Load if is_own(0) => {
                let block = cx.block_at(inst);
                let precedes = |store: &u32| *store == block || cx.cfg.dominators.dominates(*store, block);
                return !stored.get(&writes.root_of(cx, inst.id(0))).is_some_and(precedes)
                    && cx.scalars(cx.result_type(inst)).iter().any(|path| cx.may_be_unwritten(inst.result(), path));
            }
            _ => {}
        }
        false
    };
    cx.instructions_from(HEADER_WORDS as u32).any(|inst| inst.op == Op::Undef) || cx.code().any(is_suspect)
}

/// The arguments of `inst` whose values the outside can tell.
fn effective_operands(cx: &Cx<'_>, inst: Inst<'_>) -> Vec<(usize, Use)> {
    use StorageClass as S;
    let is_seen = || {
        let storage = cx.arg_type(inst, 0).storage();
        matches!(
            storage,
            Some(S::StorageBuffer | S::Uniform | S::PhysicalStorageBuffer | S::CrossWorkgroup | S::Output | S::Image)
        )
    };
    match inst.op {
        Op::Store | Op::CopyMemory if is_seen() => vec![(1, Use::Store)],
        // A branch on `OpUndef` itself is an undefined operand.
        Op::BranchConditional | Op::Switch if cx.op_of(inst.id(0)) != Op::Undef => vec![(0, Use::Branch)],
        Op::ImageWrite => vec![(1, Use::Address), (2, Use::Store)],
        Op::AccessChain | Op::InBoundsAccessChain | Op::PtrAccessChain | Op::InBoundsPtrAccessChain => {
            inst.ids_from(1).filter(|(_, id)| cx.constant(*id).is_none()).map(|(arg, _)| (arg, Use::Address)).collect()
        }
        op if op.is(OpTraits::ATOMIC) && inst.arg_count() > 3 && is_seen() => vec![(inst.arg_count() - 1, Use::Store)],
        _ => Vec::new(),
    }
}

fn check_operand(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, used_as: Use, judged: &mut Judged) {
    let ty = cx.arg_type(inst, arg);
    for path in cx.scalars(if inst.op == Op::CopyMemory { ty.pointee() } else { ty }) {
        let Some(found) = cx.unwritten(inst.id(arg), &path, inst) else { continue };
        judged.uses.insert(inst.offset);
        let name = match cx.op_of(found.id) {
            Op::Undef => None,
            _ => Some(name_of(cx, inst, arg, &path, &found)),
        };
        if is_exempt(cx, inst, found.id)
            || (found.is_mere_copy && can_be_spare(cx, inst, ty, &path, name.as_deref()))
            || !judged.sources.insert(found.id)
        {
            continue;
        }
        let (subject, effect) = (subject(cx, found.id, name.as_deref()), effect(used_as));
        let when = if found.is_on_every_path { "" } else { ", on some path" };
        let finding = report!(cx, UNINITIALIZED, inst, "{subject} {effect}{when}").arg(arg);
        let finding = found.notes(cx).into_iter().fold(finding, |it, (at, note)| it.related(cx.inst_at(at), note));
        finding.help(REMEDY);
        return;
    }
}

/// The part that is unwritten, or its vector if the next component is too.
fn name_of(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, path: &Path, found: &Unwritten) -> String {
    let name = cx.part_name(found.id, found.path.steps());
    let Some((0, outer)) = path.steps().split_last().map(|(last, outer)| (*last, outer)) else { return name };
    let next = cx.unwritten(inst.id(arg), &Path::join(outer, &[1]), inst).filter(|next| next.id == found.id);
    match (name.strip_suffix(".x"), next.map(|next| cx.part_name(next.id, next.path.steps()))) {
        (Some(vector), Some(next)) if next.strip_suffix(".y") == Some(vector) => vector.to_owned(),
        _ => name,
    }
}

fn is_from_opencl(cx: &Cx<'_>) -> bool {
    struct FromOpenCl(bool);
    let names_it = |inst: Inst<'_>| inst.op == Op::Source && SourceLanguage(inst.arg(0)) == SourceLanguage::OpenCL_C;
    cx.memo(|| FromOpenCl(cx.has(Capability::Kernel) || cx.instructions_from(HEADER_WORDS as u32).any(names_it))).0
}

/// What is another rule's to report, and the undefined vector that LLVM starts from to build a shorter one.
fn is_exempt(cx: &Cx<'_>, user: Inst<'_>, source: Id) -> bool {
    cx.is_never_written(source)
        || (cx.type_of(source).is_vector() && is_from_opencl(cx))
        || (cx.variable_storage(source) == Some(StorageClass::Output) && is_to_output(cx, user))
}

fn is_to_output(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    matches!(inst.op, Op::Store | Op::CopyMemory) && cx.arg_type(inst, 0).storage() == Some(StorageClass::Output)
}

/// Whether `inst` may well copy a scalar of a `ty` that nobody reads. An output is judged once it is final.
fn can_be_spare(cx: &Cx<'_>, inst: Inst<'_>, ty: Ty<'_>, path: &Path, name: Option<&str>) -> bool {
    match inst.op {
        _ if is_to_output(cx, inst) => true,
        // The format can have one component.
        Op::ImageWrite => path.steps().iter().any(|lane| *lane > 0),
        Op::Store | Op::CopyMemory => name.map_or(!ty.is_vector() || is_from_opencl(cx), is_padding),
        _ => false,
    }
}

/// Whether a member on the way to a part is named as padding is, or not at all.
fn is_padding(part: &str) -> bool {
    let is_spare = |member: &str| {
        member.starts_with('_')
            || ["pad", "unused", "reserved", "dummy", "align", "member"].iter().any(|it| member.contains(it))
    };
    part.to_lowercase().split('.').skip(1).any(is_spare)
}

/// The function that returns `id`, which is what glslang makes of one that ends without a value.
fn returner(cx: &Cx<'_>, id: Id) -> Option<Id> {
    let user = cx.function_at(cx.def(id)).and(cx.users_of(id).find(|user| user.op == Op::ReturnValue))?;
    Some(cx.function_at(user)?.id)
}

fn subject(cx: &Cx<'_>, source: Id, name: Option<&str>) -> String {
    match (name, returner(cx, source)) {
        (Some(name), _) => format!("`{name}` is uninitialized, and"),
        (None, Some(function)) => {
            let name = cx.identifier(function, None).unwrap_or_else(|| function.to_string());
            format!("`{name}` ends without a value, and its result")
        }
        (None, None) => "a value that was never set (an OpUndef)".into(),
    }
}

fn effect(used_as: Use) -> &'static str {
    match used_as {
        Use::Store => "goes into what is written here",
        Use::Address => "goes into this address",
        Use::Branch => "decides this branch",
    }
}

/// Runs do not tell whether an output that they saw written was kept.
fn can_discard_after(cx: &Cx<'_>, store: Inst<'_>) -> bool {
    let is_discard =
        |inst: &Inst<'_>| matches!(inst.op, Op::Kill | Op::TerminateInvocation | Op::DemoteToHelperInvocation);
    let earlier = cx.function_at(store).filter(|it| it.is_entry_point).map_or(0..0, |it| it.words.start..store.offset);
    cx.code().filter(is_discard).any(|discard| !earlier.contains(&discard.offset))
}

fn check_witness(cx: &Cx<'_>, witness: &Witness, judged: &mut Judged) {
    let Event::UndefinedValue { offset, invocation, used_as, source } = &witness.event else { return };
    let (id, name) = match source {
        Source::Uninitialized(element) => (element.variable, Some(element.name.as_str())),
        // The other kind is a component that a shuffle leaves open, to pad a vector.
        Source::Undef { offset } if cx.inst_at(*offset).op == Op::Undef => (cx.inst_at(*offset).result(), None),
        _ => return,
    };
    let inst = cx.inst_at(*offset);
    // Kernels copy a struct as bytes, where runs allow for padding.
    let is_copy = *used_as == Use::Store && !cx.has(Capability::Kernel) && name.is_some_and(is_padding);
    let is_operand = *used_as == Use::Branch && inst.id(0) == id;
    // A loop that a uniform bounds fills as much as the host makes it.
    let is_up_to_the_host = matches!(invocation, Invocation::Any)
        && !witness.conditions.is_empty()
        && Writes::of(cx).has_dynamic_index(cx, id);
    let is_shared = cx.type_of(id).storage() == Some(StorageClass::Workgroup);
    // Trial values for so many sizes and strides are unlikely to fit together.
    let is_far_fetched = is_shared && witness.conditions.len() > 2;
    if is_copy
        || is_far_fetched
        || is_up_to_the_host
        || is_operand
        || (is_to_output(cx, inst) && can_discard_after(cx, inst))
        || is_exempt(cx, inst, id)
        || !judged.uses.insert(*offset)
        || !judged.sources.insert(id)
    {
        return;
    }
    let (subject, effect, when) = (subject(cx, id, name), effect(*used_as), When(witness));
    let place = if matches!(invocation, Invocation::Any) { String::new() } else { format!(", in {invocation}") };
    let finding = report!(cx, UNINITIALIZED, inst, "{subject} {effect}{place}{when}");
    let notes = Unwritten { id, ..Unwritten::default() }.notes(cx);
    let remedy = if is_shared { "have an invocation write it first, and put a barrier after that" } else { REMEDY };
    notes.into_iter().fold(finding, |it, (at, note)| it.related(cx.inst_at(at), note)).witness(witness, remedy);
}
