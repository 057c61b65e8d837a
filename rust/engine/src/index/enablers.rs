//! Tells with two mask tests that an opcode or enumerant is available. Where it cannot, `availability` decides.

use spvcheck_grammar::Quantifier::One;
use spvcheck_grammar::{BuiltIn, Capability, CapabilitySet, Category, Enumerant, Kind, Needs, Operand, Version};
use spvcheck_module::Module;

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

/// A module's old capabilities and its version, in the form of [`Enablers`]. The default covers nothing.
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

    /// Those of an enumerant that is available.
    #[inline(always)]
    pub(super) fn parameters_of(self, kind: Kind, value: u32) -> Option<Parameters> {
        let row = ENUMERANTS[kind as usize].get(value as usize)?;
        self.covers(row.enablers).then_some(row.parameters)
    }

    /// Whether an enumerant is available, and has `count` numbers as its parameters.
    #[inline(always)]
    pub(super) fn takes_literals(self, kind: Kind, value: u32, count: usize) -> bool {
        let row = ENUMERANTS[kind as usize].get(value as usize);
        row.is_some_and(|row| row.literal_count as usize == count && self.covers(row.enablers))
    }
}

/// What follows an enumerant.
#[derive(Clone, Copy)]
pub(super) enum Parameters {
    Literals(u8),
    Enumerant(Kind),
    Id,
    /// A name and a linkage type.
    Linkage,
    Other,
}

impl Parameters {
    const fn of(operands: &[Operand]) -> Self {
        match operands {
            [] => Self::Literals(0),
            [Operand { kind: Kind::LiteralInteger, quantifier: One, .. }, rest @ ..] => match Self::of(rest) {
                Self::Literals(count) => Self::Literals(count + 1),
                _ => Self::Other,
            },
            [Operand { kind, quantifier: One, .. }]
                if matches!(kind.info().category, Category::ValueEnum | Category::BitEnum) =>
            {
                Self::Enumerant(*kind)
            }
            [Operand { kind: Kind::IdRef, quantifier: One, .. }] => Self::Id,
            [Operand { kind: Kind::LiteralString, .. }, Operand { kind: Kind::LinkageType, .. }] => Self::Linkage,
            _ => Self::Other,
        }
    }
}

/// Nearly all enumerants in real modules, and single mask bits, are below this.
const LOW_VALUES: usize = 48;

#[derive(Clone, Copy)]
struct Row {
    enablers: Enablers,
    parameters: Parameters,
    /// That of `Parameters::Literals`, or else more than an instruction has words.
    literal_count: u32,
}

impl Row {
    const fn new(enablers: Enablers, parameters: Parameters) -> Self {
        let literal_count = if let Parameters::Literals(count) = parameters { count as u32 } else { u32::MAX };
        Self { enablers, parameters, literal_count }
    }
}

static ENUMERANTS: [[Row; LOW_VALUES]; Kind::all().len()] = {
    let mut table = [[Row::new(Enablers::NEVER, Parameters::Other); LOW_VALUES]; Kind::all().len()];
    let mut kind = 0;
    while kind < table.len() {
        let mut enumerants = Kind::all()[kind].enumerants;
        while let [first, rest @ ..] = enumerants {
            if (first.value as usize) < LOW_VALUES {
                let enablers = Enablers::of(&first.needs, needed_capabilities(kind, first));
                table[kind][first.value as usize] = Row::new(enablers, Parameters::of(first.parameters()));
            }
            enumerants = rest;
        }
        kind += 1;
    }
    table
};

/// The capabilities of which an enumerant of the `Kind` numbered `kind` needs one.
pub(super) const fn needed_capabilities(kind: usize, enumerant: &Enumerant) -> &'static [Capability] {
    // Compilers declare all of gl_PerVertex, used or not.
    let is_per_vertex =
        matches!(BuiltIn(enumerant.value), BuiltIn::PointSize | BuiltIn::ClipDistance | BuiltIn::CullDistance);
    // A capability's list holds what it implies, not what it needs.
    if kind == Kind::Capability as usize || kind == Kind::BuiltIn as usize && is_per_vertex {
        &[]
    } else {
        enumerant.needs.capabilities()
    }
}
