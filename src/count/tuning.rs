//! The join's tuning constants. None changes a count. They were measured on an AMD Zen 4 with AVX-512.

/// The most groups in a slice, which lets a byte number them.
pub(super) const MOST_GROUPS: usize = 256;

/// Rows of the listed quarter that are tabulated. With 3, listing takes twice as long at n = 17; 6 is no faster than
/// 5 at any n, and takes five times the memory.
pub(super) const TABLED_ROWS: usize = 5;

/// With more lanes than this that are not zero, it is faster to visit all 64 than to seek those out.
pub(super) const DENSE_LANES: u32 = 24;

/// How many squares of another row of her quarter a queen attacks, on average. It serves to guess a program's length.
pub(super) const ATTACKED_SQUARES_PER_ROW: f64 = 2.5;

/// A slice of more placements than this gains nothing: laying out its lanes is already a small part of its work.
pub(super) const MOST_SLICE_PLACEMENTS: u64 = 1 << 22;

/// With the least memory, the largest quarter falls into this many slices, each of which compiles the probes again.
/// More would save little memory, and soon take many times as long.
pub(super) const MOST_SLICES: u64 = 32;

/// What a compiled placement takes, with its share of the table's program and of the runs.
pub(super) const BYTES_PER_PROBE: u64 = 8;

/// More would only keep more of the probes of n = 29 and 30, which saves a few percent.
pub(super) const MOST_BYTES_PER_THREAD: u64 = 900_000_000;

/// The constants that depend on n or on memory, or that tests shrink so that small boards take every path.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Peeling ends at about this many probes. Lower, and the time goes to sifting, transposing and draining. Higher,
    /// and it goes to tests that peeling would have spared, on a table that outgrows the L1 cache.
    pub most_probes: f64,
    pub tabled_rows: usize,
    /// Groups in a slice. More make the lanes of a vector more alike, and the matrix's rows harder to keep in cache.
    pub slice_groups: usize,
    /// A slice ends with the group that brings it to this many placements.
    pub slice_placements: usize,
    /// Memory for the probes that are kept from one slice to the next.
    pub compiled_bytes: usize,
}

impl Tuning {
    pub fn new(slice_placements: usize, compiled_bytes: usize) -> Self {
        let most_probes = 10_000.0;
        Self { most_probes, tabled_rows: TABLED_ROWS, slice_groups: MOST_GROUPS, slice_placements, compiled_bytes }
    }
}
