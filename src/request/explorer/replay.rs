//! Any page of a search's steps, without keeping them all: the search is copied now and then, and run on from a copy.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::wire::packed;
use crate::board::{Line, Obstacle};
use crate::classic::{Cost, Data, Method, Search, Step, Steps};
use crate::message::messages;
use crate::{Control, Error, Puzzle, Result, Square};

messages! {
    too_many_steps(most) = "the explorer follows a search for at most {most} steps";
    search_ends(steps) = "the search ends after {steps} steps";
}

pub const PAGE_STEPS: u64 = 1 << 12;
/// Some minutes of searching. It bounds the copies of one search to about 20 MB.
pub const MOST_STEPS: u64 = 10_000_000_000;
/// Running on from a copy takes some tens of milliseconds at worst. Only then is the clock read, so each request gains.
const STEPS_PER_COPY: u64 = 1 << 20;
const SEARCHES_KEPT: usize = 8;

/// The searches last asked about, the latest first.
#[derive(Default)]
pub struct Replays(Mutex<VecDeque<Arc<Replay>>>);

impl Replays {
    pub fn of(&self, method: Method, puzzle: Puzzle) -> Result<Arc<Replay>> {
        let mut kept = lock(&self.0);
        let place = kept.iter().position(|replay| replay.method == method && replay.puzzle == puzzle);
        let replay = match place.and_then(|place| kept.remove(place)) {
            Some(replay) => replay,
            None => Replay::new(method, puzzle)?.into(),
        };
        kept.push_front(replay.clone());
        kept.truncate(SEARCHES_KEPT);
        Ok(replay)
    }
}

pub struct Replay {
    method: Method,
    puzzle: Puzzle,
    /// The search at each multiple of `STEPS_PER_COPY` that it has passed.
    copies: Mutex<Vec<Cursor>>,
}

/// A search after some steps.
#[derive(Clone)]
struct Cursor {
    steps: Steps,
    taken: u64,
    last: Option<Step>,
    /// The step that placed each queen on the board.
    path: Vec<u64>,
}

/// A step, and the state after it: action, square, obstacle, board, placements, boards, solutions and masks.
#[derive(Serialize)]
struct Frame(
    &'static str,
    Option<Square>,
    Option<(&'static str, Option<Square>)>,
    String,
    u64,
    u64,
    u64,
    Option<[u32; 4]>,
);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    /// Step 0 is the board before the search.
    frames: Vec<Frame>,
    /// For each queen that the search has placed in the first frame, the step that did so.
    path: Vec<u64>,
    pub is_last: bool,
}

#[derive(Serialize)]
pub struct Arrival {
    step: u64,
    stop: Stop,
}

#[derive(PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Stop {
    Arrived,
    Solution,
    End,
    Time,
}

impl Replay {
    pub fn new(method: Method, puzzle: Puzzle) -> Result<Self> {
        let start = Cursor { steps: Search::from_puzzle(method, &puzzle)?.steps(), taken: 0, last: None, path: vec![] };
        Ok(Self { method, puzzle, copies: Mutex::new(vec![start]) })
    }

    /// Runs to step `to`, or with `wants_solution` to the first solution after step `from`, as far as time allows.
    pub fn seek(&self, from: u64, to: u64, wants_solution: bool, control: &Control) -> Arrival {
        let to = to.min(MOST_STEPS);
        let solution_after = if wants_solution { from } else { u64::MAX };
        let mut cursor = self.copy_before(to.min(solution_after));
        let stop = self.run(&mut cursor, to, solution_after, control);
        Arrival { step: cursor.taken, stop }
    }

    /// The page with this number, cut off after step `limit`.
    pub fn page(&self, number: u64, limit: u64, control: &Control) -> Result<Page> {
        let first = number.saturating_mul(PAGE_STEPS);
        if first > MOST_STEPS {
            return too_many_steps(MOST_STEPS).refuse();
        }
        let mut cursor = self.copy_before(first);
        match self.run(&mut cursor, first, u64::MAX, control) {
            Stop::Time => return Err(Error::Stopped),
            Stop::End => return search_ends(cursor.taken).refuse(),
            Stop::Arrived | Stop::Solution => {}
        }
        let mut page = Page {
            frames: Vec::new(),
            path: cursor.steps.arrivals().unwrap_or_else(|| cursor.path.clone()),
            is_last: false,
        };
        while !page.is_last && cursor.taken < first + PAGE_STEPS && cursor.taken <= limit {
            page.frames.push(cursor.frame());
            page.is_last = cursor.advance().is_none();
        }
        Ok(page)
    }

    fn copy_before(&self, step: u64) -> Cursor {
        let copies = lock(&self.copies);
        copies[(step / STEPS_PER_COPY).min(copies.len() as u64 - 1) as usize].clone()
    }

    fn run(&self, cursor: &mut Cursor, to: u64, solution_after: u64, control: &Control) -> Stop {
        while cursor.taken < to {
            match cursor.advance() {
                None => return Stop::End,
                Some(Step::Solution) if cursor.taken > solution_after => return Stop::Solution,
                Some(_) => {}
            }
            if cursor.taken.is_multiple_of(STEPS_PER_COPY) {
                self.keep_copy(cursor);
                if control.is_stopped() {
                    return Stop::Time;
                }
            }
        }
        Stop::Arrived
    }

    fn keep_copy(&self, cursor: &Cursor) {
        let mut copies = lock(&self.copies);
        if cursor.taken == copies.len() as u64 * STEPS_PER_COPY {
            copies.push(cursor.clone());
        }
    }
}

impl Cursor {
    #[inline]
    fn advance(&mut self) -> Option<Step> {
        let step = self.steps.next()?;
        self.taken += 1;
        self.last = Some(step);
        match step {
            Step::Place(_) => self.path.push(self.taken),
            Step::BackUp(_) => drop(self.path.pop()),
            _ => {}
        }
        Some(step)
    }

    fn frame(&self) -> Frame {
        let Cost { placements, boards, solutions } = self.steps.cost();
        let masks = match self.steps.data() {
            Data::Masks { rows, rising, falling, untried } => Some([rows, rising, falling, untried]),
            _ => None,
        };
        let action = self.last.map_or("start", Step::name);
        let square = self.last.and_then(Step::square);
        let obstacle = self.last.and_then(Step::obstacle).map(describe);
        Frame(action, square, obstacle, packed(self.steps.rows()), placements, boards, solutions, masks)
    }
}

fn describe(obstacle: Obstacle) -> (&'static str, Option<Square>) {
    match obstacle {
        Obstacle::Queen(queen, Line::Column(_)) => ("column", Some(queen)),
        Obstacle::Queen(queen, Line::Row(_)) => ("row", Some(queen)),
        Obstacle::Queen(queen, Line::Rising(_)) => ("rising", Some(queen)),
        Obstacle::Queen(queen, Line::Falling(_)) => ("falling", Some(queen)),
        Obstacle::Blocked => ("blocked", None),
        Obstacle::Excluded(_) => ("excluded", None),
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
