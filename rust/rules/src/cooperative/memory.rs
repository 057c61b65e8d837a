//! Loading and storing cooperative matrices, and the pointers that all cooperative accesses take.

use CooperativeMatrixLayout as Layout;
use spvcheck_engine::operands::memory::{Access, check_memory_operands, check_pointer_source};

use super::matrix::{KHR, Matrix, NV};
use crate::prelude::*;

rules! {
    guard POINTER_TYPE = "cooperative-memory/not-a-pointer", "SPV_KHR_cooperative_matrix, SPV_NV_cooperative_vector",
        "A cooperative load or store goes through a pointer.";
    error STORAGE = "cooperative-memory/storage-class", "SPV_NV_cooperative_matrix, Vulkan, Standalone SPIR-V Validation",
        "Cooperative loads and stores access Workgroup, StorageBuffer or PhysicalStorageBuffer memory.", vuids [8973];
    error POINTEE = "cooperative-memory/pointee-type", "SPV_KHR_cooperative_matrix, SPV_NV_cooperative_vector",
        "A matrix access points to a numeric scalar or vector, and a vector access to an array of them.";
    error UNALIGNED = "cooperative-memory/missing-alignment", "Vulkan, Standalone SPIR-V Validation",
        "A cooperative access through a PhysicalStorageBuffer pointer states its alignment.", vuids [4708];
    error LAYOUT = "cooperative-matrix/layout-operand", "SPV_KHR_cooperative_matrix, SPV_NV_cooperative_matrix",
        "MemoryLayout is a 32-bit integer constant whose capability is declared, and Column Major a Boolean constant.";
    error STRIDE = "cooperative-matrix/stride", "SPV_KHR_cooperative_matrix, SPV_ARM_cooperative_matrix_layouts",
        "Every standard layout needs an integer Stride. For the blocked layouts it is the constant 1, 2 or 4.";
    error BLOCKS = "cooperative-matrix/partial-block", "SPV_ARM_cooperative_matrix_layouts",
        "A matrix in a blocked layout is a whole number of interleaved groups of blocks, each 4 rows of 16 bytes.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::CooperativeMatrixLoadKHR, Op::CooperativeMatrixStoreKHR], guarded!(khr_access)),
        (&[Op::CooperativeMatrixLoadNV, Op::CooperativeMatrixStoreNV], guarded!(nv_access)),
    ],
    ..Topic::of(RULES)
};

const SHARED: &[StorageClass] =
    &[StorageClass::Workgroup, StorageClass::StorageBuffer, StorageClass::PhysicalStorageBuffer];

/// The type of the pointer in argument `arg`, which must lead to memory that invocations share.
pub(super) fn shared_pointer<'c>(cx: &'c Cx<'_>, inst: Inst<'_>, arg: usize) -> Checked<Ty<'c>> {
    let pointer = cx.require(inst, arg, POINTER, &POINTER_TYPE)?;
    check_pointer_source(cx, inst, arg, pointer);
    let is_khr = matches!(inst.op, Op::CooperativeMatrixLoadKHR | Op::CooperativeMatrixStoreKHR);
    let is_tensor_access = matches!(inst.op, Op::CooperativeMatrixLoadTensorNV | Op::CooperativeMatrixStoreTensorNV);
    if let Some(storage) = pointer.storage().filter(|storage| !SHARED.contains(storage))
        && (cx.is_vulkan() || !is_khr)
    {
        let (name, classes) = (inst.arg_name(arg), OneOf(SHARED));
        report!(cx, STORAGE, inst, "{name} of {inst} must point to {classes} memory, not {storage}")
            .arg(arg)
            .vuid(if is_khr || is_tensor_access { 8973 } else { 0 });
    }
    Ok(pointer)
}

/// Checks the optional memory operands of an access whose pointer is argument 0.
pub(super) fn memory_operands(cx: &Cx<'_>, inst: Inst<'_>, mask_arg: usize, access: Access) {
    if inst.arg_count() > mask_arg {
        check_memory_operands(cx, inst, mask_arg, access);
    } else if cx.is_vulkan() && cx.arg_type(inst, 0).storage() == Some(StorageClass::PhysicalStorageBuffer) {
        report!(
            cx,
            UNALIGNED,
            inst,
            "{inst} through the PhysicalStorageBuffer pointer {} needs an Aligned operand",
            inst.id(0)
        )
        .arg(0);
    }
}

/// The matrix that `inst` loads or stores, and the argument after the pointer and any object.
fn accessed<'c>(cx: &'c Cx<'_>, inst: Inst<'_>, kind: Pattern) -> Checked<(Matrix<'c>, Access, usize)> {
    let is_load = cx.result_type(inst).exists();
    let matrix = if is_load { Matrix::result(cx, inst, kind) } else { Matrix::argument(cx, inst, 1, kind) }?;
    shared_pointer(cx, inst, 0)?;
    cx.expect(inst, 0, NUMBER.or_vector().pointer(), &POINTEE);
    Ok(if is_load { (matrix, Access::Read(0), 1) } else { (matrix, Access::Write(0), 2) })
}

fn nv_access(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (_, access, stride) = accessed(cx, inst, NV)?;
    cx.expect(inst, stride, INT, &STRIDE);
    cx.expect(inst, stride + 1, BOOL.constant(), &LAYOUT);
    memory_operands(cx, inst, stride + 2, access);
    Ok(())
}

fn khr_access(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (matrix, access, layout_arg) = accessed(cx, inst, KHR)?;
    let stride_arg = layout_arg + 1;
    cx.expect(inst, layout_arg, INT32.constant(), &LAYOUT);
    memory_operands(cx, inst, stride_arg + 1, access);
    let layout = cx.constant(inst.id(layout_arg)).map(|layout| Layout(layout as u32));
    let has_bad_stride = cx.expect(inst, stride_arg, INT, &STRIDE).is_recorded();
    let Some(layout) = layout.filter(|layout| layout.info().is_some() && !has_bad_stride) else { return Ok(()) };
    if inst.optional_arg(stride_arg).is_none() {
        report!(cx, STRIDE, inst, "{inst} needs a Stride for the layout {layout}").arg(layout_arg);
    } else if matches!(layout, Layout::RowBlockedInterleavedARM | Layout::ColumnBlockedInterleavedARM) {
        blocked_layout(cx, inst, matrix, layout, stride_arg);
    }
    Ok(())
}

fn blocked_layout(cx: &Cx<'_>, inst: Inst<'_>, matrix: Matrix<'_>, layout: Layout, stride_arg: usize) {
    if !cx.has(Capability::CooperativeMatrixLayoutsARM) {
        report!(cx, LAYOUT, inst, "the layout {layout} needs the CooperativeMatrixLayoutsARM capability")
            .arg(stride_arg - 1);
    }
    cx.expect(inst, stride_arg, INT.constant(), &STRIDE);
    let Some(stride) = cx.constant(inst.id(stride_arg)) else { return };
    if !matches!(stride, 1 | 2 | 4) {
        report!(cx, STRIDE, inst, "the layout {layout} takes a Stride of 1, 2 or 4, not {stride}").arg(stride_arg);
        return;
    }
    let block_columns = (128 / u64::from(matrix.ty.width().max(1))).max(1);
    let (rows, columns) = if layout == Layout::RowBlockedInterleavedARM {
        (4, block_columns * stride)
    } else {
        (4 * stride, block_columns)
    };
    for (count, unit, name) in [(matrix.rows, rows, "rows"), (matrix.columns, columns, "columns")] {
        if let Some(count) = count.filter(|count| count % unit != 0) {
            report!(
                cx,
                BLOCKS,
                inst,
                "{layout} with Stride {stride} needs a multiple of {unit} {name}, but the matrix has {count}"
            )
            .related(matrix.ty, "the matrix type is declared here");
        }
    }
}
