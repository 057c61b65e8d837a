//! What the decorations of an input or output, and of its members, add up to.

use spvcheck_module::interface::components;

use crate::prelude::*;

/// The built-ins that are arrays of a limited length.
pub(super) const ARRAYS: [BuiltIn; 3] = [BuiltIn::ClipDistance, BuiltIn::CullDistance, BuiltIn::SampleMask];

/// Gathered once for a struct, however many variables have the type.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    /// Past the last component that a Location leads to, with four to a location.
    pub(super) component_end: u64,
    pub(super) built_in_components: u64,
    /// Past the last byte that an Offset leads to.
    pub(super) captured_end: u64,
    pub(super) buffer: Option<u32>,
    pub(super) stream: Option<u32>,
    pub(super) is_per_primitive: bool,
    pub(super) is_per_patch: bool,
    pub(super) has_position: bool,
    /// The lengths of `ARRAYS`.
    pub(super) arrays: [u64; 3],
    /// Whether it has FullyCoveredEXT or PrimitiveShadingRateKHR.
    pub(super) has_optional_built_in: bool,
}

/// The 32-bit components that `ty` fills, with no gaps between locations.
pub(super) fn packed_components(cx: &Module<'_>, ty: Ty<'_>) -> u64 {
    cx.extent(ty, LayoutRule::Scalar).size.div_ceil(4)
}

/// How many components of its last location `ty` takes; 1, the least, for a struct that ends in a struct.
fn last_components(ty: Ty<'_>) -> u32 {
    let ty = ty.without_arrays();
    let last = if ty.is_struct() { ty.members().next_back().unwrap_or(ty).without_arrays() } else { ty };
    (components(if last.is_matrix() { last.inner() } else { last }) - 1) % 4 + 1
}

impl Totals {
    /// Those of a variable's type, with the variable's own decorations.
    pub(super) fn of(cx: &Cx<'_>, variable: InterfaceVariable<'_>) -> Self {
        let of_type = cx.per_type(variable.ty.without_arrays(), |module, ty, _| {
            ty.decorated_members().fold(Self::default(), |all, (member, list)| all.add(module, member, list))
        });
        // A block of patch data is an array only if it is declared so.
        of_type.add(cx, if of_type.is_per_patch { variable.ty } else { variable.element_type() }, variable.decorations)
    }

    pub(super) fn location_end(&self) -> u64 {
        self.component_end.div_ceil(4)
    }

    fn add(mut self, cx: &Module<'_>, ty: Ty<'_>, decorations: Decorations<'_>) -> Self {
        if let Some(start) = decorations.value(Decoration::Location) {
            let last = cx.footprint(ty).locations.saturating_add(start.into()).saturating_sub(1);
            let within = decorations.value(Decoration::Component).unwrap_or(0).saturating_add(last_components(ty));
            self.component_end = self.component_end.max(last.saturating_mul(4).saturating_add(within.min(4).into()));
        }
        if let Some(start) = decorations.value(Decoration::Offset) {
            let bytes = cx.extent(ty, LayoutRule::TransformFeedback).padded_size;
            self.captured_end = self.captured_end.max(bytes.saturating_add(start.into()));
        }
        self.buffer = self.buffer.or(decorations.value(Decoration::XfbBuffer));
        self.stream = self.stream.or(decorations.value(Decoration::Stream));
        self.is_per_primitive |= decorations.has(Decoration::PerPrimitiveEXT);
        self.is_per_patch |= decorations.has(Decoration::Patch);
        let Some(built_in) = decorations.value(Decoration::BuiltIn).map(BuiltIn) else { return self };
        self.built_in_components = self.built_in_components.saturating_add(packed_components(cx, ty));
        self.has_position |= built_in == BuiltIn::Position;
        self.has_optional_built_in |= matches!(built_in, BuiltIn::FullyCoveredEXT | BuiltIn::PrimitiveShadingRateKHR);
        if let Some(index) = ARRAYS.iter().position(|kind| built_in == *kind) {
            self.arrays[index] = cx.length_or_one(ty);
        }
        self
    }
}
