//! Access chains.

use spvcheck_module::DecorationList;
use spvcheck_module::pointers::{
    Chain, has_explicit_layout, is_block_array, member_index, original_of, variable_pointer_capability,
};

use crate::prelude::*;

rules! {
    guard RESULT_KIND = "access-chain/result-not-a-pointer", "SPIR-V OpAccessChain; SPV_KHR_untyped_pointers",
        "An access chain gives a typed pointer, and an untyped access chain an untyped one.";
    guard BASE = "access-chain/base-not-a-pointer", "SPIR-V OpAccessChain; SPV_KHR_untyped_pointers",
        "An access chain starts from a pointer, which is typed unless the chain is untyped.";
    guard BASE_TYPE = "access-chain/base-type", "SPV_KHR_untyped_pointers", "The Base Type of an untyped access chain is a type other than a pointer.";
    error STORAGE = "access-chain/storage-class", "SPIR-V OpAccessChain", "An access chain's result points into the storage class of its base.";
    error RESULT_TYPE = "access-chain/result-type", "SPIR-V OpAccessChain", "An access chain's result points to the type that its indexes reach.";
    error INDEX_TYPE = "access-chain/index-type", "SPIR-V OpAccessChain", "The indexes and the Element of an access chain are integer scalars.";
    error TOO_DEEP = "access-chain/too-many-indexes", "SPIR-V OpAccessChain", "Each index selects from a composite.";
    error MEMBER = "access-chain/member-not-constant", "SPIR-V OpAccessChain", "An index into a struct is a constant that cannot be specialized.";
    error NO_MEMBER = "access-chain/member-out-of-range", "SPIR-V OpAccessChain", "An index into a struct names a member that the struct has.";
    error NEGATIVE = "access-chain/negative-index", "SPIR-V 2.16.1", "A constant index from a logical pointer is not negative.";
    error LIMIT = "limit/access-chain-indexes", "SPIR-V 2.17", "The number of indexes in an access chain is within the limit, 255 by default.";
    error STRIDE = "access-chain/missing-stride", "SPIR-V OpPtrAccessChain",
        "To step over elements in explicitly laid out memory, the base's pointer type has an ArrayStride.";
    error BLOCK_ELEMENT = "access-chain/element-of-block", "SPIR-V OpPtrAccessChain", "The Element is 0 where the base points to a block.";
    error ELEMENT_STORAGE = "access-chain/element-storage-class", "Vulkan, Standalone SPIR-V Validation",
        "OpPtrAccessChain steps through PhysicalStorageBuffer memory or, with variable pointers, StorageBuffer or Workgroup memory.",
        vuids [7650, 7651, 7652];
    error BLOCK_ARRAY = "access-chain/reinterpreted-block-array", "SPV_KHR_untyped_pointers",
        "An untyped access chain does not treat an array of blocks as another type, or another type as one.";
    error RESULT_STRIDE = "access-chain/result-stride", "SPIR-V OpAccessChain",
        "Where a chain ends at an array's element, an ArrayStride on its pointer type is that of the array. For an array \
         of blocks, see decoration/stride-on-block-pointer.";
    pedantic NOT_COMPOSITE = "access-chain/base-not-a-composite", "SPIR-V OpAccessChain", "An access chain starts from a composite, even without indexes.",
        evidence Evidence::KHRONOS_TESTS;
    pedantic NULL_INDEX = "access-chain/null-member-index", "SPIR-V OpAccessChain", "An index into a struct is an OpConstant, not an OpConstantNull.",
        evidence Evidence::compiler("clang's SPIR-V back end selects the first member of a struct with OpConstantNull.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (
            &[Op::AccessChain, Op::InBoundsAccessChain],
            guarded!(check_chain, Chain { is_untyped: false, has_element: false }),
        ),
        (
            &[
                Op::PtrAccessChain,
                Op::InBoundsPtrAccessChain,
                Op::UntypedAccessChainKHR,
                Op::UntypedInBoundsAccessChainKHR,
                Op::UntypedPtrAccessChainKHR,
                Op::UntypedInBoundsPtrAccessChainKHR,
            ],
            |cx, inst| _ = Chain::of(inst.op).map(|chain| check_chain(cx, inst, chain)),
        ),
    ],
    fast_paths: &[(&[Op::AccessChain], fast_chain), (&[Op::InBoundsPtrAccessChain], fast_pointer_step)],
    module: &[check_strides],
    features: Features::ARRAY_STRIDES,
    ..Topic::of(RULES)
};

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(&[&NOT_COMPOSITE, &NULL_INDEX]),
    handlers: &[(
        &[Op::AccessChain, Op::InBoundsAccessChain, Op::PtrAccessChain, Op::InBoundsPtrAccessChain],
        check_pedantic,
    )],
    ..Topic::of(&[])
};

const TYPED: Pattern = ANY.forms(Traits::TYPED_POINTER);
const UNTYPED: Pattern = ANY.forms(Traits::UNTYPED_POINTER);

/// Gains 4.9%.
fn fast_chain(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, ty, id, base, indexes @ ..] = words else { return None };
    pass.enter_body()?;
    let base = pass.accessed(*base)?.ty;
    // Whatever is wrong is rare enough to be left to the general reader.
    let base = pass.info(base).filter(|base| base.traits.contains(Traits::TYPED_POINTER))?;
    let (storage, mut reached) = (base.count, base.inner);
    fast::require(indexes.len() <= pass.settings.limits.max_access_chain_indexes as usize)?;
    for index in indexes {
        reached = fast_step(pass, reached, *index)?;
    }
    let ty = pass.data_type(*ty)?;
    let result = pass.info(ty.index).filter(|result| result.traits.contains(Traits::TYPED_POINTER))?;
    fast::require((result.count, result.inner) == (storage, reached))?;
    pass.define_value(Op::AccessChain, *id, ty).map(|()| true)
}

/// From the index of a composite type to that of the part that the value `index` selects.
#[inline(always)]
fn fast_step(pass: &mut Indexer, whole: u32, index: u32) -> Option<u32> {
    const INDEXED: Traits = Traits::ARRAY.union(Traits::RUNTIME_ARRAY).union(Traits::VECTOR).union(Traits::MATRIX);
    let (source, offset, ty) = pass.accessed(index).map(|def| (def.op, def.offset, def.ty))?;
    fast::require(pass.info(ty).is_some_and(|info| info.op == Op::TypeInt && info.width % 32 == 0))?;
    let whole = pass.info(whole)?;
    if source == Op::Constant {
        let literal = match *pass.module.words.get(offset as usize..)?.first_chunk()? {
            [first, _, _, low, high] if first >> 16 == 4 || high == 0 => low,
            _ => return None,
        };
        if whole.op == Op::TypeStruct {
            return pass.member(whole, literal);
        }
        fast::require(literal as i32 >= 0)?;
    }
    fast::require(whole.traits.intersects(INDEXED)).map(|()| whole.inner)
}

/// A kernel's step through an array, which is its access chain. Gains 11% on kernels, and 1.2% in all.
fn fast_pointer_step(pass: &mut Indexer, words: &[u32]) -> Outcome {
    const BLOCKS: u64 = DecorationList::own_bits(&[Decoration::Block, Decoration::BufferBlock]);
    let [_, ty, id, base, element] = *words else { return None };
    pass.opcode(Op::InBoundsPtrAccessChain)?;
    pass.enter_body()?;
    let (base, element, mut ty) = (pass.value(base)?, pass.value(element)?, pass.data_type(ty)?);
    let is_valid = base == ty.index
        && pass.info(base)?.traits.contains(Traits::TYPED_POINTER)
        && pass.info(element)?.op == Op::TypeInt
        && !pass.module.has(Capability::Shader)
        && pass.module.decoration_kinds & BLOCKS == 0;
    if !pass.module.is_physical(StorageClass::CrossWorkgroup) {
        ty.access = 0;
    }
    pass.define_accessible(Op::InBoundsPtrAccessChain, id, ty).map(|()| is_valid)
}

#[inline(always)]
fn check_chain(cx: &Cx, inst: Inst, chain: Chain) -> Checked {
    let result = cx.require_result(inst, if chain.is_untyped { UNTYPED } else { TYPED }, &RESULT_KIND)?;
    let base = cx.require(inst, chain.base(), if chain.is_untyped { POINTER } else { TYPED }, &BASE)?;
    let start = if chain.is_untyped { check_base_type(cx, inst)? } else { base.pointee() };
    if let Some((found, wanted)) = result.storage().zip(base.storage()).filter(|(found, wanted)| found != wanted) {
        let id = inst.id(chain.base());
        report!(cx, STORAGE, inst, "the base {id} points into {wanted}, but the result points into {found}")
            .result_type()
            .related(cx.def(id), text!("{id} is defined here"))
            .poisons();
    }
    if chain.has_element {
        check_element(cx, inst, chain, base, start);
    }
    let (count, limit) = (inst.arg_count().saturating_sub(chain.first_index()), cx.limits().max_access_chain_indexes);
    if count > limit as usize {
        report!(cx, LIMIT, inst, "{inst} has {}, but the limit is {limit}", Count(count, "index"));
    }
    let mut reached = start;
    for (at, index) in inst.ids_from(chain.first_index()) {
        let Some(part) = select(cx, inst, base, reached, at, index) else { return Ok(()) };
        reached = part;
    }
    if !chain.is_untyped && reached != result.pointee() {
        report!(cx, RESULT_TYPE, inst, "the indexes reach {reached}, but the result points to {}", result.pointee())
            .result_type()
            .related(reached, "the type that they reach is declared here")
            .poisons();
    }
    Ok(())
}

/// The part of `ty` that argument `at` selects; `None` after a report.
#[inline(always)]
fn select<'c>(cx: &Cx, inst: Inst, base: Ty, ty: Ty<'c>, at: usize, index: Id) -> Option<Ty<'c>> {
    const UNIFORM: Traits = Traits::ARRAY
        .union(Traits::RUNTIME_ARRAY)
        .union(Traits::ANY_VECTOR)
        .union(Traits::MATRIX)
        .union(Traits::COOP_MATRIX);
    let index_type = cx.type_of(index);
    if !index_type.is_int_scalar() {
        report!(cx, INDEX_TYPE, inst, "an index must be an integer scalar, but {index} is {index_type}")
            .arg(at)
            .related(cx.def(index), "defined here");
        return None;
    }
    if ty.is_struct() {
        let member = ty.member(member_index(cx, index));
        if !member.exists() {
            report_member(cx, inst, ty, at);
        }
        return member.exists().then_some(member);
    }
    if !ty.has(UNIFORM) && ty.op() != Op::TypeNodePayloadArrayAMDX {
        report!(
            cx,
            TOO_DEEP,
            inst,
            "the index {index} has nothing to select: the chain has reached {ty}, which is not a composite"
        )
        .arg(at);
        return None;
    }
    if index_type.is_signed()
        && let Some(value @ ..0) = cx.signed_constant(index)
        && base.contains(Contains::LOGICAL_POINTER)
        && !cx.option(Options::RELAX_LOGICAL_POINTER)
    {
        report!(cx, NEGATIVE, inst, "an index from a logical pointer cannot be negative, but {index} is {value}")
            .arg(at);
    }
    Some(ty.inner())
}

#[cold]
fn report_member(cx: &Cx, inst: Inst, ty: Ty, at: usize) {
    let index = inst.id(at);
    match cx.signed_constant(index) {
        Some(value) => report!(
            cx,
            NO_MEMBER,
            inst,
            "{ty} has {}, so there is no member {value}",
            Count(ty.member_count(), "member")
        ),
        None => report!(
            cx,
            MEMBER,
            inst,
            "an index into {ty} must be an OpConstant, but {index} comes from {}",
            cx.op_of(index)
        ),
    }
    .arg(at)
    .related(ty, "the struct is declared here");
}

fn check_base_type<'c>(cx: &'c Cx, inst: Inst) -> Checked<Ty<'c>> {
    let (id, start) = (inst.id(0), cx.ty(inst.id(0)));
    if !start.exists() || start.is_pointer() {
        return report!(
            cx,
            BASE_TYPE,
            inst,
            "the Base Type must be a type other than a pointer, but {id} comes from {}",
            cx.op_of(id)
        )
        .arg(0)
        .stop();
    }
    let base = original_of(cx, inst.id(1));
    let actual = if cx.is_variable(base) { cx.variable_type(cx.def(base)) } else { cx.type_of(base).pointee() };
    if actual.exists() && actual != start && (is_block_array(actual) || is_block_array(start)) {
        report!(
            cx,
            BLOCK_ARRAY,
            inst,
            "an array of blocks cannot be reinterpreted, but {base} points to {actual} and the Base Type is {start}"
        )
        .arg(0)
        .related(cx.def(base), text!("{base} is defined here"));
    }
    Ok(start)
}

fn check_element(cx: &Cx, inst: Inst, chain: Chain, base: Ty, start: Ty) {
    let at = chain.base() + 1;
    cx.expect(inst, at, INT, &INDEX_TYPE);
    if start.is_block()
        && let Some(value) = cx.signed_constant(inst.id(at)).filter(|value| *value != 0)
    {
        report!(
            cx,
            BLOCK_ELEMENT,
            inst,
            "the base points to the block {start}, so Element must be 0, but it is {value}"
        )
        .arg(at);
    }
    let Some(storage) = base.storage().filter(|_| cx.has(Capability::Shader)) else { return };
    if has_explicit_layout(cx, storage)
        && !base.decorations().has_any(&[Decoration::ArrayStride, Decoration::ArrayStrideIdEXT])
    {
        report!(
            cx,
            STRIDE,
            inst,
            "{inst} steps through {storage} memory, so its base's type {} needs an ArrayStride",
            base.id()
        )
        .arg(chain.base())
        .related(base, "the pointer type is declared here");
    }
    if !cx.is_vulkan() || storage == StorageClass::PhysicalStorageBuffer {
        return;
    }
    match variable_pointer_capability(storage) {
        Some(capability) if cx.has(capability) => {}
        Some(capability) => {
            report!(cx, ELEMENT_STORAGE, inst, "{inst} through {storage} memory needs the {capability} capability")
                .vuid(if storage == StorageClass::Workgroup { 7651 } else { 7652 })
                .poisons();
        }
        None => {
            report!(
                cx,
                ELEMENT_STORAGE,
                inst,
                "{inst} needs a base in Workgroup, StorageBuffer or PhysicalStorageBuffer, not {storage}"
            )
            .arg(chain.base())
            .vuid(7650)
            .poisons();
        }
    }
}

fn check_pedantic(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(chain) = Chain::of(inst.op) else { return };
    let start = chain.start(cx, inst);
    let is_whole = start.has(Traits::SCALAR | Traits::POINTER)
        || start.contains(Contains::HANDLE) && !start.is_array() && !start.is_struct();
    if is_whole && inst.arg_count() == 1 {
        report!(
            cx,
            NOT_COMPOSITE,
            inst,
            "the Base of {inst} must point to a composite, but {} points to {start}",
            inst.id(0)
        )
        .arg(0)
        .help("use OpCopyObject, or the pointer itself");
    }
    let is_null_member = |(ty, index): (Ty<'_>, Id)| ty.is_struct() && cx.op_of(index) == Op::ConstantNull;
    if let Some(at) = chain.steps(cx, inst).position(is_null_member).map(|rank| chain.first_index() + rank) {
        report!(
            cx,
            NULL_INDEX,
            inst,
            "a member is selected by an OpConstant, but {} is an OpConstantNull",
            inst.id(at)
        )
        .arg(at);
    }
}

fn check_strides(cx: &Cx<'_>) {
    let is_on_pointer = |stride: Decorated| stride.member().is_none() && cx.ty(stride.target).is_pointer();
    if cx.findings.has_errors() || !cx.decorations_of([Decoration::ArrayStride]).any(is_on_pointer) {
        return;
    }
    for inst in cx.code() {
        if let Some(chain) = Chain::of(inst.op).filter(|chain| !chain.is_untyped) {
            check_stride(cx, inst, chain);
        }
    }
}

fn check_stride(cx: &Cx<'_>, inst: Inst<'_>, chain: Chain) {
    if let Some(stride) = cx.result_type(inst).decorations().get(Decoration::ArrayStride)
        && let Some((array, _)) =
            chain.steps(cx, inst).last().filter(|(ty, _)| ty.is_array() && !ty.without_arrays().is_block())
    {
        let (found, id) = (stride.value(), array.id());
        let finding = match array.decorations().value(Decoration::ArrayStride) {
            Some(wanted) if wanted == found => return,
            Some(wanted) => report!(
                cx,
                RESULT_STRIDE,
                inst,
                "the Result Type has an ArrayStride of {found}, but the array {id} has {wanted}"
            ),
            None => {
                report!(
                    cx,
                    RESULT_STRIDE,
                    inst,
                    "the Result Type has an ArrayStride of {found}, but the array {id} has none"
                )
            }
        };
        finding.result_type().related(stride, "the pointer's stride is given here").declaration(cx, id);
    }
}
