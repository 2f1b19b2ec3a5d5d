//! Every number that a user may give, its range, and the ways that people type it.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::classic::Search;
use crate::complete::{Construction, Generator, Symmetric};
use crate::count::{Counter, Shard};
use crate::message::{excerpt, messages};
use crate::{Message, Puzzle, Result, bits, threads};

messages! {
    Argument {
        not_whole(what, least, most, text) =
            "{what} must be a whole number from {least} to {most}, not {text}",
            "{what} 必须是 {least} 到 {most} 之间的整数，不能是 {text}";
        backwards(text, most, first, last) =
            "the range {text} runs backwards: A..B needs 1 <= A <= B <= {most}, as in \
             {last}..{first}",
            "范围 {text} 写反了：A..B 要求 1 <= A <= B <= {most}，例如 {last}..{first}";
        not_a_mask(bits, text) =
            "a mask of rows must be hexadecimal, such as 0x6999, and have at most {bits} bits, \
             not {text}",
            "行的掩码须是十六进制数，例如 0x6999，且最多 {bits} 位，不能是 {text}";
        not_seconds() =
            "the timeout must be a number of seconds above 0, such as 30 or 0.5",
            "时限必须是大于 0 的秒数，例如 30 或 0.5";
        not_bytes() =
            "the memory must be a size such as 500M or 2G, with K, M, G or T for its unit",
            "内存须写成 500M 或 2G 这样的大小，单位是 K、M、G 或 T";
    }
}

/// A whole number's name in a message, and its range.
#[derive(Clone, Copy)]
pub struct Bounds<T> {
    pub name: &'static str,
    pub least: T,
    pub most: T,
}

impl<T> Bounds<T> {
    pub const fn new(name: &'static str, least: T, most: T) -> Self {
        Self { name, least, most }
    }
}

pub const COUNT_N: Bounds<usize> = Bounds::new("N", 1, Counter::MAX_N);
pub const SYMMETRIC_N: Bounds<usize> = Bounds::new("N", 1, Symmetric::MAX_N);
pub const SEARCH_N: Bounds<usize> = Bounds::new("N", 1, Search::MAX_N);
pub const PUZZLE_N: Bounds<usize> = Bounds::new("N", 1, Puzzle::MAX_N);
pub const FORMULA_N: Bounds<usize> = Bounds::new("N", 1, Construction::MAX_N);
pub const GENERATE_N: Bounds<usize> = Bounds::new("N", 1, Generator::MAX_PUZZLE_N);
pub const ROW: Bounds<usize> = Bounds::new("a row", 0, Counter::MAX_N - 1);
pub const PROBED_N: Bounds<usize> = Bounds::new("N", 1, 1000);
pub const SAMPLES: Bounds<usize> = Bounds::new("the number of samples", 1, 100_000_000);
pub const PUZZLES: Bounds<usize> = Bounds::new("the number of puzzles", 1, 100_000_000);
pub const GIVENS: Bounds<usize> =
    Bounds::new("the number of given queens", 0, Generator::MAX_PUZZLE_N);
pub const RUNS: Bounds<u64> = Bounds::new("the number of runs", 1, 1 << 40);
pub const PROBES: Bounds<u64> = Bounds::new("the number of probes", 2, 1 << 40);
pub const SIDEWAYS: Bounds<u64> = Bounds::new("the number of sideways moves", 0, u32::MAX as u64);
pub const RESTARTS: Bounds<u64> = Bounds::new("the number of restarts", 0, u32::MAX as u64);
pub const SEED: Bounds<u64> = Bounds::new("the seed", 0, u64::MAX);
pub const LIMIT: Bounds<u64> = Bounds::new("the limit", 0, u64::MAX);
pub const THREADS: Bounds<usize> = Bounds::new("the number of threads", 1, threads::MOST);
pub const SAMPLE: Bounds<u64> = Bounds::new("the sample", 1, u64::MAX);
pub const FIRST_PAIRS: Bounds<usize> = Bounds::new("M", 0, u32::MAX as usize);
pub const CHUNK: Bounds<u32> = Bounds::new("the chunk", 0, u32::MAX);
pub const TOTAL: Bounds<u128> = Bounds::new("a count", 0, u128::MAX);

impl<T: Copy + PartialOrd + ToString + TryFrom<u128>> Bounds<T> {
    /// The number may be typed `1_000_000`, `1e6` or `2.5e6`, and with full-width digits.
    pub fn parse(self, text: &str) -> Result<T> {
        let value = whole(text).and_then(|value| T::try_from(value).ok());
        value
            .filter(|value| (self.least..=self.most).contains(value))
            .map_or_else(|| self.refusal(format!("{text:?}")).refuse(), Ok)
    }

    /// Says that the number is not what `found` describes.
    pub fn refusal(self, found: String) -> Message {
        not_whole(
            self.name,
            self.least.to_string(),
            self.most.to_string(),
            found,
        )
    }
}

fn whole(text: &str) -> Option<u128> {
    let narrow = |c: char| {
        if ('０'..='９').contains(&c) {
            char::from((c as u32 - 0xfee0) as u8)
        } else {
            c
        }
    };
    let text: String = text
        .trim()
        .chars()
        .filter(|&c| c != '_')
        .map(narrow)
        .collect();
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return text.parse().ok();
    };
    let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent
        .parse::<u32>()
        .ok()?
        .checked_sub(fraction.len().try_into().ok()?)?;
    format!("{units}{fraction}")
        .parse::<u128>()
        .ok()?
        .checked_mul(10u128.checked_pow(zeros)?)
}

/// One size, or several.
pub struct Sizes {
    pub range: RangeInclusive<usize>,
    /// Whether it was typed `A..B`, which labels each result with its n even where A = B.
    pub is_range: bool,
}

impl Bounds<usize> {
    pub fn parse_range(self, text: &str) -> Result<Sizes> {
        let Some((first, last)) = text.split_once("..") else {
            return self.parse(text).map(|n| Sizes {
                range: n..=n,
                is_range: false,
            });
        };
        match (
            self.parse(first)?,
            self.parse(last.strip_prefix('=').unwrap_or(last))?,
        ) {
            (first, last) if first > last => {
                backwards(text.to_owned(), self.most, first, last).refuse()
            }
            (first, last) => Ok(Sizes {
                range: first..=last,
                is_range: true,
            }),
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    let Some(seconds) = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0) else {
        return not_seconds().refuse();
    };
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Bytes, or `K`, `M`, `G` or `T` as powers of 1024, which may go on with `B` or `iB`.
pub fn bytes(text: &str) -> Result<u64> {
    let text = if text.trim().starts_with('.') {
        &format!("0{}", text.trim())
    } else {
        text.trim()
    };
    match parse_size::Config::new().with_binary().parse_size(text) {
        Err(parse_size::Error::PosOverflow) if !text.contains(['e', 'E']) => Ok(u64::MAX),
        size => size.or_else(|_| not_bytes().refuse()),
    }
}

/// Rows such as `0,3,4,7`, which may stand in brackets, or a mask such as `0x99`.
pub fn rows(text: &str) -> Result<Vec<usize>> {
    if let Some(digits) = text.trim().to_ascii_lowercase().strip_prefix("0x") {
        let mask = u32::from_str_radix(digits, 16).ok();
        let Some(mask) = mask.filter(|mask| mask >> Counter::MAX_N == 0) else {
            return not_a_mask(Counter::MAX_N, excerpt(text)).refuse();
        };
        return Ok(bits::ones(mask.into()).collect());
    }
    text.split([',', ' ', '[', ']'])
        .filter(|row| !row.is_empty())
        .map(|row| ROW.parse(row))
        .collect()
}

/// For a host that is handed a list longer than any board.
pub fn too_many_values() -> crate::Error {
    crate::notation::messages::too_large(Puzzle::MAX_N).into()
}

pub fn shard(text: &str) -> Result<Shard> {
    Shard::parse(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_as_people_type_them() {
        for (text, value) in [
            ("8", 8),
            (" ８ ", 8),
            ("1_000_000", 1_000_000),
            ("1e6", 1_000_000),
            ("2.5E3", 2500),
        ] {
            assert_eq!(LIMIT.parse(text), Ok(value), "{text}");
        }
        for text in [
            "",
            "abc",
            "-1",
            "8.5",
            "8.55e1",
            "1e-1",
            "1e99",
            "e5",
            "99999999999999999999",
        ] {
            assert!(LIMIT.parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_are_read_as_people_type_them() {
        let sizes = [
            ("2G", 2 << 30),
            ("256 MB", 256 << 20),
            ("1.5gib", 3 << 29),
            (".5G", 1 << 29),
            ("64k", 65_536),
        ];
        for (text, size) in
            sizes
                .into_iter()
                .chain([("100", 100), ("1e3M", 1000 << 20), (" 1_000 B ", 1000)])
        {
            assert_eq!(bytes(text), Ok(size), "{text}");
        }
        for text in ["", "G", "-1G", "2X", "lots", "inf", "1e999M"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }
}
