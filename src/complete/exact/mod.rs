//! The exact search: a `team` of `searcher`s expands `node`s of a `model`, and `lanes` finish the
//! small positions. A small map of regions first gets a moment on a `bitboard`.

pub mod bitboard;
pub mod lanes;
pub mod model;
pub mod node;
pub mod searcher;
pub mod team;
