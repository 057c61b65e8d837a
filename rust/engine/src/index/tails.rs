//! A shortcut past the general decoder, for operands that have their usual form and need nothing unusual.
//!
//! It only ever says "these are fine": everything else, errors included, is left to the decoder.

use spvcheck_binary::{LiteralString, RawInstruction};
use spvcheck_grammar::Quantifier::{Many, One, Optional};
use spvcheck_grammar::{Capability, CapabilitySet, Category, ExtSet, Kind, Needs, Operand, Version};

use super::availability::needed_capabilities;
use spvcheck_module::{Id, Module};

/// Whether the last word of a string has only zeros after its terminator.
#[inline(always)]
pub(super) fn is_padded(last: u32) -> bool {
    let zero_bytes = last.wrapping_sub(0x0101_0101) & !last & 0x8080_8080;
    last.unbounded_shr(zero_bytes.trailing_zeros()) == 0
}

/// The string that `words` starts with, if it is terminated and padded.
#[inline(always)]
pub(super) fn padded_string(words: &[u32]) -> Option<LiteralString<'_>> {
    LiteralString::starting(words).filter(|string| is_padded(words[string.word_count() - 1]))
}

/// The core versions and old capabilities that are enough for an opcode or enumerant.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Enablers {
    capabilities: u64,
    /// A bit for each minor version.
    versions: u8,
}

impl Enablers {
    pub(super) const ALWAYS: Self = Self::of(&Needs::NOTHING, &[]);
    const NEVER: Self = Self { capabilities: 0, versions: 0 };

    pub(super) const fn of(needs: &Needs, capabilities: &[Capability]) -> Self {
        let (mut versions, mut minor) = (0, 0);
        while minor <= Version::LATEST.minor() {
            let version = Version::new(1, minor).0;
            versions |= ((needs.since.0 <= version && version <= needs.until.0) as u8) << minor;
            minor += 1;
        }
        Self { capabilities: CapabilitySet::oldest_of(capabilities), versions }
    }
}

/// A module's old capabilities and its version, in the form of [`Enablers`].
#[derive(Clone, Copy, Default)]
pub(super) struct Enabled(Enablers);

impl Enabled {
    #[inline(always)]
    pub(super) fn by(module: &Module<'_>) -> Self {
        Self(Enablers { capabilities: module.capabilities.oldest(), versions: 1 << (module.version().minor() & 7) })
    }

    #[inline(always)]
    pub(super) fn covers(self, needed: Enablers) -> bool {
        (self.0.capabilities & needed.capabilities != 0) && (self.0.versions & needed.versions != 0)
    }
}

/// Whether instruction `number` of `set` takes `count` ids and nothing else.
#[inline]
pub(super) fn takes_only_ids(set: ExtSet, number: u32, count: usize) -> bool {
    let is_id = |operand: &Operand| operand.kind == Kind::IdRef;
    set.instruction(number).is_some_and(|info| info.operands.len() == count && info.operands.iter().all(is_id))
}

/// How many required ids `operands` starts with.
pub(super) const fn leading_ids(operands: &[Operand]) -> usize {
    match operands {
        [Operand { kind, quantifier: One, .. }, rest @ ..] if matches!(kind.info().category, Category::Id) => {
            1 + leading_ids(rest)
        }
        _ => 0,
    }
}

/// What follows an instruction's leading ids, or an enumerant: some literal words, one other thing, then some ids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tail {
    literals: u8,
    middle: Middle,
    least_ids: u8,
    most_ids: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Middle {
    Nothing,
    String,
    Number,
    Enumerant(Kind),
    OptionalEnumerant(Kind),
    AnyLiterals,
    Extended,
    Irregular,
}

#[derive(Clone, Copy)]
struct Choice {
    enablers: Enablers,
    parameters: Tail,
}

/// Nearly all enumerants in real modules, and single mask bits, are below this.
const LOW_VALUES: usize = 48;

static CHOICES: [[Choice; LOW_VALUES]; Kind::all().len()] = {
    let mut choices =
        [[Choice { enablers: Enablers::NEVER, parameters: Tail::IRREGULAR }; LOW_VALUES]; Kind::all().len()];
    let mut kind = 0;
    while kind < choices.len() {
        let mut enumerants = Kind::all()[kind].enumerants;
        while let [first, rest @ ..] = enumerants {
            if (first.value as usize) < LOW_VALUES {
                let needed = needed_capabilities(kind, first);
                choices[kind][first.value as usize] =
                    Choice { enablers: Enablers::of(&first.needs, needed), parameters: Tail::of(first.parameters) };
            }
            enumerants = rest;
        }
        kind += 1;
    }
    choices
};

#[inline(always)]
fn choice(enabled: Enabled, kind: Kind, value: u32) -> Option<&'static Tail> {
    let choice = CHOICES[kind as usize].get(value as usize)?;
    enabled.covers(choice.enablers).then_some(&choice.parameters)
}

#[inline(always)]
pub(super) fn is_available(enabled: Enabled, kind: Kind, value: u32) -> bool {
    choice(enabled, kind, value).is_some()
}

/// How many parameters an enumerant has, if it is available and they are all literal words.
#[inline(always)]
pub(super) fn literal_parameters(enabled: Enabled, kind: Kind, value: u32) -> Option<usize> {
    choice(enabled, kind, value)
        .filter(|tail| matches!((tail.middle, tail.most_ids), (Middle::Nothing, 0)))
        .map(|tail| tail.literals.into())
}

impl Tail {
    const EMPTY: Self = Self { literals: 0, middle: Middle::Nothing, least_ids: 0, most_ids: 0 };
    pub(super) const IRREGULAR: Self = Self { middle: Middle::Irregular, ..Self::EMPTY };

    pub(super) fn can_be_absent(&self) -> bool {
        matches!(self, Self { literals: 0, middle: Middle::Nothing | Middle::OptionalEnumerant(_), most_ids: 0, .. })
    }

    pub(super) const fn of(mut operands: &[Operand]) -> Self {
        let mut tail = Self::EMPTY;
        while let [Operand { kind: Kind::LiteralInteger, quantifier: One, .. }, rest @ ..] = operands {
            (tail.literals, operands) = (tail.literals + 1, rest);
        }
        if let [first, rest @ ..] = operands
            && !matches!(first.kind.info().category, Category::Id | Category::Composite)
        {
            let is_enumerated = matches!(first.kind.info().category, Category::ValueEnum | Category::BitEnum);
            tail.middle = match (first.kind, first.quantifier) {
                (Kind::LiteralString, One) => Middle::String,
                (Kind::LiteralContextDependentNumber, One) => Middle::Number,
                (Kind::LiteralInteger, Many) => Middle::AnyLiterals,
                (Kind::LiteralExtInstInteger, One) => Middle::Extended,
                (kind, One) if is_enumerated => Middle::Enumerant(kind),
                (kind, Optional) if is_enumerated && rest.is_empty() => Middle::OptionalEnumerant(kind),
                _ => return Self::IRREGULAR,
            };
            operands = rest;
        }
        let required = leading_ids(operands);
        tail.least_ids = required as u8;
        tail.most_ids = match operands.split_at(required).1 {
            [] => required as u16,
            [Operand { kind: Kind::IdRef, quantifier: Optional, .. }] => required as u16 + 1,
            [Operand { kind: Kind::IdRef | Kind::PairIdRefIdRef, quantifier: Many, .. }] => u16::MAX,
            _ => return Self::IRREGULAR,
        };
        tail
    }

    /// If the words from `start` on are fine, where the ids begin that they end with.
    #[inline(always)]
    pub(super) fn trailing_ids(
        self,
        enabled: Enabled,
        module: &Module<'_>,
        raw: &RawInstruction<'_>,
        start: usize,
    ) -> Option<usize> {
        let (count, mut at, mut extra_ids) = (raw.words.len(), start + usize::from(self.literals), 0);
        match self.middle {
            Middle::Nothing => {}
            Middle::String => at += padded_string(raw.words.get(at..)?)?.word_count(),
            Middle::Number => {
                let ty =
                    Some(module.ty(Id(raw.word(1)))).filter(|ty| ty.is_scalar() && (1..=64).contains(&ty.width()))?;
                at += ty.width().div_ceil(32) as usize;
            }
            Middle::OptionalEnumerant(_) if at == count => {}
            Middle::Enumerant(kind) | Middle::OptionalEnumerant(kind) => {
                let parameters = choice(enabled, kind, *raw.words.get(at)?)?;
                at += 1 + usize::from(parameters.literals);
                match parameters.middle {
                    Middle::Nothing => {}
                    Middle::Enumerant(kind) if literal_parameters(enabled, kind, *raw.words.get(at)?)? == 0 => at += 1,
                    _ => return None,
                }
                extra_ids = usize::from(parameters.least_ids);
            }
            Middle::AnyLiterals => at = at.max(count),
            Middle::Extended => {
                return takes_only_ids(module.imported_set(Id(raw.word(3)))?, raw.word(4), count.checked_sub(5)?)
                    .then_some(5);
            }
            Middle::Irregular => return None,
        }
        let ids = count.checked_sub(at + extra_ids)?;
        (usize::from(self.least_ids)..=usize::from(self.most_ids)).contains(&ids).then_some(at)
    }
}
