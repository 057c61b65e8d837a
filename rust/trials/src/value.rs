//! What a register or a place in memory holds.
//!
//! Every value has concrete bits, so that a trial is a real execution for some input. What the module does not
//! determine is guessed, and the value remembers that: `sources` says what it rests on, and `symbol` stands for its
//! expression over those unknowns.

use bitflags::bitflags;
use spvcheck_module::constants::{Class, NoValue, Operation, Scalar, evaluate};

use crate::witness::Memory;

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Sources: u32 {
        /// One bit for each parameter. Where there are more parameters, some share a bit.
        const PARAMETERS = (1 << Self::PARAMETER_BITS) - 1;
        /// One bit for each axis.
        const WORKGROUP_ID = 7 << Self::PARAMETER_BITS;
        /// A read that could race: of shared memory, and of a buffer.
        const WORKGROUP_READ = 1 << 26;
        const BUFFER_READ = 1 << 27;
        /// The guessed contents of a buffer, an image or an input.
        const DATA = 1 << 28;
        /// Data that no mask or remainder has brought into a small range.
        const UNBOUNDED = 1 << 29;
        /// It is uninitialized or undefined, and `symbol` says how to read `bits`.
        const UNDEFINED = 1 << 30;
        /// A pointer whose index was out of bounds. `bits` numbers the machine's record of that.
        const OUT_OF_BOUNDS = 1 << 31;
    }
}

impl Sources {
    const PARAMETER_BITS: u32 = 23;
    pub const GUESSED: Self = Self::DATA.union(Self::UNBOUNDED);

    pub const READS: Self = Self::WORKGROUP_READ.union(Self::BUFFER_READ);

    #[inline(always)]
    pub fn read_of(memory: Memory) -> Self {
        if memory == Memory::Workgroup { Self::WORKGROUP_READ } else { Self::BUFFER_READ }
    }

    pub fn parameter(index: usize) -> Self {
        Self::from_bits_retain(1 << (index % Self::PARAMETER_BITS as usize))
    }

    pub fn workgroup_id(axis: usize) -> Self {
        Self::from_bits_retain(1 << (Self::PARAMETER_BITS as usize + axis))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Value {
    pub bits: u64,
    /// 0 for a value that is certain. Each unknown has a random number, and sums and products combine those as
    /// derivatives do, so `n * y + x` has one symbol however it is computed. Other operations hash their operands.
    pub symbol: u32,
    pub sources: Sources,
}

/// Among so few values, two invocations plainly can draw the same.
const SMALL_RANGE: u64 = 1024;

#[inline(always)]
pub(crate) fn mix(hash: u64, more: u64) -> u64 {
    let product = (hash.rotate_left(23) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// It is odd, so that no product with a small number makes it 0.
#[inline(always)]
pub(crate) fn symbol_of(hash: u64) -> u32 {
    (hash >> 16) as u32 | 1
}

impl Value {
    /// The symbol of an `OpUndef`, whose offset is in `bits`.
    pub const UNDEF: u32 = 1;
    /// That of memory which nothing wrote. `bits` points to it.
    pub const UNINITIALIZED: u32 = 2;
    /// That of an undefined result. `bits` numbers the machine's record of it.
    pub const UNDEFINED_RESULT: u32 = 3;

    #[inline(always)]
    pub const fn known(bits: u64) -> Self {
        Self { bits, symbol: 0, sources: Sources::empty() }
    }

    /// The unknown that `hash` stands for. An integer is guessed to be `integer`, and a float to be between 0 and 1.
    #[inline]
    pub fn guessed(hash: u64, scalar: Scalar, integer: u64) -> Self {
        let bits = match scalar.class {
            Class::Bool => hash >> 8 & 1,
            Class::Int => integer,
            _ => scalar.float_bits((hash >> 40) as f64 / (1 << 24) as f64).unwrap_or(hash >> 44 << 4),
        };
        Self { bits: scalar.truncated(bits), symbol: symbol_of(hash), sources: Sources::GUESSED }
    }

    /// The result of an operation that is not computed. Equal operands give equal results.
    #[inline]
    pub fn derived(operation: u64, operands: impl IntoIterator<Item = Self>, scalar: Scalar) -> Self {
        let (mut hash, mut sources) = (mix(1, operation), Sources::empty());
        for operand in operands {
            if operand.is(Sources::UNDEFINED) {
                return operand;
            }
            (hash, sources) = (operand.hashed_into(hash), sources | operand.sources);
        }
        Self::guessed(hash, scalar, hash >> 58).resting_on(sources & (Sources::PARAMETERS | Sources::READS))
    }

    #[inline(always)]
    fn hashed_into(self, hash: u64) -> u64 {
        mix(hash, self.bits.wrapping_add(u64::from(self.symbol) << 32))
    }

    #[inline(always)]
    pub fn is(self, sources: Sources) -> bool {
        self.sources.intersects(sources)
    }

    #[inline(always)]
    pub fn resting_on(self, sources: Sources) -> Self {
        Self { sources: self.sources | sources, ..self }
    }

    /// Whether the two are equal for this trial's parameters, whatever the data.
    #[inline(always)]
    pub fn is_same(self, other: Self) -> bool {
        let is_unknown = (self.sources | other.sources).intersects(Sources::DATA | Sources::UNDEFINED);
        self.bits == other.bits && (!is_unknown || self.symbol == other.symbol)
    }

    /// Operands that the operation does not have are `Value::known(0)`.
    #[inline(always)]
    pub fn compute(operation: Operation, operands: [Self; 4], source: Scalar, result: Scalar) -> Result<Self, NoValue> {
        let [a, b, c, d] = operands;
        let sources = a.sources | b.sources | c.sources | d.sources;
        if sources.intersects(Sources::UNDEFINED | Sources::OUT_OF_BOUNDS) {
            return Ok(Self::of_undefined(operation, operands, result));
        }
        let bits = evaluate(operation, [a.bits, b.bits, c.bits, d.bits], source, result)?;
        if a.symbol | b.symbol | c.symbol | d.symbol == 0 {
            return Ok(Self { bits, symbol: 0, sources });
        }
        let product = a.symbol.wrapping_mul(b.bits as u32).wrapping_add(b.symbol.wrapping_mul(a.bits as u32));
        let ordered = || in_canonical_order(operation, operands).into_iter();
        let hashed = || symbol_of(ordered().fold(operation as u64, |hash, operand| operand.hashed_into(hash)));
        let has_data = sources.contains(Sources::DATA);
        let symbol = match operation {
            Operation::Bitcast | Operation::UConvert | Operation::SConvert => a.symbol,
            Operation::SNegate => a.symbol.wrapping_neg(),
            Operation::IAdd => a.symbol.wrapping_add(b.symbol),
            Operation::ISub => a.symbol.wrapping_sub(b.symbol),
            Operation::IMul | Operation::IMul24 => product,
            Operation::IMulAdd24 => product.wrapping_add(c.symbol),
            Operation::ShiftLeftLogical if b.symbol == 0 && b.bits < 32 => a.symbol << b.bits,
            Operation::Select if !a.is(Sources::DATA) => {
                return Ok([c, b][usize::from(a.bits != 0)].resting_on(a.sources));
            }
            Operation::UMin | Operation::UMax | Operation::SMin | Operation::SMax if !has_data => {
                [b, a][usize::from(bits == a.bits)].symbol
            }
            Operation::UClamp | Operation::SClamp if !has_data => {
                [a, b, c].iter().find(|chosen| chosen.bits == bits).map_or(0, |chosen| chosen.symbol)
            }
            // What is left of a parameter can be any of a few numbers, whatever the host passes.
            _ if is_bounding(operation, operands, source) => {
                let symbol = if has_data { hashed() } else { 0 };
                return Ok(Self { bits, symbol, sources: sources - Sources::UNBOUNDED });
            }
            _ => hashed(),
        };
        Ok(Self { bits, symbol, sources })
    }

    #[cold]
    fn of_undefined(operation: Operation, operands: [Self; 4], result: Scalar) -> Self {
        let [a, b, c, _] = operands;
        let is_defined = |operand: &Self| !operand.is(Sources::UNDEFINED);
        let is_zero = |operand: Self| is_defined(&operand) && operand.bits == 0;
        let is_unwritten = |operand: Self| !is_defined(&operand) && operand.symbol != Self::UNDEFINED_RESULT;
        let can_discard = match operation {
            Operation::Select if is_defined(&a) => return [c, b][usize::from(a.bits != 0)],
            Operation::BitwiseAnd if result.class == Class::Bool => is_zero(a) || is_zero(b),
            Operation::BitwiseOr if result.class == Class::Bool => {
                [a, b].iter().any(|it| is_defined(it) && it.bits != 0)
            }
            // Single bits are not followed, and a word can be filled one field at a time.
            Operation::BitwiseAnd if is_unwritten(a) || is_unwritten(b) => is_defined(&a) || is_defined(&b),
            Operation::BitFieldInsert => is_unwritten(a) && is_defined(&b),
            Operation::BitwiseAnd | Operation::IMul => is_zero(a) || is_zero(b),
            _ => false,
        };
        match can_discard {
            true if result.class == Class::Bool => Self::known((operation == Operation::BitwiseOr).into()),
            true => Self::derived(operation as u64, operands.into_iter().filter(is_defined), result),
            false => Self::derived(operation as u64, operands, result),
        }
    }
}

/// The two sides of a butterfly reduction combine the same values in either order.
#[inline(always)]
pub(crate) fn in_canonical_order(operation: Operation, [a, b, c, d]: [Value; 4]) -> [Value; 4] {
    use Operation::{BitwiseAnd, BitwiseOr, BitwiseXor, FAdd, FMax, FMin, FMul, SMax, SMin, UMax, UMin};
    let commutes = matches!(
        operation,
        FAdd | FMul | FMin | FMax | UMin | UMax | SMin | SMax | BitwiseAnd | BitwiseOr | BitwiseXor
    );
    if commutes && (a.symbol, a.bits) > (b.symbol, b.bits) { [b, a, c, d] } else { [a, b, c, d] }
}

/// Whether the result is in a small range, whatever the unknown operand is.
#[inline(always)]
fn is_bounding(operation: Operation, [a, b, c, _]: [Value; 4], source: Scalar) -> bool {
    let is_small = |operand: Value| operand.symbol == 0 && operand.bits <= SMALL_RANGE;
    let is_few_bits = |count: u64| count <= SMALL_RANGE.ilog2().into();
    match operation {
        Operation::BitwiseAnd => is_small(a) || is_small(b),
        Operation::UMod | Operation::SMod | Operation::SRem | Operation::NonNegativeMod => is_small(b),
        Operation::BitFieldUExtract => c.symbol == 0 && is_few_bits(c.bits),
        Operation::ShiftRightLogical => b.symbol == 0 && is_few_bits(u64::from(source.width) - b.bits),
        _ => false,
    }
}
