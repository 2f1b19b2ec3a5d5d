//! Files of finished chunks, which let a long count stop, resume and spread over machines.
//!
//! ```
//! use queens::checkpoint::{Checkpoint, Records};
//! use queens::count::{Counter, Shard};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! let files = [1, 2].map(|part| folder.path().join(format!("q12-{part}.ckpt")));
//! let plan = Counter::new(12).plan()?;
//! for (part, file) in (1..).zip(&files) {
//!     Checkpoint::open(file, &plan, Shard::new(part, 2)?)?.finish()?;
//! }
//! assert_eq!(Records::read(&files)?.total()?, 14_200);
//! # Ok::<(), queens::Error>(())
//! ```

mod disk;
mod file;
mod format;
mod journal;
mod messages;
mod neighbours;
mod reader;
mod records;
mod report;
mod row_sets;
mod verification;

pub use file::Checkpoint;
pub use format::Recounter;
pub use records::Records;
pub use report::{Contribution, Report, ShardProgress};
pub use row_sets::{RowSetRecount, RowSets};
pub(crate) use verification::second_kernel;
pub use verification::{Recount, Verification};
