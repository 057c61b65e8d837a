//! Intel's subgroup block transfers and matrix products.

use StorageClass as S;

use crate::prelude::*;

rules! {
    error STORAGE = "intel/block-storage-class", "SPV_INTEL_2d_block_io, SPV_INTEL_subgroup_buffer_prefetch",
        "A block is prefetched from CrossWorkgroup memory, and a 2D block moves between that and Function memory.",
        lenient [GENERIC_POINTERS];
    error SIZE = "intel/block-size", "SPV_INTEL_2d_block_io",
        "The elements of a 2D block have 1, 2, 4 or 8 bytes and its rows a multiple of 4. A transformed load gives 32-bit integers.",
        lenient [BYTE_DESTINATION];
    error BLOCK = "intel/block-operand-type",
        "SPV_INTEL_subgroups, SPV_INTEL_media_block_io, SPV_INTEL_2d_block_io, SPV_INTEL_subgroup_buffer_prefetch, \
         SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "A subgroup block operation takes the pointers, images, constant sizes and coordinates that its extension \
         lists.";
}

const VOID_POINTERS: Evidence =
    Evidence::compiler("DPC++ writes it for the 2D block functions, which SYCL libraries declare with `void*`.");

const GENERIC_POINTERS: Leniency =
    Leniency::at(VOID_POINTERS, "A 2D block transfer with a Generic pointer", |module, _, inst| {
        inst.op != Op::SubgroupBlockPrefetchINTEL
            && inst.ids_from(4).any(|(_, id)| module.type_of(id).storage() == Some(S::Generic))
    });

const BYTE_DESTINATION: Leniency = Leniency::at(VOID_POINTERS, "A transformed load into bytes", |module, _, inst| {
    inst.op == Op::Subgroup2DBlockLoadTransformINTEL && INT.bits(8).matches(module.arg_type(inst, 9).pointee())
});

pub(crate) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::SubgroupBlockPrefetchINTEL], |cx, inst| check_storage(cx, inst, &[(0, S::CrossWorkgroup)])),
        (LOADS, |cx, inst| check_storage(cx, inst, &[(4, S::CrossWorkgroup), (9, S::Function)])),
        (&[Op::Subgroup2DBlockStoreINTEL], |cx, inst| {
            check_storage(cx, inst, &[(4, S::Function), (5, S::CrossWorkgroup)])
        }),
        (LOADS, check_sizes),
        (&[Op::Subgroup2DBlockStoreINTEL], check_sizes),
    ],
    signatures: &[Signatures {
        result: &BLOCK,
        operand: &BLOCK,
        table: &[
            (&[Op::SubgroupBlockReadINTEL], sig(NUMBERS, &[NUMBER.scalar_of(RESULT).pointer()])),
            (&[Op::SubgroupBlockWriteINTEL], sig(ANY, &[NUMBER.scalar_of(1).pointer(), NUMBERS])),
            (&[Op::SubgroupImageBlockReadINTEL, Op::SubgroupImageBlockWriteINTEL], sig(ANY, &[IMAGE])),
            (
                &[Op::SubgroupImageMediaBlockReadINTEL, Op::SubgroupImageMediaBlockWriteINTEL],
                sig(ANY, &[IMAGE, INT.vector()]),
            ),
            (&[Op::SubgroupBlockPrefetchINTEL], sig(ANY, &[INT.pointer(), UINT32.constant()])),
            (LOADS, sig(ANY, &[COUNT, COUNT, COUNT, COUNT, POINTER, INT, INT, INT, XY, POINTER])),
            (
                &[Op::Subgroup2DBlockStoreINTEL],
                sig(ANY, &[COUNT, COUNT, COUNT, COUNT, POINTER, POINTER, INT, INT, INT, XY]),
            ),
            (&[Op::SubgroupMatrixMultiplyAccumulateINTEL], sig(NUMBERS, &[COUNT, NUMBERS, NUMBERS, NUMBERS])),
        ],
    }],
    ..Topic::of(RULES)
};

const LOADS: &[Op] = &[
    Op::Subgroup2DBlockLoadINTEL,
    Op::Subgroup2DBlockLoadTransformINTEL,
    Op::Subgroup2DBlockLoadTransposeINTEL,
    Op::Subgroup2DBlockPrefetchINTEL,
];

fn check_storage(cx: &Cx<'_>, inst: Inst<'_>, pointers: &[(usize, StorageClass)]) {
    for &(arg, wanted) in pointers {
        if let Some(found) = cx.arg_type(inst, arg).storage().filter(|found| *found != wanted) {
            report!(cx, STORAGE, inst, "{} of {inst} must point into {wanted}, not {found}", inst.arg_name(arg))
                .arg(arg);
        }
    }
}

fn check_sizes(cx: &Cx<'_>, inst: Inst<'_>) {
    match (cx.constant(inst.id(0)), cx.constant(inst.id(1))) {
        (Some(size), _) if !matches!(size, 1 | 2 | 4 | 8) => {
            report!(cx, SIZE, inst, "Element Size of {inst} must be 1, 2, 4 or 8, but it is {size}").arg(0);
        }
        (Some(size @ (1 | 2)), Some(width)) if width % (4 / size) != 0 => {
            report!(cx, SIZE, inst, "Block Width of {inst} must be a multiple of {}, but it is {width}", 4 / size)
                .arg(1);
        }
        _ => {}
    }
    if inst.op == Op::Subgroup2DBlockLoadTransformINTEL {
        cx.expect(inst, 9, INT32.pointer(), &SIZE);
    }
}

const NUMBERS: Pattern = NUMBER.or_vector();
const IMAGE: Pattern = declared_by(Op::TypeImage);
const COUNT: Pattern = INT32.constant();
const XY: Pattern = INT.vector_of(&[2]);
