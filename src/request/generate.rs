//! Making puzzles in bulk.

use serde_json::{Map, Value, json};

use crate::complete::Generated;
use crate::message::messages;
use crate::{Message, Rules};

messages! {
    Remark {
        too_few(found, wanted) =
            "only {found} of {wanted} such puzzles were found: many further tries gave no new \
             one, so there seem to be no more",
            "只找到 {wanted} 个谜题中的 {found} 个：又试了很多次都没有新的";
    }
}

pub fn shortfall(found: usize, wanted: usize) -> Option<Message> {
    (found < wanted).then(|| too_few(found, wanted))
}

pub fn id(made: &Generated, seed: u64, index: usize) -> String {
    format!("{}-{seed}-{index}", made.puzzle.n())
}

/// What a puzzle's JSON has beside its board.
pub fn members(made: &Generated, seed: u64, index: usize) -> Map<String, Value> {
    let (n, rules) = (made.puzzle.n(), made.puzzle.rules());
    let mut members = Map::new();
    let mut add = |key: &str, value| members.insert(key.into(), value);
    add("n", n.into());
    add("seed", seed.to_string().into());
    add("id", id(made, seed, index).into());
    add("difficulty", made.difficulty.name().into());
    add(
        "solution",
        json!(made.solution.as_ref().map(|board| board.rows())),
    );
    if rules != Rules::Standard {
        add("rules", rules.name().into());
    }
    if rules == Rules::Regions {
        add("regions", json!(made.puzzle.regions()));
    }
    members
}
