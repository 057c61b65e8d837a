//! Versions, capabilities and extensions: what a module declares, and whether that covers what it uses.

use std::fmt::Display;

use spvcheck_binary::{Decoded, Instructions, LiteralString, RawInstruction};
use spvcheck_grammar::{
    Capability, Decoration, Enumerant, ExecutionMode, Extension, GroupOperation, Kind, Needs, Op, StorageClass, Version,
};

use super::Indexer;
use super::enablers::{Enabled, needed_capabilities};
use spvcheck_module::wording::OneOf;

rules! {
    error CAPABILITY = "capability/missing", "SPIR-V 2.1",
        "An instruction or enumerant is used only if one of the capabilities that enable it is declared.",
        vuids [10689, 10690, 10691];
    error EXTENSION = "extension/missing", "SPIR-V 2.22",
        "What an extension adds is used only with that extension, or in a SPIR-V version that has made it core.";
    error TOO_OLD = "version/too-old", "SPIR-V 2.22",
        "An instruction or enumerant is not used in a module older than the version that introduced it.";
    error REMOVED = "version/removed", "SPIR-V 2.22",
        "An instruction or enumerant is not used in a module newer than the last version that has it.";
    error RESERVED = "version/reserved", "SPIR-V 2.22", "Reserved instructions are not used.";
}

const STORAGE_16_BIT: &[Capability] = &[
    Capability::StorageBuffer16BitAccess,
    Capability::UniformAndStorageBuffer16BitAccess,
    Capability::StoragePushConstant16,
    Capability::StorageInputOutput16,
];

impl Indexer<'_, '_> {
    /// Looks ahead, because a capability can need an extension, which is declared after it.
    pub(super) fn read_declarations(&mut self) {
        let mut instructions = Instructions::of(self.module.words);
        while instructions.next_whole().is_some_and(|raw| self.declare(&raw)) {}
        if self.fast_paths.is_on {
            self.enabled = Enabled::by(&self.module);
        }
    }

    /// False if `raw` declares neither a capability nor an extension.
    #[inline(always)]
    pub(super) fn declare(&mut self, raw: &RawInstruction<'_>) -> bool {
        let last = 1 + usize::from(matches!(raw.op(), Op::ConditionalCapabilityINTEL | Op::ConditionalExtensionINTEL));
        match raw.op() {
            Op::Capability | Op::ConditionalCapabilityINTEL => {
                self.module.capabilities.declare(Capability(raw.word(last)))
            }
            Op::Extension | Op::ConditionalExtensionINTEL => {
                self.declare_extension(raw.words.get(last..).unwrap_or_default())
            }
            _ => return false,
        }
        true
    }

    #[inline(never)]
    fn declare_extension(&mut self, name: &[u32]) {
        if let Some(extension) = Extension::from_name(&LiteralString::starting(name).unwrap_or_default().bytes()) {
            self.module.extensions.insert(extension);
        }
    }

    #[inline]
    pub(super) fn is_core_and_enabled(&self, needs: &Needs) -> bool {
        (needs.since..=needs.until).contains(&self.module.version())
            && (needs.capabilities().is_empty() || self.module.has_any(needs.capabilities()))
    }

    #[inline(never)]
    pub(super) fn check_opcode_is_available(&self, raw: &RawInstruction<'_>) {
        let (op, module) = (raw.op(), &self.module);
        let Some(needs) = op.info().map(|info| &info.needs).filter(|needs| !self.is_core_and_enabled(needs)) else {
            return;
        };
        let is_sparse_projection =
            (Op::ImageSparseSampleProjImplicitLod..=Op::ImageSparseSampleProjDrefExplicitLod).contains(&op);
        if is_sparse_projection
            || (needs.since == Version::NEVER && needs.capabilities().is_empty() && needs.extensions().is_empty())
        {
            report!(self.findings, RESERVED, raw, "{op} is reserved, and no version or extension allows it");
            return;
        }
        let is_amd_ballot = needs.extensions().contains(&Extension::SPV_AMD_shader_ballot);
        if !(is_amd_ballot && module.has_extension(Extension::SPV_AMD_shader_ballot)) {
            self.check_capabilities(raw, 0, op, needs.capabilities());
        }
        // The capability that enables an instruction has had its own version checked, unless it is as old as Shader.
        if needs.capabilities().is_empty() || op == Op::TerminateInvocation || module.version() > needs.until {
            self.check_version(raw, 0, op, needs);
        }
    }

    #[inline(never)]
    pub(super) fn check_enumerant_is_available(
        &self,
        raw: &RawInstruction<'_>,
        operand: Decoded,
        enumerant: &Enumerant,
    ) {
        let (module, needs) = (&self.module, &enumerant.needs);
        let capabilities = match operand.kind {
            Kind::GroupOperation
                if enumerant.value <= GroupOperation::ExclusiveScan.0
                    && module.has_extension(Extension::SPV_AMD_shader_ballot) =>
            {
                &[]
            }
            kind => needed_capabilities(kind as usize, enumerant),
        };
        let what = format_args!("{} {}", operand.kind.info().name, enumerant.name());
        if self.check_capabilities(raw, operand.start, what, capabilities) {
            self.check_version(raw, operand.start, what, needs);
        }
    }

    /// Vulkan has rounding modes only for 16-bit storage, which the grammar cannot say.
    pub(super) fn check_rounding_mode_is_available(&self, raw: &RawInstruction<'_>, word: usize) {
        if self.settings.is_vulkan() {
            self.check_capabilities(
                raw,
                word,
                format_args!("Decoration {}", Decoration::FPRoundingMode),
                STORAGE_16_BIT,
            );
        }
    }

    /// False if it reported an error.
    fn check_capabilities(
        &self,
        raw: &RawInstruction<'_>,
        word: usize,
        what: impl Display,
        any_of: &[Capability],
    ) -> bool {
        if any_of.is_empty() || self.module.has_any(any_of) {
            return true;
        }
        let mut requested = self.requested.get();
        if requested.contains_any(any_of) {
            return false;
        }
        let finding = report!(
            self.findings,
            CAPABILITY,
            raw,
            "{what} needs the capability {}, which the module does not declare",
            OneOf(any_of)
        )
        .word(word)
        .vuid(tile_shading_vuid(raw, word, any_of));
        let allowed = &self.settings.environment.capabilities;
        let is_usable = |capability: &&Capability| {
            allowed.as_ref().is_none_or(|allowed| allowed.contains(**capability))
                || capability.info().is_some_and(|info| !info.needs.extensions().is_empty())
        };
        if !finding.is_recorded() {
            return true;
        }
        let usable = any_of.iter().find(is_usable);
        requested.insert(*usable.unwrap_or(&any_of[0]));
        self.requested.set(requested);
        let Some(capability) = usable else { return false };
        let extension = capability
            .info()
            .filter(|info| !self.is_provided(&info.needs))
            .and_then(|info| info.needs.extensions().last());
        match extension {
            Some(extension) => {
                finding.help(format_args!("declare `OpCapability {capability}` and `OpExtension \"{extension}\"`"))
            }
            None => finding.help(format_args!("declare `OpCapability {capability}`")),
        };
        false
    }

    pub(super) fn is_provided(&self, needs: &Needs) -> bool {
        self.module.version() >= needs.since || self.module.extensions.contains_any(needs.extensions())
    }

    fn check_version(&self, raw: &RawInstruction<'_>, word: usize, what: impl Display, needs: &Needs) {
        let (version, extensions, Needs { since, until, .. }) = (self.module.version(), needs.extensions(), *needs);
        if version > until {
            report!(
                self.findings,
                REMOVED,
                raw,
                "{what} was removed after SPIR-V {until}, and the module is SPIR-V {version}"
            )
            .word(word);
        } else if !self.is_provided(needs) {
            let listed = OneOf(extensions);
            match (extensions.last(), since == Version::NEVER) {
                // Its capability stands for its extension.
                (None, true) => {}
                (None, false) => drop(
                    report!(
                        self.findings,
                        TOO_OLD,
                        raw,
                        "{what} needs SPIR-V {since}, but the module is SPIR-V {version}"
                    )
                    .word(word),
                ),
                (Some(extension), is_never_core) => {
                    let or_version = if is_never_core {
                        String::new()
                    } else {
                        format!(", or SPIR-V {since} rather than {version}")
                    };
                    report!(self.findings, EXTENSION, raw, "{what} needs the extension {listed}{or_version}")
                        .word(word)
                        .help(format_args!("declare `OpExtension \"{extension}\"`"));
                }
            }
        }
    }
}

/// Vulkan has an id of its own for each storage class and mode that needs TileShadingQCOM.
fn tile_shading_vuid(raw: &RawInstruction<'_>, word: usize, needed: &[Capability]) -> u32 {
    match raw.word(word) {
        _ if needed != [Capability::TileShadingQCOM] => 0,
        value if value == StorageClass::TileAttachmentQCOM.0 => 10689,
        value if value == ExecutionMode::NonCoherentTileAttachmentReadQCOM.0 => 10690,
        value if value == ExecutionMode::TileShadingRateQCOM.0 => 10691,
        _ => 0,
    }
}
