//! The slots of a variable, as runs, so that a long array costs no more than a short one.

use smallvec::SmallVec;
use spvcheck_grammar::Decoration;

use super::footprints::components;
use super::variables::InterfaceVariable;
use crate::index::{Decorated, Decorations, Id, Module, Ty};
use crate::subject::Subject;

/// The consecutive locations of a variable, or of a member of its struct.
#[derive(Clone, Copy)]
pub struct Span<'m> {
    pub variable: Id,
    /// The variable or the member.
    pub subject: Subject,
    /// Without the array over vertices or primitives.
    pub ty: Ty<'m>,
    pub location: u64,
    pub count: u64,
    /// The first component in each location.
    pub component: u32,
    /// The subject's, then the variable's.
    decorations: [Decorations<'m>; 2],
}

/// Consecutive locations that hold one type of scalar or vector.
#[derive(Clone, Copy)]
pub struct Run<'m> {
    pub vector: Ty<'m>,
    pub location: u64,
    /// Locations, of which a vector of more than four 32-bit components takes several.
    pub count: u64,
    pub component: u32,
}

impl Run<'_> {
    /// After how many locations the pattern of components repeats.
    pub fn period(&self) -> u64 {
        components(self.vector).div_ceil(4).into()
    }

    /// A bit for each of the four components that it takes in `location`, which is one of its own.
    pub fn mask_at(&self, location: u64) -> u8 {
        let before = 4 * (location.wrapping_sub(self.location) % self.period());
        let taken = (u64::from(components(self.vector)) - before).min(4);
        ((1 << taken) - 1) << self.component.min(4) & 0xf
    }
}

impl<'m> Span<'m> {
    /// A decoration of the member, or else of its variable.
    #[inline]
    pub fn decoration(&self, kind: Decoration) -> Option<Decorated<'m>> {
        self.decorations.iter().find_map(|list| list.get(kind))
    }

    pub fn end(&self) -> u64 {
        self.location.saturating_add(self.count)
    }

    /// Its runs, in order of location. An array of structs has some for each element: see `Footprint::steps`.
    pub fn runs(&self, module: &'m Module<'m>) -> impl Iterator<Item = Run<'m>> + use<'m> {
        let (mut location, component) = (self.location, self.component);
        // Types, each with the number of its parts that have been visited.
        let mut stack = SmallVec::<[(Ty<'m>, u64); 4]>::from_slice(&[(self.ty, 0)]);
        std::iter::from_fn(move || {
            loop {
                let (ty, visited) = stack.pop()?;
                let (element, count) = (ty.without_arrays(), module.footprint(ty).locations);
                if count != 0 && !element.is_struct() {
                    let vector = if element.is_matrix() { element.inner() } else { element };
                    let run = Run { vector, location, count, component };
                    location = location.saturating_add(count);
                    return Some(run);
                }
                let (parts, part) = match ty.is_array() {
                    true => (module.length_or_one(ty).max(1), ty.inner()),
                    false => (ty.member_count() as u64, ty.member(visited as usize)),
                };
                if count != 0 && visited < parts {
                    stack.extend([(ty, visited + 1), (part, 0)]);
                }
            }
        })
    }
}

impl Module<'_> {
    /// One span for each member of a struct, or else one for the variable. What has no location has none.
    #[inline]
    pub fn spans<'m>(&'m self, variable: &InterfaceVariable<'m>) -> impl Iterator<Item = Span<'m>> + use<'m> {
        let (id, whole, outer) = (variable.id, variable.element_type(), variable.decorations);
        let mut next = outer.value(Decoration::Location).map(u64::from);
        let is_struct = whole.is_struct();
        (0..if is_struct { whole.member_count() } else { 1 }).filter_map(move |index| {
            let (subject, ty, decorations) = match is_struct {
                true => {
                    let member = Subject { id: whole.id(), member: Some(index as u32) };
                    (member, whole.member(index), whole.member_decorations(index))
                }
                false => (Subject { id, member: None }, whole, outer),
            };
            let location = decorations.value(Decoration::Location).map(u64::from).or(next)?;
            let (count, component) = (self.footprint(ty).locations, decorations.value(Decoration::Component));
            let (component, decorations) = (component.unwrap_or(0), [decorations, outer]);
            let span = Span { variable: id, subject, ty, location, count, component, decorations };
            next = Some(span.end());
            Some(span)
        })
    }
}
