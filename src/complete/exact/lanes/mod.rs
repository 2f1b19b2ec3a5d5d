//! The inner search, for positions whose every column and row fits in one lane of a few byte
//! vectors.
//!
//! A lane has a bit for each open square of its line. Placing a queen is then one AND with that
//! square's mask, and one population count sizes every line at once. That is cheap enough to try
//! each candidate before branching.

mod position;
mod tables;

use fearless_simd::{Level, Simd, dispatch};

use self::position::Position;
use self::tables::{Tables, shape};
use super::node::Workspace;
use crate::bits::ones;
use crate::complete::tuning::PASS_STEPS;

/// What the search reports to. Squares are indices into the workspace's open ones.
pub trait Visitor {
    /// Takes a solution, and says whether to go on.
    fn solution(&mut self, squares: &mut dyn Iterator<Item = usize>) -> bool;
    /// Takes a position that was left for lack of steps, as its open squares. The deepest comes
    /// last.
    fn unfinished(&mut self, squares: &mut dyn Iterator<Item = usize>);
}

#[derive(Default)]
pub struct Lanes {
    /// The instruction set, if not the best that the processor has.
    level: Option<Level>,
    tables: Tables,
}

impl Lanes {
    #[cfg(test)]
    pub fn at(level: Level) -> Self {
        Self {
            level: Some(level),
            ..Self::default()
        }
    }

    /// Searches the workspace's unsolved position for about `steps`. Returns the steps taken, or
    /// `None` if it does not fit.
    pub fn search(
        &mut self,
        workspace: &Workspace<'_>,
        steps: u64,
        visitor: &mut dyn Visitor,
    ) -> Option<u64> {
        let shape = shape(workspace.missing(), workspace.longest_line())?;
        self.tables.fill(workspace, shape);
        let tables = &self.tables;
        Some(
            dispatch!(self.level.unwrap_or_else(Level::new), simd => match shape {
                (1, 1) => run::<_, 1, 1>(simd, tables, steps, visitor),
                (1, 2) => run::<_, 1, 2>(simd, tables, steps, visitor),
                (1, _) => run::<_, 1, 4>(simd, tables, steps, visitor),
                (_, 1) => run::<_, 2, 1>(simd, tables, steps, visitor),
                _ => run::<_, 2, 2>(simd, tables, steps, visitor),
            }),
        )
    }
}

/// A position on the way down, and what is still to be tried in it.
struct Branch<S: Simd, const V: usize, const P: usize> {
    parent: Position<S, V, P>,
    lane: usize,
    /// The bits of that lane that have not had the queen yet.
    untried: u32,
}

#[inline(always)]
fn run<S: Simd, const V: usize, const P: usize>(
    simd: S,
    tables: &Tables,
    steps: u64,
    visitor: &mut dyn Visitor,
) -> u64 {
    let mut position = Position::<S, V, P>::start(simd, tables);
    let mut branches = Vec::with_capacity(tables.size);
    // Filling the tables is charged as two passes a square.
    let mut passes = 2 * tables.lines.len() as u64;
    loop {
        if let Some(sizes) = position.propagate(simd, tables, &mut passes) {
            if !position.is_solved() {
                let (lane, untried) = position.choose(simd, tables, sizes, &mut passes);
                branches.push(Branch {
                    parent: position,
                    lane,
                    untried,
                });
            } else if !visitor.solution(&mut position.open_squares(tables)) {
                break;
            }
        }
        while branches.pop_if(|branch| branch.untried == 0).is_some() {}
        if passes * PASS_STEPS > steps {
            for Branch {
                parent,
                lane,
                untried,
            } in branches
            {
                for bit in ones(untried.into()) {
                    position = parent;
                    position.place(simd, tables, lane, bit as u32);
                    visitor.unfinished(&mut position.open_squares(tables));
                }
            }
            break;
        }
        let Some(Branch {
            parent,
            lane,
            untried,
        }) = branches.last_mut()
        else {
            break;
        };
        position = *parent;
        position.place(simd, tables, *lane, untried.trailing_zeros());
        *untried &= *untried - 1;
    }
    passes * PASS_STEPS
}
