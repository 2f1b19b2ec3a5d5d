//! Turns lines into boards, and accounts for every line that is no part of one.

use std::collections::VecDeque;

use super::context::{Context, Options, Stated};
use super::detect::detect;
use super::formats::{Grammar, regions};
use super::messages as say;
use super::options::Notation;
use super::text::headings::Heading;
use super::text::line::{Brackets, Gap, Line};
use super::text::lines::Lines;
use super::text::span::Span;
use super::text::{Result, cells, marks};
use crate::board::Parts;
use crate::choice::Choice;
use crate::pattern::pattern;
use crate::{Message, Puzzle, Rules};

/// More lines than this with no board among them are not a title.
const MAX_SKIPPED_LINES: usize = 10_000;

/// What the reader finds, in the order of the input. There is always a board or a fault.
#[allow(
    clippy::large_enum_variant,
    reason = "nearly all are boards, and each is used at once"
)]
pub enum Item {
    Entry {
        puzzle: Result<Puzzle>,
        line: Option<u64>,
        /// What its JSON called it.
        id: Option<serde_json::Value>,
    },
    /// What was assumed for the next board, or a line that was skipped although it looks like one.
    Note(Message),
}

pub struct Items<'a> {
    lines: Lines<'a>,
    context: Context,
    ready: VecDeque<Item>,
    /// The first line that was skipped since the last board, and how many were.
    first_skipped: Option<Span>,
    skipped: usize,
    has_entries: bool,
    /// The map of regions that the boards below it have.
    map: Vec<String>,
    /// Where that map starts, until a board has come below it.
    unused_map: Option<Span>,
    /// The fault of a line such as `rules: tours`, which the board below it gets.
    unknown_rules: Option<Message>,
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() {
            if self.lines.peek(0).is_some() {
                self.read_next();
            } else if self.unused_map.is_some() {
                self.add_lone_map();
            } else if let Some(fault) = self.unknown_rules.take() {
                self.fail(fault);
            } else if !self.has_entries {
                self.end_without_boards();
            } else {
                self.note_unused_number();
                break;
            }
        }
        self.ready.pop_front()
    }
}

impl<'a> Items<'a> {
    pub fn new(lines: Lines<'a>, options: Options) -> Self {
        Self {
            lines,
            context: Context {
                options,
                ..Context::default()
            },
            ready: VecDeque::new(),
            first_skipped: None,
            skipped: 0,
            has_entries: false,
            map: Vec::new(),
            unused_map: None,
            unknown_rules: None,
        }
    }

    fn read_next(&mut self) {
        if self.take_rules() || self.take_map() || self.take_heading() {
            return;
        }
        match detect(&mut self.lines, &self.context) {
            Ok(Some(grammar)) => self.read_board(grammar),
            Ok(None) => self.take_other_line(),
            Err(fault) => self.fail(fault),
        }
    }

    fn read_board(&mut self, grammar: &Grammar) {
        let start = self.lines.seen(0).data.clone();
        let parts = (grammar.read)(&mut self.lines, &mut self.context);
        self.context.previous = Some(grammar.notation);
        match parts.and_then(|parts| self.build(parts, &start)) {
            Ok(puzzle) => self.add(puzzle, &start),
            Err(fault) => self.fail(fault),
        }
    }

    /// Gives a board its map and its rules, and sees that it agrees with what stood before it.
    fn build(&mut self, mut parts: Parts, start: &Span) -> Result<Puzzle> {
        let options = self.context.options;
        let mut own_rules = self.context.rules;
        if parts.regions.is_empty() && own_rules.is_none_or(Rules::need_a_map) {
            parts.regions = self.map.clone();
            self.unused_map = None;
        }
        if !parts.regions.is_empty() {
            own_rules = own_rules.or(Some(Rules::OF_A_MAP));
        }
        if let (Some(asked), Some(own)) = (options.rules, own_rules)
            && asked != own
        {
            return Err(start.error(say::other_rules(asked.name(), own.name())));
        }
        parts.rules = own_rules.or(options.rules).unwrap_or_default();
        let puzzle = parts
            .build()
            .map_err(|error| start.error(error.message()))?;

        let n = puzzle.n();
        if let Some(size) = options.size.filter(|&size| size != n) {
            return Err(start.error(say::other_size(n, size)));
        }
        if options.first.is_some() && self.context.previous != Some(Notation::Param) {
            return Err(start.error(say::no_diagonals()));
        }
        self.check_stated(n, start)?;
        Ok(puzzle)
    }

    /// A number above a board is its n, or else the number of boards.
    fn check_stated(&mut self, n: usize, start: &Span) -> Result<()> {
        let stated = self.context.stated.take();
        let Some(Stated {
            value,
            span,
            is_size,
        }) = stated.filter(|stated| stated.value != n)
        else {
            return Ok(());
        };
        let is_drawn = self.context.previous == Some(Notation::Grid);
        if is_size || is_drawn && value > 1 && !self.has_entries && self.lines.peek(0).is_none() {
            return Err(start.error(say::other_stated_size(n, span.line(), value)));
        }
        self.context.note(&span, say::taken_for_count(value));
        Ok(())
    }

    fn add(&mut self, puzzle: Puzzle, start: &Span) {
        for note in self.context.notes.drain(..) {
            self.context.noted.push(note.clone());
            self.ready.push_back(Item::Note(note));
        }
        self.add_entry(Ok(puzzle), Some(start.line()));
    }

    fn fail(&mut self, fault: Message) {
        // What was assumed for a board that failed is not worth a note.
        self.context.notes.clear();
        self.unused_map = None;
        let line = fault.place().line;
        self.add_entry(Err(fault), line);
    }

    fn add_entry(&mut self, puzzle: Result<Puzzle>, line: Option<u64>) {
        let puzzle = self.unknown_rules.take().map_or(puzzle, Err);
        self.ready.push_back(Item::Entry {
            puzzle,
            line,
            id: self.context.id.take(),
        });
        self.context.stated = None;
        self.context.rules = None;
        self.first_skipped = None;
        self.skipped = 0;
        self.has_entries = true;
    }

    fn take_rules(&mut self) -> bool {
        let Some(rules) = stated_rules(self.lines.seen(0)) else {
            return false;
        };
        let record = self.lines.take_record();
        self.add_lone_map();
        match rules {
            Ok(rules) => self.context.rules = Some(rules),
            Err(error) => self.unknown_rules = Some(record.error(error.message())),
        }
        true
    }

    fn take_map(&mut self) -> bool {
        let is_announced =
            self.context.rules.is_some_and(Rules::need_a_map) && self.unused_map.is_none();
        let is_asked_for = self.context.options.rules.is_some_and(Rules::need_a_map);
        let is_due = is_announced || is_asked_for && self.map.is_empty();
        // Unasked, a map is looked for only up to the first board, or if there was one.
        let may_come =
            self.context.options.from.is_none() && !self.has_entries || !self.map.is_empty();
        if !is_due && !may_come {
            return false;
        }
        let Some(rows) = regions::find(&mut self.lines, is_due) else {
            return false;
        };
        self.add_lone_map();
        let start = self.lines.seen(0).data.clone();
        match regions::read(&mut self.lines, rows) {
            Ok(map) => {
                if !is_asked_for && !is_announced {
                    self.context.note(&start, say::taken_for_map());
                }
                self.map = map;
                self.unused_map = Some(start);
            }
            Err(fault) => self.fail(fault),
        }
        true
    }

    /// A map with no board below it is an empty one.
    fn add_lone_map(&mut self) {
        if let Some(start) = self.unused_map.take() {
            let n = self.map[0].chars().count();
            self.add_empty_board(n, &start);
        }
    }

    fn add_empty_board(&mut self, n: usize, start: &Span) {
        match self.build(Parts::of(n, vec![]), start) {
            Ok(puzzle) => self.add(puzzle, start),
            Err(fault) => self.fail(fault),
        }
    }

    fn take_heading(&mut self) -> bool {
        let Some(heading) = Heading::of(self.lines.seen(0)) else {
            return false;
        };
        let is_first = !self.has_entries && self.context.heading.is_none();
        let starts_with_a_number = self
            .lines
            .seen(0)
            .numbers
            .as_ref()
            .is_some_and(|cells| cells.first() != Some(&cells::BLANK));
        if starts_with_a_number && !(is_first && self.context.options.has_header) {
            if self.context.is_from(Notation::List) {
                return false;
            }
            match self.what_follows(&heading) {
                Below::Grid => {}
                Below::List if is_first => {
                    let line = self.lines.take();
                    self.fail(line.data.error(say::header_or_board()));
                    return true;
                }
                _ => return false,
            }
        }
        self.context.heading = Some(heading);
        let record = self.lines.take_record();
        self.skip(record);
        true
    }

    /// What stands under a line such as `0 1 2 3`.
    fn what_follows(&mut self, heading: &Heading) -> Below {
        let columns = heading.columns();
        let Some(next) = self
            .lines
            .peek(1)
            .filter(|next| next.brackets == Brackets::None)
        else {
            return Below::Other;
        };
        let text = next.text();
        if text.starts_with("+-") && text.ends_with("-+") || text.starts_with("+++") {
            return Below::Grid;
        }
        // A row may have a label at each end.
        let Some(row) = next
            .row()
            .filter(|row| (columns..=columns + 2).contains(&row.len()))
        else {
            return Below::Other;
        };
        let is_binary = row[1..].iter().all(|&cell| cell <= 1 && cell != -1);
        match next.numbers {
            None if columns > 1 => Below::Grid,
            _ if columns < 4 => Below::Other,
            _ if is_binary => Below::Grid,
            _ => Below::List,
        }
    }

    /// Takes a line that no format wants.
    fn take_other_line(&mut self) {
        if self.lines.seen(0).fault.is_some() {
            let fault = self.lines.take().fault.expect("it was there");
            return self.fail(fault);
        }
        let line = self.lines.take();
        let text = line.text();
        if line.lone_number() == Some(-1) {
            return self.fail(line.data.error(say::says_none()));
        }
        if self.is_mistyped_start(&line) {
            self.lines.skip_block(|line| line.numbers.is_some());
            return self.fail(line.data.blame(say::mistyped));
        }
        if let Some(stated) = stated_number(&line) {
            self.note_unused_number();
            self.context.stated = Some(stated);
        } else if let Some(from) = self.context.options.from.filter(|_| is_data(&line)) {
            self.lines.skip_block(is_data);
            return self.fail(
                line.data
                    .blame(|text| say::not_in_notation(text, from.name())),
            );
        } else if line.brackets != Brackets::None || looks_like_a_board(text) {
            let note = say::skipped(line.record.excerpt()).on_line(line.data.line());
            self.ready.push_back(Item::Note(note));
        }
        if text.contains(char::is_alphabetic) {
            self.context.heading = None;
        }
        self.skip(line.record);
    }

    /// Whether a line such as `2x` stands right above numbers, so that it is no title.
    fn is_mistyped_start(&mut self, line: &Line) -> bool {
        let text = line.text();
        let is_almost_numbers = line.numbers.is_none()
            && text.starts_with(|c: char| c.is_ascii_digit())
            && text.contains(char::is_alphabetic)
            && text.matches(char::is_alphabetic).count() == 1
            && !pattern!(r"^\d+ ?x ?\d+$").is_match(text);
        let is_right_below = |next: &Line| next.gap == Gap::None && next.numbers.is_some();
        let is_almost_an_entry =
            pattern!(r"^\S{0,3} ?=|^[a-zA-Z]\d+$").is_match(text) && stated_number(line).is_none();
        let is_an_entry = |next: &Line| pattern!(r"^[a-zA-Z]\d+ = ").is_match(next.text());
        let is_fraction = pattern!(r"^\d+\.\d+$").is_match(text) && line.numbers.is_none();
        let has_one_value = |next: &Line| next.gap == Gap::None && next.lone_number().is_some();
        self.lines.peek(0).is_some_and(|next| {
            is_fraction && (has_one_value(next) || is_an_entry(next))
                || is_almost_numbers && is_right_below(next)
                || (is_almost_numbers || is_almost_an_entry) && is_an_entry(next)
        })
    }

    fn note_unused_number(&mut self) {
        // Judges end their input with 0.
        let unused = self.context.stated.take_if(|stated| !stated.is_size);
        if let Some(Stated { value, span, .. }) = unused.filter(|stated| stated.value > 0) {
            self.ready
                .push_back(Item::Note(say::taken_for_count(value).on_line(span.line())));
        }
    }

    fn skip(&mut self, span: Span) {
        let first = self.first_skipped.get_or_insert(span);
        self.skipped += 1;
        if self.skipped == MAX_SKIPPED_LINES {
            self.lines
                .abandon(first.error(say::endless_prose(MAX_SKIPPED_LINES)));
        }
    }

    fn end_without_boards(&mut self) {
        match (self.context.stated.take(), self.first_skipped.take()) {
            (Some(stated), _) if !stated.is_size => self.fail(stated.span.blame(say::lone_number)),
            (Some(stated), _) if self.skipped == 1 => {
                self.add_empty_board(stated.value, &stated.span)
            }
            (_, Some(first)) => self.fail(first.blame(say::no_board)),
            (_, None) => self.fail(say::no_input()),
        }
    }
}

enum Below {
    Grid,
    List,
    Other,
}

/// The rules of a line such as `rules: torus`. A spreadsheet may have quoted, split or padded it.
fn stated_rules(line: &Line) -> Option<crate::Result<Rules>> {
    let text = line.record.text().trim_start_matches([' ', '"', '\'']);
    if !text.starts_with(['r', 'R']) {
        return None;
    }
    let statement = pattern!(r#"(?i)^rules["' ]*[:=,;\t][\s"',;]*([^\s"',;]+)[\s"',;]*$"#);
    let name = statement.captures(text)?[1].to_lowercase();
    Some(Rules::named(&name))
}

/// The number of a line such as `n = 8`, or `8` alone.
fn stated_number(line: &Line) -> Option<Stated> {
    let named = pattern!(r"(?i)(?:^|[\s:])n\s*[=:]\s*(\d{1,9})[;,.]?$").captures(line.text());
    let value = match &named {
        Some(found) => found[1].parse().ok()?,
        None => line.lone_number()?.try_into().ok()?,
    };
    Some(Stated {
        value,
        span: line.data.clone(),
        is_size: named.is_some(),
    })
}

fn is_data(line: &Line) -> bool {
    let has_values = line.filled().is_some_and(|cells| cells.len() > 1);
    let is_drawn =
        line.row().is_some() && line.text().contains('Q') && !marks::is_rule(line.text());
    has_values
        || is_drawn
        || line.brackets != Brackets::None
        || line.text().starts_with('{')
        || looks_like_a_board(line.text())
}

/// Whether a line that is not read has a row of a grid in it, or four small numbers.
fn looks_like_a_board(text: &str) -> bool {
    let has_row = pattern!(r"([._#-] ?){2}Q|Q( ?[._#-]){3}|[._#-] ?Q( ?[._#-]){2}").is_match(text);
    let words = text.split(|c: char| !c.is_ascii_digit() && !".:-".contains(c));
    let small = words.filter(|word| {
        word.trim_end_matches('.')
            .parse::<u8>()
            .is_ok_and(|value| value < 100)
    });
    has_row || small.count() >= 4
}
