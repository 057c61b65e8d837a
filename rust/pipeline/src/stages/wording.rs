//! How messages name locations, components and bindings.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use spvcheck_module::interface::Span;
use spvcheck_module::resources::{Descriptor, DescriptorKind};
use spvcheck_module::wording::Count;

use spvcheck_module::glsl_names::glsl_name;

/// Shows "location 1", "locations 0 to 2 and 5". The ranges are sorted.
pub(super) struct Numbered(pub &'static str, pub Vec<Range<u64>>);

impl Numbered {
    pub fn one(noun: &'static str, range: Range<u64>) -> Self {
        Self(noun, vec![range])
    }

    pub fn components(mask: u8) -> Self {
        Self("component", (0..4).filter(|bit| mask >> bit & 1 != 0).map(|bit| bit..bit + 1).collect())
    }
}

impl Display for Numbered {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 8;
        let mut merged: Vec<Range<u64>> = Vec::new();
        for range in self.1.iter().filter(|range| !range.is_empty()) {
            match merged.last_mut() {
                Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
                _ => merged.push(range.clone()),
            }
        }
        let mut parts = Vec::new();
        for Range { start, end } in merged.iter().take(MOST_SHOWN) {
            match end - start {
                1 | 2 => parts.extend((*start..*end).map(|number| number.to_string())),
                _ => parts.push(format!("{start} to {}", end - 1)),
            }
        }
        parts.extend((merged.len() > MOST_SHOWN).then(|| "more".to_owned()));
        match &parts[..] {
            [] => write!(f, "no {}", self.0),
            [only] => write!(f, "{}{} {only}", self.0, if only.contains(' ') { "s" } else { "" }),
            [before @ .., last] => write!(f, "{}s {} and {last}", self.0, before.join(", ")),
        }
    }
}

/// The locations that an interface takes, as far as a message shows them.
pub(super) fn locations_of(spans: &[Span<'_>]) -> Numbered {
    const MOST_SPANS: usize = 1024;
    Numbered("location", spans.iter().take(MOST_SPANS).map(|span| span.location..span.end()).collect())
}

/// Such as "%uv as vec2 at location 0, component 2".
pub(super) fn declared(span: &Span<'_>) -> String {
    let component = if span.component == 0 { String::new() } else { format!(", component {}", span.component) };
    format!("{} as {} at {}{component}", span.subject, span.ty, Numbered::one("location", span.location..span.end()))
}

/// Where in a span a fault is: "there", unless it has several locations.
pub(super) fn within(span: &Span<'_>, location: u64) -> String {
    if span.count == 1 { "there".to_owned() } else { format!("at location {location}") }
}

/// Shows "set 0, binding 2".
pub(super) struct Slot(pub (u32, u32));

impl Display for Slot {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "set {}, binding {}", self.0.0, self.0.1)
    }
}

/// Such as "a uniform buffer (struct %7)" or "an array of 4 sampled images (texture2D)".
pub(super) fn described(descriptor: &Descriptor<'_>) -> String {
    let ty = glsl_name(descriptor.ty).unwrap_or_else(|| descriptor.ty.to_string());
    format!("{} ({ty})", kind_of(descriptor))
}

pub(super) fn kind_of(descriptor: &Descriptor<'_>) -> String {
    let noun = descriptor.kind.name().replace('_', " ");
    let is_before_vowel =
        matches!(descriptor.kind, DescriptorKind::InputAttachment | DescriptorKind::AccelerationStructure);
    match descriptor.count {
        Some(1) => format!("a{} {noun}", if is_before_vowel { "n" } else { "" }),
        Some(count) => format!("an array of {count} {noun}s"),
        None => format!("a runtime array of {noun}s"),
    }
}

pub(super) fn bytes(count: u64) -> Count<u64> {
    Count(count, "byte")
}
