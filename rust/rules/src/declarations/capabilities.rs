//! Which capabilities and extensions a module may declare.

use crate::prelude::*;

rules! {
    error UNSUPPORTED = "capability/unsupported", "Vulkan, Capabilities; OpenCL Environment, Required Capabilities",
        "A module declares only capabilities that the target environment has, itself or through a declared extension.";
}

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::Capability], check_capability)], covered: &[Op::Capability], ..Topic::of(RULES) };

fn check_capability(cx: &Cx, inst: Inst) -> Checked {
    let (capability, environment) = (Capability(inst.arg(0)), &cx.settings.environment);
    if environment.capabilities.as_ref().is_none_or(|supported| supported.contains(capability)) {
        return Ok(());
    }
    let needs = capability.info().map_or(Needs::NOTHING, |info| info.needs);
    let mut keys =
        environment.unlocked_capabilities.iter().filter(|(unlocked, _)| *unlocked == capability).map(|(_, key)| *key);
    // Without its extension, one that is not core yet has been reported as `extension/missing`.
    let is_reported = cx.version() < needs.since && !needs.extensions.is_empty() && cx.findings.has_errors();
    if cx.extensions.contains_any(needs.extensions) || keys.clone().any(|key| cx.has(key)) || is_reported {
        return Ok(());
    }
    let finding =
        report!(cx, UNSUPPORTED, inst, "{} does not support the capability {capability}", environment.title).arg(0);
    if let Some(key) = keys.next() {
        finding.help(format_args!("declare `OpCapability {key}`, which brings it"));
    } else if let Some(extension) = needs.extensions.last() {
        finding.help(format_args!("declare `OpExtension \"{extension}\"`, which brings it"));
    }
    Ok(())
}
