//! Recursion in what an entry point reaches.

use spvcheck_engine::Api;

use crate::prelude::*;

rules! {
    error VULKAN = "call/recursion", "Vulkan, Standalone SPIR-V Validation",
        "No function that an entry point reaches calls itself, directly or through others.", vuids [4634];
    error OPENCL = "opencl/recursion", "OpenCL Environment, Validation Rules",
        "No function that a kernel reaches calls itself, directly or through others.";
    error OPENGL = "opengl/recursion", "ARB_gl_spirv A.spv.4", "No function that an entry point reaches calls itself, directly or through others.";
}

pub(super) static TOPIC: Topic =
    Topic { module: &[check_recursion], features: Features::RECURSION, ..Topic::of(RULES) };

fn check_recursion(cx: &Cx<'_>) {
    for call in cx.call_graph.recursive_calls.iter().map(|offset| cx.inst_at(*offset)) {
        let (callee, Some(reached)) = (call.id(0), cx.reached_in(call, ExecutionModels::all())) else { continue };
        let repeats = text!("{reached} can call {callee} while that is still running");
        match cx.settings.environment.api {
            Api::Vulkan => cx
                .report(&VULKAN, call, &repeats)
                .related(cx.def(reached.entry.function_id()), "the entry point's function is defined here"),
            Api::OpenCl => cx.report(&OPENCL, call, &repeats),
            Api::OpenGl => report!(cx, OPENGL, call, "this call of {callee} is recursive, which OpenGL does not allow"),
            _ => return,
        }
        .arg(0)
        .call_path(reached);
    }
}
