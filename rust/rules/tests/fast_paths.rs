//! The fast paths give the reports that the general code gives, on the fixtures with seeded mistakes.

#[path = "../../../fuzz/src/mutation.rs"]
mod mutation;

use std::fs;
use std::path::{Path, PathBuf};

use mutation::{Random, mutated};
use spvcheck_engine::{Api, Environment, Level, Options, Settings, Validator};
use spvcheck_grammar::Version;
use spvcheck_rules::all_rules;
use spvcheck_text::{AssemblyOptions, assemble};

const MUTANTS_PER_FIXTURE: usize = 48;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// With half of the errors ignored, the fast paths also meet what follows an error.
fn pairs() -> Vec<[Validator; 2]> {
    let optional = all_rules().into_iter().filter(|rule| rule.level == Level::Error).step_by(2);
    let mut pairs = Vec::new();
    for (api, api_version) in [(Api::Vulkan, (1, 3)), (Api::Universal, (0, 0)), (Api::OpenCl, (2, 2))] {
        let default =
            Settings { environment: Environment { api, api_version, ..Default::default() }, ..Default::default() };
        let lax = Settings { options: Options::all(), ..default.clone() }.ignoring(optional.clone());
        for settings in [Settings { strict: true, ..default.clone() }, default, lax] {
            pairs.push([
                spvcheck_rules::validator(settings.clone()),
                Validator::without_fast_paths(&spvcheck_rules::RULE_SET, settings),
            ]);
        }
    }
    pairs
}

#[test]
fn fast_paths_agree_with_the_general_code() {
    let (pairs, mut random, mut valid) = (pairs(), Random(1), 0);
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/rules"));
    for path in files.iter().filter(|path| path.extension().is_some_and(|ending| ending == "spvasm")) {
        let options = AssemblyOptions { version: Version::LATEST, preserve_numeric_ids: false };
        let module = assemble(&fs::read(path).unwrap(), options).unwrap();
        for number in 0..MUTANTS_PER_FIXTURE {
            let mut words = mutated(&module, &mut random).unwrap();
            (words[1], words[4]) = ([Version::V1_3, Version::V1_4, Version::LATEST][number % 3].0, 0);
            let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_ne_bytes()).collect();
            let [fast, general] = &pairs[random.below(pairs.len())];
            let report = fast.validate(&bytes);
            assert_eq!(report, general.validate(&bytes), "mutant {number} of {}", path.display());
            valid += usize::from(report.is_valid());
        }
    }
    assert!(valid > 100, "only {valid} mutants are valid, and so stay on the fast paths to the end");
}
