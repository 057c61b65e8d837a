//! The table of types. Each is described once for each layout that it is used in, and refers to its parts by index.

use foldhash::HashMap;
use spvcheck_grammar::{Capability, Decoration, Kind, Op, StorageClass};
use spvcheck_module::constants::Lengths;
use spvcheck_module::layout::{LayoutRule, MatrixLayout};
use spvcheck_module::resources::ImageType;
use spvcheck_module::{Contains, Id, Subject, Traits, Ty};

use super::context::{Context, TYPICAL_COUNT, TooLarge, UNITS_PER_RECORD, enumerant};
use super::value::Value;
use spvcheck_module::glsl_names::glsl_name;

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
    pub(super) fn explicit(&mut self, ty: Ty<'_>) -> usize {
        self.index(ty, LayoutRule::Explicit, MatrixLayout::default())
    }

    /// The index of any other type.
    pub(super) fn natural(&mut self, ty: Ty<'_>) -> usize {
        let rule = if self.cx.has(Capability::Kernel) { LayoutRule::OpenCl } else { LayoutRule::Std430 };
        self.index(ty, rule, MatrixLayout::default())
    }

    fn index(&mut self, ty: Ty<'_>, rule: LayoutRule, matrix: MatrixLayout) -> usize {
        let depends_on_rule = ty.contains(Contains::BOOL | Contains::MATRIX) || ty.is_array() || ty.is_struct();
        let rule = if rule == LayoutRule::Std430 && !depends_on_rule { LayoutRule::Explicit } else { rule };
        let wanted = Use { id: ty.id(), rule, matrix };
        *self.indexes.entry(wanted).or_insert_with(|| {
            self.uses.push(wanted);
            self.uses.len() - 1
        })
    }

    /// Describes every type that was asked for, and those that they lead to.
    pub(super) fn finish(mut self) -> Result<Vec<Value>, TooLarge> {
        let mut records = Vec::with_capacity(self.uses.len());
        while let Some(next) = self.uses.get(records.len()).copied() {
            records.push(self.describe(next)?);
        }
        Ok(records)
    }

    fn describe(&mut self, Use { id, rule, matrix }: Use) -> Result<Value, TooLarge> {
        let cx = self.cx;
        let (ty, layout) = (cx.ty(id), cx.layout(rule));
        cx.spend(UNITS_PER_RECORD * (1 + ty.member_count()))?;
        let extent = layout.extent(cx, ty, matrix);
        let size = Some(extent.padded_size).filter(|size| *size != 0 || ty.is_struct());
        let mut fields: Vec<(&str, Value)> = Vec::with_capacity(8);
        let name = if ty.is_struct() || ty.op() == Op::TypeOpaque { self.declared_name(ty)? } else { glsl_name(ty) };
        let alignment = (size.is_some() || ty.is_runtime_array()).then_some(extent.alignment);
        fields.extend([
            ("kind", kind_of(ty).into()),
            ("name", name.into()),
            ("size", size.into()),
            ("alignment", alignment.into()),
        ]);
        let mut add = |field, value| fields.push((field, value));
        match ty.op() {
            Op::TypeInt | Op::TypeFloat => add("bits", ty.width().into()),
            _ if ty.is_vector() => {
                add("element", self.index(ty.inner(), rule, matrix).into());
                add("length", cx.lanes(ty, Lengths::AtDefaults).into());
            }
            Op::TypeMatrix => {
                add("element", self.index(ty.inner(), rule, MatrixLayout::default()).into());
                add("length", ty.lanes().into());
                add("matrix_stride", Some(layout.matrix_vectors(ty, matrix).2).filter(|stride| *stride != 0).into());
                add("row_major", matrix.is_row_major.into());
            }
            _ if ty.is_array() => {
                add("element", self.index(ty.inner(), rule, matrix).into());
                add("length", cx.length(ty, Lengths::AtDefaults).into());
                add("array_stride", layout.array_stride(cx, ty).filter(|stride| *stride != 0).into());
            }
            Op::TypeStruct => {
                let members = layout.members(cx, ty).map(|member| {
                    let name = cx.name_of(Subject { id, member: Some(member.index as u32) })?;
                    let matrix = if rule == LayoutRule::Explicit { member.matrix } else { MatrixLayout::default() };
                    Ok(record! { name: name, offset: member.offset, type: self.index(member.ty, rule, matrix) })
                });
                add("members", Value::List(members.collect::<Result<_, _>>()?));
            }
            _ if ty.is_pointer() => {
                let (pointee, storage) =
                    (Some(ty.pointee()).filter(|it| it.exists()), ty.storage().unwrap_or_default());
                let is_explicit = storage == StorageClass::PhysicalStorageBuffer;
                add("element", pointee.map(|it| if is_explicit { self.explicit(it) } else { self.natural(it) }).into());
                add("storage_class", enumerant(Kind::StorageClass, storage.0).into());
                add("array_stride", ty.decorations().value(Decoration::ArrayStride).into());
            }
            Op::TypeFunction => {
                add("element", self.natural(ty.inner()).into());
                let parameters = ty.def().ids_from(1).map(|(_, id)| self.natural(cx.ty(id)));
                add("parameters", parameters.collect::<Vec<_>>().into());
            }
            _ => ImageType::of(ty).into_iter().for_each(|image| add("image", describe_image(image))),
        }
        Ok(Value::Record(fields))
    }

    fn declared_name(&self, ty: Ty<'_>) -> Result<Option<String>, TooLarge> {
        if ty.is_struct() { self.cx.name(ty.id()) } else { self.cx.text(ty.def().string(0)).map(Some) }
    }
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

fn describe_image(image: ImageType<'_>) -> Value {
    record! {
        dim: enumerant(Kind::Dim, image.dim.0),
        arrayed: image.is_arrayed,
        multisampled: image.is_multisampled,
        depth: (image.depth < 2).then_some(image.depth == 1),
        format: enumerant(Kind::ImageFormat, image.format.0).filter(|_| image.format.0 != 0),
        sampled_type: glsl_name(image.ty.inner()),
    }
}
