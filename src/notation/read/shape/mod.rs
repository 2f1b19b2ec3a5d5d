//! The few shapes that boards are written in, once their text is out of the way.

pub mod grid;
pub mod legend;
pub mod pairs;
pub mod sequence;
pub mod variables;
