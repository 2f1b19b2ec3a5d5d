//! The scheme `colours-1`, word for word as docs/checkpoints.md defines it. The join has its own reading of it.

use super::colour::Sets;

pub struct Scheme {
    n: usize,
    /// The bits of an even set, and of an odd one.
    bits: [usize; 2],
    /// Each Ro in order, after the number of its first unit.
    odd_rows: Vec<(usize, u32)>,
    /// The even sets, by their number of members.
    even_sets: Vec<Vec<u32>>,
    pub units: usize,
}

fn w(a: u32, b: u32) -> u32 {
    u32::from(a > b) + u32::from(a >= b)
}

impl Scheme {
    pub fn new(n: usize) -> Self {
        let bits = [n - n / 2, n / 2];
        let with_members = |members| (0..1u32 << bits[0]).filter(|set| set.count_ones() == members).collect();
        let even_sets = (0..=bits[0] as u32).map(with_members).collect();
        let mut scheme = Self { n, bits, odd_rows: vec![], even_sets, units: 0 };
        let mut in_order = Vec::from_iter(0..1u32 << bits[1]);
        in_order.sort_by_key(|&set| (set.count_ones(), set));
        for odd_rows in in_order {
            scheme.odd_rows.push((scheme.units, odd_rows));
            scheme.units += scheme.list(odd_rows).count().div_ceil(scheme.piece());
        }
        scheme
    }

    pub fn chunks(&self) -> usize {
        self.units.min((1 << (self.n.max(15) - 11)) - 1)
    }

    /// The unit's pairs of Re and Ro.
    pub fn unit(&self, unit: usize) -> impl Iterator<Item = Sets> {
        let &(first, odd_rows) = self.odd_rows.iter().rfind(|&&(first, _)| first <= unit).expect("the first is 0");
        self.list(odd_rows).skip((unit - first) * self.piece()).take(self.piece())
    }

    fn list(&self, odd_rows: u32) -> impl Iterator<Item = Sets> {
        let sets = self.even_sets[odd_rows.count_ones() as usize + self.n % 2].iter();
        sets.map(move |&even_rows| [even_rows, odd_rows]).filter(|&rows| self.row_weight(rows) > 0)
    }

    fn piece(&self) -> usize {
        if self.n <= 21 {
            32
        } else if self.n <= 25 {
            8
        } else {
            1
        }
    }

    pub fn row_weight(&self, [re, ro]: Sets) -> u32 {
        if self.n % 2 == 1 {
            return w(self.rev(1, ro), ro);
        }
        let (members, others) = (ro.count_ones(), self.not(ro).count_ones());
        let is_chosen = members > others || members == others && ro < self.not(ro);
        if is_chosen { 2 * w(self.even_key(re), self.odd_key(ro)) } else { 0 }
    }

    pub fn column_weight(&self, [_, ro]: Sets, [ce, co]: Sets) -> u32 {
        let by_odd_columns = w(self.odd_key(co), self.odd_key(ro));
        match self.n % 2 {
            0 => w(self.even_key(ce), self.odd_key(ro)).min(by_odd_columns),
            _ => w(self.rev(0, ce), ce) * by_odd_columns,
        }
    }

    fn even_key(&self, x: u32) -> u32 {
        x.min(self.not(x))
    }

    fn odd_key(&self, x: u32) -> u32 {
        let reversed = self.rev(1, x);
        reversed.min(if self.n % 2 == 1 { x } else { self.not(reversed) })
    }

    fn rev(&self, parity: usize, x: u32) -> u32 {
        (u64::from(x).reverse_bits() >> 32 >> (32 - self.bits[parity])) as u32
    }

    /// Only for even n, where both parities have as many bits.
    fn not(&self, x: u32) -> u32 {
        !x & ((1 << self.bits[1]) - 1)
    }
}
