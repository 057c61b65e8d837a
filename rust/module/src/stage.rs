//! Stages as an application knows them, where the NV and EXT forms of an execution model are one.

use std::fmt::{self, Display, Formatter};

use spvcheck_grammar::ExecutionModel;

macro_rules! stages {
    ($($stage:ident = $name:literal for $($model:ident)|+,)+) => {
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
        }
    };
}

stages! {
    Vertex = "vertex" for Vertex,
    TessControl = "tess-control" for TessellationControl,
    TessEvaluation = "tess-evaluation" for TessellationEvaluation,
    Geometry = "geometry" for Geometry,
    Task = "task" for TaskEXT | TaskNV,
    Mesh = "mesh" for MeshEXT | MeshNV,
    Fragment = "fragment" for Fragment,
    Compute = "compute" for GLCompute,
    RayGeneration = "ray-generation" for RayGenerationKHR,
    Intersection = "intersection" for IntersectionKHR,
    AnyHit = "any-hit" for AnyHitKHR,
    ClosestHit = "closest-hit" for ClosestHitKHR,
    Miss = "miss" for MissKHR,
    Callable = "callable" for CallableKHR,
    Kernel = "kernel" for Kernel,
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
