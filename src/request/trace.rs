//! Following a method step by step.

use serde::Serialize;

use super::boards::Purpose;
use super::limits::{self, Bounds};
use super::search::{LocalSearch, Traced, WalkOptions, attacker, list_of};
use super::wire::Decimal;
use crate::board::Obstacle;
use crate::classic::{self, Method};
use crate::local::{self, Gamble};
use crate::message::messages;
use crate::notation::Base;
use crate::{Result, Square};

messages! {
    Argument {
        seed_unused(method) =
            "{method} leaves nothing to chance, so it takes no {--seed}",
            "{method} 没有随机性，所以不能用{--seed}";
    }
}

/// A method to follow, with options that it takes.
#[derive(Clone, Copy)]
pub enum Trace {
    Classic(Method),
    Local(LocalSearch),
}

impl Trace {
    /// `climbing` has hill climbing's options. `fresh_seed` is called if a seed is needed and none
    /// was given.
    pub fn new(
        method: Traced,
        climbing: WalkOptions,
        seed: Option<u64>,
        fresh_seed: impl FnOnce() -> u64,
    ) -> Result<Self> {
        match method {
            Traced::Classic(method) if seed.is_some() => seed_unused(method.name()).refuse(),
            Traced::Classic(method) => {
                climbing.check_unused()?;
                Ok(Self::Classic(method))
            }
            Traced::Local(method) => {
                let seed = seed.unwrap_or_else(fresh_seed);
                LocalSearch::new(method, WalkOptions { seed, ..climbing }).map(Self::Local)
            }
        }
    }

    /// The sizes of board that it takes.
    pub fn sizes(self) -> Bounds<usize> {
        match self {
            Self::Classic(_) => limits::SEARCH_N,
            Self::Local(search) => search.sizes(),
        }
    }

    /// How to read the board that it starts from.
    pub fn purpose(self) -> Purpose {
        match self {
            Self::Classic(_) => Purpose::Complete,
            Self::Local(_) => Purpose::Show,
        }
    }
}

/// A step of a classic method, with the board after it and the cost so far.
#[derive(Serialize)]
pub struct ClassicStep {
    /// Its number, from 1.
    pub step: u64,
    pub action: &'static str,
    pub square: Option<Square>,
    pub attacker: Option<Square>,
    /// The line that closes the square, or that has no square left.
    pub line: Option<String>,
    pub board: Vec<i64>,
    pub placements: Decimal,
    pub boards: Decimal,
    pub solutions: Decimal,
    pub text: String,
}

impl ClassicStep {
    /// `steps` has just taken `step`. A search fills columns, so the board is always by column.
    pub fn new(number: u64, step: classic::Step, steps: &classic::Steps, base: Base) -> Self {
        let line = match (step, step.obstacle()) {
            (_, Some(Obstacle::Queen(_, line) | Obstacle::Excluded(line))) => Some(line),
            (classic::Step::RunOut(line), _) => Some(line),
            _ => None,
        };
        let mut text = step.to_string();
        if let (classic::Step::Place(_), Some(pick)) = (step, steps.pick()) {
            text += &format!(": {}", pick.message());
        }
        let cost = steps.cost();
        let rows = list_of(steps).into_iter();
        Self {
            step: number,
            action: step.name(),
            square: step.square(),
            attacker: attacker(step),
            line: line.map(|line| line.to_string()),
            board: rows.map(|row| row + i64::from(base.first())).collect(),
            placements: cost.placements.into(),
            boards: cost.boards.into(),
            solutions: cost.solutions.into(),
            text,
        }
    }
}

/// A step of a local search, with the board after it.
#[derive(Serialize)]
pub struct LocalStep {
    /// Its number, from 1.
    pub step: u64,
    pub action: &'static str,
    pub from: Option<Square>,
    pub square: Option<Square>,
    pub board: Vec<u32>,
    pub attacks: u64,
    pub text: String,
}

impl LocalStep {
    /// `steps` has just taken `step`.
    pub fn new(number: u64, step: local::Step, steps: &local::Steps, base: Base) -> Self {
        let (from, to) = step.squares().unzip();
        Self {
            step: number,
            action: step.name(),
            from,
            square: to,
            board: local_board(steps, base),
            attacks: steps.attacks(),
            text: local_sentence(step, steps),
        }
    }
}

/// The board of a local search, as a list by column.
pub fn local_board(steps: &local::Steps, base: Base) -> Vec<u32> {
    steps.rows().iter().map(|row| row + base.first()).collect()
}

/// The step in words, with its odds if it was left to chance.
pub fn local_sentence(step: local::Step, steps: &local::Steps) -> String {
    match steps.gamble() {
        Some(Gamble { harm, chance }) => {
            let percent = 100.0 * chance;
            format!("{step} (it adds {harm}, so its chance was {percent:.1}%)")
        }
        None => step.to_string(),
    }
}
