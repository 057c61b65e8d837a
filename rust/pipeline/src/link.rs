//! Rules between modules that are linked: every import finds one definition, of its own type.

use std::borrow::Cow;

use foldhash::HashMap;
use spvcheck_binary::HEADER_WORDS;
use spvcheck_core::{Validator, rules};
use spvcheck_grammar::{Decoration, LinkageType, Op};
use spvcheck_module::wording::Count;
use spvcheck_module::{Decorated, IdFlags, Inst, Model, Ty};

use crate::joint::{Comparison, Findings, Site, Unit, with_units};
use crate::{Input, JointReport, Origin};

rules! {
    error UNRESOLVED = "link/unresolved", "SPIR-V 2.13",
        "Some module exports each name that is imported. A variable decorated BuiltIn needs no export.";
    error DUPLICATE = "link/duplicate", "SPIR-V 2.13",
        "A name is exported once, LinkOnceODR and weak definitions aside, and no two entry points share a name and a model.";
    error TYPE = "link/type-mismatch", "SPIR-V 2.13",
        "All imports and definitions of a name are functions of one type, or variables of one type and storage class.";
    error MODEL = "link/model-mismatch", "SPIR-V OpMemoryModel",
        "Linked modules have the same addressing model and memory model.";
}

/// A function or variable with LinkageAttributes.
struct Symbol<'m> {
    module: Linked<'m>,
    attributes: Decorated<'m>,
    name: Cow<'m, [u8]>,
    linkage: LinkageType,
}

#[derive(Clone, Copy)]
struct Linked<'m> {
    unit: &'m Unit<'m>,
    model: &'m Model<'m>,
}

impl Linked<'_> {
    fn at(self, inst: Inst<'_>) -> Site {
        Site::new(Origin { input: self.unit.input, stage: None }, inst)
    }
}

impl<'m> Symbol<'m> {
    fn def(&self) -> Inst<'m> {
        self.module.model.def(self.attributes.target)
    }

    fn site(&self) -> Site {
        self.module.at(self.def()).word(2)
    }

    fn is_function(&self) -> bool {
        self.def().op == Op::Function
    }

    /// A function's type, or what a variable holds.
    fn ty(&self) -> Ty<'m> {
        let (model, def) = (self.module.model, self.def());
        if self.is_function() { model.ty(def.id(1)) } else { model.variable_type(def) }
    }

    fn verb(&self) -> &'static str {
        if self.linkage == LinkageType::Import { "imported" } else { "defined" }
    }

    /// Such as "the function void(uint, float)".
    fn declaration(&self) -> String {
        const MOST_PARAMETERS: usize = 16;
        let (model, ty) = (self.module.model, self.ty());
        if let Some(storage) = model.variable_storage(self.attributes.target) {
            return format!("a {storage} variable of type {ty}");
        }
        let parameters = ty.def().ids_from(1);
        let mut shown: Vec<_> =
            parameters.clone().take(MOST_PARAMETERS).map(|(_, id)| model.ty(id).to_string()).collect();
        shown.extend((parameters.len() > MOST_PARAMETERS).then(|| "...".to_owned()));
        format!("the function {}({})", ty.inner(), shown.join(", "))
    }
}

/// Validates each module, then checks that they link into a whole.
pub fn check_link(validator: &Validator, inputs: &[Input<'_>]) -> JointReport {
    let (report, ()) = with_units(validator, inputs, |units, findings| {
        for unit in units.iter().filter(|unit| unit.first == unit.input) {
            findings.adopt(unit, |_| Origin { input: unit.input, stage: None });
        }
        let modules = units.iter().map(|unit| Some(Linked { unit, model: unit.model? }));
        if let Some(modules) = modules.collect::<Option<Vec<_>>>() {
            check_models(findings, &modules);
            check_entry_points(findings, &modules);
            check_symbols(findings, &modules.into_iter().flat_map(symbols).collect::<Vec<_>>());
        }
    });
    report
}

fn symbols(module: Linked<'_>) -> impl Iterator<Item = Symbol<'_>> {
    let model = module.model;
    let functions = model.functions.iter().map(|function| function.id);
    let ids = model.global_variables().map(Inst::result).chain(functions);
    ids.filter(|id| !model.is(*id, IdFlags::GLOBAL_VARIABLE) || !model.decorations(*id).has(Decoration::BuiltIn))
        .filter_map(|id| model.decorations(id).get(Decoration::LinkageAttributes))
        .map(move |attributes| {
            let linkage = LinkageType(attributes.parameters().last().copied().unwrap_or_default());
            Symbol { module, attributes, name: attributes.string().bytes(), linkage }
        })
}

fn check_models(findings: &Findings<'_>, modules: &[Linked<'_>]) {
    let [first, others @ ..] = modules else { return };
    let models = |module: &Linked<'_>| (module.model.addressing_model, module.model.memory_model);
    let site = |module: &Linked<'_>| {
        let mut all = module.model.instructions_from(HEADER_WORDS as u32);
        module.at(all.find(|inst| inst.op == Op::MemoryModel).unwrap_or(module.model.inst_at(0)))
    };
    let (addressing, memory) = models(first);
    for module in others.iter().filter(|module| models(module) != models(first)) {
        let (own_addressing, own_memory) = models(module);
        report!(
            findings,
            MODEL,
            site(module),
            "this module is {own_addressing} {own_memory}, but the first is {addressing} {memory}"
        )
        .related(site(first), "the first module's models");
    }
}

fn check_entry_points(findings: &Findings<'_>, modules: &[Linked<'_>]) {
    let mut known = HashMap::default();
    for (module, entry) in
        modules.iter().flat_map(|module| module.model.entry_points().map(move |entry| (module, entry)))
    {
        let (site, input) = (module.at(entry.inst()), module.unit.input);
        let (first_input, first) = *known.entry((entry.model(), entry.name().bytes())).or_insert((input, site));
        if first_input != input {
            report!(findings, DUPLICATE, site, "the {entry} is declared by two modules")
                .related(first, "also declared here");
        }
    }
}

fn check_symbols(findings: &Findings<'_>, symbols: &[Symbol<'_>]) {
    // An Export outranks the definitions that a linker may discard.
    let mut chosen: HashMap<&[u8], &Symbol<'_>> = HashMap::default();
    for symbol in symbols.iter().filter(|symbol| symbol.linkage != LinkageType::Import) {
        let known = chosen.entry(&symbol.name).or_insert(symbol);
        if known.linkage != LinkageType::Export && symbol.linkage == LinkageType::Export {
            *known = symbol;
        }
    }
    let by_base_name = std::cell::LazyCell::new(|| {
        let definitions = symbols.iter().rev().filter(|symbol| symbol.linkage != LinkageType::Import);
        definitions.map(|symbol| (base_name(&symbol.name), symbol)).collect::<HashMap<_, _>>()
    });
    let mut comparisons = HashMap::default();
    for symbol in symbols {
        let (name, site) = (symbol.attributes.string(), symbol.site());
        match chosen.get(&*symbol.name) {
            None => {
                let finding = report!(
                    findings,
                    UNRESOLVED,
                    site,
                    "{name} is imported as {}, but no module exports it",
                    symbol.declaration()
                );
                if let Some(near) = by_base_name.get(base_name(&symbol.name)) {
                    let (name, declaration) = (near.attributes.string(), near.declaration());
                    finding.related(near.site(), format_args!("the same name is mangled as {name} for {declaration}"));
                }
            }
            Some(definition) if std::ptr::eq(*definition, symbol) => {}
            Some(definition) if symbol.linkage == LinkageType::Export => {
                report!(findings, DUPLICATE, site, "{name} is exported twice")
                    .related(definition.site(), format_args!("first exported here, as {}", definition.declaration()));
            }
            Some(definition) => {
                let (ours, theirs) = (symbol.module, definition.module);
                let comparison = comparisons.entry((ours.unit.first, theirs.unit.first));
                check_type(
                    findings,
                    comparison.or_insert_with(|| Comparison::new(ours.model, theirs.model)),
                    symbol,
                    definition,
                );
            }
        }
    }
}

fn check_type<'m>(
    findings: &Findings<'_>,
    comparison: &mut Comparison<'m>,
    symbol: &Symbol<'m>,
    definition: &Symbol<'m>,
) {
    let storage = |of: &Symbol<'_>| of.module.model.variable_storage(of.attributes.target);
    let (ours, theirs, site) = (symbol.ty(), definition.ty(), symbol.site());
    let mut differs = |ours: Ty<'m>, theirs: Ty<'m>| comparison.difference(ours, theirs, findings, site);
    let detail = if symbol.is_function() != definition.is_function() {
        Some("one is a function and the other a variable".to_owned())
    } else if storage(symbol) != storage(definition) {
        Some("their storage classes differ".to_owned())
    } else if !symbol.is_function() {
        // An untyped variable need not say what it holds.
        (ours.exists() && theirs.exists())
            .then(|| differs(ours, theirs))
            .flatten()
            .map(|difference| difference.to_string())
    } else if ours.def().arg_count() != theirs.def().arg_count() {
        let count = |ty: Ty<'_>| ty.def().ids_from(1).len();
        Some(format!("it has {} here and {} there", Count(count(ours), "parameter"), count(theirs)))
    } else {
        let (here, there) = (symbol.module.model, definition.module.model);
        ours.def().ids_from(0).zip(theirs.def().ids_from(0)).find_map(|((rank, a), (_, b))| {
            let difference = differs(here.ty(a), there.ty(b))?;
            Some(if rank == 0 {
                format!("in the result, {difference}")
            } else {
                format!("in parameter {rank}, {difference}")
            })
        })
    };
    if let Some(detail) = detail {
        let (name, verb, declaration) = (symbol.attributes.string(), symbol.verb(), symbol.declaration());
        report!(findings, TYPE, site, "{name} is {verb} as {declaration}, unlike its definition: {detail}")
            .related(definition.site(), format_args!("defined here as {}", definition.declaration()));
    }
}

/// The identifier in a name that is mangled as in the Itanium C++ ABI, such as `_Z6helperi`; any other name whole.
fn base_name(name: &[u8]) -> &[u8] {
    let identifier = || {
        let rest = name.strip_prefix(b"_Z")?;
        let (digits, rest) = rest.split_at(rest.iter().position(|byte| !byte.is_ascii_digit())?);
        rest.get(..str::from_utf8(digits).ok()?.parse().ok()?)
    };
    identifier().unwrap_or(name)
}
