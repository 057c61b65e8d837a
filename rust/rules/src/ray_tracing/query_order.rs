//! The order of the steps of a ray query: initialize, proceed, and only then work on a candidate.

use foldhash::HashSet;
use spvcheck_module::flow::{Path, Toggle, misplaced_toggles_of};

use crate::prelude::*;

rules! {
    lint ORDER = "lint/undefined-ray-query", "SPV_KHR_ray_query",
        "On every path, a ray query is used before it is initialized, has no candidate when one is confirmed or read, or \
         goes on after its traversal has ended.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&ORDER], check_module)], ..Topic::of(RULES) };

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
    if !cx.has(Capability::RayQueryKHR) || cx.has(Capability::Linkage) || cx.findings.has_errors() {
        return;
    }
    for variable in cx.global_variables().chain(cx.code_with(&[Op::Variable])) {
        if cx.variable_type(variable).without_arrays().op() == Op::TypeRayQueryKHR {
            let queries = queries_in(cx, variable.result()).unwrap_or_default();
            queries.iter().any(|path| check_query(cx, variable.result(), path));
        }
    }
}

/// Whether `inst` works on the query that its first operand points to, and not on the pointer or its memory.
fn is_step(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    !matches!(inst.op.class(), Some(Class::Memory | Class::Composite | Class::ControlFlow))
        && cx.arg_type(inst, 0).pointee().op() == Op::TypeRayQueryKHR
        && !cx.only_mentions(inst)
}

/// The parts of `variable` that steps work on. `None` if a pointer into it goes anywhere but to a chain or a call.
fn queries_in(cx: &Cx<'_>, variable: Id) -> Option<Vec<Path>> {
    let (mut pending, mut seen, mut queries) = (vec![(variable, Path::default())], HashSet::default(), Vec::new());
    while let Some((pointer, path)) = pending.pop() {
        for user in cx.users_of(pointer).filter(|user| !cx.only_mentions(*user)) {
            cx.afford(user.words.len() + path.steps().len(), user).then_some(())?;
            match user.op {
                Op::AccessChain | Op::InBoundsAccessChain => {
                    pending.push((user.result(), cx.path_through(&path, user)))
                }
                Op::FunctionCall => {
                    let names = cx.bindings(user)?.filter(|(_, id)| *id == pointer).map(|(it, _)| (it, path.clone()));
                    pending.extend(names.filter(|name| seen.insert(name.clone())));
                }
                _ if user.id(0) == pointer && is_step(cx, user) => queries.push(path.clone()),
                _ => return None,
            }
        }
    }
    queries.sort_unstable();
    queries.dedup();
    Some(queries)
}

/// Whether the query has a finding.
fn check_query(cx: &Cx<'_>, variable: Id, path: &Path) -> bool {
    STATES.into_iter().any(|(on, off, needing, fault)| {
        let toggle = |inst: Inst<'_>| match step_of(cx, inst)? {
            (query, step) if step == on => Some((query, Toggle::On)),
            (query, step) if off.contains(&step) => Some((query, Toggle::Off)),
            (query, step) => needing.contains(&step).then_some((query, Toggle::NeedsOn)),
        };
        let mut misplaced =
            misplaced_toggles_of(cx, (variable, path), toggle).into_iter().map(|it| cx.inst_at(it.offset));
        let Some(inst) = misplaced.find(|inst| matches!(toggle(*inst), Some((_, Toggle::NeedsOn)))) else {
            return false;
        };
        let name = &cx.part_name(variable, path.steps());
        report!(cx, ORDER, inst, "the ray query `{name}` {fault}").arg(0).declaration(cx, variable);
        true
    })
}

/// With the step comes the pointer to its query.
fn step_of(cx: &Cx<'_>, inst: Inst<'_>) -> Option<(Id, Step)> {
    let step = match inst.op {
        Op::Label => return ended_query(cx, inst).map(|query| (query, Step::End)),
        _ if !is_step(cx, inst) => return None,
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
    };
    Some((inst.id(0), step))
}

/// The query whose `Proceed` has just returned false, if that is the one way to `label`.
fn ended_query(cx: &Cx<'_>, label: Inst<'_>) -> Option<Id> {
    let &[source] = cx.cfg.predecessors.edges(cx.block_at(label)) else { return None };
    let branch = cx.terminator(source);
    if branch.op != Op::BranchConditional || branch.id(2) != label.result() || branch.id(1) == label.result() {
        return None;
    }
    let last = cx.instructions_in(source).filter(|inst| inst.op == Op::FunctionCall || is_step(cx, *inst)).last()?;
    (last.op == Op::RayQueryProceedKHR && last.result() == branch.id(0)).then(|| last.id(0))
}
