//! Recursion in what an entry point reaches.

use crate::prelude::*;

rules! {
    error OPENCL = "opencl/recursion", "OpenCL Environment, Validation Rules",
        "No function that a kernel reaches calls itself, directly or through others.";
    error OPENGL = "opengl/recursion", "ARB_gl_spirv A.spv.4", "No function that an entry point reaches calls itself, directly or through others.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.is_opencl() || settings.is_opengl(),
    module: &[check_recursion],
    features: Features::RECURSION,
    ..Topic::of(RULES)
};

fn check_recursion(cx: &Cx<'_>) {
    for call in cx.call_graph.recursive_calls.iter().map(|offset| cx.inst_at(*offset)) {
        let (callee, Some(reached)) = (call.id(0), cx.reached_in(call, Stages::all())) else { continue };
        match cx.is_opencl() {
            true => report!(cx, OPENCL, call, "{reached} can call {callee} while that is still running"),
            false => report!(cx, OPENGL, call, "this call of {callee} is recursive, which OpenGL does not allow"),
        }
        .arg(0)
        .call_path(reached);
    }
}
