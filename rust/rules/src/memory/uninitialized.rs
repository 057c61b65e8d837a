//! Values that nothing wrote, at the instruction where they make a difference.
//!
//! The analysis of values finds those in an invocation's own variables. Trial runs add what depends on an index, a loop
//! or another invocation.

use spvcheck_engine::check::{When, effect_of, notes_on};
use spvcheck_module::flow::{DISCARDS, Path, Uninitialized, Writes, part_type};
use spvcheck_trials::{Event, Invocation, Source, Use, Witness};

use crate::prelude::*;

rules! {
    lint UNINITIALIZED = "lint/uninitialized-value", "SPIR-V OpVariable, OpUndef",
        "A value that nothing wrote reaches memory that others see, an address or a branch. It is often 0 on one \
         device, and whatever a register last held on another.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&UNINITIALIZED], check_module)], ..Topic::of(RULES) };

const REMEDY: &str = "give it a value where it is declared, or on every path that leads here";

/// The instructions whose operands decide what other shaders run, or on what.
const LAUNCHES: &[Op] = &[
    Op::TraceRayKHR,
    Op::TraceRayMotionNV,
    Op::ExecuteCallableKHR,
    Op::RayQueryInitializeKHR,
    Op::RayQueryGenerateIntersectionKHR,
    Op::ReportIntersectionKHR,
    Op::EmitMeshTasksEXT,
    Op::SetMeshOutputsEXT,
];

/// What has had its finding, or needs none.
#[derive(Default)]
struct Reported {
    /// Variables and `OpUndef`s.
    sources: HashSet<Id>,
    /// The offsets of uses.
    uses: HashSet<u32>,
}

fn check_module(cx: &Cx<'_>) {
    let mut reported = Reported::default();
    if !cx.findings.has_errors() {
        // Fast path: with that for outputs, it halves the instructions of a linted run on small graphics shaders.
        cx.findings.unless_valid(!cx.may_use_undefined(), || {
            for inst in cx.code() {
                for (arg, used_as) in effective_operands(cx, inst) {
                    check_operand(cx, inst, arg, used_as, &mut reported);
                }
            }
        });
    }
    cx.witnesses().iter().for_each(|witness| check_witness(cx, witness, &mut reported));
}

/// The arguments of `inst` whose values the outside can tell.
fn effective_operands(cx: &Cx<'_>, inst: Inst<'_>) -> SmallVec<[(usize, Use); 4]> {
    use StorageClass as S;
    let is_seen = || {
        let storage = cx.arg_type(inst, 0).storage();
        is_to_payload(cx, inst)
            || matches!(
                storage,
                Some(
                    S::StorageBuffer | S::Uniform | S::PhysicalStorageBuffer | S::CrossWorkgroup | S::Output | S::Image
                )
            )
    };
    let (args, used_as) = match inst.op {
        Op::Store | Op::CopyMemory if is_seen() => (1..2, Use::Store),
        // A branch on `OpUndef` itself is an undefined operand.
        Op::BranchConditional | Op::Switch if cx.op_of(inst.id(0)) != Op::Undef => (0..1, Use::Branch),
        Op::ImageWrite => return SmallVec::from_slice(&[(1, Use::Address), (2, Use::Store)]),
        Op::AccessChain | Op::InBoundsAccessChain | Op::PtrAccessChain | Op::InBoundsPtrAccessChain => {
            (1..inst.arg_count(), Use::Address)
        }
        op if op.is(OpTraits::ATOMIC) && is_seen() => (3..inst.arg_count(), Use::Store),
        op if LAUNCHES.contains(&op) => (0..inst.arg_count(), Use::Operand),
        _ => return SmallVec::new(),
    };
    let is_wanted = |arg: &usize| {
        cx.constant(inst.id(*arg)).is_none() && (used_as != Use::Operand || !cx.arg_type(inst, *arg).is_pointer())
    };
    args.filter(is_wanted).map(|arg| (arg, used_as)).collect()
}

fn check_operand(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, used_as: Use, reported: &mut Reported) {
    let ty = cx.arg_type(inst, arg);
    let ty = if inst.op == Op::CopyMemory { ty.pointee() } else { ty };
    for path in cx.scalars(ty) {
        let Some(found) = cx.uninitialized(inst.id(arg), &path, inst) else { continue };
        reported.uses.insert(inst.offset);
        let is_variable = cx.op_of(found.id) != Op::Undef;
        let is_spare = || match is_variable {
            true => is_padding(cx, found.id, found.path.steps()),
            false => !ty.is_vector() || is_from_opencl(cx),
        };
        if is_exempt(cx, inst, found.id)
            || (found.is_only_copied && can_copy_unread(cx, inst, &path, is_spare))
            || !reported.sources.insert(found.id)
        {
            continue;
        }
        let name = is_variable.then(|| name_of(cx, inst, arg, ty, &found));
        let (subject, effect) = (subject(cx, found.id, name.as_deref()), effect_of(used_as));
        let when = if found.is_on_every_path { "" } else { ", on some path" };
        let remedy = match cx.variable_storage(found.id) {
            Some(StorageClass::Output) => "write the output before it is read, and again after each emitted vertex",
            _ => REMEDY,
        };
        report!(cx, UNINITIALIZED, inst, "{subject} {effect}{when}").arg(arg).notes(notes_on(cx, &found)).help(remedy);
        return;
    }
}

/// The part that is unwritten, or its vector if all of that is, as far as the operand takes it.
fn name_of(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, ty: Ty<'_>, found: &Uninitialized) -> String {
    let sources = cx.scalars(ty).into_iter().filter_map(|path| cx.uninitialized(inst.id(arg), &path, inst));
    let parts: Vec<_> = sources.filter(|other| other.id == found.id).map(|other| other.path).collect();
    let part = found.path.or_whole_vector(cx.type_of(found.id).pointee(), |other| parts.contains(other));
    cx.part_name(found.id, part.steps())
}

fn is_from_opencl(cx: &Cx<'_>) -> bool {
    struct FromOpenCl(bool);
    let names_it = |inst: Inst<'_>| {
        use SourceLanguage as L;
        inst.op == Op::Source && matches!(SourceLanguage(inst.arg(0)), L::OpenCL_C | L::OpenCL_CPP | L::CPP_for_OpenCL)
    };
    cx.memo(|| FromOpenCl(cx.has(Capability::Kernel) || cx.instructions().any(names_it))).0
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

/// Whether `inst` writes to what another shader of the same ray or task gets.
fn is_to_payload(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    use StorageClass as S;
    matches!(
        cx.arg_type(inst, 0).storage(),
        Some(
            S::RayPayloadKHR
                | S::IncomingRayPayloadKHR
                | S::CallableDataKHR
                | S::IncomingCallableDataKHR
                | S::HitAttributeKHR
                | S::TaskPayloadWorkgroupEXT
        )
    )
}

/// Whether `inst` may well copy a scalar that nobody reads. An output is judged once it is final, and a payload is
/// often passed half filled.
fn can_copy_unread(cx: &Cx<'_>, inst: Inst<'_>, path: &Path, is_spare: impl Fn() -> bool) -> bool {
    match inst.op {
        // The format can have one component.
        Op::ImageWrite => path.steps().iter().any(|lane| *lane > 0),
        Op::Store | Op::CopyMemory => is_to_output(cx, inst) || is_to_payload(cx, inst) || is_spare(),
        _ => false,
    }
}

/// Whether a member on the way to a part of `variable` is named as padding is, or not at all.
fn is_padding(cx: &Cx<'_>, variable: Id, path: &[u32]) -> bool {
    let mut ty = cx.type_of(variable).pointee();
    path.iter().any(|step| {
        let outer = ty;
        ty = part_type(outer, *step);
        outer.is_struct() && cx.identifier(outer.id(), Some(*step)).is_none_or(|name| is_named_as_padding(&name))
    })
}

fn is_named_as_padding(member: &str) -> bool {
    const WORDS: &[&str] = &["pad", "padding", "unused", "reserved", "dummy", "align"];
    // `padA` and `myPad0` have the word, and `paddle` does not.
    let mut spaced = String::new();
    for (previous, letter) in " ".chars().chain(member.chars()).zip(member.chars()) {
        spaced.extend((previous.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.push(letter.to_ascii_lowercase());
    }
    member.starts_with('_') || spaced.split(|c: char| !c.is_alphabetic()).any(|word| WORDS.contains(&word))
}

/// The function that returns `id`, which is what glslang makes of one that ends without a value.
fn function_returning(cx: &Cx<'_>, id: Id) -> Option<Id> {
    let user = cx.function_at(cx.def(id)).and(cx.users_of(id).find(|user| user.op == Op::ReturnValue))?;
    Some(cx.function_at(user)?.id)
}

fn subject(cx: &Cx<'_>, source: Id, name: Option<&str>) -> String {
    match (name, function_returning(cx, source)) {
        (Some(name), _) => format!("`{name}` is uninitialized, and"),
        (None, Some(function)) => {
            let name = cx.identifier(function, None).unwrap_or_else(|| function.to_string());
            format!("`{name}` ends without a value, and its result")
        }
        (None, None) => "a value that was never set (an OpUndef)".into(),
    }
}

/// A run sees the store to an output, and not whether the fragment is then discarded.
fn can_discard_after(cx: &Cx<'_>, store: Inst<'_>) -> bool {
    let earlier = cx.function_at(store).filter(|it| it.is_entry_point).map_or(0..0, |it| it.words.start..store.offset);
    cx.code_with(DISCARDS).any(|discard| !earlier.contains(&discard.offset))
}

fn check_witness(cx: &Cx<'_>, witness: &Witness, reported: &mut Reported) {
    let Event::UndefinedValue { offset, invocation, used_as, source } = &witness.event else { return };
    let (id, element) = match source {
        Source::Uninitialized(element) => (element.variable, Some(element)),
        // The other kind is a component that a shuffle leaves open, to pad a vector.
        Source::Undef { offset } if cx.inst_at(*offset).op == Op::Undef => (cx.inst_at(*offset).result(), None),
        _ => return,
    };
    let inst = cx.inst_at(*offset);
    // Kernels copy a struct as bytes, where runs allow for padding.
    let is_copy =
        *used_as == Use::Store && !cx.has(Capability::Kernel) && element.is_some_and(|it| is_padding(cx, id, &it.path));
    let is_operand = *used_as == Use::Branch && inst.id(0) == id;
    // A loop that a uniform bounds fills as much as the host makes it.
    let is_filled_by_parameter = matches!(invocation, Invocation::Any)
        && !witness.conditions.is_empty()
        && Writes::of(cx).has_dynamic_index(cx, id);
    let is_shared = cx.type_of(id).storage() == Some(StorageClass::Workgroup);
    // Trial values for so many sizes and strides are unlikely to fit together.
    let needs_many_parameters = is_shared && witness.conditions.len() > 2;
    if is_copy
        || needs_many_parameters
        || is_filled_by_parameter
        || is_operand
        || (is_to_output(cx, inst) && can_discard_after(cx, inst))
        || is_exempt(cx, inst, id)
        || !reported.uses.insert(*offset)
        || !reported.sources.insert(id)
    {
        return;
    }
    let (subject, effect, when) = (subject(cx, id, element.map(|it| &*it.name)), effect_of(*used_as), When(witness));
    let place = if matches!(invocation, Invocation::Any) { String::new() } else { format!(", in {invocation}") };
    let remedy = if is_shared { "have an invocation write it first, and put a barrier after that" } else { REMEDY };
    report!(cx, UNINITIALIZED, inst, "{subject} {effect}{place}{when}")
        .notes(notes_on(cx, &Uninitialized { id, ..Uninitialized::default() }))
        .witness(witness, remedy);
}
