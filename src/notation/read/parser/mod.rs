//! Gathers lines into boards, and accounts for every line that is no part of one.

mod column;
mod grids;
mod lists;
mod tuples;

use std::collections::VecDeque;

use super::lex::line::{Kind, Line};
use super::lex::lines::Lines;
use super::lex::records::Gap;
use super::named::{fen, json, parameters};
use super::{Context, Item, Reader, Result, Span, pattern, say};
use crate::board::Parts;
use crate::notation::Notation;
use crate::{Message, Rules};

/// More lines than this with no board among them are not a heading.
const MAX_SKIPPED_LINES: usize = 10_000;

/// A number that stood before a board.
struct Stated {
    value: usize,
    span: Span,
    /// Whether it was named n. A bare one may be a count instead.
    is_size: bool,
}

pub struct Parser<'a> {
    context: Context,
    lines: Lines<'a>,
    ready: VecDeque<Item>,
    stated: Option<Stated>,
    /// The first and the last line skipped since the last board, and their number.
    skipped: Option<(Span, Span, usize)>,
    /// The number of labels in a header of numbers, under which each line may start with its own.
    labels: Option<usize>,
    has_results: bool,
    /// The map of regions that the boards below it have, and its place until one has come.
    map: (Vec<String>, Option<Span>),
}

impl Iterator for Parser<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() {
            match self.lines.next_if(|_| true) {
                Some(line) => self.parse(line),
                None if self.map.1.is_some() => self.emit_lone_map(),
                None if self.has_results => return None,
                None => self.finish_without_boards(),
            }
        }
        self.ready.pop_front()
    }
}

impl<'a> Parser<'a> {
    pub fn new(options: Reader, lines: Lines<'a>) -> Self {
        let context = Context {
            options,
            notes: Vec::new(),
            noted: Vec::new(),
            id: None,
        };
        Self {
            context,
            lines,
            ready: VecDeque::new(),
            stated: None,
            skipped: None,
            labels: None,
            has_results: false,
            map: (vec![], None),
        }
    }

    fn parse(&mut self, line: Line) {
        let span = line.span.clone();
        if line.is_from_sentence {
            self.context.note(&span, say::from_sentence(span.excerpt()));
        }
        match line.kind {
            _ if line.label().starts_with("excluded") => {
                self.fail(span.error(say::stray_diagonals()))
            }
            Kind::Drawn => self.parse_grid(line),
            Kind::Map | Kind::Named | Kind::Chess | Kind::Truth => self.parse_pairs(line),
            Kind::ForeignKey => self.context.note(&span, say::foreign_key(span.excerpt())),
            Kind::Prose if looks_like_a_board(span.text()) => self.skip_aloud(span),
            Kind::Rule | Kind::Prose => self.skip(span),
            Kind::Fault(fault) => {
                // The pairs under a mistyped one are the rest of its board.
                while self
                    .lines
                    .next_if(|next| next.gap == Gap::None && next.pair().is_some())
                    .is_some()
                {}
                self.fail(fault);
            }
            Kind::Regions(rows) => {
                self.emit_lone_map();
                if self.context.options.rules.is_none() {
                    self.context.note(&span, say::taken_for_map());
                }
                self.map = (rows, Some(span));
            }
            Kind::Fen => self.emit(&span, &[Notation::Fen], fen::read(&span)),
            Kind::Facts => self.parse_facts(&span),
            Kind::Size => self.state(span, line.cells[0] as usize, true),
            Kind::Json => json::objects(&span).for_each(|object| {
                let parts = object.and_then(|(object, span)| object.read(&mut self.context, &span));
                self.emit(&span, &[Notation::Json], parts);
            }),
            Kind::Parameters => {
                let puzzles = parameters::read(
                    &mut self.context,
                    &span,
                    self.stated.take().map(|stated| stated.value),
                );
                puzzles
                    .into_iter()
                    .for_each(|parts| self.emit(&span, &[Notation::Param], parts));
            }
            _ => self.parse_numbers(line),
        }
    }

    /// A map with no board below it is an empty one.
    fn emit_lone_map(&mut self) {
        if let Some(span) = self.map.1.take() {
            let (n, from) = (self.map.0[0].chars().count(), self.context.options.from);
            self.emit(
                &span,
                &[from.unwrap_or(Notation::Grid)],
                Ok(Parts::of(n, vec![])),
            );
        }
    }

    /// Gives a board the map above it, and the rules that were asked for.
    fn with_rules(&mut self, mut parts: Parts) -> Result<Parts> {
        if parts.regions.is_empty() {
            (parts.regions, self.map.1) = (self.map.0.clone(), None);
        }
        match (
            self.context.options.rules,
            if parts.regions.is_empty() {
                parts.rules
            } else {
                Rules::Regions
            },
        ) {
            (Some(asked), own) if own != asked && own != Rules::Standard => {
                Err(say::other_rules(asked.name(), own.name()))
            }
            (asked, _) => Ok(Parts {
                rules: asked.unwrap_or(parts.rules),
                ..parts
            }),
        }
    }

    fn skip(&mut self, span: Span) {
        let (first, _, count) = self
            .skipped
            .take()
            .unwrap_or_else(|| (span.clone(), span.clone(), 0));
        if count == MAX_SKIPPED_LINES {
            self.lines
                .abandon(first.error(say::endless_prose(MAX_SKIPPED_LINES)));
        }
        self.ready.push_back(Item::Text(span.clone()));
        self.skipped = Some((first, span, count + 1));
    }

    fn skip_aloud(&mut self, span: Span) {
        self.ready.push_back(Item::Note(
            say::skipped(span.excerpt()).on_line(span.line()),
        ));
        self.skip(span);
    }

    fn state(&mut self, span: Span, value: usize, is_size: bool) {
        self.skip(span.clone());
        self.stated = Some(Stated {
            value,
            span,
            is_size,
        });
    }

    fn stated_size(&self) -> Option<usize> {
        self.stated
            .as_ref()
            .filter(|stated| stated.is_size)
            .map(|stated| stated.value)
    }

    /// A line right above or below a table that is no row of it, but is too like one to be a title.
    fn slip_beside(&mut self, first: &Span, is_slip: impl Fn(&str) -> bool) -> Option<Message> {
        let is_text = |line: &Line| matches!(line.kind, Kind::Prose | Kind::Drawn | Kind::Chess);
        let is_odd = |line: &Line| {
            matches!(line.kind, Kind::Fault(_)) || is_text(line) && is_slip(line.span.text())
        };
        let is_above = |above: &Span| {
            above.line() + 1 == first.line() && above.text().contains(char::is_numeric)
        };
        let above = self
            .skipped
            .clone()
            .map(|skipped| skipped.1)
            .filter(|_| self.stated.is_none());
        let span = match self
            .lines
            .next_if(|line| line.gap != Gap::Hard && is_odd(line))
        {
            Some(Line {
                kind: Kind::Fault(fault),
                ..
            }) => return Some(fault),
            Some(line) => line.span,
            None => above.filter(|above| is_above(above) && is_slip(above.text()))?,
        };
        Some(span.error(say::mistyped(span.excerpt())))
    }

    /// A program's facts go on from line to line, where a solver prints each answer on a line of its own.
    fn parse_facts(&mut self, first: &Span) {
        let (mut spans, text) = (vec![first.clone()], first.text().trim_end());
        let is_program = text.ends_with('.') || text.matches('(').count() == 1;
        let is_fact = |line: &Line| {
            is_program && (line.kind == Kind::Facts || line.span.text().trim_end().ends_with(")."))
        };
        spans.extend(std::iter::from_fn(|| self.lines.next_if(is_fact)).map(|line| line.span));
        let slip = self.slip_beside(first, |text| {
            is_program && pattern!(r"\d[,)]|^\S*\d\S*$").is_match(text)
        });
        let parts = slip.map_or_else(
            || parameters::read_facts(&spans, self.context.options.size),
            Err,
        );
        self.emit(first, &[Notation::Asp], parts);
    }

    /// Hands on a board in one of `notations`, once it agrees with the options and with what stood before it.
    fn emit(&mut self, span: &Span, notations: &[Notation], parts: Result<Parts>) {
        let (options, stated) = (self.context.options, self.stated.take());
        if let Some(from) = options.from.filter(|from| !notations.contains(from)) {
            return self.fail(span.error(say::other_notation(
                from.to_string(),
                notations[0].to_string(),
            )));
        }
        let parts =
            parts.and_then(|parts| self.with_rules(parts).map_err(|fault| span.error(fault)));
        let puzzle = match parts
            .and_then(|parts| parts.build().map_err(|error| span.error(error.message())))
        {
            Ok(puzzle) => puzzle,
            Err(fault) => return self.fail(fault),
        };
        let n = puzzle.n();
        match (options.size, stated) {
            (Some(size), _) if size != n => return self.fail(span.error(say::other_size(n, size))),
            _ if options.first.is_some() && notations != [Notation::Param] => {
                return self.fail(span.error(say::no_diagonals()));
            }
            (
                _,
                Some(Stated {
                    value,
                    span: stated,
                    is_size: true,
                }),
            ) if value != n => {
                return self.fail(span.error(say::other_stated_size(n, stated.line(), value)));
            }
            (_, Some(Stated { value, span, .. })) if value != n => {
                self.context.note(&span, say::taken_for_count(value))
            }
            _ => {}
        }
        self.ready
            .extend(self.context.notes.drain(..).map(Item::Note));
        self.ready
            .push_back(Item::Board(puzzle, self.context.id.take(), span.clone()));
        (self.skipped, self.has_results) = (None, true);
    }

    /// What was assumed for a board that failed is not worth a note.
    fn fail(&mut self, fault: Message) {
        self.context
            .noted
            .truncate(self.context.noted.len() - self.context.notes.drain(..).len());
        self.ready
            .push_back(Item::Fault(fault, self.context.id.take()));
        (self.stated, self.skipped, self.has_results, self.map.1) = (None, None, true, None);
    }

    fn finish_without_boards(&mut self) {
        match (self.stated.take(), self.skipped.take()) {
            (
                Some(Stated {
                    value,
                    span,
                    is_size: true,
                }),
                Some((.., 1)),
            ) => self.emit(&span, &[Notation::Param], Ok(Parts::of(value, vec![]))),
            (
                Some(Stated {
                    span,
                    is_size: false,
                    ..
                }),
                _,
            ) => self.fail(span.blame(span.text(), say::lone_number)),
            (_, Some((first, ..))) => self.fail(first.blame(first.text(), say::no_board)),
            _ => self.fail(say::no_input()),
        }
    }
}

/// Whether a line that is not read has a grid's row in it, or many small numbers. A SAT solver's remarks have those.
fn looks_like_a_board(text: &str) -> bool {
    let (row, numbers) = (
        r"([._#-] ?){2}Q|Q( ?[._#-]){3}|[._#-] ?Q( ?[._#-]){2}",
        r"((^|[^\d.:-])\d\d?([^\d.:-]\D*|$)){4}",
    );
    !text.starts_with("c ") && pattern!(&format!("{row}|{numbers}")).is_match(text)
}
