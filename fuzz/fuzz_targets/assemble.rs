//! Assembles arbitrary text, and disassembles whatever comes of it.
#![no_main]

use libfuzzer_sys::fuzz_target;
use spvcheck_binary::DecodeError;
use spvcheck_grammar::Version;
use spvcheck_text::{AssemblyOptions, DisassemblyOptions, assemble_with_origins, disassemble};

fuzz_target!(|text: &[u8]| {
    let options = AssemblyOptions { version: Version::LATEST, preserve_numeric_ids: text.len().is_multiple_of(2) };
    match assemble_with_origins(text, options) {
        Ok(assembled) => {
            let bytes: Vec<u8> = assembled.words.iter().flat_map(|word| word.to_le_bytes()).collect();
            let _ = disassemble(&bytes, DisassemblyOptions::default(), |_| Ok::<_, DecodeError>(()));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
