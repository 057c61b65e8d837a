//! Friendly names for ids, from `OpName`, built-in decorations, and what types and constants are.

use foldhash::{HashMap, HashMapExt};
use spvcheck_binary::{RawInstruction, Resolver};
use spvcheck_grammar::{BuiltIn, Decoration, FPEncoding, InstructionInfo, Kind, Op};

use crate::declarations::{Declarations, string_at};
use crate::id_map::IdMap;
use crate::number;

/// A longer name gives way to the id's number. As names nest and repeat, this is what keeps the text linear in size.
pub const LONGEST_NAME: usize = 256;
/// Once names take this much and twice the module's size, further types and constants go by their numbers.
const SPARE_NAME_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Default)]
enum Name {
    #[default]
    Undecided,
    /// Called by its number, which no other id can then be called.
    Number,
    Text {
        length: u32,
        start: usize,
    },
}

/// Distinct ids have distinct names, and the first name that an id gets is the one it keeps.
pub struct Names {
    by_id: IdMap<Name>,
    text: Vec<u8>,
}

impl Names {
    /// Every id goes by its number.
    pub fn numeric() -> Self {
        Self { by_id: IdMap::new(0), text: Vec::new() }
    }

    /// Writes the name without its `%`.
    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, id: u32) {
        match self.by_id.get(id) {
            Name::Text { start, length } => out.extend_from_slice(&self.text[start..][..length as usize]),
            _ => number::write_unsigned(out, id.into()),
        }
    }

    #[inline]
    pub fn length(&self, id: u32) -> usize {
        match self.by_id.get(id) {
            Name::Text { length, .. } => length as usize,
            _ => id.max(1).ilog10() as usize + 1,
        }
    }
}

pub struct Namer {
    names: Names,
    /// Each textual name, with the first suffix that has not been tried on it.
    taken: HashMap<Box<[u8]>, u32>,
    has_all_digit_names: bool,
    draft: Vec<u8>,
    most_text: usize,
}

impl Namer {
    pub fn new(word_count: usize) -> Self {
        Self {
            names: Names { by_id: IdMap::new(word_count), text: Vec::new() },
            taken: HashMap::with_capacity((word_count / 16).min(1 << 10)),
            has_all_digit_names: false,
            draft: Vec::new(),
            most_text: SPARE_NAME_BYTES + 2 * size_of::<u32>() * word_count,
        }
    }

    pub fn finish(self) -> Names {
        self.names
    }

    pub fn suggest(&mut self, id: u32, name: &[u8]) {
        if self.is_undecided(id) {
            self.draft.extend_from_slice(&name[..name.len().min(LONGEST_NAME + 1)]);
            self.adopt_draft(id);
        }
    }

    #[inline]
    pub fn visit(&mut self, instruction: RawInstruction<'_>, info: &InstructionInfo, declarations: &Declarations) {
        let word = |at| instruction.word(at);
        match instruction.op() {
            Op::Name => self.suggest(word(1), &string_at(instruction, 2).bytes()),
            Op::Decorate if Decoration(word(2)) == Decoration::BuiltIn && instruction.words.len() > 3 => {
                if let Some(name) = built_in_name(BuiltIn(word(3))) {
                    self.suggest(word(1), name.as_bytes());
                }
            }
            _ if info.has_result() => {
                let id = word(1 + usize::from(info.has_result_type()));
                if !self.is_undecided(id) {
                    return;
                }
                if self.names.text.len() < self.most_text && self.describe(instruction, declarations).is_some() {
                    return self.adopt_draft(id);
                }
                self.draft.clear();
                if self.has_all_digit_names && self.taken.contains_key(id.to_string().as_bytes()) {
                    return self.suggest(id, id.to_string().as_bytes());
                }
                *self.names.by_id.slot(id) = Name::Number;
            }
            _ => {}
        }
    }

    #[inline]
    fn is_undecided(&self, id: u32) -> bool {
        matches!(self.names.by_id.get(id), Name::Undecided)
    }

    /// Drafts the name of a type or constant.
    #[inline]
    fn describe(&mut self, instruction: RawInstruction<'_>, declarations: &Declarations) -> Option<()> {
        let word = |at| instruction.word(at);
        let enumerant = |kind: Kind| kind.enumerant(word(2)).map(|enumerant| enumerant.name);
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
            Op::TypeOpaque => self.text("Opaque_").text(string_at(instruction, 2).bytes()),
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
                let start = self.name(word(1)).text("_").draft.len();
                number::write(&mut self.draft, instruction.words.get(3..)?, number);
                self.draft[start..].iter_mut().filter(|byte| **byte == b'-').for_each(|minus| *minus = b'n');
                self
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

    fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.draft.extend_from_slice(text.as_ref());
        self
    }

    fn number(&mut self, value: u32) -> &mut Self {
        number::write_unsigned(&mut self.draft, value.into());
        self
    }

    fn name(&mut self, id: u32) -> &mut Self {
        self.names.write(&mut self.draft, id);
        self
    }

    /// Makes the draft a valid name that no other id has, and gives it to `id`.
    fn adopt_draft(&mut self, id: u32) {
        let draft = &mut self.draft;
        if draft.len() > LONGEST_NAME {
            draft.clear();
            number::write_unsigned(draft, id.into());
        }
        draft.iter_mut().filter(|byte| !byte.is_ascii_alphanumeric()).for_each(|byte| *byte = b'_');
        if draft.is_empty() {
            draft.push(b'_');
        }
        if draft.iter().all(u8::is_ascii_digit) {
            self.has_all_digit_names = true;
            let namesake = number::parse_word(draft).filter(|_| draft[0] != b'0');
            if namesake.is_some_and(|other| matches!(self.names.by_id.get(other), Name::Number)) {
                self.taken.entry(draft[..].into()).or_insert(0);
            }
        }
        if let Some(mut suffix) = self.taken.get(&draft[..]).copied() {
            let stem = draft.len();
            while self.taken.contains_key(&draft[..]) {
                draft.truncate(stem);
                draft.push(b'_');
                number::write_unsigned(draft, suffix.into());
                suffix += 1;
            }
            if let Some(untried) = self.taken.get_mut(&draft[..stem]) {
                *untried = suffix;
            }
        }
        self.taken.insert(draft[..].into(), 0);
        *self.names.by_id.slot(id) = Name::Text { start: self.names.text.len(), length: draft.len() as u32 };
        self.names.text.append(draft);
    }
}

/// GLSL's name for a graphics built-in, and SPIR-V's own for a kernel one. Newer built-ins name nothing.
fn built_in_name(built_in: BuiltIn) -> Option<String> {
    use BuiltIn as B;
    let name = built_in.info()?.name;
    let within = |first: BuiltIn, last: BuiltIn| (first..=last).contains(&built_in);
    Some(match built_in {
        B::VertexIndex | B::InstanceIndex | B::BaseInstance => format!("gl_{name}"),
        _ if within(B::Position, B::LocalInvocationIndex) => {
            let name = name.replace("Workgroup", "WorkGroup");
            name.strip_suffix("Id").map_or_else(|| format!("gl_{name}"), |stem| format!("gl_{stem}ID"))
        }
        _ if within(B::WorkDim, B::SubgroupLocalInvocationId) => name.into(),
        _ if within(B::SubgroupEqMask, B::SubgroupLtMask) => format!("{name}KHR"),
        _ => return None,
    })
}
