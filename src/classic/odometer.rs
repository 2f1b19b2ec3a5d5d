//! Counts through full boards: a wheel for each empty column, of which the last turns fastest.

#[derive(Clone, Debug)]
pub(super) struct Odometer {
    pub wheels: Vec<u32>,
    /// How many positions each wheel has.
    sizes: Vec<u32>,
}

impl Odometer {
    pub fn new(sizes: Vec<u32>) -> Self {
        Self {
            wheels: vec![0; sizes.len()],
            sizes,
        }
    }

    /// Turns the last wheel that can go on, sets those after it back to 0, and returns its index.
    #[inline]
    pub fn turn(&mut self) -> Option<usize> {
        let moving = self
            .wheels
            .iter()
            .zip(&self.sizes)
            .rposition(|(wheel, size)| wheel + 1 < *size)?;
        self.wheels[moving] += 1;
        self.wheels[moving + 1..]
            .iter_mut()
            .for_each(|wheel| *wheel = 0);
        Some(moving)
    }

    /// Makes as many turns as leave the first `kept` wheels alone, up to `most`, and returns their number.
    pub fn skip(&mut self, kept: usize, most: u64) -> u64 {
        let rest = self.wheels[kept..].iter().zip(&self.sizes[kept..]);
        let turns = rest.fold(0u64, |left, (wheel, &size)| {
            left.saturating_mul(size.into())
                .saturating_add((size - 1 - wheel).into())
        });
        let mut carry = turns.min(most);
        for (wheel, &size) in self.wheels.iter_mut().zip(&self.sizes).rev() {
            let sum = carry + u64::from(*wheel);
            (*wheel, carry) = ((sum % u64::from(size)) as u32, sum / u64::from(size));
        }
        turns.min(most)
    }

    /// After so many boards: for each wheel, the board with which it came to where it is.
    pub fn arrivals(&self, boards: u64) -> Option<Vec<u64>> {
        let before = boards.checked_sub(1)?;
        let period = |wheel: usize| {
            self.sizes[wheel + 1..]
                .iter()
                .fold(1u64, |period, &size| period.saturating_mul(size.into()))
        };
        Some(
            (0..self.wheels.len())
                .map(|wheel| before - before % period(wheel) + 1)
                .collect(),
        )
    }
}
