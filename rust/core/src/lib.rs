//! The SPIR-V validator.
