//! The join's tuning constants. None changes a count. They were measured on Intel's Ice Lake and
//! Skylake, and AMD's Zen 3.

/// Rows of the listed quarter that are tabulated. With 3, listing takes twice as long at n = 17; 6
/// is no faster than 5 at any n, and takes five times the memory.
pub(super) const TABLED_ROWS: usize = 5;

/// How many squares of another row of her quarter a queen attacks, on average. It serves to guess a
/// program's length.
pub(super) const ATTACKED_SQUARES_PER_ROW: f64 = 2.5;

/// A kernel that moves bytes one at a time sifts and transposes slowly, and so ends its peeling
/// sooner.
pub(super) const MORE_PROBES_WITHOUT_SHUFFLES: f64 = 3.0;

/// The fuller colour is searched if it has so many more queens than the lighter. On smaller boards
/// a group has too few placements to fill the search's vectors.
pub(super) fn searched_lead(n: usize) -> usize {
    match n {
        ..20 => usize::MAX,
        20..24 => 5,
        24.. => 4,
    }
}

/// A slice of more placements than this gains nothing: its vectors are already full at every leaf.
pub(super) const MOST_SLICE_PLACEMENTS: u64 = 1 << 22;

/// With the least memory, the largest quarter is listed in this many slices. Shorter ones leave
/// vectors half empty.
pub(super) const MOST_SLICES: u64 = 128;

/// With the least memory, its probes fall into twice this many batches, each of which lists the
/// other quarter again.
pub(super) const MOST_BATCHES: u64 = 32;

/// What a compiled placement takes, with its share of the table's program and of the runs.
pub(super) const BYTES_PER_PROBE: u64 = 8;

/// More would only spare n = 29 and 30 a few batches, which saves a few percent.
pub(super) const MOST_BYTES_PER_THREAD: u64 = 900_000_000;

/// The places of the two colours in a pair of [`Tuning`].
pub(super) const LIGHTER: usize = 0;
pub(super) const FULLER: usize = 1;

/// The constants that depend on memory, or that tests shrink so that small boards take every path.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Peeling ends at about this many probes. Lower, and the time goes to sifting and transposing.
    /// Higher, and it goes to tests that peeling would have spared, on a table that outgrows the L1
    /// cache.
    pub most_probes: [f64; 2],
    /// Looking ahead is a second pass over a list, which pays where it keeps at most this share.
    pub most_kept: f64,
    /// Whether the fuller colour is searched even where that does not pay.
    pub always_searches: bool,
    /// Whether the memory allows a second matrix, which one family of a ring hands to the next.
    pub has_room_to_carry: bool,
    pub tabled_rows: usize,
    /// Groups in a slice. More fill the vectors better, and make their counts harder to keep in the
    /// cache.
    pub slice_groups: [usize; 2],
    /// A slice ends with the group that brings it to this many placements.
    pub slice_placements: usize,
    /// Memory for each colour's batch of probes.
    pub compiled_bytes: usize,
}

impl Tuning {
    pub fn new(slice_placements: usize, compiled_bytes: usize) -> Self {
        Self {
            most_probes: [4000.0, 2000.0],
            most_kept: 0.7,
            always_searches: false,
            has_room_to_carry: true,
            tabled_rows: TABLED_ROWS,
            slice_groups: [64, 128],
            slice_placements,
            compiled_bytes,
        }
    }
}
