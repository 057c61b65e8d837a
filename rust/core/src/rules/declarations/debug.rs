//! Names, sources and lines.

use crate::rules::prelude::*;

rules! {
    guard NAME_TARGET = "debug/member-name-target", "SPIR-V OpMemberName", "OpMemberName names a member of a struct type.";
    error NAME_INDEX = "debug/member-name-index", "SPIR-V OpMemberName", "OpMemberName names a member that the struct has.";
    error FILE = "debug/file-not-a-string", "SPIR-V OpLine, OpSource", "The file of an OpLine or OpSource is an OpString.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::MemberName], check_member_name), (&[Op::Line, Op::Source], check_file)],
    ..Topic::of(RULES)
};

fn check_member_name(cx: &Cx, inst: Inst) -> Checked {
    let (id, member) = (inst.id(0), inst.arg(1));
    let ty = cx.ty(id);
    if !ty.is_struct() {
        return report!(
            cx,
            NAME_TARGET,
            inst,
            "OpMemberName needs a struct type, but {id} comes from {}",
            cx.op_of(id)
        )
        .arg(0)
        .stop();
    }
    if member as usize >= ty.member_count() {
        let count = Count(ty.member_count(), "member");
        report!(cx, NAME_INDEX, inst, "{ty} has {count}, so there is no member {member} to name")
            .arg(1)
            .related(ty, "declared here");
    }
    Ok(())
}

fn check_file(cx: &Cx, inst: Inst) -> Checked {
    let index = if inst.op == Op::Line { 0 } else { 2 };
    if let Some(file) = inst.optional_arg(index).map(Id).filter(|file| cx.op_of(*file) != Op::String) {
        report!(cx, FILE, inst, "the file of {inst} must be an OpString, but {file} comes from {}", cx.op_of(file))
            .arg(index);
    }
    Ok(())
}
