//! Draws a map of connected regions that has exactly one solution.
//!
//! Each region grows from a queen of a hidden solution, by squares that let in no second one. A square that no region
//! can take goes to one anyway. Each second solution is then spoilt by moving one of its squares to another region.

use crate::board::Parts;
use crate::board::regions::{are_connected, beside, rows_of};
use crate::complete::completer::Completer;
use crate::complete::logic::{Difficulty, Logic};
use crate::random::Random;
use crate::{Control, Puzzle, Result, Square};

/// Moves to spoil second solutions, for each row, before the map is given up.
const REPAIRS: usize = 20;

struct Draft<'a> {
    n: usize,
    /// Row by row, the region of each square that has one.
    map: Vec<Option<usize>>,
    hidden: Vec<Square>,
    control: &'a Control,
}

pub fn draw(
    n: usize,
    difficulty: Option<Difficulty>,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>> {
    // With a region for each row, only the rows, the columns and touching are left.
    let stripes = Puzzle::new(n)?.with_regions(rows_of(&Vec::from_iter((0..n).map(|row| vec![row; n]))))?;
    let Some(hidden) = Completer::new(&stripes).threads(1).seed(random.next()).control(control).find()? else {
        return Ok(None);
    };
    let mut draft = Draft { n, map: vec![None; n * n], hidden: hidden.queens().collect(), control };
    for (region, queen) in hidden.queens().enumerate() {
        draft.map[queen.row as usize * n + queen.column as usize] = Some(region);
    }
    let most = difficulty.filter(|&most| most < Difficulty::Hard);
    draft.grow(most, random)?;
    Ok(if draft.repair(random)? { Some(draft.puzzle()?) } else { None })
}

impl Draft<'_> {
    fn square(&self, at: usize) -> Square {
        Square::new((at % self.n) as u32, (at / self.n) as u32)
    }

    /// Squares without a region are blocked.
    fn puzzle(&self) -> Result<Puzzle> {
        let name = |region: &Option<usize>| format!("region {}", region.unwrap_or(0));
        let regions = rows_of(&Vec::from_iter(self.map.chunks(self.n).map(|row| row.iter().map(name).collect())));
        let blocked = (0..self.map.len()).filter(|&at| self.map[at].is_none()).map(|at| self.square(at)).collect();
        Parts { blocked, regions, ..Parts::of(self.n, vec![]) }.build()
    }

    fn grow(&mut self, most: Option<Difficulty>, random: &mut Random) -> Result<()> {
        // Each square with a region that could take it. Those that let in a second solution wait until last.
        let offers = |map: &[Option<usize>], at: usize, n: usize| {
            Vec::from_iter(beside(at, n).filter_map(|next| Some((next, map[at]?))))
        };
        let mut front = Vec::from_iter((0..self.map.len()).flat_map(|at| offers(&self.map, at, self.n)));
        let (mut refused, mut sizes) = (Vec::new(), vec![1; self.n]);
        while !front.is_empty() || !refused.is_empty() {
            // Of a few offers the smallest region's goes first, so that few stay tiny.
            let chosen =
                (0..front.len().min(3)).map(|_| random.below(front.len())).min_by_key(|&index| sizes[front[index].1]);
            let (at, region) = chosen.map_or_else(|| refused.swap_remove(0), |index| front.swap_remove(index));
            if self.map[at].is_some() || chosen.is_some() && refused.contains(&(at, region)) {
                continue;
            }
            self.map[at] = Some(region);
            if chosen.is_some() && !self.stays_fit(at, most)? {
                self.map[at] = None;
                refused.push((at, region));
                continue;
            }
            sizes[region] += 1;
            front.extend(offers(&self.map, at, self.n));
        }
        Ok(())
    }

    fn stays_fit(&self, at: usize, most: Option<Difficulty>) -> Result<bool> {
        let puzzle = self.puzzle()?;
        let is_unique =
            Completer::new(&puzzle.holding([self.square(at)])).threads(1).control(self.control).find()?.is_none();
        Ok(is_unique && most.is_none_or(|most| Logic::new(&puzzle).is_some_and(|mut logic| logic.settles(most))))
    }

    /// Says whether one solution is left.
    fn repair(&mut self, random: &mut Random) -> Result<bool> {
        for _ in 0..REPAIRS * self.n {
            let puzzle = self.puzzle()?;
            let mut solutions = Completer::new(&puzzle).threads(1).control(self.control).try_all()?;
            let is_hidden = |board: &Result<crate::Board>| {
                board.as_ref().is_ok_and(|board| board.queens().eq(self.hidden.iter().copied()))
            };
            let Some(other) = solutions.find(|board| !is_hidden(board)).transpose()? else { return Ok(true) };
            let strays = other.queens().filter(|queen| !self.hidden.contains(queen));
            let places = strays.map(|queen| queen.row as usize * self.n + queen.column as usize);
            let mut moves = Vec::from_iter(places.flat_map(|at| beside(at, self.n).map(move |next| (at, next))));
            random.shuffle(&mut moves);
            let moved =
                moves.into_iter().filter(|&(at, next)| self.map[at] != self.map[next]).find_map(|(at, next)| {
                    let mut map = self.map.clone();
                    map[at] = map[next];
                    are_connected(&map, self.n).then_some(map)
                });
            let Some(map) = moved else { break };
            self.map = map;
        }
        Ok(false)
    }
}
