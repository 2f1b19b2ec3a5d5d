//! The size of each level of the backtrack tree, in which level k has every way to fill the first k columns.

use super::Search;
use crate::error::check_size;
use crate::threads::{self, Tickets};
use crate::{Control, Result};

/// With more columns to go, a subtree takes long enough to be worth a look at the clock.
const COLUMNS_WORTH_A_CHECK: usize = 12;

/// The rows, the rising and the falling diagonals that bear on the next column.
type Masks = [u32; 3];

/// The nodes on each level, from the root's to the solutions', for n up to 32. By default it uses every core.
///
/// ```
/// assert_eq!(queens::classic::profile(4, None, &queens::Control::new())?, [1, 4, 6, 4, 2]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn profile(n: usize, threads: Option<usize>, control: &Control) -> Result<Vec<u128>> {
    check_size(n, 1..=Search::MAX_N)?;
    let all = u32::MAX >> (32 - n);
    // A first queen in the upper half stands for her mirror image too.
    let weight = |&[rows, ..]: &Masks| {
        if 2 * rows.trailing_zeros() as usize + 1 == n {
            1
        } else {
            2
        }
    };
    let mut tasks = Vec::from_iter(
        children(all, [0; 3])
            .take(n.div_ceil(2))
            .map(|first| (first, weight(&first))),
    );
    let (mut levels, depth) = (vec![0; n + 1], n.min(3));
    levels[0] = 1;
    for level in &mut levels[1..depth] {
        *level = tasks.iter().map(|task| task.1).sum();
        tasks = tasks
            .into_iter()
            .flat_map(|(masks, weight)| children(all, masks).map(move |child| (child, weight)))
            .collect();
    }
    control.begin(Some(tasks.len() as u64));
    let tickets = Tickets::new(tasks.len());
    let count = |(masks, weight): (Masks, u128)| {
        let mut below = vec![0; n - depth];
        descend(all, masks, &mut below, control).inspect(|()| control.advance(1))?;
        Ok(Vec::from_iter(
            [1].into_iter()
                .chain(below)
                .map(|nodes| weight * u128::from(nodes)),
        ))
    };
    let work = || {
        tickets
            .draw()
            .map(|task| count(tasks[task]))
            .collect::<Result<Vec<_>>>()
    };
    for subtree in threads::run(threads::resolve(threads)?, work)
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .concat()
    {
        levels[depth..]
            .iter_mut()
            .zip(subtree)
            .for_each(|(level, nodes)| *level += nodes);
    }
    Ok(levels)
}

fn children(all: u32, [rows, rising, falling]: Masks) -> impl Iterator<Item = Masks> {
    let bits = crate::bits::ones((all & !(rows | rising | falling)).into()).map(|row| 1 << row);
    bits.map(move |bit: u32| [rows | bit, (rising | bit) >> 1, (falling | bit) << 1])
}

fn descend(all: u32, masks: Masks, levels: &mut [u64], control: &Control) -> Result<()> {
    let Some((level, deeper)) = levels.split_first_mut() else {
        return Ok(());
    };
    if deeper.len() > COLUMNS_WORTH_A_CHECK {
        control.check()?;
    }
    for child in children(all, masks) {
        *level += 1;
        if all & !(child[0] | child[1] | child[2]) != 0 {
            descend(all, child, deeper, control)?;
        }
    }
    Ok(())
}
