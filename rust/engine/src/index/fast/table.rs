//! Which fast path reads which opcode, under the topics that apply.

use spvcheck_grammar::{ExtSet, Glsl, Op};
use spvcheck_module::Traits;

use super::operations::Operation;
use super::{CORE_OPCODES, FastPath, Indexer, Outcome};

const GLSL_INSTRUCTIONS: usize = Glsl::NClamp.0 as usize + 1;

/// `Opcode => method`, or `method(op)` for one that is compiled for each of its opcodes.
macro_rules! indexing {
    ($outcome:literal: $($($op:ident)|+ => $method:ident $parameter:tt,)+) => {
        &[$($((Op::$op, |pass, words| indexing!(@ pass words $method $parameter $op).map(|()| $outcome))),+),+]
    };
    (@ $pass:ident $words:ident $method:ident () $op:ident) => { $pass.$method($words) };
    (@ $pass:ident $words:ident $method:ident (op) $op:ident) => { $pass.$method(Op::$op, $words) };
}

/// Opcodes that have no handler by default.
const WITHOUT_HANDLERS: &[(Op, FastPath)] = indexing! { true:
    SourceExtension => source_extension(), String => string(), FunctionParameter => parameter(),
    FunctionEnd => function_end(), Label => label(), Branch => branch(), Unreachable => leave_function(op),
};

const WITH_HANDLERS: &[(Op, FastPath)] = indexing! { false:
    Extension => extension(), EntryPoint => entry_point(), ExecutionMode => execution_mode(),
    DecorationGroup => group(), GroupDecorate => group_decorate(),
    TypeArray => array_type(), TypeStruct | TypeRuntimeArray | TypeSampledImage => type_of_types(op),
    TypeImage => image_type(), SelectionMerge | LoopMerge => merge(op), Phi => phi(), FunctionCall => call(),
};

/// When every check of an opcode is known to report nothing.
#[derive(Clone, Copy)]
pub(crate) struct Coverage {
    /// Where its fast path calls an instruction valid.
    pub(crate) by_fast_path: bool,
    /// Where the result and all operands have one type, with no traits but these.
    pub(crate) uniform: Traits,
}

pub(crate) struct FastPaths {
    pub(in crate::index) is_on: bool,
    /// Whether no handler is for names, and none for decorations.
    pub(super) covers_names: bool,
    pub(super) covers_decorations: bool,
    pub(super) by_opcode: [FastPath; CORE_OPCODES],
    /// Those that only index here, as their opcode has a handler that they do not cover.
    overruled: [FastPath; CORE_OPCODES],
    pub(super) operations: [Operation; CORE_OPCODES],
    pub(super) glsl: [Operation; GLSL_INSTRUCTIONS],
}

impl FastPaths {
    /// Leaves everything to the general code.
    pub(crate) fn none() -> Box<Self> {
        let declined: FastPath = |_, _| None;
        Box::new(Self {
            is_on: false,
            covers_names: false,
            covers_decorations: false,
            by_opcode: [declined; CORE_OPCODES],
            overruled: [declined; CORE_OPCODES],
            operations: [Operation::NONE; CORE_OPCODES],
            glsl: [Operation::NONE; GLSL_INSTRUCTIONS],
        })
    }

    pub(crate) fn new(
        of_topics: impl Iterator<Item = (Op, FastPath)>,
        coverage: &[Coverage; CORE_OPCODES],
        uniform_glsl: impl Fn(Glsl) -> Traits,
    ) -> Box<Self> {
        let covers = |ops: [Op; 2]| ops.iter().all(|op| coverage[usize::from(op.0)].by_fast_path);
        let mut paths = Self::none();
        (paths.is_on, paths.covers_names) = (true, covers([Op::Name, Op::MemberName]));
        paths.covers_decorations = covers([Op::Decorate, Op::MemberDecorate]);
        for (index, coverage) in coverage.iter().enumerate() {
            if let Some(found) = Operation::of(Op(index as u16), coverage.uniform) {
                (paths.operations[index], paths.by_opcode[index]) = found;
            }
        }
        for (number, operation) in (0..).zip(&mut paths.glsl) {
            if let Some(info) = ExtSet::Glsl.instruction(number) {
                *operation = Operation::extended(info.operands().len(), uniform_glsl(Glsl(number)));
            }
        }
        paths.by_opcode[usize::from(Op::ExtInst.0)] = |pass, words| pass.extended(words);
        for (op, path) in WITH_HANDLERS {
            paths.by_opcode[usize::from(op.0)] = *path;
        }
        for (op, path) in WITHOUT_HANDLERS.iter().copied().chain(of_topics) {
            let index = usize::from(op.0);
            paths.by_opcode[index] = if coverage[index].by_fast_path { path } else { index_only };
            paths.overruled[index] = path;
        }
        paths
    }
}

fn index_only(pass: &mut Indexer<'_, '_>, words: &[u32]) -> Outcome {
    let path = pass.fast_paths.overruled.get(*words.first()? as u16 as usize)?;
    path(pass, words).map(|_| false)
}
