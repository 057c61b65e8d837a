//! Variables that are read and never written.

use foldhash::HashSet;
use spvcheck_module::flow::Writes;

use crate::prelude::*;

rules! {
    lint UNWRITTEN = "lint/unwritten-variable", "SPIR-V OpVariable",
        "A Function, Private or Workgroup variable is read, but has no initializer and nothing writes to it.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&UNWRITTEN, check_module)], ..Topic::of(RULES) };

fn check_module(cx: &Cx<'_>) {
    let (writes, mut reported) = (Writes::of(cx), HashSet::default());
    for inst in cx.code() {
        let arg = match inst.op {
            Op::Load => 0,
            Op::CopyMemory => 1,
            _ => continue,
        };
        let id = writes.root_of(cx, inst.id(arg));
        if is_never_written(cx, id)
            && cx.can_execute(inst)
            && (inst.op != Op::Load || is_used(cx, inst.result()))
            && reported.insert(id)
        {
            report!(cx, UNWRITTEN, inst, "{id} is read here, but nothing ever writes to it")
                .arg(arg)
                .declaration(cx, id);
        }
    }
}

/// What is read from such a variable is this rule's to report, and no other's.
pub(crate) fn is_never_written(cx: &Cx<'_>, id: Id) -> bool {
    let variable = cx.def(id);
    let held = cx.variable_type(variable);
    // Workgroup blocks are all the same memory.
    variable.op == Op::Variable
        && variable.arg_count() == 1
        && matches!(
            StorageClass(variable.arg(0)),
            StorageClass::Function | StorageClass::Private | StorageClass::Workgroup
        )
        && !held.contains(Contains::BLOCK | Contains::OTHER_OPAQUE)
        && !Writes::of(cx).may_write(cx, id)
}

/// A value that is only named, or only put back into variables, has not yet done harm.
fn is_used(cx: &Cx<'_>, id: Id) -> bool {
    cx.users_of(id).any(|user| !matches!(user.op.class(), Some(Class::Debug | Class::Annotation)))
}
