//! What the page learns when it opens: its first board, the methods, the rules and the limits.

use std::collections::BTreeMap;

use serde::Serialize;

use super::replay::{MOST_STEPS, PAGE_STEPS};
use super::wire::MAX_N;
use super::{DEFAULT_METHOD, Explorer, MAX_BOARD_BYTES, MAX_OUTPUT_BYTES, default_puzzle};
use crate::board::Parts;
use crate::choice::Choice;
use crate::classic::{self, Method};
use crate::notation::{Format, Notation};
use crate::request::search::Traced;
use crate::{Rules, local};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    puzzle: Parts,
    method: &'static str,
    /// Whether the command was given a board or a method, which then needs no welcome.
    opens_on_search: bool,
    methods: Vec<&'static str>,
    local_methods: Vec<&'static str>,
    descriptions: BTreeMap<&'static str, MethodDescription>,
    /// The Python that every complete method runs where the given queens are at fault.
    faulty_givens_python: &'static str,
    rules: Vec<RulesDescription>,
    formats: Vec<&'static str>,
    notations: Vec<&'static str>,
    max_n: usize,
    max_board_bytes: usize,
    max_output_bytes: usize,
    max_steps: u64,
    page_steps: u64,
    seconds: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct MethodDescription {
    family: &'static str,
    moves: Moves,
    data: &'static str,
    python: &'static str,
    is_in_order: bool,
    is_usual: bool,
}

/// What a method's steps are made of.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Moves {
    /// Queens move about a full board.
    Shifts,
    #[serde(untagged)]
    Classic(classic::Moves),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RulesDescription {
    name: Rules,
    are_standard: bool,
    need_a_map: bool,
}

impl Explorer {
    pub(super) fn setup(&self) -> Setup {
        let descriptions = Traced::all().map(|method| (method.name(), describe_method(method)));
        Setup {
            puzzle: self.puzzle.clone().into(),
            method: self.method.name(),
            opens_on_search: self.method != DEFAULT_METHOD || self.puzzle != default_puzzle(),
            methods: Method::names(),
            local_methods: local::Method::names(),
            descriptions: descriptions.collect(),
            faulty_givens_python: include_str!("../../lessons/faulty_givens.py"),
            rules: Rules::all().map(describe_rules).collect(),
            formats: Format::names(),
            notations: Notation::names(),
            max_n: MAX_N,
            max_board_bytes: MAX_BOARD_BYTES,
            max_output_bytes: MAX_OUTPUT_BYTES,
            max_steps: MOST_STEPS,
            page_steps: PAGE_STEPS,
            seconds: self.time_limit.as_secs_f64(),
        }
    }
}

fn describe_method(method: Traced) -> MethodDescription {
    match method {
        Traced::Classic(method) => {
            let description = method.description();
            MethodDescription {
                family: description.family,
                moves: Moves::Classic(description.moves),
                data: description.data,
                python: description.lesson,
                is_in_order: description.is_in_order,
                is_usual: description.is_usual,
            }
        }
        Traced::Local(method) => MethodDescription {
            family: "local",
            moves: Moves::Shifts,
            data: "list",
            python: method.lesson(),
            is_in_order: false,
            is_usual: false,
        },
    }
}

fn describe_rules(rules: Rules) -> RulesDescription {
    RulesDescription {
        name: rules,
        are_standard: rules.are_standard(),
        need_a_map: rules.need_a_map(),
    }
}
