//! What differs by instruction set, and the choice among them. All of the crate's `unsafe` is in
//! this folder.
#![allow(unsafe_code)]

/// Calls instructions that touch no memory, in a method of a kernel.
#[allow(unused_macros, reason = "some CPUs have only the portable kernel")]
macro_rules! proven {
    ($instructions:expr) => {
        // SAFETY: these only need the CPU to have them, and a kernel's value is made only once that
        // is detected.
        unsafe { $instructions }
    };
}

/// The same bytes as another type.
#[allow(unused_macros, reason = "some CPUs have only the portable kernel")]
macro_rules! same_bytes {
    ($value:expr) => {{
        let value = $value;
        #[allow(
            clippy::missing_transmute_annotations,
            reason = "the caller names the types"
        )]
        // SAFETY: it is used only between registers and arrays of integers, of which any bytes are
        // a valid value. The compiler checks that they have one size.
        unsafe {
            transmute(value)
        }
    }};
}

/// Methods of a kernel that take vectors, give one and touch no memory.
#[allow(unused_macros, reason = "some CPUs have only the portable kernel")]
macro_rules! instructions {
    ($($name:ident($($operand:ident),*) = $instructions:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's instructions are safe")]
        fn $name(self, $($operand: Self::Vector),*) -> Self::Vector {
            proven!($instructions)
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
mod simd;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::fmt;
use std::str::FromStr;

pub(super) use self::simd::{Block, HALVES, PIECE, Simd, unrolled};
use super::messages;
use crate::choice::Choice;
use crate::{Error, Result};

/// The instruction set that the join runs on. All give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// AVX-512 with BITALG, VBMI and VNNI: Intel from Ice Lake, AMD from Zen 4.
    Avx512,
    /// AVX2 with BMI2: Intel from Haswell, AMD from Zen.
    Avx2,
    /// 64-bit Arm.
    Neon,
    /// Any CPU.
    Portable,
    /// WebAssembly.
    Simd128,
}

/// Work that is written once for every instruction set.
pub(super) trait Job {
    type Output;

    fn run<S: Simd + 'static>(self, simd: S) -> Self::Output;
}

impl Kernel {
    const FASTEST_FIRST: [Self; 5] = [
        Self::Avx512,
        Self::Avx2,
        Self::Neon,
        Self::Simd128,
        Self::Portable,
    ];

    /// The kernels that this CPU has, fastest first.
    pub fn available() -> Vec<Self> {
        Self::FASTEST_FIRST
            .into_iter()
            .filter(|kernel| kernel.dispatch(Detect).is_some())
            .collect()
    }

    /// The fastest kernel that this CPU has.
    pub fn best() -> Self {
        Self::available()[0]
    }

    /// The name that `--kernel` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        }
    }

    pub(super) fn run<J: Job>(self, job: J) -> Result<J::Output> {
        let present = || {
            Self::available()
                .iter()
                .map(|kernel| kernel.name())
                .collect::<Vec<_>>()
                .join(", ")
        };
        self.dispatch(job).map_or_else(
            || messages::kernel_missing(self.to_string(), present()).refuse(),
            Ok,
        )
    }

    pub(crate) fn check(self) -> Result<Self> {
        self.run(Detect).map(|()| self)
    }

    fn dispatch<J: Job>(self, job: J) -> Option<J::Output> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::Avx512::detect().map(|simd| job.run(simd)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::Avx2::detect().map(|simd| job.run(simd)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => neon::Neon::detect().map(|simd| job.run(simd)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => Some(job.run(simd128::Simd128)),
            Self::Portable => Some(job.run(portable::Portable)),
            _ => None,
        }
    }
}

struct Detect;

impl Job for Detect {
    type Output = ();

    fn run<S: Simd>(self, _: S) {}
}

impl Choice for Kernel {
    const WHAT: &'static str = "kernel";

    fn all() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter()
    }

    fn name(self) -> &'static str {
        self.name()
    }

    fn auto() -> Option<Self> {
        Some(Self::best())
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a kernel's name, or `auto` for the best.
impl FromStr for Kernel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named(name)
    }
}
