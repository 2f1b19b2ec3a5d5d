//! The page's questions, and the engines' answers.
//!
//! They are private to the page, which ships with them. `web/types.d.ts` describes them from its
//! side.

mod batch;
mod code;
mod compare;
mod frames;
mod geometry;
mod hints;
mod play;
mod question;
mod replay;
mod setup;
mod text;
mod wire;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use self::frames::Subject;
use self::geometry::Geometry;
use self::question::Question;
use self::replay::{Page, Replay, Replays};
use self::setup::Setup;
use self::wire::Wording;
use super::debug;
use super::search::{Traced, WalkOptions};
use crate::classic::Method;
use crate::debug::Diagnosis;
use crate::message::messages;
use crate::{Control, Error, Puzzle, Result};

messages! {
    Argument {
        not_understood(cause) =
            "the request is not understood: {cause}",
            "无法理解这个请求：{cause}";
    }
    Limit {
        large(most) = "a request may be at most {most} bytes", "一个请求最多 {most} 字节";
    }
    Stopped {
        time(seconds) =
            "the request took over {seconds} s; {--time-limit} allows more",
            "请求超过了 {seconds} 秒；{--time-limit} 可以放宽";
    }
}

pub use self::wire::MAX_N;

pub const DEFAULT_N: usize = 8;
const DEFAULT_METHOD: Method = Method::Backtrack;
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// Many times the longest way to write a board of the largest size.
const MAX_BOARD_BYTES: usize = 256 << 10;
/// A faulty program prints up to 2 MB at n = 8, and twice that in UTF-16.
const MAX_OUTPUT_BYTES: usize = 8 << 20;
/// The longest output in base 64, with room for the rest of its question.
pub const MAX_REQUEST_BYTES: usize = 2 * MAX_OUTPUT_BYTES;

pub struct Explorer {
    /// What the page shows where its address does not say.
    puzzle: Puzzle,
    method: Method,
    pub time_limit: Duration,
    replays: Replays,
    python: Option<code::Python>,
}

/// All that an exported replay of the methods knows.
#[derive(Serialize)]
pub struct Recording {
    setup: Setup,
    geometry: Geometry,
    pages: BTreeMap<&'static str, Vec<Page>>,
    /// Whether the method that the page starts with goes on past the last step.
    #[serde(skip)]
    pub is_cut_short: bool,
}

/// Why a question has no answer.
#[derive(Serialize)]
pub struct Refusal {
    cause: Cause,
    message: Wording,
}

/// The refusals that the page treats in a way of their own.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Cause {
    Size,
    Time,
    Other,
}

impl Default for Explorer {
    fn default() -> Self {
        Self::new(default_puzzle(), DEFAULT_METHOD, DEFAULT_TIME_LIMIT)
    }
}

fn default_puzzle() -> Puzzle {
    Puzzle::new(DEFAULT_N).expect("it is a size")
}

impl Explorer {
    pub fn new(puzzle: Puzzle, method: Method, time_limit: Duration) -> Self {
        Self {
            puzzle,
            method,
            time_limit,
            replays: Replays::default(),
            python: None,
        }
    }

    /// An explorer that can run learners' programs.
    pub fn with_python(python: code::Python) -> Self {
        Self {
            python: Some(python),
            ..Self::default()
        }
    }

    /// What a page needs to play a diagnosis without any engines.
    pub fn replay_of(diagnosis: Diagnosis, shows_mend: bool) -> (Recording, impl Serialize) {
        let recording = Recording {
            setup: Self::default().setup(),
            geometry: Geometry::of(&diagnosis.task),
            pages: BTreeMap::new(),
            is_cut_short: false,
        };
        (
            recording,
            debug::Replay::new(diagnosis, shows_mend, Wording::of),
        )
    }

    /// Answers a question in JSON with JSON.
    pub fn answer(&self, json: &[u8], control: &Control) -> Result<String> {
        if json.len() > MAX_REQUEST_BYTES {
            return Err(Self::too_large());
        }
        let question: Question = serde_json::from_slice(json)
            .map_err(|error| Self::not_understood(error.to_string()))?;
        if json.len() > question.most_bytes() {
            return large(question.most_bytes()).refuse();
        }
        question.answer(self, control)
    }

    pub fn not_understood(cause: String) -> Error {
        not_understood(cause).into()
    }

    pub fn too_large() -> Error {
        large(MAX_REQUEST_BYTES).into()
    }

    /// An error as the page takes it.
    pub fn refusal(&self, error: &Error) -> Refusal {
        let cause = match error {
            Error::Stopped => Cause::Time,
            Error::Size { most, .. } if *most >= wire::MAX_N => Cause::Size,
            _ => Cause::Other,
        };
        let message = match cause {
            Cause::Time => time(self.time_limit.as_secs_f64().to_string()),
            Cause::Size | Cause::Other => error.message(),
        };
        Refusal {
            cause,
            message: Wording::of(&message),
        }
    }

    /// The first `steps` of every complete method.
    pub fn record(&self, steps: u64, control: &Control) -> Result<Recording> {
        let mut pages = BTreeMap::new();
        for &method in Method::ALL {
            let replay = Replay::new(Subject {
                method: Traced::Classic(method),
                puzzle: self.puzzle.clone(),
                walk: WalkOptions::default(),
            })?;
            pages.insert(method.name(), replay.first_pages(steps, control)?);
        }
        let reaches_the_end = pages[self.method.name()].iter().any(|page| page.is_last);
        Ok(Recording {
            setup: self.setup(),
            geometry: Geometry::of(&self.puzzle),
            pages,
            is_cut_short: !reaches_the_end,
        })
    }
}
