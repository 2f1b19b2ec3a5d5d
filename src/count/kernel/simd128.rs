//! SIMD128: WebAssembly in every current browser.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::simd::{Block, Simd};

/// WebAssembly cannot ask for an instruction set: a module that uses one loads only where it is
/// there.
#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Simd128;

impl Simd for Simd128 {
    type Vector = v128;
    const PARTS: usize = 4;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, block: &Block, part: usize) -> v128 {
        same_bytes!(block.as_chunks::<2>().0[part])
    }

    #[inline(always)]
    fn store(self, vector: v128, block: &mut Block, part: usize) {
        block.as_chunks_mut::<2>().0[part] = same_bytes!(vector);
    }

    #[inline(always)]
    fn load_across<'a>(self, block: impl Fn(usize) -> &'a Block) -> [v128; 4] {
        same_bytes!(*block(0))
    }

    #[inline(always)]
    fn splat(self, word: u64) -> v128 {
        u64x2_splat(word)
    }

    instructions! {
        and(a, b) = v128_and(a, b);
        and_not(a, b) = v128_andnot(a, b);
        or(a, b) = v128_or(a, b);
        xor(a, b) = v128_xor(a, b);
        add(a, b) = u64x2_add(a, b);
        ones(bits) = u8x16_popcnt(bits);
        shuffle(bytes, indices) = u8x16_swizzle(bytes, indices);
        add_products(sums, weights, counts) = {
            let low = u16x8_splat(255);
            let even = i32x4_dot_i16x8(v128_and(weights, low), v128_and(counts, low));
            u32x4_add(sums, u32x4_add(even, i32x4_dot_i16x8(u16x8_shr(weights, 8), u16x8_shr(counts, 8))))
        };
    }

    #[inline(always)]
    fn shift_left(self, a: v128, bits: u32) -> v128 {
        u64x2_shl(a, bits)
    }

    #[inline(always)]
    fn shift_right(self, a: v128, bits: u32) -> v128 {
        u64x2_shr(a, bits)
    }

    #[inline(always)]
    fn any_high_byte(self, a: v128) -> bool {
        u8x16_bitmask(a) != 0
    }

    #[inline(always)]
    fn zero_words(self, a: v128) -> u8 {
        u64x2_bitmask(u64x2_eq(a, u64x2_splat(0)))
    }

    #[inline(always)]
    fn interleave(self, a: v128, b: v128) -> [v128; 2] {
        [
            u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
        ]
    }

    #[inline(always)]
    fn look_up<'a>(self, window: impl Fn(usize) -> &'a [u8; 64], indices: v128) -> v128 {
        self.shuffle(same_bytes!(window(0).as_chunks::<16>().0[0]), indices)
    }
}
