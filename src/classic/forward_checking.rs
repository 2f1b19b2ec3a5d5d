//! Forward checking: keep the rows that are left in every column, and back up as soon as any
//! column has none.
//!
//! Plain backtracking notices a column without a safe square only when it gets there. Here each new
//! queen strikes out what she attacks in all the empty columns, so a dead end shows at once.

use super::domains::Domains;
use super::mrv;
use super::pick::Pick;
use super::source::Source;
use super::start::{MAX_N, Start, rows_with};
use super::step::{Cost, Data, Step};
use crate::Square;
use crate::board::Line;

/// Which of the empty columns is filled next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Leftmost,
    FewestRows,
}

/// The board after some queens.
#[derive(Clone, Debug)]
struct Level {
    /// The queen that led here. The first level has none.
    queen: Option<Square>,
    domains: Domains,
    /// Whether the search has looked at this board, and chosen the column to fill.
    is_examined: bool,
    column: u32,
    /// A bit for each row of that column that is yet to be tried.
    untried: u32,
}

impl Level {
    fn new(queen: Option<Square>, domains: Domains) -> Self {
        Self {
            queen,
            domains,
            is_examined: false,
            column: 0,
            untried: 0,
        }
    }

    /// Chooses the column to fill, or else returns the step that ends this branch.
    fn examine(&mut self, order: Order) -> Option<Step> {
        self.is_examined = true;
        let domains = &self.domains;
        let Some(leftmost) = domains.empty_columns().next() else {
            return Some(Step::Solution);
        };
        let has_run_out = |&column: &usize| domains.rows[column] == 0;
        if let Some(column) = domains.empty_columns().find(has_run_out) {
            return Some(Step::RunOut(Line::Column(column as u32)));
        }
        let column = match order {
            Order::Leftmost => leftmost,
            Order::FewestRows => mrv::fewest_rows(domains),
        };
        self.column = column as u32;
        self.untried = domains.rows[column];
        None
    }
}

#[derive(Clone, Debug)]
pub(super) struct ForwardChecking {
    given: Vec<Option<u32>>,
    order: Order,
    /// The first level, and one more for each queen that the search has placed.
    levels: Vec<Level>,
    cost: Cost,
}

impl ForwardChecking {
    pub fn new(start: Start, order: Order) -> Self {
        let mut domains = Domains {
            rows: [0; MAX_N],
            empty: 0,
        };
        for &column in &start.empty_columns {
            domains.rows[column as usize] = start.open_rows(column);
            domains.empty |= 1 << column;
        }
        Self {
            given: start.given,
            order,
            levels: vec![Level::new(None, domains)],
            cost: Cost::default(),
        }
    }
}

impl Source for ForwardChecking {
    fn step(&mut self) -> Option<Step> {
        let level = self.levels.last_mut()?;
        if !level.is_examined
            && let Some(ending) = level.examine(self.order)
        {
            self.cost.solutions += u64::from(ending == Step::Solution);
            return Some(ending);
        }

        // Nothing is left to try here: return to the board before the last queen.
        if level.untried == 0 {
            let queen = level.queen?;
            self.levels.pop();
            return Some(Step::BackUp(queen));
        }

        let queen = Square::new(level.column, level.untried.trailing_zeros());
        level.untried ^= 1 << queen.row;
        let domains = level.domains.after(queen, self.given.len());
        self.cost.placements += 1;
        self.cost.boards += u64::from(domains.empty == 0);
        self.levels.push(Level::new(Some(queen), domains));
        Some(Step::Place(queen))
    }

    fn rows(&self) -> Vec<Option<u32>> {
        let placed = self.levels.iter().filter_map(|level| level.queen);
        rows_with(self.given.clone(), placed)
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn data(&self) -> Data {
        let domains = &self.levels[self.levels.len() - 1].domains;
        let mut rows_left = vec![None; self.given.len()];
        for column in domains.empty_columns() {
            rows_left[column] = Some(domains.rows[column]);
        }
        Data::Domains(rows_left)
    }

    fn pick(&self) -> Option<Pick> {
        let [.., before, _] = &self.levels[..] else {
            return None;
        };
        (self.order == Order::FewestRows).then(|| mrv::pick(&before.domains))
    }
}
