//! Checks a board in linear time. It shares nothing with the solvers, so that it can check them.

use super::{Attack, Conflict, Line, Obstacle, Puzzle, Rules, Square};
use crate::bits::{BitSet, ranks};

/// The four families of lines: columns, rows, and the two that the rules add.
const FAMILIES: [usize; 4] = [0, 1, 2, 3];

/// What is wrong with a puzzle's queens, if anything.
///
/// ```
/// let check = "[0, 1, -1, -1]".parse::<queens::Puzzle>()?.check().attacks().collect::<Vec<_>>();
/// assert_eq!(check[0].to_string(), "[0, 0] and [1, 1] attack each other along the diagonal column - row = 0");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Check<'a> {
    puzzle: &'a Puzzle,
    /// For each family, the lines that hold several queens. Where none does, the set takes no memory.
    crowded: [BitSet; 4],
    pairs: u64,
}

impl Puzzle {
    /// Checks the queens against each other, the blocked squares and the excluded diagonals.
    pub fn check(&self) -> Check<'_> {
        let mut check = Check { puzzle: self, crowded: FAMILIES.map(|family| crowded_lines(self, family)), pairs: 0 };
        check.pairs = FAMILIES.map(|family| check.pairs_in(family)).iter().sum();
        let half = self.n() as u32 / 2;
        let across = |queen: &Square| Square::new(queen.column + half, (queen.row + half) % self.n() as u32);
        match self.rules() {
            // Queens that are half of the board apart share both diagonals, and are one pair.
            Rules::Torus if self.n().is_multiple_of(2) => {
                check.pairs -= self.queens().iter().filter(|queen| self.has_queen(across(queen))).count() as u64;
            }
            Rules::Superqueens => {
                check.pairs += self.queens().iter().map(|&queen| self.leapers(queen) as u64).sum::<u64>() / 2
            }
            Rules::Regions => check.pairs = check.conflicts_among(self.queens().len()).count() as u64,
            _ => {}
        }
        check
    }

    /// What keeps queens off a square, if anything. Other queens are not considered.
    pub fn forbids(&self, square: Square) -> Option<Obstacle> {
        let is_blocked = self.blocked().binary_search(&square).is_ok();
        if is_blocked { Some(Obstacle::Blocked) } else { self.excluded_line(square).map(Obstacle::Excluded) }
    }

    pub(crate) fn has_queen(&self, square: Square) -> bool {
        self.queens().binary_search(&square).is_ok()
    }

    /// How many queens are a leap away.
    pub(crate) fn leapers(&self, square: Square) -> usize {
        self.leaps_from(square).filter(|&other| self.has_queen(other)).count()
    }

    pub(crate) fn excluded_line(&self, square: Square) -> Option<Line> {
        let rising = self.excluded_sums().binary_search(&square.sum()).is_ok().then_some(Line::Rising(square.sum()));
        let is_falling = || self.excluded_differences().binary_search(&square.difference()).is_ok();
        rising.or_else(|| is_falling().then_some(Line::Falling(square.difference())))
    }
}

impl<'a> Check<'a> {
    /// Whether no queen attacks another or stands where none may.
    pub fn is_valid(&self) -> bool {
        self.pairs == 0 && self.misplaced().next().is_none()
    }

    /// Whether there are n queens, valid or not.
    pub fn is_complete(&self) -> bool {
        self.puzzle.queens().len() == self.puzzle.n()
    }

    /// The number of attacking pairs, which is known without listing them.
    pub fn attack_count(&self) -> u64 {
        self.pairs
    }

    /// Whether one of the puzzle's queens is attacked by another.
    pub fn is_attacked(&self, queen: Square) -> bool {
        FAMILIES.iter().any(|&family| self.is_crowded(family, queen)) || self.puzzle.leapers(queen) > 0
    }

    /// Those of the [`conflicts`](Self::conflicts) that are along a line, which under the standard rules are all.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> + use<'a> {
        self.conflicts().filter_map(Conflict::attack)
    }

    /// The attacking pairs in order, lazily: there may be n² / 2 of them.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + use<'a> {
        self.conflicts_among(if self.pairs == 0 { 0 } else { self.puzzle.queens().len() })
    }

    fn conflicts_among(&self, suspects: usize) -> impl Iterator<Item = Conflict> + use<'a> {
        let (puzzle, queens) = (self.puzzle, self.puzzle.queens());
        let next = FAMILIES.map(|family| self.next_on_line(family));
        // The first queen's next partner on each of her lines, and then her partners by leaps.
        let (mut first, mut partners) = (0, [None; 8]);
        std::iter::from_fn(move || {
            while partners == [None; 8] {
                let queen = *queens[..suspects].get(first)?;
                FAMILIES.iter().for_each(|&family| partners[family] = follow(&next[family], first));
                let leaps = puzzle.leaps_from(queen).filter(|&other| other > queen);
                partners[4..]
                    .iter_mut()
                    .zip(leaps)
                    .for_each(|(partner, other)| *partner = queens.binary_search(&other).ok());
                first += 1;
            }
            let second = *partners.iter().flatten().min()?;
            for (family, partner) in partners.iter_mut().enumerate().filter(|(_, partner)| **partner == Some(second)) {
                *partner = next.get(family).and_then(|next| follow(next, second));
            }
            let (first, second) = (queens[first - 1], queens[second]);
            Some(Conflict { first, second, cause: puzzle.cause(first, second)? })
        })
    }

    /// The queens on blocked squares and excluded diagonals.
    pub fn misplaced(&self) -> impl Iterator<Item = (Square, Obstacle)> + use<'a> {
        let puzzle = self.puzzle;
        let queens = if puzzle.has_only_queens() { &[] } else { puzzle.queens() };
        queens.iter().filter_map(|&queen| Some((queen, puzzle.forbids(queen)?)))
    }

    fn is_crowded(&self, family: usize, queen: Square) -> bool {
        self.crowded[family].contains(line_index(self.puzzle, family, queen))
    }

    /// Each queen on a crowded line of the family, as its index and its line's rank among the crowded ones.
    fn crowds(&self, family: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let (crowded, rank) = (&self.crowded[family], ranks(&self.crowded[family]));
        let queens = if crowded.is_empty() { &[] } else { self.puzzle.queens() };
        let lines = queens.iter().map(move |&queen| line_index(self.puzzle, family, queen)).enumerate();
        lines.filter(|&(_, line)| crowded.contains(line)).map(move |(queen, line)| (queen, rank(line)))
    }

    fn pairs_in(&self, family: usize) -> u64 {
        let mut earlier = vec![0u32; self.crowded[family].count_ones(..)];
        let mut pairs = 0;
        for (_, line) in self.crowds(family) {
            pairs += u64::from(earlier[line]);
            earlier[line] += 1;
        }
        pairs
    }

    /// For each queen, the index of the next queen on its line, or 0. Pages of zeros that are never set cost no memory.
    fn next_on_line(&self, family: usize) -> Vec<u32> {
        let mut latest = vec![0; self.crowded[family].count_ones(..)];
        let mut next = vec![0; if latest.is_empty() { 0 } else { self.puzzle.queens().len() }];
        for (queen, line) in self.crowds(family).rev() {
            next[queen] = std::mem::replace(&mut latest[line], queen as u32);
        }
        next
    }
}

fn follow(next: &[u32], queen: usize) -> Option<usize> {
    next.get(queen).filter(|&&next| next != 0).map(|&next| next as usize)
}

#[inline]
fn line_index(puzzle: &Puzzle, family: usize, queen: Square) -> usize {
    match family {
        0 => queen.column as usize,
        1 => queen.row as usize,
        _ => puzzle.lines_through(queen)[family % 2],
    }
}

/// One family at a time, so that a single table of bits competes for the cache.
fn crowded_lines(puzzle: &Puzzle, family: usize) -> BitSet {
    let (mut seen, mut crowded) = (BitSet::with_capacity(puzzle.further_lines()), BitSet::new());
    for &queen in puzzle.queens() {
        let line = line_index(puzzle, family, queen);
        if seen.put(line) {
            crowded.grow(seen.len());
            crowded.insert(line);
        }
    }
    crowded
}
