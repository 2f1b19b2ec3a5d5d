//! AVX2: Intel from Haswell, AMD from Zen.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::simd::{Block, HALVES, Simd};

/// For each choice of four words, the halves of words that move the chosen ones to the front.
static COMPRESS: [[u32; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut entry = 0;
    while entry < 64 {
        let chosen = entry / 4;
        let word = entry % 4;
        let place = (chosen & ((1 << word) - 1) as usize).count_ones() as usize;
        table[chosen][2 * place] = 2 * word as u32;
        table[chosen][2 * place + 1] = 2 * word as u32 + 1;
        entry += 1;
    }
    table
};

/// For each choice of eight halves of words, the numbers of the chosen ones.
static CHOSEN_HALVES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 8 * 256 {
        let chosen = entry / 8;
        let half = entry % 8;
        let place = (chosen & ((1 << half) - 1) as usize).count_ones() as usize;
        table[chosen][place] = half as u8;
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
}

impl Simd for Avx2 {
    type Vector = __m256i;
    const PARTS: usize = 2;
    const PACKS_HALVES: bool = true;
    const COUNTS_ONES: bool = false;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        proven!(enabled(work))
    }

    #[inline(always)]
    fn load(self, block: &Block, part: usize) -> __m256i {
        same_bytes!(block.as_chunks::<4>().0[part])
    }

    #[inline(always)]
    fn store(self, vector: __m256i, block: &mut Block, part: usize) {
        block.as_chunks_mut::<4>().0[part] = same_bytes!(vector);
    }

    #[inline(always)]
    fn load_across<'a>(self, block: impl Fn(usize) -> &'a Block) -> [__m256i; 4] {
        let [[a, b, c, d], [e, f, g, h]]: [[__m128i; 4]; 2] = same_bytes!([*block(0), *block(1)]);
        proven!([
            _mm256_set_m128i(e, a),
            _mm256_set_m128i(f, b),
            _mm256_set_m128i(g, c),
            _mm256_set_m128i(h, d)
        ])
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m256i {
        proven!(_mm256_set1_epi64x(word as i64))
    }

    instructions! {
        and(a, b) = _mm256_and_si256(a, b);
        and_not(a, b) = _mm256_andnot_si256(b, a);
        or(a, b) = _mm256_or_si256(a, b);
        xor(a, b) = _mm256_xor_si256(a, b);
        add(a, b) = _mm256_add_epi64(a, b);
        low_products(a, b) = _mm256_mullo_epi16(a, b);
        scaled(a, b) = _mm256_mulhrs_epi16(a, b);
        ones(bits) = {
            // Looks up each half of each byte in a table of sixteen.
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_and_si256(bits, _mm256_set1_epi8(15));
            let high = _mm256_and_si256(_mm256_srli_epi16(bits, 4), _mm256_set1_epi8(15));
            _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
        };
        shuffle(bytes, indices) = _mm256_shuffle_epi8(bytes, indices);
        add_products(sums, weights, counts) =
            _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_maddubs_epi16(weights, counts), _mm256_set1_epi16(1)));
    }

    #[inline(always)]
    fn shift_left(self, a: __m256i, bits: u32) -> __m256i {
        proven!(_mm256_sllv_epi64(a, self.splat(bits.into())))
    }

    #[inline(always)]
    fn shift_right(self, a: __m256i, bits: u32) -> __m256i {
        proven!(_mm256_srlv_epi64(a, self.splat(bits.into())))
    }

    #[inline(always)]
    fn any_high_byte(self, a: __m256i) -> bool {
        proven!(_mm256_movemask_epi8(a)) != 0
    }

    #[inline(always)]
    fn zero_words(self, a: __m256i) -> u8 {
        proven!(_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(
            a,
            _mm256_setzero_si256()
        )))) as u8
    }

    #[inline(always)]
    fn interleave(self, a: __m256i, b: __m256i) -> [__m256i; 2] {
        proven!([_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)])
    }

    #[inline(always)]
    fn look_up<'a>(self, window: impl Fn(usize) -> &'a [u8; 64], indices: __m256i) -> __m256i {
        let low = same_bytes!(window(0).as_chunks::<16>().0[0]);
        let high = same_bytes!(window(1).as_chunks::<16>().0[0]);
        self.shuffle(proven!(_mm256_set_m128i(high, low)), indices)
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
    fn load_halves(self, halves: &[u32; HALVES]) -> __m256i {
        same_bytes!(halves.as_chunks::<8>().0[0])
    }

    #[inline(always)]
    fn pack_halves(self, vector: __m256i, chosen: u16, out: &mut [u32; HALVES]) {
        let numbers = i64::from_le_bytes(CHOSEN_HALVES[usize::from(chosen as u8)]);
        let order = proven!(_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(numbers)));
        let packed = proven!(_mm256_permutevar8x32_epi32(vector, order));
        out.as_chunks_mut::<8>().0[0] = same_bytes!(packed);
    }

    #[inline(always)]
    fn nonzero_halves(self, vector: __m256i) -> u16 {
        let zeros = proven!(_mm256_cmpeq_epi32(vector, _mm256_setzero_si256()));
        proven!(_mm256_movemask_ps(_mm256_castsi256_ps(zeros))) as u16 ^ 0xff
    }

    #[inline(always)]
    fn pack(self, words: &Block, chosen: u8, add: u64, out: &mut Block) {
        let low = usize::from(chosen & 15);
        let high = usize::from(chosen >> 4);
        for (part, chosen, at) in [(0, low, 0), (1, high, low.count_ones() as usize)] {
            let four = self.or(self.load(words, part), self.splat(add));
            let order = same_bytes!(COMPRESS[chosen]);
            let packed = proven!(_mm256_permutevar8x32_epi32(four, order));
            let packed: [u64; 4] = same_bytes!(packed);
            out[at..at + 4].copy_from_slice(&packed);
        }
    }
}
