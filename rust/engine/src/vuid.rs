//! Vulkan's valid usage ids. Rules name one by the number it ends in.

// A row of `VUIDS` has a number, and the start and length of its id in `NAMES`.
include!("generated/vuids.rs");

/// Every id that ends in `number`, such as `VUID-StandaloneSpirv-None-04633` for 4633. A clause that several structs
/// share has one for each.
pub fn vuid_names(number: u32) -> impl Iterator<Item = &'static str> {
    let from = &VUIDS[VUIDS.partition_point(|(known, ..)| *known < number)..];
    from.iter()
        .take_while(move |(known, ..)| *known == number)
        .map(|&(_, start, length)| &NAMES[start as usize..][..length.into()])
}
