//! What the fuzz targets share.

mod mutation;

use mutation::{Random, mutated};

/// A custom mutator for libFuzzer, which falls back on the ordinary one now and then.
pub fn mutate_module(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Random(seed.into());
    let words: Vec<u32> = data[..size].as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect();
    let Some(words) = mutated(&words, &mut random).filter(|_| random.below(8) != 0) else {
        return libfuzzer_sys::fuzzer_mutate(data, size, max_size);
    };
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).take(max_size).collect();
    data[..bytes.len()].copy_from_slice(&bytes);
    bytes.len()
}
