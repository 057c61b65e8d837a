//! The compute and FPGA extensions of Intel and Altera.

pub(super) mod arbitrary_precision;
pub(super) mod blocks;
pub(super) mod fpga;
pub(super) mod gather_scatter;
pub(super) mod int4;
pub(super) mod motion_estimation;
pub(super) mod operations;
pub(super) mod sequences;
