//! Finds the groups, such as rows or diagonals, that hold several queens.
//!
//! A board may have a hundred million queens, so a group costs one bit until it proves crowded.

use super::definition::Grouping;
use crate::bits::{BitSet, ranks};
use crate::board::{Puzzle, Square};

/// The crowded groups of one grouping.
#[derive(Clone, Debug)]
pub struct Crowds<'a> {
    puzzle: &'a Puzzle,
    grouping: Grouping,
    crowded: BitSet,
}

/// A queen in a crowded group.
struct Member {
    /// Her index among the puzzle's queens.
    queen: usize,
    /// Her group's index among the crowded groups.
    crowd: usize,
}

impl<'a> Crowds<'a> {
    /// `None` if no group has two queens.
    pub fn find(puzzle: &'a Puzzle, grouping: Grouping) -> Option<Self> {
        let groups = 2 * puzzle.n();
        let mut occupied = BitSet::with_capacity(groups);
        let mut crowded = None;
        for &queen in puzzle.queens() {
            let group = grouping.group(puzzle, queen);
            let was_occupied = occupied.put(group);
            if was_occupied {
                crowded
                    .get_or_insert_with(|| BitSet::with_capacity(groups))
                    .insert(group);
            }
        }
        Some(Self {
            puzzle,
            grouping,
            crowded: crowded?,
        })
    }

    /// Whether the square's group is crowded.
    pub fn contains(&self, square: Square) -> bool {
        self.crowded
            .contains(self.grouping.group(self.puzzle, square))
    }

    /// The number of pairs of queens that share a group.
    pub fn pairs(&self) -> u64 {
        let mut queens_so_far = vec![0u32; self.crowded.count_ones(..)];
        let mut pairs = 0;
        for member in self.members() {
            pairs += u64::from(queens_so_far[member.crowd]);
            queens_so_far[member.crowd] += 1;
        }
        pairs
    }

    /// Links each queen to the next one in her group.
    pub fn chains(&self) -> Chains {
        let mut latest = vec![Chains::END; self.crowded.count_ones(..)];
        let mut next = vec![Chains::END; self.puzzle.queens().len()];
        for member in self.members().rev() {
            next[member.queen] = latest[member.crowd];
            latest[member.crowd] = member.queen as u32;
        }
        Chains { next }
    }

    fn members(&self) -> impl DoubleEndedIterator<Item = Member> {
        let rank = ranks(&self.crowded);
        self.puzzle
            .queens()
            .iter()
            .enumerate()
            .filter_map(move |(queen, &square)| {
                let group = self.grouping.group(self.puzzle, square);
                self.crowded.contains(group).then(|| Member {
                    queen,
                    crowd: rank(group),
                })
            })
    }
}

/// For each queen, the index of the next queen in her group.
pub struct Chains {
    next: Vec<u32>,
}

impl Chains {
    /// Queen 0 comes after nobody, so her index is free. Zeros that are never set cost no memory.
    const END: u32 = 0;

    pub fn after(&self, queen: usize) -> Option<usize> {
        let next = self.next[queen];
        (next != Self::END).then_some(next as usize)
    }
}
