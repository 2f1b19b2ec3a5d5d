//! One try at a puzzle of a certain kind.

use super::map;
use crate::complete::completer::Completer;
use crate::complete::logic::{Difficulty, Logic};
use crate::complete::outcome::Halt;
use crate::complete::reduced::Reduced;
use crate::complete::{messages, strategy};
use crate::error::check_size;
use crate::random::Random;
use crate::{Board, Control, Puzzle, Result, Rules, Square};

pub const MAX_N: usize = 10_000;
/// An impossible board starts as a solution without this many queens, and then gets others at random.
const RESEATED: usize = 16;

/// A puzzle that was made, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only completion, unless it was to have none.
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
}

impl Recipe {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            rules: Rules::Standard,
            difficulty: None,
            givens: None,
            is_impossible: false,
        }
    }

    pub fn check(self) -> Result<()> {
        check_size(self.n, 1..=MAX_N)?;
        let most = match self.rules {
            Rules::Regions => 20,
            Rules::Torus => 37,
            Rules::Superqueens => 1000,
            Rules::Standard => MAX_N,
        };
        match self.givens {
            _ if self.n > most => {
                messages::puzzle_size(self.rules.name(), 1, most, self.n).refuse()
            }
            Some(givens) if givens > self.n => messages::too_many_givens(givens, self.n).refuse(),
            _ => Ok(()),
        }
    }

    /// Roughly how many times as long a try takes as under the standard rules.
    pub fn cost(self) -> usize {
        if self.rules == Rules::Regions { 50 } else { 1 }
    }

    /// After this many tries in a row without a new puzzle, there are taken to be no more. It is a few seconds' worth.
    pub fn patience(self, found: usize) -> usize {
        (2_000_000 / self.n.pow(2) / self.cost()).clamp(10, 20_000) + 20 * found
    }

    pub fn attempt(self, seed: u64, control: &Control) -> Result<Option<Generated>> {
        let (quiet, mut random) = (control.child(None), Random::new(!seed));
        let find = |puzzle: &Puzzle| {
            Completer::new(puzzle)
                .threads(1)
                .seed(seed)
                .control(&quiet)
                .find()
        };
        let empty = match self.rules {
            Rules::Regions => map::draw(
                self.n,
                self.difficulty.filter(|_| !self.is_impossible),
                &mut random,
                &quiet,
            )?,
            rules => Some(Puzzle::new(self.n)?.with_rules(rules)?),
        };
        let Some((solution, empty)) = empty.as_ref().map(find).transpose()?.flatten().zip(empty)
        else {
            return Ok(None);
        };
        let mut order = Vec::from_iter(solution.queens());
        random.shuffle(&mut order);
        let puzzle = match (self.is_impossible, self.rules) {
            (true, _) => self.spoil(&empty, order, &mut random, find)?,
            (false, Rules::Regions) => {
                Some(empty.holding(order.into_iter().take(self.givens.unwrap_or(0))))
            }
            (false, _) => Some(self.thin_out(&empty, &solution, order, control)?),
        };
        let Some(puzzle) = puzzle.filter(|puzzle| {
            self.givens
                .is_none_or(|givens| givens == puzzle.queens().len())
        }) else {
            return Ok(None);
        };
        let made = Generated {
            difficulty: Difficulty::of(&puzzle),
            puzzle,
            solution: (!self.is_impossible).then_some(solution),
        };
        Ok(Some(made).filter(|made| {
            self.difficulty
                .is_none_or(|wanted| wanted == made.difficulty)
        }))
    }

    /// Takes off each queen that can go. One that is needed stays needed as others go, so one pass is enough.
    fn thin_out(
        self,
        empty: &Puzzle,
        solution: &Board,
        order: Vec<Square>,
        control: &Control,
    ) -> Result<Puzzle> {
        let (full, quiet) = (empty.holding(solution.queens()), control.child(None));
        let (mut is_given, mut givens) = (vec![true; self.n], self.n);
        let given = |is_given: &[bool]| {
            empty.holding(
                solution
                    .queens()
                    .filter(|queen| is_given[queen.column as usize]),
            )
        };
        // Under the standard rules one reduced board serves every test, which then takes no time in proportion to n.
        let mut kept = Reduced::new(&full, &quiet)
            .ok()
            .filter(|_| self.rules == Rules::Standard);
        for queen in order {
            if self.givens == Some(givens) {
                break;
            }
            quiet.check()?;
            is_given[queen.column as usize] = false;
            kept.iter_mut().for_each(|kept| kept.release(queen));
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
            kept.iter_mut()
                .filter(|_| !can_go)
                .for_each(|kept| kept.take(queen));
            givens -= usize::from(can_go);
            control.advance(1);
        }
        quiet.check().map(|()| given(&is_given))
    }

    /// Adds queens on safe squares until no completion is left, or until there are as many as were asked for.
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
