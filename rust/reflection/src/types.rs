//! The table of types. Each is described once for each layout that it is used in, and refers to its parts by index.

use foldhash::HashMap;
use spvcheck_grammar::{Capability, Decoration, Kind, Op, StorageClass};
use spvcheck_module::constants::Lengths;
use spvcheck_module::layout::{LayoutRule, MatrixLayout};
use spvcheck_module::resources::ImageType;
use spvcheck_module::{Contains, Id, Traits, Ty};

use super::context::{Context, TooLarge, UNITS_PER_RECORD, enumerant};
use super::tree::{Record, Value};
use spvcheck_module::glsl_names::glsl_name;

/// Room for the types of most shaders, which saves growing their tables.
const TYPICAL_COUNT: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Use {
    id: Id,
    rule: LayoutRule,
    matrix: MatrixLayout,
}

pub(super) struct Types<'m> {
    cx: &'m Context<'m>,
    indexes: HashMap<Use, usize>,
    uses: Vec<Use>,
}

impl<'m> Types<'m> {
    pub(super) fn new(cx: &'m Context<'m>) -> Self {
        Self {
            cx,
            indexes: HashMap::with_capacity_and_hasher(TYPICAL_COUNT, Default::default()),
            uses: Vec::with_capacity(TYPICAL_COUNT),
        }
    }

    /// The index of a type whose memory the application lays out.
    pub(super) fn explicit(&mut self, ty: Ty<'_>) -> Value {
        self.index(ty, LayoutRule::Explicit, MatrixLayout::default())
    }

    /// The index of any other type.
    pub(super) fn natural(&mut self, ty: Ty<'_>) -> Value {
        let rule = if self.cx.has(Capability::Kernel) { LayoutRule::OpenCl } else { LayoutRule::Std430 };
        self.index(ty, rule, MatrixLayout::default())
    }

    fn index(&mut self, ty: Ty<'_>, rule: LayoutRule, matrix: MatrixLayout) -> Value {
        let depends_on_rule = ty.contains(Contains::BOOL | Contains::MATRIX) || ty.is_array() || ty.is_struct();
        let rule = if rule == LayoutRule::Std430 && !depends_on_rule { LayoutRule::Explicit } else { rule };
        let wanted = Use { id: ty.id(), rule, matrix };
        Value::Type(*self.indexes.entry(wanted).or_insert_with(|| {
            self.uses.push(wanted);
            self.uses.len() - 1
        }))
    }

    /// Describes every type that was asked for, and those that they lead to.
    pub(super) fn finish(mut self) -> Result<Value, TooLarge> {
        let cx = self.cx;
        cx.tree.try_list((0..).map_while(|index| self.uses.get(index).copied().map(|next| self.describe(next))))
    }

    fn describe(&mut self, Use { id, rule, matrix }: Use) -> Result<Record, TooLarge> {
        let cx = self.cx;
        let (ty, layout) = (cx.ty(id), cx.layout(rule));
        cx.spend(UNITS_PER_RECORD * (1 + ty.member_count()))?;
        let extent = layout.extent(cx, ty, matrix);
        let size = Some(extent.padded_size).filter(|size| *size != 0 || ty.is_struct());
        let name = match ty.op() {
            Op::TypeStruct => cx.name(id)?,
            Op::TypeOpaque => Some(cx.text(ty.def().string(0))?),
            _ => name_in_glsl(cx, ty),
        };
        let (kind, alignment) = (kind_of(ty), (size.is_some() || ty.is_runtime_array()).then_some(extent.alignment));
        macro_rules! with {
            ($($field:ident: $value:expr),* $(,)?) => {
                record!(cx.tree, { kind: kind, name: name, size: size, alignment: alignment, $($field: $value),* })
            };
        }
        Ok(match ty.op() {
            Op::TypeInt | Op::TypeFloat => with! { bits: ty.width() },
            _ if ty.is_vector() => with! {
                element: self.index(ty.inner(), rule, matrix),
                length: cx.lanes(ty, Lengths::AtDefaults),
            },
            Op::TypeMatrix => with! {
                element: self.index(ty.inner(), rule, MatrixLayout::default()),
                length: ty.lanes(),
                matrix_stride: Some(layout.matrix_vectors(ty, matrix).2).filter(|stride| *stride != 0),
                row_major: matrix.is_row_major,
            },
            _ if ty.is_array() => with! {
                element: self.index(ty.inner(), rule, matrix),
                length: cx.length(ty, Lengths::AtDefaults),
                array_stride: layout.array_stride(cx, ty).filter(|stride| *stride != 0),
            },
            Op::TypeStruct => with! {
                members: cx.tree.try_list(layout.members(cx, ty).map(|member| {
                    let matrix = if rule == LayoutRule::Explicit { member.matrix } else { MatrixLayout::default() };
                    let (name, ty) = (cx.member_name(id, member.index)?, self.index(member.ty, rule, matrix));
                    Ok(record!(cx.tree, { name: name, offset: member.offset, type: ty }))
                }))?,
            },
            _ if ty.is_pointer() => {
                let (pointee, storage) =
                    (Some(ty.pointee()).filter(|it| it.exists()), ty.storage().unwrap_or_default());
                let is_explicit = storage == StorageClass::PhysicalStorageBuffer;
                with! {
                    element: pointee.map(|it| if is_explicit { self.explicit(it) } else { self.natural(it) }),
                    storage_class: enumerant(Kind::StorageClass, storage.0),
                    array_stride: ty.decorations().value(Decoration::ArrayStride),
                }
            }
            Op::TypeFunction => with! {
                element: self.natural(ty.inner()),
                parameters: cx.tree.list(ty.def().ids_from(1).map(|(_, id)| self.natural(cx.ty(id)))),
            },
            _ => match ImageType::of(ty) {
                Some(image) => with! { image: describe_image(cx, image) },
                None => with! {},
            },
        })
    }
}

fn name_in_glsl(cx: &Context<'_>, ty: Ty<'_>) -> Option<Value> {
    glsl_name(ty).map(|name| cx.tree.text(name.as_bytes()))
}

fn kind_of(ty: Ty<'_>) -> &'static str {
    match ty.op() {
        Op::TypeVoid => "void",
        Op::TypeBool => "bool",
        Op::TypeInt if ty.is_signed() => "int",
        Op::TypeInt => "uint",
        Op::TypeFloat if ty.has(Traits::IEEE_FLOAT) => "float",
        Op::TypeFloat => "encoded_float",
        Op::TypeVector | Op::TypeVectorIdEXT => "vector",
        Op::TypeMatrix => "matrix",
        Op::TypeArray => "array",
        Op::TypeRuntimeArray => "runtime_array",
        Op::TypeStruct => "struct",
        Op::TypePointer | Op::TypeUntypedPointerKHR => "pointer",
        Op::TypeFunction => "function",
        _ => "opaque",
    }
}

fn describe_image(cx: &Context<'_>, image: ImageType<'_>) -> Record {
    record!(cx.tree, {
        dim: enumerant(Kind::Dim, image.dim.0),
        arrayed: image.is_arrayed,
        multisampled: image.is_multisampled,
        depth: (image.depth < 2).then_some(image.depth == 1),
        format: enumerant(Kind::ImageFormat, image.format.0).filter(|_| image.format.0 != 0),
        sampled_type: name_in_glsl(cx, image.ty.inner()),
    })
}
