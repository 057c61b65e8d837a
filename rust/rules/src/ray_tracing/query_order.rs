//! The order of the steps of a ray query: initialize, proceed, and only then work on a candidate.

use foldhash::HashSet;
use spvcheck_module::flow::{Switch, misplaced_switches};

use crate::prelude::*;

rules! {
    lint ORDER = "lint/undefined-ray-query", "SPV_KHR_ray_query",
        "On every path, a ray query is used before it is initialized, has no candidate when one is confirmed or read, or \
         goes on after its traversal has ended.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&ORDER, check_module)], ..Topic::of(RULES) };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Initialize,
    Proceed,
    /// The label of a block that runs only after `Proceed` has returned false.
    End,
    Terminate,
    OnCandidate,
    Other,
}

/// The steps that turn a state on, that turn it off and that need it on, and what is wrong with those if it is off.
#[rustfmt::skip]
const STATES: [(Step, &[Step], &[Step], &str); 3] = [
    (Step::Initialize, &[], &[Step::Proceed, Step::Terminate, Step::OnCandidate, Step::Other],
        "is used before rayQueryInitializeEXT"),
    (Step::Proceed, &[Step::Initialize, Step::End], &[Step::OnCandidate],
        "has no candidate here: it has one only after rayQueryProceedEXT returns true"),
    (Step::Initialize, &[Step::End], &[Step::Proceed, Step::Terminate],
        "goes on after rayQueryProceedEXT has returned false"),
];

fn check_module(cx: &Cx<'_>) {
    let mut seen = HashSet::default();
    for inst in cx.code().filter(|inst| cx.has(Capability::RayQueryKHR) && is_step(*inst)) {
        let query = inst.id(0);
        if seen.insert(query) && is_followed(cx, query) && cx.afford(cx.words.len() / 4, inst) {
            check_query(cx, query);
        }
    }
}

fn is_step(inst: Inst<'_>) -> bool {
    inst.name().starts_with("OpRayQuery")
}

/// Whether it is a variable that has no other name, such as a parameter.
fn is_followed(cx: &Cx<'_>, query: Id) -> bool {
    let only_names = |user: Inst<'_>| {
        matches!(user.op, Op::EntryPoint | Op::ExtInst)
            || matches!(user.op.class(), Some(Class::Debug | Class::Annotation))
    };
    cx.is_variable(query)
        && !cx.has(Capability::Linkage)
        && cx.users_of(query).all(|user| is_step(user) || only_names(user))
}

fn check_query(cx: &Cx<'_>, query: Id) {
    let step_at = |inst: Inst<'_>| step_of(cx, query, inst);
    for (on, off, needing, fault) in STATES {
        let switch = |inst: Inst<'_>| match step_at(inst)? {
            step if step == on => Some(Switch::On),
            step if off.contains(&step) => Some(Switch::Off),
            step => needing.contains(&step).then_some(Switch::NeedsOn),
        };
        let mut misplaced = misplaced_switches(cx, switch).into_iter().map(|found| cx.inst_at(found.offset));
        if let Some(inst) = misplaced.find(|inst| matches!(switch(*inst), Some(Switch::NeedsOn))) {
            report!(cx, ORDER, inst, "the ray query {query} {fault}").arg(0).declaration(cx, query);
            return;
        }
    }
}

fn step_of(cx: &Cx<'_>, query: Id, inst: Inst<'_>) -> Option<Step> {
    Some(match inst.op {
        Op::Label => return follows_end(cx, query, inst).then_some(Step::End),
        _ if inst.id(0) != query || !is_step(inst) => return None,
        Op::RayQueryInitializeKHR => Step::Initialize,
        Op::RayQueryProceedKHR => Step::Proceed,
        Op::RayQueryTerminateKHR => Step::Terminate,
        Op::RayQueryConfirmIntersectionKHR
        | Op::RayQueryGenerateIntersectionKHR
        | Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR => Step::OnCandidate,
        _ if cx.constant(inst.id(1)) == Some(RayQueryIntersection::RayQueryCandidateIntersectionKHR.0.into()) => {
            Step::OnCandidate
        }
        _ => Step::Other,
    })
}

/// Whether the one way to `label` is a branch on the query's last step, a `Proceed` that returned false.
fn follows_end(cx: &Cx<'_>, query: Id, label: Inst<'_>) -> bool {
    let &[source] = cx.cfg.predecessors.edges(cx.block_at(label)) else { return false };
    let branch = cx.terminator(source);
    let last_step = || cx.instructions_in(source).filter(|inst| inst.id(0) == query && is_step(*inst)).last();
    branch.op == Op::BranchConditional
        && branch.id(2) == label.result()
        && branch.id(1) != label.result()
        && last_step().is_some_and(|step| step.op == Op::RayQueryProceedKHR && step.result() == branch.id(0))
}
