//! A fixed generator, so that a seed gives the same answer on every machine and with every
//! dependency's version.

/// SplitMix64 (Steele, Lea and Flood, 2014), whose constants these are.
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    #[inline]
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// A number from 0 to `bound - 1`. The bias is under `bound / 2^64`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// Likewise, with no bias at all.
    pub(crate) fn exactly_below(&mut self, bound: u128) -> u128 {
        let mask = bound.next_power_of_two() - 1;
        loop {
            let high = u128::from(self.next());
            let low = u128::from(self.next());
            let draw = (high << 64 | low) & mask;
            if draw < bound {
                return draw;
            }
        }
    }

    /// A number from 0 up to 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        let bits = f64::MANTISSA_DIGITS;
        (self.next() >> (u64::BITS - bits)) as f64 / (1u64 << bits) as f64
    }

    /// One of the items, of which there must be some.
    pub(crate) fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Scrambles a number one to one.
#[inline]
pub(crate) fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
