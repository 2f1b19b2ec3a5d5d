//! One try at a puzzle of a certain kind.

use super::map;
use super::seating::Seating;
use crate::board::rules::Diagonals;
use crate::complete::completer::Completer;
use crate::complete::logic::{Difficulty, Logic};
use crate::complete::outcome::Halt;
use crate::complete::reduced::Reduced;
use crate::complete::{messages, strategy};
use crate::error::check_size;
use crate::random::Random;
use crate::{Board, Control, Puzzle, Result, Rules, Square};

pub const MAX_N: usize = 10_000;
/// An impossible board starts as a solution without this many queens, and then gets others at
/// random.
const RESEATED: usize = 16;

/// A puzzle that was made, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only completion, unless it was to have none, or was made at random.
    pub solution: Option<Board>,
    /// What it takes to find that out.
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub n: usize,
    pub rules: Rules,
    pub difficulty: Option<Difficulty>,
    pub givens: Option<usize>,
    pub is_impossible: bool,
    pub is_random: bool,
}

impl Recipe {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            rules: Rules::default(),
            difficulty: None,
            givens: None,
            is_impossible: false,
            is_random: false,
        }
    }

    pub fn check(self) -> Result<()> {
        check_size(self.n, 1..=MAX_N)?;
        // Past these sizes, one puzzle takes minutes.
        let most = match self.rules.diagonals() {
            Diagonals::ReplacedByMap => 20,
            Diagonals::Wrapped if !self.is_random => 37,
            Diagonals::Straight if !self.rules.leaps().is_empty() => 1000,
            _ => MAX_N,
        };
        if self.n > most {
            return messages::puzzle_size(self.rules.name(), 1, most, self.n).refuse();
        }
        if self.is_random && (self.is_impossible || self.difficulty.is_some()) {
            return messages::random_is_unfiltered().refuse();
        }
        match self.givens {
            None if self.is_random => messages::random_needs_givens().refuse(),
            Some(givens) if givens > self.n => messages::too_many_givens(givens, self.n).refuse(),
            _ => Ok(()),
        }
    }

    /// Roughly how many times as long a try takes as under the standard rules.
    fn cost(self) -> usize {
        if self.rules.need_a_map() { 50 } else { 1 }
    }

    /// After this many tries in a row without a new puzzle, there are taken to be no more. It is a
    /// few seconds' worth.
    pub fn patience(self, found: usize) -> usize {
        (2_000_000 / self.n.pow(2) / self.cost()).clamp(10, 20_000) + 20 * found
    }

    /// The solution that the try with this seed would have. It costs little beside the try.
    pub fn answer(self, seed: u64, control: &Control) -> Result<Option<Board>> {
        if self.is_impossible || self.is_random {
            return Ok(None);
        }
        if self.rules.need_a_map() {
            return map::hidden_solution(self.n, &mut Random::new(!seed), &control.child(None));
        }
        find(&Puzzle::new(self.n)?.with_rules(self.rules)?, seed, control)
    }

    pub fn attempt(self, seed: u64, control: &Control) -> Result<Option<Generated>> {
        let mut random = Random::new(!seed);
        let empty = if self.rules.need_a_map() {
            let difficulty = self.difficulty.filter(|_| !self.is_impossible);
            map::draw(self.n, difficulty, &mut random, &control.child(None))?
        } else {
            Some(Puzzle::new(self.n)?.with_rules(self.rules)?)
        };
        let Some(empty) = empty else {
            return Ok(None);
        };
        let givens = self.givens.unwrap_or(0);
        if self.is_random {
            let puzzle = Seating::new(&empty).fill(givens, &mut random, control)?;
            return Ok(puzzle.and_then(|puzzle| self.accept(puzzle, None)));
        }
        let Some(solution) = find(&empty, seed, control)? else {
            return Ok(None);
        };
        let mut order = Vec::from_iter(solution.queens());
        random.shuffle(&mut order);
        if self.is_impossible {
            let puzzle = match self.spoil(&empty, order, &mut random, |puzzle| {
                find(puzzle, seed, control)
            })? {
                None if givens > 0 => smother(&empty, givens, &mut random, control)?,
                spoilt => spoilt,
            };
            return Ok(puzzle.and_then(|puzzle| self.accept(puzzle, None)));
        }
        let puzzle = if self.rules.need_a_map() {
            empty.holding(order.into_iter().take(givens))
        } else {
            self.thin_out(&empty, &solution, order, control)?
        };
        Ok(self.accept(puzzle, Some(solution)))
    }

    /// The puzzle, if it has the queens and the difficulty that were asked for.
    fn accept(self, puzzle: Puzzle, solution: Option<Board>) -> Option<Generated> {
        if self
            .givens
            .is_some_and(|givens| givens != puzzle.queens().len())
        {
            return None;
        }
        let difficulty = Difficulty::of(&puzzle);
        let is_wanted = self.difficulty.is_none_or(|wanted| wanted == difficulty);
        is_wanted.then_some(Generated {
            puzzle,
            solution,
            difficulty,
        })
    }

    /// Takes off each queen that can go. One that is needed stays needed as others go, so one pass
    /// is enough.
    fn thin_out(
        self,
        empty: &Puzzle,
        solution: &Board,
        order: Vec<Square>,
        control: &Control,
    ) -> Result<Puzzle> {
        let full = empty.holding(solution.queens());
        let quiet = control.child(None);
        let mut is_given = vec![true; self.n];
        let mut givens = self.n;
        let given = |is_given: &[bool]| {
            empty.holding(
                solution
                    .queens()
                    .filter(|queen| is_given[queen.column as usize]),
            )
        };
        // Under the standard rules one reduced board serves every test, which then takes no time in
        // proportion to n.
        let mut kept = Reduced::new(&full, &quiet)
            .ok()
            .filter(|_| self.rules.are_standard());
        for queen in order {
            if self.givens == Some(givens) {
                break;
            }
            quiet.check()?;
            is_given[queen.column as usize] = false;
            if let Some(kept) = &mut kept {
                kept.release(queen);
            }
            let mut can_go = match &mut kept {
                Some(kept) => has_no_other(kept, queen, &quiet)?,
                None => Reduced::new(&given(&is_given), &quiet)
                    .map_or(Ok(false), |mut own| has_no_other(&mut own, queen, &quiet))?,
            };
            if let Some(most) = self
                .difficulty
                .filter(|&most| can_go && most < Difficulty::Hard)
            {
                can_go = Logic::new(&given(&is_given)).is_some_and(|mut logic| logic.settles(most));
            }
            is_given[queen.column as usize] = !can_go;
            if can_go {
                givens -= 1;
            } else if let Some(kept) = &mut kept {
                kept.take(queen);
            }
            control.advance(1);
        }
        quiet.check().map(|()| given(&is_given))
    }

    /// Adds queens on safe squares until no completion is left, or until there are as many as were
    /// asked for.
    fn spoil(
        self,
        empty: &Puzzle,
        mut queens: Vec<Square>,
        random: &mut Random,
        find: impl Fn(&Puzzle) -> Result<Option<Board>>,
    ) -> Result<Option<Puzzle>> {
        queens.truncate(self.givens.unwrap_or(self.n).saturating_sub(RESEATED));
        loop {
            let puzzle = empty.holding(queens.iter().copied());
            if self.givens.is_none_or(|givens| givens == queens.len()) && find(&puzzle)?.is_none() {
                return Ok(Some(puzzle));
            }
            let reduced = Reduced::new(&puzzle, &Control::new())
                .ok()
                .filter(|_| self.givens != Some(queens.len()));
            let Some(queen) = reduced.and_then(|reduced| safe_square(&reduced, random)) else {
                return Ok(None);
            };
            queens.push(queen);
        }
    }
}

fn find(puzzle: &Puzzle, seed: u64, control: &Control) -> Result<Option<Board>> {
    Completer::new(puzzle)
        .threads(1)
        .seed(seed)
        .control(&control.child(None))
        .find()
}

/// A few queens at random nearly always leave a completion. But a third of n, well chosen, can
/// attack all of one column.
fn smother(
    empty: &Puzzle,
    givens: usize,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>> {
    let mut seating = Seating::new(empty);
    if !seating.close_a_column(givens, random, control)? {
        return Ok(None);
    }
    seating.fill(givens, random, control)
}

/// Whether every completion has this queen.
fn has_no_other(reduced: &mut Reduced<'_>, queen: Square, control: &Control) -> Result<bool> {
    reduced.shunned = Some(queen);
    match strategy::find_exactly(reduced, control) {
        Ok(_) => Ok(false),
        Err(Halt::Impossible(_)) => Ok(true),
        Err(Halt::Failed(error)) => Err(error),
    }
}

fn safe_square(reduced: &Reduced<'_>, random: &mut Random) -> Option<Square> {
    let mut columns = Vec::from_iter(reduced.columns.zeroes());
    random.shuffle(&mut columns);
    columns.into_iter().find_map(|column| {
        let squares = reduced
            .rows
            .zeroes()
            .map(|row| Square::new(column as u32, row as u32));
        let open = Vec::from_iter(squares.filter(|&square| reduced.is_open(square)));
        (!open.is_empty()).then(|| random.choose(&open))
    })
}
