//! Tries each pass on all its sites, then on halves, quarters and so on, until no pass makes the module smaller.

use std::hash::BuildHasher;
use std::ptr;

use foldhash::quality::FixedState;
use foldhash::{HashMap, HashSet};

use crate::edit::Edit;
use crate::module::{Cost, Draft, Module};
use crate::passes::{PASSES, Pass, Site, is_cosmetic, renumbered};

/// A pass gives up when so many candidates in a row have failed, with so many words in all. Otherwise a fault that
/// needs a large module, such as one over a limit, would take quadratic time.
const MAX_FAILURES: usize = 64;
const MAX_FAILED_WORDS: usize = 1 << 23;

/// A smaller module, which becomes the best so far if the predicate accepts it.
pub struct Candidate<'a> {
    pub words: &'a [u32],
    /// Whether it differs from the best so far only in names, numbers of ids, and debug information.
    pub is_cosmetic: bool,
    draft: &'a Draft,
}

impl Candidate<'_> {
    /// The index of the instruction that had the index `original` in the input, if it is still there.
    pub fn index_of(&self, original: u32) -> Option<u32> {
        self.draft.instructions.iter().position(|inst| inst.origin == Some(original)).map(|at| at as u32)
    }
}

/// The last candidate that `predicate` accepted, or else `words`, which must start with a header. No candidate is
/// offered twice, and their order depends on nothing but the answers. An error of the predicate ends the search.
pub fn reduce<E>(words: &[u32], mut predicate: impl FnMut(&Candidate<'_>) -> Result<bool, E>) -> Result<Vec<u32>, E> {
    let (offered, failed, gave_up_at) = Default::default();
    let (module, best) = (Module::decode(words), words.to_vec());
    let mut search =
        Search { cost: module.draft.cost(), module, best, predicate: &mut predicate, offered, failed, gave_up_at };
    search.offered.insert(digest(words));
    loop {
        while search.round(Round::Untried)? {}
        if !search.round(Round::Retry)? {
            break;
        }
    }
    search.offer(renumbered(&search.module.draft), true)?;
    Ok(search.best)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    /// Leaves out the sites that have failed on their own, as most would again.
    Untried,
    /// Takes every site, one at a time.
    Retry,
}

/// A site of a pass, in terms that outlast edits: the origin and result of its instruction, and its part.
type SiteKey = (*const Pass, Option<u32>, Option<u32>, usize);

struct Search<'p, E> {
    module: Module,
    best: Vec<u32>,
    cost: Cost,
    predicate: &'p mut dyn FnMut(&Candidate<'_>) -> Result<bool, E>,
    offered: HashSet<u64>,
    failed: HashSet<SiteKey>,
    /// By pass, the module's length when it gave up.
    gave_up_at: HashMap<*const Pass, usize>,
}

impl<E> Search<'_, E> {
    /// Whether the module has shrunk.
    fn round(&mut self, round: Round) -> Result<bool, E> {
        let before = self.cost;
        for &pass in PASSES {
            if self.gave_up_at.get(&ptr::from_ref(pass)).is_none_or(|length| self.best.len() < length - length / 8) {
                self.run(pass, round)?;
            }
        }
        Ok(self.cost < before)
    }

    fn run(&mut self, pass: &Pass, round: Round) -> Result<(), E> {
        let mut sites = self.sites(pass, round);
        let whole = sites.len();
        let (mut chunk, mut failures) = (if round == Round::Retry { 1 } else { whole }, 0);
        while !sites.is_empty() {
            // From the back, so that users go before definitions and the sites yet to be tried keep their places.
            let mut end = sites.len();
            // What is left of a list that has failed as a whole would fail too.
            while end > 0 && (chunk == whole || chunk == 1 || chunk < sites.len()) {
                let start = end.saturating_sub(chunk);
                if self.attempt(pass, &sites[start..end])? {
                    (sites, failures) = (self.sites(pass, round), 0);
                } else {
                    failures += 1;
                }
                if failures >= MAX_FAILURES && failures * self.best.len() >= MAX_FAILED_WORDS {
                    self.gave_up_at.insert(ptr::from_ref(pass), self.best.len());
                    return Ok(());
                }
                end = start.min(sites.len());
            }
            if chunk == 1 {
                break;
            }
            sites.retain(|site| !self.failed.contains(&self.key(pass, *site)));
            chunk = chunk.min(sites.len()).div_ceil(2);
        }
        Ok(())
    }

    fn sites(&self, pass: &Pass, round: Round) -> Vec<Site> {
        let mut sites = (pass.sites)(&self.module);
        sites.retain(|site| round == Round::Retry || !self.failed.contains(&self.key(pass, *site)));
        sites
    }

    fn key(&self, pass: &Pass, site: Site) -> SiteKey {
        (ptr::from_ref(pass), self.module[site.at].origin, self.module[site.at].result(), site.part)
    }

    fn attempt(&mut self, pass: &Pass, sites: &[Site]) -> Result<bool, E> {
        let mut edit = Edit::new(&self.module);
        (pass.apply)(&mut edit, sites);
        let draft = edit.finish();
        let is_accepted = draft.cost() < self.cost && self.offer(draft, is_cosmetic(pass))?;
        if let ([site], false) = (sites, is_accepted) {
            self.failed.insert(self.key(pass, *site));
        }
        Ok(is_accepted)
    }

    fn offer(&mut self, draft: Draft, is_cosmetic: bool) -> Result<bool, E> {
        let words = draft.encode();
        let is_accepted = self.offered.insert(digest(&words))
            && (self.predicate)(&Candidate { words: &words, is_cosmetic, draft: &draft })?;
        if is_accepted {
            (self.cost, self.module, self.best) = (draft.cost(), Module::new(draft, &words), words);
        }
        Ok(is_accepted)
    }
}

fn digest(words: &[u32]) -> u64 {
    FixedState::default().hash_one(words)
}
