//! Types that may be declared only once.

use crate::prelude::*;

rules! {
    error DUPLICATE = "type/duplicate", "SPIR-V 2.8",
        "Only arrays, structs and pointers, which decorations can tell apart, are declared twice with the same \
         operands.";
}

/// Up to here, looking at every earlier type is cheaper than building a table.
const MAX_TYPES_TO_SCAN: usize = 128;

#[rustfmt::skip]
const UNIQUE: &[Op] = &[
    Op::TypeVoid, Op::TypeBool, Op::TypeInt, Op::TypeFloat, Op::TypeVector, Op::TypeMatrix, Op::TypeImage,
    Op::TypeSampler, Op::TypeSampledImage, Op::TypeOpaque, Op::TypeFunction, Op::TypeEvent, Op::TypeDeviceEvent,
    Op::TypeReserveId, Op::TypeQueue, Op::TypePipe, Op::TypePipeStorage, Op::TypeNamedBarrier, Op::TypeTensorARM,
    Op::TypeGraphARM, Op::TypeCooperativeMatrixKHR, Op::TypeRayQueryKHR, Op::TypeBufferEXT, Op::TypeHitObjectNV,
    Op::TypeVectorIdEXT, Op::TypeHitObjectEXT, Op::TypeAccelerationStructureKHR, Op::TypeCooperativeMatrixNV,
    Op::TypeTensorLayoutNV, Op::TypeTensorViewNV, Op::TypeBufferSurfaceINTEL, Op::TypeTaskSequenceALTERA,
    Op::TypeVmeImageINTEL, Op::TypeAvcImePayloadINTEL, Op::TypeAvcRefPayloadINTEL, Op::TypeAvcSicPayloadINTEL,
    Op::TypeAvcMcePayloadINTEL, Op::TypeAvcMceResultINTEL, Op::TypeAvcImeResultINTEL,
    Op::TypeAvcImeResultSingleReferenceStreamoutINTEL, Op::TypeAvcImeResultDualReferenceStreamoutINTEL,
    Op::TypeAvcImeSingleReferenceStreaminINTEL, Op::TypeAvcImeDualReferenceStreaminINTEL, Op::TypeAvcRefResultINTEL,
    Op::TypeAvcSicResultINTEL,
];

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(UNIQUE, check_unique)],
    fast_paths: &[
        (&[Op::TypeVoid], |pass, words| fast_without_operands(pass, Op::TypeVoid, words)),
        (&[Op::TypeBool], |pass, words| fast_without_operands(pass, Op::TypeBool, words)),
        (&[Op::TypeSampler], |pass, words| fast_without_operands(pass, Op::TypeSampler, words)),
    ],
    covered: &[Op::TypeInt, Op::TypeFloat, Op::TypeVector, Op::TypeMatrix, Op::TypeFunction],
    ..Topic::of(RULES)
};

/// For each type that repeats an earlier one, the id of the first.
struct Originals(HashMap<Id, Id>);

impl Originals {
    fn of(cx: &Cx) -> Self {
        let (mut first_with, mut originals) = (HashMap::default(), HashMap::default());
        for ty in cx.types().filter(|ty| !(ty.is_pointer() || ty.is_array() || ty.is_struct())) {
            let first = *first_with.entry((ty.op(), ty.def().args())).or_insert(ty.id());
            if first != ty.id() {
                originals.insert(ty.id(), first);
            }
        }
        Self(originals)
    }
}

/// Whether the module opts out of the rule, with an extension that exists only for validators.
struct Waiver(bool);

impl Waiver {
    fn of(cx: &Cx) -> Self {
        let mut extensions = cx.instructions().filter(|inst| inst.op == Op::Extension);
        Self(extensions.any(|inst| *inst.string(0).bytes() == *b"SPV_VALIDATOR_ignore_type_decl_unique"))
    }
}

/// One of the fast paths for types, which gain 12% together.
#[inline(always)]
fn fast_without_operands(pass: &mut Indexer, op: Op, words: &[u32]) -> Outcome {
    fast::require(words.len() == 2)?;
    pass.declare_type(op, words)
}

fn check_unique(cx: &Cx, inst: Inst) {
    let ty = cx.ty(inst.result());
    if cx.type_infos[ty.index()].is_distinct {
        return;
    }
    let original = if ty.index() <= MAX_TYPES_TO_SCAN {
        let mut earlier = cx.types().take(ty.index().saturating_sub(1));
        earlier
            .find(|other| other.op() == inst.op && other.traits() == ty.traits() && other.def().args() == inst.args())
            .map(Ty::id)
    } else {
        cx.memo(|| Originals::of(cx)).0.get(&ty.id()).copied()
    };
    if let Some(original) = original.filter(|_| !cx.memo(|| Waiver::of(cx)).0) {
        report!(cx, DUPLICATE, inst, "{} declares {} again", ty.id(), cx.ty(original))
            .related(cx.def(original), "first declared here")
            .help(text!("remove it, and use {original} in its place"))
            .poisons();
    }
}
