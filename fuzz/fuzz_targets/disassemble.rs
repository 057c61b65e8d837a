//! Disassembles a module whole, and one instruction at a time as diagnostics do.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use spvcheck_binary::DecodeError;
use spvcheck_text::{DisassemblyOptions, Listing, disassemble};

fuzz_target!(|data: &[u8]| {
    let flag = |bit: u8| data.get(16 + usize::from(bit / 8)).is_some_and(|flags| flags >> (bit % 8) & 1 != 0);
    let options = DisassemblyOptions {
        raw_ids: flag(0),
        header: !flag(1),
        indent: !flag(2),
        offsets: flag(3),
        unknown_opcodes: flag(4),
        color: flag(5),
        comments: flag(6),
        nested_indent: flag(7),
        reorder_blocks: flag(8),
        for_terminal: flag(9),
    };
    let _ = disassemble(data, options, |_| Ok::<_, DecodeError>(()));
    let listing = Listing::new(data, []);
    for word_offset in 0..(data.len() / 4 + 2).min(400) {
        let excerpt = listing.instruction(word_offset, word_offset % 7);
        assert!(excerpt.mark.start <= excerpt.mark.end && excerpt.mark.end <= excerpt.text.len());
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    spvcheck_fuzz::mutate_module(data, size, max_size, seed)
});
