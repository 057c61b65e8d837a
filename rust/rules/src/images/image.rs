//! An image type's operands, and the checks on them that many instructions share.

use crate::prelude::*;

rules! {
    guard OPERAND = "image/operand-kind", "SPIR-V 3.3.10",
        "Sampling takes a sampled image; fetching, reading, writing and most queries take a bare image. OpSampledImage \
         and OpImage convert between the two.";
    error DIM = "image/unsupported-dim", "SPIR-V 3.3.10",
        "Each image instruction works on images of certain Dims only.";
    error MULTISAMPLED = "image/multisampled", "SPIR-V 3.3.10",
        "A multisampled image has neither filtering nor mip levels, and only a multisampled one has a sample count.";
    error TEXEL_COMPONENT = "image/sampled-type-mismatch", "SPIR-V 3.3.10",
        "A texel's components have the image's Sampled Type, unless that is void.";
    error COORDINATE_TYPE = "image/coordinate-type", "SPIR-V 3.3.10",
        "Coordinates are 32-bit: floats for sampling, and integers for fetches and texel pointers.";
    error COORDINATE_SIZE = "image/coordinate-size", "SPIR-V 3.3.10",
        "A coordinate has a component for each of the image's dimensions, then one for the layer or the projective \
         divisor.";
    error STAGE = "image/wrong-stage", "SPIR-V 3.3.10, SPV_KHR_compute_shader_derivatives",
        "An implicit level of detail needs derivatives, which only fragment, compute, task and mesh shaders have. Only \
         fragment shaders read attachments.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

pub(super) const MIPMAPPED: &[Dim] = &[Dim::Dim1D, Dim::Dim2D, Dim::Dim3D, Dim::Cube];

/// The values of an image type's Sampled operand.
pub(super) const USE_UNKNOWN: u32 = 0;
pub(super) const WITH_SAMPLER: u32 = 1;
pub(super) const STORAGE: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Image<'m>(ImageType<'m>);

impl<'m> std::ops::Deref for Image<'m> {
    type Target = ImageType<'m>;

    fn deref(&self) -> &ImageType<'m> {
        &self.0
    }
}

impl<'m> Image<'m> {
    #[inline]
    pub(super) fn of(ty: Ty<'m>) -> Self {
        Self(ImageType::operands_of(ty))
    }

    /// The type of the image that is the first argument of `inst`.
    #[inline]
    pub(super) fn bare(cx: &'m Cx<'_>, inst: Inst<'_>) -> Checked<Self> {
        Self::first_argument(cx, inst, Op::TypeImage).map(Self::of)
    }

    /// The image type within the sampled image that is the first argument of `inst`.
    #[inline]
    pub(super) fn sampled(cx: &'m Cx<'_>, inst: Inst<'_>) -> Checked<Self> {
        Self::first_argument(cx, inst, Op::TypeSampledImage).map(|ty| Self::of(ty.inner()))
    }

    #[inline(always)]
    fn first_argument(cx: &'m Cx<'_>, inst: Inst<'_>, declaration: Op) -> Checked<Ty<'m>> {
        let ty = cx.arg_type(inst, 0);
        if ty.op() == declaration { Ok(ty) } else { cx.require(inst, 0, declared_by(declaration), &OPERAND) }
    }

    /// Whether it is single-sampled and of a Dim that can have mip levels.
    pub(super) fn has_levels(self) -> bool {
        MIPMAPPED.contains(&self.dim) && !self.is_multisampled
    }

    /// Marks the image operand and points at its type.
    pub(super) fn explain<R>(self, finding: Finding<'_, R>) -> Finding<'_, R> {
        finding.arg(0).related(self.ty, "the image type is declared here")
    }

    /// Whether the Dim is one of `dims`, after a report if not.
    #[inline]
    pub(super) fn expect_dim(self, cx: &Cx<'_>, inst: Inst<'_>, dims: &[Dim]) -> bool {
        let is_listed = dims.contains(&self.dim);
        if !is_listed {
            self.explain(report!(cx, DIM, inst, "{inst} takes an image of Dim {}, not {}", OneOf(dims), self.dim));
        }
        is_listed
    }

    /// Whether the Dim is none of `dims`, after a report if not.
    #[inline]
    pub(super) fn forbid_dim(self, cx: &Cx<'_>, inst: Inst<'_>, dims: &[Dim]) -> bool {
        let is_listed = dims.contains(&self.dim);
        if is_listed {
            self.explain(report!(cx, DIM, inst, "{inst} cannot take an image of Dim {}", self.dim));
        }
        !is_listed
    }

    #[inline]
    pub(super) fn forbid_multisampling(self, cx: &Cx<'_>, inst: Inst<'_>) {
        if self.is_multisampled {
            self.explain(report!(cx, MULTISAMPLED, inst, "{inst} cannot take a multisampled image"));
        }
    }

    /// Whether the components of `texel` are the Sampled Type, after a report if not.
    #[inline]
    pub(super) fn expect_texel(self, cx: &Cx<'_>, inst: Inst<'_>, texel: Ty<'_>) -> bool {
        let agrees = self.ty.inner() == texel.scalar();
        if !agrees {
            let sampled = self.ty.inner();
            self.explain(report!(
                cx,
                TEXEL_COMPONENT,
                inst,
                "the texel of {inst} is {texel}, but the image's Sampled Type is {sampled}"
            ));
        }
        agrees
    }

    /// Checks the coordinate, which is argument 1 and may have spare components.
    #[inline]
    pub(super) fn expect_coordinate(self, cx: &Cx<'_>, inst: Inst<'_>, pattern: Pattern, needed: u32) {
        let ty = cx.arg_type(inst, 1);
        if !pattern.matches(ty) {
            cx.expect(inst, 1, pattern, &COORDINATE_TYPE);
        } else if (1..needed).contains(&ty.lanes()) {
            self.report_coordinate_size(cx, inst, 1, "at least ", needed);
        }
    }

    #[cold]
    pub(super) fn report_coordinate_size(self, cx: &Cx<'_>, inst: Inst<'_>, arg: usize, bound: &str, needed: u32) {
        let (id, ty, needed) = (inst.id(arg), cx.arg_type(inst, arg), Count(needed, "component"));
        let (dim, array) = (self.dim, if self.is_arrayed { " array" } else { "" });
        report!(
            cx,
            COORDINATE_SIZE,
            inst,
            "{inst} on a {dim}{array} image needs a coordinate of {bound}{needed}, but {id} is {ty}"
        )
        .arg(arg)
        .related(self.ty, "the image type is declared here");
    }
}

/// The scalar type of float coordinates, biases, levels and gradients.
#[inline]
pub(super) fn sampling_float(cx: &Cx<'_>) -> Pattern {
    if cx.has(Capability::Float16ImageAMD) { const { FLOAT.widths(&[16, 32]) } } else { FLOAT32 }
}
