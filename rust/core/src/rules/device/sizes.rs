//! How much memory and how many interface locations each type takes. Specialized lengths count at their defaults.

use std::rc::Rc;

use crate::rules::prelude::*;

#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    /// By its layout decorations if it has any; otherwise as std430 lays it out, or for OpenCL, as C does.
    pub(super) bytes: u64,
    pub(super) alignment: u64,
    /// In a transform feedback buffer, padding aside.
    pub(super) packed_bytes: u64,
    pub(super) locations: u64,
}

pub(super) struct Sizes(Vec<Size>);

pub(super) fn align(bytes: u64, alignment: u64) -> u64 {
    bytes.checked_next_multiple_of(alignment.max(1)).unwrap_or(u64::MAX)
}

/// An array's length, and 1 where it cannot be told.
pub(super) fn length(cx: &Cx<'_>, array: Ty<'_>) -> u64 {
    if array.op() == Op::TypeArray { cx.default_value(array.def().id(1)).unwrap_or(1) } else { 1 }
}

impl Sizes {
    pub(super) fn shared(cx: &Cx<'_>) -> Rc<Self> {
        cx.memo(|| {
            let mut sizes = Self(vec![Size::default(); cx.type_infos.len()]);
            for ty in cx.types() {
                sizes.0[ty.index()] = sizes.measure(cx, ty);
            }
            sizes
        })
    }

    pub(super) fn of(&self, ty: Ty<'_>) -> Size {
        self.0[ty.index()]
    }

    fn measure(&self, cx: &Cx<'_>, ty: Ty<'_>) -> Size {
        let plain = |bytes| Size { bytes, alignment: bytes, packed_bytes: bytes, locations: 1 };
        match () {
            () if ty.is_bool_scalar() => plain(if cx.is_opencl() { 1 } else { 4 }),
            () if ty.is_scalar() => plain(ty.width().div_ceil(8).into()),
            () if ty.is_pointer() => plain(if cx.addressing_model == AddressingModel::Physical32 { 4 } else { 8 }),
            () if ty.is_vector() => {
                let (scalar, lanes) = (self.of(ty.inner()).bytes.min(8), u64::from(ty.lanes()));
                let (bytes, padded) = (scalar * lanes, scalar * if lanes == 3 { 4 } else { lanes });
                let locations = (lanes * scalar.max(4)).div_ceil(16);
                match cx.is_opencl() {
                    true => Size { locations, ..plain(padded) },
                    false => Size { alignment: padded.min(scalar * 4), locations, ..plain(bytes) },
                }
            }
            () if ty.is_matrix() => self.repeated(ty.inner(), ty.lanes().into(), None),
            () if ty.is_runtime_array() => Size { bytes: 0, ..self.of(ty.inner()) },
            () if ty.is_array() => {
                self.repeated(ty.inner(), length(cx, ty), ty.decorations().value(Decoration::ArrayStride))
            }
            () if ty.is_struct() => self.of_members(ty),
            () => Size::default(),
        }
    }

    fn repeated(&self, element: Ty<'_>, count: u64, stride: Option<u32>) -> Size {
        let one = self.of(element);
        let bytes = match stride {
            Some(stride) => count.saturating_sub(1).saturating_mul(stride.into()).saturating_add(one.bytes),
            None => align(one.bytes, one.alignment).saturating_mul(count),
        };
        let (packed_bytes, locations) = (one.packed_bytes.saturating_mul(count), one.locations.saturating_mul(count));
        Size { bytes, alignment: one.alignment, packed_bytes, locations }
    }

    fn of_members(&self, ty: Ty<'_>) -> Size {
        let (mut whole, is_packed) = (Size::default(), ty.decorations().has(Decoration::CPacked));
        let mut is_explicit = false;
        for (index, member) in ty.members().enumerate() {
            let (part, decorations) = (self.of(member), ty.member_decorations(index));
            let alignment = if is_packed { 1 } else { part.alignment };
            let offset = decorations.value(Decoration::Offset).map(u64::from);
            let bytes = self.of_matrices(member, decorations).unwrap_or(part.bytes);
            is_explicit |= offset.is_some();
            whole.bytes = whole.bytes.max(offset.unwrap_or(align(whole.bytes, alignment)).saturating_add(bytes));
            whole.alignment = whole.alignment.max(alignment);
            whole.packed_bytes = whole.packed_bytes.saturating_add(part.packed_bytes);
            whole.locations = whole.locations.saturating_add(part.locations);
        }
        Size { bytes: if is_explicit { whole.bytes } else { align(whole.bytes, whole.alignment) }, ..whole }
    }

    /// The bytes of a member that is a matrix, or an array of them, whose stride the member gives.
    fn of_matrices(&self, member: Ty<'_>, decorations: Decorations<'_>) -> Option<u64> {
        let matrix = Some(member.without_arrays()).filter(|ty| ty.is_matrix())?;
        let stride = u64::from(decorations.value(Decoration::MatrixStride)?);
        let (columns, rows) = (u64::from(matrix.lanes()), u64::from(matrix.inner().lanes()));
        let (count, lanes) = if decorations.has(Decoration::RowMajor) { (rows, columns) } else { (columns, rows) };
        let last = (count.saturating_sub(1) * stride).saturating_add(lanes * u64::from(matrix.width() / 8));
        Some(self.of(member).bytes.saturating_sub(self.of(matrix).bytes).saturating_add(last))
    }
}
