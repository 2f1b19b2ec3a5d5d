//! Draws a map of connected regions that has exactly one solution.
//!
//! Each region grows from a queen of a hidden solution, by squares that let in no second one. A
//! square that no region can take so is forced on one, and each second solution through it is
//! spoilt by moving another of its squares to a region where that lets in none.

use super::reasoner::Reasoner;
use crate::board::Parts;
use crate::board::regions::{are_connected, beside, rows_of};
use crate::complete::completer::Completer;
use crate::complete::exact::bitboard;
use crate::complete::logic::Difficulty;
use crate::complete::reduced::Reduced;
use crate::random::Random;
use crate::{Board, Control, Puzzle, Result, Square};

/// Squares that may be moved to make room for one.
const MOST_MOVES: usize = 16;
/// Tries at each square that is left over, and the squares that are stirred after each.
const ROUNDS: usize = 60;
const STIRRED: usize = 20;
/// A square whose test takes more steps than this is taken to let a second solution in. More make
/// every later test slower.
const MOST_STEPS: u64 = 2000;

struct Draft<'a> {
    n: usize,
    /// Row by row, the region of each square that has one.
    map: Vec<Option<usize>>,
    hidden: Vec<Square>,
    /// The hardest reasoning that the map may need.
    most: Option<Difficulty>,
    reasoner: Reasoner,
    control: &'a Control,
}

/// What a square lets in.
enum Rival {
    None,
    Solution(Vec<Square>),
    /// It takes too long to tell, for the search or for a person.
    Unknown,
}

/// With a region for each row, only the rows, the columns and touching are left.
fn stripes(n: usize) -> Result<Puzzle> {
    let rows = rows_of(&Vec::from_iter((0..n).map(|row| vec![row; n])))?;
    Puzzle::new(n)?.with_regions(rows)
}

/// The solution round which [`draw`] grows its map, given the same `random`.
pub fn hidden_solution(n: usize, random: &mut Random, control: &Control) -> Result<Option<Board>> {
    Completer::new(&stripes(n)?)
        .threads(1)
        .seed(random.next())
        .control(control)
        .find()
}

pub fn draw(
    n: usize,
    difficulty: Option<Difficulty>,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>> {
    let Some(hidden) = hidden_solution(n, random, control)? else {
        return Ok(None);
    };
    let most = difficulty.filter(|&most| most < Difficulty::Hard);
    let mut draft = Draft {
        n,
        map: vec![None; n * n],
        hidden: hidden.queens().collect(),
        most,
        reasoner: Reasoner::new(&stripes(n)?),
        control,
    };
    for (region, queen) in hidden.queens().enumerate() {
        let at = draft.place(queen);
        draft.map[at] = Some(region);
    }
    draft.grow(random)?.then(|| draft.puzzle()).transpose()
}

impl Draft<'_> {
    fn square(&self, at: usize) -> Square {
        Square::new((at % self.n) as u32, (at / self.n) as u32)
    }

    fn place(&self, square: Square) -> usize {
        square.row as usize * self.n + square.column as usize
    }

    /// Squares without a region are blocked. The regions get their letters in reading order.
    fn puzzle(&self) -> Result<Puzzle> {
        let mut letters = vec![None; self.n];
        let mut unused = 'A'..;
        let mut name = |region: &Option<usize>| {
            *letters[region.unwrap_or(0)].get_or_insert_with(|| unused.next())
        };
        let regions = self
            .map
            .chunks(self.n)
            .map(|row| row.iter().filter_map(&mut name).collect())
            .collect();
        let blocked = (0..self.map.len())
            .filter(|&at| self.map[at].is_none())
            .map(|at| self.square(at))
            .collect();
        Parts {
            blocked,
            regions,
            ..Parts::of(self.n, vec![])
        }
        .build()
    }

    /// Each square without a region that lies beside this one, with this one's region.
    fn offers(&self, at: usize) -> impl Iterator<Item = (usize, usize)> {
        beside(at, self.n)
            .filter(|&next| self.map[next].is_none())
            .filter_map(move |next| Some((next, self.map[at]?)))
    }

    /// Says whether every square got a region.
    fn grow(&mut self, random: &mut Random) -> Result<bool> {
        let mut refused = Vec::new();
        let mut sizes = vec![1; self.n];
        let mut front = Vec::from_iter((0..self.map.len()).flat_map(|at| self.offers(at)));
        // Of a few offers the smallest region's goes first, so that few stay tiny.
        while let Some(index) = (0..front.len().min(3))
            .map(|_| random.below(front.len()))
            .min_by_key(|&index| sizes[front[index].1])
        {
            let (at, region) = front.swap_remove(index);
            if self.map[at].is_some() || refused.contains(&(at, region)) {
                continue;
            } else if self.give(at, region)? {
                sizes[region] += 1;
                front.extend(self.offers(at));
            } else {
                refused.push((at, region));
            }
        }
        for _ in 0..ROUNDS {
            let mut offers = Vec::from_iter((0..self.map.len()).flat_map(|at| self.offers(at)));
            if offers.is_empty() {
                return Ok(true);
            }
            random.shuffle(&mut offers);
            for (at, region) in offers {
                let is_beside = beside(at, self.n).any(|next| self.map[next] == Some(region));
                if self.map[at].is_none() && is_beside && !self.force(at, region, random)? {
                    self.stir(at, random)?;
                }
            }
        }
        Ok(false)
    }

    /// Moves a few squares near this one across their borders, which may bring another region
    /// within its reach.
    fn stir(&mut self, mut at: usize, random: &mut Random) -> Result<()> {
        for _ in 0..STIRRED {
            at = random.choose(&Vec::from_iter(beside(at, self.n)));
            let others = beside(at, self.n).filter_map(|next| self.map[next]);
            let others = Vec::from_iter(others.filter(|&region| self.map[at] != Some(region)));
            if !others.is_empty() && !self.hidden.contains(&self.square(at)) {
                self.give(at, random.choose(&others))?;
            }
        }
        Ok(())
    }

    /// Gives a square to a region if that lets in no second solution, and says whether it did.
    fn give(&mut self, at: usize, region: usize) -> Result<bool> {
        let before = self.map[at].replace(region);
        let is_fit =
            (before.is_none() || self.is_whole()) && matches!(self.rival(at)?, Rival::None);
        if !is_fit {
            self.map[at] = before;
        }
        Ok(is_fit)
    }

    /// Like `give`, but moves other squares to make room.
    fn force(&mut self, at: usize, region: usize, random: &mut Random) -> Result<bool> {
        let before = self.map.clone();
        self.map[at] = Some(region);
        'spoiling: for _ in 0..=MOST_MOVES {
            let queens = match self.rival(at)? {
                Rival::None => return Ok(true),
                Rival::Solution(queens) => queens,
                _ => break,
            };
            let strays = queens
                .into_iter()
                .filter(|queen| !self.hidden.contains(queen))
                .map(|queen| self.place(queen));
            let moves =
                strays.flat_map(|stray| beside(stray, self.n).map(move |next| (stray, next)));
            let mut moves =
                Vec::from_iter(moves.filter_map(|(stray, next)| Some((stray, self.map[next]?))));
            moves.sort_unstable();
            moves.dedup();
            random.shuffle(&mut moves);
            for (stray, region) in moves {
                if self.map[stray] != Some(region) && self.give(stray, region)? {
                    continue 'spoiling;
                }
            }
            break;
        }
        self.map = before;
        Ok(false)
    }

    /// Whether each region is all of a piece.
    fn is_whole(&self) -> bool {
        are_connected(
            &Vec::from_iter(
                self.map
                    .iter()
                    .zip(0..)
                    .map(|(region, at)| region.ok_or(at)),
            ),
            self.n,
        )
    }

    fn rival(&self, at: usize) -> Result<Rival> {
        self.control.check()?;
        if let Some(most) = self.most {
            let is_solved = self.reasoner.solves(&self.map, most);
            return Ok(if is_solved {
                Rival::None
            } else {
                Rival::Unknown
            });
        }
        let puzzle = self.puzzle()?;
        let mut rival = Rival::None;
        let held = puzzle.holding([self.square(at)]);
        let mut keep = |queens: &[Square]| {
            rival = Rival::Solution(queens.to_vec());
            false
        };
        let is_over = Reduced::new(&held, &Control::new())
            .is_ok_and(|held| bitboard::search(&held, MOST_STEPS, &mut keep));
        Ok(match rival {
            Rival::None if !is_over => Rival::Unknown,
            rival => rival,
        })
    }
}
