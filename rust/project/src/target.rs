//! Reads a target from the description that Python gives of it.

use std::fmt::Debug;

use spvcheck_engine::{Api, Device, Environment, Knowledge, Options, Settings};
use spvcheck_grammar::{Capability, Version};
use toml::de::DeValue;

use crate::value::Value;

/// The default settings for a target of the launcher's table, with the switches that it turns on.
pub fn target_in_toml(description: &str) -> Option<Settings> {
    let description = DeValue::parse(description).ok()?.get_ref().into();
    let options = each(field(&description, "switches")?, |name| Options::from_name(&name.text()?.to_uppercase()))?;
    Some(Settings { environment: environment(&description)?, options, ..Settings::default() })
}

pub fn environment(description: &Value) -> Option<Environment> {
    let get = |name| field(description, name);
    let (major, minor) = pair(get("spirv_version")?, number, number)?;
    Some(Environment {
        title: get("title")?.text()?,
        api: named(get("api")?, [Api::Universal, Api::Vulkan, Api::OpenCl, Api::OpenGl])?,
        api_version: pair(get("api_version")?, number, number)?,
        spirv_version: Version::new(major, minor),
        capabilities: if let Some(names) = get("capabilities") { Some(each(names, capability)?) } else { None },
        unlocked_capabilities: each(get("unlocked_capabilities")?, |both| pair(both, capability, capability))?,
        device: if let Some(offers) = get("device") { Some(device(offers)?) } else { None },
    })
}

fn device(description: &Value) -> Option<Device> {
    let get = |name| field(description, name);
    let enablers = |row: &Value| pair(row, Value::text, |names| each::<_, Vec<_>>(names, Value::text));
    let mut device = Device {
        knowledge: named(get("knowledge")?, [Knowledge::Guarantees, Knowledge::Complete, Knowledge::Wanted])?,
        features: each(get("features")?, Value::text)?,
        limits: each(get("limits")?, |limit| pair(limit, Value::text, number))?,
        capabilities: each(get("capabilities")?, capability)?,
        extension_enablers: each(get("extension_enablers")?, enablers)?,
        ..Device::default()
    };
    // An API's registry can be ahead of the grammar, and can list one capability under two names.
    for (name, mut added) in each::<_, Vec<_>>(get("capability_enablers")?, enablers)? {
        if let Some(capability) = Capability::from_name(&name) {
            let known = device.capability_enablers.entry(capability).or_default();
            added.retain(|name| !known.contains(name));
            known.extend(added);
        }
    }
    Some(device)
}

/// Python's `None` is as good as no field.
fn field<'a>(table: &'a Value, name: &str) -> Option<&'a Value> {
    let Value::Table(pairs) = table else { return None };
    let found = pairs.iter().find(|(key, _)| matches!(key, Value::Text(key) if key == name));
    found.map(|(_, value)| value).filter(|value| !matches!(value, Value::Other(_)))
}

fn each<T, C: FromIterator<T>>(list: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<C> {
    list.items().iter().map(read).collect()
}

fn pair<A, B>(list: &Value, first: fn(&Value) -> Option<A>, second: fn(&Value) -> Option<B>) -> Option<(A, B)> {
    first(list.items().first()?).zip(second(list.items().get(1)?))
}

fn named<T: Debug, const N: usize>(name: &Value, variants: [T; N]) -> Option<T> {
    variants.into_iter().find(|variant| Some(format!("{variant:?}").to_lowercase()) == name.text())
}

fn number<T: TryFrom<i128>>(value: &Value) -> Option<T> {
    if let Value::Integer(number) = *value { number.try_into().ok() } else { None }
}

fn capability(name: &Value) -> Option<Capability> {
    Capability::from_name(&name.text()?)
}
