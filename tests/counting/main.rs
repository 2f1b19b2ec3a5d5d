//! `count`, `merge` and `verify`, through the real binary.

mod campaign;
mod checkpoints;
#[path = "../common/mod.rs"]
mod common;
mod count;
mod damage;
mod evidence;
mod list;
mod published;
#[cfg(unix)]
mod schemes;
mod stopping;
