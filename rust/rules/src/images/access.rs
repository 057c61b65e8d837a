//! Sampling, gathering, fetching, reading and writing texels.

use spvcheck_module::images::{ACCESSES, Action, Operation};

use super::image::{DIM, Image, STAGE, STORAGE, WITH_SAMPLER, sampling_float};
use super::operands;
use super::types::CAPABILITY;
use crate::prelude::*;

rules! {
    guard TEXEL = "image/texel-type", "SPIR-V 3.3.10",
        "A texel is numeric: a scalar from a depth comparison, a scalar or vector in a read or write, and otherwise a \
         vector of four.";
    guard SPARSE_RESULT = "image/sparse-result", "SPIR-V 3.3.10",
        "A sparse access gives a struct of two members: an integer residency code, and the texel.";
    error RESIDENCY = "image/residency-type", "SPIR-V OpImageSparseTexelsResident",
        "OpImageSparseTexelsResident turns an integer residency code into a Boolean.";
    error READ_SIZE = "image/read-size", "Vulkan, Standalone SPIR-V Validation; OpenCL SPIR-V Environment",
        "Under Vulkan and OpenCL a read gives four components, except that an OpenCL depth image gives one float.",
        vuids [4780];
    error USE = "image/wrong-use", "SPIR-V 3.3.10",
        "Fetching takes an image with Sampled 1; reading and writing take one with Sampled 0 or 2.";
    error PROJECTED_ARRAY = "image/projected-array", "SPIR-V OpImageSampleProjImplicitLod",
        "Projective sampling does not work on arrayed images.";
    error DEPTH_REFERENCE = "image/depth-reference-type", "SPIR-V 3.3.10", "A depth reference is a 32-bit float.";
    error COMPARED_3D = "image/depth-comparison-3d", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan has no depth comparison on 3D images.", vuids [4777];
    error GATHER_DIM = "image/gather-dim", "SPIR-V OpImageGather",
        "A gather takes a 2D, Cube or Rect image.", vuids [4777];
    error COMPONENT = "image/gather-component", "SPIR-V OpImageGather",
        "The component to gather is a 32-bit integer, and under Vulkan a constant.", vuids [4664];
    error SUBPASS_COORDINATE = "image/subpass-coordinate", "SPIR-V OpImageRead; Vulkan, Standalone SPIR-V Validation",
        "Subpass data is read at the constant coordinate (0, 0).", vuids [4660];
    error UNSUPPORTED = "image/unsupported-access", "SPIR-V 3.3.10",
        "A Buffer image cannot be sampled, a sparse read needs Sampled 2, and outside kernels, access to an image of \
         Unknown format needs StorageImageReadWithoutFormat or StorageImageWriteWithoutFormat.",
        lenient [UNFORMATTED_WRITE];
    error INTEGER_SAMPLING = "image/integer-sampling-coordinate", "SPIR-V OpImageSampleExplicitLod",
        "Only kernels can sample at integer coordinates.";
}

const UNFORMATTED_WRITE: Leniency = Leniency::on(Evidence::KHRONOS_TESTS, &[Op::ImageWrite]);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESIDENCY,
        operand: &RESIDENCY,
        table: &[(&[Op::ImageSparseTexelsResident], sig(BOOL, &[INT]))],
    }],
    handlers: &[(ACCESSES, guarded!(access))],
    ..Topic::of(RULES)
};

fn access(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let Some(operation) = Operation::of(inst.op) else { return Ok(()) };
    let image = if operation.uses_sampler() { Image::sampled(cx, inst) } else { Image::bare(cx, inst) }?;
    let texel = texel_type(cx, inst, operation)?;
    let suits = match operation.action {
        Action::ImplicitSample | Action::ExplicitSample | Action::Gather => sampling(cx, inst, operation, image),
        Action::Fetch => fetch(cx, inst, image),
        Action::Read | Action::Write => storage_access(cx, inst, operation, image, texel),
    };
    // What else is wrong with the access to an unsuitable image follows from that.
    if suits {
        if operation.compares || !image.ty.inner().is_void() {
            image.expect_texel(cx, inst, texel);
        }
        coordinate(cx, inst, operation, image);
        operands::check(cx, inst, operation, image, texel);
    }
    Ok(())
}

fn texel_type<'c>(cx: &'c Cx<'_>, inst: Inst<'_>, operation: Operation) -> Checked<Ty<'c>> {
    let pattern = match operation.action {
        Action::Write => return cx.require(inst, 2, const { NUMBER.or_vector() }, &TEXEL),
        Action::Read => const { NUMBER.or_vector() },
        Action::ImplicitSample | Action::ExplicitSample if operation.compares => NUMBER,
        _ => const { NUMBER.vector_of(&[4]) },
    };
    if !operation.is_sparse {
        return cx.require_result(inst, pattern, &TEXEL);
    }
    let result = cx.result_type(inst);
    if result.member_count() != 2 || !result.member(0).is_int_scalar() {
        return report!(cx, SPARSE_RESULT, inst, "{inst} gives a struct of an integer and a texel, not {result}")
            .result_type()
            .related(result, "the type is declared here")
            .stop();
    }
    let texel = result.member(1);
    if !pattern.matches(texel) {
        let member = MemberOf(result.id(), 1);
        return report!(cx, TEXEL, inst, "the texel of {inst} must be {pattern}, but {member} is {texel}")
            .result_type()
            .stop();
    }
    Ok(texel)
}

/// Whether the image suits the instruction.
fn sampling(cx: &Cx<'_>, inst: Inst<'_>, operation: Operation, image: Image<'_>) -> bool {
    image.forbid_multisampling(cx, inst);
    let mut suits = !image.is_multisampled;
    if operation.action == Action::Gather {
        if !matches!(image.dim, Dim::Dim2D | Dim::Cube | Dim::Rect) {
            image.explain(report!(
                cx,
                GATHER_DIM,
                inst,
                "{inst} takes an image of Dim 2D, Cube or Rect, not {}",
                image.dim
            ));
            return false;
        }
        if !operation.compares {
            gather_component(cx, inst);
        }
    } else if operation.projects {
        suits &= image.expect_dim(cx, inst, &[Dim::Dim1D, Dim::Dim2D, Dim::Dim3D, Dim::Rect]);
        if image.is_arrayed {
            image.explain(report!(cx, PROJECTED_ARRAY, inst, "{inst} cannot take an arrayed image"));
        }
    } else if image.dim == Dim::Buffer {
        image.explain(report!(cx, UNSUPPORTED, inst, "{inst} cannot sample a Buffer image"));
    }
    if operation.compares {
        cx.expect(inst, 2, FLOAT32, &DEPTH_REFERENCE);
        if image.dim == Dim::Dim3D && cx.is_vulkan() {
            image.explain(report!(cx, COMPARED_3D, inst, "under Vulkan, {inst} cannot take a 3D image"));
        }
    }
    suits
}

fn gather_component(cx: &Cx<'_>, inst: Inst<'_>) {
    if !cx.expect(inst, 2, INT32, &COMPONENT).vuid(0).is_recorded() && cx.is_vulkan() {
        cx.expect(inst, 2, ANY.constant(), &COMPONENT);
    }
}

/// Whether the image suits the instruction.
fn fetch(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) -> bool {
    if image.sampled != WITH_SAMPLER {
        image.explain(report!(cx, USE, inst, "{inst} takes an image with Sampled 1, not {}", image.sampled));
    }
    image.forbid_dim(cx, inst, &[Dim::Cube])
}

/// Whether the image suits the instruction.
fn storage_access(cx: &Cx<'_>, inst: Inst<'_>, operation: Operation, image: Image<'_>, texel: Ty<'_>) -> bool {
    let is_read = operation.action == Action::Read;
    if is_read {
        read_size(cx, inst, image, texel);
    }
    let is_subpass = image.dim == Dim::SubpassData;
    if image.dim == Dim::TileImageDataEXT || (is_subpass && inst.op != Op::ImageRead) {
        image.explain(report!(cx, DIM, inst, "{inst} cannot take an image of Dim {}", image.dim));
        return false;
    }
    if image.sampled == WITH_SAMPLER {
        image.explain(report!(cx, USE, inst, "{inst} takes an image with Sampled 0 or 2, not 1"));
        return true;
    }
    if image.sampled == STORAGE {
        storage_capabilities(cx, inst, image);
    } else if operation.is_sparse {
        image.explain(report!(cx, UNSUPPORTED, inst, "{inst} takes an image with Sampled 2, not 0"));
    }
    if is_subpass {
        cx.require_stages(inst, ExecutionModels::FRAGMENT, &STAGE, "reading subpass data");
    } else if image.format == ImageFormat::Unknown && !cx.has(Capability::Kernel) {
        let needed = if is_read {
            Capability::StorageImageReadWithoutFormat
        } else {
            Capability::StorageImageWriteWithoutFormat
        };
        if !cx.has(needed) {
            let rule = if cx.is_vulkan() { &CAPABILITY } else { &UNSUPPORTED };
            image
                .explain(report!(cx, *rule, inst, "{inst} on an image of Unknown format needs the {needed} capability"))
                .help(format_args!("add `OpCapability {needed}`"));
        }
    }
    true
}

fn storage_capabilities(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) {
    for (kind, needed) in super::capabilities::storage_capabilities(image) {
        if !cx.has(needed) {
            image
                .explain(report!(
                    cx,
                    CAPABILITY,
                    inst,
                    "{inst} on a {kind} storage image needs the {needed} capability"
                ))
                .help(format_args!("add `OpCapability {needed}`"));
        }
    }
}

fn read_size(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>, texel: Ty<'_>) {
    if cx.is_opencl() && image.depth != 0 {
        if !texel.is_float_scalar() {
            report!(cx, READ_SIZE, inst, "{inst} on an OpenCL depth image gives a float scalar, not {texel}")
                .result_type();
        }
    } else if texel.lanes() != 4 && (cx.is_vulkan() || cx.is_opencl()) {
        let target = &cx.settings.environment.title;
        report!(cx, READ_SIZE, inst, "under {target}, {inst} gives four components, not {texel}").result_type();
    }
}

fn coordinate(cx: &Cx<'_>, inst: Inst<'_>, operation: Operation, image: Image<'_>) {
    let needed = image.coordinate_size(operation);
    let pattern = if !operation.uses_sampler() {
        if operation.action == Action::Fetch {
            const { INT32.or_vector() }
        } else {
            const { NUMBER.bits(32).or_vector() }
        }
    } else if operation.action == Action::ExplicitSample
        && !(operation.compares || operation.projects)
        && cx.arg_type(inst, 1).is_int()
    {
        if !cx.has(Capability::Kernel) {
            cx.expect(inst, 1, FLOAT.or_vector(), &INTEGER_SAMPLING);
        }
        const { INT32.or_vector() }
    } else {
        sampling_float(cx).or_vector()
    };
    image.expect_coordinate(cx, inst, pattern, needed);
    if image.dim == Dim::SubpassData && !is_origin(cx, inst.id(1)) {
        report!(
            cx,
            SUBPASS_COORDINATE,
            inst,
            "subpass data is read at the constant (0, 0), but {} is not that",
            inst.id(1)
        )
        .arg(1);
    }
}

fn is_origin(cx: &Cx<'_>, id: Id) -> bool {
    let def = cx.def(id);
    match def.op {
        Op::ConstantNull => true,
        Op::ConstantComposite | Op::ConstantCompositeReplicateEXT => {
            def.ids_from(0).take(2).all(|(_, part)| cx.constant(part) == Some(0))
        }
        _ => false,
    }
}
