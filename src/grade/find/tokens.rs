//! The numbers and the words of a line.

/// The value of a number that is not whole.
pub const FRACTION: i32 = i32::MAX;
/// Larger numbers are off every board, and are held as this.
const HUGE: i64 = 2_000_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i32,
    /// Its place in the line.
    pub start: usize,
    pub end: usize,
}

/// Replaces `numbers` with those of a line. `None` and `null` are -1, as an empty column is.
pub fn numbers(line: &str, numbers: &mut Vec<Number>) {
    numbers.clear();
    let bytes = line.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        let is_nothing = || {
            matches!(
                bytes.get(at..at + 5),
                Some([b'N', b'o', b'n', b'e', b',' | b']'] | [b'n', b'u', b'l', b'l', b',' | b']'])
            )
        };
        if bytes[at].is_ascii_digit() {
            let number = number_at(bytes, at);
            at = number.end;
            numbers.push(number);
        } else if matches!(bytes[at], b'N' | b'n') && is_nothing() {
            numbers.push(Number {
                value: -1,
                start: at,
                end: at + 4,
            });
            at += 4;
        } else {
            at += 1;
        }
    }
}

fn number_at(bytes: &[u8], start: usize) -> Number {
    let digits_from = |at: usize| {
        at + bytes[at..]
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count()
    };
    let mut end = digits_from(start);
    let digits = bytes[start..end].iter();
    let mut value = digits.fold(0, |value, digit| {
        (value * 10 + i64::from(digit - b'0')).min(HUGE)
    }) as i32;
    // In `1-2` and `row-1`, the dash is no minus.
    let is_negative = match bytes[..start] {
        [b'-'] => true,
        [.., before, b'-'] => !before.is_ascii_alphanumeric() && before != b'-',
        _ => false,
    };
    if is_negative {
        value = -value;
    }
    if bytes.get(end) == Some(&b'.') && bytes.get(end + 1).is_some_and(u8::is_ascii_digit) {
        let decimals = end + 1..digits_from(end + 1);
        end = decimals.end;
        if bytes[decimals].iter().any(|&digit| digit != b'0') {
            value = FRACTION;
        }
        if matches!(bytes.get(end..end + 2), Some(b"e-")) {
            end = digits_from(end + 2);
            value = FRACTION;
        }
    }
    Number {
        value,
        start: start - usize::from(is_negative),
        end,
    }
}

/// A hash of a text's letters, or 0 if it has none. So `Solution 1:` and `Solution 2:` have the
/// same.
pub fn hash_of_words(text: &[u8]) -> u64 {
    let letters = text
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    letters.fold(0, |hash, &letter| {
        crate::random::mix(hash ^ u64::from(letter))
    })
}

/// Whether the numbers are 0 to n - 1 or 1 to n, in order.
pub fn number_the_columns(numbers: &[Number], n: usize) -> bool {
    numbers.len() == n
        && matches!(numbers[0].value, 0 | 1)
        && numbers
            .windows(2)
            .all(|pair| pair[1].value.wrapping_sub(pair[0].value) == 1)
}
