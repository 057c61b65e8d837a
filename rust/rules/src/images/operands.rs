//! The optional Image Operands of a texel access.

use ImageOperands as Bit;
use spvcheck_engine::operands::scopes::check_memory_scope;
use spvcheck_module::images::{ACCESSES, Action, Operation};

use super::image::{Image, MIPMAPPED, WITH_SAMPLER, sampling_float};
use super::types::{Converted, FORMAT};
use crate::prelude::*;

rules! {
    error INSTRUCTION = "image-operand/wrong-instruction", "SPIR-V 3.2.13",
        "Each image operand goes with certain instructions only: Bias with implicit-LOD sampling, Grad with \
         explicit-LOD sampling, Sample with direct texel access, and so on.";
    error IMAGE = "image-operand/wrong-image", "SPIR-V 3.2.13",
        "Level-of-detail operands need a single-sampled 1D, 2D, 3D or Cube image, offsets an image that is not a Cube, \
         and Sample a multisampled one.";
    error TYPE = "image-operand/type", "SPIR-V 3.2.13",
        "Each image operand has a fixed type. Gradients and offsets have a component for each dimension of the image.";
    error CONSTANT = "image-operand/not-constant", "SPIR-V 3.2.13", "ConstOffset and ConstOffsets are constants.";
    error CONFLICT = "image-operand/conflict", "SPIR-V 3.2.13",
        "An access has at most one of Lod and Grad, and at most one offset operand.";
    error MISSING = "image-operand/missing", "SPIR-V 3.2.13",
        "Access to a multisampled image needs Sample; MakeTexelAvailable and MakeTexelVisible need NonPrivateTexel.";
    error DYNAMIC_OFFSET = "image-operand/offset-outside-gather", "Vulkan, Runtime SPIR-V Validation",
        "Without the maintenance8 feature, only gathers take an offset that is not constant.", vuids [10213];
    error EXTENSION = "image-operand/extended-texel", "SPIR-V 3.2.13",
        "SignExtend needs an integer texel, and ZeroExtend an unsigned one.";
    error OPENCL = "image-operand/opencl", "OpenCL SPIR-V Environment, Validation Rules",
        "Under OpenCL, reads and writes take no ConstOffset.";
    error NO_LEVEL = "image-operand/missing-level", "SPIR-V OpImageSampleExplicitLod",
        "Explicit-LOD sampling has a Lod or Grad operand.",
        lenient [OUTSIDE_VULKAN];
    error INDIRECT_EXTENSION = "image-operand/extended-sparse-or-written-texel", "SPIR-V 3.2.13",
        "In a sparse access or a write too, SignExtend needs an integer texel, and ZeroExtend an unsigned one.";
    error BOTH_EXTENSIONS = "image-operand/sign-and-zero-extend", "SPIR-V 3.2.13",
        "A texel is sign-extended or zero-extended, not both.";
    error STORAGE_OFFSET = "image-operand/offset-on-storage-image", "Vulkan, Standalone SPIR-V Validation",
        "Under Vulkan, only accesses to an image with Sampled 1 take an offset.", vuids [4865];
    pedantic EMPTY_MASK = "image-operand/empty-mask", "SPIR-V 3.2.13", "Image Operands are left out rather than given as None.",
        evidence Evidence::compiler("DXC, Slang and Zink write it for an image access without operands.");
    error BIAS = "image-operand/bias-and-lod", "SPV_AMD_texture_gather_bias_lod", "A gather has at most one of Bias and Lod.";
}

const OUTSIDE_VULKAN: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "Outside Vulkan and OpenCL", |_, settings, _| {
        !settings.is_vulkan() && !settings.is_opencl()
    });

pub(super) static TOPIC: Topic = Topic::of(RULES);

pub(super) static PEDANTIC_TOPIC: Topic =
    Topic { applies: |settings| EMPTY_MASK.is_on(settings), handlers: &[(ACCESSES, check_mask)], ..Topic::of(&[]) };

const OFFSETS: Bit = Bit::ConstOffset.with(Bit::Offset).with(Bit::ConstOffsets).with(Bit::Offsets);

struct Access<'c> {
    cx: &'c Cx<'c>,
    inst: Inst<'c>,
    action: Action,
    image: Image<'c>,
    mask: Bit,
    mask_arg: usize,
}

#[inline]
pub(super) fn check<'c>(cx: &'c Cx<'c>, inst: Inst<'c>, operation: Operation, image: Image<'c>, texel: Ty<'_>) {
    let (action, mask_arg) = (operation.action, operation.mask_arg());
    let access = Access { cx, inst, action, image, mask: Bit(inst.arg(mask_arg)), mask_arg };
    if image.is_multisampled && !access.mask.has(Bit::Sample) {
        image.explain(report!(cx, MISSING, inst, "{inst} on a multisampled image needs the Sample image operand"));
    }
    if inst.arg_count() > mask_arg {
        access.combinations();
        access.each_operand(texel);
    }
    if image.format != ImageFormat::Unknown && cx.is_vulkan() {
        access.signedness();
    }
}

impl Access<'_> {
    fn combinations(&self) {
        let Self { cx, inst, mask, mask_arg, .. } = *self;
        let levels = Bit::Lod | Bit::Grad;
        for group in [mask & OFFSETS, mask & levels] {
            if group.0.count_ones() > 1 {
                report!(cx, CONFLICT, inst, "{inst} can have only one of the image operands {group}").arg(mask_arg);
            }
        }
        if self.action == Action::ExplicitSample && !mask.has(levels) {
            report!(cx, NO_LEVEL, inst, "{inst} needs a Lod or Grad image operand").arg(mask_arg);
        }
        if matches!(inst.op, Op::ImageGather | Op::ImageSparseGather) && mask.has(Bit::Bias) && mask.has(Bit::Lod) {
            report!(cx, BIAS, inst, "{inst} cannot have both Bias and Lod").arg(mask_arg);
        }
        if mask.has(Bit::SignExtend) && mask.has(Bit::ZeroExtend) {
            report!(cx, BOTH_EXTENSIONS, inst, "{inst} has both SignExtend and ZeroExtend").arg(mask_arg);
        }
        if cx.is_vulkan() && mask.has(OFFSETS) && self.image.sampled != WITH_SAMPLER {
            let offset = mask & OFFSETS;
            self.image.explain(report!(cx, STORAGE_OFFSET, inst, "under Vulkan, a storage image takes no {offset}"));
        }
        if cx.is_opencl()
            && mask.has(Bit::ConstOffset)
            && matches!(inst.op, Op::ImageRead | Op::ImageWrite | Op::ImageSampleExplicitLod)
        {
            report!(cx, OPENCL, inst, "under OpenCL, {inst} takes no ConstOffset").arg(mask_arg);
        }
    }

    fn each_operand(&self, texel: Ty<'_>) {
        let (mut left, mut arg) = (self.mask.0, self.mask_arg + 1);
        while left != 0 {
            let bit = Bit(left & left.wrapping_neg());
            left &= !bit.0;
            match bit {
                Bit::Bias | Bit::Lod | Bit::MinLod => self.level(bit, arg),
                Bit::Grad => self.gradients(arg),
                Bit::ConstOffset | Bit::Offset => self.offset(bit, arg),
                Bit::ConstOffsets => self.gather_offsets(arg),
                Bit::Sample => self.sample(arg),
                Bit::MakeTexelAvailable | Bit::MakeTexelVisible => self.coherence(bit, arg),
                Bit::SignExtend | Bit::ZeroExtend => self.extension(bit, texel),
                _ => {}
            }
            arg += Kind::ImageOperands.enumerant(bit.0).map_or(0, |operand| operand.parameters().len());
        }
    }

    /// Passes on `is_allowed`, after a report if false.
    #[inline]
    fn goes_with(&self, bit: Bit, is_allowed: bool, instructions: &str) -> bool {
        if !is_allowed {
            let inst = self.inst;
            report!(self.cx, INSTRUCTION, inst, "the {bit} image operand is for {instructions}, not {inst}")
                .arg(self.mask_arg);
        }
        is_allowed
    }

    #[cold]
    fn wrong_image(&self, bit: Bit, problem: std::fmt::Arguments<'_>) {
        self.image.explain(report!(self.cx, IMAGE, self.inst, "the {bit} image operand {problem}")).arg(self.mask_arg);
    }

    /// Checks that an operand matches `pattern` and has `lanes` components.
    #[inline]
    fn expect(&self, bit: Bit, arg: usize, pattern: Pattern, lanes: u32) -> bool {
        let (id, ty) = (self.inst.id(arg), self.cx.arg_type(self.inst, arg));
        if !pattern.matches(ty) {
            report!(self.cx, TYPE, self.inst, "the {bit} image operand must be {pattern}, but {id} is {ty}").arg(arg);
        } else if ty.lanes() != lanes && ty.lanes() != 0 {
            let (dim, lanes) = (self.image.dim, Count(lanes, "component"));
            report!(self.cx, TYPE, self.inst, "the {bit} image operand has {lanes} on a {dim} image, but {id} is {ty}")
                .arg(arg);
        } else {
            return true;
        }
        false
    }

    fn expect_constant(&self, bit: Bit, arg: usize) {
        let (cx, id) = (self.cx, self.inst.id(arg));
        if !cx.is_constant(id) {
            report!(
                cx,
                CONSTANT,
                self.inst,
                "the {bit} image operand must be a constant, but {id} comes from {}",
                cx.op_of(id)
            )
            .arg(arg)
            .definition(cx, id);
        }
    }

    fn level(&self, bit: Bit, arg: usize) {
        let Self { cx, action, image, .. } = *self;
        let is_amd_gather = || {
            matches!(self.inst.op, Op::ImageGather | Op::ImageSparseGather) && cx.has(Capability::ImageGatherBiasLodAMD)
        };
        // On an OpenCL device, opencl/image-extension asks for the mipmap extensions.
        let has_storage_levels = || {
            cx.has(Capability::ImageReadWriteLodAMD)
                || (cx.is_opencl() && cx.settings.considers_extension("cl_khr_mipmap_image"))
        };
        let is_leveled_storage = || matches!(action, Action::Read | Action::Write) && has_storage_levels();
        let (is_allowed, instructions) = match bit {
            Bit::Bias => (action == Action::ImplicitSample || is_amd_gather(), "implicit-LOD sampling"),
            Bit::Lod => (
                matches!(action, Action::ExplicitSample | Action::Fetch) || is_amd_gather() || is_leveled_storage(),
                "explicit-LOD sampling and fetches",
            ),
            _ => (
                action == Action::ImplicitSample || self.mask.has(Bit::Grad),
                "implicit-LOD sampling and sampling with Grad",
            ),
        };
        if !self.goes_with(bit, is_allowed, instructions) {
            return;
        }
        let is_direct = matches!(action, Action::Fetch | Action::Read | Action::Write);
        self.expect(bit, arg, if is_direct { INT32 } else { sampling_float(cx) }, 1);
        if bit == Bit::Lod {
            super::capabilities::check_level(cx, self.inst, arg);
        }
        if image.is_multisampled {
            self.wrong_image(bit, format_args!("does not apply to a multisampled image, which has one level"));
        } else if !image.has_levels() {
            self.wrong_image(bit, format_args!("needs an image of Dim {}, not {}", OneOf(MIPMAPPED), image.dim));
        }
    }

    fn gradients(&self, arg: usize) {
        if self.goes_with(Bit::Grad, self.action == Action::ExplicitSample, "explicit-LOD sampling") {
            let (pattern, lanes) = (sampling_float(self.cx).or_vector(), self.image.plane_size());
            if self.expect(Bit::Grad, arg, pattern, lanes) {
                self.expect(Bit::Grad, arg + 1, pattern, lanes);
            }
        }
    }

    fn offset(&self, bit: Bit, arg: usize) {
        let Self { cx, inst, .. } = *self;
        if self.image.dim == Dim::Cube {
            return self.wrong_image(bit, format_args!("does not apply to a Cube image"));
        }
        self.expect(bit, arg, const { INT32.or_vector() }, self.image.plane_size());
        if bit == Bit::ConstOffset {
            self.expect_constant(bit, arg);
        } else if cx.is_vulkan()
            && self.action != Action::Gather
            && !cx.option(Options::ALLOW_OFFSET_TEXTURE_OPERAND | Options::BEFORE_HLSL_LEGALIZATION)
        {
            report!(
                cx,
                DYNAMIC_OFFSET,
                inst,
                "without maintenance8, Offset is for gathers only, and {inst} takes ConstOffset"
            )
            .arg(self.mask_arg);
        }
    }

    fn gather_offsets(&self, arg: usize) {
        let (cx, bit) = (self.cx, Bit::ConstOffsets);
        if !self.goes_with(bit, self.action == Action::Gather, "gathers") {
            return;
        }
        if self.image.dim == Dim::Cube {
            return self.wrong_image(bit, format_args!("does not apply to a Cube image"));
        }
        let (id, ty) = (self.inst.id(arg), cx.arg_type(self.inst, arg));
        if ty.array_length() != Some(4) || !INT32.vector_of(&[2]).matches(ty.inner()) {
            report!(
                cx,
                TYPE,
                self.inst,
                "the {bit} image operand must be an array of four 32-bit integer pairs, but {id} is {ty}"
            )
            .arg(arg);
        }
        self.expect_constant(bit, arg);
    }

    fn sample(&self, arg: usize) {
        let is_direct = matches!(self.action, Action::Fetch | Action::Read | Action::Write);
        if self.goes_with(Bit::Sample, is_direct, "fetches, reads and writes") {
            self.expect(Bit::Sample, arg, INT32, 1);
            if !self.image.is_multisampled {
                self.wrong_image(Bit::Sample, format_args!("needs a multisampled image"));
            }
        }
    }

    fn coherence(&self, bit: Bit, arg: usize) {
        let (action, instructions) =
            if bit == Bit::MakeTexelAvailable { (Action::Write, "writes") } else { (Action::Read, "reads") };
        if self.goes_with(bit, self.action == action, instructions) {
            if !self.mask.has(Bit::NonPrivateTexel) {
                report!(self.cx, MISSING, self.inst, "the {bit} image operand needs NonPrivateTexel too")
                    .arg(self.mask_arg);
            }
            check_memory_scope(self.cx, self.inst, arg);
        }
    }

    fn extension(&self, bit: Bit, texel: Ty<'_>) {
        let (class, wanted) = if bit == Bit::SignExtend {
            (Traits::INT, "an integer")
        } else {
            (Traits::UNSIGNED, "an unsigned integer")
        };
        if !texel.has(class) {
            let rule = if self.cx.result_type(self.inst) == texel { &EXTENSION } else { &INDIRECT_EXTENSION };
            report!(self.cx, *rule, self.inst, "the {bit} image operand needs {wanted} texel, not {texel}")
                .arg(self.mask_arg);
        }
    }

    fn signedness(&self) {
        let Self { cx, inst, image, mask, .. } = *self;
        let Some(converted) = Converted::of(image.format).filter(|converted| converted.class != Traits::FLOAT) else {
            return;
        };
        let (is_signed, cause) = match () {
            () if mask.has(Bit::SignExtend) => (true, "SignExtend"),
            () if mask.has(Bit::ZeroExtend) => (false, "ZeroExtend"),
            () => (image.ty.inner().is_signed(), "the Sampled Type"),
        };
        if is_signed != (converted.class == Traits::SIGNED) {
            let (format, access) = (image.format, if is_signed { "signed" } else { "unsigned" });
            image.explain(report!(
                cx,
                FORMAT,
                inst,
                "{cause} makes this access {access}, but the image's format {format} is not"
            ));
        }
    }
}

fn check_mask(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(at) = Operation::of(inst.op).map(Operation::mask_arg).filter(|at| inst.optional_arg(*at) == Some(0)) {
        report!(cx, EMPTY_MASK, inst, "the Image Operands of {inst} set no bit").arg(at).help("leave the operand out");
    }
}
