//! Any page of a search's steps, without keeping them all: the search is copied now and then, and run on from a copy.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::frames::{Cursor, Frame, Subject};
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
/// The page's numbers are exact up to 32 times this, which is as many placements as so many boards can take.
pub const MOST_STEPS: u64 = 280_000_000_000_000;
/// Running on from a copy takes some tens of milliseconds at worst. Only then is the clock read, so each request gains.
const EFFORT_PER_COPY: u64 = 1 << 19;
/// Past this many, every other one is dropped.
const MOST_COPIES: usize = 1 << 11;
const SEARCHES_KEPT: usize = 8;

/// The searches last asked about, the latest first.
#[derive(Default)]
pub struct Replays(Mutex<VecDeque<Arc<Replay>>>);

impl Replays {
    pub fn of(&self, subject: Subject) -> Result<Arc<Replay>> {
        let mut kept = lock(&self.0);
        let place = kept.iter().position(|replay| replay.subject == subject);
        let replay = match place.and_then(|place| kept.remove(place)) {
            Some(replay) => replay,
            None => Replay::new(subject)?.into(),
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
    /// For each queen that the search has placed in the first frame, the step that did so and her column.
    path: Vec<(u64, u32)>,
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
    pub fn new(subject: Subject) -> Result<Self> {
        Ok(Self {
            copies: Mutex::new(vec![Cursor::new(&subject)?]),
            subject,
        })
    }

    /// Runs to step `to`, or with `wants_solution` to the first solution after step `from`, as far as time allows.
    pub fn seek(&self, from: u64, to: u64, wants_solution: bool, control: &Control) -> Arrival {
        let to = to.min(MOST_STEPS);
        let solution_after = if wants_solution { from } else { u64::MAX };
        let mut cursor = self.copy_before(to.min(solution_after));
        let stop = self.run(&mut cursor, to, solution_after, control);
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
        match self.run(&mut cursor, first, u64::MAX, control) {
            Stop::Time => return Err(Error::Stopped),
            Stop::End => return search_ends(cursor.taken).refuse(),
            Stop::Arrived | Stop::Solution => {}
        }
        let mut page = Page {
            frames: Vec::new(),
            path: cursor.path(&self.subject.1),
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
        copies[copies.partition_point(|copy| copy.taken <= step) - 1].clone()
    }

    fn run(&self, cursor: &mut Cursor, to: u64, solution_after: u64, control: &Control) -> Stop {
        let mut effort = 0;
        while cursor.taken < to {
            match cursor.advance() {
                None => return Stop::End,
                Some(true) if cursor.taken > solution_after => return Stop::Solution,
                Some(_) => cursor.hurry(to),
            }
            effort += cursor.effort();
            if effort == EFFORT_PER_COPY {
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
            let mut is_kept = false;
            copies.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
        }
        let place = copies.partition_point(|copy| copy.taken < cursor.taken);
        if copies
            .get(place)
            .is_none_or(|copy| copy.taken > cursor.taken)
        {
            copies.insert(place, cursor.clone());
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
