//! The bound, which proves that a crowded board has no room without searching it.

pub mod bands;
pub mod prover;
pub mod scaling;
