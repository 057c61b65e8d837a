//! Validates a module, reflects it and checks it as a pipeline, under settings that its header's reserved word picks.
//!
//! Under `lint` that includes trial runs. With debug assertions, each validation also holds the fast paths to the general code.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use spvcheck_engine::{Assumption, Knowledge, Level, Number, Options, Settings, SpecKey, SpecValue, Validator};
use spvcheck_pipeline::{Description, Input, check_link, check_pipeline, smallest_layout};
use spvcheck_project::target_in_toml;
use spvcheck_rules::all_rules;

fn variants(target: &str) -> Vec<Validator> {
    let plain = target_in_toml(target).expect("a target");
    let strict = Settings { strict: true, lint: true, ..plain.clone() };
    // With every rule ignored that can be, the later checks meet what the earlier ones would have stopped.
    let optional = all_rules().into_iter().filter(|rule| rule.level != Level::Guard);
    let unguarded = strict.clone().ignoring(optional);
    let values = [SpecValue::Int(0), SpecValue::Int(1), SpecValue::Int(-1), SpecValue::Float(0.5)];
    let assumed = |name: &str| Assumption { name: name.into(), values: vec![(Number::Int(-1), Number::Int(70))] };
    let mut wanted = plain.clone();
    wanted.environment.device.get_or_insert_default().knowledge = Knowledge::Wanted;
    let all = [
        Settings { options: Options::all() - Options::SKIP_BLOCK_LAYOUT, ..plain.clone() },
        Settings { specialization: Some((0..).map(SpecKey::Id).zip(values).collect()), ..strict.clone() },
        Settings { assumptions: ["0", "2", "workgroup_size", "subgroup_size"].map(assumed).into(), ..strict.clone() },
        Settings { specialization: Some(Vec::new()), ..unguarded.clone() },
        unguarded,
        wanted,
        strict,
    ];
    [plain].into_iter().chain(all).map(spvcheck_rules::validator).collect()
}

/// Under the real targets and built-in profiles, as scripts/seed_fuzzer.py takes them from Python.
static VALIDATORS: LazyLock<Vec<Vec<Validator>>> = LazyLock::new(|| {
    let targets = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/targets.txt"));
    targets.expect("run scripts/seed_fuzzer.py first").lines().map(variants).collect()
});

fuzz_target!(|data: &[u8]| {
    let mut module = data.to_vec();
    let choice = module.get_mut(16..).and_then(<[u8]>::first_chunk_mut::<4>).map(std::mem::take);
    let [target, variant, task, _] = choice.unwrap_or_default().map(usize::from);
    let variants = &VALIDATORS[target % VALIDATORS.len()];
    let (validator, input) = (&variants[variant % variants.len()], Input { module: &module, ..Input::default() });
    match task % 8 {
        1 => drop(spvcheck_reflection::reflect(&module, &[])),
        2 => drop(check_link(validator, &[input.clone(), input])),
        3 => {
            let inputs = [input];
            let (layout, formats) = (Some(smallest_layout(validator, &inputs).1), Some([(0, None)].into()));
            let described =
                Description { layout, vertex_input: formats.clone(), attachments: formats, ..Description::default() };
            check_pipeline(validator, &inputs, &described);
        }
        _ => assert!(validator.validate(&module).diagnostics.iter().all(|found| !found[found.message].is_empty())),
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    spvcheck_fuzz::mutate_module(data, size, max_size, seed)
});
