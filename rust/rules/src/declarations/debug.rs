//! Names, sources and lines.

use crate::prelude::*;

rules! {
    guard NAME_TARGET = "debug/member-name-target", "SPIR-V OpMemberName", "OpMemberName names a member of a struct type.";
    error NAME_INDEX = "debug/member-name-index", "SPIR-V OpMemberName", "OpMemberName names a member that the struct has.";
    error FILE = "debug/file-not-a-string", "SPIR-V OpLine, OpSource", "The file of an OpLine or OpSource is an OpString.";
    warning ORPHAN = "debug/source-continued-orphan", "SPIR-V OpSourceContinued",
        "OpSourceContinued directly follows an OpSource that has text, or another OpSourceContinued.",
        evidence Evidence::KHRONOS_TESTS;
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::Line, Op::Source], check_file), (&[Op::SourceContinued], check_continued)],
    // Indexing checks a line's file, and leaves an `OpSource` with a file to the general reader.
    fast_paths: &[
        (&[Op::Line], |pass, words| pass.line(words).map(|()| true)),
        (&[Op::Source], |pass, words| pass.source(words).map(|()| true)),
    ],
    module: &[check_member_names],
    features: Features::MEMBER_NAMES,
    ..Topic::of(RULES)
};

fn check_member_names(cx: &Cx) {
    for offset in &cx.member_name_offsets {
        if let Some(&[_, id, member]) = cx.words.get(*offset as usize..).and_then(<[u32]>::first_chunk)
            && member as usize >= cx.ty(Id(id)).member_count()
        {
            _ = check_member_name(cx, cx.inst_at(*offset));
        }
    }
}

#[cold]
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

fn check_file(cx: &Cx, inst: Inst) {
    let index = if inst.op == Op::Line { 0 } else { 2 };
    if let Some(file) = inst.optional_arg(index).map(Id).filter(|file| cx.op_of(*file) != Op::String) {
        report!(cx, FILE, inst, "the file of {inst} must be an OpString, but {file} comes from {}", cx.op_of(file))
            .arg(index);
    }
}

/// The sorted offsets of the `OpSourceContinued` instructions that have nothing to continue.
struct Orphans(Vec<u32>);

fn check_continued(cx: &Cx, inst: Inst) {
    let orphans = cx.memo(|| {
        let mut has_text = false;
        let mut is_orphan = |inst: &Inst| {
            let is_text = inst.op == Op::SourceContinued || (inst.op == Op::Source && inst.arg_count() > 3);
            !std::mem::replace(&mut has_text, is_text) && inst.op == Op::SourceContinued
        };
        Orphans(cx.globals().filter(|inst| is_orphan(inst)).map(|inst| inst.offset).collect())
    });
    if orphans.0.binary_search(&inst.offset).is_ok() {
        report!(cx, ORPHAN, inst, "there is no source text for OpSourceContinued to continue");
    }
}
