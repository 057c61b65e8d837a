//! The table of inputs and outputs. Entry points that list one variable share its record.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use smallvec::SmallVec;
use spvcheck_grammar::{Decoration as D, Kind};
use spvcheck_module::interface::{InterfaceVariable, Span};
use spvcheck_module::{Decorations, EntryPoint, Id, Subject, Ty};

use super::context::{Context, TooLarge, UNITS_PER_RECORD, enumerant};
use super::tree::{Table, Value};
use super::types::Types;

const INTERPOLATIONS: &[(D, &str)] = &[
    (D::PerVertexKHR, "per_vertex"),
    (D::ExplicitInterpAMD, "per_vertex"),
    (D::Flat, "flat"),
    (D::NoPerspective, "noperspective"),
];
const SAMPLINGS: &[(D, &str)] = &[(D::Sample, "sample"), (D::Centroid, "centroid")];

/// Located variables by location and component, then the rest.
type Order = (u64, u32);

pub(super) struct Variables {
    /// By variable, and whether its stage takes an array off it.
    known: HashMap<(Id, bool), (Order, usize)>,
    pub(super) records: Vec<Value>,
}

/// A variable, or a member of its struct.
struct Part<'m> {
    name: Option<Value>,
    ty: Ty<'m>,
    /// Its own, then those that it inherits.
    decorations: [Decorations<'m>; 2],
    /// The first location, and how many it takes.
    locations: Option<(u64, u64)>,
}

impl Variables {
    pub(super) fn new(cx: &Context<'_>) -> Self {
        let count = cx.global_variable_offsets.len();
        Self { known: HashMap::with_capacity_and_hasher(count, Default::default()), records: Vec::with_capacity(count) }
    }

    /// An entry point's inputs, and its outputs.
    pub(super) fn of<'m>(
        &mut self,
        cx: &'m Context<'m>,
        types: &mut Types<'_>,
        entry: EntryPoint<'m>,
    ) -> Result<[Value; 2], TooLarge> {
        let mut sides = [SmallVec::<[_; 16]>::new(), SmallVec::new()];
        for variable in cx.model.inputs_outputs(entry) {
            let known = match self.known.entry((variable.id, variable.is_arrayed())) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let (order, record) = describe_variable(cx, types, &variable)?;
                    self.records.push(record);
                    *new.insert((order, self.records.len() - 1))
                }
            };
            sides[usize::from(!variable.is_input())].push(known);
        }
        Ok(sides.each_mut().map(|side| {
            side.sort_by_key(|(order, _)| *order);
            cx.tree.list(side.iter().map(|(_, index)| Value::Item(Table::Variables, *index)))
        }))
    }
}

fn describe_variable<'m>(
    cx: &'m Context<'m>,
    types: &mut Types<'_>,
    variable: &InterfaceVariable<'m>,
) -> Result<(Order, Value), TooLarge> {
    let ty = variable.element_type();
    cx.spend(UNITS_PER_RECORD * ty.member_count())?;
    let spans: SmallVec<[Span<'_>; 2]> = cx.model.spans(variable).collect();
    let (mut members, mut located) = (SmallVec::<[Value; 8]>::new(), spans.iter().peekable());
    for (index, member) in ty.members().enumerate() {
        let subject = Subject { id: ty.id(), member: Some(index as u32) };
        let part = Part {
            name: cx.member_name(ty.id(), index)?,
            ty: member,
            decorations: [ty.member_decorations(index), variable.decorations],
            locations: located.next_if(|span| span.subject == subject).map(|span| (span.location, span.count)),
        };
        members.push(describe(cx, types, part, false, &[]));
    }
    let first = spans.iter().map(|span| span.location).min();
    let locations = first.map(|first| (first, spans.iter().fold(0, |sum, span| span.count.saturating_add(sum))));
    let order = (first.unwrap_or(u64::MAX), variable.decorations.value(D::Component).unwrap_or(0));
    let whole = Part { name: cx.variable_name(variable.id)?, ty, decorations: [variable.decorations; 2], locations };
    Ok((order, describe(cx, types, whole, variable.is_arrayed(), &members)))
}

fn describe(cx: &Context<'_>, types: &mut Types<'_>, part: Part<'_>, is_arrayed: bool, members: &[Value]) -> Value {
    let Part { name, ty, decorations, locations } = part;
    let value = |kind| decorations.iter().find_map(|list| list.value(kind));
    let has = |kind| decorations.iter().any(|list| list.has(kind));
    let first_of = |choices: &[(D, &'static str)]| choices.iter().find(|(kind, _)| has(*kind)).map(|(_, name)| *name);
    Value::Record(record!(cx.tree, Variable {
        name: name,
        location: locations.map(|(first, _)| first),
        location_count: locations.map_or(0, |(_, count)| count),
        component: value(D::Component).unwrap_or(0),
        index: value(D::Index).unwrap_or(0),
        built_in: value(D::BuiltIn).and_then(|built_in| enumerant(Kind::BuiltIn, built_in)),
        interpolation: first_of(INTERPOLATIONS).unwrap_or("smooth"),
        sampling: first_of(SAMPLINGS).unwrap_or("center"),
        patch: has(D::Patch),
        per_primitive: has(D::PerPrimitiveEXT),
        arrayed: is_arrayed,
        type: types.natural(ty),
        members: cx.tree.slice(members),
    }))
}
