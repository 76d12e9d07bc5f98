//! Chooses vector instructions at run time.
//!
//! The search is compiled once for each instruction set, from the same source:
//! everything in a node is inlined into one of the functions here.

pub(crate) mod arithmetic;

use crate::board::{Position, Word};
use arithmetic::Arithmetic;
pub(crate) use arithmetic::Portable;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cpu {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Cpu {
    pub fn fastest() -> Cpu {
        Self::available()[0]
    }

    /// Every instruction set that this processor has, the fastest first.
    pub fn available() -> Vec<Cpu> {
        let detected = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Cpu::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Cpu::Avx2),
            Some(Cpu::Portable(Portable)),
        ];
        detected.into_iter().flatten().collect()
    }
}

/// Compiles `work` for each instruction set, and does it with that of `cpu`.
macro_rules! with_instructions {
    ($cpu:expr, |$instructions:ident| $work:expr) => {
        match $cpu {
            Cpu::Portable($instructions) => $work,
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2($instructions) => $work,
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512($instructions) => $work,
        }
    };
}
pub(crate) use with_instructions;

/// The code that is compiled for each instruction set. Its `node` must always be inlined.
pub(crate) trait SearchesNode<W> {
    type Answer;

    fn node(&mut self, position: &Position<W>, target: i32) -> Self::Answer;
}

/// A value of one of these types is proof that its instructions can be run.
pub(crate) trait Instructions: Arithmetic + Send + Sync {
    /// Searches one node with these instructions.
    fn search<W: Word, S: SearchesNode<W>>(
        self,
        search: &mut S,
        position: &Position<W>,
        target: i32,
    ) -> S::Answer;

    /// Does `work`, which must always be inlined, with these instructions.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

impl Instructions for Portable {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(never)]
    fn search<W: Word, S: SearchesNode<W>>(
        self,
        search: &mut S,
        position: &Position<W>,
        target: i32,
    ) -> S::Answer {
        search.node(position, target)
    }
}

macro_rules! x86_instructions {
    ($name:ident: $($feature:tt),+) => {
        #[cfg(target_arch = "x86_64")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct $name(());

        #[cfg(target_arch = "x86_64")]
        impl $name {
            fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }

            $(#[target_feature(enable = $feature)])+
            fn work<R>(work: impl FnOnce() -> R) -> R {
                work()
            }

            $(#[target_feature(enable = $feature)])+
            fn node<W: Word, S: SearchesNode<W>>(
                search: &mut S,
                (mine, occupied): (W, W),
                (my_threats, their_threats): (W, W),
                (ply, target): (i32, i32),
            ) -> S::Answer {
                search.node(&Position { mine, occupied, my_threats, their_threats, ply }, target)
            }
        }

        #[cfg(target_arch = "x86_64")]
        impl Instructions for $name {
            #[inline(always)]
            fn run<R>(self, work: impl FnOnce() -> R) -> R {
                // SAFETY: only `detect` makes a `Self`, once it has seen these features.
                unsafe { Self::work(work) }
            }

            #[inline(always)]
            fn search<W: Word, S: SearchesNode<W>>(
                self,
                search: &mut S,
                position: &Position<W>,
                target: i32,
            ) -> S::Answer {
                // Pairs travel in registers. A struct would go through memory, and stall.
                let &Position { mine, occupied, my_threats, their_threats, ply } = position;
                // SAFETY: only `detect` makes a `Self`, once it has seen these features.
                unsafe { Self::node(search, (mine, occupied), (my_threats, their_threats), (ply, target)) }
            }
        }
    };
}

x86_instructions!(Avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
x86_instructions!(Avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vpopcntdq", "bmi1", "bmi2", "lzcnt", "popcnt");
