//! Sets of small numbers: what the library's bit set lacks, and the members of one word.

pub(crate) use fixedbitset::FixedBitSet as BitSet;

const WORD: usize = usize::BITS as usize;

/// A set with room for the numbers below `len`.
pub(crate) fn set_of(len: usize, members: impl IntoIterator<Item = usize>) -> BitSet {
    let mut set = BitSet::with_capacity(len);
    for member in members {
        set.insert(member);
    }
    set
}

/// A function that tells in constant time how many members are below a given one.
pub(crate) fn ranks(set: &BitSet) -> impl Fn(usize) -> usize + '_ {
    let words = set.as_slice();
    let mut in_earlier_words = Vec::with_capacity(words.len());
    let mut so_far = 0;
    for word in words {
        in_earlier_words.push(so_far);
        so_far += word.count_ones();
    }
    move |number| {
        let index = number / WORD;
        let lower_bits = (1 << (number % WORD)) - 1;
        let in_own_word = (words[index] & lower_bits).count_ones();
        (in_earlier_words[index] + in_own_word) as usize
    }
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
