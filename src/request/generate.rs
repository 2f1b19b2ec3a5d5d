//! Making puzzles in bulk.

use serde::Serialize;

use super::complete::Complete;
use super::solve::why_none;
use super::wire::{Listed, as_text};
use crate::complete::{Difficulty, Generated, Generator, Puzzles};
use crate::message::messages;
use crate::notation::{Format, Writer};
use crate::random::mix;
use crate::{Control, Message, Puzzle, Result, Rules};

messages! {
    Remark {
        too_few(found, wanted) =
            "only {found} of {wanted} such puzzles were found: many further tries gave no new \
             one, which does not prove that there is none",
            "只找到 {wanted} 个谜题中的 {found} 个：又试了很多次都没有新的，但这不能证明没有";
    }
}

#[derive(Clone, Copy, Default)]
pub struct Generate {
    pub n: usize,
    pub wanted: usize,
    pub seed: u64,
    pub rules: Rules,
    pub difficulty: Option<Difficulty>,
    pub givens: Option<usize>,
    pub is_impossible: bool,
    pub is_random: bool,
    pub threads: Option<usize>,
}

/// A puzzle as `--json` prints it.
#[derive(Serialize)]
pub struct Made {
    n: usize,
    #[serde(serialize_with = "as_text")]
    seed: u64,
    id: String,
    #[serde(serialize_with = "as_text")]
    difficulty: Difficulty,
    solution: Option<Vec<i32>>,
    #[serde(flatten)]
    puzzle: Listed,
}

impl Generate {
    /// The puzzles as they are found, or else the proof that the empty board has no solution.
    pub fn run(self, control: &Control) -> Result<Result<Puzzles, Message>> {
        let generator = Generator::new(self.n)
            .seed(self.seed)
            .rules(self.rules)
            .difficulty(self.difficulty)
            .givens(self.givens)
            .impossible(self.is_impossible)
            .random(self.is_random)
            .threads(self.threads)
            .control(control);
        let puzzles = generator.puzzles(self.wanted)?;
        if !self.rules.need_a_map() && !self.is_random {
            let empty = Puzzle::new(self.n)?.with_rules(self.rules)?;
            if Complete::default()
                .one(&empty, &control.child(None))?
                .is_err()
            {
                return Ok(Err(why_none(&empty)));
            }
        }
        Ok(Ok(puzzles))
    }

    /// The plainest format that holds such a puzzle.
    pub fn usual_format(self) -> Format {
        match self.rules {
            rules if rules.are_standard() => Format::List,
            rules if rules.need_a_map() => Format::Grid,
            _ => Format::Json,
        }
    }

    /// What to say if only so many were found.
    pub fn shortfall(self, found: usize) -> Option<Message> {
        (found < self.wanted).then(|| too_few(found, self.wanted))
    }

    pub fn record(self, made: &Generated, lists: &Writer) -> Made {
        Made {
            n: self.n,
            seed: self.seed,
            id: id(&made.puzzle),
            difficulty: made.difficulty,
            solution: made
                .solution
                .as_ref()
                .map(|board| lists.values(self.n, board.queens())),
            puzzle: Listed::new(&made.puzzle, made.puzzle.queens().iter().copied(), lists),
        }
    }
}

/// A name that depends on the puzzle alone, so that files of puzzles can be joined.
pub fn id(puzzle: &Puzzle) -> String {
    let text = Writer::new(Format::Json)
        .to_string(puzzle)
        .expect("JSON holds any puzzle");
    let hash = text
        .bytes()
        .fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
    format!("{}-{hash:016x}", puzzle.n())
}
