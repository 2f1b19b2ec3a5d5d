//! NEON: every 64-bit Arm CPU.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::simd::{Block, Simd};

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    /// Shifts to the left, or to the right where `bits` is negative.
    #[inline(always)]
    fn shift(self, a: uint8x16_t, bits: i64) -> uint8x16_t {
        proven!(vreinterpretq_u8_u64(vshlq_u64(
            vreinterpretq_u64_u8(a),
            vdupq_n_s64(bits)
        )))
    }
}

impl Simd for Neon {
    type Vector = uint8x16_t;
    const PARTS: usize = 4;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "neon")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        proven!(enabled(work))
    }

    #[inline(always)]
    fn load(self, block: &Block, part: usize) -> uint8x16_t {
        same_bytes!(block.as_chunks::<2>().0[part])
    }

    #[inline(always)]
    fn store(self, vector: uint8x16_t, block: &mut Block, part: usize) {
        block.as_chunks_mut::<2>().0[part] = same_bytes!(vector);
    }

    #[inline(always)]
    fn load_across<'a>(self, block: impl Fn(usize) -> &'a Block) -> [uint8x16_t; 4] {
        same_bytes!(*block(0))
    }

    #[inline(always)]
    fn splat(self, word: u64) -> uint8x16_t {
        same_bytes!([word; 2])
    }

    instructions! {
        and(a, b) = vandq_u8(a, b);
        and_not(a, b) = vbicq_u8(a, b);
        or(a, b) = vorrq_u8(a, b);
        xor(a, b) = veorq_u8(a, b);
        add(a, b) = vreinterpretq_u8_u64(vaddq_u64(vreinterpretq_u64_u8(a), vreinterpretq_u64_u8(b)));
        ones(bits) = vcntq_u8(bits);
        shuffle(bytes, indices) = vqtbl1q_u8(bytes, indices);
        add_products(sums, weights, counts) = {
            let pairs = vmlal_high_u8(vmull_u8(vget_low_u8(weights), vget_low_u8(counts)), weights, counts);
            vreinterpretq_u8_u32(vpadalq_u16(vreinterpretq_u32_u8(sums), pairs))
        };
    }

    #[inline(always)]
    fn shift_left(self, a: uint8x16_t, bits: u32) -> uint8x16_t {
        self.shift(a, i64::from(bits))
    }

    #[inline(always)]
    fn shift_right(self, a: uint8x16_t, bits: u32) -> uint8x16_t {
        self.shift(a, -i64::from(bits))
    }

    #[inline(always)]
    fn any_high_byte(self, a: uint8x16_t) -> bool {
        proven!(vmaxvq_u8(a)) >= 128
    }

    #[inline(always)]
    fn zero_words(self, a: uint8x16_t) -> u8 {
        let [low, high]: [u64; 2] = same_bytes!(a);
        u8::from(low == 0) | u8::from(high == 0) << 1
    }

    #[inline(always)]
    fn interleave(self, a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] {
        proven!([vzip1q_u8(a, b), vzip2q_u8(a, b)])
    }

    #[inline(always)]
    fn look_up<'a>(
        self,
        window: impl Fn(usize) -> &'a [u8; 64],
        indices: uint8x16_t,
    ) -> uint8x16_t {
        self.shuffle(same_bytes!(window(0).as_chunks::<16>().0[0]), indices)
    }
}
