//! The form of annotation instructions, and decoration groups.

use super::parameters::check_parameters;
use crate::prelude::*;
use spvcheck_engine::operands::scopes::check_execution_scope;
use spvcheck_module::takes_string;

rules! {
    error INSTRUCTION = "decoration/wrong-instruction", "SPIR-V OpDecorate, OpDecorateId",
        "A decoration whose parameters are ids is applied by OpDecorateId or OpMemberDecorateIdEXT, and no other is.";
    error NOT_A_STRING = "decoration/not-a-string", "SPIR-V OpDecorateString",
        "OpDecorateString and OpMemberDecorateString are for decorations that take only strings. Any other has no effect there.";
    error NOT_A_STRUCT = "decoration/member-of-non-struct", "SPIR-V OpMemberDecorate", "Only struct types have members to decorate.";
    error MEMBER_INDEX = "decoration/member-index", "SPIR-V OpMemberDecorate", "A decorated member is one that the struct has.";
    error NOT_A_GROUP = "decoration/not-a-group", "SPIR-V OpGroupDecorate",
        "OpGroupDecorate and OpGroupMemberDecorate apply an OpDecorationGroup that comes before them.";
    error GROUP_USE = "decoration/group-as-target", "SPIR-V OpDecorationGroup",
        "A decoration group collects decorations from OpDecorate. It is not the target of another group, of OpDecorateId or of OpDecorateString.";
    error GROUP_REPEAT = "decoration/repeated-group-target", "SPIR-V OpGroupDecorate", "OpGroupDecorate lists each target once.";
    warning AFTER_GROUP = "decoration/after-group", "SPIR-V OpDecorationGroup", "The decorations of a group come before its OpDecorationGroup.",
        evidence Evidence::KHRONOS_TESTS;
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::DecorateId], check_decorate_id),
        (&[Op::MemberDecorateIdEXT], check_member_decorate_id),
        (&[Op::DecorateString, Op::MemberDecorateString], check_decorate_string),
        (&[Op::DecorationGroup], check_group_comes_last),
        (&[Op::GroupDecorate], check_group_decorate),
        (&[Op::GroupMemberDecorate], check_group_member_decorate),
    ],
    ..Topic::of(RULES)
};

fn takes_ids(kind: Decoration) -> bool {
    kind.info().is_some_and(|info| info.parameters().iter().any(|operand| operand.kind.info().category == Category::Id))
}

/// Reports a decoration with id parameters that an instruction for literals applies.
#[inline]
pub(super) fn check_literal_form(cx: &Cx, decorated: Decorated) {
    let kind = decorated.kind;
    // spirv-val knows ConditionalINTEL only in OpDecorate, so producers write that.
    if takes_ids(kind) && kind != Decoration::ConditionalINTEL {
        let inst = decorated.inst();
        if !matches!(inst.op, Op::DecorateId | Op::MemberDecorateIdEXT) {
            let wanted = if decorated.member().is_some() { Op::MemberDecorateIdEXT } else { Op::DecorateId };
            report!(cx, INSTRUCTION, decorated, "{kind} takes an id, so it needs {wanted} rather than {inst}");
        }
    }
}

fn check_decorate_string(cx: &Cx, inst: Inst) {
    let index = if inst.op == Op::DecorateString { 1 } else { 2 };
    let kind = Decoration(inst.arg(index));
    if cx.op_of(inst.id(0)) == Op::DecorationGroup {
        report!(cx, GROUP_USE, inst, "{inst} cannot add to the decoration group {}", inst.id(0))
            .arg(0)
            .declaration(cx, inst.id(0));
    } else if !takes_string(kind) {
        report!(
            cx,
            NOT_A_STRING,
            inst,
            "{inst} is for decorations that take only strings, so {kind} has no effect in it"
        )
        .arg(index);
    }
}

fn check_decorate_id(cx: &Cx, inst: Inst) {
    let (target, kind) = (inst.id(0), Decoration(inst.arg(1)));
    if !takes_ids(kind) {
        report!(cx, INSTRUCTION, inst, "{kind} takes no id, so it needs OpDecorate rather than {inst}").arg(1);
    } else if cx.op_of(target) == Op::DecorationGroup {
        report!(cx, GROUP_USE, inst, "{inst} cannot add to the decoration group {target}")
            .arg(0)
            .declaration(cx, target);
    } else {
        check_parameters(cx, inst, 2);
        if kind == Decoration::UniformId {
            check_execution_scope(cx, inst, 2);
        }
    }
}

fn check_member_decorate_id(cx: &Cx, inst: Inst) {
    let kind = Decoration(inst.arg(2));
    if kind == Decoration::OffsetIdEXT {
        check_parameters(cx, inst, 3);
    } else if takes_ids(kind) {
        report!(cx, INSTRUCTION, inst, "{inst} is only for OffsetIdEXT, not {kind}").arg(2);
    } else {
        report!(cx, INSTRUCTION, inst, "{kind} takes no id, so it needs OpMemberDecorate rather than {inst}").arg(2);
    }
}

/// Whether arguments `index` and `index + 1` are a struct type and one of its members; reports them if not.
pub(super) fn check_member(cx: &Cx, inst: Inst, index: usize) -> bool {
    let (id, member) = (inst.id(index), inst.arg(index + 1));
    let ty = cx.ty(id);
    if !ty.is_struct() {
        report!(cx, NOT_A_STRUCT, inst, "{inst} needs a struct type, but {id} comes from {}", cx.op_of(id))
            .arg(index)
            .declaration(cx, id);
    } else if member as usize >= ty.member_count() {
        let count = Count(ty.member_count(), "member");
        report!(cx, MEMBER_INDEX, inst, "{ty} has {count}, so there is no member {member} to decorate")
            .arg(index + 1)
            .declaration(cx, id);
    }
    (member as usize) < ty.member_count()
}

fn check_group(cx: &Cx, inst: Inst) {
    let id = inst.id(0);
    let group = cx.def(id);
    if group.op != Op::DecorationGroup {
        report!(cx, NOT_A_GROUP, inst, "{inst} needs a decoration group, but {id} comes from {group}")
            .arg(0)
            .declaration(cx, id);
    } else if group.offset > inst.offset {
        report!(cx, NOT_A_GROUP, inst, "the decoration group {id} is applied before it is defined")
            .arg(0)
            .declaration(cx, id);
    }
}

fn check_group_decorate(cx: &Cx, inst: Inst) {
    check_group(cx, inst);
    // A few targets are compared faster than they are hashed.
    let (mut seen, targets) = (HashSet::default(), inst.args());
    for (index, id) in inst.ids_from(1) {
        let is_repeat = if targets.len() <= 16 { targets[1..index].contains(&id.0) } else { !seen.insert(id) };
        if is_repeat {
            report!(cx, GROUP_REPEAT, inst, "{id} is listed twice among the targets").arg(index);
        } else if cx.op_of(id) == Op::DecorationGroup {
            report!(cx, GROUP_USE, inst, "{id} is a decoration group, so a group cannot be applied to it")
                .arg(index)
                .declaration(cx, id);
        }
    }
}

fn check_group_member_decorate(cx: &Cx, inst: Inst) {
    check_group(cx, inst);
    for index in (1..inst.arg_count()).step_by(2) {
        check_member(cx, inst, index);
    }
}

fn check_group_comes_last(cx: &Cx<'_>, group: Inst<'_>) {
    let id = group.result();
    if let Some(late) = cx.decorations(id).iter().find(|decorated| decorated.inst().offset > group.offset) {
        report!(cx, AFTER_GROUP, late, "{} must be given to the group {id} before that is declared", late.kind)
            .declaration(cx, id);
    }
}
