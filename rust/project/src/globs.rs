//! Matches one name against many globs of `*`, `?` and `[abc]`.

use std::collections::{BTreeMap, BTreeSet};

use globset::{GlobBuilder, GlobSet};

use crate::value::Error;

/// In globset, `?` and a class stand for one byte. So a glob that has them, and each name that it meets, is spelt with
/// one byte for each character. These are its characters beyond ASCII, in order.
type Alphabet = Option<Vec<char>>;

/// Those, and the gaps between them, become control characters.
const MOST_IN_AN_ALPHABET: usize = 15;
/// A set's memory can grow with the square of this.
const MOST_IN_A_SET: usize = 500;

/// Each set with the ids of its globs.
#[derive(Default)]
pub struct NameGlobs(Vec<(Alphabet, GlobSet, Vec<usize>)>);

impl NameGlobs {
    /// From globs and their ids.
    pub fn new(globs: impl Iterator<Item = (String, usize)>) -> Result<Self, Error> {
        let mut sets = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
        for (text, id) in globs {
            let refuse = |reason: &str| Error::Value(format!("'{text}' is no pattern of paths; {reason}"));
            let beyond_ascii: BTreeSet<_> = text.chars().filter(|character| !character.is_ascii()).collect();
            let alphabet = text.contains(['?', '[']).then(|| Vec::from_iter(beyond_ascii));
            if alphabet.as_ref().is_some_and(|all| all.len() > MOST_IN_AN_ALPHABET) {
                return Err(refuse("it has too many characters beyond ASCII for ? or [ ], so use *"));
            }
            let glob = GlobBuilder::new(&translated(&spelt(&text, &alphabet))).backslash_escape(false).build();
            let glob = glob.map_err(|error| refuse(&error.kind().to_string()))?;
            sets.entry((alphabet, id / MOST_IN_A_SET)).or_default().extend([(glob, id)]);
        }
        let built = sets.into_iter().map(|((alphabet, _), (globs, ids))| Ok((alphabet, GlobSet::new(globs)?, ids)));
        built.collect::<Result<_, globset::Error>>().map(Self).map_err(|error| Error::Value(error.to_string()))
    }

    /// The ids of those that match.
    pub fn matches(&self, name: &str) -> Vec<usize> {
        let found = self.0.iter().map(|(alphabet, set, ids)| (set.matches(spelt(name, alphabet)), ids));
        found.flat_map(|(ranks, ids)| ranks.into_iter().map(|rank| ids[rank])).collect()
    }
}

fn spelt(text: &str, alphabet: &Alphabet) -> String {
    let code = |rank: Result<usize, usize>| rank.map_or_else(|gap| 2 * gap + 1, |rank| 2 * rank + 2) as u8;
    let byte = |character: char| match alphabet {
        Some(known) if !character.is_ascii() => code(known.binary_search(&character)).into(),
        _ => character,
    };
    text.chars().map(byte).collect()
}

/// In globset's syntax, where braces and a bracket that is not closed are special.
fn translated(glob: &str) -> String {
    let literal = |text: &str| text.replace('[', "[[]").replace('{', "[{]").replace('}', "[}]");
    let piece = |piece: &str| match piece.strip_suffix(']').and_then(|open| open.split_once('[')) {
        None | Some((_, "")) => literal(piece),
        Some((before, class)) => format!("{}[{class}]", literal(before)),
    };
    let glob: String = glob.split_inclusive(']').map(piece).collect();
    // globset tries globs such as `a*.spv` each in turn, but those such as `a*.sp[v]` all at once.
    let needs_a_regex = glob.strip_prefix('*').unwrap_or(&glob).contains(['*', '?', '[']);
    match glob.char_indices().last() {
        Some((end, last)) if needs_a_regex && last.is_ascii_alphanumeric() => format!("{}[{last}]", &glob[..end]),
        _ => glob,
    }
}
