//! The capabilities and extensions that a device takes.

use spvcheck_engine::Device;
use spvcheck_engine::descriptor_indexing::dynamic_descriptor_index;

use super::first_uses::{FirstUse, Sought, first_uses};
use super::unlisted_uses::INDEXING;
use crate::prelude::*;

rules! {
    error CAPABILITY = "device/capability", "Vulkan, Capabilities; OpenCL Environment, Required Capabilities",
        "Each capability that is declared, or implied and used, is enabled by a version, extension, feature or \
         property that the device has.", vuids [8737, 8739, 8740];
    error UNDECLARED = "device/undeclared-capability", "Vulkan, Features",
        "Indexing descriptors at run time, cube arrays, multisampled storage images, clip and cull distances and \
         point sizes need their features even where the compiler declares no capability for them.",
        vuids [10127, 10128, 10129, 10130, 10131, 10132, 10133];
    error EXTENSION = "device/extension", "Vulkan, SPIR-V Extensions; OpenCL Environment, OpenCL Extensions",
        "Each declared SPIR-V extension is enabled by a version or extension that the device has.", vuids [8741, 8742];
    error NO_SPIRV = "device/no-spirv", "OpenCL Environment, Supported SPIR-V Versions",
        "An OpenCL device takes SPIR-V only if it lists it among its intermediate languages.";
    error ADDRESS_BITS = "device/address-bits", "OpenCL Environment, Validation Rules",
        "The addressing model is as wide as the device's addresses.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_device,
    handlers: &[(&[Op::MemoryModel], check_address_bits)],
    module: &[check_takes_spirv, check_declarations],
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

/// Capabilities whose use takes a feature, and which compilers leave undeclared. `INDEXING` has more.
const OFTEN_UNDECLARED: [Capability; 8] = [
    Capability::ClipDistance,
    Capability::CullDistance,
    Capability::TessellationPointSize,
    Capability::GeometryPointSize,
    Capability::SampledCubeArray,
    Capability::ImageCubeArray,
    Capability::StorageImageMultisample,
    Capability::RuntimeDescriptorArray,
];

/// Why a capability that the device lacks is of concern.
#[derive(Clone, Copy)]
enum Cause<'c> {
    Declared(Inst<'c>),
    /// By this declaration. A vertex shader with MultiViewport has Geometry too, so only a use counts.
    Implied(Inst<'c>),
    Undeclared,
}

fn lacks_capability(cx: &Cx<'_>, device: &Device, capability: Capability) -> bool {
    let extensions = capability.info().map_or(&[][..], |info| info.needs.extensions());
    if device.capabilities.contains(capability) || extensions.iter().any(|name| cx.device_has(name.name())) {
        return false;
    }
    match device.capability_enablers.get(&capability) {
        Some(enablers) => !enablers.iter().any(|name| cx.device_has(name)),
        // OpenCL's vendors enable whole extensions, so the extension's check speaks for the capability.
        None => !(cx.is_opencl() && cx.extensions.contains_any(extensions)),
    }
}

fn lacks_extension(cx: &Cx<'_>, device: &Device, name: &str) -> bool {
    let is_granted = |extension| {
        let brings = |it: Capability| it.info().is_some_and(|it| it.needs.extensions().contains(&extension));
        device.capabilities.iter().any(brings)
    };
    let mut enablers = device.extension_enablers.get(name).into_iter().flatten();
    !(cx.device_has(name)
        || enablers.any(|enabler| cx.device_has(enabler))
        || Extension::from_name(name.as_bytes()).is_some_and(is_granted))
}

/// The capabilities that the module names, and each that it may need with the cause.
fn capabilities<'c>(cx: &'c Cx<'_>, preamble: &[Inst<'c>]) -> (CapabilitySet, Vec<(Capability, Cause<'c>)>) {
    let (mut declared, mut all) = (CapabilitySet::default(), Vec::new());
    let first = |inst: &&Inst<'_>| inst.op == Op::Capability && declared.insert(Capability(inst.arg(0)));
    let declarations: Vec<Inst<'c>> = preamble.iter().filter(first).copied().collect();
    let mut seen = declared;
    for inst in declarations {
        let (capability, mut implied) = (Capability(inst.arg(0)), CapabilitySet::default());
        implied.declare(capability);
        all.push((capability, Cause::Declared(inst)));
        // Shader brings Matrix, and no device has one without the other.
        let others = implied.iter().filter(|it| *it != Capability::Matrix && seen.insert(*it));
        all.extend(others.map(|it| (it, Cause::Implied(inst))));
    }
    if cx.is_vulkan() {
        let indexing = INDEXING.into_iter().flat_map(|(dynamic, non_uniform)| [dynamic, non_uniform]);
        let others = indexing.chain(OFTEN_UNDECLARED).filter(|it| !seen.contains(*it));
        all.extend(others.map(|it| (it, Cause::Undeclared)));
    }
    (declared, all)
}

fn check_declarations(cx: &Cx<'_>) {
    let Some(device) = consumer(cx) else { return };
    let all = cx.instructions().take_while(|inst| inst.op != Op::MemoryModel);
    let preamble: Vec<_> = all.filter(|inst| matches!(inst.op, Op::Capability | Op::Extension)).collect();
    let (declared, mut capabilities) = capabilities(cx, &preamble);
    capabilities.retain(|(capability, _)| lacks_capability(cx, device, *capability));
    let known_extensions = cx.extensions.iter().filter(|it| lacks_extension(cx, device, it.name()));
    let mut sought: Vec<_> = capabilities.iter().map(|(capability, _)| Sought::Capability(*capability)).collect();
    sought.extend(known_extensions.map(Sought::Extension));
    let uses: HashMap<Sought, FirstUse> = sought.iter().copied().zip(first_uses(cx, &sought, &declared)).collect();
    for (capability, cause) in capabilities {
        report_capability(cx, device, capability, cause, uses[&Sought::Capability(capability)]);
    }
    for inst in preamble.into_iter().filter(|inst| inst.op == Op::Extension) {
        let bytes = inst.string(0).bytes();
        let name = String::from_utf8_lossy(&bytes);
        if lacks_extension(cx, device, &name) {
            let known = Extension::from_name(&bytes);
            let first = known.and_then(|known| uses.get(&Sought::Extension(known)));
            let used = match first.and_then(|first| first.in_function.or(first.in_declaration)) {
                // Debug information is all over a module, and no line of the source asks for it.
                _ if known == Some(Extension::SPV_KHR_non_semantic_info) => Some(Place::MODULE),
                offset => offset.map(|offset| cx.inst_at(offset).into()),
            };
            report_extension(cx, device, inst, &name, used);
        }
    }
}

fn report_extension(cx: &Cx<'_>, device: &Device, declaration: Inst<'_>, name: &str, used: Option<Place>) {
    let (place, literal) = (used.unwrap_or(declaration.into()), declaration.string(0));
    let what = format_args!("the extension {literal}");
    let finding = match device.extension_enablers.get(name) {
        Some(enablers) => cx.need(&EXTENSION, place, enablers, what).vuid(8742),
        None => cx.need_unknown(&EXTENSION, place, name, what).vuid(8741),
    };
    _ = if used.is_some() { finding.related(declaration, "the extension is declared here") } else { finding.arg(0) };
}

fn report_capability(cx: &Cx<'_>, device: &Device, capability: Capability, cause: Cause<'_>, first: FirstUse) {
    let enablers = device.capability_enablers.get(&capability);
    let used = first.in_function.or(first.in_declaration).map(|offset| cx.inst_at(offset));
    let (place, declaration) = match (cause, used) {
        (Cause::Declared(inst), _) => (used.unwrap_or(inst), inst),
        (Cause::Implied(inst), Some(used)) if enablers.is_some() => (used, inst),
        (Cause::Undeclared, Some(used)) if first.in_function.is_some() => {
            let picked = dynamic_descriptor_index(cx, used).filter(|picked| picked.capability == capability);
            if let Some(enablers) = enablers {
                let what = format_args!("an undeclared use of {capability}");
                cx.need(&UNDECLARED, used, enablers, what).vuid(picked.map_or(0, |picked| picked.vuid));
            }
            return;
        }
        _ => return,
    };
    let what = format_args!("the capability {capability}");
    let finding = match enablers {
        Some(enablers) => cx.need(&CAPABILITY, place, enablers, what).vuid(8740),
        None => {
            // The layers leave one that no extension brings to their general check of the module.
            let is_core = capability.info().is_none_or(|info| info.needs.extensions().is_empty());
            let finding = cx.need_unknown(&CAPABILITY, place.into(), &capability.to_string(), what);
            finding.vuid(if is_core { 8737 } else { 8739 })
        }
    };
    _ = match cause {
        Cause::Implied(_) => finding.related(declaration, "this declares it implicitly"),
        _ if used.is_some() => finding.related(declaration, "the capability is declared here"),
        _ => finding.arg(0),
    };
}

fn check_address_bits(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(bits) = cx.address_width().filter(|_| cx.is_opencl() && consumer(cx).is_some()) else { return };
    cx.need_limit(&ADDRESS_BITS, inst, "CL_DEVICE_ADDRESS_BITS", bits, format_args!("addresses are {bits} bits wide"))
        .arg(0);
}
