//! What an application says about a pipeline. What is `None` is not described, and so not checked.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use foldhash::HashSet;
use spvcheck_module::Ty;
use spvcheck_module::interface::Run;
use spvcheck_module::resources::DescriptorKind;

use crate::StageSet;

/// A format of `None` is one that is there, but not known.
pub type Formats = BTreeMap<u32, Option<Format>>;

/// The formats in the locations of `run`, where they are known.
pub(super) fn formats_in<'a>(formats: &'a Formats, run: &Run<'_>) -> impl Iterator<Item = (u32, &'a Format)> {
    let (start, count) = (run.location, run.count);
    let later = u32::try_from(start).into_iter().flat_map(|start| formats.range(start..));
    later
        .take_while(move |(location, _)| u64::from(**location) - start < count)
        .filter_map(|(location, format)| Some((*location, format.as_ref()?)))
}

#[derive(Clone, Debug, Default)]
pub struct Description {
    pub layout: Option<Layout>,
    /// By location.
    pub vertex_input: Option<Formats>,
    pub attachments: Option<Formats>,
    /// By `InputAttachmentIndex`.
    pub input_attachments: Option<Formats>,
    pub topology: Option<Topology>,
    pub view_mask: Option<u32>,
    /// Given where sample shading is enabled.
    pub min_sample_shading: Option<f64>,
    /// The z of the size of the render pass's tiles.
    pub tile_depth: Option<u32>,
    /// Those that are known, and whether each is set.
    pub flags: Vec<(Flag, bool)>,
    /// For each set of the layout, whether it is from a pool for updates after binding.
    pub after_bind_sets: Option<Vec<bool>>,
    /// Features and extensions that the application enables.
    pub enabled: HashSet<String>,
    /// Whether it enables no others.
    pub lists_every_feature: bool,
}

impl Description {
    pub(crate) fn flag(&self, flag: Flag) -> Option<bool> {
        self.flags.iter().find(|(known, _)| *known == flag).map(|(_, is_set)| *is_set)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// Sorted by set and binding.
    pub bindings: Vec<Binding>,
    pub ranges: Vec<PushRange>,
}

impl Layout {
    pub(crate) fn binding(&self, slot: (u32, u32)) -> Option<&Binding> {
        self.bindings.get(self.bindings.partition_point(|each| each.slot() < slot)).filter(|found| found.slot() == slot)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub set: u32,
    pub binding: u32,
    pub kind: BindingKind,
    pub count: u32,
    pub stages: StageSet,
}

impl Binding {
    pub(crate) fn slot(&self) -> (u32, u32) {
        (self.set, self.binding)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PushRange {
    pub offset: u32,
    pub size: u32,
    pub stages: StageSet,
}

impl PushRange {
    pub(crate) fn end(&self) -> u64 {
        u64::from(self.offset) + u64::from(self.size)
    }
}

/// A `VkDescriptorType`. Shown by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindingKind {
    Static(DescriptorKind),
    /// A buffer with a dynamic offset.
    Dynamic(DescriptorKind),
    InlineUniformBlock,
    Mutable,
}

impl BindingKind {
    /// Those of Vulkan 1.0 come first, in the order of their values.
    #[rustfmt::skip]
    pub const ALL: &[Self] = {
        use {BindingKind::*, DescriptorKind::*};
        &[
            Static(Sampler), Static(CombinedImageSampler), Static(SampledImage), Static(StorageImage),
            Static(UniformTexelBuffer), Static(StorageTexelBuffer), Static(UniformBuffer), Static(StorageBuffer),
            Dynamic(UniformBuffer), Dynamic(StorageBuffer), Static(InputAttachment), InlineUniformBlock,
            Static(AccelerationStructure), Static(Tensor), Mutable, Static(SampleWeightImage), Static(BlockMatchImage),
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Static(kind) => kind.name(),
            Self::Dynamic(DescriptorKind::UniformBuffer) => "uniform_buffer_dynamic",
            Self::Dynamic(_) => "storage_buffer_dynamic",
            Self::InlineUniformBlock => "inline_uniform_block",
            Self::Mutable => "mutable",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Whether such a descriptor can back a variable of that kind.
    pub(crate) fn serves(self, needed: DescriptorKind) -> bool {
        use DescriptorKind as K;
        match self {
            Self::Static(K::CombinedImageSampler) => {
                matches!(needed, K::CombinedImageSampler | K::SampledImage | K::Sampler)
            }
            Self::Static(kind) | Self::Dynamic(kind) => kind == needed,
            Self::InlineUniformBlock => needed == K::UniformBuffer,
            Self::Mutable => true,
        }
    }

    /// The simplest kind that serves both, if one does.
    pub(crate) fn serving(a: DescriptorKind, b: DescriptorKind) -> Option<DescriptorKind> {
        [a, DescriptorKind::CombinedImageSampler]
            .into_iter()
            .find(|kind| Self::Static(*kind).serves(a) && Self::Static(*kind).serves(b))
    }
}

impl Display for BindingKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A `VkFormat`, as far as shaders can tell.
#[derive(Clone, Debug)]
pub struct Format {
    pub name: String,
    /// One for each aspect: two for depth and stencil.
    pub numbers: Vec<Number>,
    pub components: u32,
    /// The bits of its widest component.
    pub width: u32,
}

/// Declares an enum that is parsed from, and shown as, a name.
macro_rules! named {
    ($(#[$doc:meta])* $enum:ident { $($variant:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $enum { $($variant),+ }

        impl $enum {
            pub const NAMES: &[&str] = &[$($name),+];

            pub fn named(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$variant),)+ _ => None }
            }
        }

        impl Display for $enum {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.write_str(Self::NAMES[*self as usize])
            }
        }
    };
}

named! {
    /// Vulkan's numeric type, of a format or of a variable.
    Number { Float = "float", Signed = "int", Unsigned = "uint", }
}

impl Number {
    pub(crate) fn of(ty: Ty<'_>) -> Self {
        match () {
            () if ty.is_float() => Self::Float,
            () if ty.is_signed() => Self::Signed,
            () => Self::Unsigned,
        }
    }

    /// What its values are called.
    pub(crate) fn plural(self) -> &'static str {
        ["floats", "signed integers", "unsigned integers"][self as usize]
    }

    /// The formats that have it.
    pub(crate) fn formats(self) -> &'static str {
        ["an SFLOAT, UNORM or SNORM format", "a SINT format", "a UINT format"][self as usize]
    }
}

named! {
    /// A `VkPrimitiveTopology`, in the order of its values.
    Topology {
        PointList = "point_list", LineList = "line_list", LineStrip = "line_strip", TriangleList = "triangle_list",
        TriangleStrip = "triangle_strip", TriangleFan = "triangle_fan", LineListWithAdjacency = "line_list_with_adjacency",
        LineStripWithAdjacency = "line_strip_with_adjacency", TriangleListWithAdjacency = "triangle_list_with_adjacency",
        TriangleStripWithAdjacency = "triangle_strip_with_adjacency", PatchList = "patch_list",
    }
}

named! {
    /// A flag of the pipeline, of its stages or of its subpass, or a switch of its state.
    Flag {
        Indexing64Bit = "64_bit_indexing", AllowMotion = "allow_motion", AlphaToCoverage = "alpha_to_coverage",
        DisallowOpacityMicromap = "disallow_opacity_micromap", FragmentRegion = "fragment_region",
        RequireFullSubgroups = "require_full_subgroups", SkipAabbs = "skip_aabbs", SkipTriangles = "skip_triangles",
        PerTileExecution = "per_tile_execution", TileShading = "tile_shading", RasterizerDiscard = "rasterizer_discard",
    }
}
