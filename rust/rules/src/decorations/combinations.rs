//! Decorations that are repeated, or that contradict each other.

use Decoration as D;

use super::Subject;
use crate::prelude::*;

rules! {
    error REPEATED = "decoration/repeated", "SPIR-V 2.16.1", "An id or member has each decoration at most once, unless that decoration says otherwise.";
    error CONFLICT = "decoration/conflicting", "SPIR-V 2.16.1, 2.18.2",
        "An id or member does not have two decorations that contradict each other, such as RowMajor and ColMajor.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

/// Each pair is listed in one direction, so that it is reported once.
#[inline]
fn rival_of(kind: Decoration) -> Option<Decoration> {
    Some(match kind {
        D::BufferBlock => D::Block,
        D::RowMajor => D::ColMajor,
        D::Aliased => D::Restrict,
        D::AliasedPointer => D::RestrictPointer,
        D::OffsetIdEXT => D::Offset,
        D::ArrayStrideIdEXT => D::ArrayStride,
        D::NoContraction => D::FPFastMathMode,
        _ => return None,
    })
}

#[inline]
pub(super) fn check(cx: &Cx, decorated: Decorated) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    if matches!(kind, D::UserSemantic | D::FuncParamAttr) {
        return;
    }
    let all = subject.decorations(cx);
    if let Some(first) = all.get(kind).filter(|first| !first.is_same_instruction(decorated)) {
        check_repeat(cx, first, decorated);
    } else if let Some(rival) = rival_of(kind).and_then(|rival| all.get(rival)) {
        report!(cx, CONFLICT, place_of(cx, decorated, rival), "{subject} is decorated both {kind} and {}", rival.kind)
            .related(rival, format_args!("{} is applied here", rival.kind))
            .declaration(cx, subject.id);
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
