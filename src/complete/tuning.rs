//! The constants that trade one cost against another, measured on an AMD Zen 4.
//!
//! Where it can affect the answer, work is counted in steps of about a nanosecond there, never by
//! the clock. Changing a constant may change which solution a seed gives.

use std::time::Duration;

/// Items of a long loop between looks at the control: a few milliseconds even if each misses the
/// cache.
pub(super) const ITEMS_PER_CHECK: usize = 1 << 16;
/// From this n, checking a board takes long enough to run on its own thread, so that a stop need
/// not wait for it.
pub(super) const SLOW_CHECK_FROM: usize = 1 << 22;

/// The most memory for a large board: its rows and their check, and for each empty column its place
/// in the pairing.
pub(super) const BYTES_PER_COLUMN: usize = 14;
pub(super) const BYTES_PER_EMPTY_COLUMN: usize = 1;

/// With fewer empty columns, the exact search answers in less time than a first walk would take.
pub(super) const LOCAL_FROM: usize = 24;
/// Walks in a row that may end with a knight's move, before the exact search has its turn.
pub(super) const SUPERQUEEN_WALKS: usize = 200;
/// A larger empty torus takes the search seconds, and soon hours.
pub(super) const LARGEST_SEARCHED_TORUS: usize = 37;
/// The first walk's steps for each empty column. Open boards need a tenth of it; hard puzzles waste
/// all of it.
pub(super) const FIRST_WALK_STEPS: u64 = 2000;
/// With at most this many open squares a line, the walk seldom gets through...
pub(super) const SPARSE_LINE: usize = 16;
/// ...and the exact search gets this many steps for each of the walk's.
pub(super) const SPARSE_SHARE: u64 = 64;
/// The piles into which rows are dealt: with fewer, a column's successive tries would lie too close
/// together.
pub(super) const FEWEST_PILES: usize = 64;
/// A pile's rows and its stretch of columns should fit the cache; shorter piles sweep more
/// coarsely.
pub(super) const LONGEST_PILE: usize = 1 << 21;
/// Columns that the greedy pass probes together. More overlap more cache misses, and leave more
/// gaps at the end.
pub(super) const GREEDY_BATCH: usize = 256;
/// Rows that a column tries before it is left to the walk, whose probes cost more.
pub(super) const GREEDY_TRIES: u32 = 128;
/// Gaps that are tried after each move of the walk. Many probes go into one move, so it should not
/// go unused.
pub(super) const PARTNERS: usize = 16;
/// The cost of testing one square.
pub(super) const PROBE_STEPS: u64 = 8;

/// Listing the open squares tests the square of this many, which takes a few tenths of a second.
pub(super) const MOST_EMPTY_COLUMNS: usize = 1 << 13;
/// The exact search needs about 60 bytes for each open square.
pub(super) const MOST_OPEN_SQUARES: usize = 1 << 22;
/// What the stacks of a whole team may take at worst.
pub(super) const MOST_STACK_BYTES: u64 = 2 << 30;

/// The bands of columns and of rows on a board too large to search. Twice as many cost four times
/// as much.
pub(super) const BANDS: usize = 256;
/// Sweeps of the bound between looks at its slack, at a node. The look costs about two sweeps.
pub(super) const NODE_SWEEPS: usize = 2;
/// The bound goes on at a node while its pace would use up the slack within this many more looks.
pub(super) const PATIENCE: f64 = 4.0;
/// The search takes this many steps for each that goes into the bound at the root, until that
/// settles.
pub(super) const ROOT_SHARE: u64 = 4;

/// How much a square's attacks count against its chance in the choice of a line. From 0.15 to 0.3
/// does as well.
pub(super) const ATTACK_WEIGHT: f64 = 0.25;
/// The open squares up to which a position goes straight to the lanes, before there is any
/// experience to go by.
pub(super) const FIRST_HANDOVER: usize = 160;
/// What a position should cost the lanes. Less spends more time on the bound and on tables; more
/// branches worse.
pub(super) const HANDOVER_STEPS: u64 = 300_000;
/// The lanes give a position back unfinished at this many times that.
pub(super) const OVERRUN: u64 = 16;
/// The cost of sizing the lanes once.
pub(super) const PASS_STEPS: u64 = 12;
/// With no more empty columns than this, looking ahead costs more than it saves.
pub(super) const SHALLOW_COLUMNS: u32 = 14;
/// The lines that the lanes try before they branch. From 5 to 12 does as well.
pub(super) const CANDIDATES: usize = 8;

/// Each round is this much longer than the last: short ones end soon after a find, long ones keep
/// threads busy.
pub(super) const ROUND_STEPS: u64 = 400_000;
pub(super) const LONGEST_ROUND_STEPS: u64 = 8_000_000;
/// The team gains a searcher after this many steps. Sooner uses threads sooner, but trusts the best
/// guess less.
pub(super) const RECRUIT_STEPS: u64 = 3_000_000;
/// The most searchers, and so the most threads that can be used.
pub(super) const LARGEST_TEAM: u64 = 256;

/// The solutions that are sorted together, at first and at most.
pub(super) const FIRST_BATCH: usize = 16;
pub(super) const LARGEST_BATCH: usize = 1 << 14;

/// Smaller boards are counted in a millisecond or two without the join.
pub(super) const JOIN_FROM: usize = 13;
/// The join takes about this long to start...
pub(super) const JOIN_START: Duration = Duration::from_micros(300);
/// ...and at least this long for a set of rows at that size, which doubles with every two further
/// ones.
pub(super) const JOIN_SET: Duration = Duration::from_nanos(1000);
/// The join has one part in this many of the search's time to show a pace. So much is lost where it
/// is hopeless.
pub(super) const JOIN_SHARE: f64 = 4.0;
/// The random paths that first size the search's tree...
pub(super) const FIRST_PROBES: u64 = 8;
/// ...which are doubled until they have taken this share of the quicker way's time.
pub(super) const PROBING_SHARE: f64 = 0.02;
/// What a node costs the search, over what it costs a random path. It was measured on a Zen 3.
pub(super) const SEARCH_OVER_PROBE: f64 = 0.12;

/// The queens that the bitboard places before it gives a map up. The lanes are faster once they are
/// set up.
pub(super) const BITBOARD_STEPS: u64 = 5000;
