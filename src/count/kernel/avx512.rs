//! AVX-512 with its instructions on bytes: Intel from Ice Lake, AMD from Zen 4.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::simd::{Block, HALVES, Simd};

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vnni")
            && super::avx2::Avx2::detect().is_some();
        present.then_some(Self(()))
    }
}

impl Simd for Avx512 {
    type Vector = __m512i;
    const PARTS: usize = 1;
    const PACKS_HALVES: bool = true;
    const WINDOW: usize = 64;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(
            enable = "avx512f,avx512bw,avx512dq,avx512bitalg,avx512vbmi,avx512vnni,avx2,bmi1,bmi2,popcnt"
        )]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        proven!(enabled(work))
    }

    #[inline(always)]
    fn load(self, block: &Block, _: usize) -> __m512i {
        same_bytes!(*block)
    }

    #[inline(always)]
    fn store(self, vector: __m512i, block: &mut Block, _: usize) {
        *block = same_bytes!(vector);
    }

    #[inline(always)]
    fn load_across<'a>(self, block: impl Fn(usize) -> &'a Block) -> [__m512i; 4] {
        let [a, b, c, d] = [
            self.load(block(0), 0),
            self.load(block(1), 0),
            self.load(block(2), 0),
            self.load(block(3), 0),
        ];
        proven!({
            let ab_low = _mm512_shuffle_i64x2(a, b, 0x44);
            let ab_high = _mm512_shuffle_i64x2(a, b, 0xee);
            let cd_low = _mm512_shuffle_i64x2(c, d, 0x44);
            let cd_high = _mm512_shuffle_i64x2(c, d, 0xee);
            [
                _mm512_shuffle_i64x2(ab_low, cd_low, 0x88),
                _mm512_shuffle_i64x2(ab_low, cd_low, 0xdd),
                _mm512_shuffle_i64x2(ab_high, cd_high, 0x88),
                _mm512_shuffle_i64x2(ab_high, cd_high, 0xdd),
            ]
        })
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m512i {
        proven!(_mm512_set1_epi64(word as i64))
    }

    instructions! {
        and(a, b) = _mm512_and_si512(a, b);
        and_not(a, b) = _mm512_andnot_si512(b, a);
        or(a, b) = _mm512_or_si512(a, b);
        xor(a, b) = _mm512_xor_si512(a, b);
        add(a, b) = _mm512_add_epi64(a, b);
        low_products(a, b) = _mm512_mullo_epi16(a, b);
        scaled(a, b) = _mm512_mulhrs_epi16(a, b);
        ones(bits) = _mm512_popcnt_epi8(bits);
        shuffle(bytes, indices) = _mm512_shuffle_epi8(bytes, indices);
        add_products(sums, weights, counts) = _mm512_dpbusd_epi32(sums, weights, counts);
    }

    #[inline(always)]
    fn shift_left(self, a: __m512i, bits: u32) -> __m512i {
        proven!(_mm512_sllv_epi64(a, self.splat(bits.into())))
    }

    #[inline(always)]
    fn shift_right(self, a: __m512i, bits: u32) -> __m512i {
        proven!(_mm512_srlv_epi64(a, self.splat(bits.into())))
    }

    #[inline(always)]
    fn any_high_byte(self, a: __m512i) -> bool {
        proven!(_mm512_movepi8_mask(a)) != 0
    }

    #[inline(always)]
    fn zero_words(self, a: __m512i) -> u8 {
        proven!(_mm512_testn_epi64_mask(a, a))
    }

    #[inline(always)]
    fn interleave(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        proven!([_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)])
    }

    #[inline(always)]
    fn look_up<'a>(self, window: impl Fn(usize) -> &'a [u8; 64], indices: __m512i) -> __m512i {
        let bytes = same_bytes!(*window(0));
        proven!(_mm512_permutexvar_epi8(indices, bytes))
    }

    #[inline(always)]
    fn prefetch(self, word: &u64, ahead: usize) {
        // SAFETY: every x86-64 CPU has this instruction, and it changes nothing and never faults.
        unsafe {
            _mm_prefetch(
                std::ptr::from_ref(word).wrapping_add(ahead).cast(),
                _MM_HINT_T0,
            )
        }
    }

    #[inline(always)]
    fn pack(self, words: &Block, chosen: u8, add: u64, out: &mut Block) {
        self.store(
            proven!(_mm512_maskz_compress_epi64(
                chosen,
                self.or(self.load(words, 0), self.splat(add))
            )),
            out,
            0,
        );
    }

    #[inline(always)]
    fn load_halves(self, halves: &[u32; HALVES]) -> __m512i {
        same_bytes!(*halves)
    }

    #[inline(always)]
    fn pack_halves(self, vector: __m512i, chosen: u16, out: &mut [u32; HALVES]) {
        let packed = proven!(_mm512_maskz_compress_epi32(chosen, vector));
        *out = same_bytes!(packed);
    }

    #[inline(always)]
    fn nonzero_halves(self, vector: __m512i) -> u16 {
        proven!(_mm512_test_epi32_mask(vector, vector))
    }

    #[inline(always)]
    fn trade(self, a: __m512i, b: __m512i, shift: u32) -> [__m512i; 2] {
        /// Takes the second operand's bit where the first has a one, and else the third's.
        const SELECT: i32 = 0xca;
        let lower = self.splat(u64::MAX / ((1 << shift) + 1));
        proven!([
            _mm512_ternarylogic_epi64(lower, a, self.shift_left(b, shift), SELECT),
            _mm512_ternarylogic_epi64(lower, self.shift_right(a, shift), b, SELECT),
        ])
    }
}
