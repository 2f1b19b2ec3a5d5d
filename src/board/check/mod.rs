//! Checks a board in linear time. It shares no code with the searches, so that it can check them.
//!
//! `definition.rs` says when two queens attack. Trying every pair would take quadratic time, so we
//! try only the suspects: queens that share a group, such as a row, and queens that stand close.

mod crowds;
mod definition;

use std::iter;
use std::sync::Arc;

use itertools::Itertools;

use self::crowds::{Chains, Crowds};
use self::definition::Grouping;
use super::{Conflict, Obstacle, Puzzle, Rules, Square};

/// What is wrong with a puzzle's queens, if anything.
///
/// ```
/// let puzzle: queens::Puzzle = "[0, 0, -1, -1]".parse()?;
/// let conflict = puzzle.check().conflicts().next().unwrap();
/// assert_eq!(conflict.to_string(), "[0, 0] and [1, 0] attack each other along row 0");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Check<'a> {
    puzzle: &'a Puzzle,
    /// Only the groupings that have a crowded group.
    crowds: Vec<Crowds<'a>>,
    attacking_pairs: u64,
}

impl Puzzle {
    /// Checks the queens against each other, the blocked squares and the excluded diagonals.
    pub fn check(&self) -> Check<'_> {
        let groupings = Grouping::all_of(self.rules()).iter();
        let crowds = groupings
            .filter_map(|&grouping| Crowds::find(self, grouping))
            .collect();
        let mut check = Check {
            puzzle: self,
            crowds,
            attacking_pairs: 0,
        };
        check.attacking_pairs = check.count_attacking_pairs();
        check
    }
}

impl<'a> Check<'a> {
    /// Whether no queen attacks another or stands where none may.
    pub fn is_valid(&self) -> bool {
        self.attacking_pairs == 0 && self.misplaced().next().is_none()
    }

    /// Whether there are n queens, valid or not.
    pub fn is_complete(&self) -> bool {
        self.puzzle.queens().len() == self.puzzle.n()
    }

    /// The number of attacking pairs, which is known without listing them.
    pub fn attack_count(&self) -> u64 {
        self.attacking_pairs
    }

    /// Whether one of the puzzle's queens is attacked by another.
    pub fn is_attacked(&self, queen: Square) -> bool {
        let shares_a_group = self.crowds.iter().any(|crowds| crowds.contains(queen));
        shares_a_group || close_attackers(self.puzzle, queen).next().is_some()
    }

    /// The attacking pairs in order, lazily: there may be n² / 2 of them.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + use<'a> {
        // Knowing their number saves a walk over the queens after the last one.
        let pairs = usize::try_from(self.attacking_pairs).unwrap_or(usize::MAX);
        self.all_conflicts().take(pairs)
    }

    /// The queens on blocked squares and excluded diagonals.
    pub fn misplaced(&self) -> impl Iterator<Item = (Square, Obstacle)> + use<'a> {
        let puzzle = self.puzzle;
        let suspects = if puzzle.has_only_queens() {
            &[]
        } else {
            puzzle.queens()
        };
        suspects
            .iter()
            .filter_map(|&queen| Some((queen, definition::obstacle(puzzle, queen)?)))
    }

    fn all_conflicts(&self) -> impl Iterator<Item = Conflict> + use<'a> {
        let puzzle = self.puzzle;
        let chains: Vec<_> = self
            .crowds
            .iter()
            .map(|crowds| Arc::new(crowds.chains()))
            .collect();
        puzzle
            .queens()
            .iter()
            .enumerate()
            .flat_map(move |(index, &first)| {
                let in_her_groups = chains
                    .iter()
                    .map(|chains| later_in_group(chains, index))
                    .kmerge();
                let in_her_groups = in_her_groups.map(|other| puzzle.queens()[other]);
                let close_by = close_attackers(puzzle, first).filter(move |&other| other > first);
                in_her_groups
                    .merge(close_by)
                    .dedup()
                    .filter_map(move |second| {
                        let cause = definition::cause(puzzle, first, second)?;
                        Some(Conflict {
                            first,
                            second,
                            cause,
                        })
                    })
            })
    }

    fn count_attacking_pairs(&self) -> u64 {
        let in_groups: u64 = self.crowds.iter().map(Crowds::pairs).sum();
        match self.puzzle.rules() {
            Rules::Standard => in_groups,
            Rules::Torus => in_groups - pairs_on_both_wrapped_diagonals(self.puzzle),
            Rules::Superqueens => in_groups + pairs_a_knights_move_apart(self.puzzle),
            // A region overlaps rows and columns in many ways, and a map is small enough to list.
            Rules::Regions => self.all_conflicts().count() as u64,
        }
    }
}

/// The indices of the queens that come after this one in her group, in order.
fn later_in_group(chains: &Arc<Chains>, queen: usize) -> impl Iterator<Item = usize> + use<> {
    let chains = Arc::clone(chains);
    iter::successors(chains.after(queen), move |&other| chains.after(other))
}

/// The queens that attack this one from so close that they need not share a group, in order.
fn close_attackers(puzzle: &Puzzle, queen: Square) -> impl Iterator<Item = Square> {
    let reach = definition::reach_off_groups(puzzle.rules());
    let columns = queen.column.saturating_sub(reach)..=queen.column + reach;
    let rows = queen.row.saturating_sub(reach)..=queen.row + reach;
    let squares = columns.cartesian_product(rows).map(Square::from);
    squares.filter(move |&other| {
        other != queen
            && definition::cause(puzzle, queen, other).is_some()
            && puzzle.has_queen(other)
    })
}

/// On an even torus, queens that are half of the board apart both ways share both diagonals.
fn pairs_on_both_wrapped_diagonals(puzzle: &Puzzle) -> u64 {
    let n = puzzle.n() as u32;
    if !n.is_multiple_of(2) {
        return 0;
    }
    // Only a queen in the left half finds the square on the board, so each pair counts once.
    let opposite = |queen: &Square| Square::new(queen.column + n / 2, (queen.row + n / 2) % n);
    puzzle
        .queens()
        .iter()
        .filter(|queen| puzzle.has_queen(opposite(queen)))
        .count() as u64
}

fn pairs_a_knights_move_apart(puzzle: &Puzzle) -> u64 {
    let mut pairs = 0;
    for queen in puzzle.queens() {
        for (right, down) in [(1, -2), (1, 2), (2, -1), (2, 1)] {
            let row = queen.row.checked_add_signed(down);
            let other = row.map(|row| Square::new(queen.column + right, row));
            pairs += u64::from(other.is_some_and(|other| puzzle.has_queen(other)));
        }
    }
    pairs
}
