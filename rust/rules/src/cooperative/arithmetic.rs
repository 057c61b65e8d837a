//! Computing with whole cooperative matrices: multiplying, reducing, mapping, converting and transposing.

use CooperativeMatrixUse as Use;

use super::callbacks::Callback;
use super::matrix::{KHR, Matrix, NV, differing};
use crate::prelude::*;

rules! {
    error SHAPE = "cooperative-matrix/shape-mismatch", "SPV_KHR_cooperative_matrix, SPV_NV_cooperative_matrix2",
        "The matrices of one instruction have rows and columns that fit together: MxK times KxN plus MxN gives MxN.";
    error SCOPE = "cooperative-matrix/scope-mismatch", "SPV_KHR_cooperative_matrix",
        "The matrices of one instruction have one scope.";
    error USE = "cooperative-matrix/wrong-use", "SPV_KHR_cooperative_matrix, SPV_NV_cooperative_matrix2",
        "Each matrix of an instruction has the Use that its position calls for: A, B or accumulator.";
    error COMPONENT = "cooperative-matrix/component-mismatch", "SPV_NV_cooperative_matrix2",
        "Reducing, mapping, converting the Use of and transposing a matrix keep its component type.";
    error REDUCTION = "cooperative-matrix/reduce-mode", "SPV_NV_cooperative_matrix2",
        "A 2x2 reduction is not also by Row or Column.";
    error SIGNED_FLOAT = "cooperative-matrix/signed-float-components", "SPV_KHR_cooperative_matrix",
        "Only a matrix of integers can be marked as having signed components.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::CooperativeMatrixMulAddKHR, Op::CooperativeMatrixMulAddNV], guarded!(multiply_add)),
        (&[Op::CooperativeMatrixReduceNV], guarded!(reduce)),
        (&[Op::CooperativeMatrixPerElementOpNV], guarded!(per_element)),
        (&[Op::CooperativeMatrixConvertNV, Op::CooperativeMatrixTransposeNV], guarded!(convert)),
    ],
    ..Topic::of(RULES)
};

const ACCUMULATOR: &[Use] = &[Use::MatrixAccumulatorKHR];

fn expect_use(cx: &Cx<'_>, inst: Inst<'_>, name: &str, matrix: Matrix<'_>, allowed: &[Use]) {
    if let Some(usage) = matrix.usage.filter(|usage| !allowed.contains(usage)) {
        report!(cx, USE, inst, "{name} of {inst} must have Use {}, not {usage}", OneOf(allowed))
            .related(matrix.ty, "its type is declared here");
    }
}

/// Reports the first of `values` that differs from the first known one.
fn expect_equal(cx: &Cx<'_>, inst: Inst<'_>, rule: &'static Rule, values: &[(&str, Option<u64>)]) {
    let mut known = values.iter().filter_map(|(name, value)| Some((name, (*value)?)));
    if let Some((first_name, first)) = known.next()
        && let Some((name, value)) = known.find(|(_, value)| *value != first)
    {
        report!(cx, *rule, inst, "{inst} needs {first_name} ({first}) to equal {name} ({value})");
    }
}

fn expect_same_scope(cx: &Cx<'_>, inst: Inst<'_>, matrices: &[Matrix<'_>]) {
    let mut scopes = matrices.iter().filter_map(|matrix| Some(Scope(matrix.scope? as u32)));
    let first = scopes.next();
    if let Some((first, other)) = scopes.find_map(|scope| differing(first, Some(scope))) {
        report!(cx, SCOPE, inst, "{inst} mixes matrices of scope {first} and {other}");
    }
}

fn multiply_add(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let is_khr = inst.op == Op::CooperativeMatrixMulAddKHR;
    let kind = if is_khr { KHR } else { NV };
    let result = Matrix::result(cx, inst, kind)?;
    let operand = |index| Matrix::argument(cx, inst, index, kind);
    let (a, b, c) = (operand(0)?, operand(1)?, operand(2)?);
    expect_same_scope(cx, inst, &[a, b, c, result]);
    expect_equal(cx, inst, &SHAPE, &[("A's rows", a.rows), ("C's rows", c.rows), ("the result's rows", result.rows)]);
    let columns = [("B's columns", b.columns), ("C's columns", c.columns), ("the result's columns", result.columns)];
    expect_equal(cx, inst, &SHAPE, &columns);
    expect_equal(cx, inst, &SHAPE, &[("A's columns", a.columns), ("B's rows", b.rows)]);
    let roles: [(_, _, &[Use]); 4] = [
        ("A", a, &[Use::MatrixAKHR]),
        ("B", b, &[Use::MatrixBKHR]),
        ("C", c, ACCUMULATOR),
        ("the result", result, ACCUMULATOR),
    ];
    for (rank, (name, matrix, allowed)) in roles.into_iter().enumerate() {
        expect_use(cx, inst, name, matrix, allowed);
        // The mask's lowest bits mark the four matrices as signed, in this order.
        let signed = CooperativeMatrixOperands(inst.arg(3) & 1 << rank);
        if signed.0 != 0 && !matrix.ty.is_int() {
            report!(cx, SIGNED_FLOAT, inst, "{signed} is for integers, but {name} holds {}", matrix.ty.inner()).arg(3);
        }
    }
    Ok(())
}

/// The result and the operand of an instruction that makes one matrix from an accumulator.
fn from_accumulator<'c>(cx: &'c Cx<'_>, inst: Inst<'_>, result_uses: &[Use]) -> Checked<(Matrix<'c>, Matrix<'c>)> {
    let (result, source) = (Matrix::result(cx, inst, KHR)?, Matrix::argument(cx, inst, 0, KHR)?);
    expect_same_scope(cx, inst, &[source, result]);
    expect_use(cx, inst, "the result", result, result_uses);
    expect_use(cx, inst, "Matrix", source, ACCUMULATOR);
    if inst.op != Op::CooperativeMatrixTransposeNV {
        cx.expect(inst, 0, KHR.scalar_of(RESULT), &COMPONENT);
    }
    Ok((result, source))
}

fn convert(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let transposes = inst.op == Op::CooperativeMatrixTransposeNV;
    if !transposes && cx.has(Capability::CooperativeMatrixConversionsEXT) {
        // Khronos's registry does not say yet which uses and shapes this extension converts between.
        return Matrix::result(cx, inst, KHR).and(Matrix::argument(cx, inst, 0, KHR)).map(drop);
    }
    let uses: &[Use] = if transposes { &[Use::MatrixBKHR] } else { &[Use::MatrixAKHR, Use::MatrixBKHR] };
    let (result, source) = from_accumulator(cx, inst, uses)?;
    let (rows, columns) = (("Matrix's rows", source.rows), ("Matrix's columns", source.columns));
    let (rows, columns) = if transposes { (columns, rows) } else { (rows, columns) };
    expect_equal(cx, inst, &SHAPE, &[("the result's rows", result.rows), rows]);
    expect_equal(cx, inst, &SHAPE, &[("the result's columns", result.columns), columns]);
    Ok(())
}

fn reduce(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    use CooperativeMatrixReduce as Mode;
    let (result, source) = from_accumulator(cx, inst, ACCUMULATOR)?;
    let (rows, columns) = (("Matrix's rows", source.rows), ("Matrix's columns", source.columns));
    let twice = |count: Option<u64>| count.map(|count| count.saturating_mul(2));
    match Mode(inst.arg(1)) {
        Mode::Row => expect_equal(cx, inst, &SHAPE, &[("the result's rows", result.rows), rows]),
        Mode::Column => expect_equal(cx, inst, &SHAPE, &[("the result's columns", result.columns), columns]),
        Mode::CooperativeMatrixReduce2x2 => {
            expect_equal(cx, inst, &SHAPE, &[("twice the result's rows", twice(result.rows)), rows]);
            expect_equal(cx, inst, &SHAPE, &[("twice the result's columns", twice(result.columns)), columns]);
        }
        mode if mode.has(Mode::CooperativeMatrixReduce2x2) => {
            report!(cx, REDUCTION, inst, "a reduction is 2x2 or by rows and columns, not {mode}").arg(1);
        }
        _ => {}
    }
    let (combine, component) = (Callback::of(cx, inst, 2, "CombineFunc")?, source.ty.inner());
    let fits = combine.returns() == component
        && combine.parameter_count() == 2
        && (0..2).all(|index| combine.parameter(index) == component);
    combine.expect(fits, format_args!("take two {component} parameters and return {component}"));
    Ok(())
}

fn per_element(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let component = Matrix::argument(cx, inst, 0, KHR)?.ty.inner();
    cx.expect_result(inst, same_as(0), &COMPONENT);
    let map = Callback::of(cx, inst, 1, "Func")?;
    map.expect(map.returns() == component, format_args!("return {component}, not {}", map.returns()));
    let fits = map.parameter(0).is_int32() && map.parameter(1).is_int32() && map.parameter(2) == component;
    map.expect(fits, format_args!("first take two 32-bit integers and then the {component} element"));
    Ok(())
}
