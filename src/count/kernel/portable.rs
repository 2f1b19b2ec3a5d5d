//! Plain 64-bit arithmetic, for any CPU.

use std::array::from_fn;

use super::simd::{Block, Simd};

const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;

type Piece = [u64; 2];

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Portable;

#[inline(always)]
fn byte(piece: Piece, index: usize) -> u8 {
    (piece[index / 8 % 2] >> (index % 8 * 8)) as u8
}

#[inline(always)]
fn from_bytes(byte: impl Fn(usize) -> u8) -> Piece {
    [0, 8].map(|first| u64::from_le_bytes(from_fn(|index| byte(first + index))))
}

/// Methods that treat each word alike.
macro_rules! word_by_word {
    ($($name:ident($($operand:ident),*) = $word:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($operand: Piece),*) -> Piece {
            let word = |$($operand: u64),*| $word;
            [word($($operand[0]),*), word($($operand[1]),*)]
        }
    )*};
}

impl Simd for Portable {
    type Vector = Piece;
    const PARTS: usize = 4;
    const WINDOW: usize = 64;
    const SHUFFLES: bool = false;
    const COUNTS_ONES: bool = false;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, block: &Block, part: usize) -> Piece {
        block.as_chunks().0[part]
    }

    #[inline(always)]
    fn store(self, vector: Piece, block: &mut Block, part: usize) {
        block.as_chunks_mut().0[part] = vector;
    }

    #[inline(always)]
    fn load_across<'a>(self, block: impl Fn(usize) -> &'a Block) -> [Piece; 4] {
        *block(0)
            .as_chunks()
            .0
            .first_chunk()
            .expect("there are four")
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Piece {
        [word; 2]
    }

    word_by_word! {
        and(a, b) = a & b;
        and_not(a, b) = a & !b;
        or(a, b) = a | b;
        xor(a, b) = a ^ b;
        add(a, b) = a.wrapping_add(b);
        ones(bits) = {
            let twos = bits - (bits >> 1 & (0x55 * EVERY_BYTE));
            let fours = (twos & (0x33 * EVERY_BYTE)) + (twos >> 2 & (0x33 * EVERY_BYTE));
            (fours + (fours >> 4)) & (0x0f * EVERY_BYTE)
        };
        add_products(sums, weights, counts) = {
            let product = |byte: u32| (weights >> (8 * byte) & 255) * (counts >> (8 * byte) & 255);
            sums + (0..8).map(|byte| product(byte) << (byte / 4 * 32)).sum::<u64>()
        };
    }

    /// A loop over single words is one that a compiler turns into whatever vectors the CPU always
    /// has.
    #[inline(always)]
    fn ones_in_common<'a, const N: usize>(
        self,
        pair: impl Fn(usize) -> [&'a Block; 2],
    ) -> [Piece; 4] {
        let (pairs, mut counts) = (from_fn::<_, N, _>(pair), [[0; 2]; 4]);
        for (word, count) in counts.as_flattened_mut().iter_mut().enumerate() {
            [*count, _] = self.ones_of_all::<N>(
                #[inline(always)]
                |index| [pairs[index][0][word] & pairs[index][1][word], 0],
            );
        }
        counts
    }

    #[inline(always)]
    fn shift_left(self, a: Piece, bits: u32) -> Piece {
        [a[0] << bits, a[1] << bits]
    }

    #[inline(always)]
    fn shift_right(self, a: Piece, bits: u32) -> Piece {
        [a[0] >> bits, a[1] >> bits]
    }

    #[inline(always)]
    fn any_high_byte(self, a: Piece) -> bool {
        (a[0] | a[1]) & (0x80 * EVERY_BYTE) != 0
    }

    #[inline(always)]
    fn zero_words(self, a: Piece) -> u8 {
        u8::from(a[0] == 0) | u8::from(a[1] == 0) << 1
    }

    #[inline(always)]
    fn interleave(self, a: Piece, b: Piece) -> [Piece; 2] {
        [0, 8].map(|first| from_bytes(|index| byte([a, b][index % 2], first + index / 2)))
    }

    #[inline(always)]
    fn shuffle(self, bytes: Piece, indices: Piece) -> Piece {
        from_bytes(|index| {
            if byte(indices, index) < 128 {
                byte(bytes, byte(indices, index).into())
            } else {
                0
            }
        })
    }

    #[inline(always)]
    fn look_up<'a>(self, window: impl Fn(usize) -> &'a [u8; 64], indices: Piece) -> Piece {
        from_bytes(|index| window(0)[usize::from(byte(indices, index)) % 64])
    }
}
