//! The layout rules, and the words and tables that report them.

use Decoration as D;

use super::checker::Checker;
use super::demands::{Demand, Enforced, Packing};
use crate::prelude::*;

rules! {
    error NO_OFFSET = "layout/offset-missing", "SPIR-V 2.16.2", "Every member of a struct in a buffer or push constant has an Offset.";
    error NO_ARRAY_STRIDE = "layout/array-stride-missing", "SPIR-V 2.16.2", "Every array in a buffer or push constant has an ArrayStride.";
    error NO_MATRIX_LAYOUT = "layout/matrix-layout-missing", "SPIR-V 2.16.2",
        "Every member of a block that holds matrices has a MatrixStride, and is RowMajor or ColMajor.";
    error INCOMPLETE = "layout/nested-decoration-missing", "SPIR-V 2.16.2",
        "Strides and matrix order are also needed by runtime arrays, inside arrays, and behind physical pointers.";
    error ALIGNMENT = "layout/member-alignment", "Vulkan, Offset and Stride Assignment",
        "A member's offset is a multiple of its alignment, which depends on its type, the kind of block, and the layout features in use.";
    error STRADDLE = "layout/vector-straddles", "Vulkan, Offset and Stride Assignment",
        "Without scalar layout, a vector of up to 16 bytes does not cross a multiple of 16, and a larger one starts at one.";
    error OVERLAP = "layout/member-overlap", "Vulkan, Offset and Stride Assignment",
        "A member does not start inside another. Without scalar layout, nor does it start in the padding after a struct or array.";
    warning MATRIX_PADDING = "layout/member-in-matrix-padding", "Vulkan, Offset and Stride Assignment",
        "Without scalar layout, a member does not start in the padding after a matrix.",
        evidence Evidence::compiler("glslang packs an HLSL `cbuffer` so, where a `float2` follows a `float2x2`.");
    error RUNTIME_ARRAY = "layout/member-after-runtime-array", "Vulkan, Standalone SPIR-V Validation",
        "A runtime array takes the rest of its buffer, so it has the highest offset in its block.", vuids [4680];
    error ARRAY_STRIDE = "layout/array-stride", "Vulkan, Offset and Stride Assignment",
        "An array's stride is a multiple of its alignment, above zero, and no less than the size of an element.";
    error MATRIX_STRIDE = "layout/matrix-stride", "Vulkan, Offset and Stride Assignment", "A matrix's stride is a multiple of its alignment.";
    error MATRIX_OVERLAP = "layout/matrix-stride-too-small", "SPIR-V 2.16.2", "A matrix's stride has room for a whole column or row.";
    error OUTSIDE_VULKAN = "layout/outside-vulkan", "SPIR-V 2.2.2, 3.2.6; ARB_gl_spirv 7.6.2.spv",
        "In any environment, what a buffer or push constant holds has offsets and strides, and does not overlap. OpenGL also \
         aligns it as std140 or std430 do.",
        lenient [UNDECORATED];
    error SHADER_RECORD = "layout/shader-record", "Vulkan, Offset and Stride Assignment", "A shader record is laid out like a storage buffer.";
}

/// Any other fault is reported at a decoration.
const UNDECORATED: Leniency =
    Leniency::on(Evidence::KHRONOS_TESTS, &[Op::TypeStruct, Op::TypeArray, Op::TypeRuntimeArray]);

#[derive(Clone, Copy)]
pub(super) enum Site<'c> {
    Member(Ty<'c>, usize),
    /// An array that no struct holds.
    Array(Ty<'c>),
}

/// `other` is the index of the member that comes before in memory.
#[derive(Clone, Copy)]
pub(super) enum Fault<'c> {
    NoOffset,
    NoArrayStride(Ty<'c>),
    NoMatrixLayout(&'static str),
    Misaligned {
        offset: u64,
        alignment: u32,
    },
    Straddle {
        offset: u64,
        size: u64,
    },
    Overlap {
        offset: u64,
        other: usize,
        end: u64,
    },
    InPadding {
        offset: u64,
        other: usize,
        end: u64,
    },
    AfterRuntimeArray {
        offset: u64,
        other: usize,
    },
    StrideMisaligned {
        array: Ty<'c>,
        stride: u32,
        alignment: u32,
    },
    StrideShort {
        array: Ty<'c>,
        stride: u32,
        size: u64,
    },
    /// In a dimension too deep to search for.
    DeepStride,
    MatrixStrideMisaligned {
        stride: u32,
        alignment: u32,
    },
    MatrixStrideShort {
        stride: u32,
        size: u64,
    },
}

impl<'c> Checker<'c> {
    /// Reports `fault`, and tells whether it is an error: after a mere warning, the search for errors goes on.
    #[cold]
    pub(super) fn report(&self, site: Site<'c>, fault: Fault<'c>) -> bool {
        let (cx, demand) = (self.cx, self.demand);
        let (owner, index) = match site {
            Site::Member(owner, index) => (owner, index),
            Site::Array(array) => (array, 0),
        };
        let rule = if demand.is_shader_record() { &SHADER_RECORD } else { self.rule_for(owner, index, fault) };
        let on_member = |kind| owner.member_decorations(index).get(kind);
        let culprit = match fault {
            Fault::NoOffset | Fault::NoArrayStride(_) | Fault::NoMatrixLayout(_) | Fault::DeepStride => None,
            Fault::StrideMisaligned { array, .. } | Fault::StrideShort { array, .. } => {
                array.decorations().get(D::ArrayStride)
            }
            Fault::MatrixStrideMisaligned { .. } | Fault::MatrixStrideShort { .. } => on_member(D::MatrixStride),
            _ => on_member(D::Offset),
        };
        let is_error = rule.level_at(cx, cx.settings, culprit.map_or(owner.def(), Decorated::inst)).is_error();
        // One warning is enough for a type that lacks its decorations.
        let is_repeat = !is_error && culprit.is_none() && self.lacks_decorations.replace(true);
        if !cx.is_poisoned(owner.id()) && !is_repeat {
            let message = self.describe(site, fault);
            let mut finding = match culprit {
                Some(decorated) => report!(cx, *rule, decorated, "{message}")
                    .arg(0)
                    .related(owner, format_args!("in the layout of {owner}")),
                None => report!(cx, *rule, owner, "{message}").arg(index),
            };
            let (root, origin) = (cx.type_at(demand.root), cx.inst_at(demand.origin));
            if root != owner {
                finding = finding.related(root, format_args!("{root} holds {owner}"));
            }
            finding = finding.related(origin, format_args!("{root} is used in {} storage here", demand.storage));
            if owner.is_struct() {
                finding.table(|| self.table(owner, index));
            }
        }
        is_error
    }

    pub(super) fn straddle_rule(&self) -> &'static Rule {
        if self.demand.is_shader_record() { &SHADER_RECORD } else { &STRADDLE }
    }

    fn rule_for(&self, owner: Ty, index: usize, fault: Fault) -> &'static Rule {
        let Demand { is_direct, packing, enforced, .. } = *self.demand;
        let is_measured = packing != Packing::Unchecked && enforced == Enforced::All;
        let is_missing =
            matches!(fault, Fault::NoOffset | Fault::NoArrayStride(_) | Fault::NoMatrixLayout(_) | Fault::DeepStride);
        match fault {
            _ if enforced == Enforced::Nothing || enforced == Enforced::MissingDecorations && !is_missing => {
                &OUTSIDE_VULKAN
            }
            Fault::NoOffset => &NO_OFFSET,
            Fault::NoArrayStride(_) if is_measured => &NO_ARRAY_STRIDE,
            Fault::NoArrayStride(array) if is_direct && array == owner.member(index) && !array.is_runtime_array() => {
                &NO_ARRAY_STRIDE
            }
            Fault::NoMatrixLayout(_) if is_direct => &NO_MATRIX_LAYOUT,
            Fault::DeepStride if is_measured => &ARRAY_STRIDE,
            Fault::NoArrayStride(_) | Fault::NoMatrixLayout(_) | Fault::DeepStride => &INCOMPLETE,
            Fault::Misaligned { .. } => &ALIGNMENT,
            Fault::Straddle { .. } => &STRADDLE,
            Fault::InPadding { other, .. } if owner.member(other).is_matrix() => &MATRIX_PADDING,
            Fault::Overlap { .. } | Fault::InPadding { .. } => &OVERLAP,
            Fault::AfterRuntimeArray { .. } => &RUNTIME_ARRAY,
            Fault::StrideMisaligned { .. } | Fault::StrideShort { .. } => &ARRAY_STRIDE,
            Fault::MatrixStrideMisaligned { .. } => &MATRIX_STRIDE,
            Fault::MatrixStrideShort { .. } => &MATRIX_OVERLAP,
        }
    }

    fn memory_name(&self) -> &'static str {
        let is_buffer_block = self.cx.type_at(self.demand.root).decorations().has(D::BufferBlock);
        match self.demand.storage {
            StorageClass::Uniform if !is_buffer_block => "a uniform block",
            StorageClass::PushConstant => "a push constant block",
            StorageClass::Workgroup => "a workgroup block",
            StorageClass::ShaderRecordBufferKHR => "a shader record",
            StorageClass::PhysicalStorageBuffer => "a physical storage buffer",
            _ => "a storage buffer",
        }
    }

    fn describe(&self, site: Site, fault: Fault) -> String {
        let (owner, it, ty) = match site {
            Site::Member(owner, index) => (owner, MemberOf(owner.id(), index as u32).to_string(), owner.member(index)),
            Site::Array(array) => (array, array.id().to_string(), array),
        };
        let (memory, name) = (self.memory_name(), |other: usize| MemberOf(owner.id(), other as u32));
        let a = |ty: Ty| {
            let name = ty.to_string();
            format!("{} {name}", if name.starts_with(['i', 'O']) { "an" } else { "a" })
        };
        match fault {
            Fault::NoOffset => format!("{it} has no Offset, which every member in {memory} needs"),
            Fault::NoArrayStride(array) => {
                format!("{it} is in {memory}, so its array type {} ({array}) needs an ArrayStride", array.id())
            }
            Fault::NoMatrixLayout(what) => format!("{it} is {} in {memory}, so it needs a {what} decoration", a(ty)),
            Fault::Misaligned { offset, alignment } => {
                format!("{it} is at offset {offset}, but {} in {memory} is aligned to {alignment}", a(ty))
            }
            Fault::Straddle { offset, size } if size > 16 => {
                format!("{it} starts at byte {offset} of {memory}, but {} must start at a multiple of 16", a(ty))
            }
            Fault::Straddle { offset, size } => {
                let last = offset + size - 1;
                format!("{it} takes bytes {offset} to {last} of {memory}, but {} cannot cross a multiple of 16", a(ty))
            }
            Fault::Overlap { offset, other, end } => {
                format!("{it} is at offset {offset}, inside {}, which takes the bytes before offset {end}", name(other))
            }
            Fault::InPadding { offset, other, end } => {
                format!("{it} is at offset {offset}, but in {memory} {} is padded up to offset {end}", name(other))
            }
            Fault::AfterRuntimeArray { offset, other } => {
                format!("{it} is at offset {offset}, but the runtime array {} must come last in memory", name(other))
            }
            Fault::StrideMisaligned { array, stride, alignment } => {
                format!(
                    "{it} has an array stride of {stride}, but {} in {memory} needs a multiple of {alignment}",
                    a(array)
                )
            }
            Fault::StrideShort { stride, size: 0, .. } => {
                format!("{it} has an array stride of {stride}, which is not positive")
            }
            Fault::StrideShort { array, stride, size } => {
                format!("{it} has an array stride of {stride}, but each {} takes {size} bytes", array.inner())
            }
            Fault::DeepStride => {
                format!("{it} has an inner dimension whose stride is missing or does not suit {memory}")
            }
            Fault::MatrixStrideMisaligned { stride, alignment } => {
                format!(
                    "{it} has a matrix stride of {stride}, but {} in {memory} needs a multiple of {alignment}",
                    a(ty)
                )
            }
            Fault::MatrixStrideShort { stride, size } => {
                format!("{it} has a matrix stride of {stride}, but each column or row takes {size} bytes")
            }
        }
    }

    /// The members around `culprit`.
    fn table(&self, owner: Ty<'c>, culprit: usize) -> Vec<Vec<String>> {
        const MAX_ROWS: usize = 16;
        let end = owner.member_count().min((culprit + MAX_ROWS / 2).max(MAX_ROWS));
        let shown = |number: Option<u64>| number.map_or("-".to_owned(), |number| number.to_string());
        let rows = (end.saturating_sub(MAX_ROWS)..end).map(|index| {
            let member = self.place(owner, index);
            vec![
                MemberOf(owner.id(), index as u32).to_string(),
                member.ty.to_string(),
                shown(member.offset),
                shown(Some(self.reserved(&member)).filter(|size| *size != 0)),
                shown(Some(self.alignment(&member).into()).filter(|_| self.demand.packing > Packing::Unaligned)),
            ]
        });
        [["member", "type", "offset", "size", "alignment"].map(String::from).to_vec()].into_iter().chain(rows).collect()
    }
}
