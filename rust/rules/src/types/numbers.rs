//! Integer, float, vector and matrix types.

use super::type_operand;
use crate::prelude::*;

rules! {
    error WIDTH = "type/invalid-width", "SPIR-V 2.16.1, 3.3.6",
        "An integer has 8, 16, 32 or 64 bits and a float 16, 32 or 64, unless an extension or an encoding says \
         otherwise.";
    error WIDTH_CAPABILITY = "type/width-capability", "SPIR-V 2.16.1",
        "An integer or float of other than 32 bits needs a capability for its width.";
    error SIGNEDNESS = "type/invalid-signedness", "SPIR-V 3.3.6", "The Signedness of OpTypeInt is 0 or 1.";
    error SIGNED_IN_KERNEL = "type/signed-in-kernel", "SPIR-V 2.16.3",
        "With the Kernel capability, integers are signless: every OpTypeInt has a Signedness of 0.";
    error OTHER_SIGNEDNESS = "type/signedness-of-other-width", "SPIR-V 2.16.3, 3.3.6",
        "As with 32 bits, an integer type of any other width has a Signedness of 0 or 1, and of 0 in a Kernel module.";
    error SIGNED_IN_OPENCL = "opencl/signed-integer", "OpenCL Environment, Validation Rules", "Integer types have Signedness 0.";
    error COMPONENT = "type/vector-component", "SPIR-V 3.3.6",
        "A vector is made of integers, floats or Booleans; a cooperative vector, of integers or floats.";
    error LANES = "type/vector-size", "SPIR-V 2.16.1; SPV_EXT_long_vector",
        "A vector has 2, 3 or 4 components; Vector16 adds 8 and 16, and LongVectorEXT any number above 0. Where an id \
         gives the number, it is a 32-bit integer constant.", vuids [12295];
    error COLUMN = "type/matrix-column", "SPIR-V 2.16.1, 3.3.6",
        "The columns of a matrix are an OpTypeVector of floats.";
    error COLUMNS = "type/matrix-size", "SPIR-V 2.16.1", "A matrix has 2, 3 or 4 columns.";
    error ROWS = "type/matrix-rows", "SPV_EXT_long_vector", "The columns of a matrix have 2, 3 or 4 components.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeInt], check_int),
        (&[Op::TypeFloat], check_float),
        (&[Op::TypeVector], guarded!(check_vector)),
        (&[Op::TypeVectorIdEXT], guarded!(check_id_vector)),
        (&[Op::TypeMatrix], guarded!(check_matrix)),
    ],
    fast_paths: &[
        (&[Op::TypeInt], fast_int),
        (&[Op::TypeFloat], fast_float),
        (&[Op::TypeVector], fast_vector),
        (&[Op::TypeMatrix], fast_matrix),
    ],
    ..Topic::of(RULES)
};

const STORAGE_8_BIT: &[Capability] = &[
    Capability::StorageBuffer8BitAccess,
    Capability::StoragePushConstant8,
    Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR,
];
const STORAGE_16_BIT: &[Capability] = &[
    Capability::StorageBuffer16BitAccess,
    Capability::StoragePushConstant16,
    Capability::StorageInputOutput16,
    Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR,
];

/// The fast paths of this file, with those for function types and types without operands, gain 12%.
fn fast_int(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, width, signedness] = *words else { return None };
    let has_width = width == 32 || width == 64 && pass.module.has(Capability::Int64);
    let can_be_signed = || !pass.module.has(Capability::Kernel) && !pass.settings.is_opencl();
    let is_valid = has_width && (signedness == 0 || signedness == 1 && can_be_signed());
    Some(pass.declare_type(Op::TypeInt, words)? & is_valid)
}

fn check_int(cx: &Cx, inst: Inst) {
    let (width, signedness) = (inst.arg(0), inst.arg(1));
    match width {
        32 => {}
        8 => require_width(cx, inst, Capability::Int8, cx.has_any(STORAGE_8_BIT)),
        16 => require_width(cx, inst, Capability::Int16, cx.has_any(STORAGE_16_BIT)),
        64 => require_width(cx, inst, Capability::Int64, false),
        1.. if cx.has(Capability::ArbitraryPrecisionIntegersALTERA) => {}
        4 => require_width(cx, inst, Capability::Int4TypeINTEL, false),
        _ => drop(report!(cx, WIDTH, inst, "an integer has 8, 16, 32 or 64 bits, not {width}").arg(0).poisons()),
    }
    let rule = |for_32_bits| if width == 32 { for_32_bits } else { &OTHER_SIGNEDNESS };
    if signedness > 1 {
        report!(cx, *rule(&SIGNEDNESS), inst, "the Signedness of {inst} must be 0 or 1, but it is {signedness}")
            .arg(1)
            .poisons();
    } else if signedness == 1 && cx.has(Capability::Kernel) {
        report!(
            cx,
            *rule(&SIGNED_IN_KERNEL),
            inst,
            "{} is a signed integer type, which a Kernel module cannot have",
            inst.result()
        )
        .arg(1);
    } else if signedness == 1 && cx.is_opencl() {
        report!(cx, SIGNED_IN_OPENCL, inst, "{} has Signedness 1, but OpenCL's integers have 0", inst.result()).arg(1);
    }
}

fn fast_float(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, width] = *words else { return None };
    Some(pass.declare_type(Op::TypeFloat, words)? & (width == 32))
}

fn check_float(cx: &Cx, inst: Inst) {
    let width = inst.arg(0);
    if let Some(encoding) = inst.optional_arg(1).map(FPEncoding) {
        let wanted = match encoding {
            FPEncoding::BFloat16KHR => 16,
            FPEncoding::Float6E2M3EXT | FPEncoding::Float6E3M2EXT => 6,
            FPEncoding::Float4E2M1EXT => 4,
            _ => 8,
        };
        if width != wanted {
            report!(cx, WIDTH, inst, "a {encoding} float has {wanted} bits, not {width}").arg(0).poisons();
        }
        return;
    }
    match width {
        32 => {}
        16 => {
            let is_enabled = cx.has_any(STORAGE_16_BIT)
                || cx.has_any(&[Capability::Float16Buffer, Capability::Float16ImageAMD])
                || cx.has_extension(Extension::SPV_AMD_gpu_shader_half_float)
                || cx.has_extension(Extension::SPV_AMD_gpu_shader_half_float_fetch);
            require_width(cx, inst, Capability::Float16, is_enabled);
        }
        64 => require_width(cx, inst, Capability::Float64, false),
        _ => drop(
            report!(cx, WIDTH, inst, "a float without an encoding has 16, 32 or 64 bits, not {width}").arg(0).poisons(),
        ),
    }
}

fn require_width(cx: &Cx, inst: Inst, capability: Capability, is_otherwise_enabled: bool) {
    if !is_otherwise_enabled && !cx.has(capability) {
        let ty = cx.ty(inst.result());
        let finding = report!(cx, WIDTH_CAPABILITY, inst, "the type {ty} needs the capability {capability}")
            .arg(0)
            .help(text!("declare `OpCapability {capability}`"));
        // Each use of a narrow type would be reported for want of the same capability.
        if ty.width() < 32 {
            finding.poisons();
        }
    }
}

fn check_component(cx: &Cx, inst: Inst) -> Checked {
    let component = type_operand(cx, inst, 0)?;
    let (is_allowed, wanted) = match inst.op {
        Op::TypeVector if component.is_pointer() => (cx.has(Capability::MaskedGatherScatterINTEL), "scalars"),
        Op::TypeVectorIdEXT if !cx.has(Capability::LongVectorEXT) => (NUMBER.matches(component), "integers or floats"),
        _ => (component.is_scalar(), "scalars"),
    };
    if !is_allowed {
        report!(cx, COMPONENT, inst, "the components of {inst} must be {wanted}, not {component}").arg(0).poisons();
    }
    Ok(())
}

fn fast_vector(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, component, lanes] = *words else { return None };
    let is_valid = pass.data_info(component)?.traits.contains(Traits::SCALAR) && (2..=4).contains(&lanes);
    Some(pass.declare_type(Op::TypeVector, words)? & is_valid)
}

fn check_vector(cx: &Cx, inst: Inst) -> Checked {
    let lanes = inst.arg(1);
    let enabling: &[_] = match lanes {
        2..=4 => return check_component(cx, inst),
        0 => &[],
        8 | 16 => &[Capability::Vector16, Capability::LongVectorEXT],
        _ => &[Capability::LongVectorEXT],
    };
    if lanes == 0 {
        report!(cx, LANES, inst, "a vector cannot have 0 components").arg(1).poisons();
    } else if !cx.has_any(enabling) && !cx.has(Capability::VectorAnyINTEL) {
        let (size, needed) = (Count(lanes, "component"), OneOf(enabling));
        report!(cx, LANES, inst, "a vector of {size} needs the capability {needed}").arg(1).poisons();
    }
    check_component(cx, inst)
}

fn check_id_vector(cx: &Cx, inst: Inst) -> Checked {
    let count = inst.id(1);
    if !cx.expect(inst, 1, INT32.constant(), &LANES).vuid(0).poisons().is_recorded() && cx.constant(count) == Some(0) {
        report!(cx, LANES, inst, "a vector cannot have 0 components, but {count} is 0").arg(1).vuid(0).poisons();
    }
    check_component(cx, inst)
}

fn fast_matrix(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, column, columns] = *words else { return None };
    let column = pass.opcode(Op::TypeMatrix).and(pass.data_info(column))?;
    let is_valid = column.traits.contains(Traits::VECTOR | Traits::IEEE_FLOAT)
        && (2..=4).contains(&column.count)
        && (2..=4).contains(&columns);
    Some(pass.declare_type(Op::TypeMatrix, words)? & is_valid)
}

fn check_matrix(cx: &Cx, inst: Inst) -> Checked {
    let columns = inst.arg(1);
    if !(2..=4).contains(&columns) {
        report!(cx, COLUMNS, inst, "a matrix has 2, 3 or 4 columns, not {columns}").arg(1).poisons();
    }
    let column = type_operand(cx, inst, 0)?;
    if !FLOAT.forms(Traits::VECTOR).matches(column) {
        report!(cx, COLUMN, inst, "the columns of a matrix must be an OpTypeVector of floats, not {column}")
            .arg(0)
            .poisons();
    } else if !(2..=4).contains(&column.lanes()) {
        report!(cx, ROWS, inst, "the columns of a matrix have 2, 3 or 4 components, but these are {column}").arg(0);
    }
    Ok(())
}
