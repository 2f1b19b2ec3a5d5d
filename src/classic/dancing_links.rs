//! Exact cover by dancing links (Knuth, 2000).
//!
//! Each square is an option that covers four items: its column and its row, which must be covered once, and its two
//! diagonals, which may be. The item with the fewest options goes next. Among equals the first does, and they stand in
//! organ-pipe order, from the middle outwards, since central queens rule out the most.
//!
//! An item's options are a doubly linked list. A node that is unlinked keeps its own links, which is all that it takes
//! to put it back.

use super::source::Source;
use super::start::{Start, rows_with};
use super::step::{Cost, Data, Step};
use crate::Square;
use crate::board::Line;

#[derive(Clone, Copy, Debug)]
struct Node {
    up: u16,
    down: u16,
    item: u16,
}

/// Items are the n columns, the n rows and then the diagonals. An item's head is the node of its own number, and after
/// the heads each option has four nodes in a row.
#[derive(Clone, Debug)]
pub(super) struct DancingLinks {
    given: Vec<Option<u32>>,
    nodes: Vec<Node>,
    options: Vec<u8>,
    is_covered: Vec<bool>,
    /// The columns and rows without a given queen, in organ-pipe order.
    primary: Vec<usize>,
    /// The node of each queen, in the list of the item that she was chosen for.
    chosen: Vec<usize>,
    /// The next node to try, which at the end of a list is its head. `None` before an item is chosen.
    next: Option<usize>,
    cost: Cost,
}

impl DancingLinks {
    pub fn new(start: Start) -> Self {
        let (n, items) = (start.n as usize, (6 * start.n as usize).next_multiple_of(4));
        let mut nodes = Vec::from_iter((0..items as u16).map(|item| Node {
            up: item,
            down: item,
            item,
        }));
        let mut options = vec![0; items];
        for column in start.empty_columns.iter().map(|&column| column as usize) {
            for row in crate::bits::ones(start.open_rows(column as u32).into()) {
                for item in [column, n + row, 2 * n + column + row, 5 * n + column - row] {
                    let (up, new) = (nodes[item].up, nodes.len() as u16);
                    nodes.push(Node {
                        up,
                        down: item as u16,
                        item: item as u16,
                    });
                    (nodes[usize::from(up)].down, nodes[item].up) = (new, new);
                    options[item] += 1;
                }
            }
        }
        let mut primary = Vec::from_iter(0..2 * n);
        primary.retain(|&item| {
            start
                .queens()
                .iter()
                .all(|queen| ![queen.column as usize, n + queen.row as usize].contains(&item))
        });
        primary.sort_by_key(|item| (2 * (item % n)).abs_diff(n - 1));
        let is_covered = (0..items)
            .map(|item| item < 2 * n && !primary.contains(&item))
            .collect();
        Self {
            given: start.given,
            nodes,
            options,
            is_covered,
            primary,
            chosen: vec![],
            next: None,
            cost: Cost::default(),
        }
    }

    /// The other three nodes of a node's option.
    fn others(node: usize) -> impl DoubleEndedIterator<Item = usize> {
        (1..4).map(move |step| node / 4 * 4 + (node + step) % 4)
    }

    /// Takes each of the item's options out of the other items' lists.
    fn cover(&mut self, item: usize) {
        self.is_covered[item] = true;
        let mut node = usize::from(self.nodes[item].down);
        while node != item {
            for other in Self::others(node) {
                let Node { up, down, item } = self.nodes[other];
                (
                    self.nodes[usize::from(up)].down,
                    self.nodes[usize::from(down)].up,
                ) = (down, up);
                self.options[usize::from(item)] -= 1;
            }
            node = self.nodes[node].down.into();
        }
    }

    /// Undoes that, in the opposite order.
    fn uncover(&mut self, item: usize) {
        let mut node = usize::from(self.nodes[item].up);
        while node != item {
            for other in Self::others(node).rev() {
                let Node { up, down, item } = self.nodes[other];
                (
                    self.nodes[usize::from(up)].down,
                    self.nodes[usize::from(down)].up,
                ) = (other as u16, other as u16);
                self.options[usize::from(item)] += 1;
            }
            node = self.nodes[node].up.into();
        }
        self.is_covered[item] = false;
    }

    fn square(&self, node: usize) -> Square {
        let [column, row] = [0, 1].map(|index| u32::from(self.nodes[node / 4 * 4 + index].item));
        Square::new(column, row - self.given.len() as u32)
    }
}

impl Source for DancingLinks {
    fn step(&mut self) -> Option<Step> {
        let (n, heads) = (self.given.len(), self.options.len());
        let Some(node) = self.next else {
            let open = self
                .primary
                .iter()
                .copied()
                .filter(|&item| !self.is_covered[item]);
            let Some(item) = open.min_by_key(|&item| self.options[item]) else {
                (self.next, self.cost.solutions) = (Some(heads - 1), self.cost.solutions + 1);
                return Some(Step::Solution);
            };
            self.next = Some(self.nodes[item].down.into());
            let line = if item < n {
                Line::Column(item as u32)
            } else {
                Line::Row((item - n) as u32)
            };
            return if self.options[item] == 0 {
                Some(Step::RunOut(line))
            } else {
                self.step()
            };
        };

        if node < heads {
            let node = self.chosen.pop()?;
            Self::others(node)
                .rev()
                .chain([node])
                .for_each(|node| self.uncover(self.nodes[node].item.into()));
            self.next = Some(self.nodes[node].down.into());
            return Some(Step::BackUp(self.square(node)));
        }

        [node]
            .into_iter()
            .chain(Self::others(node))
            .for_each(|node| self.cover(self.nodes[node].item.into()));
        self.chosen.push(node);
        self.next = None;
        self.cost.placements += 1;
        self.cost.boards += u64::from(2 * self.chosen.len() == self.primary.len());
        Some(Step::Place(self.square(node)))
    }

    fn rows(&self) -> Vec<Option<u32>> {
        rows_with(
            self.given.clone(),
            self.chosen.iter().map(|&node| self.square(node)),
        )
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn data(&self) -> Data {
        let n = self.given.len();
        let options = |item: usize| (!self.is_covered[item]).then_some(self.options[item].into());
        Data::Options {
            columns: (0..n).map(options).collect(),
            rows: (n..2 * n).map(options).collect(),
        }
    }
}
