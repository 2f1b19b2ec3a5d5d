//! Any page of a search's steps, without keeping them all: the search is copied now and then, and
//! run on from the nearest copy.

use std::collections::VecDeque;
use std::iter;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::frames::{Cursor, Frame, Placement, Subject};
use crate::message::messages;
use crate::{Control, Error, Result};

messages! {
    Limit {
        too_many_steps(most) =
            "the explorer follows a search for at most {most} steps",
            "页面最多只能跟踪 {most} 步";
    }
    Argument {
        search_ends(steps) = "the search ends at step {steps}", "搜索在第 {steps} 步结束";
    }
}

pub const PAGE_STEPS: u64 = 1 << 12;
/// A step can be a full board of 32 placements, and JavaScript's numbers are exact only up to 2^53.
pub const MOST_STEPS: u64 = 280_000_000_000_000;
/// Running on from a copy takes some tens of milliseconds at worst. The clock is read only when a
/// copy is made, so that even a request that runs out of time helps the next.
const EFFORT_PER_COPY: u64 = 1 << 19;
/// Past this many, every other one is dropped.
const MOST_COPIES: usize = 1 << 11;
const SEARCHES_KEPT: usize = 8;
const SOLUTIONS_PER_BATCH: usize = 24;
/// More points than any screen is wide.
const MOST_CURVE_POINTS: u64 = 1 << 12;

/// The searches last asked about, the latest first.
#[derive(Default)]
pub struct Replays(Mutex<VecDeque<Arc<Replay>>>);

impl Replays {
    pub fn of(&self, subject: Subject) -> Result<Arc<Replay>> {
        let mut kept = lock(&self.0);
        let place = kept.iter().position(|replay| replay.subject == subject);
        let replay = match place.and_then(|place| kept.remove(place)) {
            Some(replay) => replay,
            None => Arc::new(Replay::new(subject)?),
        };
        kept.push_front(replay.clone());
        kept.truncate(SEARCHES_KEPT);
        Ok(replay)
    }
}

pub struct Replay {
    subject: Subject,
    /// The search at some of the steps that it has passed, in order.
    copies: Mutex<Vec<Cursor>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    /// Step 0 is the board before the search.
    frames: Vec<Frame>,
    /// The queens that the search has placed in the first frame.
    path: Vec<Placement>,
    pub is_last: bool,
}

/// Where a search is to stop.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    step: u64,
    /// It stops sooner, at the first solution after this step.
    solution_after: Option<u64>,
}

#[derive(Serialize)]
pub struct Arrival {
    step: u64,
    stop: Stop,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Stop {
    Arrived,
    Solution,
    End,
    Time,
}

/// A solution, and when the search found it.
#[derive(Serialize)]
pub struct Found {
    step: u64,
    board: String,
}

/// The attacking pairs of a local search, from its start.
#[derive(Serialize)]
pub struct Curve {
    /// The steps from one point to the next.
    stride: u64,
    attacks: Vec<u64>,
}

impl Goal {
    fn step(step: u64) -> Self {
        Self {
            step,
            solution_after: None,
        }
    }
}

impl Replay {
    pub fn new(subject: Subject) -> Result<Self> {
        Ok(Self {
            copies: Mutex::new(vec![Cursor::new(&subject)?]),
            subject,
        })
    }

    /// Runs to the goal, or as far as time allows.
    pub fn seek(&self, mut goal: Goal, control: &Control) -> Arrival {
        goal.step = goal.step.min(MOST_STEPS);
        let start = goal.solution_after.unwrap_or(goal.step).min(goal.step);
        let mut cursor = self.copy_before(start);
        let stop = self.run(&mut cursor, goal, control);
        Arrival {
            step: cursor.taken,
            stop,
        }
    }

    /// The page with this number, cut off after step `limit`.
    pub fn page(&self, number: u64, limit: u64, control: &Control) -> Result<Page> {
        let first = number.saturating_mul(PAGE_STEPS);
        if first > MOST_STEPS {
            return too_many_steps(MOST_STEPS).refuse();
        }
        let mut cursor = self.copy_before(first);
        match self.run(&mut cursor, Goal::step(first), control) {
            Stop::Time => return Err(Error::Stopped),
            Stop::End => return search_ends(cursor.taken).refuse(),
            Stop::Arrived | Stop::Solution => {}
        }
        let mut page = Page {
            frames: Vec::new(),
            path: cursor.path(&self.subject.puzzle),
            is_last: false,
        };
        let last = limit.min(first + PAGE_STEPS - 1);
        while !page.is_last && cursor.taken <= last {
            page.frames.push(cursor.frame());
            page.is_last = cursor.advance().is_none();
        }
        Ok(page)
    }

    /// The pages up to step `limit`, or to the end of the search.
    pub fn first_pages(&self, limit: u64, control: &Control) -> Result<Vec<Page>> {
        let mut pages = Vec::new();
        for number in 0..=limit / PAGE_STEPS {
            let page = self.page(number, limit, control)?;
            let is_last = page.is_last;
            pages.push(page);
            if is_last {
                break;
            }
        }
        Ok(pages)
    }

    /// The next few solutions after a step, in the order that the method finds them.
    pub fn found(&self, after: u64, control: &Control) -> Result<Batch<Found>> {
        let goal = Goal {
            step: MOST_STEPS,
            solution_after: Some(after),
        };
        let mut cursor = self.copy_before(after);
        let solutions = iter::from_fn(|| match self.run(&mut cursor, goal, control) {
            Stop::Solution => Some(Ok(Found {
                step: cursor.taken,
                board: cursor.board(),
            })),
            Stop::Time => Some(Err(Error::Stopped)),
            Stop::Arrived | Stop::End => None,
        });
        Batch::take(solutions, 0, SOLUTIONS_PER_BATCH)
    }

    /// Evenly spaced points up to step `to`, or as far as time allows.
    pub fn curve(&self, to: u64, control: &Control) -> Curve {
        let to = to.clamp(1, MOST_STEPS);
        let stride = to.div_ceil(MOST_CURVE_POINTS);
        let mut cursor = self.copy_before(0);
        let mut attacks = Vec::new();
        for point in 0..=to / stride {
            let stop = self.run(&mut cursor, Goal::step(point * stride), control);
            if !matches!(stop, Stop::Arrived) || control.is_stopped() {
                break;
            }
            attacks.extend(cursor.attacks());
        }
        Curve { stride, attacks }
    }

    fn copy_before(&self, step: u64) -> Cursor {
        let copies = lock(&self.copies);
        let later = copies.partition_point(|copy| copy.taken <= step);
        copies[later - 1].clone()
    }

    fn run(&self, cursor: &mut Cursor, goal: Goal, control: &Control) -> Stop {
        let solution_after = goal.solution_after.unwrap_or(u64::MAX);
        let mut effort = 0;
        while cursor.taken < goal.step {
            let Some(is_solution) = cursor.advance() else {
                return Stop::End;
            };
            if is_solution && cursor.taken > solution_after {
                return Stop::Solution;
            }
            cursor.hurry(goal.step);
            effort += cursor.effort();
            if effort >= EFFORT_PER_COPY {
                effort = 0;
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
        if copies.len() == MOST_COPIES {
            *copies = copies.drain(..).step_by(2).collect();
        }
        if let Err(place) = copies.binary_search_by_key(&cursor.taken, |copy| copy.taken) {
            copies.insert(place, cursor.clone());
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
