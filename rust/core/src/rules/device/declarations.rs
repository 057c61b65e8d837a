//! The capabilities and extensions that a device takes.

use crate::Device;
use crate::rules::prelude::*;

rules! {
    warning CAPABILITY = "device/capability", "Vulkan, Capabilities; OpenCL Environment, Required Capabilities",
        "Each declared capability is enabled by a version, extension, feature or property that the device has.";
    warning EXTENSION = "device/extension", "Vulkan, SPIR-V Extensions; OpenCL Environment, OpenCL Extensions",
        "Each declared SPIR-V extension is enabled by a version or extension that the device has.";
    warning NO_SPIRV = "device/no-spirv", "OpenCL Environment, Supported SPIR-V Versions",
        "An OpenCL device takes SPIR-V only if it lists it among its intermediate languages.";
    warning ADDRESS_BITS = "device/address-bits", "OpenCL Environment, Validation Rules",
        "The addressing model is as wide as the device's addresses.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_device,
    handlers: &[
        (&[Op::Capability], check_capability),
        (&[Op::Extension], check_extension),
        (&[Op::MemoryModel], check_address_bits),
    ],
    module: &[check_takes_spirv],
    ..Topic::of(RULES)
};

/// The device, unless it takes no SPIR-V, in which case nothing else is worth saying.
fn consumer<'c>(cx: &'c Cx<'_>) -> Option<&'c Device> {
    cx.device().filter(|_| !cx.is_opencl() || cx.lists_demands() || cx.device_has("SPIR-V_1.0"))
}

fn check_takes_spirv(cx: &Cx<'_>) {
    if consumer(cx).is_none() {
        let title = &cx.settings.environment.title;
        report!(cx, NO_SPIRV, Place::MODULE, "{title} accepts no SPIR-V at all: its CL_DEVICE_IL_VERSION lists none");
    }
}

fn check_capability(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let Some(device) = consumer(cx) else { return Ok(()) };
    let capability = Capability(inst.arg(0));
    let extensions = capability.info().map_or(&[][..], |info| info.needs.extensions);
    if device.capabilities.contains(capability) || extensions.iter().any(|name| cx.device_has(name.name())) {
        return Ok(());
    }
    let what = format_args!("the capability {capability}");
    match device.capability_enablers.get(&capability) {
        Some(enablers) => _ = cx.need(&CAPABILITY, inst, enablers, what).arg(0),
        // OpenCL's vendors enable whole extensions, so the extension's check speaks for the capability.
        None if cx.is_opencl() && cx.extensions.contains_any(extensions) => {}
        None if cx.lists_demands() => _ = cx.need(&CAPABILITY, inst, &[capability.to_string()], what),
        None => _ = report!(cx, CAPABILITY, inst, "{} does not support {what}", cx.settings.environment.title).arg(0),
    }
    Ok(())
}

fn check_extension(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let Some(device) = consumer(cx) else { return Ok(()) };
    let (literal, bytes) = (inst.string(0), inst.string(0).bytes());
    let name = String::from_utf8_lossy(&bytes);
    let is_granted = |extension| {
        let brings =
            |capability: Capability| capability.info().is_some_and(|it| it.needs.extensions.contains(&extension));
        device.capabilities.iter().any(brings)
    };
    if cx.device_has(&name) || Extension::from_name(&bytes).is_some_and(is_granted) {
        return Ok(());
    }
    let what = format_args!("the extension {literal}");
    match device.extension_enablers.get(&*name) {
        Some(enablers) => _ = cx.need(&EXTENSION, inst, enablers, what).arg(0),
        None if cx.lists_demands() => _ = cx.need(&EXTENSION, inst, &[name], what),
        None => _ = report!(cx, EXTENSION, inst, "{} does not support {what}", cx.settings.environment.title).arg(0),
    }
    Ok(())
}

fn check_address_bits(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let bits = match cx.addressing_model {
        _ if !cx.is_opencl() || consumer(cx).is_none() => return Ok(()),
        AddressingModel::Physical32 => 32,
        AddressingModel::Physical64 => 64,
        _ => return Ok(()),
    };
    cx.need_limit(&ADDRESS_BITS, inst, "CL_DEVICE_ADDRESS_BITS", bits, format_args!("addresses are {bits} bits wide"))
        .arg(0);
    Ok(())
}
