//! A named target, in a form that needs no parsing.

use spvcheck_engine::{Api, Device, Environment, Knowledge, Options};
use spvcheck_grammar::{Capability, Version};

pub struct Target {
    pub name: &'static str,
    pub api: Api,
    pub api_version: (u8, u8),
    pub spirv_version: (u8, u8),
    pub capabilities: Option<&'static [Capability]>,
    pub unlocked_capabilities: &'static [(Capability, Capability)],
    pub switches: &'static [Options],
    pub device: Option<Offers>,
}

type Names = &'static [&'static str];

/// The target's [`Device`].
pub struct Offers {
    pub knowledge: Knowledge,
    pub features: Names,
    pub limits: &'static [(&'static str, i64)],
    pub capabilities: &'static [Capability],
    pub capability_enablers: &'static [(Capability, Names)],
    pub extension_enablers: &'static [(&'static str, Names)],
}

impl Target {
    pub fn environment(&self) -> Environment {
        Environment {
            // Only messages use it.
            title: String::new(),
            api: self.api,
            api_version: self.api_version,
            spirv_version: Version::new(self.spirv_version.0, self.spirv_version.1),
            capabilities: self.capabilities.map(|all| all.iter().copied().collect()),
            unlocked_capabilities: self.unlocked_capabilities.to_vec(),
            device: self.device.as_ref().map(Offers::device),
        }
    }
}

impl Offers {
    fn device(&self) -> Device {
        let owned = |names: Names| names.iter().map(|name| name.to_string());
        Device {
            knowledge: self.knowledge,
            features: owned(self.features).collect(),
            limits: self.limits.iter().map(|(name, value)| (name.to_string(), *value)).collect(),
            capabilities: self.capabilities.iter().copied().collect(),
            capability_enablers: self.capability_enablers.iter().map(|(one, by)| (*one, owned(by).collect())).collect(),
            extension_enablers: self
                .extension_enablers
                .iter()
                .map(|(one, by)| (one.to_string(), owned(by).collect()))
                .collect(),
        }
    }
}
