//! The few vector operations that the join is written in.

/// 512 bits in memory: eight words, or 64 bytes with the first word's lowest byte first.
pub(in crate::count) type Block = [u64; 8];

/// The halves of words in a block.
pub(in crate::count) const HALVES: usize = 16;

/// The bytes of a piece. Most instructions that move bytes do so only within pieces.
pub(in crate::count) const PIECE: usize = 16;

/// A loop written out. One that the compiler chose to keep would hold its vectors in memory and not
/// in registers.
macro_rules! unrolled {
    ($index:ident in [$($value:literal),*] => $body:expr) => {
        $({
            let $index: usize = $value;
            $body;
        })*
    };
}
pub(in crate::count) use unrolled;

/// An instruction set. Holding a value is the proof that this CPU has it.
///
/// Every kernel works on a [`Block`], in as many parts as that takes, so that all share one layout
/// in memory.
pub(in crate::count) trait Simd: Copy + Send + Sync {
    /// A register: one part of a block.
    type Vector: Copy;
    /// The parts of a block: 1, 2 or 4.
    const PARTS: usize;
    /// Whether it packs halves of words in an instruction or two, without which a search is slow.
    const PACKS_HALVES: bool = false;
    /// The bytes that [`look_up`](Self::look_up) can reach, which is also how many of its indices
    /// share them.
    const WINDOW: usize = PIECE;
    /// Whether one instruction can move each byte to its own place. If not, counts are best taken
    /// one at a time.
    const SHUFFLES: bool = true;
    /// Whether [`ones`](Self::ones) is one instruction. If not, it pays to add bits up before
    /// counting them.
    const COUNTS_ONES: bool = true;

    /// Runs `work` compiled for this instruction set. That reaches only as far as inlining does, so
    /// `work` and all that it calls on its hot path must be `#[inline(always)]`.
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T;

    fn load(self, block: &Block, part: usize) -> Self::Vector;
    fn store(self, vector: Self::Vector, block: &mut Block, part: usize);
    /// Vector `i` gets piece `i` of as many blocks as it has pieces. `block` gives them by their
    /// number.
    fn load_across<'a>(self, block: impl Fn(usize) -> &'a Block) -> [Self::Vector; 4];
    fn splat(self, word: u64) -> Self::Vector;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that are not in `b`.
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds words, and so any narrower numbers that have room for their sums.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts each word by under 64 bits.
    fn shift_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, bits: u32) -> Self::Vector;

    /// The number of ones in each byte.
    fn ones(self, bits: Self::Vector) -> Self::Vector;
    /// Whether any byte is 128 or more.
    fn any_high_byte(self, a: Self::Vector) -> bool;
    /// A bit for each word that is zero.
    fn zero_words(self, a: Self::Vector) -> u8;

    /// Within each piece, the bytes of the low halves of `a` and `b` in turn; and those of the high
    /// halves.
    fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    /// Within each piece, the bytes that `indices` name. An index is under 16, or else 128 for a
    /// zero.
    fn shuffle(self, bytes: Self::Vector, indices: Self::Vector) -> Self::Vector;
    /// The bytes that `indices` name, each in the window that `window` gives for its number within
    /// the vector.
    fn look_up<'a>(
        self,
        window: impl Fn(usize) -> &'a [u8; 64],
        indices: Self::Vector,
    ) -> Self::Vector;
    /// Adds each byte of `weights` times that of `counts`, which is at most 64, to some 32 bits of
    /// `sums`. No 32 bits get more than four products.
    fn add_products(
        self,
        sums: Self::Vector,
        weights: Self::Vector,
        counts: Self::Vector,
    ) -> Self::Vector;

    /// By part, the ones that each byte has in both blocks of a pair, over `N` pairs.
    #[inline(always)]
    fn ones_in_common<'a, const N: usize>(
        self,
        pair: impl Fn(usize) -> [&'a Block; 2],
    ) -> [Self::Vector; 4] {
        let mut counts = [self.splat(0); 4];
        for (part, count) in counts[..Self::PARTS].iter_mut().enumerate() {
            *count = self.ones_of_all::<N>(
                #[inline(always)]
                |index| {
                    let [a, b] = pair(index);
                    self.and(self.load(a, part), self.load(b, part))
                },
            );
        }
        counts
    }

    /// The number of ones in each byte, over the `N` vectors that `bits` gives by their number. `N`
    /// is at most 8.
    #[inline(always)]
    fn ones_of_all<const N: usize>(self, bits: impl Fn(usize) -> Self::Vector) -> Self::Vector {
        let mut units = bits(0);
        let mut twos = [self.splat(0); 3];
        let mut count = self.splat(0);
        let carries = if Self::COUNTS_ONES { 0 } else { (N - 1) / 2 };
        for (pair, two) in twos[..carries].iter_mut().enumerate() {
            [units, *two] = self.full_add([units, bits(2 * pair + 1), bits(2 * pair + 2)]);
        }
        if carries == 3 {
            let [twos, fours] = self.full_add(twos);
            let fours = self.ones(fours);
            count = self.add(self.add(fours, fours), self.ones(twos));
        } else {
            for &two in &twos[..carries] {
                count = self.add(count, self.ones(two));
            }
        }
        count = self.add(self.add(count, count), self.ones(units));
        for rest in 2 * carries + 1..N {
            count = self.add(count, self.ones(bits(rest)));
        }
        count
    }

    /// In each place, the low and the high bit of the sum of three.
    #[inline(always)]
    fn full_add(self, [a, b, c]: [Self::Vector; 3]) -> [Self::Vector; 2] {
        let either = self.xor(a, b);
        [
            self.xor(either, c),
            self.or(self.and(a, b), self.and(either, c)),
        ]
    }

    /// Within each piece, byte `j` of vector `i` becomes byte `i` of vector `j`.
    #[inline(always)]
    fn transpose_bytes(self, mut rows: [Self::Vector; PIECE]) -> [Self::Vector; PIECE] {
        // Four perfect shuffles of the 256 bytes turn the square over.
        unrolled!(_round in [0, 1, 2, 3] => {
            let before = rows;
            unrolled!(i in [0, 1, 2, 3, 4, 5, 6, 7] => {
                [rows[2 * i], rows[2 * i + 1]] = self.interleave(before[i], before[i + PIECE / 2]);
            });
        });
        rows
    }

    /// Asks for the memory that lies `ahead` words past a word, whether or not there is any.
    #[inline(always)]
    fn prefetch(self, _word: &u64, _ahead: usize) {}

    /// Writes `word | add` to the front of `out` for each of the `chosen` words, and anything to
    /// the rest.
    #[inline(always)]
    fn pack(self, words: &Block, chosen: u8, add: u64, out: &mut Block) {
        // Writing every word, and moving on only past the chosen, spares a branch that no CPU can
        // predict.
        let mut end = 0;
        for (index, word) in words.iter().enumerate() {
            out[end % 8] = word | add;
            end += usize::from(chosen >> index & 1);
        }
    }

    /// The first of these halves of words, as many as a vector holds.
    #[inline(always)]
    fn load_halves(self, halves: &[u32; HALVES]) -> Self::Vector {
        let word =
            |index: usize| u64::from(halves[2 * index + 1]) << 32 | u64::from(halves[2 * index]);
        self.load(&std::array::from_fn(word), 0)
    }

    /// Writes the `chosen` halves of words to the front of `out`, and anything to the rest of a
    /// vector's length.
    #[inline(always)]
    fn pack_halves(self, vector: Self::Vector, chosen: u16, out: &mut [u32; HALVES]) {
        let mut words = [0; 8];
        self.store(vector, &mut words, 0);
        let mut end = 0;
        for index in 0..HALVES / Self::PARTS {
            out[end % HALVES] = (words[index / 2] >> (index % 2 * 32)) as u32;
            end += usize::from(chosen >> index & 1);
        }
    }

    /// A bit for each half of a word that is not zero.
    #[inline(always)]
    fn nonzero_halves(self, vector: Self::Vector) -> u16 {
        let mut words = [0; 8];
        self.store(vector, &mut words, 0);
        let mut nonzero = 0;
        for index in 0..HALVES / Self::PARTS {
            let half = (words[index / 2] >> (index % 2 * 32)) as u32;
            nonzero |= u16::from(half != 0) << index;
        }
        nonzero
    }

    /// For each field of 16 bits, the low 16 bits of the product.
    #[inline(always)]
    fn low_products(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.by_fields(a, b, |a, b| a * b)
    }

    /// For each field of 16 bits, the product divided by 2^15, and rounded. Both are under 2^15.
    #[inline(always)]
    fn scaled(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.by_fields(a, b, |a, b| (a * b + (1 << 14)) >> 15)
    }

    /// What `combine` makes of each two fields of 16 bits, one at a time.
    #[inline(always)]
    fn by_fields(
        self,
        a: Self::Vector,
        b: Self::Vector,
        combine: impl Fn(u64, u64) -> u64,
    ) -> Self::Vector {
        let [mut a_words, mut b_words, mut results] = [[0; 8]; 3];
        self.store(a, &mut a_words, 0);
        self.store(b, &mut b_words, 0);
        for word in 0..8 / Self::PARTS {
            for place in [0, 16, 32, 48] {
                let field = |words: &Block| words[word] >> place & 0xffff;
                results[word] |= (combine(field(&a_words), field(&b_words)) & 0xffff) << place;
            }
        }
        self.load(&results, 0)
    }

    /// Within every word, trades the cells of `a` that are in the upper half of `2 * shift` bits
    /// with those of `b` that are in the lower.
    #[inline(always)]
    fn trade(self, a: Self::Vector, b: Self::Vector, shift: u32) -> [Self::Vector; 2] {
        let lower = self.splat(u64::MAX / ((1 << shift) + 1));
        let differences = self.and(self.xor(self.shift_right(a, shift), b), lower);
        [
            self.xor(a, self.shift_left(differences, shift)),
            self.xor(b, differences),
        ]
    }

    /// Within every eight cells of `BITS` bits, cell `j` of vector `i` trades places with cell `i`
    /// of vector `j`.
    #[inline(always)]
    fn transpose_cells<const BITS: u32>(self, mut vectors: [Self::Vector; 8]) -> [Self::Vector; 8] {
        unrolled!(i in [0, 2, 4, 6] => [vectors[i], vectors[i + 1]] = self.trade(vectors[i], vectors[i + 1], BITS));
        unrolled!(i in [0, 1, 4, 5] => [vectors[i], vectors[i + 2]] = self.trade(vectors[i], vectors[i + 2], 2 * BITS));
        unrolled!(i in [0, 1, 2, 3] => [vectors[i], vectors[i + 4]] = self.trade(vectors[i], vectors[i + 4], 4 * BITS));
        vectors
    }
}
