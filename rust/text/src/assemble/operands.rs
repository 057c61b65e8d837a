//! Operands, as the grammar orders them.

use spvcheck_binary::{NumberKind, Resolver};
use spvcheck_grammar::{Category, Enumerant, Kind, Name, Op, Operand, Quantifier};

use super::error::{Fault, Outcome};
use super::lexer::Token;
use super::{Assembler, vocabulary};
use crate::number::{self, FLOAT32, UINT32};

const ANY_IDS: &[Operand] = &[Operand { kind: Kind::IdRef, quantifier: Quantifier::Many, name: Name::Operand }];

impl<'a> Assembler<'a> {
    /// Recursion follows the grammar, not the input, so it is only a few levels deep.
    #[inline(never)]
    fn operands(&mut self, expected: &'static [Operand]) -> Outcome {
        self.operands_inline(expected)
    }

    /// The body of [`Self::operands`], which is inlined where each instruction starts.
    #[inline(always)]
    pub(super) fn operands_inline(&mut self, expected: &'static [Operand]) -> Outcome {
        for operand in expected {
            if operand.kind == Kind::IdResult {
                self.id(self.statement.result)?;
                continue;
            }
            while let Some(token) = self.next_operand(operand, operand.quantifier == Quantifier::One)? {
                if operand.kind.info().category == Category::Id {
                    self.id(token)?;
                } else if operand.kind == Kind::LiteralInteger {
                    self.number(token, UINT32)?;
                } else {
                    self.value(operand.kind, token)?;
                    if operand.kind == Kind::LiteralExtInstInteger {
                        // The extended instruction's own grammar has replaced the trailing ids.
                        return Ok(());
                    }
                }
                if operand.quantifier != Quantifier::Many {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The token for `operand`, or `None` if it is left out or an immediate has made the rest free-form.
    #[inline(always)]
    fn next_operand(&mut self, operand: &Operand, required: bool) -> Outcome<Option<Token<'a>>> {
        if self.statement.is_free_form {
            return Ok(None);
        }
        match self.lexer.operand() {
            Some(token) if token.starts_with(b'!') => {
                self.statement.is_free_form = true;
                self.immediate(token).map(|()| None)
            }
            None if required => Err(self.missing(operand)),
            token => Ok(token),
        }
    }

    #[cold]
    fn missing(&self, operand: &Operand) -> Box<Fault> {
        let (opcode, next) = (self.statement.opcode, self.lexer.peek());
        if operand.kind == Kind::LiteralSpecConstantOpInteger && next.looks_like_opcode() {
            return not_an_operation(next);
        }
        let name = if operand.kind == Kind::IdResultType { "Result Type" } else { operand.name.as_str() };
        Fault::at(opcode, format!("{opcode} ends before its {name} operand"))
    }

    /// Any operand but a single id.
    #[inline(never)]
    fn value(&mut self, kind: Kind, token: Token<'a>) -> Outcome {
        match (kind.info().category, kind) {
            (_, Kind::PairIdRefIdRef) => self.id(token),
            (Category::ValueEnum, _) => {
                let enumerant = self.enumerant(kind, token)?;
                self.words.push(enumerant.value);
                if enumerant.parameters().is_empty() { Ok(()) } else { self.operands(enumerant.parameters()) }
            }
            (Category::BitEnum, _) => self.mask(kind, token),
            (_, Kind::PairIdRefLiteralInteger) => {
                self.id(token)?;
                self.operands(&[Operand {
                    kind: Kind::LiteralInteger,
                    quantifier: Quantifier::One,
                    name: Name::Member,
                }])
            }
            (_, Kind::PairLiteralIntegerIdRef) => self.switch_case(token),
            (_, Kind::LiteralString) => {
                self.string(token)?;
                if self.statement.opcode.text == b"OpExtInstImport" { self.check_import(token) } else { Ok(()) }
            }
            (_, Kind::LiteralFloat) => self.number(token, FLOAT32),
            (_, Kind::LiteralContextDependentNumber) => {
                let number = self.declared(|it| it.number_type(self.first_operand())).ok_or_else(|| {
                    let opcode = self.statement.opcode;
                    Fault::at(token, format!("the type of {opcode} must be an integer or float type declared earlier"))
                })?;
                self.number(token, number)
            }
            (_, Kind::LiteralExtInstInteger) => self.extended_instruction(token),
            (_, Kind::LiteralSpecConstantOpInteger) => self.spec_constant_operation(token),
            _ => self.number(token, UINT32),
        }
    }

    fn first_operand(&self) -> u32 {
        self.words.get(self.statement.first_word + 1).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn id(&mut self, token: Token<'a>) -> Outcome {
        let id = self.ids.resolve(token);
        self.words.push(id.ok_or_else(|| not_an_id(token))?);
        Ok(())
    }

    #[inline(always)]
    fn enumerant(&self, kind: Kind, token: Token<'a>) -> Outcome<&'static Enumerant> {
        vocabulary::enumerants(kind).get(self.key(token)).ok_or_else(|| not_an_enumerant(kind, token))
    }

    #[inline(never)]
    fn mask(&mut self, kind: Kind, token: Token<'a>) -> Outcome {
        let mut mask = 0u32;
        for text in token.text.split(|byte| *byte == b'|') {
            if text.is_empty() {
                return Err(Fault::at(token, "each `|` of a mask needs a name on both sides, without spaces".into()));
            }
            mask |= self.enumerant(kind, Token { text })?.value;
        }
        self.words.push(mask);
        // Parameters follow in the order of the bits, however the names were ordered.
        while mask != 0 {
            let lowest = 1 << mask.trailing_zeros();
            self.operands(kind.enumerant(lowest).map_or(&[], |enumerant| enumerant.parameters()))?;
            mask ^= lowest;
        }
        Ok(())
    }

    #[inline(never)]
    fn switch_case(&mut self, token: Token<'a>) -> Outcome {
        let selector = self.declared(|it| it.type_of_value(self.first_operand()));
        let selector = selector.and_then(|ty| self.declared(|it| it.number_type(ty)));
        let selector = selector.filter(|number| !matches!(number.kind, NumberKind::Float(_))).ok_or_else(|| {
            Fault::at(token, "a case needs the selector of `OpSwitch` to be an integer scalar defined earlier".into())
        })?;
        self.number(token, selector)?;
        self.operands(&[Operand { kind: Kind::IdRef, quantifier: Quantifier::One, name: Name::Target }])
    }

    #[inline(never)]
    fn extended_instruction(&mut self, token: Token<'a>) -> Outcome {
        let set = self.words.last().and_then(|id| self.declared(|it| it.instruction_set(*id))).ok_or_else(|| {
            Fault::at(token, format!("the id before {token} must come from an earlier `OpExtInstImport`"))
        })?;
        let instructions = vocabulary::extended_instructions(set);
        if let Some(info) = instructions.get(self.key(token)) {
            self.words.push(info.opcode.into());
            self.operands(info.operands())?;
        } else if set.is_non_semantic()
            && let Ok(Ok(number)) = number::parse_digits(token.text, 10).map(u32::try_from)
        {
            self.words.push(number);
        } else {
            let message = match set.info().instructions {
                [] => format!("this set has no instruction names, so expected a decimal number, found {token}"),
                _ => format!("{} has no instruction {token}", set.info().name.trim_end_matches(".*")),
            };
            return Err(Fault::at(token, message).suggesting(instructions.nearest(token.text)));
        }
        // Later versions of a non-semantic set may add operands.
        if set.is_non_semantic() { self.operands(ANY_IDS) } else { Ok(()) }
    }

    #[inline(never)]
    fn spec_constant_operation(&mut self, token: Token<'a>) -> Outcome {
        let info = vocabulary::unprefixed_opcode(token.text);
        let Some(info) = info.filter(|info| Op(info.opcode).is_spec_constant_operation()) else {
            return Err(not_an_operation(token));
        };
        self.words.push(info.opcode.into());
        self.operands(info.arguments())
    }
}

#[cold]
fn not_an_enumerant(kind: Kind, token: Token<'_>) -> Box<Fault> {
    match number::parse_word(token.text) {
        Some(value) => {
            let message = format!("{} is written by name, or as the immediate `!{value}`", kind.info().name);
            Fault::at(token, message).suggesting(kind.enumerant(value).map(|enumerant| enumerant.name()))
        }
        None => {
            let message = format!("{token} is not a known {}", kind.info().name);
            Fault::at(token, message).suggesting(vocabulary::enumerants(kind).nearest(token.text))
        }
    }
}

#[cold]
fn not_an_id(token: Token<'_>) -> Box<Fault> {
    let message = match token.text {
        [b'=', ..] | [b'%', ..] if token.text.contains(&b'=') => {
            "`=` belongs after a result id, with a space on each side".into()
        }
        [b'%', ..] => format!("{token} is not a valid id: a name is made of ASCII letters, digits and `_`"),
        _ => format!("expected an id, which starts with `%`, found {token}"),
    };
    Fault::at(token, message)
}

#[cold]
fn not_an_operation(token: Token<'_>) -> Box<Fault> {
    let operations = Op::all().iter().filter(|info| Op(info.opcode).is_spec_constant_operation());
    let name = token.text.strip_prefix(b"Op").unwrap_or(token.text);
    let suggestion = vocabulary::nearest(name, operations.map(|info| &info.name()[2..]));
    Fault::at(token, format!("{token} is not an operation of `OpSpecConstantOp`")).suggesting(suggestion)
}
