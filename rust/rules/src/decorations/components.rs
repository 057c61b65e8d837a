//! The Component decoration: a value must fit into the rest of its location.

use crate::prelude::*;

rules! {
    error STORAGE = "location/component-storage-class", "SPIR-V 3.2.19", "Component is for Input and Output variables.";
    error TYPE = "location/component-type", "Vulkan, Location and Component Assignment",
        "Component is for scalars, vectors that fit into one location, and arrays of them.", vuids [7703, 10583];
    error RANGE = "location/component-range", "Vulkan, Location and Component Assignment",
        "A location has components 0 to 3, and a value with a Component ends within them. A 64-bit number takes two, starting at 0 or 2.",
        vuids [4920, 4921, 4922, 4923];
}

pub(super) static TOPIC: Topic = Topic { decorations: &[(&[Decoration::Component], check)], ..Topic::of(RULES) };

fn check(cx: &Cx, decorated: Decorated) {
    let subject = Subject::of(decorated);
    let id = subject.id;
    let ty = match (subject.member_type(cx), cx.variable_storage(id)) {
        (Some(member), _) => member,
        (_, Some(StorageClass::Input | StorageClass::Output)) => cx.variable_type(cx.def(id)),
        (_, Some(storage)) => {
            report!(cx, STORAGE, decorated, "{id} is in {storage} storage, but Component is only for Input or Output")
                .declaration(cx, id);
            return;
        }
        (_, None) => cx.type_of(id).pointee(),
    };
    if cx.is_vulkan() && ty.exists() {
        check_fit(cx, decorated, ty.without_arrays());
    }
}

fn check_fit(cx: &Cx, decorated: Decorated, ty: Ty) {
    let (subject, first, is_wide) = (Subject::of(decorated), decorated.value(), ty.width() == 64);
    let count = u64::from(ty.lanes()) << u32::from(is_wide);
    let finding = if !ty.has(Traits::SCALAR | Traits::ANY_VECTOR) || ty.is_bool() {
        report!(cx, TYPE, decorated, "Component is for numeric scalars and vectors, but {subject} holds {ty}")
            .vuid(10583)
    } else if first > 3 {
        report!(cx, RANGE, decorated, "{subject} starts at component {first}, but the last one is 3").vuid(4920)
    } else if is_wide && count > 4 {
        report!(cx, TYPE, decorated, "{subject} cannot have a Component, as a {ty} takes two locations").vuid(7703)
    } else if is_wide && first % 2 == 1 {
        report!(cx, RANGE, decorated, "{subject} starts at component {first}, but a {ty} starts at 0 or 2").vuid(4923)
    } else if u64::from(first) + count > 4 {
        let last = u64::from(first) + count - 1;
        report!(cx, RANGE, decorated, "{subject} is a {ty} in components {first} to {last}, but the last one is 3")
            .vuid(if is_wide { 4922 } else { 4921 })
    } else {
        return;
    };
    finding.arg(0).declaration(cx, subject.id);
}
