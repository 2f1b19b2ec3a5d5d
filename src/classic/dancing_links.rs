//! Exact cover by dancing links (Knuth, 2000).
//!
//! Each square is an option that covers four items: its column and its row, which must be covered
//! once, and its two diagonals, which may be. The item with the fewest options goes next. Among
//! equals the first does, and they stand in organ-pipe order, from the middle outwards, since
//! central queens rule out the most.
//!
//! An item's options are a doubly linked list. A node that is unlinked keeps its own links, which
//! is all that it takes to put it back.

use super::pick::{Pick, TieBreak};
use super::source::Source;
use super::start::{Start, rows_with};
use super::step::{Cost, Data, Step};
use crate::Square;
use crate::bits::ones;
use crate::board::Line;

/// A column, a row and two diagonals.
const ITEMS_PER_OPTION: usize = 4;

/// One option's entry in one item's list.
#[derive(Clone, Copy, Debug)]
struct Node {
    up: usize,
    down: usize,
    item: usize,
}

/// What the search does next.
#[derive(Clone, Copy, Debug)]
enum Next {
    ChooseAnItem,
    /// Place the queen of this node's option.
    Try(usize),
    BackUp,
}

/// ```text
/// items:  | n columns | n rows | 2n rising diagonals | 2n falling diagonals |
/// nodes:  | a head for each item | the 4 nodes of an option | those of the next | ...
/// ```
#[derive(Clone, Debug)]
pub(super) struct DancingLinks {
    given: Vec<Option<u32>>,
    nodes: Vec<Node>,
    /// For each item, the length of its list.
    options: Vec<u32>,
    is_covered: Vec<bool>,
    /// The columns and rows without a given queen, in organ-pipe order.
    required: Vec<usize>,
    /// The node of each queen, in the list of the item that she was chosen for.
    chosen: Vec<usize>,
    next: Next,
    cost: Cost,
}

/// The column, the row and the diagonals of a square.
fn items_of(n: usize, column: usize, row: usize) -> [usize; ITEMS_PER_OPTION] {
    [column, n + row, 2 * n + column + row, 5 * n + column - row]
}

/// The first node of a node's option.
fn first_of_option(node: usize) -> usize {
    node - node % ITEMS_PER_OPTION
}

/// All nodes of a node's option, starting with itself.
fn nodes_of_option(node: usize) -> [usize; ITEMS_PER_OPTION] {
    std::array::from_fn(|step| first_of_option(node) + (node + step) % ITEMS_PER_OPTION)
}

impl DancingLinks {
    pub fn new(start: Start) -> Self {
        let n = start.n as usize;
        // Spare heads make each option start at a multiple of four.
        let items = (6 * n).next_multiple_of(ITEMS_PER_OPTION);
        let head = |item| Node {
            up: item,
            down: item,
            item,
        };
        let mut is_covered = vec![false; items];
        for queen in start.queens() {
            is_covered[queen.column as usize] = true;
            is_covered[n + queen.row as usize] = true;
        }
        let mut required: Vec<usize> = (0..2 * n).filter(|&item| !is_covered[item]).collect();
        required.sort_by_key(|item| (2 * (item % n)).abs_diff(n - 1));
        let mut links = Self {
            given: start.given.clone(),
            nodes: (0..items).map(head).collect(),
            options: vec![0; items],
            is_covered,
            required,
            chosen: vec![],
            next: Next::ChooseAnItem,
            cost: Cost::default(),
        };
        for &column in &start.empty_columns {
            for row in ones(start.open_rows(column).into()) {
                for item in items_of(n, column as usize, row) {
                    links.append_node(item);
                }
            }
        }
        links
    }

    fn append_node(&mut self, item: usize) {
        let last = self.nodes[item].up;
        let new = self.nodes.len();
        self.nodes.push(Node {
            up: last,
            down: item,
            item,
        });
        self.nodes[last].down = new;
        self.nodes[item].up = new;
        self.options[item] += 1;
    }

    /// Takes each of the item's options out of the other items' lists.
    fn cover(&mut self, item: usize) {
        self.is_covered[item] = true;
        let mut node = self.nodes[item].down;
        while node != item {
            for &other in &nodes_of_option(node)[1..] {
                let Node { up, down, item } = self.nodes[other];
                self.nodes[up].down = down;
                self.nodes[down].up = up;
                self.options[item] -= 1;
            }
            node = self.nodes[node].down;
        }
    }

    /// Undoes that, in the opposite order.
    fn uncover(&mut self, item: usize) {
        let mut node = self.nodes[item].up;
        while node != item {
            for &other in nodes_of_option(node)[1..].iter().rev() {
                let Node { up, down, item } = self.nodes[other];
                self.nodes[up].down = other;
                self.nodes[down].up = other;
                self.options[item] += 1;
            }
            node = self.nodes[node].up;
        }
        self.is_covered[item] = false;
    }

    fn place(&mut self, node: usize) {
        for node in nodes_of_option(node) {
            self.cover(self.nodes[node].item);
        }
        self.chosen.push(node);
    }

    /// Takes the newest queen off, if there is one, and returns her node.
    fn take_back(&mut self) -> Option<usize> {
        let node = self.chosen.pop()?;
        for node in nodes_of_option(node).into_iter().rev() {
            self.uncover(self.nodes[node].item);
        }
        Some(node)
    }

    /// The columns and rows that still need a queen.
    fn open_items(&self) -> impl Iterator<Item = usize> {
        let required = self.required.iter().copied();
        required.filter(|&item| !self.is_covered[item])
    }

    /// Goes on to the option below a node. Below the last one is the list's head.
    fn next_below(&self, node: usize) -> Next {
        let below = self.nodes[node].down;
        if below == self.nodes[node].item {
            Next::BackUp
        } else {
            Next::Try(below)
        }
    }

    fn line(&self, item: usize) -> Line {
        match item.checked_sub(self.given.len()) {
            None => Line::Column(item as u32),
            Some(row) => Line::Row(row as u32),
        }
    }

    fn square(&self, node: usize) -> Square {
        let first = first_of_option(node);
        let column = self.nodes[first].item;
        let row = self.nodes[first + 1].item - self.given.len();
        Square::new(column as u32, row as u32)
    }
}

impl Source for DancingLinks {
    fn step(&mut self) -> Option<Step> {
        match self.next {
            Next::ChooseAnItem => {
                let Some(item) = self.open_items().min_by_key(|&item| self.options[item]) else {
                    self.next = Next::BackUp;
                    self.cost.solutions += 1;
                    return Some(Step::Solution);
                };
                self.next = self.next_below(item);
                if self.options[item] == 0 {
                    return Some(Step::RunOut(self.line(item)));
                }
                self.step()
            }
            Next::Try(node) => {
                self.place(node);
                self.next = Next::ChooseAnItem;
                self.cost.placements += 1;
                // Each queen covers two of the required items.
                self.cost.boards += u64::from(2 * self.chosen.len() == self.required.len());
                Some(Step::Place(self.square(node)))
            }
            Next::BackUp => {
                let node = self.take_back()?;
                self.next = self.next_below(node);
                Some(Step::BackUp(self.square(node)))
            }
        }
    }

    fn rows(&self) -> Vec<Option<u32>> {
        let placed = self.chosen.iter().map(|&node| self.square(node));
        rows_with(self.given.clone(), placed)
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn data(&self) -> Data {
        let n = self.given.len();
        let options = |item: usize| (!self.is_covered[item]).then_some(self.options[item]);
        Data::Options {
            columns: (0..n).map(options).collect(),
            rows: (n..2 * n).map(options).collect(),
        }
    }

    /// The search keeps no reasons, which would slow it down, so they are read off a copy.
    fn pick(&self) -> Option<Pick> {
        let mut before = self.clone();
        let node = before.take_back()?;
        let chosen = before.nodes[node].item;
        let squares = before.options[chosen];
        let ties = before
            .open_items()
            .filter(|&item| item != chosen && before.options[item] == squares);
        Some(Pick {
            line: self.line(chosen),
            squares,
            ties: ties.map(|item| self.line(item)).collect(),
            tie_break: TieBreak::MostCentral,
        })
    }
}
