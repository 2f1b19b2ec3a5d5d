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
        for wheel in &mut self.wheels[moving + 1..] {
            *wheel = 0;
        }
        Some(moving)
    }

    /// Makes as many turns as leave the first `kept` wheels alone, up to `most`, and returns their
    /// number.
    pub fn skip(&mut self, kept: usize, most: u64) -> u64 {
        // What each free wheel has to go is one digit of the number of turns that are left.
        let mut turns_left = 0u64;
        for (wheel, &size) in self.wheels[kept..].iter().zip(&self.sizes[kept..]) {
            turns_left = turns_left.saturating_mul(size.into());
            turns_left = turns_left.saturating_add((size - 1 - wheel).into());
        }
        let turns = turns_left.min(most);

        // Add them to the wheels, as in long addition.
        let mut carry = turns;
        for (wheel, &size) in self.wheels.iter_mut().zip(&self.sizes).rev() {
            let sum = carry + u64::from(*wheel);
            *wheel = (sum % u64::from(size)) as u32;
            carry = sum / u64::from(size);
        }
        turns
    }

    /// After so many boards: for each wheel, the board with which it came to where it is.
    pub fn arrivals(&self, boards: u64) -> Option<Vec<u64>> {
        let turns = boards.checked_sub(1)?;
        let mut arrivals = vec![0; self.sizes.len()];
        // A wheel moves once while those after it go through all their positions.
        let mut period = 1u64;
        for (arrival, &size) in arrivals.iter_mut().zip(&self.sizes).rev() {
            *arrival = boards - turns % period;
            period = period.saturating_mul(size.into());
        }
        Some(arrivals)
    }
}
