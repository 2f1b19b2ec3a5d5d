//! Numbers past the range of a float, kept as their logarithms.

use std::f64::consts::LN_10;
use std::fmt;

/// From 10 to this power on, a number prints with an exponent.
const FIRST_EXPONENT: f64 = 9.0;
/// The digits after the first that are still right after a logarithm and its inverse.
const SOUND_DECIMALS: usize = 9;

/// A number that may pass the range of a float. It prints in decimal, with an exponent where it is
/// large.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Large {
    ln: f64,
}

impl Large {
    pub(super) const ZERO: Self = Self {
        ln: f64::NEG_INFINITY,
    };
    pub(super) const ONE: Self = Self { ln: 0.0 };

    /// The number to ten digits, or infinity where it is past the range of a float.
    pub fn to_f64(self) -> f64 {
        let rounded = format!("{:.SOUND_DECIMALS$e}", self.ln.exp());
        rounded.parse().unwrap_or(f64::INFINITY)
    }

    /// This number divided by another.
    pub fn over(self, other: Self) -> f64 {
        (self.ln - other.ln).exp()
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self {
            ln: self.ln + factor.ln(),
        }
    }

    pub(super) fn squared(self) -> Self {
        Self { ln: 2.0 * self.ln }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let low = self.ln.min(other.ln);
        let high = self.ln.max(other.ln);
        if low == Self::ZERO.ln {
            return Self { ln: high };
        }
        // ln(a + b) = ln(a) + ln(1 + b / a), and b / a is at most 1.
        Self {
            ln: high + (low - high).exp().ln_1p(),
        }
    }
}

impl fmt::Display for Large {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = self.ln / LN_10;
        if power < FIRST_EXPONENT {
            return write!(f, "{:.0}", self.to_f64());
        }
        let decimals = f.precision().unwrap_or(SOUND_DECIMALS);
        let mantissa = 10f64.powf(power.fract());
        write!(f, "{mantissa:.decimals$}e{}", power.trunc())
    }
}
