//! Vulkan's valid usage ids. Rules name one by the number it ends in.

include!("generated/vuids.rs");

/// The whole id, such as `VUID-StandaloneSpirv-None-04633` for 4633.
pub fn vuid_name(number: u32) -> Option<&'static str> {
    VUIDS.binary_search_by_key(&number, |(known, _)| *known).ok().map(|rank| VUIDS[rank].1)
}

/// Every id of Vulkan's SPIR-V environment and shader interface chapters.
pub fn all_vuids() -> impl Iterator<Item = &'static str> {
    VUIDS.iter().map(|(_, name)| *name)
}
