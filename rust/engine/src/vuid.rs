//! Vulkan's valid usage ids. Rules name one by the number it ends in.

include!("generated/vuids.rs");

/// The whole id, such as `VUID-StandaloneSpirv-None-04633` for 4633.
pub fn vuid_name(number: u32) -> Option<&'static str> {
    vuid_names(number).next()
}

/// Every id that ends in `number`. A clause that several structs share has one for each.
pub fn vuid_names(number: u32) -> impl Iterator<Item = &'static str> {
    let from = &VUIDS[VUIDS.partition_point(|(known, _)| *known < number)..];
    from.iter().take_while(move |(known, _)| *known == number).map(|(_, name)| *name)
}

/// Every id of Vulkan's SPIR-V environment and shader interface chapters.
pub fn all_vuids() -> impl Iterator<Item = &'static str> {
    VUIDS.iter().map(|(_, name)| *name)
}
