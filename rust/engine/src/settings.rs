//! What a module is validated against. Environments are plain data: the core knows none by name.

mod table;

use bitflags::bitflags;
use foldhash::{HashMap, HashSet};
use spvcheck_grammar::{Capability, CapabilitySet, Version};
use spvcheck_module::constants::{SpecKey, SpecValue};
use spvcheck_module::heaps::DescriptorLayouts;
use spvcheck_trials::Assumption;

pub use table::{Group, Kind, Limits, Setting, all_settings};

/// The most errors, and the most warnings, that one report holds.
pub const MAX_DIAGNOSTICS: usize = 100_000;
const DEFAULT_MAX_ERRORS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    Universal,
    Vulkan,
    OpenCl,
    OpenGl,
}

#[derive(Clone, Debug)]
pub struct Environment {
    /// What messages call it, such as "Vulkan 1.3".
    pub title: String,
    pub api: Api,
    pub api_version: (u8, u8),
    /// The newest SPIR-V that it takes.
    pub spirv_version: Version,
    /// The capabilities that it takes without an extension; `None` for all.
    pub capabilities: Option<CapabilitySet>,
    /// Pairs of a capability and another one whose declaration makes it acceptable.
    pub unlocked_capabilities: Vec<(Capability, Capability)>,
    /// Its features and limits, where it says anything about them.
    pub device: Option<Device>,
}

/// What an implementation offers, by the names that its API uses.
#[derive(Clone, Debug, Default)]
pub struct Device {
    pub knowledge: Knowledge,
    /// Its versions, extensions and features, and those of its properties that either hold or do not.
    pub features: HashSet<String>,
    /// A limit that is absent is not checked.
    pub limits: HashMap<String, i64>,
    /// Capabilities that it takes whatever its features are.
    pub capabilities: CapabilitySet,
    /// For each capability that the API knows, the features of which one enables it.
    pub capability_enablers: HashMap<Capability, Vec<String>>,
    /// The same for SPIR-V extensions.
    pub extension_enablers: HashMap<String, Vec<String>>,
}

/// How much a [`Device`] tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Knowledge {
    /// What a version of the API guarantees. It is believed to have any extension, and any capability that is declared.
    #[default]
    Guarantees,
    /// All that it has.
    Complete,
    /// Nothing: the report lists what the module demands instead of checking it.
    Wanted,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            title: format!("SPIR-V {}", Version::LATEST),
            api: Api::Universal,
            api_version: (0, 0),
            spirv_version: Version::LATEST,
            capabilities: None,
            unlocked_capabilities: Vec::new(),
            device: None,
        }
    }
}

bitflags! {
    /// spirv-val's switches, with those that the environment or another switch implies already set.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Options: u32 {
        const RELAX_STRUCT_STORE = 1 << 0;
        const RELAX_LOGICAL_POINTER = 1 << 1;
        const RELAX_BLOCK_LAYOUT = 1 << 2;
        const UNIFORM_BUFFER_STANDARD_LAYOUT = 1 << 3;
        const SCALAR_BLOCK_LAYOUT = 1 << 4;
        const WORKGROUP_SCALAR_BLOCK_LAYOUT = 1 << 5;
        const SKIP_BLOCK_LAYOUT = 1 << 6;
        const ALLOW_LOCALSIZEID = 1 << 7;
        const ALLOW_OFFSET_TEXTURE_OPERAND = 1 << 8;
        const ALLOW_VULKAN_32_BIT_BITWISE = 1 << 9;
        const BEFORE_HLSL_LEGALIZATION = 1 << 10;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub environment: Environment,
    pub options: Options,
    pub limits: Limits,
    pub descriptor_layouts: DescriptorLayouts,
    /// Makes warnings errors, and turns pedantic rules on.
    pub strict: bool,
    /// Makes warnings errors.
    pub warnings_are_errors: bool,
    /// Turns lints on.
    pub lint: bool,
    /// The run stops after this many errors; between 1 and [`MAX_DIAGNOSTICS`].
    pub max_errors: usize,
    /// Only blocking rules keep other checks from running, so that an error which the caller accepts hides nothing.
    pub keeps_going: bool,
    /// By a rule's name, how it is reported whatever its level: `None` for not at all. A guard here has no effect.
    pub severities: HashMap<String, Option<Severity>>,
    /// With these values, even none, specialization constants are evaluated before rules run.
    pub specialization: Option<Vec<(SpecKey, SpecValue)>>,
    /// What the host passes, for trial runs.
    pub assumptions: Vec<Assumption>,
    /// Lowers the limit on the steps of a module's trial runs.
    pub max_trial_steps: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            environment: Environment::default(),
            options: Options::empty(),
            limits: table::DEFAULT_LIMITS,
            descriptor_layouts: DescriptorLayouts::default(),
            strict: false,
            warnings_are_errors: false,
            lint: false,
            max_errors: DEFAULT_MAX_ERRORS as usize,
            keeps_going: false,
            severities: HashMap::default(),
            specialization: None,
            assumptions: Vec::new(),
            max_trial_steps: u64::MAX,
        }
    }
}

impl Settings {
    #[inline]
    pub fn is_vulkan(&self) -> bool {
        self.environment.api == Api::Vulkan
    }

    /// Legalization moves accesses and their decorations, so what a module does before it says little.
    pub fn is_legalized_for_vulkan(&self) -> bool {
        self.is_vulkan() && !self.options.contains(Options::BEFORE_HLSL_LEGALIZATION)
    }

    #[inline]
    pub fn is_opencl(&self) -> bool {
        self.environment.api == Api::OpenCl
    }

    #[inline]
    pub fn is_opengl(&self) -> bool {
        self.environment.api == Api::OpenGl
    }

    /// Whether an OpenCL extension can lift a ban here: the target names it, or is a device that is asked for it.
    pub fn considers_extension(&self, extension: &str) -> bool {
        self.has_device() || self.environment.device.as_ref().is_some_and(|device| device.features.contains(extension))
    }

    /// Whether all that a module demands of a device is checked or listed.
    #[inline]
    pub fn has_device(&self) -> bool {
        self.environment.device.as_ref().is_some_and(|device| device.knowledge != Knowledge::Guarantees)
    }

    pub fn has_vulkan_device(&self) -> bool {
        self.is_vulkan() && self.has_device()
    }
}
