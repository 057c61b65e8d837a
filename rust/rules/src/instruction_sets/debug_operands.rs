//! What each operand of the three debug-info sets is. The sets number the instructions that they share alike.

use std::fmt::{self, Display, Formatter};

use self::Expected::*;
use ShaderDebugInfo as D;

use crate::prelude::*;

#[derive(Clone, Copy)]
pub(super) enum Expected {
    Anything,
    /// A literal, or in the non-semantic set a 32-bit unsigned `OpConstant`.
    Number,
    /// Like `Number`, of either signedness.
    Int32,
    /// A 32-bit unsigned constant that may be specialized.
    SpecNumber,
    Constant,
    ConstantOrNone,
    Positive,
    Boolean,
    Text,
    /// A `DebugSource`; in the oldest set, an `OpString`.
    Source,
    /// The specifications give a macro's file as an `OpString`, and every other as a `DebugSource`.
    File,
    Type,
    /// A type, or a template's parameter.
    GenericType,
    ReturnType,
    Of(&'static [ShaderDebugInfo]),
    Global,
    Local,
    Definition,
    DefinitionOrNone,
    Length,
    Integer,
    Index,
    /// An operand of `debug-info/nonstandard-operand`.
    Rare(&'static Expected),
}

const N: Expected = Number;
const BASIC: Expected = Of(&[D::DebugTypeBasic]);
const COMPOSITE: Expected = Of(&[D::DebugTypeComposite]);
const SIGNATURE: Expected = Of(&[D::DebugTypeFunction]);
const DECLARATION: Expected = Of(&[D::DebugFunctionDeclaration]);
const FUNCTION: Expected = Of(&[D::DebugFunction]);
const INLINED: Expected = Of(&[D::DebugInlinedAt]);
const VARIABLE: Expected = Of(&[D::DebugLocalVariable]);
const EXPRESSION: Expected = Of(&[D::DebugExpression]);
const MEMBER: Expected = Of(&[D::DebugTypeMember, D::DebugFunction, D::DebugTypeInheritance]);
const PARAMETER: Expected =
    Of(&[D::DebugTypeTemplateParameter, D::DebugTypeTemplateTemplateParameter, D::DebugTypeTemplateParameterPack]);
const SCOPE: Expected = Of(&[D::DebugCompilationUnit, D::DebugFunction, D::DebugLexicalBlock, D::DebugTypeComposite]);

/// An instruction's first operands, and those that repeat after them.
pub(super) type Layout = (&'static [Expected], &'static [Expected]);

#[rustfmt::skip]
pub(super) fn layout(set: ExtSet, instruction: ShaderDebugInfo) -> Layout {
    let (is_shader, is_oldest) = (set == ExtSet::ShaderDebugInfo, set == ExtSet::DebugInfo);
    match instruction {
        D::DebugLine => (&[Source, N, N, N, N], &[]),
        D::DebugScope => (&[SCOPE, INLINED], &[]),
        D::DebugCompilationUnit if is_oldest => (&[Source], &[]),
        D::DebugCompilationUnit => (&[N, N, Source, N], &[]),
        D::DebugTypeBasic => (&[Text, Constant, N, N, N], &[]),
        D::DebugTypePointer | D::DebugTypeQualifier => (&[Type, N, N], &[]),
        D::DebugTypeArray => (&[Type], &[Length]),
        D::DebugTypeVector => (&[BASIC, N], &[]),
        D::DebugTypedef => (&[Text, Type, Source, N, N, SCOPE], &[]),
        D::DebugTypeFunction if is_oldest => (&[ReturnType], &[GenericType]),
        D::DebugTypeFunction => (&[N, ReturnType], &[GenericType]),
        D::DebugTypeEnum => (&[Text, Type, Source, N, N, SCOPE, Positive, N], &[Constant, Text]),
        D::DebugTypeComposite if is_oldest => (&[Text, N, Source, N, N, SCOPE, ConstantOrNone, N], &[MEMBER]),
        D::DebugTypeComposite => (&[Text, Rare(&Int32), Source, N, N, SCOPE, Text, ConstantOrNone, N], &[MEMBER]),
        D::DebugTypeMember if is_shader => (&[Text, GenericType, Source, N, N, Constant, Constant, N, Constant], &[]),
        D::DebugTypeMember => (&[Text, GenericType, Source, N, N, COMPOSITE, Constant, Constant, N, Constant], &[]),
        D::DebugTypeInheritance if is_shader => (&[COMPOSITE, Constant, Constant, N], &[]),
        D::DebugTypeInheritance => (&[COMPOSITE, COMPOSITE, Constant, Constant], &[]),
        D::DebugTypePtrToMember => (&[Rare(&GenericType), Rare(&Type)], &[]),
        D::DebugTypeTemplate => (&[Of(&[D::DebugTypeComposite, D::DebugFunction])], &[PARAMETER]),
        D::DebugTypeTemplateParameter => (&[Text, Type, ConstantOrNone, Source, N, N], &[]),
        D::DebugTypeTemplateTemplateParameter
            => (&[Rare(&Text), Rare(&Text), Rare(&Source), Rare(&Int32), Rare(&Int32)], &[]),
        D::DebugTypeTemplateParameterPack
            => (&[Rare(&Text), Rare(&Source), Rare(&Int32), Rare(&Int32)], &[Rare(&PARAMETER)]),
        D::DebugGlobalVariable
            => (&[Text, Type, Source, N, N, SCOPE, Text, Global, Rare(&Int32), Of(&[D::DebugTypeMember])], &[]),
        D::DebugFunctionDeclaration => (&[Text, SIGNATURE, Source, N, N, SCOPE, Text, N], &[]),
        D::DebugFunction if is_shader => (&[Text, SIGNATURE, Source, N, N, SCOPE, Text, N, N, DECLARATION], &[]),
        D::DebugFunction => (&[Text, SIGNATURE, Source, N, N, SCOPE, Text, N, N, DefinitionOrNone, DECLARATION], &[]),
        D::DebugLexicalBlock => (&[Source, N, N, SCOPE, Text], &[]),
        D::DebugLexicalBlockDiscriminator if is_oldest => (&[Anything, N, SCOPE], &[]),
        D::DebugLexicalBlockDiscriminator => (&[Rare(&Source), Rare(&Int32), Rare(&SCOPE)], &[]),
        D::DebugInlinedAt => (&[N, SCOPE, INLINED], &[]),
        D::DebugLocalVariable => (&[Text, GenericType, Source, N, N, SCOPE, N, N], &[]),
        D::DebugInlinedVariable => (&[Rare(&VARIABLE), Rare(&INLINED)], &[]),
        D::DebugDeclare => (&[VARIABLE, Local, EXPRESSION], &[Integer]),
        D::DebugValue if is_oldest => (&[Anything, EXPRESSION], &[Index]),
        D::DebugValue => (&[VARIABLE, Anything, EXPRESSION], &[Index]),
        D::DebugOperation => (&[], &[N]),
        D::DebugExpression => (&[], &[Of(&[D::DebugOperation])]),
        D::DebugMacroDef => (&[Rare(&File), Rare(&Int32), Rare(&Text), Rare(&Text)], &[]),
        D::DebugMacroUndef => (&[Rare(&File), Rare(&Int32), Rare(&Of(&[D::DebugMacroDef]))], &[]),
        D::DebugImportedEntity
            => (&[Rare(&Text), Rare(&Int32), Rare(&Source), Anything, Rare(&Int32), Rare(&Int32), Rare(&SCOPE)], &[]),
        D::DebugSource => (&[Text, Text], &[]),
        D::DebugSourceContinued | D::DebugStoragePath => (&[Text], &[]),
        D::DebugFunctionDefinition => (&[FUNCTION, Definition], &[]),
        D::DebugBuildIdentifier => (&[Text, N], &[]),
        D::DebugEntryPoint => (&[FUNCTION, Of(&[D::DebugCompilationUnit]), Text, Text], &[]),
        D::DebugTypeMatrix => (&[Of(&[D::DebugTypeVector]), N, Rare(&Boolean)], &[]),
        D::DebugTypeVectorIdEXT => (&[BASIC, SpecNumber], &[]),
        D::DebugTypeCooperativeMatrixKHR => (&[BASIC, SpecNumber, SpecNumber, SpecNumber, SpecNumber], &[]),
        _ => (&[], &[]),
    }
}

/// The debug instruction that defines `id`.
#[inline]
pub(super) fn debug_instruction(cx: &Cx<'_>, id: Id) -> Option<ShaderDebugInfo> {
    cx.ext_inst_of(id).filter(|(set, _)| set.is_debug_info()).map(|(_, number)| ShaderDebugInfo(number))
}

/// The value of a `Number` operand.
#[inline]
pub(super) fn number(cx: &Cx<'_>, inst: Inst<'_>, index: usize) -> Option<u64> {
    if cx.imported_set(Id(inst.word(3))) == Some(ExtSet::ShaderDebugInfo) {
        cx.constant(inst.id(index))
    } else {
        inst.optional_arg(index).map(u64::from)
    }
}

fn is_type(instruction: ShaderDebugInfo) -> bool {
    (D::DebugTypeBasic.0..=D::DebugTypeTemplate.0).contains(&instruction.0)
        || (D::DebugTypeMatrix.0..=D::DebugTypeCooperativeMatrixKHR.0).contains(&instruction.0)
        || instruction == D::DebugInfoNone
}

fn is_variable(cx: &Cx<'_>, id: Id) -> bool {
    matches!(debug_instruction(cx, id), Some(D::DebugLocalVariable | D::DebugGlobalVariable))
}

/// Whether `id` describes a variable that can hold an array's length.
fn is_counter(cx: &Cx<'_>, id: Id) -> bool {
    const UNSIGNED: u64 = 6;
    if !is_variable(cx, id) {
        return false;
    }
    let ty = cx.def(cx.def(id).id(1));
    debug_instruction(cx, ty.result()) == Some(D::DebugTypeBasic)
        && matches!(cx.constant(ty.id(1)), Some(32 | 64))
        && number(cx, ty, 2) == Some(UNSIGNED)
}

impl Expected {
    #[inline]
    pub(super) fn fits(self, cx: &Cx<'_>, set: ExtSet, id: Id) -> bool {
        let is_shader = set == ExtSet::ShaderDebugInfo;
        let (op, ty, debug) = (|| cx.op_of(id), || cx.type_of(id), || debug_instruction(cx, id));
        let is_none = || debug() == Some(D::DebugInfoNone);
        match self {
            Anything => true,
            Number => !is_shader || (op() == Op::Constant && UINT32.matches(ty())),
            Int32 => !is_shader || (op() == Op::Constant && INT32.matches(ty())),
            SpecNumber => cx.is_constant(id) && UINT32.matches(ty()),
            Constant => op() == Op::Constant,
            ConstantOrNone => op() == Op::Constant || is_none(),
            Positive => cx.constant(id).is_some_and(|value| value != 0),
            Boolean => cx.is_constant(id) && ty().is_bool_scalar(),
            Text => op() == Op::String,
            Source if set == ExtSet::DebugInfo => op() == Op::String,
            Source => debug() == Some(D::DebugSource),
            File => op() == Op::String || debug() == Some(D::DebugSource),
            Type => debug().is_some_and(is_type),
            ReturnType if op() == Op::TypeVoid => true,
            GenericType | ReturnType => debug().is_some_and(is_type) || PARAMETER.fits_listed(debug()),
            Of(_) => self.fits_listed(debug()),
            Global => {
                cx.is_variable(id)
                    || cx.is_constant(id)
                    || is_none()
                    || (is_shader && debug() == Some(D::DebugExpression))
            }
            Local => cx.is_variable(id) || op() == Op::FunctionParameter,
            Definition => op() == Op::Function,
            DefinitionOrNone => op() == Op::Function || is_none(),
            Length if !INT.widths(&[32, 64]).matches(ty()) => is_counter(cx, id),
            Length if is_shader => cx.is_constant(id),
            Length => cx.constant(id).is_some_and(|value| value != 0),
            Integer => ty().is_int_scalar(),
            Index if ty().is_int_scalar() => is_shader || op() == Op::Constant,
            Index => is_variable(cx, id),
            Rare(kind) => kind.fits(cx, set, id),
        }
    }

    fn fits_listed(self, found: Option<ShaderDebugInfo>) -> bool {
        matches!((self, found), (Of(listed), Some(found)) if listed.contains(&found))
    }
}

impl Display for Expected {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Anything => "an id",
            Number => "an OpConstant of a 32-bit unsigned integer",
            Int32 => "an OpConstant of a 32-bit integer",
            SpecNumber => "a 32-bit unsigned integer constant",
            Constant => "an OpConstant",
            ConstantOrNone => "an OpConstant or DebugInfoNone",
            Positive => "an integer OpConstant above zero",
            Boolean => "a Boolean constant",
            Text => "an OpString",
            Source => "a source file's description",
            File => "an OpString or a DebugSource",
            Type => "a debug type",
            GenericType => "a debug type or a template parameter",
            ReturnType => "a debug type or OpTypeVoid",
            Global => "a variable, a constant or DebugInfoNone",
            Local => "a variable or a function parameter",
            Definition => "an OpFunction",
            DefinitionOrNone => "an OpFunction or DebugInfoNone",
            Length => {
                "a 32- or 64-bit integer constant that can be a length, or a debug variable of such an unsigned type"
            }
            Integer => "an integer scalar",
            Index => "an integer index or a debug variable",
            Of(listed) => return write!(f, "a {}", OneOf(listed)),
            Rare(kind) => return kind.fmt(f),
        })
    }
}
