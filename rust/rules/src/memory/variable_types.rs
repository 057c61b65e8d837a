//! Which numbers, Booleans and pointers a variable of each storage class can hold.

use spvcheck_module::pointers::{logical_storage, variable_pointer_obstacle};

use crate::prelude::*;

rules! {
    error VISIBLE_BOOL = "storage/visible-boolean", "SPIR-V OpTypeBool",
        "Booleans have no bit pattern, so only built-ins and memory that the outside cannot see hold them.", vuids [7290];
    error NARROW_STORAGE = "storage/narrow-type", "SPIR-V 2.16.1",
        "Without Int8, Int16 or Float16, a shader's variable holds such numbers only where a storage capability allows them.";
    error POINTER_TARGET = "storage/holds-logical-pointer", "SPIR-V 2.16.1",
        "A variable holds a logical pointer only if that can be a variable pointer.";
    error POINTER_HOLDER = "storage/pointer-holder-not-private", "SPIR-V 2.16.1",
        "Only Function and Private variables hold logical pointers.";
    error PRIVATE_TYPE = "storage/invocation-only-type", "SPV_KHR_cooperative_matrix, SPV_NV_cooperative_vector, SPV_EXT_ocp_microscaling_types",
        "Only Function and Private variables hold cooperative matrices, cooperative vectors, and 4- or 6-bit floats.";
    error LONG_VECTOR = "storage/long-vector", "Vulkan, Standalone SPIR-V Validation",
        "Vectors of more than four components stay out of the interfaces between stages.", vuids [12297];
    error ENCODED_FLOAT = "storage/encoded-float-in-interface", "Vulkan, Standalone SPIR-V Validation",
        "Input and Output variables hold no bfloat16 and no float of 8 bits or fewer.", vuids [10370, 10823];
    error OTHER_LONG_VECTOR = "storage/long-vector-outside-vulkan", "SPV_EXT_long_vector",
        "Outside Vulkan too, a vector of more than four components is not in an interface between stages.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::Variable, Op::UntypedVariableKHR], check_contents)],
    covered: &[Op::Variable],
    ..Topic::of(RULES)
};

pub(super) const NARROW: Contains = Contains::INT8.union(Contains::INT16).union(Contains::FLOAT16);

const INVOCATION_ONLY: [(Contains, &str); 3] = [
    (Contains::COOP_MATRIX, "a cooperative matrix"),
    (Contains::ID_VECTOR, "a cooperative vector"),
    (Contains::SUB_BYTE_FLOAT, "a 4- or 6-bit float"),
];

const RESTRICTED: Contains = NARROW
    .union(Contains::BOOL)
    .union(Contains::LOGICAL_POINTER)
    .union(Contains::COOP_MATRIX)
    .union(Contains::ID_VECTOR)
    .union(Contains::LONG_VECTOR)
    .union(ENCODED);

/// A variable, with what it holds and where.
#[derive(Clone, Copy)]
pub(super) struct Variable<'c> {
    pub(super) inst: Inst<'c>,
    pub(super) id: Id,
    pub(super) storage: StorageClass,
    pub(super) held: Ty<'c>,
}

impl<'c> Variable<'c> {
    #[inline(always)]
    pub(super) fn of(cx: &'c Cx, inst: Inst<'c>) -> Self {
        Self { inst, id: inst.result(), storage: StorageClass(inst.arg(0)), held: cx.variable_type(inst) }
    }

    pub(super) fn is_private(self) -> bool {
        matches!(self.storage, StorageClass::Function | StorageClass::Private)
    }
}

fn check_contents(cx: &Cx, inst: Inst) {
    let variable = Variable::of(cx, inst);
    if let Some(storage) = variable.held.storage().filter(|_| variable.held.pointee().is_storage_only()) {
        check_narrow_numbers(cx, Variable { storage, held: variable.held.pointee(), ..variable });
    }
    if variable.held.contains(RESTRICTED) {
        check_booleans(cx, variable);
        check_narrow_numbers(cx, variable);
        check_pointers(cx, variable);
        check_invocation_only_types(cx, variable);
        check_long_vectors(cx, variable);
        check_encoded_floats(cx, variable);
    }
}

fn check_booleans(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    use StorageClass as S;
    const HIDDEN: &[S] = &[
        S::Function,
        S::Private,
        S::Workgroup,
        S::CrossWorkgroup,
        S::UniformConstant,
        S::RayPayloadKHR,
        S::IncomingRayPayloadKHR,
        S::HitAttributeKHR,
        S::CallableDataKHR,
        S::IncomingCallableDataKHR,
        S::HitObjectAttributeNV,
        S::HitObjectAttributeEXT,
        S::TaskPayloadWorkgroupEXT,
        S::NodePayloadAMDX,
    ];
    if !held.contains(Contains::BOOL) || HIDDEN.contains(&storage) {
        return;
    }
    if !matches!(storage, S::Input | S::Output) {
        report!(cx, VISIBLE_BOOL, inst, "{storage} memory cannot hold a Boolean, but {id} holds {held}").vuid(0);
    } else if !held.contains(Contains::BUILT_IN) && !cx.decorations(id).has(Decoration::BuiltIn) {
        report!(
            cx,
            VISIBLE_BOOL,
            inst,
            "only a built-in {storage} can hold a Boolean, but {id} holds {held} and is not one"
        );
    }
}

/// The capability that lets `storage` hold numbers of `bits` bits, which is 8 or 16.
pub(super) fn storage_capability(storage: StorageClass, bits: u32) -> Option<Capability> {
    use {Capability as C, StorageClass as S};
    let (for_8, for_16) = match storage {
        S::StorageBuffer | S::PhysicalStorageBuffer => (Some(C::StorageBuffer8BitAccess), C::StorageBuffer16BitAccess),
        S::Uniform => (Some(C::UniformAndStorageBuffer8BitAccess), C::UniformAndStorageBuffer16BitAccess),
        S::PushConstant => (Some(C::StoragePushConstant8), C::StoragePushConstant16),
        S::Workgroup => {
            (Some(C::WorkgroupMemoryExplicitLayout8BitAccessKHR), C::WorkgroupMemoryExplicitLayout16BitAccessKHR)
        }
        S::Input | S::Output => (None, C::StorageInputOutput16),
        _ => return None,
    };
    if bits == 8 { for_8 } else { Some(for_16) }
}

fn check_narrow_numbers(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    const KINDS: [(Contains, Capability, u32, &str); 3] = [
        (Contains::INT8, Capability::Int8, 8, "integers"),
        (Contains::INT16, Capability::Int16, 16, "integers"),
        (Contains::FLOAT16, Capability::Float16, 16, "floats"),
    ];
    for (kind, full, bits, noun) in KINDS {
        if !held.contains(kind) || cx.has(full) || !cx.has(Capability::Shader) {
            continue;
        }
        let is_buffer =
            storage == StorageClass::Uniform && held.without_arrays().decorations().has(Decoration::BufferBlock);
        let partial = storage_capability(if is_buffer { StorageClass::StorageBuffer } else { storage }, bits);
        if !partial.is_some_and(|capability| cx.has(capability)) {
            let wanted: Vec<_> = partial.into_iter().chain([full]).collect();
            let wanted = OneOf(&wanted);
            report!(
                cx,
                NARROW_STORAGE,
                inst,
                "{id} has {bits}-bit {noun} in {storage} memory, which needs the {wanted} capability"
            );
            return;
        }
    }
}

/// By type index, whether a type is or holds one that `is_wanted` picks. All of those contain `hint`.
pub(super) fn types_holding(cx: &Cx, hint: Contains, is_wanted: impl Fn(Ty) -> bool) -> Vec<bool> {
    let mut found = vec![false; cx.type_infos.len()];
    for ty in cx.types().filter(|ty| ty.contains(hint)) {
        found[ty.index()] = is_wanted(ty) || ty.members().chain([ty.inner()]).any(|part| found[part.index()]);
    }
    found
}

/// By type, the storage class of a logical pointer in it that cannot be a variable pointer.
struct FixedPointers(Vec<Option<StorageClass>>);

fn find_fixed_pointers(cx: &Cx) -> FixedPointers {
    let mut found = vec![None; cx.type_infos.len()];
    for ty in cx.types().filter(|ty| ty.contains(Contains::LOGICAL_POINTER)) {
        found[ty.index()] = match logical_storage(ty) {
            Some(storage) => variable_pointer_obstacle(cx, storage).map(|_| storage),
            None => ty.members().chain([ty.inner()]).find_map(|part| found[part.index()]),
        };
    }
    FixedPointers(found)
}

fn check_pointers(cx: &Cx, variable: Variable) {
    let Variable { inst, id, storage, held } = variable;
    if !held.contains(Contains::LOGICAL_POINTER) || cx.option(Options::RELAX_LOGICAL_POINTER) {
        return;
    }
    let fixed = cx.memo(|| find_fixed_pointers(cx)).0[held.index()];
    if let Some(obstacle) = fixed.and_then(|target| variable_pointer_obstacle(cx, target)) {
        report!(cx, POINTER_TARGET, inst, "the variable {id} holds a logical pointer, but {obstacle}").poisons();
    } else if !variable.is_private() {
        report!(
            cx,
            POINTER_HOLDER,
            inst,
            "{id} holds a logical pointer, so it must be in Function or Private, not {storage}"
        )
        .arg(0);
    }
}

fn check_invocation_only_types(cx: &Cx, variable: Variable) {
    let Variable { inst, id, storage, held } = variable;
    // A long vector shares its opcode with a cooperative vector, and can be stored anywhere.
    let applies =
        |kind: Contains| held.contains(kind) && (kind != Contains::ID_VECTOR || !cx.has(Capability::LongVectorEXT));
    if !variable.is_private()
        && let Some((_, noun)) = INVOCATION_ONLY.iter().find(|(kind, _)| applies(*kind))
    {
        report!(cx, PRIVATE_TYPE, inst, "{id} holds {noun}, so it must be in Function or Private, not {storage}")
            .arg(0);
    }
}

const ENCODED: Contains = Contains::BFLOAT16.union(Contains::FLOAT8).union(Contains::SUB_BYTE_FLOAT);

fn check_long_vectors(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    use StorageClass as S;
    const ALLOWED: &[S] = &[
        S::Function,
        S::Private,
        S::Uniform,
        S::Workgroup,
        S::StorageBuffer,
        S::PushConstant,
        S::ShaderRecordBufferKHR,
    ];
    if !held.contains(Contains::LONG_VECTOR) || ALLOWED.contains(&storage) {
        return;
    }
    // A kernel's constants could be this long before the extension.
    let is_kernel_memory =
        storage == S::CrossWorkgroup || storage == S::UniformConstant && cx.has(Capability::Vector16);
    if cx.is_vulkan() {
        let allowed = OneOf(ALLOWED);
        report!(
            cx,
            LONG_VECTOR,
            inst,
            "{id} holds a vector of more than 4 components, so it must be in {allowed}, not {storage}"
        )
        .arg(0);
    } else if cx.has(Capability::LongVectorEXT) && !is_kernel_memory {
        report!(cx, OTHER_LONG_VECTOR, inst, "{storage} memory cannot hold a long vector, but {id} holds {held}")
            .arg(0);
    }
}

fn check_encoded_floats(cx: &Cx, Variable { inst, id, storage, held }: Variable) {
    if cx.is_vulkan() && held.contains(ENCODED) && matches!(storage, StorageClass::Input | StorageClass::Output) {
        let (noun, vuid) = if held.contains(Contains::BFLOAT16) {
            ("a bfloat16", 10370)
        } else {
            ("a float of 8 bits or fewer", 10823)
        };
        report!(cx, ENCODED_FLOAT, inst, "an {storage} variable cannot hold {noun}, but {id} holds {held}").vuid(vuid);
    }
}
