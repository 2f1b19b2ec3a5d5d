//! Finds the data within each record, and lets the parser look ahead.

use std::collections::VecDeque;

use super::brackets::{self, Nest};
use super::columns::Columns;
use super::line::{self, Kind, Line, MAX_ROW_BYTES};
use super::maps::Maps;
use super::records::{Gap, RecordStream};
use super::{cells, entries, objects, signatures, wrappers};
use crate::Message;
use crate::notation::Notation;
use crate::notation::read::{Result, Span};

#[derive(Default)]
pub struct Lines<'a> {
    /// `None` after the end, or a fault that spoils the rest.
    pub records: Option<RecordStream<'a>>,
    pub from: Option<Notation>,
    pub ahead: VecDeque<Line>,
    /// The least gap before the next line.
    pub gap: Gap,
    /// The brackets that are being taken apart.
    pub nest: Option<Nest>,
    pub columns: Option<Columns>,
    pub maps: Maps,
}

impl<'a> Lines<'a> {
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index && (self.records.is_some() || self.nest.is_some()) {
            self.pull().unwrap_or_else(|fault| self.abandon(fault));
        }
        self.ahead.get(index)
    }

    pub fn is(&mut self, index: usize, test: impl FnOnce(&Line) -> bool) -> bool {
        self.peek(index).is_some_and(test)
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.is(0, wanted).then(|| self.ahead.pop_front()).flatten()
    }

    /// The input, if nothing of it has been read ahead.
    pub fn rest(&mut self) -> Option<&mut RecordStream<'a>> {
        self.records
            .as_mut()
            .filter(|_| self.ahead.is_empty() && self.nest.is_none() && self.maps.unread.is_empty())
    }

    /// Ends the input with an error.
    pub fn abandon(&mut self, fault: Message) {
        (self.records, self.nest, self.gap) = (None, None, Gap::Hard);
        self.push(Line::new(
            &Span::on_line(String::new(), 1),
            Kind::Fault(fault),
            vec![],
        ));
    }

    pub fn push(&mut self, line: Line) {
        self.ahead.push_back(Line {
            gap: std::mem::take(&mut self.gap),
            ..line
        });
    }

    fn pull(&mut self) -> Result<()> {
        if let Some(mut nest) = self.nest.take() {
            let group = nest.next()?;
            self.gap = self.gap.max(nest.gap);
            if let Some((span, kind)) = group {
                self.push_group(&span, kind, &nest.label);
                self.nest = Some(nest);
            }
            return Ok(());
        }
        let Some(mut records) = self.records.take() else {
            return Ok(());
        };
        let Some((span, gap)) = self
            .maps
            .unread
            .pop_front()
            .map(Ok)
            .or_else(|| records.next().transpose())
            .transpose()?
        else {
            return Ok(());
        };
        self.gap = self.gap.max(gap);
        if let Some(map) = self.maps.take(&span, &mut records)? {
            self.gap = Gap::Hard;
            self.push(map);
            self.gap = Gap::Hard;
        } else if self.from == Some(Notation::Param) || signatures::begins_parameters(span.text()) {
            self.push(Line::new(&records.rest(&span)?, Kind::Parameters, vec![]));
        } else if !self.push_table_row(&span) {
            self.push_record(&span);
        }
        if self.nest.is_some() || self.ahead.back().is_some_and(|line| line.cells.len() > 1) {
            self.maps.saw_a_board();
        }
        self.records = Some(records);
        Ok(())
    }

    /// Takes a header, or under one the board's columns of a line.
    fn push_table_row(&mut self, span: &Span) -> bool {
        let (text, is_rule) = (span.text(), span.text().contains("--"));
        let may_head = text.len() < MAX_ROW_BYTES
            && text.contains(|c: char| c.is_alphabetic() && c != 'Q')
            && !text.contains(['[', '=', ':'])
            && !text.starts_with("v ");
        let header = may_head.then(|| Columns::of(span)).flatten();
        let line = match self
            .columns
            .as_ref()
            .filter(|_| !is_rule)
            .map(|columns| (columns.pick(span), &columns.axes))
        {
            _ if header.is_some() => Some(Line::prose(span)),
            Some((Some(data), axes @ Some(_))) => Some(Line {
                label: axes.clone(),
                ..Line::numbers(&data, Kind::Bare)
            }),
            Some((Some(data), None)) => {
                Some(Line::bare(&data, self.from).unwrap_or_else(|| Line::mistyped(&data)))
            }
            _ => None,
        };
        self.columns = header.or(self.columns.take().filter(|_| line.is_some() || is_rule));
        line.map(|line| self.push(line)).is_some()
    }

    /// Like `push_record`, but takes any brackets apart at once.
    pub fn push_text(&mut self, span: &Span) {
        self.push_record(span);
        while self.nest.is_some() && self.pull().is_ok() {}
    }

    /// Takes the data of a line: what follows a label, or all of it, or its entries, or what stands in a sentence.
    fn push_record(&mut self, span: &Span) {
        let text = span.text().trim();
        let is_boxed = (text.contains("][") || text.contains("] ["))
            && !text.contains(|c: char| c.is_numeric() || c == ',');
        if text.contains(wrappers::BREAK) && !brackets::begin(text) {
            return text
                .trim_matches(['"', '\''])
                .split(wrappers::BREAK)
                .for_each(|part| match part.trim() {
                    "" => self.gap = self.gap.max(Gap::Soft),
                    _ => self.push_text(&span.part(part)),
                });
        } else if let Some(line) = is_boxed.then(|| Line::drawn(span)).flatten() {
            return self.push(line);
        } else if text.starts_with("[,1]") {
            return self.push(Line::prose(span));
        } else if signatures::are_facts(text) {
            return self.push(Line::new(span, Kind::Facts, vec![]));
        }
        let is_labelled = wrappers::labels(text)
            .any(|(label, rest)| self.push_data(&span.part(rest), Some(span.part(label))));
        if is_labelled || !text.contains("define-fun") && self.push_data(span, None) {
            return;
        }
        // A SAT solver's remarks are full of numbers.
        let is_remark = text.starts_with("c ") || text.len() > 64 * MAX_ROW_BYTES;
        let lists = if is_remark {
            vec![]
        } else {
            wrappers::lists_in(text)
        };
        if lists.is_empty() && (is_remark || !self.push_entries(span)) {
            self.push(Line::prose(span));
        }
        for list in lists {
            let (start, other_words) = (
                self.ahead.len(),
                text.matches(' ').count() - list.matches(' ').count(),
            );
            if !self.push_data(&span.part(list), None) {
                self.push(Line::mistyped(&span.part(list)));
            }
            if let Some(line) = self.ahead.get_mut(start) {
                line.is_from_sentence = !brackets::begin(list) || other_words > 3;
            }
        }
    }

    /// Several entries on a line are a board, unless a comma says that more follow.
    fn push_entries(&mut self, span: &Span) -> bool {
        let Some(entries) = entries::parse(span) else {
            return false;
        };
        let entries =
            entries.unwrap_or_else(|fault| vec![(span.clone(), Kind::Fault(fault), vec![])]);
        let ending = if entries.len() > 1 && !span.text().trim_end().ends_with(',') {
            Gap::Hard
        } else {
            Gap::None
        };
        entries.into_iter().for_each(|(entry, kind, cells)| {
            self.push(Line {
                label: Some(span.clone()),
                ..Line::new(&entry, kind, cells)
            })
        });
        self.gap = ending;
        true
    }

    /// Says whether the text is data. After a label, only what is surely a board is: `time: 0.1 s` is not.
    fn push_data(&mut self, span: &Span, label: Option<Span>) -> bool {
        let (text, name) = (span.text().trim(), label.as_ref().map_or("", Span::text));
        let is_size = name
            .split_whitespace()
            .next_back()
            .is_some_and(|name| name.eq_ignore_ascii_case("n"));
        if let Some(size) = is_size
            .then(|| cells::value_of(text.trim_end_matches([';', ',', '.'])))
            .flatten()
            .filter(|&size| size >= 0)
        {
            self.push(Line::new(span, Kind::Size, vec![size]));
        } else if let Some((key, value)) = objects::foreign_member(span) {
            self.push(Line::new(&key, Kind::ForeignKey, vec![]));
            self.push_text(&value);
        } else if objects::begins(text) {
            self.push(Line::new(span, Kind::Json, vec![]));
        } else if brackets::begin(text) {
            return self.push_nest(Nest::new(span, label), span);
        } else if let Some(rows) = line::rows_within(text) {
            self.push_rows(span, rows, &Kind::Bare);
        } else {
            let is_numbered =
                name.contains(' ') && name.ends_with(char::is_numeric) && text.len() > 3;
            let is_sure = |line: &Line| match line.kind {
                _ if ["", "v"].contains(&name) || name.starts_with('[') => true,
                Kind::Bare => {
                    line.filled().len() > 2
                        || is_numbered && line.cells.len() == 1 && !text.contains('.')
                }
                Kind::Drawn | Kind::Packed => line.cells.len() > 3 && !text.contains(':'),
                Kind::Fault(_) => cells::is_mostly_numbers(text, 3) && !text.contains([':', '=']),
                _ => line.kind == Kind::Fen,
            };
            let is_mistyped = |line: &Line| matches!(line.kind, Kind::Fault(_));
            match Line::bare(span, self.from).filter(is_sure) {
                Some(line) if is_mistyped(&line) && self.push_entries(span) => {}
                Some(line) => self.push(Line { label, ..line }),
                None if name.len() <= 4 || name.ends_with(char::is_numeric) => return false,
                None => {
                    return text.matches(char::is_numeric).count() > 3 && self.push_entries(span);
                }
            }
        }
        true
    }

    /// Checks all of the brackets before any board comes of them.
    fn push_nest(&mut self, nest: Nest, span: &Span) -> bool {
        let mut trial = nest.clone();
        match std::iter::from_fn(|| trial.next().transpose())
            .try_fold((0, None), |(count, _), group| Ok((count + 1, Some(group?))))
        {
            Ok((1, Some((only, kind @ (Kind::Square | Kind::Round))))) => {
                return self.push_group(&only, kind, &trial.label);
            }
            Ok((1.., _)) if self.nest.is_none() => self.nest = Some(nest),
            Err(fault) if !wrappers::is_sentence(span.text()) => {
                self.push(Line::new(span, Kind::Fault(fault), vec![]))
            }
            _ => return false,
        }
        true
    }

    /// Says whether the group is data, and no remark such as `[INFO]`.
    fn push_group(&mut self, span: &Span, kind: Kind, label: &Option<Span>) -> bool {
        if let Some(rows) = line::rows_within(span.text()) {
            self.push_rows(span, rows, &Kind::Nested);
            return true;
        }
        match Line::bracketed(span, kind) {
            None
            | Some(Line {
                kind: Kind::Fault(_),
                ..
            }) if self.push_entries(span) => true,
            line => line
                .map(|line| {
                    self.push(Line {
                        label: label.clone(),
                        ..line
                    })
                })
                .is_some(),
        }
    }

    fn push_rows(&mut self, span: &Span, rows: Vec<&str>, kind: &Kind) {
        self.gap = Gap::Hard;
        for row in rows.into_iter().map(|row| span.part(row)) {
            match Line::bare(&row, self.from) {
                _ if row.text().contains([wrappers::BREAK, '[']) && self.nest.is_none() => {
                    self.push_text(&row)
                }
                Some(line) if line.lone_number().is_some() => self.push(Line::packed(&row)),
                Some(line) if line.kind == Kind::Bare => self.push(Line {
                    kind: kind.clone(),
                    ..line
                }),
                line => self.push(line.unwrap_or_else(|| Line::mistyped(&row))),
            }
        }
        self.gap = Gap::Hard;
    }
}
