//! Counting all solutions.
//!
//! ```
//! use queens::count::Counter;
//!
//! assert_eq!(Counter::new(12).count()?, 14_200);
//! assert_eq!(Counter::new(12).threads(1).fundamental()?, 1_787);
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! A long count takes three steps, which may run in different processes: plan the chunks, count
//! each, and merge.
//!
//! ```
//! # use queens::count::Counter;
//! let plan = Counter::new(12).plan()?;
//! let mut counted = Vec::new();
//! for chunk in 0..plan.chunks() {
//!     counted.push(plan.count_chunk(chunk)?);
//! }
//! assert_eq!(plan.merge(counted)?, 14_200);
//! # Ok::<(), queens::Error>(())
//! ```

mod counter;
pub(crate) mod engine;
mod estimate;
mod join;
mod kernel;
mod ledger;
mod memory;
mod messages;
mod origin;
mod plan;
mod schedule;
mod scheme;
mod sets;
mod shard;
pub(crate) mod symmetric;
#[cfg(test)]
mod tests;
mod tuning;

pub use counter::Counter;
pub use estimate::Estimate;
pub use kernel::Kernel;
pub use ledger::ChunkCount;
pub(crate) use ledger::{Ledger, name_some};
pub use origin::Origin;
pub use plan::Plan;
pub use scheme::Scheme;
pub use shard::Shard;

pub(crate) use self::engine::{Engine, Resources};
#[cfg(feature = "cli")]
pub(crate) use self::messages::not_a_total;
pub(crate) use self::symmetric::fundamental;
