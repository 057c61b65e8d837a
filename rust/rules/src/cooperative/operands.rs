//! The values and sources of cooperative operands, beyond the kinds of their types.

use CooperativeVectorMatrixLayout as VectorLayout;

use super::matrix::differing;
use crate::prelude::*;

rules! {
    error PARAMETER = "cooperative/type-parameter", "SPV_KHR_cooperative_matrix; SPV_NV_tensor_addressing",
        "The parameters of a KHR cooperative matrix have 32 bits, and those of a tensor layout or view are constants.";
    error LAYOUT = "cooperative/unknown-layout", "SPV_KHR_cooperative_matrix; SPV_NV_cooperative_vector",
        "A MemoryLayout is one of the layouts that the extension lists.",
        lenient [PACKED_LAYOUT];
    error STRIDE = "cooperative-matrix/stride-value", "SPV_KHR_cooperative_matrix",
        "A constant Stride by rows or columns is not negative, and in a store not 0 either.";
    error ARRAY = "cooperative-memory/not-in-array", "SPV_KHR_cooperative_matrix; SPV_NV_cooperative_matrix2",
        "In a shader, the typed pointer of a matrix load or store points into an array.";
    error STORAGE = "cooperative-memory/not-a-buffer", "SPV_NV_cooperative_matrix2; SPV_NV_cooperative_vector",
        "A load that decodes, and the matrix and bias of a vector's product, read a buffer and not Workgroup memory.";
    error PRODUCT = "cooperative-vector/product-operand", "SPV_NV_cooperative_vector",
        "A packed input is enough 32-bit unsigned integers for K values, and a matrix by rows or columns is not transposed.",
        lenient [PACKED_FLOATS];
    error ELEMENTS = "cooperative-vector/matrix-of-vectors", "SPV_NV_cooperative_vector",
        "The matrix and bias of a product are arrays of scalars.";
}

const PACKED_LAYOUT: Leniency = Leniency::at(
    Evidence::compiler("DPC++ writes it for a `joint_matrix` with `layout::ext_intel_packed`."),
    "Layout 2 in a kernel's matrix load or store",
    |module, _, inst| {
        let layout = match inst.op {
            Op::CooperativeMatrixLoadKHR => inst.id(1),
            Op::CooperativeMatrixStoreKHR => inst.id(2),
            _ => return false,
        };
        module.has(Capability::Kernel) && module.constant(layout) == Some(2)
    },
);

const PACKED_FLOATS: Leniency = Leniency::at(Evidence::KHRONOS_TESTS, "A packed Input of floats", |module, _, inst| {
    module.arg_type(inst, 0).inner().is_float() && packed_interpretation(module, inst).is_some()
});

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeCooperativeMatrixKHR], |cx, inst| check_parameters(cx, inst, 1, INT32)),
        (&[Op::TypeTensorLayoutNV, Op::TypeTensorViewNV], |cx, inst| check_parameters(cx, inst, 0, ANY.constant())),
        (&[Op::CooperativeMatrixLoadKHR, Op::CooperativeMatrixStoreKHR], check_matrix_access),
        (&[Op::CooperativeMatrixLoadTensorNV, Op::CooperativeMatrixStoreTensorNV], check_in_array),
        (&[Op::CooperativeVectorMatrixMulNV, Op::CooperativeVectorMatrixMulAddNV], check_product),
        (&[Op::CooperativeVectorOuterProductAccumulateNV], |cx, inst| _ = vector_layout(cx, inst, 4)),
    ],
    ..Topic::of(RULES)
};

fn check_parameters(cx: &Cx<'_>, inst: Inst<'_>, first: usize, pattern: Pattern) {
    const MOST: usize = 7;
    inst.ids_from(first).take(MOST).find(|(arg, _)| cx.expect(inst, *arg, pattern, &PARAMETER).is_recorded());
}

fn check_matrix_access(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_store = inst.op == Op::CooperativeMatrixStoreKHR;
    let arg = 1 + usize::from(is_store);
    match cx.constant(inst.id(arg)).map(|layout| CooperativeMatrixLayout(layout as u32)) {
        Some(layout) if layout.info().is_none() => {
            report!(cx, LAYOUT, inst, "MemoryLayout of {inst} is {}, which is no cooperative matrix layout", layout.0)
                .arg(arg);
        }
        Some(CooperativeMatrixLayout::RowMajorKHR | CooperativeMatrixLayout::ColumnMajorKHR) => {
            let least = i64::from(is_store);
            if let Some(stride) = cx.signed_constant(inst.id(arg + 1)).filter(|stride| *stride < least) {
                report!(cx, STRIDE, inst, "Stride of {inst} must be at least {least}, but it is {stride}").arg(arg + 1);
            }
        }
        _ => {}
    }
    check_in_array(cx, inst)
}

fn check_in_array(cx: &Cx<'_>, inst: Inst<'_>) {
    /// Compilers take one or two steps, and a longer ancestry is not followed.
    const STEPS: usize = 8;
    let (id, pointer) = (inst.id(0), cx.arg_type(inst, 0));
    if !cx.has(Capability::Shader) || pointer.is_untyped_pointer() || pointer.pointee().is_array() {
        return;
    }
    let mut source = cx.def(id);
    for _ in 0..STEPS {
        let indexes_array =
            |chain: Chain| !cx.afford(source.arg_count(), inst) || chain.steps(cx, source).any(|(ty, _)| ty.is_array());
        match source.op {
            Op::AccessChain | Op::InBoundsAccessChain if !Chain::of(source.op).is_some_and(indexes_array) => {}
            Op::CopyObject => {}
            Op::Variable => {
                report!(cx, ARRAY, inst, "{inst} needs a pointer into an array, but {id} is not in one")
                    .arg(0)
                    .declaration(cx, id);
                break;
            }
            _ => break,
        }
        source = cx.def(source.id(0));
    }
}

/// Reports argument `arg` if it points into Workgroup memory.
pub(super) fn check_buffer(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, what: &str) {
    if cx.arg_type(inst, arg).storage() == Some(StorageClass::Workgroup) {
        report!(cx, STORAGE, inst, "{what} must be in a buffer, but {} points into Workgroup memory", inst.id(arg))
            .arg(arg);
    }
}

fn vector_layout(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Option<VectorLayout> {
    let layout = VectorLayout(cx.constant(inst.id(arg))? as u32);
    if layout.info().is_none() {
        report!(cx, LAYOUT, inst, "MemoryLayout of {inst} is {}, which is no layout of a vector's matrix", layout.0)
            .arg(arg);
    }
    Some(layout)
}

fn packed_interpretation(module: &Module<'_>, product: Inst<'_>) -> Option<ComponentType> {
    let interpretation = ComponentType(module.constant(product.id(1))? as u32);
    matches!(interpretation, ComponentType::SignedInt8PackedNV | ComponentType::UnsignedInt8PackedNV)
        .then_some(interpretation)
}

fn check_product(cx: &Cx<'_>, inst: Inst<'_>) {
    let m = if inst.op == Op::CooperativeVectorMatrixMulAddNV { 8 } else { 5 };
    for (arg, what) in (2..m).step_by(3).zip(["a product's matrix", "a product's bias"]) {
        check_buffer(cx, inst, arg, what);
        let array = cx.arg_type(inst, arg).pointee();
        if array.inner().is_vector() {
            report!(cx, ELEMENTS, inst, "{what} must be an array of scalars, but it is {array}").arg(arg);
        }
    }
    if let Some(layout @ (VectorLayout::RowMajorNV | VectorLayout::ColumnMajorNV)) = vector_layout(cx, inst, m + 2)
        && cx.op_of(inst.id(m + 3)) == Op::ConstantTrue
    {
        report!(cx, PRODUCT, inst, "a {layout} matrix cannot be transposed").arg(m + 3);
    }
    if let Some(packed) = packed_interpretation(cx, inst) {
        let input = cx.arg_type(inst, 0);
        let room = cx.constant(input.def().id(1)).map(|lanes| lanes.saturating_mul(4));
        if !UINT32.matches(input.inner()) {
            report!(cx, PRODUCT, inst, "{packed} values are packed in 32-bit unsigned integers, but Input is {input}")
                .arg(0);
        } else if let Some((room, k)) = differing(room, cx.constant(inst.id(m + 1))).filter(|(room, k)| room < k) {
            report!(cx, PRODUCT, inst, "K is {k}, but Input has room for only {room} {packed} values").arg(0);
        }
    }
}
