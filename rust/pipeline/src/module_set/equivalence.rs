//! Whether types of different modules are declared alike.

use std::fmt::{self, Display, Formatter};

use foldhash::HashSet;
use spvcheck_grammar::{Decoration, Op};
use spvcheck_module::constants::Lengths;
use spvcheck_module::wording::Count;
use spvcheck_module::{Id, Module, Ty};

use spvcheck_engine::findings::Site;

use super::context::Context;

/// The outermost parts in which two types differ.
pub(crate) struct Difference<'m> {
    pub ours: Ty<'m>,
    pub theirs: Ty<'m>,
    /// The innermost member, of our struct, that they are in.
    pub member: Option<(Id, usize)>,
}

/// Such as "`Ray.color` is vec3 here and vec4 there", for a message about our module.
impl Display for Difference<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { ours, theirs, member } = *self;
        if ours.is_struct() && theirs.is_struct() && ours.member_count() != theirs.member_count() {
            let (here, there) = (Count(ours.member_count(), "member"), theirs.member_count());
            return write!(f, "{ours} has {here} here and {there} there");
        }
        match member {
            Some((id, index)) => write!(f, "{id}.{index} is {ours} here")?,
            None => write!(f, "it is {ours} here")?,
        }
        // Their ids would be taken for ours.
        match theirs.to_string() {
            name if !name.contains('%') => write!(f, " and {name} there"),
            _ if theirs.op() == ours.op() => f.write_str(" and declared otherwise there"),
            _ => write!(f, " and an {} there", theirs.op()),
        }
    }
}

/// Compares types of two modules, and remembers those that are alike.
pub(crate) struct Comparison<'m> {
    modules: [&'m Module<'m>; 2],
    /// Whether pointers to these two types are alike without a look at them.
    skips_pointees: fn(Ty<'_>, Ty<'_>) -> bool,
    /// Pairs that are alike, or taken to be while they are compared, which ends cycles through pointers.
    alike: HashSet<(Id, Id)>,
}

impl<'m> Comparison<'m> {
    pub fn new(ours: &'m Module<'m>, theirs: &'m Module<'m>) -> Self {
        Self { modules: [ours, theirs], skips_pointees: |_, _| false, alike: HashSet::default() }
    }

    pub fn skipping_pointees(self, skips_pointees: fn(Ty<'_>, Ty<'_>) -> bool) -> Self {
        Self { skips_pointees, ..self }
    }

    /// `None` too where the allowance of work is spent, which is reported at `site`.
    pub fn difference(&mut self, ours: Ty<'m>, theirs: Ty<'m>, cx: &Context<'_>, site: Site) -> Option<Difference<'m>> {
        let mut pending = vec![Difference { ours, theirs, member: None }];
        while let Some(pair) = pending.pop() {
            let Difference { ours, theirs, member } = pair;
            if !self.alike.insert((ours.id(), theirs.id()))
                || is_incomplete(ours, theirs)
                || is_incomplete(theirs, ours)
            {
                continue;
            }
            if !cx.afford(4 + ours.def().words.len(), site) {
                return None;
            }
            if !self.are_alike_outwardly(ours, theirs) {
                self.alike = HashSet::default();
                return Some(pair);
            }
            let members = ours.members().zip(theirs.members()).enumerate().rev();
            pending.extend(members.map(|(index, (a, b))| Difference {
                ours: a,
                theirs: b,
                member: Some((ours.id(), index)),
            }));
            if ours.op() == Op::TypeFunction {
                let parameters = ours.def().ids_from(1).zip(theirs.def().ids_from(1));
                let [here, there] = self.modules;
                pending.extend(parameters.map(|((_, a), (_, b))| Difference {
                    ours: here.ty(a),
                    theirs: there.ty(b),
                    member,
                }));
            }
            let is_skipped = ours.is_pointer() && (self.skips_pointees)(ours.inner(), theirs.inner());
            if ours.inner().exists() && !ours.is_struct() && !is_skipped {
                pending.push(Difference { ours: ours.inner(), theirs: theirs.inner(), member });
            }
        }
        None
    }

    /// Leaves aside the types that they hold, but for a vector's or matrix's numbers, which are part of its name.
    fn are_alike_outwardly(&self, ours: Ty<'m>, theirs: Ty<'m>) -> bool {
        let ([here, there], a, b) = (self.modules, ours.def(), theirs.def());
        let is_packed = |ty: Ty<'_>| ty.decorations().has(Decoration::CPacked);
        a.op == b.op
            && ours.traits() == theirs.traits()
            && match a.op {
                Op::TypeStruct => ours.member_count() == theirs.member_count() && is_packed(ours) == is_packed(theirs),
                Op::TypeFunction => a.arg_count() == b.arg_count(),
                Op::TypeArray => here.length(ours, Lengths::AtDefaults) == there.length(theirs, Lengths::AtDefaults),
                Op::TypeMatrix => (ours.lanes(), ours.inner().lanes()) == (theirs.lanes(), theirs.inner().lanes()),
                Op::TypePointer => ours.storage() == theirs.storage(),
                Op::TypeRuntimeArray | Op::TypeSampledImage | Op::TypeOpaque => true,
                _ => operands(here, ours) == operands(there, theirs),
            }
    }
}

/// A struct that one module only names is whatever the other defines.
fn is_incomplete(ty: Ty<'_>, other: Ty<'_>) -> bool {
    ty.op() == Op::TypeOpaque && other.is_struct()
}

/// The literals of a type's declaration, with the value of each constant that it names.
fn operands(module: &Module<'_>, ty: Ty<'_>) -> Vec<Option<u64>> {
    let def = ty.def();
    let mut values: Vec<_> = def.words.iter().map(|word| Some(u64::from(*word))).collect();
    module.for_each_id(def, |word, id| values[word] = module.default_value(id));
    values.split_off(def.first_argument().min(values.len()))
}
