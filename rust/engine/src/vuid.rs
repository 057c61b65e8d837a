//! Vulkan's valid usage ids. Rules name one by the number it ends in.

include!("generated/vuids.rs");

/// Every id that ends in `number`, such as `VUID-StandaloneSpirv-None-04633` for 4633. A clause that several structs
/// share has one for each.
pub fn vuid_names(number: u32) -> impl Iterator<Item = &'static str> {
    let from = &VUIDS[VUIDS.partition_point(|(known, _)| *known < number)..];
    from.iter().take_while(move |(known, _)| *known == number).map(|(_, name)| *name)
}
