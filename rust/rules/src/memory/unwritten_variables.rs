//! Variables that are read and never written.

use foldhash::HashSet;
use spvcheck_module::flow::Writes;

use crate::prelude::*;

rules! {
    lint UNWRITTEN = "lint/unwritten-variable", "SPIR-V OpVariable",
        "A Function, Private or Workgroup variable is read, but has no initializer and nothing writes to it.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&UNWRITTEN], check_module)], ..Topic::of(RULES) };

fn check_module(cx: &Cx<'_>) {
    if !cx.global_variables().chain(cx.code_with(&[Op::Variable])).any(|it| cx.is_never_written(it.result())) {
        return;
    }
    let (writes, mut reported) = (Writes::of(cx), HashSet::default());
    for inst in cx.code() {
        let arg = match inst.op {
            Op::Load => 0,
            Op::CopyMemory => 1,
            _ => continue,
        };
        let id = writes.root_of(cx, inst.id(arg));
        if cx.is_never_written(id)
            && cx.can_execute(inst)
            && (inst.op != Op::Load || is_used(cx, inst.result()))
            && reported.insert(id)
        {
            let name = &cx.variable_name(id).map_or_else(|| id.to_string(), |name| format!("`{name}`"));
            report!(cx, UNWRITTEN, inst, "{name} is read here, but nothing ever writes to it")
                .arg(arg)
                .declaration(cx, id);
        }
    }
}

fn is_used(cx: &Cx<'_>, id: Id) -> bool {
    cx.users_of(id).any(|user| !cx.only_mentions(user))
}
