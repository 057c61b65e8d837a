//! The built-ins that say where an invocation is.

use spvcheck_grammar::BuiltIn as B;

use crate::value::{Sources, Value};

/// Which workgroup is run, and how it is divided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Launch {
    pub workgroup: [u32; 3],
    pub size: [u32; 3],
    pub subgroup_size: u32,
}

impl Launch {
    pub fn lanes(&self) -> u32 {
        self.size.iter().product()
    }

    pub fn local_id(&self, lane: u32) -> [u32; 3] {
        let [x, y, _] = self.size;
        [lane % x, lane / x % y, lane / (x * y)]
    }
}

/// Whether it tells the invocations of a workgroup apart, other than by their subgroups.
pub(crate) fn is_of_invocations(built_in: B) -> bool {
    matches!(
        built_in,
        B::LocalInvocationId
            | B::GlobalInvocationId
            | B::LocalInvocationIndex
            | B::GlobalLinearId
            | B::SubgroupId
            | B::SubgroupLocalInvocationId
    )
}

pub(crate) fn is_of_subgroups(built_in: B) -> bool {
    of_subgroup(built_in, 1, 1, 0, 0).is_some()
}

pub(crate) fn is_known_built_in(built_in: B) -> bool {
    value_of(built_in, &Launch { workgroup: [0; 3], size: [1; 3], subgroup_size: 1 }, 0, 0).is_some()
}

fn of_subgroup(built_in: B, size: u64, lanes: u64, lane: u64, word: usize) -> Option<u64> {
    let below = |rank: u64| if rank < 128 { (1_u128 << rank) - 1 } else { u128::MAX };
    let (rank, all) = (lane % size, below(size));
    let mask = match built_in {
        B::SubgroupSize | B::SubgroupMaxSize => return Some(size),
        B::NumSubgroups | B::NumEnqueuedSubgroups => return Some(lanes.div_ceil(size)),
        B::SubgroupId => return Some(lane / size),
        B::SubgroupLocalInvocationId => return Some(rank),
        B::SubgroupEqMask => below(rank + 1) ^ below(rank),
        B::SubgroupGeMask => all ^ below(rank),
        B::SubgroupGtMask => all ^ below(rank + 1),
        B::SubgroupLeMask => below(rank + 1),
        B::SubgroupLtMask => below(rank),
        _ => return None,
    };
    Some(((mask >> (32 * word.min(3))) as u32).into())
}

/// The workgroup of a run is the last of its dispatch.
pub(crate) fn value_of(built_in: B, launch: &Launch, lane: u64, component: usize) -> Option<Value> {
    let (size, workgroup, axis) = (launch.size.map(u64::from), launch.workgroup.map(u64::from), component.min(2));
    let local = launch.local_id(lane as u32).map(u64::from);
    let (global, extent) =
        (|axis: usize| workgroup[axis] * size[axis] + local[axis], |axis: usize| (workgroup[axis] + 1) * size[axis]);
    let (bits, sources) = match built_in {
        B::LocalInvocationId => (local[axis], Sources::empty()),
        B::LocalInvocationIndex => (lane, Sources::empty()),
        B::WorkgroupSize | B::EnqueuedWorkgroupSize => (size[axis], Sources::empty()),
        B::WorkgroupId => (workgroup[axis], Sources::workgroup_id(axis)),
        B::GlobalInvocationId => (global(axis), Sources::workgroup_id(axis)),
        B::GlobalLinearId => (
            global(2).wrapping_mul(extent(1)).wrapping_add(global(1)).wrapping_mul(extent(0)).wrapping_add(global(0)),
            Sources::workgroup_id(0),
        ),
        B::NumWorkgroups => (workgroup[axis] + 1, Sources::empty()),
        B::GlobalSize => (extent(axis), Sources::empty()),
        B::GlobalOffset => (0, Sources::empty()),
        B::WorkDim => (size.iter().rposition(|length| *length > 1).map_or(1, |axis| axis as u64 + 1), Sources::empty()),
        _ => (
            of_subgroup(built_in, launch.subgroup_size.into(), size.iter().product(), lane, component)?,
            Sources::empty(),
        ),
    };
    Some(Value { bits, symbol: 0, sources })
}

/// Whether all invocations of the workgroup have the same value.
pub(crate) fn is_uniform(built_in: B, launch: &Launch, component: usize) -> bool {
    match built_in {
        B::LocalInvocationId | B::GlobalInvocationId => launch.size[component.min(2)] == 1,
        B::SubgroupSize | B::SubgroupMaxSize | B::NumSubgroups => true,
        _ => !is_of_invocations(built_in) && !is_of_subgroups(built_in),
    }
}
