//! The size of each level of the backtrack tree, in which level k has every way to fill the first
//! k columns.

use super::Search;
use crate::bits::ones;
use crate::error::check_size;
use crate::{Control, Result, threads};

/// With more columns to go, a subtree takes long enough to be worth a look at the clock.
const COLUMNS_WORTH_A_CHECK: usize = 12;
/// The threads share the subtrees below this level, of which there are enough to keep them busy.
const SHARED_LEVEL: usize = 3;

/// A node of the tree, as three masks with a bit for each row of the next column.
#[derive(Clone, Copy)]
struct Node {
    free_rows: u32,
    rising: u32,
    falling: u32,
}

impl Node {
    fn safe_rows(self) -> u32 {
        self.free_rows & !(self.rising | self.falling)
    }

    fn children(self) -> impl Iterator<Item = Self> {
        ones(self.safe_rows().into()).map(move |row| {
            let queen = 1 << row;
            Self {
                free_rows: self.free_rows ^ queen,
                rising: (self.rising | queen) >> 1,
                falling: (self.falling | queen) << 1,
            }
        })
    }
}

/// A subtree that is counted once for itself and its mirror image.
struct Subtree {
    root: Node,
    /// 2, or 1 where the mirror image is counted on its own.
    copies: u128,
}

/// The nodes on each level, from the root's to the solutions', for n up to 32. By default it uses
/// every core.
///
/// ```
/// assert_eq!(queens::classic::profile(4, None, &queens::Control::new())?, [1, 4, 6, 4, 2]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn profile(n: usize, threads: Option<usize>, control: &Control) -> Result<Vec<u128>> {
    check_size(n, 1..=Search::MAX_N)?;
    let nodes_in = |subtrees: &[Subtree]| subtrees.iter().map(|subtree| subtree.copies).sum();
    let mut subtrees = first_level(n);
    let mut levels = vec![1, nodes_in(&subtrees)];
    while levels.len() <= n.min(SHARED_LEVEL) {
        subtrees = next_level(&subtrees);
        levels.push(nodes_in(&subtrees));
    }

    let levels_left = n + 1 - levels.len();
    control.begin(Some(subtrees.len() as u64));
    let counts = threads::map(threads::resolve(threads)?, subtrees.len(), |index| {
        let mut below = vec![0; levels_left];
        descend(subtrees[index].root, &mut below, control)?;
        control.advance(1);
        Ok(below)
    })?;
    for level in 0..levels_left {
        let parts = subtrees.iter().zip(&counts);
        let nodes = parts.map(|(subtree, below)| subtree.copies * u128::from(below[level]));
        levels.push(nodes.sum());
    }
    Ok(levels)
}

/// The first queen in each row of the upper half, and in the middle row if there is one.
fn first_level(n: usize) -> Vec<Subtree> {
    let root = Node {
        free_rows: u32::MAX >> (u32::BITS - n as u32),
        rising: 0,
        falling: 0,
    };
    let mut subtrees = Vec::new();
    for (row, child) in root.children().enumerate().take(n.div_ceil(2)) {
        let is_middle = 2 * row + 1 == n;
        subtrees.push(Subtree {
            root: child,
            copies: if is_middle { 1 } else { 2 },
        });
    }
    subtrees
}

fn next_level(subtrees: &[Subtree]) -> Vec<Subtree> {
    let mut next = Vec::new();
    for &Subtree { root, copies } in subtrees {
        next.extend(root.children().map(|root| Subtree { root, copies }));
    }
    next
}

/// Adds the nodes below `node` to `levels`, which starts with the level of its children.
fn descend(node: Node, levels: &mut [u64], control: &Control) -> Result<()> {
    let Some((level, deeper)) = levels.split_first_mut() else {
        return Ok(());
    };
    if deeper.len() > COLUMNS_WORTH_A_CHECK {
        control.check()?;
    }
    for child in node.children() {
        *level += 1;
        if child.safe_rows() != 0 {
            descend(child, deeper, control)?;
        }
    }
    Ok(())
}
