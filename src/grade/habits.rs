//! What a program's outputs for several tasks teach about each of them.
//!
//! The boards at n = 6 show what a board looks like at n = 1, where it is one number. The total is
//! the number that follows the counts from size to size, whatever it is called.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::find::Kind;
use super::find::tokens::hash_of_words;
use super::output::Output;
use super::phrases::Meaning;
use super::verdict::Expect;

/// Up to this n, a board is so small that other text may look like one.
pub const LARGEST_TINY: usize = 3;

#[derive(Default)]
pub struct Habits {
    /// How it writes and labels its boards.
    pub kinds: HashSet<Kind>,
    pub labels: HashSet<u64>,
    /// The key of its total.
    pub total: Option<String>,
    /// The keys of figures that only echo n.
    pub echoes: HashSet<String>,
    /// An n without a solution, and the words that it prints there.
    pub words_for_none: Option<(usize, u64)>,
    /// What it sets out to do, if that shows.
    pub purpose: Option<Expect>,
    /// Whether these come from a program that we ran, so that its silence is an answer.
    pub is_program: bool,
}

/// An output, and the number of its task's solutions where that is known.
pub type Sample<'a> = (&'a Output<'a>, Option<u128>);

impl Habits {
    pub fn of(samples: &[Sample<'_>]) -> Self {
        let mut habits = Self {
            is_program: true,
            ..Self::default()
        };
        habits.learn_figures(samples);
        let mut shows_several = false;
        let mut shows_one = 0;
        let mut ends_with_its_only_one = 0;
        for &(output, count) in samples {
            let n = output.task.n();
            if count == Some(0) && output.boards.all.is_empty() {
                habits.words_for_none = Some((n, hash_of_words(output.text.as_bytes())));
            }
            let answer = output.boards.answer();
            if n <= LARGEST_TINY || answer.boards.is_empty() {
                continue;
            }
            habits
                .kinds
                .extend(answer.boards.iter().map(|seen| seen.kind).dedup());
            habits
                .labels
                .extend(answer.boards.iter().take(3).map(|seen| seen.label));
            let last_is_right = answer
                .boards
                .last()
                .is_some_and(|seen| seen.solution().is_some());
            let right = answer
                .boards
                .iter()
                .filter(|seen| seen.solution().is_some())
                .count();
            match answer.boards.len() {
                1 => shows_one += 1,
                // A local search shows its way to a solution.
                _ if right == 1 && last_is_right && count.is_none_or(|count| count > 1) => {
                    ends_with_its_only_one += 1
                }
                _ => shows_several = true,
            }
        }
        let says_one_is_all = samples.iter().any(|&(output, count)| {
            let is_one = |figure: &super::figures::Figure| {
                figure.meaning == Meaning::Total && figure.value == 1
            };
            count.is_some_and(|count| count > 1) && output.figures.iter().any(is_one)
        });
        let has_figures = samples.iter().any(|(output, _)| {
            let may_be_total = |figure: &super::figures::Figure| {
                figure.meaning != Meaning::Other && !habits.echoes.contains(&figure.key)
            };
            output.task.n() > 1 && output.figures.iter().any(may_be_total)
        });
        habits.purpose = match () {
            _ if shows_several || ends_with_its_only_one == 1 && samples.len() > 1 => {
                Some(Expect::All)
            }
            _ if shows_one + ends_with_its_only_one > 0 && says_one_is_all => Some(Expect::All),
            _ if shows_one + ends_with_its_only_one > 0 => Some(Expect::One),
            _ => (has_figures || habits.total.is_some()).then_some(Expect::Count),
        };
        habits
    }

    fn learn_figures(&mut self, samples: &[Sample<'_>]) {
        struct Point {
            n: u128,
            count: u128,
            value: u128,
        }
        let mut series: HashMap<String, Vec<Point>> = HashMap::new();
        let mut are_other = HashSet::new();
        for &(output, count) in samples.iter().filter(|(output, _)| output.task.n() > 1) {
            for (key, figure) in output.keyed_figures() {
                if figure.meaning == Meaning::Other {
                    are_other.insert(key.clone());
                }
                let point = count.map(|count| Point {
                    n: output.task.n() as u128,
                    count,
                    value: figure.value,
                });
                series.entry(key).or_default().extend(point);
            }
        }
        let mut best = 0;
        for (key, points) in series.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)) {
            let telling = Vec::from_iter(points.iter().filter(|point| point.count > 1));
            if points.iter().map(|point| point.n).unique().count() > 1
                && points.iter().all(|point| point.value == point.n)
            {
                self.echoes.insert(key);
                continue;
            }
            let right = telling
                .iter()
                .filter(|point| point.value == point.count)
                .count();
            // A total that is always one too many, or twice too large, still follows the counts.
            let keeps_pace = telling.iter().map(|point| point.count).unique().count() > 2
                && !are_other.contains(&key)
                && (telling
                    .iter()
                    .map(|point| point.value.wrapping_sub(point.count))
                    .all_equal()
                    || telling.iter().all(|point| point.value == 2 * point.count));
            let merit = if right > 1 {
                right
            } else {
                usize::from(keeps_pace)
            };
            if merit > best {
                best = merit;
                self.total = Some(key);
            }
        }
    }
}

impl Output<'_> {
    /// Each figure with a key of its own. Bare numbers are told apart by their order.
    pub(super) fn keyed_figures(&self) -> impl Iterator<Item = (String, &super::figures::Figure)> {
        self.figures.iter().enumerate().map(|(index, figure)| {
            let is_second = self.figures[..index]
                .iter()
                .any(|earlier| earlier.key == figure.key);
            (
                format!("{}{}", figure.key, if is_second { "2" } else { "" }),
                figure,
            )
        })
    }
}
