//! Products of vectors and matrices, and transposition.

use super::arithmetic::{OPERAND_TYPE, RESULT_TYPE};
use super::{blame, lanes_agree, operand_fits, result_fits};
use crate::prelude::*;

rules! {
    error DIMENSIONS = "arithmetic/matrix-dimensions", "SPIR-V 3.3.12, 3.3.13",
        "The rows, columns and components of a product's or a transposition's operands fit each other and the result.";
}

const VECTOR: Pattern = FLOAT.vector().scalar_of(RESULT);
const MATRIX: Pattern = FLOAT.matrix().scalar_of(RESULT);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::Dot], check_dot),
        (&[Op::VectorTimesScalar], |cx, inst| check_scaling(cx, inst, FLOAT.vector())),
        (&[Op::MatrixTimesScalar], |cx, inst| {
            let is_cooperative = cx.result_type(inst).is_coop_matrix();
            check_scaling(cx, inst, if is_cooperative { NUMBER.forms(Traits::COOP_MATRIX) } else { FLOAT.matrix() })
        }),
        (&[Op::VectorTimesMatrix], |cx, inst| {
            let sizes = [(Lanes(0), Rows(1)), (Lanes(1), Lanes(RESULT))];
            check_product(cx, inst, FLOAT.vector(), &[VECTOR, MATRIX], &sizes)
        }),
        (&[Op::MatrixTimesVector], |cx, inst| {
            let sizes = [(Lanes(1), Lanes(0)), (Rows(0), Lanes(RESULT))];
            check_product(cx, inst, FLOAT.vector(), &[MATRIX, VECTOR], &sizes)
        }),
        (&[Op::MatrixTimesMatrix], |cx, inst| {
            let sizes = [(Rows(1), Lanes(0)), (Rows(0), Rows(RESULT)), (Lanes(1), Lanes(RESULT))];
            check_product(cx, inst, FLOAT.matrix(), &[MATRIX, MATRIX], &sizes)
        }),
        (&[Op::OuterProduct], |cx, inst| {
            let sizes = [(Lanes(0), Rows(RESULT)), (Lanes(1), Lanes(RESULT))];
            check_product(cx, inst, FLOAT.matrix(), &[VECTOR, VECTOR], &sizes)
        }),
        (&[Op::Transpose], |cx, inst| {
            check_product(cx, inst, FLOAT.matrix(), &[MATRIX], &[(Lanes(0), Rows(RESULT)), (Rows(0), Lanes(RESULT))])
        }),
    ],
    ..Topic::of(RULES)
};

/// One size of an argument, or of `RESULT`.
#[derive(Clone, Copy)]
enum Size {
    /// A vector's components or a matrix's columns.
    Lanes(u8),
    Rows(u8),
}

use Size::{Lanes, Rows};

impl Size {
    #[inline(always)]
    fn slot(self) -> u8 {
        let (Lanes(slot) | Rows(slot)) = self;
        slot
    }

    #[inline(always)]
    fn ty<'c>(self, cx: &'c Cx, inst: Inst) -> Ty<'c> {
        if self.slot() == RESULT { cx.result_type(inst) } else { cx.arg_type(inst, self.slot().into()) }
    }

    #[inline(always)]
    fn get(self, cx: &Cx, inst: Inst) -> u32 {
        match self {
            Lanes(_) => self.ty(cx, inst).lanes(),
            Rows(_) => self.ty(cx, inst).inner().lanes(),
        }
    }

    fn describe(self, cx: &Cx, inst: Inst) -> String {
        let ty = self.ty(cx, inst);
        let name = if self.slot() == RESULT { "the Result Type" } else { inst.arg_name(self.slot().into()) };
        let unit = match self {
            Rows(_) => "row",
            Lanes(_) if ty.is_matrix() => "column",
            Lanes(_) => "component",
        };
        format!("{name} ({ty}) has {}", Count(self.get(cx, inst), unit))
    }
}

#[inline(always)]
fn check_product(cx: &Cx, inst: Inst, result: Pattern, operands: &[Pattern], equal_sizes: &[(Size, Size)]) {
    if result_fits(cx, inst, result, &RESULT_TYPE)
        && operand_fits(cx, inst, 0, operands[0], &OPERAND_TYPE)
        && (operands.len() == 1 || operand_fits(cx, inst, 1, operands[1], &OPERAND_TYPE))
    {
        for &(first, second) in equal_sizes {
            if !lanes_agree(first.get(cx, inst), second.get(cx, inst)) {
                return reject_sizes(cx, inst, first, second);
            }
        }
    }
}

#[cold]
fn reject_sizes(cx: &Cx, inst: Inst, first: Size, second: Size) {
    let (found, other) = (first.describe(cx, inst), second.describe(cx, inst));
    let finding = report!(cx, DIMENSIONS, inst, "in {inst}, {found} but {other}, and the two must be equal");
    blame(cx, finding, inst, first.slot().into());
}

fn check_dot(cx: &Cx, inst: Inst) {
    let (result, vector) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if result.is_float_scalar() && vector.is_vector() && vector.inner() == result && cx.arg_type(inst, 1) == vector {
        return;
    }
    check_product(cx, inst, FLOAT, &[VECTOR, VECTOR], &[(Lanes(1), Lanes(0))])
}

#[inline(always)]
fn check_scaling(cx: &Cx, inst: Inst, scaled: Pattern) {
    let result = cx.result_type(inst);
    if result_fits(cx, inst, scaled, &RESULT_TYPE) {
        if cx.arg_type(inst, 0) != result {
            cx.expect(inst, 0, SAME_AS_RESULT, &OPERAND_TYPE);
        } else if cx.arg_type(inst, 1) != result.scalar() {
            cx.expect(inst, 1, NUMBER.scalar_of(RESULT), &OPERAND_TYPE);
        }
    }
}
