//! Decorations that are repeated, or that contradict each other.

use std::cell::RefCell;

use Decoration as D;

use crate::prelude::*;

rules! {
    error REPEATED = "decoration/repeated", "SPIR-V 2.16.1", "An id or member has each decoration at most once, unless that decoration says otherwise.";
    error CONFLICT = "decoration/conflicting", "SPIR-V 2.16.1, 2.18.2",
        "An id or member does not have two decorations that contradict each other, such as RowMajor and ColMajor.";
    error REPEATED_BY_ID = "decoration/repeated-by-id-or-string", "SPIR-V 3.2.19",
        "A core decoration that takes an id is given once, and UserSemantic once for each string, whatever its letter case.",
        lenient [SEMANTIC];
    error EXTENSION_CONFLICT = "decoration/extension-conflict", "SPV_EXT_shader_tile_image; Intel's and Altera's extensions",
        "Decorations from extensions do not contradict each other or an execution mode, and no two variables have one \
         HostAccessINTEL name.";
    error INTERPOLATION = "interpolation/conflicting", "SPIR-V 2.16.2",
        "A variable or member has at most one of Flat and NoPerspective, and at most one of Patch, Centroid and Sample.";
}

const SEMANTIC: Leniency = Leniency::at(
    Evidence::compiler("llvm-spirv repeats it for the accesses to a member with the `annotate` attribute."),
    "`UserSemantic`",
    |_, _, inst| inst.op != Op::DecorateId,
);

pub(super) static TOPIC: Topic = Topic {
    decorations: &[(&[D::UserSemantic], check_semantic)],
    module: &[check_host_names],
    capabilities: &[Capability::GlobalVariableHostAccessINTEL],
    ..Topic::of(RULES)
};

/// What contradicts `kind`, and under which rule. Each pair is listed in one direction, so that it is reported once.
#[inline]
fn conflicts_of(kind: Decoration) -> (&'static [Decoration], &'static Rule) {
    match kind {
        D::BufferBlock => (&[D::Block], &CONFLICT),
        D::RowMajor => (&[D::ColMajor], &CONFLICT),
        D::Aliased => (&[D::Restrict], &CONFLICT),
        D::AliasedPointer => (&[D::RestrictPointer], &CONFLICT),
        D::OffsetIdEXT => (&[D::Offset], &CONFLICT),
        D::ArrayStrideIdEXT => (&[D::ArrayStride], &CONFLICT),
        D::NoContraction => (&[D::FPFastMathMode], &CONFLICT),
        D::NoPerspective => (&[D::Flat], &INTERPOLATION),
        D::Patch => (&[D::Centroid], &INTERPOLATION),
        D::Sample => (&[D::Patch, D::Centroid], &INTERPOLATION),
        D::StallFreeALTERA => (&[D::StallEnableALTERA], &EXTENSION_CONFLICT),
        D::RegisterMapKernelArgumentALTERA => (&[D::ConduitKernelArgumentALTERA], &EXTENSION_CONFLICT),
        _ => (&[], &CONFLICT),
    }
}

#[inline]
pub(super) fn check(cx: &Cx, decorated: Decorated) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    if matches!(kind, D::UserSemantic | D::FuncParamAttr) {
        return;
    }
    let (all, (conflicts, rule)) = (subject.decorations(cx), conflicts_of(kind));
    if let Some(first) = all.get(kind).filter(|first| !first.is_same_instruction(decorated)) {
        return check_repeat(cx, first, decorated);
    }
    let Some(other) = conflicts.iter().find_map(|other| all.get(*other)) else { return };
    if *rule == CONFLICT {
        report!(cx, CONFLICT, place_of(cx, decorated, other), "{subject} is decorated both {kind} and {}", other.kind)
            .related(other, format_args!("{} is applied here", other.kind))
            .declaration(cx, subject.id);
    } else if cx.op_of(subject.id) != Op::DecorationGroup {
        report!(cx, *rule, decorated, "{subject} cannot be both {kind} and {}", other.kind)
            .related(other, format_args!("{} is given here", other.kind));
    }
}

#[cold]
fn check_repeat(cx: &Cx, first: Decorated, again: Decorated) {
    let (kind, subject) = (again.kind, Subject::of(again));
    let is_allowed = match kind {
        // A repeat within a group is reported on the group.
        _ if again.inst().id(0) != subject.id && again.inst().id(0) == first.inst().id(0) => true,
        // These are given once for each cache level or float width.
        D::CacheControlLoadINTEL
        | D::CacheControlStoreINTEL
        | D::FunctionRoundingModeINTEL
        | D::FunctionDenormModeINTEL
        | D::FunctionFloatingPointModeINTEL => first.value() != again.value(),
        D::ArrayStrideIdEXT => false,
        D::AlignmentId | D::MaxByteOffsetId | D::CounterBuffer | D::UniformId if again.inst().op == Op::DecorateId => {
            report!(cx, REPEATED_BY_ID, again, "{subject} is decorated {kind} twice")
                .related(first, "the first is here");
            return;
        }
        _ => matches!(again.inst().op, Op::DecorateId | Op::DecorateString | Op::MemberDecorateString),
    };
    if !is_allowed {
        report!(cx, REPEATED, place_of(cx, again, first), "{subject} is decorated {kind} more than once")
            .declaration(cx, subject.id)
            .related(first, "first applied here");
    }
}

/// The group that brings one of two clashing decorations to their target, or else the later of them.
#[cold]
fn place_of(cx: &Cx, later: Decorated, earlier: Decorated) -> Place {
    let group = [later, earlier].into_iter().map(|it| it.inst().id(0)).find(|named| *named != later.target);
    group.map_or(later.into(), |group| cx.def(group).into())
}

/// Each UserSemantic so far, in lower case.
#[derive(Default)]
struct Semantics(RefCell<HashSet<(Subject, Vec<u8>)>>);

fn check_semantic(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (subject, name) = (Subject::of(decorated), decorated.string());
    if subject.decorations(cx).has_repeats()
        && cx.afford(decorated.parameters().len(), decorated)
        && !cx.memo(Semantics::default).0.borrow_mut().insert((subject, name.bytes().to_ascii_lowercase()))
    {
        report!(cx, REPEATED_BY_ID, decorated, "{subject} has the UserSemantic {name} twice")
            .arg(0)
            .declaration(cx, subject.id);
    }
}

fn check_host_names(cx: &Cx<'_>) {
    let mut first_with = HashMap::default();
    let named = cx.decorations_of([D::HostAccessINTEL]).filter(|it| cx.is(it.target, IdFlags::GLOBAL_VARIABLE));
    for again in named.take_while(|it| cx.afford(it.parameters().len(), *it)) {
        let first = *first_with.entry(again.parameters().get(1..)).or_insert(again);
        if first.target != again.target {
            report!(cx, EXTENSION_CONFLICT, again, "{} and {} have one name for the host", first.target, again.target)
                .arg(1)
                .related(first, "the first is here");
        }
    }
}
