//! Every setting, once. The flags, the keys of `[tool.spvcheck]` and Python's keywords all come from here.

use spvcheck_binary::Header;
use spvcheck_module::heaps::DescriptorLayout;

use super::{DEFAULT_MAX_ERRORS, MAX_DIAGNOSTICS, Options, Settings, Severity};
use Group::{Heaps, Reports, Run, Switches, Target};
use Kind::{Assignments, Assumptions, Boolean, File, Folders, Integer, Layout, Names, Patterns, Rules, Switch, Text};

pub struct Setting {
    /// Python's keyword.
    pub name: &'static str,
    pub group: Group,
    pub kind: Kind,
    pub help: &'static str,
    /// The flag and the key, in snake case.
    spelling: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// These make one [`Environment`](super::Environment) together.
    Target,
    Reports,
    Switches,
    Limits,
    Heaps,
    /// About a run of the command as a whole, so neither a keyword nor a key of an override.
    Run,
}

/// Where a value goes in [`Settings`]. A setting that has no such place is for the caller to act on.
type Setter<T> = fn(&mut Settings, T);

/// A setting's type. Only an integer has a default other than off or empty.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Boolean(Option<Setter<bool>>),
    /// With the Vulkan features, versions or extensions of which one stands for it.
    Switch(Options, &'static [&'static str]),
    Integer {
        least: u32,
        most: u32,
        default: Option<u32>,
        set: Option<Setter<u32>>,
    },
    /// `SIZE:ALIGN`.
    Layout(Setter<Option<DescriptorLayout>>),
    /// Names and patterns of the rules that are to be reported so.
    Rules(Option<Severity>),
    /// Pairs of `NAME=VALUE`.
    Assignments,
    /// Pairs of `NAME=VALUES`.
    Assumptions,
    Text,
    File,
    Names,
    Patterns,
    Folders,
}

impl Setting {
    /// Its key in the configuration, which is also its flag without the dashes.
    pub fn key(&self) -> String {
        self.spelling.replace('_', "-")
    }

    /// `_` may stand for `-`, and the keyword for the key.
    pub fn with_key(key: &str) -> Option<&'static Self> {
        let spelling = key.replace('-', "_");
        all_settings().find(|setting| setting.spelling == spelling || setting.name == spelling)
    }

    const fn spelt(self, spelling: &'static str) -> Self {
        Self { spelling, ..self }
    }
}

pub fn all_settings() -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().chain(LIMITS)
}

const fn row(group: Group, name: &'static str, kind: Kind, help: &'static str) -> Setting {
    Setting { name, group, kind, help, spelling: name }
}

#[rustfmt::skip]
static SETTINGS: &[Setting] = &[
    row(Target, "env", Text, "the target, auto or one of `spvcheck envs`").spelt("target_env"),
    row(Target, "device", File, "the target: a profile, or from vulkaninfo or clinfo"),
    row(Target, "select", Text, "which device or profile in FILE, by name or number"),
    row(Target, "extension", Names, "add extensions to the target (a,b)"),
    row(Target, "feature", Names, "add features to the target (a,b)"),

    row(Reports, "strict", Boolean(Some(|to, on| to.strict = on)), "make warnings errors, and turn pedantic rules on"),
    row(Reports, "warnings_as_errors", Boolean(Some(|to, on| to.warnings_are_errors = on)),
        "make warnings errors, without turning pedantic rules on"),
    row(Reports, "lint", Boolean(Some(|to, on| to.lint = on)), "also warn of what is valid but very likely a mistake"),
    row(Reports, "ignore", Rules(None), "report nothing for these rules (a,b/*)"),
    row(Reports, "warn", Rules(Some(Severity::Warning)), "turn these rules on, as warnings (a,b/*)"),
    row(Reports, "deny", Rules(Some(Severity::Error)), "turn these rules on, as errors (a,b/*)"),
    row(Reports, "baseline", File, "report only the findings that FILE does not list"),
    row(Reports, "source_root", Folders, "look here for shaders' sources"),
    row(Reports, "max_errors", Integer { least: 1, most: MAX_DIAGNOSTICS as u32, default: Some(DEFAULT_MAX_ERRORS),
        set: Some(|to, most| to.max_errors = most as usize) }, "stop a module after N errors"),
    row(Reports, "specialize", Assignments,
        "evaluate specialization constants, with this value for a SpecId or name").spelt("spec"),
    row(Reports, "assume", Assumptions, "tell the lints what the host passes (count=128, count=1,2,4, count=1..64)"),

    row(Run, "exclude", Patterns, "skip the files and folders that match"),
    row(Run, "format", Text, "the form of the output"),
    row(Run, "quiet", Boolean(None), "give the verdict by the exit status alone"),
    row(Run, "jobs", Integer { least: 1, most: 1024, default: None, set: None },
        "use N threads (default: one for each core)"),

    // The mildest first.
    row(Switches, "relax_block_layout",
        Switch(Options::RELAX_BLOCK_LAYOUT, &["VK_VERSION_1_1", "VK_KHR_relaxed_block_layout"]),
        "align vectors in blocks to their components (on from Vulkan 1.1)"),
    row(Switches, "uniform_buffer_standard_layout",
        Switch(Options::UNIFORM_BUFFER_STANDARD_LAYOUT, &["uniformBufferStandardLayout"]),
        "lay uniform blocks out like storage blocks (std430)"),
    row(Switches, "scalar_block_layout", Switch(Options::SCALAR_BLOCK_LAYOUT, &["scalarBlockLayout"]),
        "align every member of a block to its scalar components"),
    row(Switches, "workgroup_scalar_block_layout",
        Switch(Options::WORKGROUP_SCALAR_BLOCK_LAYOUT, &["workgroupMemoryExplicitLayoutScalarBlockLayout"]),
        "the same for Workgroup blocks"),
    row(Switches, "skip_block_layout", Switch(Options::SKIP_BLOCK_LAYOUT, &[]), "do not check the layout of blocks"),
    row(Switches, "allow_localsizeid", Switch(Options::ALLOW_LOCALSIZEID, &[]),
        "accept the LocalSizeId execution mode (on from Vulkan 1.3)"),
    row(Switches, "allow_offset_texture_operand", Switch(Options::ALLOW_OFFSET_TEXTURE_OPERAND, &["maintenance8"]),
        "accept the Offset image operand outside gathers"),
    row(Switches, "allow_vulkan_32_bit_bitwise", Switch(Options::ALLOW_VULKAN_32_BIT_BITWISE, &["maintenance9"]),
        "accept bit-field and bit-count operations of any width"),
    row(Switches, "relax_struct_store", Switch(Options::RELAX_STRUCT_STORE, &[]),
        "let a struct be stored as another struct type of the same layout"),
    row(Switches, "relax_logical_pointer", Switch(Options::RELAX_LOGICAL_POINTER, &[]),
        "let variables hold, and functions return, logical pointers"),
    row(Switches, "before_hlsl_legalization",
        Switch(Options::BEFORE_HLSL_LEGALIZATION.union(Options::RELAX_LOGICAL_POINTER), &[]),
        "accept what an HLSL compiler emits before it legalizes"),

    row(Heaps, "buffer_descriptor_layout", Layout(|to, layout| to.descriptor_layouts.buffer = layout),
        "that of buffer descriptors"),
    row(Heaps, "image_descriptor_layout", Layout(|to, layout| to.descriptor_layouts.image = layout),
        "that of image descriptors"),
    row(Heaps, "sampler_descriptor_layout", Layout(|to, layout| to.descriptor_layouts.sampler = layout),
        "that of sampler descriptors"),
    row(Heaps, "tensor_descriptor_layout", Layout(|to, layout| to.descriptor_layouts.tensor = layout),
        "that of tensor descriptors"),
];

macro_rules! limits {
    ($($name:ident = $default:expr, $bounded:literal;)*) => {
        /// The universal limits of SPIR-V that a user can move.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Limits {
            $(pub $name: u32,)*
        }

        pub(super) const DEFAULT_LIMITS: Limits = Limits { $($name: $default,)* };

        static LIMITS: &[Setting] = &[$(row(
            Group::Limits,
            stringify!($name),
            Integer { least: 0, most: u32::MAX, default: Some($default), set: Some(|to, most| to.limits.$name = most) },
            concat!("limit on the ", $bounded),
        )),*];
    };
}

limits! {
    max_struct_members = 16_383, "members of a struct";
    max_struct_depth = 255, "nesting of structs";
    max_local_variables = 524_287, "variables in a function";
    max_global_variables = 65_535, "global variables";
    max_switch_branches = 16_383, "cases of a switch";
    max_function_args = 255, "parameters of a function";
    max_control_flow_nesting_depth = 1023, "nesting of structured control flow";
    max_access_chain_indexes = 255, "indexes of an access chain";
    max_id_bound = Header::MAX_BOUND, "id bound";
}
