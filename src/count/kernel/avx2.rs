//! AVX2: Intel from Haswell, AMD from Zen.

use std::arch::x86_64::*;
use std::convert::identity;
use std::mem::transmute;

use super::simd::{Block, Simd};

type Pair = [__m256i; 2];

/// For each choice of four words, the halves of words that move the chosen ones to the front.
static COMPRESS: [[u32; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut entry = 0;
    while entry < 64 {
        let (chosen, word) = (entry / 4, entry % 4);
        let place = (chosen & ((1 << word) - 1) as usize).count_ones() as usize;
        (table[chosen][2 * place], table[chosen][2 * place + 1]) = (2 * word as u32, 2 * word as u32 + 1);
        entry += 1;
    }
    table
};

#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// Looks up each half of each byte in a table of sixteen.
    #[inline(always)]
    fn ones(self, bits: __m256i) -> __m256i {
        proven!({
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_and_si256(bits, _mm256_set1_epi8(15));
            let high = _mm256_and_si256(_mm256_srli_epi16(bits, 4), _mm256_set1_epi8(15));
            _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
        })
    }

    #[inline(always)]
    fn transpose_four(self, [a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
        proven!({
            let (ab_even, ab_odd) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
            let (cd_even, cd_odd) = (_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
            [
                _mm256_permute2x128_si256(ab_even, cd_even, 0x20),
                _mm256_permute2x128_si256(ab_odd, cd_odd, 0x20),
                _mm256_permute2x128_si256(ab_even, cd_even, 0x31),
                _mm256_permute2x128_si256(ab_odd, cd_odd, 0x31),
            ]
        })
    }
}

impl Simd for Avx2 {
    type Vector = Pair;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        proven!(enabled(work))
    }

    #[inline(always)]
    fn load(self, block: &Block) -> Pair {
        // SAFETY: both types are 64 bytes, of which any value is valid.
        unsafe { transmute(*block) }
    }

    #[inline(always)]
    fn store(self, vector: Pair) -> Block {
        // SAFETY: as in `load`.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Pair {
        [proven!(_mm256_set1_epi64x(word as i64)); 2]
    }

    #[inline(always)]
    fn and(self, a: Pair, b: Pair) -> Pair {
        proven!([_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])])
    }

    #[inline(always)]
    fn xor(self, a: Pair, b: Pair) -> Pair {
        proven!([_mm256_xor_si256(a[0], b[0]), _mm256_xor_si256(a[1], b[1])])
    }

    #[inline(always)]
    fn shift_left(self, a: Pair, bits: u32) -> Pair {
        let [bits, _] = self.splat(bits.into());
        proven!([_mm256_sllv_epi64(a[0], bits), _mm256_sllv_epi64(a[1], bits)])
    }

    #[inline(always)]
    fn shift_right(self, a: Pair, bits: u32) -> Pair {
        let [bits, _] = self.splat(bits.into());
        proven!([_mm256_srlv_epi64(a[0], bits), _mm256_srlv_epi64(a[1], bits)])
    }

    #[inline(always)]
    fn add_ones(self, sums: Pair, bits: Pair) -> Pair {
        let ones = [self.ones(bits[0]), self.ones(bits[1])];
        proven!([_mm256_add_epi8(sums[0], ones[0]), _mm256_add_epi8(sums[1], ones[1])])
    }

    #[inline(always)]
    fn any_high_byte(self, a: Pair) -> bool {
        proven!(_mm256_movemask_epi8(_mm256_or_si256(a[0], a[1]))) != 0
    }

    #[inline(always)]
    fn nonzero_bytes(self, a: Pair) -> u64 {
        let low = proven!(_mm256_movemask_epi8(_mm256_cmpeq_epi8(a[0], _mm256_setzero_si256()))) as u32;
        let high = proven!(_mm256_movemask_epi8(_mm256_cmpeq_epi8(a[1], _mm256_setzero_si256()))) as u32;
        !(u64::from(high) << 32 | u64::from(low))
    }

    #[inline(always)]
    fn transpose_words(self, rows: [Pair; 8]) -> [Pair; 8] {
        let mut columns = rows;
        for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let four = &rows[4 * down..];
            let turned = self.transpose_four([four[0][across], four[1][across], four[2][across], four[3][across]]);
            for i in 0..4 {
                columns[4 * across + i][down] = turned[i];
            }
        }
        columns
    }

    #[inline(always)]
    fn sift(self, masks: &[u64], avoid: u64, add: u64, out: &mut Vec<u64>) {
        out.reserve(masks.len() + 8);
        let (start, mut len) = (out.as_mut_ptr(), out.len());
        let ([avoid, _], [add, _]) = (self.splat(avoid), self.splat(add));
        // Only as an argument can a closure be told to inline, without which it would lose the instruction set.
        let mut keep = identity(
            #[inline(always)]
            |four: __m256i, present: usize| {
                let clear = proven!(_mm256_cmpeq_epi64(_mm256_and_si256(four, avoid), _mm256_setzero_si256()));
                let stays = proven!(_mm256_movemask_pd(_mm256_castsi256_pd(clear))) as usize & present & 15;
                // SAFETY: the table's entry is 32 bytes. `len` has grown by at most `masks.len()`, and eight more words
                // were reserved.
                unsafe {
                    let order = _mm256_loadu_si256(COMPRESS[stays].as_ptr().cast());
                    let kept = _mm256_permutevar8x32_epi32(_mm256_or_si256(four, add), order);
                    _mm256_storeu_si256(start.add(len).cast(), kept);
                }
                len += stays.count_ones() as usize;
            },
        );
        let (whole, rest) = masks.as_chunks::<8>();
        for &eight in whole {
            let [low, high] = self.load(&Block(eight));
            keep(low, 15);
            keep(high, 15);
        }
        let ([low, high], present) = (self.load_padded(rest), (1 << rest.len()) - 1);
        keep(low, present);
        keep(high, present >> 4);
        // SAFETY: the stores above wrote every word up to `len`.
        unsafe { out.set_len(len) };
    }

    #[inline(always)]
    fn load_padded(self, words: &[u64]) -> Pair {
        let ([len, _], places) = (self.splat(words.len() as u64), self.load(&Block([0, 1, 2, 3, 4, 5, 6, 7])));
        let present = proven!([_mm256_cmpgt_epi64(len, places[0]), _mm256_cmpgt_epi64(len, places[1])]);
        let start = words.as_ptr().cast::<i64>();
        // SAFETY: a masked load touches only the words that `present` names, which lie within the slice.
        let loaded = unsafe {
            [_mm256_maskload_epi64(start, present[0]), _mm256_maskload_epi64(start.wrapping_add(4), present[1])]
        };
        self.xor(loaded, self.xor(present, self.splat(u64::MAX)))
    }
}
