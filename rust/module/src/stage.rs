//! Stages as an application knows them, where the NV and EXT forms of an execution model are one.

use std::fmt::{self, Display, Formatter};

use spvcheck_grammar::ExecutionModel;

use crate::ExecutionModels;

macro_rules! stages {
    ($($stage:ident = $name:literal for $($model:ident)|+ $(, $flag:ident $bit:literal)?;)+) => {
        /// In the order in which they run. Shown by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Stage { $($stage),+ }

        impl Stage {
            pub const ALL: &[Self] = &[$(Self::$stage),+];

            pub fn of(model: ExecutionModel) -> Option<Self> {
                match model {
                    $($(ExecutionModel::$model)|+ => Some(Self::$stage),)+
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$stage => $name,)+ }
            }

            pub fn models(self) -> ExecutionModels {
                match self { $(Self::$stage => $(ExecutionModels::of(ExecutionModel::$model))|+,)+ }
            }

            /// Each of Vulkan's, with the name and the number of its bit in `VkShaderStageFlags`.
            pub const IN_VULKAN: &[(Self, &str, u32)] =
                &[$($((Self::$stage, concat!("VK_SHADER_STAGE_", stringify!($flag)), $bit),)?)+];
        }
    };
}

stages! {
    Vertex = "vertex" for Vertex, VERTEX_BIT 0;
    TessControl = "tess-control" for TessellationControl, TESSELLATION_CONTROL_BIT 1;
    TessEvaluation = "tess-evaluation" for TessellationEvaluation, TESSELLATION_EVALUATION_BIT 2;
    Geometry = "geometry" for Geometry, GEOMETRY_BIT 3;
    Task = "task" for TaskEXT | TaskNV, TASK_BIT_EXT 6;
    Mesh = "mesh" for MeshEXT | MeshNV, MESH_BIT_EXT 7;
    Fragment = "fragment" for Fragment, FRAGMENT_BIT 4;
    Compute = "compute" for GLCompute, COMPUTE_BIT 5;
    RayGeneration = "ray-generation" for RayGenerationKHR, RAYGEN_BIT_KHR 8;
    Intersection = "intersection" for IntersectionKHR, INTERSECTION_BIT_KHR 12;
    AnyHit = "any-hit" for AnyHitKHR, ANY_HIT_BIT_KHR 9;
    ClosestHit = "closest-hit" for ClosestHitKHR, CLOSEST_HIT_BIT_KHR 10;
    Miss = "miss" for MissKHR, MISS_BIT_KHR 11;
    Callable = "callable" for CallableKHR, CALLABLE_BIT_KHR 13;
    Kernel = "kernel" for Kernel;
}

impl Stage {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stage| stage.name() == name)
    }
}

impl Display for Stage {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StageSet(u16);

impl StageSet {
    /// From `first` to `last`, both included.
    pub const fn between(first: Stage, last: Stage) -> Self {
        Self((2 << last as u16) - (1 << first as u16))
    }

    pub fn contains(self, stage: Stage) -> bool {
        self.0 & 1 << stage as u16 != 0
    }

    pub fn insert(&mut self, stage: Stage) {
        self.0 |= 1 << stage as u16;
    }

    pub fn iter(self) -> impl Iterator<Item = Stage> {
        Stage::ALL.iter().copied().filter(move |stage| self.contains(*stage))
    }
}

impl FromIterator<Stage> for StageSet {
    fn from_iter<I: IntoIterator<Item = Stage>>(stages: I) -> Self {
        Self(stages.into_iter().fold(0, |bits, stage| bits | 1 << stage as u16))
    }
}
