//! docs/differences.md lists the leniencies that the rules declare. `SPVCHECK_BLESS=1` rewrites its table.

use std::collections::BTreeMap;
use std::{env, fs};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/differences.md");
const HEADING: &str = "| Rules | Only a warning for | Under the name |\n|---|---|---|\n";

fn rows() -> String {
    let mut rules_by_case = BTreeMap::<_, Vec<_>>::new();
    for rule in spvcheck_core::all_rules() {
        for leniency in rule.leniencies {
            let twin = leniency.reported_as().map_or(String::new(), |twin| format!(" `{}`", twin.name));
            rules_by_case.entry((leniency.to_string(), twin)).or_default().push(format!("`{}`", rule.name));
        }
    }
    let row = |((cases, twin), rules): (_, Vec<_>)| format!("| {} | {cases} |{twin} |\n", rules.join(", "));
    let mut rows: Vec<_> = rules_by_case.into_iter().map(row).collect();
    rows.sort();
    rows.concat()
}

#[test]
fn the_page_lists_every_leniency() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (before, rest) = page.split_once(HEADING).unwrap();
    let (_, after) = rest.split_once("\n\n").unwrap();
    let wanted = format!("{before}{HEADING}{}\n{after}", rows());
    if env::var_os("SPVCHECK_BLESS").is_some() {
        fs::write(PAGE, wanted).unwrap();
    } else {
        assert!(page == wanted, "run `SPVCHECK_BLESS=1 cargo test -p spvcheck-core --test leniency_table`");
    }
}

#[test]
fn only_errors_are_lenient() {
    for rule in spvcheck_core::all_rules().iter().filter(|rule| !rule.leniencies.is_empty()) {
        assert_eq!(rule.level, spvcheck_core::Level::Error, "{}", rule.name);
    }
}
