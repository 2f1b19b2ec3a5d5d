//! The page's questions, and the engines' answers. They are private to the page, which ships with them;
//! `web/types.d.ts` describes them from its side.

mod compare;
mod frames;
mod hints;
mod play;
mod replay;
mod text;
mod wire;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::replay::{PAGE_STEPS, Page, Replay, Replays};
use self::wire::{MAX_N, checked, wording};
use super::compare::Contender;
use super::search::{Traced, WalkOptions};
use crate::board::Parts;
use crate::choice::Choice;
use crate::classic::{Description, Method};
use crate::message::messages;
use crate::notation::{Format, Notation};
use crate::{Control, Error, Puzzle, Result, Rules, local};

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

pub const DEFAULT_N: usize = 8;
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
/// Many times the longest way to write a board of the largest size.
pub const MAX_REQUEST_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Question {
    Setup,
    Page {
        puzzle: Parts,
        method: String,
        #[serde(default)]
        luck: WalkOptions,
        page: u64,
    },
    Seek {
        puzzle: Parts,
        method: String,
        #[serde(default)]
        luck: WalkOptions,
        from: u64,
        to: u64,
        solution: bool,
    },
    Count {
        puzzle: Parts,
    },
    Squares {
        puzzle: Parts,
    },
    Hint(hints::Game),
    Completions {
        puzzle: Parts,
        from: usize,
    },
    Generate {
        n: usize,
        seed: u64,
        #[serde(default)]
        rules: Rules,
        difficulty: Option<String>,
    },
    Grade(text::Output),
    Trials {
        puzzle: Parts,
        method: String,
        luck: WalkOptions,
        runs: u64,
    },
    Read(text::Pasted),
    Write(text::Wanted),
    Cost {
        method: String,
        n: usize,
        patient: Option<bool>,
    },
    Race {
        method: String,
        n: usize,
    },
    Gallery {
        n: usize,
        from: usize,
    },
}

pub struct Explorer {
    /// What the page shows where its address does not say.
    puzzle: Puzzle,
    method: Method,
    pub time_limit: Duration,
    replays: Replays,
}

/// All that an exported page knows.
#[derive(Serialize)]
pub struct Recording {
    setup: Value,
    pages: BTreeMap<&'static str, Vec<Page>>,
    /// Whether the method that the page starts with goes on past the last step.
    #[serde(skip)]
    pub is_cut_short: bool,
}

impl Default for Explorer {
    fn default() -> Self {
        Self::new(
            Puzzle::new(DEFAULT_N).expect("it is a size"),
            Method::Backtrack,
            DEFAULT_TIME_LIMIT,
        )
    }
}

impl Explorer {
    pub fn new(puzzle: Puzzle, method: Method, time_limit: Duration) -> Self {
        Self {
            puzzle,
            method,
            time_limit,
            replays: Replays::default(),
        }
    }

    /// Answers a question in JSON with JSON.
    pub fn answer(&self, question: &[u8], control: &Control) -> Result<String> {
        let invalid = |error: serde_json::Error| Error::Refused(not_understood(error.to_string()));
        if question.len() > MAX_REQUEST_BYTES {
            return Err(Self::too_large());
        }
        let answer = match serde_json::from_slice(question).map_err(invalid)? {
            Question::Setup => self.setup(),
            Question::Page {
                puzzle,
                method,
                luck,
                page,
            } => {
                let page = self
                    .replays
                    .of((Traced::named(&method)?, checked(puzzle)?, luck))?
                    .page(page, u64::MAX, control)?;
                return serde_json::to_string(&page).map_err(invalid);
            }
            Question::Seek {
                puzzle,
                method,
                luck,
                from,
                to,
                solution,
            } => {
                json!(
                    self.replays
                        .of((Traced::named(&method)?, checked(puzzle)?, luck))?
                        .seek(from, to, solution, control)
                )
            }
            Question::Count { puzzle } => play::count(&checked(puzzle)?, control)?,
            Question::Squares { puzzle } => play::count_by_square(&checked(puzzle)?, control)?,
            Question::Hint(game) => game.hint(control)?,
            Question::Completions { puzzle, from } => {
                play::completions(&checked(puzzle)?, from, control)?
            }
            Question::Generate {
                n,
                seed,
                rules,
                difficulty,
            } => play::generate(n, seed, rules, text::choice(&difficulty)?, control)?,
            Question::Grade(output) => output.grade(control)?,
            Question::Trials {
                puzzle,
                method,
                luck,
                runs,
            } => {
                json!(
                    luck.walk(local::Method::named(&method)?, &checked(puzzle)?, control)?
                        .trials(runs, Some(1))?
                )
            }
            Question::Read(pasted) => pasted.read()?,
            Question::Write(wanted) => wanted.write()?,
            Question::Cost { method, n, patient } => compare::cost(
                Contender::named(&method)?,
                n,
                patient == Some(true),
                control,
            )?,
            Question::Race { method, n } => compare::race(Method::named(&method)?, n, control)?,
            Question::Gallery { n, from } => compare::gallery(n, from, control)?,
        };
        Ok(answer.to_string())
    }

    pub fn not_understood(cause: String) -> Error {
        not_understood(cause).into()
    }

    pub fn too_large() -> Error {
        Error::Refused(large(MAX_REQUEST_BYTES))
    }

    /// An error as JSON, for the page to word.
    pub fn refusal(&self, error: &Error) -> Value {
        wording(&if *error == Error::Stopped {
            time(self.time_limit.as_secs_f64().to_string())
        } else {
            error.message()
        })
    }

    /// The first `steps` of every method.
    pub fn record(&self, steps: u64, control: &Control) -> Result<Recording> {
        let mut recording = Recording {
            setup: self.setup(),
            pages: BTreeMap::new(),
            is_cut_short: false,
        };
        for &method in Method::ALL {
            let replay = Replay::new((
                Traced::Classic(method),
                self.puzzle.clone(),
                WalkOptions::default(),
            ))?;
            let mut pages: Vec<Page> = Vec::new();
            while pages.len() as u64 * PAGE_STEPS <= steps
                && !pages.last().is_some_and(|page| page.is_last)
            {
                pages.push(replay.page(pages.len() as u64, steps, control)?);
            }
            recording.is_cut_short |=
                method == self.method && !pages.iter().any(|page| page.is_last);
            recording.pages.insert(method.name(), pages);
        }
        Ok(recording)
    }

    fn setup(&self) -> Value {
        let describe = |method: Traced| match method {
            Traced::Classic(method) => {
                let Description {
                    moves,
                    data,
                    lesson,
                    family,
                    is_in_order,
                    is_usual,
                    ..
                } = method.description();
                json!({ "family": family, "moves": moves, "data": data, "python": lesson, "isInOrder": is_in_order, "isUsual": is_usual })
            }
            Traced::Local(method) => {
                json!({ "family": "local", "moves": "shifts", "data": "list", "python": method.lesson() })
            }
        };
        json!({
            "puzzle": Parts::from(self.puzzle.clone()),
            "method": self.method.name(),
            "methods": Method::names(),
            "localMethods": local::Method::names(),
            "rules": Rules::names(),
            "formats": Format::names(),
            "notations": Notation::names(),
            "descriptions": Traced::all().map(|method| (method.name(), describe(method))).collect::<BTreeMap<_, _>>(),
            "maxN": MAX_N,
            "maxBytes": MAX_REQUEST_BYTES,
            "maxSteps": replay::MOST_STEPS,
            "pageSteps": PAGE_STEPS,
            "seconds": self.time_limit.as_secs_f64(),
        })
    }
}

/// An answer that the page can do without, if the time runs out.
fn in_time<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Stopped) => Ok(None),
        result => result.map(Some),
    }
}

/// Up to `length` items after the first `from`, and whether more may follow. If time runs out, those found so far.
fn batch<T>(
    items: impl Iterator<Item = Result<T>>,
    from: usize,
    length: usize,
) -> Result<(Vec<T>, bool)> {
    let mut found = Vec::new();
    for (index, item) in items.enumerate() {
        match item {
            Err(error) if found.is_empty() => return Err(error),
            Ok(_) if index < from => {}
            Ok(item) if found.len() < length => found.push(item),
            _ => return Ok((found, true)),
        }
    }
    Ok((found, false))
}
