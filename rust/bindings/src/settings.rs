//! Reads the core's settings from the description that Python gives.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use spvcheck_engine::{
    Api, DescriptorLayout, DescriptorLayouts, Device, Environment, Knowledge, Limits, Options, Settings, Severity,
};
use spvcheck_grammar::{Capability, Extension, Kind, Version};

use crate::specialization::{Values, given};

fn unknown(what: &str, name: &str) -> PyErr {
    PyValueError::new_err(format!("unknown {what} {name:?}"))
}

fn capability(name: &str) -> PyResult<Capability> {
    Capability::from_name(name).ok_or_else(|| unknown("capability", name))
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct DeviceDescription {
    knowledge: String,
    features: Vec<String>,
    limits: Vec<(String, i64)>,
    capabilities: Vec<String>,
    capability_enablers: Vec<(String, Vec<String>)>,
    extension_enablers: Vec<(String, Vec<String>)>,
}

impl DeviceDescription {
    fn device(&self) -> PyResult<Device> {
        let mut device = Device {
            knowledge: match self.knowledge.as_str() {
                "guarantees" => Knowledge::Guarantees,
                "complete" => Knowledge::Complete,
                "wanted" => Knowledge::Wanted,
                other => return Err(unknown("kind of device", other)),
            },
            features: self.features.iter().cloned().collect(),
            limits: self.limits.iter().cloned().collect(),
            capabilities: self.capabilities.iter().map(|name| capability(name)).collect::<PyResult<_>>()?,
            extension_enablers: self.extension_enablers.iter().cloned().collect(),
            ..Device::default()
        };
        // An API's registry can be ahead of the grammar, and can list one capability under two names.
        for (name, enablers) in &self.capability_enablers {
            if let Some(capability) = Capability::from_name(name) {
                let known = device.capability_enablers.entry(capability).or_default();
                let added: Vec<_> = enablers.iter().filter(|name| !known.contains(name)).cloned().collect();
                known.extend(added);
            }
        }
        Ok(device)
    }
}

/// Each name of each capability, with its value.
#[pyfunction]
fn capabilities() -> Vec<(&'static str, u32)> {
    let all = Kind::Capability.info().enumerants.iter();
    all.flat_map(|known| [&known.name].into_iter().chain(known.aliases).map(|name| (*name, known.value))).collect()
}

/// The SPIR-V extensions that the grammar knows.
#[pyfunction]
fn extensions() -> Vec<&'static str> {
    Extension::all().map(Extension::name).collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(capabilities, module)?)?;
    module.add_function(wrap_pyfunction!(extensions, module)?)
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Description {
    title: String,
    api: String,
    api_version: (u8, u8),
    spirv_version: (u8, u8),
    capabilities: Option<Vec<String>>,
    unlocked_capabilities: Vec<(String, String)>,
    #[pyo3(default)]
    device: Option<DeviceDescription>,
    switches: Vec<String>,
    limits: Vec<(String, u32)>,
    #[pyo3(default)]
    descriptor_layouts: Vec<(String, (u32, u32))>,
    strict: bool,
    warnings_are_errors: bool,
    #[pyo3(default)]
    lint: bool,
    max_errors: usize,
    ignore: Vec<String>,
    warn: Vec<String>,
    deny: Vec<String>,
    #[pyo3(default)]
    specialization: Option<Values>,
}

impl Description {
    pub fn into_settings(self) -> PyResult<Settings> {
        let switch = |name: &String| Options::from_name(&name.to_uppercase()).ok_or_else(|| unknown("switch", name));
        Ok(Settings {
            environment: self.environment()?,
            options: self.switches.iter().map(switch).collect::<PyResult<_>>()?,
            limits: self.limits()?,
            descriptor_layouts: self.descriptor_layouts()?,
            strict: self.strict,
            warnings_are_errors: self.warnings_are_errors,
            lint: self.lint,
            max_errors: self.max_errors,
            severities: [(self.ignore, None), (self.warn, Some(Severity::Warning)), (self.deny, Some(Severity::Error))]
                .into_iter()
                .flat_map(|(names, severity)| names.into_iter().map(move |name| (name, severity)))
                .collect(),
            specialization: self.specialization.map(given),
        })
    }

    fn environment(&self) -> PyResult<Environment> {
        let api = match self.api.as_str() {
            "universal" => Api::Universal,
            "vulkan" => Api::Vulkan,
            "opencl" => Api::OpenCl,
            "opengl" => Api::OpenGl,
            other => return Err(unknown("API", other)),
        };
        let capabilities = self.capabilities.as_ref().map(|names| names.iter().map(|name| capability(name)).collect());
        let unlocked = self.unlocked_capabilities.iter().map(|(name, key)| Ok((capability(name)?, capability(key)?)));
        Ok(Environment {
            title: self.title.clone(),
            api,
            api_version: self.api_version,
            spirv_version: Version::new(self.spirv_version.0, self.spirv_version.1),
            capabilities: capabilities.transpose()?,
            unlocked_capabilities: unlocked.collect::<PyResult<_>>()?,
            device: self.device.as_ref().map(DeviceDescription::device).transpose()?,
        })
    }

    fn descriptor_layouts(&self) -> PyResult<DescriptorLayouts> {
        let mut layouts = DescriptorLayouts::default();
        for &(ref kind, (size, alignment)) in &self.descriptor_layouts {
            *match kind.as_str() {
                "buffer" => &mut layouts.buffer,
                "image" => &mut layouts.image,
                "sampler" => &mut layouts.sampler,
                "tensor" => &mut layouts.tensor,
                other => return Err(unknown("kind of descriptor", other)),
            } = Some(DescriptorLayout { size, alignment });
        }
        Ok(layouts)
    }

    fn limits(&self) -> PyResult<Limits> {
        let mut limits = Limits::default();
        for (name, value) in &self.limits {
            *match name.as_str() {
                "max_struct_members" => &mut limits.max_struct_members,
                "max_struct_depth" => &mut limits.max_struct_depth,
                "max_local_variables" => &mut limits.max_local_variables,
                "max_global_variables" => &mut limits.max_global_variables,
                "max_switch_branches" => &mut limits.max_switch_branches,
                "max_function_args" => &mut limits.max_function_args,
                "max_control_flow_nesting_depth" => &mut limits.max_control_flow_nesting_depth,
                "max_access_chain_indexes" => &mut limits.max_access_chain_indexes,
                "max_id_bound" => &mut limits.max_id_bound,
                other => return Err(unknown("limit", other)),
            } = *value;
        }
        Ok(limits)
    }
}
