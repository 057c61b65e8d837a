//! Splits an instruction into operands by its grammar.

use spvcheck_grammar::{Category, Enumerant, ExtSet, FPEncoding, Kind, Name, Op, Operand, Quantifier};

use crate::{DecodeError, LiteralString, Problem, RawInstruction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKind {
    Signed,
    Unsigned,
    /// IEEE 754 where there is no encoding.
    Float(Option<FPEncoding>),
}

/// The type that gives a literal its size and meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberType {
    pub kind: NumberKind,
    pub width: u32,
}

impl NumberType {
    /// The type that an `OpTypeInt` or `OpTypeFloat` declares.
    #[inline]
    pub fn declared_by(instruction: RawInstruction<'_>) -> Option<Self> {
        let kind = match (instruction.op(), instruction.words.get(3)) {
            (Op::TypeInt, Some(0)) => NumberKind::Unsigned,
            (Op::TypeInt, _) => NumberKind::Signed,
            (Op::TypeFloat, encoding) => NumberKind::Float(encoding.copied().map(FPEncoding)),
            _ => return None,
        };
        Some(Self { kind, width: instruction.word(2) })
    }

    #[inline]
    pub fn word_count(self) -> usize {
        self.width.div_ceil(32).max(1) as usize
    }
}

/// What decoding needs to know about earlier instructions.
pub trait Resolver {
    /// The number type that `id` declares.
    fn number_type(&self, id: u32) -> Option<NumberType>;
    /// The number type of the value `id`.
    fn number_type_of_value(&self, id: u32) -> Option<NumberType>;
    fn instruction_set(&self, id: u32) -> Option<ExtSet>;
}

/// One operand. A pair arrives as its two parts, and an enumerant's parameters follow it.
#[derive(Clone, Copy, Debug)]
pub struct Decoded {
    pub kind: Kind,
    /// What the specification calls it; never empty.
    pub name: Name,
    /// Its first word within the instruction, where the opcode word is 0.
    pub start: usize,
    pub word_count: usize,
    /// Set for a `LiteralContextDependentNumber`, which is also how an `OpSwitch` case arrives.
    pub number: Option<NumberType>,
}

pub trait Visitor: Resolver {
    fn operand(&mut self, instruction: RawInstruction<'_>, operand: Decoded);

    /// Follows `operand` for a value enumeration, and for each bit that is set in a mask.
    #[inline]
    fn enumerant(&mut self, _instruction: RawInstruction<'_>, _operand: Decoded, _enumerant: &'static Enumerant) {}
}

/// Shows every operand to `visitor`, in order, up to the first that cannot be decoded.
pub fn decode_operands(instruction: RawInstruction<'_>, visitor: &mut impl Visitor) -> Result<(), DecodeError> {
    let op = instruction.op();
    let unknown = DecodeError { problem: Problem::UnknownOpcode { op }, word_offset: instruction.offset };
    decode_operands_from(instruction, 1, op.info().ok_or(unknown)?.operands(), visitor)
}

/// Like [`decode_operands`], for a caller that needs only the operands.
#[inline]
pub fn decode_with(
    instruction: RawInstruction<'_>,
    resolver: &impl Resolver,
    visit: impl FnMut(Decoded),
) -> Result<(), DecodeError> {
    decode_operands(instruction, &mut EachOperand(resolver, visit))
}

/// The visitor that is a resolver and a function of each operand.
pub struct EachOperand<'r, R, F>(pub &'r R, pub F);

impl<R: Resolver, F> Resolver for EachOperand<'_, R, F> {
    fn number_type(&self, id: u32) -> Option<NumberType> {
        self.0.number_type(id)
    }

    fn number_type_of_value(&self, id: u32) -> Option<NumberType> {
        self.0.number_type_of_value(id)
    }

    fn instruction_set(&self, id: u32) -> Option<ExtSet> {
        self.0.instruction_set(id)
    }
}

impl<R: Resolver, F: FnMut(Decoded)> Visitor for EachOperand<'_, R, F> {
    #[inline(always)]
    fn operand(&mut self, _: RawInstruction<'_>, operand: Decoded) {
        self.1(operand);
    }
}

/// Like [`decode_operands`], for a caller that has read the words before `start` and has `expected` left.
#[inline]
pub fn decode_operands_from(
    instruction: RawInstruction<'_>,
    start: usize,
    expected: &'static [Operand],
    visitor: &mut impl Visitor,
) -> Result<(), DecodeError> {
    let mut decoder = Decoder { instruction, at: start, visitor };
    let outcome = decoder.list(expected).and_then(|()| match decoder.left().len() {
        0 => Ok(()),
        count => Err(Problem::ExtraWords { op: instruction.op(), count }),
    });
    let word = decoder.at.min(instruction.words.len().saturating_sub(1));
    outcome.map_err(|problem| DecodeError { problem, word_offset: instruction.offset + word })
}

const ANY_IDS: &[Operand] = &[Operand { kind: Kind::IdRef, quantifier: Quantifier::Many, name: Name::Operand }];

struct Decoder<'a, 'v, V> {
    instruction: RawInstruction<'a>,
    at: usize,
    visitor: &'v mut V,
}

impl<'a, V: Visitor> Decoder<'a, '_, V> {
    #[inline]
    fn left(&self) -> &'a [u32] {
        self.instruction.words.get(self.at..).unwrap_or_default()
    }

    /// Recursion follows the grammar, not the input, so it is only a few levels deep.
    fn list(&mut self, expected: &'static [Operand]) -> Result<(), Problem> {
        for operand in expected {
            let mut required = operand.quantifier == Quantifier::One;
            while required || !self.left().is_empty() {
                self.one(operand.kind, operand.name)?;
                if operand.kind == Kind::LiteralExtInstInteger {
                    // The extended instruction's own grammar replaces the trailing ids.
                    return Ok(());
                }
                if operand.quantifier != Quantifier::Many {
                    break;
                }
                required = false;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn take(
        &mut self,
        kind: Kind,
        name: Name,
        word_count: usize,
        number: Option<NumberType>,
    ) -> Result<Decoded, Problem> {
        if word_count > self.left().len() {
            return Err(Problem::MissingOperand { op: self.instruction.op(), name });
        }
        let operand = Decoded { kind, name, start: self.at, word_count, number };
        self.at += word_count;
        self.visitor.operand(self.instruction, operand);
        Ok(operand)
    }

    #[inline(always)]
    fn one(&mut self, kind: Kind, name: Name) -> Result<(), Problem> {
        let op = self.instruction.op();
        let &word = self.left().first().ok_or(Problem::MissingOperand { op, name })?;
        match (kind.info().category, kind) {
            (Category::ValueEnum, _) => {
                let enumerant = kind.enumerant(word).ok_or(Problem::UnknownEnumerant { kind, value: word })?;
                let operand = self.take(kind, name, 1, None)?;
                self.parameters(operand, enumerant)
            }
            (Category::BitEnum, _) => self.mask(kind, name, word),
            (Category::Composite, _) => self.pair(kind, name),
            (_, Kind::LiteralString) => {
                let string = LiteralString::starting(self.left()).ok_or(Problem::UnterminatedString { op })?;
                self.take(kind, name, string.word_count(), None).map(drop)
            }
            (_, Kind::LiteralContextDependentNumber) => {
                let id = self.instruction.word(1);
                let number = self.visitor.number_type(id).ok_or(Problem::NotANumberType { op, id })?;
                self.take(kind, name, number.word_count(), Some(number)).map(drop)
            }
            (_, Kind::LiteralExtInstInteger) => self.extended_instruction(name, word),
            (_, Kind::LiteralSpecConstantOpInteger) => self.spec_constant_operation(name, word),
            _ => self.take(kind, name, 1, None).map(drop),
        }
    }

    #[inline(always)]
    fn parameters(&mut self, operand: Decoded, enumerant: &'static Enumerant) -> Result<(), Problem> {
        self.visitor.enumerant(self.instruction, operand, enumerant);
        if enumerant.parameters().is_empty() { Ok(()) } else { self.list(enumerant.parameters()) }
    }

    fn mask(&mut self, kind: Kind, name: Name, word: u32) -> Result<(), Problem> {
        let bits = || std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        let bits = || bits().take_while(|rest| *rest != 0).map(|rest| 1 << rest.trailing_zeros());
        if let Some(value) = bits().find(|bit| kind.enumerant(*bit).is_none()) {
            return Err(Problem::UnknownEnumerant { kind, value });
        }
        let operand = self.take(kind, name, 1, None)?;
        bits().filter_map(|bit| kind.enumerant(bit)).try_for_each(|enumerant| self.parameters(operand, enumerant))
    }

    fn pair(&mut self, kind: Kind, name: Name) -> Result<(), Problem> {
        // A debug instruction may end in half a pair of ids; `OpPhi` may not.
        if kind == Kind::PairIdRefIdRef && self.left().len() == 1 && self.instruction.op() != Op::Phi {
            return self.take(Kind::IdRef, name, 1, None).map(drop);
        }
        if kind != Kind::PairLiteralIntegerIdRef {
            return kind.info().parts.iter().try_for_each(|part| self.take(*part, name, 1, None).map(drop));
        }
        let id = self.instruction.word(1);
        let selector = self.visitor.number_type_of_value(id).filter(|ty| !matches!(ty.kind, NumberKind::Float(_)));
        let selector = selector.ok_or(Problem::NotAnIntegerSelector { id })?;
        self.take(Kind::LiteralContextDependentNumber, name, selector.word_count(), Some(selector))?;
        self.take(Kind::IdRef, name, 1, None).map(drop)
    }

    fn extended_instruction(&mut self, name: Name, number: u32) -> Result<(), Problem> {
        let id = self.instruction.word(self.at - 1);
        let set = self.visitor.instruction_set(id).ok_or(Problem::NotAnInstructionSet { id })?;
        let known = set.instruction(number);
        if known.is_none() && !set.is_non_semantic() {
            return Err(Problem::UnknownExtendedInstruction { set, number });
        }
        self.take(Kind::LiteralExtInstInteger, name, 1, None)?;
        self.list(known.map_or(&[], |info| info.operands()))?;
        // Later versions of a non-semantic set may add instructions and operands.
        if set.is_non_semantic() { self.list(ANY_IDS) } else { Ok(()) }
    }

    fn spec_constant_operation(&mut self, name: Name, opcode: u32) -> Result<(), Problem> {
        let info = u16::try_from(opcode).ok().map(Op).filter(|op| op.is_spec_constant_operation()).and_then(Op::info);
        let info = info.ok_or(Problem::NotASpecConstantOperation { opcode })?;
        self.take(Kind::LiteralSpecConstantOpInteger, name, 1, None)?;
        self.list(info.arguments())
    }
}
