//! Says what a module contains, as a tree of plain data whose size is in proportion to the module's.

#[macro_use]
mod tree;

mod blocking_errors;
mod constants;
mod context;
mod entry_points;
mod kernels;
mod resources;
mod types;
mod unvalidated;
mod variables;

use spvcheck_engine::{Report, SpecKey, SpecValue};
use spvcheck_grammar::{Kind, Op, generator_name};

pub use tree::{Class, Record, Shape, Span, Table, Tree, Value};
pub use unvalidated::{Preamble, constant_names, preamble};

use blocking_errors::{VALIDATOR, check_reflectable};
use context::{Context, TooLarge, enumerant};
use resources::Resources;
use types::Types;
use variables::Variables;

#[derive(Debug)]
pub enum Refusal {
    /// With the errors that prevent reflection.
    Invalid(Report),
    /// Shared declarations would be repeated for so many users that the result is out of proportion to the module.
    TooLarge,
}

/// `values` replace the defaults of specialization constants in the lengths and sizes that depend on them.
pub fn reflect(bytes: &[u8], values: &[(SpecKey, SpecValue)]) -> Result<Tree, Refusal> {
    let prepared = VALIDATOR.prepare(bytes, None);
    let inspection = VALIDATOR.inspect_assuming(&prepared, values);
    check_reflectable(&inspection.report, inspection.indexed_model()).map_err(Refusal::Invalid)?;
    let Some(model) = inspection.indexed_model() else { return Err(Refusal::Invalid(inspection.report.clone())) };
    if !values.is_empty() {
        // A value can misfit its constant, or make an array empty.
        let specialized = VALIDATOR.prepare(bytes, Some(values));
        check_reflectable(&VALIDATOR.inspect(&specialized).report, Some(model)).map_err(Refusal::Invalid)?;
    }
    describe(&Context::new(model)).map_err(|TooLarge| Refusal::TooLarge)
}

/// For each thing that an assumption can be about, its names; `None` for a module that is too broken to tell.
pub fn assumable_names(bytes: &[u8]) -> Option<Vec<Vec<String>>> {
    VALIDATOR.inspect(&VALIDATOR.prepare(bytes, None)).model().map(spvcheck_engine::assumable_names)
}

fn describe<'m>(cx: &'m Context<'m>) -> Result<Tree, TooLarge> {
    let (mut types, mut variables, resources) = (Types::new(cx), Variables::new(cx), Resources::new(cx));
    let tree = &cx.tree;
    let (mut capabilities, mut extensions, mut source) = (Vec::new(), Vec::new(), None);
    for inst in cx.declarations.iter().copied() {
        match inst.op {
            Op::Capability => capabilities.extend(enumerant(Kind::Capability, inst.arg(0))),
            Op::Extension => extensions.push(inst.string(0).to_text()),
            Op::Source => source = source.or(Some(inst)),
            _ => {}
        }
    }
    capabilities.sort_unstable();
    capabilities.dedup();
    extensions.sort_unstable();
    extensions.dedup();
    let file = source.map(|source| cx.def(source.id(2))).filter(|file| file.op == Op::String);
    let (version, generator) = (cx.version(), cx.header.generator);
    let [imports, exports] = kernels::symbols(cx, &mut types)?;
    let root = record!(
        tree,
        Reflection {
            spirv_version: tree.list([version.major(), version.minor()].map(u32::from)),
            generator: generator_name((generator >> 16) as u16),
            generator_version: generator & 0xffff,
            source_language: source
                .and_then(|it| enumerant(Kind::SourceLanguage, it.arg(0)).filter(|_| it.arg(0) != 0)),
            source_version: source.map(|source| source.arg(1)),
            source_file: file.map(|file| tree.text(&file.string(0).bytes())),
            addressing_model: enumerant(Kind::AddressingModel, cx.addressing_model.0),
            memory_model: enumerant(Kind::MemoryModel, cx.memory_model.0),
            capabilities: tree.list(capabilities),
            extensions: tree.list(extensions.iter().map(|name| tree.text(name.as_bytes()))),
            entry_points: entry_points::entry_points(cx, &mut types, &mut variables, &resources)?,
            variables: tree.slice(&variables.records),
            descriptors: resources.describe_descriptors(&mut types)?,
            push_constants: resources.describe_push_blocks(&mut types)?,
            shader_records: resources::shader_records(cx, &mut types)?,
            specialization_constants: constants::specialization_constants(cx, &mut types)?,
            imports: imports,
            exports: exports,
            types: types.finish()?,
        }
    );
    Ok(tree.finish(root))
}
