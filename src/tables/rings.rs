//! The rings of `rings-1`, as docs/checkpoints.md defines them. Only even boards have them.

use super::colour::Sets;
use super::sets::{rev, rotated};

/// The ring of some rows, from its first member.
pub fn ring(n: usize, rows: Sets) -> Vec<Sets> {
    let mut ring = Vec::from_iter(images(n, rows));
    ring.sort_by_key(|&[re, ro]| (ro, re));
    ring.dedup();
    ring
}

/// Planning asks this of millions of pairs, so it stops at the first image that comes earlier.
pub fn is_first(n: usize, [re, ro]: Sets) -> bool {
    images(n, [re, ro]).all(|[other_re, other_ro]| (ro, re) <= (other_ro, other_re))
}

/// What each of the n maps makes of the black rows. Two maps may make the same.
fn images(n: usize, [re, ro]: Sets) -> impl Iterator<Item = Sets> {
    let h = n / 2;
    // The map r → -r takes row 2i to row 2(h - i), and row 2i + 1 to row 2(h - 1 - i) + 1, mod n.
    // So it reverses both sets, and moves the even one a step further.
    let negated = [rotated(rev(re, h), 1, h), rev(ro, h)];
    // Adding 2t to every row, mod n, rotates both sets by t.
    let plus_2t = move |rows: Sets, t: usize| rows.map(|set| rotated(set, t, h));
    (0..h).flat_map(move |t| [plus_2t([re, ro], t), plus_2t(negated, t)])
}
