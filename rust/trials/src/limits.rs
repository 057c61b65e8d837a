//! Bounds on the time and memory of trial runs. docs/limits.md states them.

/// What one invocation's arithmetic on one scalar costs is a step. Other work is counted in those.
pub const STEPS_PER_WORKGROUP: u64 = 200_000_000;
/// For an entry point without workgroups, whose invocations are few.
pub const STEPS_PER_OTHER_STAGE: u64 = 8_000_000;
/// Those of all entry points together, besides `STEPS_PER_WORD` for each word of the module.
pub const STEPS_PER_MODULE: u64 = 4 * STEPS_PER_WORKGROUP;
pub const STEPS_PER_WORD: u64 = 10_000;
pub(crate) const STEPS_TO_LOWER: u64 = 8;

/// Steps, registers and operands, once calls are inlined.
pub(crate) const PROGRAM_SIZE: usize = 2_000_000;
/// Of calls, and of types and constants.
pub(crate) const DEPTH: u32 = 100;
pub const INVOCATIONS: u64 = 2048;
/// A larger private variable is not tracked.
pub(crate) const PRIVATE_CELLS: u64 = 1 << 16;
/// For the registers of all invocations, and as much again for shared memory and buffers.
pub(crate) const BYTES: usize = 48 << 20;
/// Once its trials have taken these steps, an entry point gets no further one.
pub(crate) const STEPS_FOR_MORE_TRIALS: u64 = 40_000_000;
pub(crate) const TRIALS: usize = 64;
/// Further ones are guessed, as data are.
pub(crate) const PARAMETERS: usize = 1024;
/// Those of one run that can lead to further trials.
pub(crate) const COMPARISONS: usize = 1024;
/// Asynchronous copies that are under way. With more, waiting for one event completes another too.
pub(crate) const EVENTS: usize = 8;
/// An output with more for each vertex is not checked.
pub(crate) const OUTPUT_SCALARS: usize = 256;
pub(crate) const FAULTS: usize = 100;
/// How far apart the buffers of an array of descriptors are put.
pub(crate) const DESCRIPTOR_STRIDE: u64 = 1 << 34;
