//! Imports of extended sets, and what holds for the instructions of any set.

use std::ops::RangeInclusive;

use crate::prelude::*;

rules! {
    error EXTENSION = "import/missing-extension", "SPV_KHR_non_semantic_info",
        "Before SPIR-V 1.6, importing a NonSemantic set needs the SPV_KHR_non_semantic_info extension.";
    error VERSION = "import/version", "Extended instruction set specifications",
        "The name of a versioned set ends in a version that exists, as a decimal number.";
    error TOO_NEW = "import/instruction-too-new", "Extended instruction set specifications",
        "An extended instruction, and each of its operands, exists in the version of the set that is imported.",
        lenient [NEWER_CLSPV];
    error SEMANTIC = "import/forward-refs-in-semantic-set", "SPV_KHR_relaxed_extended_instruction",
        "OpExtInstWithForwardRefsKHR is only for non-semantic sets.";
    error NOTHING_AHEAD = "import/no-forward-ref", "SPV_KHR_relaxed_extended_instruction",
        "OpExtInstWithForwardRefsKHR has an operand that is defined later. Without one, OpExtInst is the instruction to use.";
    warning OPENCL_STD = "import/opencl-std-memory-model", "OpenCL.std 1", "Only a module with the OpenCL memory model imports OpenCL.std.",
        evidence Evidence::KHRONOS_TESTS;
    error OPENCL_SET = "opencl/instruction-set", "OpenCL Environment, Extended Instruction Sets and OpenCL Extensions",
        "A module imports OpenCL.std, non-semantic sets, and debug information where the device takes it.";
    pedantic ARGUMENTS = "limit/extended-arguments", "SPIR-V 2.17",
        "An extended instruction has at most 255 operands, which is all that a driver must take.",
        evidence Evidence::compiler("llvm-spirv writes one for the debug information of an enumeration of more than about 125 values.");
}

const NEWER_CLSPV: Leniency = Leniency::at(
    Evidence::compiler("clspv imports version 5, and writes them for local variables and for some samplers."),
    "Clspv instructions of version 6 and later",
    |module, _, inst| {
        inst.op == Op::ExtInst
            && module.imported_set(Id(inst.word(3))) == Some(ExtSet::ClspvReflection)
            && inst.ext_opcode() >= ClspvReflection::NormalizedSamplerMaskPushConstant.0
    },
);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ExtInstImport], check_memory_model),
        (&[Op::ExtInstImport], check_import),
        (&[Op::ExtInstWithForwardRefsKHR], check_forward_references),
    ],
    fast_paths: &[(&[Op::ExtInstImport], fast_import)],
    ..Topic::of(RULES)
};

pub(super) static OPENCL_TOPIC: Topic = Topic {
    applies: Settings::is_opencl,
    handlers: &[(&[Op::ExtInstImport], check_opencl_set)],
    covered: &[Op::ExtInstImport],
    ..Topic::of(&[])
};

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| ARGUMENTS.is_on(settings),
    handlers: &[(&[Op::ExtInst], check_argument_count)],
    ..Topic::of(&[])
};

/// With the fast paths for capabilities and the memory model, it gains 4.6% on kernels, and 1.1% in all.
fn fast_import(pass: &mut Indexer, words: &[u32]) -> Outcome {
    Some(pass.import(words)? == if pass.settings.is_opencl() { ExtSet::OpenCl } else { ExtSet::Glsl })
}

fn known_versions(set: ExtSet) -> Option<RangeInclusive<u32>> {
    match set {
        ExtSet::ClspvReflection | ExtSet::ArmExperimentalMl => Some(1..=set.info().revision),
        // Later versions only add to it, and a reader skips what it does not know.
        ExtSet::ShaderDebugInfo => Some(100..=u32::MAX),
        _ => None,
    }
}

/// The number after the stem of the set's name.
fn version_of(import: Inst<'_>, set: ExtSet) -> Option<u32> {
    // Many instructions ask, so a name padded with zeros must not make each of them slow.
    const MAX_WORDS: usize = 16;
    let name = (import.arg_count() <= MAX_WORDS).then(|| import.string(0).bytes())?;
    let digits = name.get(set.info().name.len() - 1..).filter(|digits| !digits.is_empty())?;
    digits.iter().try_fold(0u32, |number, digit| number.checked_mul(10)?.checked_add(char::from(*digit).to_digit(10)?))
}

fn check_import(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(set) = cx.imported_set(inst.result()).filter(|set| *set != ExtSet::Glsl) else { return };
    let name = inst.string(0);
    if set.is_non_semantic()
        && cx.version() < Version::new(1, 6)
        && !cx.has_extension(Extension::SPV_KHR_non_semantic_info)
    {
        report!(cx, EXTENSION, inst, "importing {name} needs SPV_KHR_non_semantic_info before SPIR-V 1.6")
            .arg(0)
            .help("add OpExtension \"SPV_KHR_non_semantic_info\"");
    }
    if let Some(known) = known_versions(set)
        && !version_of(inst, set).is_some_and(|version| known.contains(&version))
    {
        report_version(cx, inst, known);
    }
}

#[cold]
fn report_version(cx: &Cx<'_>, import: Inst<'_>, known: RangeInclusive<u32>) {
    let is_extended = |user: &Inst<'_>| matches!(user.op, Op::ExtInst | Op::ExtInstWithForwardRefsKHR);
    let wanted = match known.into_inner() {
        (first, u32::MAX) => format!("{first} or later"),
        (first, last) => format!("between {first} and {last}"),
    };
    let finding = report!(cx, VERSION, import, "{} must end in a version {wanted}", import.string(0)).arg(0).poisons();
    if let Some(user) = cx.users_of(import.result()).find(is_extended) {
        finding.related(user, "first used here");
    }
}

/// Reports `what`, a part of `inst`, unless the import has at least version `since`.
pub(super) fn check_version(cx: &Cx<'_>, inst: Inst<'_>, since: u32, what: &str) {
    let import = cx.def(Id(inst.word(3)));
    if let Some(version) = inst.set.and_then(|set| version_of(import, set)).filter(|version| *version < since) {
        report!(cx, TOO_NEW, inst, "{what} needs version {since} of its set, but version {version} is imported")
            .related(import, "imported here");
    }
}

fn check_forward_references(cx: &Cx<'_>, inst: Inst<'_>) {
    let import = cx.def(Id(inst.word(3)));
    if !cx.imported_set(import.result()).is_some_and(ExtSet::is_non_semantic) {
        report!(cx, SEMANTIC, inst, "{inst} is only for non-semantic sets, but {} is not one", import.string(0))
            .word(3);
    } else if inst.ids_from(0).all(|(_, id)| cx.def(id).offset < inst.offset) {
        report!(cx, NOTHING_AHEAD, inst, "every operand of this {inst} is already defined").help("use OpExtInst");
    }
}

fn check_memory_model(cx: &Cx<'_>, inst: Inst<'_>) {
    let model = cx.memory_model;
    if cx.imported_set(inst.result()) == Some(ExtSet::OpenCl) && model != MemoryModel::OpenCL && !cx.is_opencl() {
        report!(cx, OPENCL_STD, inst, "OpenCL.std needs the OpenCL memory model, but the module's is {model}").arg(0);
    }
}

fn check_argument_count(cx: &Cx<'_>, inst: Inst<'_>) {
    const MAX_ARGUMENTS: usize = 255;
    let count = inst.arg_count();
    // A driver can drop a non-semantic instruction unread.
    if count > MAX_ARGUMENTS && !cx.is(inst.result(), IdFlags::NON_SEMANTIC) {
        report!(cx, ARGUMENTS, inst, "{inst} has {count} operands, above the limit of {MAX_ARGUMENTS}")
            .arg(MAX_ARGUMENTS);
    }
}

fn check_opencl_set(cx: &Cx<'_>, inst: Inst<'_>) {
    match cx.imported_set(inst.result()) {
        Some(ExtSet::OpenClDebugInfo) if cx.settings.has_device() => {
            cx.need(&OPENCL_SET, inst, &["cl_khr_spirv_extended_debug_info"], "importing OpenCL.DebugInfo.100").arg(0);
        }
        Some(set) if set != ExtSet::OpenCl && !set.is_non_semantic() && !set.is_debug_info() => {
            report!(cx, OPENCL_SET, inst, "OpenCL does not have the instruction set {}", inst.string(0)).arg(0);
        }
        _ => {}
    }
}
