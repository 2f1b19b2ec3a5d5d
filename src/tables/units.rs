//! The units and chunks of a scheme, word for word as docs/checkpoints.md defines them.

use super::colour::Sets;
use super::scheme::Scheme;
use super::weights::Weights;
use super::{families, rings};
use crate::{Control, Result};

pub struct Units {
    n: usize,
    scheme: Scheme,
    pub weights: Weights,
    /// Each Ro in order, after the number of its first unit.
    odd_rows: Vec<(usize, u32)>,
    /// The even sets, by their number of members.
    even_sets: Vec<Vec<u32>>,
    pub count: usize,
}

impl Units {
    pub fn new(n: usize, scheme: Scheme, control: &Control) -> Result<Self> {
        let with_members = |members| {
            (0..1u32 << (n - n / 2))
                .filter(|set| set.count_ones() == members)
                .collect()
        };
        let even_sets = (0..=(n - n / 2) as u32).map(with_members).collect();
        let mut units = Self {
            n,
            scheme: scheme.on_board(n),
            weights: Weights::new(n, scheme),
            odd_rows: vec![],
            even_sets,
            count: 0,
        };
        let mut in_order = Vec::from_iter(0..1u32 << (n / 2));
        in_order.sort_by_key(|&set| (set.count_ones(), set));
        for odd_rows in in_order {
            control.check()?;
            units.odd_rows.push((units.count, odd_rows));
            units.count += units.list(odd_rows).count().div_ceil(units.piece(odd_rows));
        }
        Ok(units)
    }

    pub fn chunks(&self) -> usize {
        self.count.min((1 << (self.n.max(15) - 11)) - 1)
    }

    /// The unit's pairs of Re and Ro.
    pub fn unit(&self, unit: usize) -> impl Iterator<Item = Sets> {
        let &(first, odd_rows) = self
            .odd_rows
            .iter()
            .rfind(|&&(first, _)| first <= unit)
            .expect("the first is 0");
        let firsts = self
            .list(odd_rows)
            .skip((unit - first) * self.piece(odd_rows))
            .take(self.piece(odd_rows));
        firsts.flat_map(|rows| self.brought_by(rows))
    }

    fn list(&self, odd_rows: u32) -> impl Iterator<Item = Sets> {
        let sets = self.even_sets[odd_rows.count_ones() as usize + self.n % 2].iter();
        let weighty = sets
            .map(move |&even_rows| [even_rows, odd_rows])
            .filter(|&rows| self.weights.of_rows(rows) > 0);
        weighty.filter(|&rows| self.is_first_member(rows))
    }

    fn is_first_member(&self, rows: Sets) -> bool {
        match self.scheme {
            Scheme::Colours1 => true,
            Scheme::Shapes1 => families::family(self.n, &self.weights, rows)[0] == rows,
            Scheme::Rings1 => rings::is_first(self.n, rows),
        }
    }

    /// The pairs that a listed pair brings to its unit, itself among them.
    fn brought_by(&self, rows: Sets) -> Vec<Sets> {
        match self.scheme {
            Scheme::Colours1 => vec![rows],
            Scheme::Shapes1 => families::family(self.n, &self.weights, rows),
            Scheme::Rings1 => rings::ring(self.n, rows),
        }
    }

    fn piece(&self, odd_rows: u32) -> usize {
        match self.n {
            _ if self.scheme == Scheme::Rings1 => 1,
            _ if self.weights.is_by_even_lines(odd_rows) => 1,
            ..=21 => 32,
            22..=25 => 8,
            26.. => 1,
        }
    }
}
