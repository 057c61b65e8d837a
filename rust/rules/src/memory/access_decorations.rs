//! Accesses that a NonWritable or NonReadable decoration says the module does not make.

use spvcheck_module::Subject;
use spvcheck_module::access::Access;
use spvcheck_module::pointers::{Chain, member_index};

use crate::prelude::*;

rules! {
    lint AGAINST_DECORATION = "lint/access-against-decoration", "SPIR-V 3.2.19",
        "A global variable or a member of its block is written though it is NonWritable, or read though it is \
         NonReadable. A driver can drop the write, or read anything.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&AGAINST_DECORATION], check_uses)], ..Topic::of(RULES) };

const FORBIDDEN: [(Decoration, Access, &str); 2] = [
    (Decoration::NonWritable, Access::WRITE, "readonly, but is written"),
    (Decoration::NonReadable, Access::READ, "writeonly, but is read"),
];

fn check_uses(cx: &Cx<'_>) {
    if cx.decorations_of(FORBIDDEN.map(|(kind, ..)| kind)).next().is_none() {
        return;
    }
    for &found in cx.global_uses.iter() {
        let (id, inst) = (found.id, cx.inst_at(found.offset));
        if !cx.afford(inst.arg_count(), inst) {
            return;
        }
        let member = Chain::of(inst.op).and_then(|chain| chain.steps(cx, inst).find(|(ty, _)| ty.is_struct()));
        let member =
            member.map(|(block, index)| Subject { id: block.id(), member: Some(member_index(cx, index) as u32) });
        // A block often has no name, and its author thinks of the member.
        let subject = member.unwrap_or(Subject { id, member: None });
        for (kind, access, fault) in FORBIDDEN {
            if let Some(decorated) = cx.decorations(id).get(kind).or_else(|| member?.decorations(cx).get(kind))
                && cx.accesses().at(found).contains(access)
                && cx.can_execute(inst)
            {
                report!(cx, AGAINST_DECORATION, inst, "{subject} is {fault}")
                    .naming(cx, inst, id)
                    .related(decorated, format_args!("it is decorated {kind} here"));
            }
        }
    }
}
