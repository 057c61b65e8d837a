//! What a rule sees: the stages, the description, and somewhere to report.

use std::cell::OnceCell;
use std::ops::Deref;

use spvcheck_engine::{Api, Device, Knowledge};
use spvcheck_module::equal_range;

use super::description::Description;
use super::needs::Needs;
use super::shader::Shader;
use crate::module_set::Context;
use crate::{Stage, StageSet};

/// Those of Vulkan's pipelines: all but OpenCL's kernel.
pub const SHADER_STAGES: StageSet = StageSet::between(Stage::Vertex, Stage::Callable);
pub(super) const GRAPHICS: StageSet = StageSet::between(Stage::Vertex, Stage::Fragment);
pub(super) const RAY_TRACING: StageSet = StageSet::between(Stage::RayGeneration, Stage::Callable);

/// The features that rules here ask about and that a version of Vulkan guarantees.
const GUARANTEED: [(&str, (u8, u8)); 2] = [("maintenance4", (1, 3)), ("maintenance5", (1, 4))];

pub(super) struct Pipeline<'m> {
    /// In the order of their stages.
    pub shaders: &'m [Shader<'m>],
    pub stages: StageSet,
    pub description: &'m Description,
    cx: &'m Context<'m>,
    needs: OnceCell<Needs<'m>>,
}

impl<'m> Deref for Pipeline<'m> {
    type Target = Context<'m>;

    fn deref(&self) -> &Context<'m> {
        self.cx
    }
}

impl<'m> Pipeline<'m> {
    pub fn new(shaders: &'m [Shader<'m>], description: &'m Description, cx: &'m Context<'m>) -> Self {
        cx.findings.create_info.set(match shaders.first() {
            Some(first) if first.stage == Stage::Compute => "VkComputePipeline",
            Some(first) if RAY_TRACING.contains(first.stage) => "VkRayTracingPipeline",
            _ => "VkGraphicsPipeline",
        });
        let stages = shaders.iter().map(|shader| shader.stage).collect();
        Self { shaders, stages, description, cx, needs: OnceCell::new() }
    }

    pub fn has(&self, stage: Stage) -> bool {
        self.stages.contains(stage)
    }

    #[inline]
    pub fn all(&self, stage: Stage) -> &'m [Shader<'m>] {
        if !self.has(stage) {
            return &[];
        }
        equal_range(self.shaders, stage, |shader| shader.stage)
    }

    /// `None` too for a stage that is repeated: an error about either shader could be a cascade.
    #[inline]
    pub fn only(&self, stage: Stage) -> Option<&'m Shader<'m>> {
        if let [only] = self.all(stage) { Some(only) } else { None }
    }

    /// Each stage with the next, where the second takes its inputs from the first.
    pub fn neighbours(&self) -> impl Iterator<Item = (&'m Shader<'m>, &'m Shader<'m>)> {
        use Stage::{Fragment, Geometry, Mesh, TessControl, TessEvaluation, Vertex};
        let pairs = self.shaders.iter().zip(self.shaders.iter().skip(1));
        pairs.filter(|(producer, consumer)| {
            let are_neighbours = match (producer.stage, consumer.stage) {
                (Vertex, TessControl) | (TessControl, TessEvaluation) => true,
                (Vertex | TessEvaluation, Geometry | Fragment) | (Geometry, Fragment) => true,
                (Mesh, Fragment) => !self.has(Vertex),
                _ => false,
            };
            are_neighbours && self.only(producer.stage).and(self.only(consumer.stage)).is_some()
        })
    }

    /// The stage whose outputs are rasterized.
    pub fn last_before_fragment(&self) -> Option<&'m Shader<'m>> {
        let last = self.shaders.iter().map(|shader| shader.stage).rfind(|stage| *stage <= Stage::Mesh)?;
        self.only(last).filter(|_| !matches!(last, Stage::TessControl | Stage::Task))
    }

    /// The descriptors and push constants that the stages use.
    pub fn needs(&self) -> &Needs<'m> {
        self.needs.get_or_init(|| Needs::of(self.shaders, self.cx))
    }

    /// The target, if it is described in full.
    pub fn device(&self) -> Option<&'m Device> {
        self.settings.environment.device.as_ref().filter(|device| device.knowledge == Knowledge::Complete)
    }

    /// Whether a feature is enabled, where that is known. Unless the application says, all that is supported is.
    pub fn feature(&self, name: &str) -> Option<bool> {
        let target = &self.settings.environment;
        // A target that is not Vulkan stands for the newest one.
        let is_guaranteed =
            |(known, since): &(&str, _)| *known == name && (target.api != Api::Vulkan || target.api_version >= *since);
        let is_supported = self.device().map(|device| device.features.contains(name));
        let is_enabled = self.description.enabled.contains(name);
        match is_enabled || self.description.lists_every_feature {
            true => Some(is_enabled && is_supported != Some(false)),
            false => is_supported.or_else(|| GUARANTEED.iter().any(is_guaranteed).then_some(true)),
        }
    }

    /// Whether one of the features that would lift a rule is known to be enabled.
    pub fn is_lifted_by(&self, features: &[&str]) -> bool {
        features.iter().any(|name| self.feature(name) == Some(true))
    }
}
