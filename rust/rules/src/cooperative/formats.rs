//! The formats, offsets and strides of cooperative vectors and matrices.

use CooperativeVectorMatrixLayout as Layout;

use crate::prelude::*;

rules! {
    error ALIGNMENT = "cooperative-memory/misaligned", "Vulkan, Runtime SPIR-V Validation",
        "The offsets of cooperative vector accesses are multiples of 16 bytes, and of 64 for a matrix. A stride is a \
         multiple of 16 bytes, or of a cooperative matrix's row or column where that is shorter. Only constants are \
         checked.", vuids [6324, 8986, 10096, 10097, 10098, 10099, 10100, 10101];
    error FORMAT = "cooperative-vector/unsupported-format", "Vulkan, Runtime SPIR-V Validation",
        "A matrix of 8-bit floats has an optimal layout. Accumulation is into buffers, of 16- or 32-bit floats; an outer \
         product takes 16-bit floats and has the training-optimal layout.", vuids [10090, 10092, 10093],
        lenient [ROW_MAJOR_PRODUCT];
}

const ROW_MAJOR_PRODUCT: Leniency = Leniency::case(Evidence::KHRONOS_TESTS, "an outer product with a row-major layout");

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[
        (&[Op::CooperativeVectorLoadNV, Op::CooperativeVectorStoreNV], |cx, inst| aligned(cx, inst, 1, 1, 16, 10099)),
        (&[Op::CooperativeVectorMatrixMulNV, Op::CooperativeVectorMatrixMulAddNV], multiply),
        (&[Op::CooperativeVectorReduceSumAccumulateNV], reduce_sum),
        (&[Op::CooperativeVectorOuterProductAccumulateNV], outer_product),
        (
            &[
                Op::CooperativeMatrixLoadKHR,
                Op::CooperativeMatrixStoreKHR,
                Op::CooperativeMatrixLoadNV,
                Op::CooperativeMatrixStoreNV,
            ],
            matrix_stride,
        ),
    ],
    ..Topic::of(RULES)
};

/// Checks argument `arg`, which counts units of `unit` bytes.
fn aligned(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, unit: u64, alignment: u64, vuid: u32) {
    let found = cx.possible_values(inst.id(arg), &[]).always(|count| count.wrapping_mul(unit) % alignment != 0);
    if let Some(count) = found.filter(|_| cx.can_execute(inst)) {
        let (name, bytes) = (inst.arg_name(arg), Count(count.saturating_mul(unit), "byte"));
        report!(cx, ALIGNMENT, inst, "{name} of {inst} is {bytes}, which is no multiple of {alignment}")
            .arg(arg)
            .vuid(vuid);
    }
}

fn setting(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Option<u32> {
    cx.constant(inst.id(arg)).map(|value| value as u32)
}

fn multiply(cx: &Cx<'_>, inst: Inst<'_>) {
    let has_bias = inst.op == Op::CooperativeVectorMatrixMulAddNV;
    let layout_arg = if has_bias { 10 } else { 7 };
    aligned(cx, inst, 3, 1, 64, 10097);
    if has_bias {
        aligned(cx, inst, 6, 1, 16, 10098);
    }
    let Some(layout @ (Layout::RowMajorNV | Layout::ColumnMajorNV)) = setting(cx, inst, layout_arg).map(Layout) else {
        return;
    };
    if let Some(format @ (ComponentType::FloatE4M3NV | ComponentType::FloatE5M2NV)) =
        setting(cx, inst, 4).map(ComponentType)
    {
        report!(cx, FORMAT, inst, "a matrix of {format} needs an optimal layout, not {layout}")
            .arg(layout_arg)
            .vuid(10090);
    }
    aligned(cx, inst, layout_arg + 2, 1, 16, 10096);
}

fn check_buffer(cx: &Cx<'_>, inst: Inst<'_>, vuid: u32) {
    if cx.arg_type(inst, 0).storage() == Some(StorageClass::Workgroup) {
        report!(
            cx,
            FORMAT,
            inst,
            "{inst} accumulates into StorageBuffer or PhysicalStorageBuffer memory, not Workgroup"
        )
        .arg(0)
        .vuid(vuid);
    }
}

fn check_components(cx: &Cx<'_>, inst: Inst<'_>, allowed: Pattern, vuid: u32) {
    let vector = cx.arg_type(inst, 2);
    if vector.is_vector() && !allowed.matches(vector.inner()) {
        report!(cx, FORMAT, inst, "a component of the vector of {inst} must be {allowed}, not {}", vector.inner())
            .arg(2)
            .vuid(vuid);
    }
}

fn reduce_sum(cx: &Cx<'_>, inst: Inst<'_>) {
    check_buffer(cx, inst, 10092);
    check_components(cx, inst, FLOAT.widths(&[16, 32]), 10092);
    aligned(cx, inst, 1, 1, 16, 10100)
}

fn outer_product(cx: &Cx<'_>, inst: Inst<'_>) {
    check_buffer(cx, inst, 10093);
    check_components(cx, inst, FLOAT.bits(16), 10093);
    if let Some(layout) = setting(cx, inst, 4).map(Layout).filter(|layout| *layout != Layout::TrainingOptimalNV) {
        let message = text!("{inst} needs the layout TrainingOptimalNV, not {layout}");
        cx.report_case(&FORMAT, layout == Layout::RowMajorNV, inst, &message).arg(4).vuid(10093);
    }
    let is_other = |format: &ComponentType| !matches!(*format, ComponentType::Float16NV | ComponentType::Float32NV);
    if let Some(format) = setting(cx, inst, 5).map(ComponentType).filter(is_other) {
        report!(cx, FORMAT, inst, "{inst} accumulates into Float16NV or Float32NV, not {format}").arg(5).vuid(10093);
    }
    aligned(cx, inst, 1, 1, 64, 10101)
}

fn matrix_stride(cx: &Cx<'_>, inst: Inst<'_>) {
    let (matrix, first) =
        if cx.result_type(inst).exists() { (cx.result_type(inst), 1) } else { (cx.arg_type(inst, 1), 2) };
    let is_khr = matrix.op() == Op::TypeCooperativeMatrixKHR;
    let (layout_arg, stride_arg, vuid) = if is_khr { (first, first + 1, 8986) } else { (first + 1, first, 6324) };
    // Both kinds say 0 for row-major and 1 for column-major.
    let Some(is_column_major @ (0 | 1)) = cx.possible_values(inst.id(layout_arg), &[]).sole() else { return };
    let Some(length) = cx.constant(matrix.def().id(3 - is_column_major as usize)) else { return };
    let (pointee, line) = (cx.arg_type(inst, 0).pointee(), length.saturating_mul(matrix.width().into()) / 8);
    let unit = u64::from(pointee.lanes()) * u64::from(pointee.width()) / 8;
    if line != 0 {
        aligned(cx, inst, stride_arg, unit, line.min(16), vuid);
    }
}
