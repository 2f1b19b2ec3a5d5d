//! Choosing the best of many moves, with ties broken at random.

use crate::random::Random;

/// Of the items offered so far, those with the lowest score.
#[derive(Clone, Debug)]
pub(super) struct Lowest<T> {
    score: i32,
    items: Vec<T>,
}

impl<T: Copy> Lowest<T> {
    pub fn new() -> Self {
        Self {
            score: i32::MAX,
            items: Vec::new(),
        }
    }

    /// Starts afresh, but keeps its memory.
    pub fn clear(&mut self) {
        self.score = i32::MAX;
        self.items.clear();
    }

    #[inline]
    pub fn offer(&mut self, item: T, score: i32) {
        if score < self.score {
            self.score = score;
            self.items.clear();
        }
        if score == self.score {
            self.items.push(item);
        }
    }

    /// One of them at random. Some must have been offered.
    pub fn choose(&self, random: &mut Random) -> T {
        random.choose(&self.items)
    }
}
