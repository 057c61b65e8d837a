//! PhysicalStorageBuffer pointers: their addressing model, what they point to, and constant addresses.

use spvcheck_module::pointers::{Chain, member_index, root_of};

use crate::prelude::*;

rules! {
    error ESCAPE = "pointer/into-row-major-matrix", "SPIR-V 2.16.1; Vulkan, Standalone SPIR-V Validation",
        "A PhysicalStorageBuffer pointer into a RowMajor matrix is only indexed further, loaded from or stored to.", vuids [4709];
    error BOOLEAN = "storage/physical-boolean", "SPIR-V OpTypeBool", "Booleans have no bit pattern, so a physical storage buffer holds none.";
    error MATRIX = "pointer/physical-matrix", "SPIR-V 2.16.1",
        "A matrix's layout is on the member that holds it. So a PhysicalStorageBuffer pointer to or into one comes from a struct by \
         access chains, and is only indexed further, loaded from or stored to.";
    warning ADDRESSING = "type/physical-pointer-addressing", "SPIR-V 2.16.1",
        "The PhysicalStorageBuffer storage class needs PhysicalStorageBuffer64 addressing.",
        evidence Evidence::KHRONOS_TESTS;
    error MISALIGNED = "memory/misaligned-address", "Vulkan, Runtime SPIR-V Validation",
        "An address is as aligned as the load or store through it says. Only constant addresses are checked.", vuids [6315];
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_row_major_pointers, check_physical_pointees],
    features: Features::EXTENDED_STORAGE,
    ..Topic::of(RULES)
};

pub(super) static VULKAN_TOPIC: Topic =
    Topic { applies: Settings::is_vulkan, handlers: &[(&[Op::ConvertUToPtr], check_address)], ..Topic::of(&[]) };

/// No address alone can describe the layout of a matrix.
fn check_row_major_pointers(cx: &Cx) {
    if cx.addressing_model != AddressingModel::PhysicalStorageBuffer64
        || !cx.types().any(|ty| is_physical(ty) && ty.pointee().contains(Contains::MATRIX))
    {
        return;
    }
    // For a pointer into a matrix, whether that is RowMajor.
    let mut inside = vec![None; cx.defs.slot_count()];
    let mut has_any = false;
    for inst in cx.code() {
        if let Some(chain) = Chain::of(inst.op) {
            let enters = |(ty, index): (Ty, Id)| {
                let member = member_index(cx, index);
                ty.member(member)
                    .without_arrays()
                    .is_matrix()
                    .then(|| ty.member_decorations(member).has(Decoration::RowMajor))
            };
            let found = inside[cx.defs.slot(inst.id(chain.base()))].or_else(|| chain.steps(cx, inst).find_map(enters));
            if is_physical(cx.result_type(inst)) && found.is_some() {
                (inside[cx.defs.slot(inst.result())], has_any) = (found, true);
            }
        } else if has_any && !matches!(inst.op, Op::Load | Op::ExtInst) {
            cx.for_each_id(inst, |word, id| {
                if let Some(is_row_major) = inside[cx.defs.slot(id)]
                    && (inst.op, word) != (Op::Store, 1)
                {
                    let (rule, order) = if is_row_major { (&ESCAPE, "RowMajor") } else { (&MATRIX, "ColMajor") };
                    report!(
                        cx,
                        *rule,
                        inst,
                        "{id} points into a {order} matrix, so it can only be loaded from or stored to"
                    )
                    .word(word)
                    .related(cx.def(id), "defined here");
                }
            });
        }
    }
}

fn is_physical(ty: Ty<'_>) -> bool {
    ty.storage() == Some(StorageClass::PhysicalStorageBuffer)
}

fn check_physical_pointees(cx: &Cx<'_>) {
    let model = cx.addressing_model;
    if model != AddressingModel::PhysicalStorageBuffer64 {
        if let Some(ty) = cx.types().find(|ty| is_physical(*ty)) {
            report!(cx, ADDRESSING, ty, "{ty} needs PhysicalStorageBuffer64 addressing, but the module's is {model}")
                .arg(0);
        }
        return;
    }
    for ty in cx.types().filter(|ty| is_physical(*ty) && ty.pointee().contains(Contains::BOOL)) {
        report!(
            cx,
            BOOLEAN,
            ty,
            "a PhysicalStorageBuffer pointer cannot point to {}, which holds a Boolean",
            ty.pointee()
        )
        .arg(1);
    }
    if !cx.types().any(|ty| is_physical(ty) && ty.pointee().without_arrays().is_matrix()) {
        return;
    }
    for (id, _) in cx.defs.iter().filter(|(_, def)| def.is(IdFlags::POINTER)) {
        let ty = cx.type_of(id);
        if is_physical(ty) && ty.pointee().without_arrays().is_matrix() && root_of(cx, id) == id {
            let def = cx.def(id);
            report!(
                cx,
                MATRIX,
                def,
                "{id} points to {}, so it must come from a struct by an access chain, not from {def}",
                ty.pointee()
            );
        }
    }
}

fn check_address(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(address) = cx.constant(inst.id(0)).filter(|address| *address != 0) else { return };
    for access in
        cx.users_of(inst.result()).filter(|user| matches!(user.op, Op::Load | Op::Store) && user.id(0) == inst.result())
    {
        let mask_arg = if access.op == Op::Load { 1 } else { 2 };
        // No lower bit of the mask has a parameter.
        let alignment = access.arg(mask_arg + 1);
        if MemoryAccess(access.arg(mask_arg)).has(MemoryAccess::Aligned)
            && alignment != 0
            && address % u64::from(alignment) != 0
            && cx.can_execute(access)
        {
            report!(cx, MISALIGNED, access, "{access} says Aligned {alignment}, but its address is {address:#x}")
                .arg(mask_arg + 1)
                .related(inst, "the pointer is made here");
        }
    }
}
