//! Kernels' arguments, and what a module imports and exports.

use spvcheck_grammar::{AccessQualifier, Decoration, FunctionParameterAttribute, LinkageType, Op, StorageClass};
use spvcheck_module::{EntryPoint, Inst};

use super::context::{Context, TooLarge, UNITS_PER_RECORD};
use super::tree::{Record, Value};
use super::types::Types;

pub(super) fn arguments(cx: &Context<'_>, types: &mut Types<'_>, entry: EntryPoint<'_>) -> Result<Value, TooLarge> {
    let parameters = entry.function().into_iter().flat_map(|function| cx.parameters_of(function));
    cx.tree.try_list(parameters.map(|parameter| describe_argument(cx, types, parameter)))
}

fn describe_argument(cx: &Context<'_>, types: &mut Types<'_>, parameter: Inst<'_>) -> Result<Record, TooLarge> {
    let (decorations, ty) = (cx.decorations(parameter.result()), cx.result_type(parameter).as_kernel_argument());
    cx.spend(UNITS_PER_RECORD + decorations.iter().count())?;
    let has = |wanted: FunctionParameterAttribute| {
        decorations.iter().any(|it| it.kind == Decoration::FuncParamAttr && it.value() == wanted.0)
    };
    let access = match ty.op() {
        Op::TypeImage => ty.def().optional_arg(7),
        Op::TypePipe => ty.def().optional_arg(0),
        _ => None,
    };
    let address_space = match ty.storage() {
        Some(StorageClass::UniformConstant) => "constant",
        Some(StorageClass::Workgroup) => "local",
        Some(StorageClass::Generic) => "generic",
        None if !matches!(ty.op(), Op::TypeImage | Op::TypePipe) => "private",
        _ => "global",
    };
    let qualifiers = [
        ("const", has(FunctionParameterAttribute::NoWrite)),
        ("restrict", has(FunctionParameterAttribute::NoAlias) || decorations.has(Decoration::Restrict)),
        ("volatile", decorations.has(Decoration::Volatile)),
    ];
    Ok(record!(cx.tree, Argument {
        name: cx.name(parameter.result())?,
        type: types.natural(ty),
        address_space: address_space,
        access: access.map(|access| match AccessQualifier(access) {
            AccessQualifier::ReadOnly => "read_only",
            AccessQualifier::WriteOnly => "write_only",
            _ => "read_write",
        }),
        qualifiers: cx.tree.list(qualifiers.iter().filter(|(_, holds)| *holds).map(|(name, _)| *name)),
        pointee_alignment: decorations.value(Decoration::Alignment).filter(|_| ty.is_pointer()),
    }))
}

/// The imports, then the exports. Built-in variables are imported in form only, and are left out.
pub(super) fn symbols(cx: &Context<'_>, types: &mut Types<'_>) -> Result<[Value; 2], TooLarge> {
    let mut sides = [Vec::new(), Vec::new()];
    for id in cx.global_variables().map(Inst::result).chain(cx.functions.iter().map(|it| it.id)) {
        let decorations = cx.decorations(id);
        let Some(linkage) = decorations.get(Decoration::LinkageAttributes) else { continue };
        if !decorations.has(Decoration::BuiltIn) {
            let (kind, ty) = match cx.def(id) {
                function if function.op == Op::Function => ("function", cx.ty(function.id(1))),
                variable => ("variable", cx.variable_type(variable)),
            };
            let linkage_type = LinkageType(linkage.parameters().last().copied().unwrap_or(0));
            sides[usize::from(linkage_type != LinkageType::Import)].push(record!(cx.tree, Symbol {
                name: cx.text(linkage.string())?,
                kind: kind,
                type: types.natural(ty),
                link_once: linkage_type == LinkageType::LinkOnceODR,
            }));
        }
    }
    Ok(sides.map(|side| cx.tree.list(side)))
}
