//! The columns of the table of built-ins.

use super::shape::Shape;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InVulkan {
    /// Its chapter on shader interfaces gives the type, stages and VUIDs of the row.
    Described,
    /// It exists, but that chapter leaves it out or it has rules of its own.
    Allowed,
    Absent,
}

/// Where a variable may wrap the built-in's own type in an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arraying {
    Never,
    /// In stages that see several vertices at once.
    PerVertex,
    /// In mesh shaders, and MeshEXT demands it.
    PerPrimitive,
    /// In MeshEXT alone.
    PerPrimitiveExt,
}

/// VUIDs, or 0 where Vulkan has none.
#[derive(Clone, Copy)]
pub(super) struct Vuids {
    pub(super) stage: u32,
    /// For a storage class that no stage takes.
    pub(super) storage: u32,
    /// For an input in a stage that takes only an output, and the reverse.
    pub(super) not_input: u32,
    pub(super) not_output: u32,
    pub(super) ty: u32,
    pub(super) mesh_type: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Spec {
    pub(super) built_in: BuiltIn,
    pub(super) in_vulkan: InVulkan,
    pub(super) shape: Shape,
    pub(super) arraying: Arraying,
    pub(super) input: ExecutionModels,
    pub(super) output: ExecutionModels,
    pub(super) vuids: Vuids,
    /// Its faults are reported by the `nonstandard` rules. They differ from their twins only in name, which is permanent.
    pub(super) is_nonstandard: bool,
    /// Stages in which a wrong stage or direction is reported by the `nonstandard` rules.
    pub(super) nonstandard_stages: ExecutionModels,
    pub(super) can_be_member: bool,
    /// Its type in OpenCL, given the width of an address.
    pub(super) opencl_type: Option<fn(u32) -> Pattern>,
    /// What OpenGL has in its place.
    pub(super) opengl_substitute: Option<BuiltIn>,
    /// What its extension asks in any environment. Vulkan says all this, and more, for itself.
    pub(super) extension_stages: ExecutionModels,
    pub(super) extension_type: Option<Shape>,
}

/// Most built-ins have consecutive VUIDs for stage, storage class and type, from `first`.
pub(super) const fn input(built_in: BuiltIn, stages: ExecutionModels, shape: Shape, first: u32) -> Spec {
    Spec {
        built_in,
        in_vulkan: InVulkan::Described,
        shape,
        arraying: Arraying::Never,
        input: stages,
        output: ExecutionModels::empty(),
        vuids: Vuids { stage: first, storage: first + 1, not_input: 0, not_output: 0, ty: first + 2, mesh_type: 0 },
        is_nonstandard: false,
        nonstandard_stages: ExecutionModels::empty(),
        can_be_member: true,
        opencl_type: None,
        opengl_substitute: None,
        extension_stages: ExecutionModels::all(),
        extension_type: None,
    }
}

pub(super) const fn output(built_in: BuiltIn, stages: ExecutionModels, shape: Shape, first: u32) -> Spec {
    Spec { output: stages, ..input(built_in, ExecutionModels::empty(), shape, first) }
}

/// An input of every stage, whose VUIDs start with the storage class.
pub(super) const fn everywhere(built_in: BuiltIn, shape: Shape, first: u32) -> Spec {
    let mut spec = input(built_in, ExecutionModels::all(), shape, first - 1);
    spec.vuids.stage = 0;
    spec
}

/// An input of some stages and an output of others. The VUIDs are in the order of the fields of [`Vuids`].
pub(super) const fn passed(
    built_in: BuiltIn,
    input: ExecutionModels,
    stages: ExecutionModels,
    shape: Shape,
    numbers: [u32; 5],
) -> Spec {
    let [stage, storage, not_input, not_output, ty] = numbers;
    let vuids = Vuids { stage, storage, not_input, not_output, ty, mesh_type: 0 };
    Spec { input, vuids, ..output(built_in, stages, shape, stage) }
}

/// One that Vulkan does not describe.
pub(super) const fn other(built_in: BuiltIn, in_vulkan: InVulkan) -> Spec {
    Spec { in_vulkan, ..passed(built_in, ExecutionModels::empty(), ExecutionModels::empty(), Shape::of(INT), [0; 5]) }
}

impl Spec {
    pub(super) const fn opencl(self, ty: fn(u32) -> Pattern) -> Self {
        Self { opencl_type: Some(ty), ..self }
    }

    pub(super) const fn opengl_has(self, substitute: BuiltIn) -> Self {
        Self { opengl_substitute: Some(substitute), ..self }
    }

    pub(super) const fn extension_stages(self, extension_stages: ExecutionModels) -> Self {
        Self { extension_stages, ..self }
    }

    pub(super) const fn extension_type(self, shape: Shape) -> Self {
        Self { extension_type: Some(shape), ..self }
    }

    pub(super) const fn nonstandard(self) -> Self {
        Self { is_nonstandard: true, ..self }
    }

    pub(super) const fn nonstandard_in(self, nonstandard_stages: ExecutionModels) -> Self {
        Self { nonstandard_stages, ..self }
    }

    pub(super) const fn never_a_member(self) -> Self {
        Self { can_be_member: false, ..self }
    }

    pub(super) const fn per_vertex(self) -> Self {
        Self { arraying: Arraying::PerVertex, ..self }
    }

    pub(super) const fn arrayed(mut self, arraying: Arraying, mesh_type: u32) -> Self {
        (self.arraying, self.vuids.mesh_type) = (arraying, mesh_type);
        self
    }

    /// For those whose VUIDs have a gap.
    pub(super) const fn numbered(mut self, storage: u32, ty: u32) -> Self {
        (self.vuids.storage, self.vuids.ty) = (storage, ty);
        self
    }
}
