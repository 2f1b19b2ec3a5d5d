//! What docs/checkpoints.md does to one set of lines. The set has a bit for each of `bits` lines.

pub fn rev(x: u32, bits: usize) -> u32 {
    (u64::from(x).reverse_bits() >> 32 >> (32 - bits)) as u32
}

pub fn not(x: u32, bits: usize) -> u32 {
    !x & every_line(bits)
}

/// Moves bit i to bit (i + `steps`) mod `bits`. There may be no more steps than bits.
pub fn rotated(x: u32, steps: usize, bits: usize) -> u32 {
    let moved_up = (x << steps) & every_line(bits);
    let wrapped_round = x >> (bits - steps);
    moved_up | wrapped_round
}

/// The least number that the set or its reverse becomes when shifted without losing a member.
pub fn shape(x: u32) -> u32 {
    let lowered = |x: u32| if x == 0 { 0 } else { x >> x.trailing_zeros() };
    lowered(x).min(lowered(x.reverse_bits()))
}

/// The least number that the set or its reverse becomes when its bits are rotated.
pub fn bracelet(x: u32, bits: usize) -> u32 {
    let mut least = x;
    for steps in 0..bits {
        least = least.min(rotated(x, steps, bits));
        least = least.min(rotated(rev(x, bits), steps, bits));
    }
    least
}

fn every_line(bits: usize) -> u32 {
    (1 << bits) - 1
}
