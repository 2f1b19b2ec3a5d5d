//! SIMD128: WebAssembly in every current browser.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::simd::{Block, Simd};

type Quad = [v128; 4];

/// WebAssembly cannot ask for an instruction set: a module that uses one loads only where it is there.
#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Simd128;

#[inline(always)]
fn zip(a: Quad, b: Quad, combine: impl Fn(v128, v128) -> v128) -> Quad {
    [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])]
}

impl Simd for Simd128 {
    type Vector = Quad;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, block: &Block) -> Quad {
        // SAFETY: both types are 64 bytes, of which any value is valid.
        unsafe { transmute(*block) }
    }

    #[inline(always)]
    fn store(self, vector: Quad) -> Block {
        // SAFETY: as in `load`.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Quad {
        [u64x2_splat(word); 4]
    }

    #[inline(always)]
    fn and(self, a: Quad, b: Quad) -> Quad {
        zip(a, b, |a, b| v128_and(a, b))
    }

    #[inline(always)]
    fn xor(self, a: Quad, b: Quad) -> Quad {
        zip(a, b, |a, b| v128_xor(a, b))
    }

    #[inline(always)]
    fn shift_left(self, a: Quad, bits: u32) -> Quad {
        zip(a, a, |a, _| u64x2_shl(a, bits))
    }

    #[inline(always)]
    fn shift_right(self, a: Quad, bits: u32) -> Quad {
        zip(a, a, |a, _| u64x2_shr(a, bits))
    }

    #[inline(always)]
    fn add_ones(self, sums: Quad, bits: Quad) -> Quad {
        zip(sums, bits, |sums, bits| u8x16_add(sums, u8x16_popcnt(bits)))
    }

    #[inline(always)]
    fn any_high_byte(self, a: Quad) -> bool {
        u8x16_bitmask(v128_or(v128_or(a[0], a[1]), v128_or(a[2], a[3]))) != 0
    }

    #[inline(always)]
    fn nonzero_bytes(self, a: Quad) -> u64 {
        let zeros = |quarter: usize| u64::from(u8x16_bitmask(u8x16_eq(a[quarter], u8x16_splat(0)))) << (16 * quarter);
        !(zeros(0) | zeros(1) | zeros(2) | zeros(3))
    }
}
