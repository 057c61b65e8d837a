//! An output as transform feedback captures it.

use Decoration as D;

use super::wide_blocks::Interval;
use crate::prelude::*;

pub(super) const INHERITED: [D; 3] = [D::XfbBuffer, D::XfbStride, D::Stream];

/// An output variable or a member of one, with the decorations that it has or inherits.
#[derive(Clone, Copy)]
pub(super) struct Output<'c> {
    pub(super) subject: Subject,
    pub(super) ty: Ty<'c>,
    pub(super) bytes: u64,
    pub(super) offset: Option<Decorated<'c>>,
    pub(super) buffer: Option<Decorated<'c>>,
    pub(super) stride: Option<Decorated<'c>>,
    pub(super) stream: Option<Decorated<'c>>,
}

impl Interval for Output<'_> {
    type Group = Option<u32>;

    fn bounds(&self) -> (Option<u32>, u64, u64) {
        let (start, end) = self.start().map_or((0, 0), |start| (start, start.saturating_add(self.bytes)));
        (self.buffer_number(), start, end)
    }
}

impl<'c> Output<'c> {
    pub(super) fn of(cx: &'c Cx<'c>, variable: &InterfaceVariable<'c>, subject: Subject, ty: Ty<'c>) -> Self {
        let own = subject.decorations(cx);
        let [buffer, stride, stream] = INHERITED.map(|kind| own.get(kind).or(variable.decorations.get(kind)));
        let bytes = cx.extent(ty, LayoutRule::TransformFeedback).padded_size;
        Self { subject, ty, bytes, offset: own.get(D::Offset), buffer, stride, stream }
    }

    pub(super) fn start(&self) -> Option<u64> {
        self.offset.map(|offset| offset.value().into())
    }

    pub(super) fn buffer_number(&self) -> Option<u32> {
        self.buffer.map(Decorated::value)
    }
}

pub(super) fn has_64_bits(ty: Ty) -> bool {
    ty.contains(Contains::INT64 | Contains::FLOAT64)
}
