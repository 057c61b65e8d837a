//! Rules between modules that are linked: every import finds one definition, of its own type.

use std::borrow::Cow;

use foldhash::HashMap;
use spvcheck_binary::Header;
use spvcheck_engine::{Evidence, Origin, Report, Rule, Validator};
use spvcheck_grammar::{Decoration, FunctionParameterAttribute, LinkageType, Op};
use spvcheck_module::wording::Count;
use spvcheck_module::{Decorated, IdFlags, Inst, Model, Ty};

use crate::module_set::{Comparison, Context, Input, Site, Unit, with_units};

rules! {
    error UNRESOLVED = "link/unresolved", "SPIR-V 2.13",
        "Some module exports each name that is imported. A variable decorated BuiltIn needs no export.";
    error DUPLICATE = "link/duplicate", "SPIR-V 2.13",
        "A name is exported once, LinkOnceODR and weak definitions aside, and no two entry points share a name and a model.";
    error TYPE = "link/type-mismatch", "SPIR-V 2.13",
        "All imports and definitions of a name are functions of one type, or variables of one type and storage class.";
    pedantic POINTEE = "link/pointee-mismatch", "SPIR-V 2.13",
        "The pointers of an import point to the same types as those of its definition.",
        evidence Evidence::compiler("LLVM's pointers have no pointee, so llvm-spirv and clang guess one in each module, often a byte.");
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

    /// For each parameter, whether it points to a struct that is passed or returned by value. LLVM knows that type.
    fn copied_parameters(&self) -> Vec<bool> {
        use FunctionParameterAttribute as A;
        let model = self.module.model;
        let copies =
            |it: Decorated<'_>| it.kind == Decoration::FuncParamAttr && matches!(A(it.value()), A::ByVal | A::Sret);
        let parameters = model.function(self.attributes.target).into_iter().flat_map(|it| model.parameters_of(it));
        parameters.map(|parameter| model.decorations(parameter.result()).iter().any(copies)).collect()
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
pub fn check_link(validator: &Validator, inputs: &[Input<'_>]) -> Report {
    let (report, ()) = with_units(validator, inputs, |units, cx| {
        for unit in units.iter().filter(|unit| unit.first == unit.input) {
            cx.findings.adopt(unit.report, |_| Origin { input: unit.input, stage: None });
        }
        let modules = units.iter().map(|unit| Some(Linked { unit, model: unit.model? }));
        if let Some(modules) = modules.collect::<Option<Vec<_>>>() {
            check_models(cx, &modules);
            check_entry_points(cx, &modules);
            check_symbols(cx, &modules.into_iter().flat_map(symbols).collect::<Vec<_>>());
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

fn check_models(cx: &Context<'_>, modules: &[Linked<'_>]) {
    let [first, others @ ..] = modules else { return };
    let models = |module: &Linked<'_>| (module.model.addressing_model, module.model.memory_model);
    let site = |module: &Linked<'_>| {
        let mut all = module.model.instructions();
        module.at(all.find(|inst| inst.op == Op::MemoryModel).unwrap_or(module.model.inst_at(0)))
    };
    let (addressing, memory) = models(first);
    for module in others.iter().filter(|module| models(module) != models(first)) {
        let (own_addressing, own_memory) = models(module);
        report!(
            cx,
            MODEL,
            site(module),
            "this module is {own_addressing} {own_memory}, but the first is {addressing} {memory}"
        )
        .related(site(first), "the first module's models");
    }
}

fn check_entry_points(cx: &Context<'_>, modules: &[Linked<'_>]) {
    let mut known = HashMap::default();
    for (module, entry) in
        modules.iter().flat_map(|module| module.model.entry_points().map(move |entry| (module, entry)))
    {
        let (site, input) = (module.at(entry.inst()), module.unit.input);
        let (first_input, first) = *known.entry((entry.model(), entry.name().bytes())).or_insert((input, site));
        if first_input != input {
            report!(cx, DUPLICATE, site, "the {entry} is declared by two modules").related(first, "also declared here");
        }
    }
}

fn check_symbols(cx: &Context<'_>, symbols: &[Symbol<'_>]) {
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
                    cx,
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
                report!(cx, DUPLICATE, site, "{name} is exported twice")
                    .related(definition.site(), format_args!("first exported here, as {}", definition.declaration()));
            }
            Some(definition) => {
                let (ours, theirs) = (symbol.module, definition.module);
                let pair = comparisons.entry((ours.unit.first, theirs.unit.first));
                let (loose, exact) = pair.or_insert_with(|| {
                    (without_guesses(ours.model, theirs.model), Comparison::new(ours.model, theirs.model))
                });
                if check_type(cx, &TYPE, loose, symbol, definition) && cx.wants(&POINTEE) {
                    check_type(cx, &POINTEE, exact, symbol, definition);
                }
            }
        }
    }
}

/// Leaves aside the pointees that LLVM may have guessed: all in its modules, and bytes where a tool has hidden the origin.
fn without_guesses<'m>(ours: &'m Model<'m>, theirs: &'m Model<'m>) -> Comparison<'m> {
    let is_from_llvm =
        |model: &Model<'_>| [Header::LLVM_TRANSLATOR, Header::LLVM_BACK_END].contains(&model.header.tool());
    Comparison::new(ours, theirs).skipping_pointees(match is_from_llvm(ours) || is_from_llvm(theirs) {
        true => |_, _| true,
        false => |a, b| [a, b].iter().any(|pointee| pointee.is_int_scalar() && pointee.width() == 8),
    })
}

/// True if they agree.
fn check_type<'m>(
    cx: &Context<'_>,
    rule: &'static Rule,
    comparison: &mut Comparison<'m>,
    symbol: &Symbol<'m>,
    definition: &Symbol<'m>,
) -> bool {
    let storage = |of: &Symbol<'_>| of.module.model.variable_storage(of.attributes.target);
    let (ours, theirs, site) = (symbol.ty(), definition.ty(), symbol.site());
    let mut differs = |ours: Ty<'m>, theirs: Ty<'m>| comparison.difference(ours, theirs, cx, site);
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
        let copied = symbol.copied_parameters();
        ours.def().ids_from(0).zip(theirs.def().ids_from(0)).find_map(|((rank, a), (_, b))| {
            let (a, b) = (here.ty(a), there.ty(b));
            let is_copied = rank > 0 && copied.get(rank - 1) == Some(&true) && a.pointee().exists();
            let difference = differs(a, b).or_else(|| is_copied.then(|| differs(a.pointee(), b.pointee()))?)?;
            Some(if rank == 0 {
                format!("in the result, {difference}")
            } else {
                format!("in parameter {rank}, {difference}")
            })
        })
    };
    if let Some(detail) = &detail {
        let (name, verb, declaration) = (symbol.attributes.string(), symbol.verb(), symbol.declaration());
        report!(cx, *rule, site, "{name} is {verb} as {declaration}, unlike its definition: {detail}")
            .related(definition.site(), format_args!("defined here as {}", definition.declaration()));
    }
    detail.is_none()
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
