//! Validates a module under settings that its header's reserved word picks.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use spvcheck_core::{Api, Device, Environment, Knowledge, Level, Options, Settings, SpecValue, Validator, all_rules};

static VALIDATORS: LazyLock<Vec<Validator>> = LazyLock::new(|| {
    let targets = [
        (Api::Vulkan, (1, 3)),
        (Api::Universal, (0, 0)),
        (Api::OpenCl, (2, 2)),
        (Api::Vulkan, (1, 0)),
        (Api::OpenCl, (1, 2)),
        (Api::OpenGl, (4, 5)),
    ];
    let options = [Options::empty(), Options::all() - Options::SKIP_BLOCK_LAYOUT, Options::RELAX_BLOCK_LAYOUT];
    // With every rule ignored that can be, the later checks meet what the earlier ones would have stopped.
    let optional: Vec<_> =
        all_rules().iter().filter(|rule| rule.level != Level::Guard).map(|rule| rule.name.to_owned()).collect();
    let mut validators = Vec::new();
    let values =
        vec![(0, SpecValue::Int(0)), (1, SpecValue::Int(1)), (2, SpecValue::Int(-1)), (3, SpecValue::Float(0.5))];
    let variants =
        [(Vec::new(), None), (optional.clone(), None), (Vec::new(), Some(values)), (optional, Some(Vec::new()))];
    for (ignored, specialization) in variants {
        for (options, (api, api_version)) in options.iter().flat_map(|options| targets.map(|target| (*options, target)))
        {
            let environment = Environment { api, api_version, ..Environment::default() };
            validators.push(Validator::new(Settings {
                environment,
                options,
                strict: true,
                ignored: ignored.clone(),
                specialization: specialization.clone(),
                ..Settings::default()
            }));
        }
    }
    // A device that has nothing fails every check of features, and one that is wanted lists every limit.
    for knowledge in [Knowledge::Guarantees, Knowledge::Complete, Knowledge::Wanted] {
        for (api, api_version) in targets {
            let device = Some(Device { knowledge, ..Device::default() });
            let environment = Environment { api, api_version, device, ..Environment::default() };
            validators.push(Validator::new(Settings { environment, options: options[1], ..Settings::default() }));
        }
    }
    validators
});

fuzz_target!(|data: &[u8]| {
    let mut module = data.to_vec();
    let choice =
        module.get_mut(16..20).map_or(0, |word| word.iter_mut().map(|byte| usize::from(std::mem::take(byte))).sum());
    let report = VALIDATORS[choice % VALIDATORS.len()].validate(&module);
    assert!(report.diagnostics.iter().all(|diagnostic| !diagnostic.message.is_empty()));
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    spvcheck_fuzz::mutate_module(data, size, max_size, seed)
});
