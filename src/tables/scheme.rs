//! The schemes of docs/checkpoints.md. The first counter has its own list of them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scheme {
    Colours1,
    Shapes1,
    Rings1,
}

impl Scheme {
    /// The scheme whose rules hold on a board of this size.
    pub fn on_board(self, n: usize) -> Self {
        match self {
            Self::Rings1 if n % 2 == 1 => Self::Shapes1,
            _ => self,
        }
    }
}
