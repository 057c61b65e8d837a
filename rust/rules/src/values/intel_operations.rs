//! Intel's compute extensions: integer functions, block transfers, variable-length arrays and function pointers.

use crate::prelude::*;

rules! {
    error INTEGER = "intel/integer-function-type", "SPV_INTEL_shader_integer_functions2",
        "These functions take and give integers of one shape, unsigned where the name says so.";
    error BLOCK = "intel/block-operand-type",
        "SPV_INTEL_subgroups, SPV_INTEL_media_block_io, SPV_INTEL_2d_block_io, SPV_INTEL_subgroup_buffer_prefetch, \
         SPV_INTEL_subgroup_matrix_multiply_accumulate",
        "A subgroup block operation takes the pointers, images, constant sizes and coordinates that its extension \
         lists.";
    error STACK = "intel/variable-length-array-type", "SPV_INTEL_variable_length_array",
        "A variable-length array has an integer length. It, and a saved stack position, is a Function pointer.";
    error FUNCTION_POINTER = "intel/function-pointer-constant", "SPV_INTEL_function_pointers",
        "A function pointer constant names a function, and has the type of a pointer to that function's type.";
}

const SAME: &[Pattern] = &[SAME_AS_RESULT, SAME_AS_RESULT];
const LIKE_RESULT: Pattern = INT.or_vector().lanes_of(RESULT).width_of(RESULT);
const NUMBERS: Pattern = NUMBER.or_vector();
const IMAGE: Pattern = declared_by(Op::TypeImage);
const SIZE: Pattern = INT32.constant();
const XY: Pattern = INT.vector_of(&[2]);

pub(crate) static TOPIC: Topic = Topic {
    signatures: &[
        Signatures {
            result: &INTEGER,
            operand: &INTEGER,
            table: &[
                (
                    &[Op::UCountLeadingZerosINTEL, Op::UCountTrailingZerosINTEL, Op::UMul32x16INTEL],
                    sig(UINT32.or_vector(), SAME),
                ),
                (&[Op::IMul32x16INTEL], sig(INT32.or_vector(), SAME)),
                (&[Op::AbsISubINTEL], sig(UINT.or_vector(), &[LIKE_RESULT, LIKE_RESULT])),
                (
                    &[Op::IAddSatINTEL, Op::ISubSatINTEL, Op::IAverageINTEL, Op::IAverageRoundedINTEL],
                    sig(INT.or_vector(), SAME),
                ),
                (
                    &[
                        Op::AbsUSubINTEL,
                        Op::UAddSatINTEL,
                        Op::USubSatINTEL,
                        Op::UAverageINTEL,
                        Op::UAverageRoundedINTEL,
                    ],
                    sig(UINT.or_vector(), SAME),
                ),
            ],
        },
        Signatures {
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
                (
                    &[
                        Op::Subgroup2DBlockLoadINTEL,
                        Op::Subgroup2DBlockLoadTransformINTEL,
                        Op::Subgroup2DBlockLoadTransposeINTEL,
                        Op::Subgroup2DBlockPrefetchINTEL,
                    ],
                    sig(ANY, &[SIZE, SIZE, SIZE, SIZE, POINTER, INT, INT, INT, XY, POINTER]),
                ),
                (
                    &[Op::Subgroup2DBlockStoreINTEL],
                    sig(ANY, &[SIZE, SIZE, SIZE, SIZE, POINTER, POINTER, INT, INT, INT, XY]),
                ),
                (&[Op::SubgroupMatrixMultiplyAccumulateINTEL], sig(NUMBERS, &[SIZE, NUMBERS, NUMBERS, NUMBERS])),
            ],
        },
    ],
    handlers: &[
        (
            &[
                Op::VariableLengthArrayINTEL,
                Op::UntypedVariableLengthArrayINTEL,
                Op::SaveMemoryINTEL,
                Op::RestoreMemoryINTEL,
            ],
            stack,
        ),
        (&[Op::ConstantFunctionPointerINTEL], function_pointer),
    ],
    ..Topic::of(RULES)
};

fn stack(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let restores = inst.op == Op::RestoreMemoryINTEL;
    let pointer = if restores { cx.arg_type(inst, 0) } else { cx.result_type(inst) };
    if pointer.storage() != Some(StorageClass::Function) {
        report!(cx, STACK, inst, "{inst} works with a Function pointer, not {pointer}");
    }
    if !restores {
        cx.expect(inst, usize::from(inst.op == Op::UntypedVariableLengthArrayINTEL), INT, &STACK);
    }
    Ok(())
}

fn function_pointer(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (result, id, function) = (cx.result_type(inst), inst.id(0), cx.def(inst.id(0)));
    if function.op != Op::Function {
        report!(cx, FUNCTION_POINTER, inst, "{inst} takes a function, but {id} comes from {function}").arg(0);
    } else if result.pointee() != cx.ty(function.id(1)) {
        let ty = cx.ty(function.id(1));
        report!(cx, FUNCTION_POINTER, inst, "a pointer to {id} must point to {ty}, but the result is {result}")
            .result_type()
            .related(function, "the function is defined here");
    }
    Ok(())
}
