//! What the decorations of extensions can be put on, other than those of inputs and outputs.

use Capability as C;
use Decoration as D;
use foldhash::HashMap;
use spvcheck_module::Subject;

use crate::prelude::*;

rules! {
    error TARGET = "decoration/extension-target", "The extension that adds the decoration",
        "A decoration from an extension is on the kind of id that the extension names: UTFEncodedKHR on an array of \
         8-bit integers, BankNV on a push constant variable, and so on.",
        lenient [BANK_ON_BLOCK, FPGA_MEMORY];
    error CONFLICT = "decoration/extension-conflict", "SPV_EXT_shader_tile_image; Intel's and Altera's extensions",
        "Decorations from extensions do not contradict each other or an execution mode, and no two variables have one \
         HostAccessINTEL name.";
    error VALUE = "decoration/extension-value", "SPV_ALTERA_fpga_invocation_pipelining_attributes, SPV_INTEL_fp_max_error",
        "An initiation interval and a maximum error are above 0.";
}

const BANK_ON_BLOCK: Leniency = Leniency::at(
    Evidence::compiler("glslang writes it for a push constant block with `layout(bank = N)`."),
    "`BankNV` on a Block",
    |module, _, inst| inst.op == Op::Decorate && D(inst.arg(1)) == D::BankNV && module.ty(inst.id(0)).is_block(),
);

const FPGA_MEMORY: Leniency = Leniency::at(
    Evidence::compiler("llvm-spirv writes it for SYCL's FPGA memory attributes and I/O pipes."),
    "An FPGA memory attribute or `IOPipeStorageALTERA` on any pointer",
    |module, _, inst| {
        let kinds = [MEMORY_ATTRIBUTES, ARRAY_ATTRIBUTES, &[D::IOPipeStorageALTERA]];
        kinds.iter().any(|kinds| kinds.contains(&D(inst.arg(1)))) && module.arg_type(inst, 0).is_pointer()
    },
);

#[rustfmt::skip]
const MEMORY_ATTRIBUTES: &[D] = &[
    D::RegisterALTERA, D::MemoryALTERA, D::NumbanksALTERA, D::BankwidthALTERA, D::MaxPrivateCopiesALTERA,
    D::SinglepumpALTERA, D::DoublepumpALTERA, D::MaxReplicatesALTERA, D::SimpleDualPortALTERA, D::MergeALTERA,
    D::BankBitsALTERA, D::ForcePow2DepthALTERA, D::TrueDualPortALTERA,
];
const ARRAY_ATTRIBUTES: &[D] = &[D::StridesizeALTERA, D::WordsizeALTERA];

pub(crate) static TOPIC: Topic = Topic {
    module: &[check_decorations],
    capabilities: &[
        C::ConstantDataKHR,
        C::FloatControls2,
        C::Float8EXT,
        C::ShaderInvocationReorderEXT,
        C::TileImageColorReadAccessEXT,
        C::PushConstantBanksNV,
        C::ShaderEnqueueAMDX,
        C::CacheControlsINTEL,
        C::FPMaxErrorINTEL,
        C::GlobalVariableHostAccessINTEL,
        C::FPGAArgumentInterfacesALTERA,
        C::FPGABufferLocationALTERA,
        C::FPGAClusterAttributesALTERA,
        C::FPGAClusterAttributesV2ALTERA,
        C::FPGADSPControlALTERA,
        C::FPGAInvocationPipeliningAttributesALTERA,
        C::FPGALatencyControlALTERA,
        C::FPGAMemoryAccessesALTERA,
        C::FPGAMemoryAttributesALTERA,
        C::GlobalVariableFPGADecorationsALTERA,
        C::IOPipesALTERA,
        C::LoopFuseALTERA,
        C::RuntimeAlignedAttributeALTERA,
    ],
    ..Topic::of(RULES)
};

/// What a decoration is on. For a member, `op` is `OpNop` and `ty` the member's type.
#[derive(Clone, Copy)]
struct Target<'c> {
    cx: &'c Cx<'c>,
    id: Id,
    def: Inst<'c>,
    op: Op,
    /// The type that it declares, or that of its value.
    ty: Ty<'c>,
    is_member: bool,
}

impl<'c> Target<'c> {
    fn of(cx: &'c Cx<'c>, decorated: Decorated<'_>) -> Self {
        let (id, def) = (decorated.target, cx.def(decorated.target));
        let (op, ty) = match decorated.member() {
            Some(member) => (Op::Nop, cx.ty(id).member(member as usize)),
            None if cx.is(id, IdFlags::TYPE) => (def.op, cx.ty(id)),
            None if def.op == Op::SpecConstantOp => (def.as_operation().op, cx.type_of(id)),
            None => (def.op, cx.type_of(id)),
        };
        Self { cx, id, def, op, ty, is_member: decorated.member().is_some() }
    }

    fn is_value(self) -> bool {
        !self.is_member && self.cx.is(self.id, IdFlags::VALUE)
    }

    fn is_pointer(self) -> bool {
        self.is_value() && self.ty.is_pointer()
    }

    fn points_into(self, classes: &[StorageClass]) -> bool {
        self.is_value() && self.ty.storage().is_some_and(|storage| classes.contains(&storage))
    }

    fn is_variable(self) -> bool {
        self.cx.is_variable(self.id)
    }

    fn is_global(self) -> bool {
        self.cx.is(self.id, IdFlags::GLOBAL_VARIABLE)
    }

    fn is_kernel_parameter(self) -> bool {
        self.op == Op::FunctionParameter && self.cx.function_at(self.def).is_some_and(|owner| owner.is_entry_point)
    }

    fn works_on_floats(self) -> bool {
        const FLOATS: Contains = Contains::FLOAT16
            .union(Contains::FLOAT32)
            .union(Contains::FLOAT64)
            .union(Contains::BFLOAT16)
            .union(Contains::FLOAT8)
            .union(Contains::SUB_BYTE_FLOAT);
        let has_floats = |ty: Ty<'_>| ty.contains(FLOATS) || ty.pointee().contains(FLOATS);
        let mut found = has_floats(self.cx.result_type(self.def));
        if !found && self.cx.afford(self.def.arg_count(), self.def) {
            self.cx.for_each_id(self.def, |_, id| found |= has_floats(self.cx.type_of(id)));
        }
        found
    }
}

type Placement = (&'static [D], &'static str, fn(Target<'_>) -> bool);

#[rustfmt::skip]
static PLACES: &[Placement] = &[
    (&[D::UTFEncodedKHR], "an array type of 8-bit integers", |it| {
        matches!(it.op, Op::TypeArray | Op::TypeRuntimeArray) && INT.bits(8).matches(it.ty.inner())
    }),
    (&[D::SaturatedToLargestFloat8NormalConversionEXT], "a conversion to Float8E4M3EXT or Float8E5M2EXT", |it| {
        let encoding = it.ty.scalar().def().optional_arg(1).filter(|_| it.ty.is_float()).map(FPEncoding);
        matches!(it.op, Op::FConvert | Op::ConvertSToF | Op::ConvertUToF)
            && matches!(encoding, Some(FPEncoding::Float8E4M3EXT | FPEncoding::Float8E5M2EXT))
    }),
    (&[D::FPFastMathMode], "an instruction that takes or gives floats", |it| {
        it.is_member || !it.cx.has(C::FloatControls2) || it.works_on_floats()
    }),
    (&[D::FPMaxErrorDecorationINTEL], "an instruction that takes or gives floats", |it| it.is_value() && it.works_on_floats()),
    (&[D::HitObjectShaderRecordBufferEXT], "a variable", |it| it.is_variable()),
    (&[D::BankNV, D::MemberOffsetNV], "a PushConstant variable", |it| {
        it.is_variable() && it.points_into(&[StorageClass::PushConstant])
    }),
    (
        &[
            D::NodeMaxPayloadsAMDX, D::NodeSharesPayloadLimitsWithAMDX, D::PayloadNodeNameAMDX,
            D::PayloadNodeBaseIndexAMDX, D::PayloadNodeSparseArrayAMDX, D::PayloadNodeArraySizeAMDX,
        ],
        "an OpTypeNodePayloadArrayAMDX",
        |it| it.op == Op::TypeNodePayloadArrayAMDX,
    ),
    (&[D::TrackFinishWritingAMDX], "a struct type", |it| it.op == Op::TypeStruct),
    (&[D::PayloadDispatchIndirectAMDX], "a member of one to three unsigned integers of at most 32 bits", |it| {
        it.is_member && UINT.or_vector().lanes(&[2, 3]).widths(&[8, 16, 32]).matches(it.ty)
    }),
    (&[D::CacheControlLoadINTEL], "a Function, UniformConstant, CrossWorkgroup or Generic pointer", |it| {
        it.points_into(CACHED)
    }),
    (&[D::CacheControlStoreINTEL], "a Function, CrossWorkgroup or Generic pointer", |it| it.points_into(&CACHED[1..])),
    (&[D::HostAccessINTEL, D::ImplementInRegisterMapALTERA], "a global variable", |it| it.is_global()),
    (&[D::InitModeALTERA], "a global variable with an initializer", |it| {
        it.is_global() && it.def.arg_count() > 1 + usize::from(it.op == Op::UntypedVariableKHR)
    }),
    (
        &[D::ConduitKernelArgumentALTERA, D::RegisterMapKernelArgumentALTERA, D::StableKernelArgumentALTERA],
        "a parameter of an entry point",
        |it| it.is_kernel_parameter(),
    ),
    (
        &[
            D::MMHostInterfaceAddressWidthALTERA, D::MMHostInterfaceDataWidthALTERA, D::MMHostInterfaceLatencyALTERA,
            D::MMHostInterfaceReadWriteModeALTERA, D::MMHostInterfaceMaxBurstALTERA, D::MMHostInterfaceWaitRequestALTERA,
        ],
        "a pointer parameter of an entry point",
        |it| it.is_kernel_parameter() && it.is_pointer(),
    ),
    (
        &[
            D::StallEnableALTERA, D::StallFreeALTERA, D::MathOpDSPModeALTERA, D::InitiationIntervalALTERA,
            D::MaxConcurrencyALTERA, D::PipelineEnableALTERA, D::FuseLoopsInFunctionALTERA,
        ],
        "a function",
        |it| it.op == Op::Function,
    ),
    (
        &[
            D::BufferLocationALTERA, D::BurstCoalesceALTERA, D::CacheSizeALTERA, D::DontStaticallyCoalesceALTERA,
            D::PrefetchALTERA,
        ],
        "a pointer",
        |it| it.is_pointer() || it.is_member && it.ty.is_pointer(),
    ),
    (&[D::LatencyControlLabelALTERA, D::LatencyControlConstraintALTERA], "a pointer or a pipe", |it| {
        it.is_pointer() || it.is_value() && it.ty.op() == Op::TypePipe
    }),
    (MEMORY_ATTRIBUTES, "a variable or a member", |it| it.is_member || it.is_variable()),
    (ARRAY_ATTRIBUTES, "a variable or a member that is an array", |it| {
        if it.is_member { it.ty.is_array() } else { it.is_variable() && it.cx.variable_type(it.def).is_array() }
    }),
    (&[D::IOPipeStorageALTERA], "an OpConstantPipeStorage", |it| it.op == Op::ConstantPipeStorage),
];

const CACHED: &[StorageClass] =
    &[StorageClass::UniformConstant, StorageClass::Function, StorageClass::CrossWorkgroup, StorageClass::Generic];

const RIVALS: [(D, D); 2] =
    [(D::StallFreeALTERA, D::StallEnableALTERA), (D::RegisterMapKernelArgumentALTERA, D::ConduitKernelArgumentALTERA)];

fn check_decorations(cx: &Cx<'_>) {
    let mut host_names = HashMap::default();
    for decorated in cx.all_decorations() {
        let (kind, target) = (decorated.kind, Target::of(cx, decorated));
        if target.def.offset == 0 || target.op == Op::DecorationGroup || target.is_member && !target.ty.exists() {
            continue;
        }
        if let Some((_, wanted, fits)) = PLACES.iter().find(|(kinds, ..)| kinds.contains(&kind))
            && !fits(target)
        {
            report_target(decorated, kind, wanted, target);
            continue;
        }
        check_meaning(decorated, target);
        if kind == D::HostAccessINTEL && cx.afford(decorated.parameters().len(), decorated) {
            let first: Decorated<'_> = *host_names.entry(decorated.parameters().get(1..)).or_insert(decorated);
            if first.target != target.id {
                report!(cx, CONFLICT, decorated, "{} and {} have one name for the host", first.target, target.id)
                    .arg(1)
                    .related(first, "the first is here");
            }
        }
    }
}

fn report_target(decorated: Decorated<'_>, kind: impl std::fmt::Display, wanted: &str, target: Target<'_>) {
    let (Target { cx, id, def, ty, .. }, subject) = (target, Subject::of(decorated));
    match () {
        () if target.is_member => {
            report!(cx, TARGET, decorated, "{kind} is for {wanted}, but {subject} is a member of type {ty}")
        }
        () if ty.exists() => report!(cx, TARGET, decorated, "{kind} is for {wanted}, but {id} is {ty} from {def}"),
        () => report!(cx, TARGET, decorated, "{kind} is for {wanted}, but {id} comes from {def}"),
    }
    .word(1)
    .declaration(cx, id);
}

static READS_OUT_OF_ORDER: EntryFilter =
    EntryFilter(|_, entry| entry.has_mode(ExecutionMode::NonCoherentColorAttachmentReadEXT));

fn check_meaning(decorated: Decorated<'_>, target: Target<'_>) {
    const ALIGNED: FunctionParameterAttribute = FunctionParameterAttribute::RuntimeAlignedALTERA;
    let (Target { cx, id, .. }, kind, value) = (target, decorated.kind, decorated.value());
    let rival = RIVALS.iter().find(|(own, _)| *own == kind).and_then(|(_, rival)| cx.decorations(id).get(*rival));
    if let Some(rival) = rival {
        report!(cx, CONFLICT, decorated, "{id} cannot be both {kind} and {}", rival.kind)
            .related(rival, format_args!("{} is given here", rival.kind));
    }
    let is_positive = match kind {
        D::InitiationIntervalALTERA => value != 0,
        D::FPMaxErrorDecorationINTEL => f32::from_bits(value) > 0.0,
        _ => true,
    };
    if !is_positive {
        report!(cx, VALUE, decorated, "the {kind} of {id} must be above 0").arg(0);
    } else if kind == D::FuncParamAttr && value == ALIGNED.0 {
        if target.op != Op::FunctionParameter || !target.is_pointer() {
            report_target(decorated, ALIGNED, "a pointer parameter", target);
        }
    } else if kind == D::Coherent
        && target.points_into(&[StorageClass::TileImageEXT])
        && let Some(reached) = cx.users_of(id).find_map(|user| cx.reached_by(user, &READS_OUT_OF_ORDER))
    {
        report!(cx, CONFLICT, decorated, "{id} cannot be Coherent, as {reached} has NonCoherentColorAttachmentReadEXT")
            .related(reached.entry, "the entry point is declared here");
    }
}
