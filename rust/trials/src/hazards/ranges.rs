//! What an id can be when it does not rest on data. A run holds nothing against a value that does.

use smallvec::{SmallVec, smallvec};
use spvcheck_module::constants::{Class, Computation, Operation as O, Scalar};

/// It covers every scalar of a composite, and all that a variable ever holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Range {
    /// Of the bits. They are reversed where it is sure to rest on data.
    least: u64,
    most: u64,
    /// Whether it can follow from constants alone. Only such operands make a run's result undefined.
    can_be_certain: bool,
}

impl Range {
    pub const DATA: Self = Self { least: u64::MAX, most: 0, can_be_certain: false };
    pub const PARAMETER: Self = Self { least: 0, most: u64::MAX, can_be_certain: false };

    pub fn constant(bits: Option<u64>) -> Self {
        Self { least: bits.unwrap_or(0), most: bits.unwrap_or(u64::MAX), can_be_certain: true }
    }

    pub fn is_data(self) -> bool {
        self.least > self.most
    }

    pub fn is_below(self, length: u64) -> bool {
        self.most < length
    }

    fn sole(self) -> Option<u64> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            most: self.most.max(other.most),
            can_be_certain: self.can_be_certain || other.can_be_certain,
        }
    }

    pub fn at_most(self, most: u64) -> Self {
        if self.is_data() { self } else { Self { least: self.least.min(most), most: self.most.min(most), ..self } }
    }

    /// That of the same sources, with any bits.
    pub fn scrambled(self) -> Self {
        if self.is_data() { self } else { Self { least: 0, most: u64::MAX, ..self } }
    }

    /// For a range that keeps growing. A counter stops short of the sign bit first, so that a signed test bounds it.
    pub fn widened(self) -> Self {
        let positive = i32::MAX as u64;
        self.scrambled().at_most(if self.most <= positive { positive } else { u64::MAX })
    }

    pub fn computed(computation: Computation, operands: &[Self]) -> Self {
        if let (O::Select, &[_, a, b]) = (computation.operation, operands) {
            return a.or(b);
        }
        if operands.iter().any(|operand| operand.is_data()) {
            return Self::DATA;
        }
        let soles: Option<SmallVec<[u64; 4]>> = operands.iter().map(|operand| operand.sole()).collect();
        let sole = soles.and_then(|soles| computation.evaluate(&soles).ok());
        let all = computation.result.truncated(u64::MAX);
        let bounds = sole.map(|bits| (bits, bits)).or_else(|| bounds_of(computation.operation, operands));
        let (least, most) = bounds.filter(|(_, most)| *most <= all).unwrap_or((0, all));
        Self { least, most, can_be_certain: operands.iter().all(|operand| operand.can_be_certain) }
    }

    /// Whether constants can leave a result undefined. If any do, some of the ends of their ranges do.
    pub fn can_be_undefined(computation: Computation, operands: &[Self]) -> bool {
        let is_certain = |arg: &usize| operands.get(*arg).is_some_and(|operand| operand.can_be_certain);
        let mut certain = computation.operation.restricted_operands().filter(is_certain).peekable();
        if certain.peek().is_none() {
            return false;
        }
        let mut choices: SmallVec<[[Option<u64>; 4]; 4]> = smallvec![[None; 4]];
        for arg in certain {
            let Some(ends) = operands[arg].ends(computation.source) else { return true };
            let with = |mut choice: [Option<u64>; 4], end: &u64| {
                choice[arg] = Some(*end);
                choice
            };
            choices = choices.iter().flat_map(|choice| ends.iter().map(|end| with(*choice, end))).collect();
        }
        choices.iter().any(|choice| computation.always_undefined(choice.each_ref().map(Option::as_slice)).is_some())
    }

    /// The least and the greatest, signed or not. `None` for floats, which their bits do not order.
    fn ends(self, scalar: Scalar) -> Option<SmallVec<[u64; 4]>> {
        let sign = 1 << (scalar.width - 1);
        match (self.sole(), scalar.class) {
            (Some(bits), _) => Some(smallvec![bits]),
            (_, Class::Int) if self.most < sign => Some(smallvec![self.least, self.most]),
            (_, Class::Int) => Some(smallvec![0, sign - 1, sign, scalar.truncated(u64::MAX)]),
            _ => None,
        }
    }
}

/// The least and the greatest result, unless it overflows.
fn bounds_of(operation: O, operands: &[Range]) -> Option<(u64, u64)> {
    Some(match (operation, operands) {
        (O::Bitcast | O::UConvert, [a]) => (a.least, a.most),
        (O::IAdd, [a, b]) => (a.least.checked_add(b.least)?, a.most.checked_add(b.most)?),
        (O::IMul, [a, b]) => (a.least.checked_mul(b.least)?, a.most.checked_mul(b.most)?),
        (O::ShiftLeftLogical, [a, b]) if b.most < 64 => (a.least, a.most.checked_mul(1 << b.most)?),
        (O::ShiftRightLogical, [a, b]) if b.least < 64 => (0, a.most >> b.least),
        (O::UDiv, [a, b]) => (0, a.most / b.least.max(1)),
        (O::UMod, [_, b]) => (0, b.most.saturating_sub(1)),
        (O::BitwiseAnd | O::UMin, [a, b]) => (0, a.most.min(b.most)),
        _ => return None,
    })
}
