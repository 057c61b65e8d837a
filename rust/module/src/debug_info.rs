//! Names and source lines, from the debug instructions of a module that may be invalid.

use foldhash::{HashMap, HashMapExt, HashSet};
use spvcheck_binary::{Header, Instructions, RawInstruction, words_of};
use spvcheck_grammar::{Class, ExtSet, Op, ShaderDebugInfo, SourceLanguage};

const MAX_NAME_BYTES: usize = 1024;
/// Source past this is neither shown nor searched. One string can be named as source text any number of times, so the
/// module's size is no bound.
const MAX_SOURCE_BYTES: usize = 1 << 20;
/// The word of OpExtInst that holds the extended instruction's first operand.
const OPERAND: usize = 5;

/// File, line and column, where a column of 0 is unknown.
pub type Line = (String, u32, u32);

/// Instructions are known by their word offset.
#[derive(Default)]
pub struct DebugInfo {
    words: Vec<u32>,
    definitions: HashMap<u32, usize>,
    names: HashMap<(u32, Option<u32>), usize>,
    /// From each offset on, the OpLine or DebugLine in force.
    lines: Vec<(usize, Option<usize>)>,
    /// From each offset on, the OpFunction of the function that holds the instructions.
    functions: Vec<(usize, Option<usize>)>,
    /// The DebugGlobalVariable or DebugLocalVariable of each variable.
    variables: HashMap<u32, usize>,
    /// The DebugTypeComposite of each name; `None` where several places declare that name.
    composites: HashMap<String, Option<usize>>,
    /// The ids by which NonSemantic.Shader.DebugInfo.100 is imported.
    debug_sets: HashSet<u32>,
    /// Instructions that start or continue a source text.
    source_parts: Vec<usize>,
}

fn string(instruction: RawInstruction<'_>, word: usize, limit: usize) -> impl Iterator<Item = u8> {
    let bytes = instruction.words.iter().skip(word).flat_map(|word| word.to_le_bytes());
    bytes.take_while(|byte| *byte != 0).take(limit)
}

fn name(instruction: RawInstruction<'_>, word: usize) -> Option<String> {
    let bytes: Vec<u8> = string(instruction, word, MAX_NAME_BYTES).collect();
    (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned())
}

/// What the last of `changes` at or before `offset` says.
fn in_force(changes: &[(usize, Option<usize>)], offset: usize) -> Option<usize> {
    changes[..changes.partition_point(|(start, _)| *start <= offset)].last()?.1
}

impl DebugInfo {
    pub fn read(bytes: &[u8]) -> Self {
        Self::of(&words_of(&bytes[..bytes.len() & !3]).unwrap_or_default())
    }

    pub fn of(words: &[u32]) -> Self {
        // Few modules have more ids than this, whatever bound they claim.
        let definitions = HashMap::with_capacity((Header::of(words).bound as usize).min(words.len() / 4));
        let mut info = Self { words: words.to_vec(), definitions, ..Self::default() };
        for instruction in Instructions::of(words).map_while(Result::ok) {
            info.note(instruction);
        }
        info
    }

    fn note(&mut self, instruction: RawInstruction<'_>) {
        let (offset, word) = (instruction.offset, |at| instruction.word(at));
        if let Some(id) = instruction.result_id() {
            self.definitions.entry(id).or_insert(offset);
        }
        match instruction.op() {
            Op::Name => drop(self.names.entry((word(1), None)).or_insert(offset)),
            Op::MemberName => drop(self.names.entry((word(1), Some(word(2)))).or_insert(offset)),
            Op::ExtInstImport if self.definitions.get(&word(1)) == Some(&offset) => {
                let set = ExtSet::from_import_name(&string(instruction, 2, 64).collect::<Vec<_>>());
                self.debug_sets.extend((set == Some(ExtSet::ShaderDebugInfo)).then(|| word(1)));
            }
            Op::Source | Op::SourceContinued => self.source_parts.push(offset),
            Op::Function => self.functions.push((offset, Some(offset))),
            Op::FunctionEnd => {
                self.functions.push((offset + 1, None));
                self.lines.push((offset, None));
            }
            Op::Line => self.lines.push((offset, Some(offset))),
            Op::NoLine | Op::Label => self.lines.push((offset, None)),
            _ => match self.debug_operation(instruction) {
                Some(ShaderDebugInfo::DebugLine) => self.lines.push((offset, Some(offset))),
                Some(ShaderDebugInfo::DebugNoLine) => self.lines.push((offset, None)),
                Some(ShaderDebugInfo::DebugSource | ShaderDebugInfo::DebugSourceContinued) => {
                    self.source_parts.push(offset);
                }
                Some(ShaderDebugInfo::DebugGlobalVariable) => drop(self.variables.insert(word(OPERAND + 7), offset)),
                Some(ShaderDebugInfo::DebugDeclare) => {
                    self.variables
                        .extend(self.definitions.get(&word(OPERAND)).map(|local| (word(OPERAND + 1), *local)));
                }
                Some(ShaderDebugInfo::DebugTypeComposite) => self.note_composite(instruction),
                _ => {}
            },
        }
    }

    fn note_composite(&mut self, composite: RawInstruction<'_>) {
        let Some(name) = self.string_named(composite.word(OPERAND)) else { return };
        let first = self.composites.get(&name).copied().unwrap_or(Some(composite.offset));
        let place = |of: RawInstruction<'_>| (of.word(OPERAND + 2), of.word(OPERAND + 3));
        let unique = first.filter(|first| self.at(*first).map(place) == Some(place(composite)));
        self.composites.insert(name, unique);
    }

    pub fn at(&self, offset: usize) -> Option<RawInstruction<'_>> {
        Instructions::starting_at(&self.words, offset).next()?.ok()
    }

    /// The first, if there are several.
    pub fn definition(&self, id: u32) -> Option<RawInstruction<'_>> {
        self.at(*self.definitions.get(&id)?)
    }

    fn defined_by(&self, id: u32, op: Op) -> Option<RawInstruction<'_>> {
        self.definition(id).filter(|definition| definition.op() == op)
    }

    fn string_named(&self, id: u32) -> Option<String> {
        name(self.defined_by(id, Op::String)?, 2)
    }

    fn debug_operation(&self, instruction: RawInstruction<'_>) -> Option<ShaderDebugInfo> {
        let is_extended = matches!(instruction.op(), Op::ExtInst | Op::ExtInstWithForwardRefsKHR);
        (is_extended && self.debug_sets.contains(&instruction.word(3))).then(|| ShaderDebugInfo(instruction.word(4)))
    }

    /// The place that an OpLine or a debug instruction states.
    fn stated_line(&self, instruction: RawInstruction<'_>) -> Option<Line> {
        if instruction.op() == Op::Line {
            return Some((self.string_named(instruction.word(1))?, instruction.word(2), instruction.word(3)));
        }
        let (source, line, column) = match self.debug_operation(instruction)? {
            ShaderDebugInfo::DebugLine => (0, 1, 3),
            ShaderDebugInfo::DebugGlobalVariable
            | ShaderDebugInfo::DebugLocalVariable
            | ShaderDebugInfo::DebugTypeComposite
            | ShaderDebugInfo::DebugTypeMember => (2, 3, 4),
            _ => return None,
        };
        let operand = |index: usize| instruction.word(OPERAND + index);
        let number = |index| self.defined_by(operand(index), Op::Constant).map(|constant| constant.word(3));
        let file = self.string_named(self.definition(operand(source))?.word(OPERAND))?;
        Some((file, number(line)?, number(column).unwrap_or(0)))
    }

    /// What the last OpLine or DebugLine before the instruction says.
    pub fn line_in_force(&self, offset: usize) -> Option<Line> {
        self.stated_line(self.at(in_force(&self.lines, offset)?)?)
    }

    fn declared_line(&self, id: u32, member: Option<u32>) -> Option<Line> {
        if let Some(variable) = self.variables.get(&id) {
            return self.stated_line(self.at(*variable)?);
        }
        // Only their names tie a struct to its description.
        self.defined_by(id, Op::TypeStruct)?;
        let composite = self.at((*self.composites.get(&self.name(id, None)?)?)?)?;
        let Some(member) = member else { return self.stated_line(composite) };
        self.stated_line(self.definition(composite.word((OPERAND + 9).saturating_add(member as usize)))?)
    }

    /// The first OpName or OpMemberName.
    pub fn name_instruction(&self, id: u32, member: Option<u32>) -> Option<RawInstruction<'_>> {
        self.at(*self.names.get(&(id, member))?)
    }

    /// What OpName or OpMemberName says, cut short for messages.
    pub fn name(&self, id: u32, member: Option<u32>) -> Option<String> {
        name(self.name_instruction(id, member)?, 2 + usize::from(member.is_some()))
    }

    /// The OpFunction of the function that the instruction starts, ends or is inside.
    pub fn function(&self, word_offset: usize) -> Option<RawInstruction<'_>> {
        self.at(in_force(&self.functions, word_offset)?)
    }

    /// The id, and its member, that the instruction defines or decorates.
    pub fn subject(&self, word_offset: usize) -> Option<(u32, Option<u32>)> {
        let instruction = self.at(word_offset)?;
        match instruction.op() {
            Op::MemberDecorate | Op::MemberDecorateString => Some((instruction.word(1), Some(instruction.word(2)))),
            op if op.class() == Some(Class::Annotation) => Some((instruction.word(1), None)),
            _ => Some((instruction.result_id()?, None)),
        }
    }

    /// Whether `id` is a struct type or a variable, whose declarations can be found in source text.
    pub fn is_declaration(&self, id: u32) -> bool {
        self.definition(id).is_some_and(|definition| matches!(definition.op(), Op::TypeStruct | Op::Variable))
    }

    /// Where in the source the instruction, or what it decorates, comes from.
    pub fn line(&self, word_offset: usize) -> Option<Line> {
        let subject = self.subject(word_offset);
        let of_subject = || self.line_in_force(*self.definitions.get(&subject?.0)?);
        let declared = subject.and_then(|(id, member)| self.declared_line(id, member));
        declared.or_else(|| self.line_in_force(word_offset)).or_else(of_subject).filter(|(_, line, _)| *line != 0)
    }

    pub fn is_from_hlsl(&self) -> bool {
        let mut parts = self.source_parts.iter().filter_map(|offset| self.at(*offset));
        parts.any(|part| part.op() == Op::Source && SourceLanguage(part.word(1)) == SourceLanguage::HLSL)
    }

    /// The name and text of each embedded file.
    pub fn sources(&self) -> Vec<(String, String)> {
        let mut files: Vec<(Option<String>, Vec<u8>)> = Vec::new();
        let mut room = MAX_SOURCE_BYTES;
        for part in self.source_parts.iter().filter_map(|offset| self.at(*offset)) {
            let held = |word| self.defined_by(part.word(word), Op::String).map(|holder| (holder, 2));
            let (file, text) = match part.op() {
                Op::Source => (Some(part.word(3)), Some((part, 4))),
                Op::SourceContinued => (None, Some((part, 1))),
                _ if ShaderDebugInfo(part.word(4)) == ShaderDebugInfo::DebugSource => {
                    (Some(part.word(OPERAND)), held(OPERAND + 1))
                }
                _ => (None, held(OPERAND)),
            };
            if let Some(file) = file {
                let name = self.string_named(file);
                let Some(left) = room.checked_sub(1 + name.as_ref().map_or(0, String::len)) else { break };
                room = left;
                files.push((name, Vec::new()));
            }
            if let (Some((_, whole)), Some((holder, word))) = (files.last_mut(), text) {
                let before = whole.len();
                whole.extend(string(holder, word, room));
                room -= whole.len() - before;
            }
        }
        let with_text = files.into_iter().filter(|(_, text)| !text.is_empty());
        with_text.filter_map(|(file, text)| Some((file?, String::from_utf8_lossy(&text).into_owned()))).collect()
    }
}
