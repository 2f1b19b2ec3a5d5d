//! Sets of small numbers: what the library's bit set lacks, and the members of one word.

pub(crate) use fixedbitset::FixedBitSet as BitSet;

const WORD: usize = usize::BITS as usize;

/// A set with room for the numbers below `len`.
pub(crate) fn set_of(len: usize, members: impl IntoIterator<Item = usize>) -> BitSet {
    let mut set = BitSet::with_capacity(len);
    members.into_iter().for_each(|member| set.insert(member));
    set
}

/// A function that tells in constant time how many members are below a given one.
pub(crate) fn ranks(set: &BitSet) -> impl Fn(usize) -> usize + '_ {
    let words = set.as_slice();
    let before: Vec<u32> = words
        .iter()
        .scan(0, |sum, word| {
            Some(std::mem::replace(sum, *sum + word.count_ones()))
        })
        .collect();
    move |number| {
        (before[number / WORD] + (words[number / WORD] & !(!0 << (number % WORD))).count_ones())
            as usize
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
