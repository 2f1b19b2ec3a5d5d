//! AVX-512 with the population count of bytes: Intel from Ice Lake, AMD from Zen 4.

use std::arch::x86_64::*;
use std::convert::identity;
use std::mem::transmute;

use super::simd::{Block, Simd};

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512bitalg")
            && super::avx2::Avx2::detect().is_some();
        present.then_some(Self(()))
    }
}

/// A bit for each of the first eight words that exists.
#[inline(always)]
fn present(words: &[u64]) -> u8 {
    ((1u32 << words.len().min(8)) - 1) as u8
}

impl Simd for Avx512 {
    type Vector = __m512i;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512bitalg,avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        proven!(enabled(work))
    }

    #[inline(always)]
    fn load(self, block: &Block) -> __m512i {
        // SAFETY: both types are 64 bytes, of which any value is valid.
        unsafe { transmute(*block) }
    }

    #[inline(always)]
    fn store(self, vector: __m512i) -> Block {
        // SAFETY: as in `load`.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m512i {
        proven!(_mm512_set1_epi64(word as i64))
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        proven!(_mm512_and_si512(a, b))
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        proven!(_mm512_xor_si512(a, b))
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
    fn add_ones(self, sums: __m512i, bits: __m512i) -> __m512i {
        proven!(_mm512_add_epi8(sums, _mm512_popcnt_epi8(bits)))
    }

    #[inline(always)]
    fn any_high_byte(self, a: __m512i) -> bool {
        proven!(_mm512_movepi8_mask(a)) != 0
    }

    #[inline(always)]
    fn nonzero_bytes(self, a: __m512i) -> u64 {
        proven!(_mm512_test_epi8_mask(a, a))
    }

    #[inline(always)]
    fn transpose_words(self, mut rows: [__m512i; 8]) -> [__m512i; 8] {
        // Three perfect shuffles of the 64 words turn the square over.
        let (low, high) = (Block([0, 8, 1, 9, 2, 10, 3, 11]), Block([4, 12, 5, 13, 6, 14, 7, 15]));
        for _ in 0..3 {
            let before = rows;
            for i in 0..4 {
                rows[2 * i] = proven!(_mm512_permutex2var_epi64(before[i], self.load(&low), before[i + 4]));
                rows[2 * i + 1] = proven!(_mm512_permutex2var_epi64(before[i], self.load(&high), before[i + 4]));
            }
        }
        rows
    }

    #[inline(always)]
    fn sift(self, masks: &[u64], avoid: u64, add: u64, out: &mut Vec<u64>) {
        out.reserve(masks.len() + 8);
        let (start, mut len) = (out.as_mut_ptr(), out.len());
        let (whole, rest) = masks.as_chunks::<8>();
        // Only as an argument can a closure be told to inline, without which it would lose the instruction set.
        let mut keep = identity(
            #[inline(always)]
            |eight: __m512i, present: u8| {
                let stays = proven!(_mm512_mask_testn_epi64_mask(present, eight, self.splat(avoid)));
                let kept = proven!(_mm512_maskz_compress_epi64(stays, _mm512_or_si512(eight, self.splat(add))));
                // SAFETY: `len` has grown by at most `masks.len()`, and eight more words were reserved.
                unsafe { _mm512_storeu_si512(start.add(len).cast(), kept) };
                len += stays.count_ones() as usize;
            },
        );
        for &eight in whole {
            keep(self.load(&Block(eight)), u8::MAX);
        }
        keep(self.load_padded(rest), present(rest));
        // SAFETY: the stores above wrote every word up to `len`.
        unsafe { out.set_len(len) };
    }

    #[inline(always)]
    fn load_padded(self, words: &[u64]) -> __m512i {
        // SAFETY: a masked load touches only the words that `present` names, which lie within the slice.
        unsafe { _mm512_mask_loadu_epi64(self.splat(u64::MAX), present(words), words.as_ptr().cast()) }
    }
}
