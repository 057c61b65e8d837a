//! Mutations that keep a module's word counts intact, so that most inputs get past the decoder.

use spvcheck_grammar::Op;

const HEADER_WORDS: usize = 5;
const EDGE_VALUES: [u32; 12] = [0, 1, 2, 3, 4, 8, 16, 32, 64, 0x7fff_ffff, 0x8000_0000, u32::MAX];

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }
}

fn split(mut words: &[u32]) -> Option<Vec<Vec<u32>>> {
    let mut instructions = Vec::new();
    while let Some(first) = words.first() {
        let (instruction, rest) = words.split_at_checked((first >> 16).max(1) as usize)?;
        instructions.push(instruction.to_vec());
        words = rest;
    }
    Some(instructions).filter(|all| !all.is_empty())
}

fn mutate_instructions(header: &mut [u32], all: &mut Vec<Vec<u32>>, random: &mut Random) {
    let (at, other) = (random.below(all.len()), random.below(all.len()));
    let word = random.below(all[at].len());
    let value = match random.below(4) {
        0 => EDGE_VALUES[random.below(EDGE_VALUES.len())],
        1 => all[other][random.below(all[other].len())],
        2 => all[at][word] ^ 1 << random.below(16),
        _ => random.below(header[3].max(1) as usize) as u32,
    };
    match random.below(16) {
        0 => drop(all.remove(at)),
        1 => all.insert(other, all[at].clone()),
        2 => all.swap(at, other),
        3 => all[at].push(value),
        4 => all[at].truncate(word + 1),
        5 => all[at][0] = Op::all()[random.below(Op::all().len())].opcode.into(),
        6 => header[4] = random.below(1 << 30) as u32,
        _ => all[at][word] = value,
    }
}

/// `words` with one mistake, unless their counts are broken already.
pub fn mutated(words: &[u32], random: &mut Random) -> Option<Vec<u32>> {
    let (header, rest) = words.split_at_checked(HEADER_WORDS)?;
    let (mut words, mut instructions) = (header.to_vec(), split(rest)?);
    mutate_instructions(&mut words, &mut instructions, random);
    for mut instruction in instructions {
        instruction[0] = (instruction.len() as u32) << 16 | instruction[0] & 0xffff;
        words.extend(instruction);
    }
    Some(words)
}
