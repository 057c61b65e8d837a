//! What an id is called: by its `OpName`, its built-in, or the type or constant that it is.

use spvcheck_binary::{RawInstruction, Resolver};
use spvcheck_grammar::{BuiltIn, Decoration, FPEncoding, Kind, Op};

use super::names::Namer;
use crate::declarations::{Declarations, string_at};

impl Namer {
    #[inline]
    pub fn visit(&mut self, instruction: RawInstruction<'_>, declarations: &Declarations) {
        let word = |at| instruction.word(at);
        if let Some(id) = instruction.op().result_word().map(word) {
            if !self.is_undecided(id) {
                return;
            }
            if self.has_room() && self.describe(instruction, declarations).is_some() {
                self.adopt_draft(id);
            } else {
                self.adopt_number(id);
            }
        } else if instruction.op() == Op::Name {
            self.suggest(word(1), &string_at(instruction, 2).bytes());
        } else if let (Op::Decorate, &[_, id, decoration, built_in, ..]) = (instruction.op(), instruction.words)
            && Decoration(decoration) == Decoration::BuiltIn
            && self.is_undecided(id)
            && self.built_in(BuiltIn(built_in)).is_some()
        {
            self.adopt_draft(id);
        }
    }

    /// Drafts the name of a type or constant.
    #[inline]
    fn describe(&mut self, instruction: RawInstruction<'_>, declarations: &Declarations) -> Option<()> {
        let word = |at| instruction.word(at);
        let enumerant = |kind: Kind| kind.enumerant(word(2)).map(|enumerant| enumerant.name());
        match instruction.op() {
            Op::TypeVoid => self.text("void"),
            Op::TypeBool => self.text("bool"),
            Op::TypeInt => self.integer_type(word(2), word(3) != 0),
            Op::TypeFloat => self.float_type(word(2), instruction.words.get(3).copied().map(FPEncoding)),
            Op::TypeVector => self.text("v").number(word(3)).name(word(2)),
            Op::TypeMatrix => self.text("mat").number(word(3)).name(word(2)),
            Op::TypeArray => self.text("_arr_").name(word(2)).text("_").name(word(3)),
            Op::TypeRuntimeArray => self.text("_runtimearr_").name(word(2)),
            Op::TypeNodePayloadArrayAMDX => self.text("_payloadarr_").name(word(2)),
            Op::TypeStruct => self.text("_struct_").number(word(1)),
            Op::TypePointer => self.text("_ptr_").text(enumerant(Kind::StorageClass)?).text("_").name(word(3)),
            Op::TypeUntypedPointerKHR => self.text("_ptr_").text(enumerant(Kind::StorageClass)?),
            Op::TypePipe => self.text("Pipe").text(enumerant(Kind::AccessQualifier)?),
            Op::TypeOpaque => self.text("Opaque_").sanitized(&string_at(instruction, 2).bytes()),
            Op::TypeEvent => self.text("Event"),
            Op::TypeDeviceEvent => self.text("DeviceEvent"),
            Op::TypeReserveId => self.text("ReserveId"),
            Op::TypeQueue => self.text("Queue"),
            Op::TypePipeStorage => self.text("PipeStorage"),
            Op::TypeNamedBarrier => self.text("NamedBarrier"),
            Op::ConstantTrue => self.text("true"),
            Op::ConstantFalse => self.text("false"),
            Op::Constant => {
                let number = declarations.number_type(word(1))?;
                self.name(word(1)).text("_").literal(instruction.words.get(3..)?, number)
            }
            _ => return None,
        };
        Some(())
    }

    fn integer_type(&mut self, width: u32, signed: bool) -> &mut Self {
        let name = match width {
            8 => "char",
            16 => "short",
            32 => "int",
            64 => "long",
            _ => return self.text(if signed { "i" } else { "u" }).number(width),
        };
        self.text(if signed { "" } else { "u" }).text(name)
    }

    fn float_type(&mut self, width: u32, encoding: Option<FPEncoding>) -> &mut Self {
        let name = match (encoding, width) {
            (Some(FPEncoding::BFloat16KHR), _) => "bfloat16",
            (Some(FPEncoding::Float8E4M3EXT), _) => "fp8e4m3",
            (Some(FPEncoding::Float8E5M2EXT), _) => "fp8e5m2",
            (Some(FPEncoding::Float6E2M3EXT), _) => "fp6e2m3",
            (Some(FPEncoding::Float6E3M2EXT), _) => "fp6e3m2",
            (Some(FPEncoding::Float4E2M1EXT), _) => "fp4e2m1",
            (Some(FPEncoding::Float8UnsignedE8M0EXT), _) => "fp8e8m0",
            (Some(FPEncoding::MXInt8EXT), _) => "mxint8",
            (_, 16) => "half",
            (_, 32) => "float",
            (_, 64) => "double",
            _ => return self.text("fp").number(width),
        };
        self.text(name)
    }

    /// Drafts GLSL's name for a graphics built-in, and SPIR-V's own for a kernel one. Newer built-ins name nothing.
    fn built_in(&mut self, built_in: BuiltIn) -> Option<()> {
        use BuiltIn as B;
        let name = built_in.info()?.name();
        let within = |first: BuiltIn, last: BuiltIn| (first..=last).contains(&built_in);
        match built_in {
            B::VertexIndex | B::InstanceIndex | B::BaseInstance => self.text("gl_").text(name),
            B::NumWorkgroups => self.text("gl_NumWorkGroups"),
            B::WorkgroupSize => self.text("gl_WorkGroupSize"),
            B::WorkgroupId => self.text("gl_WorkGroupID"),
            _ if within(B::Position, B::LocalInvocationIndex) => match name.strip_suffix("Id") {
                Some(stem) => self.text("gl_").text(stem).text("ID"),
                None => self.text("gl_").text(name),
            },
            _ if within(B::WorkDim, B::SubgroupLocalInvocationId) => self.text(name),
            _ if within(B::SubgroupEqMask, B::SubgroupLtMask) => self.text(name).text("KHR"),
            _ => return None,
        };
        Some(())
    }
}
