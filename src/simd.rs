//! Detects the CPU's SIMD features at run time, and dispatches to code compiled for them.
#![allow(unsafe_code, reason = "calling a `#[target_feature]` function is unsafe")]

use std::fmt;

/// An instruction set that this CPU supports. All levels give the same results and the same
/// errors; the default is the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimdLevel(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl SimdLevel {
    /// Returns the levels that this CPU supports, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let instruction_sets = [
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(InstructionSet::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(InstructionSet::Avx2),
            Some(InstructionSet::Portable),
        ];
        instruction_sets.into_iter().flatten().map(Self)
    }

    /// Returns the instruction set, whose features have been detected and are safe to use.
    pub(crate) fn instruction_set(self) -> InstructionSet {
        self.0
    }

    /// Calls `function`, which must be `#[inline(always)]`, compiled with this level's features.
    #[inline(always)]
    pub(crate) fn dispatch<T>(self, function: impl FnOnce() -> T) -> T {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` constructs this level, after detecting its features.
            InstructionSet::Avx512 => unsafe { x86::call_with_avx512(function) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `available` constructs this level, after detecting its features.
            InstructionSet::Avx2 => unsafe { x86::call_with_avx2(function) },
            InstructionSet::Portable => function(),
        }
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => "AVX-512",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => "AVX2",
            InstructionSet::Portable => "portable",
        })
    }
}

impl Default for SimdLevel {
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(InstructionSet::Portable))
    }
}

#[cfg(target_arch = "x86_64")]
pub mod x86 {
    /// Defines a level's detection function and its wrapper from one list of target features, so
    /// that the two cannot differ.
    macro_rules! define_level {
        ($has_features:ident, $call_with_features:ident, [$($feature:tt),+]) => {
            pub fn $has_features() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            $(#[target_feature(enable = $feature)])+
            pub fn $call_with_features<T>(function: impl FnOnce() -> T) -> T {
                function()
            }
        };
    }

    define_level!(has_avx2, call_with_avx2, ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt"]);
    define_level!(
        has_avx512,
        call_with_avx512,
        ["avx512bw", "avx512vl", "avx512vbmi", "avx512vbmi2", "bmi1", "bmi2", "lzcnt", "popcnt"]
    );
}
