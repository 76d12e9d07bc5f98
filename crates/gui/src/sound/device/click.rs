//! The click of a disc, computed from a few ringing tones.

use std::f32::consts::TAU;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(super) const SAMPLE_RATE: usize = 48_000;
const LENGTH: usize = SAMPLE_RATE / 10;

/// Hard plastic on plastic, as (hertz, loudness, seconds to fade): a bright tick
/// over a short hollow knock.
const TONES: [(f32, f32, f32); 4] =
    [(3900.0, 0.14, 0.003), (2250.0, 0.22, 0.006), (1130.0, 0.24, 0.010), (340.0, 0.20, 0.016)];

/// Plays the click once for each time that its `restart` flag is raised.
pub(super) struct Click {
    samples: Vec<f32>,
    position: usize,
    restart: Arc<AtomicBool>,
}

impl Click {
    pub(super) fn new(restart: Arc<AtomicBool>) -> Self {
        let sample = |index: usize| {
            let time = index as f32 / SAMPLE_RATE as f32;
            let ring = |&(hertz, loudness, fade): &(f32, f32, f32)| {
                loudness * (-time / fade).exp() * (TAU * hertz * time).sin()
            };
            TONES.iter().map(ring).sum()
        };
        Self { samples: (0..LENGTH).map(sample).collect(), position: LENGTH, restart }
    }

    /// Fills the device's next buffer.
    pub(super) fn fill(&mut self, buffer: &mut [f32]) {
        if self.restart.swap(false, Ordering::Relaxed) {
            self.position = 0;
        }
        let count = buffer.len().min(LENGTH - self.position);
        buffer[..count].copy_from_slice(&self.samples[self.position..][..count]);
        buffer[count..].fill(0.0);
        self.position += count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_restarts_from_its_beginning_and_ends_in_silence() {
        let restart = Arc::new(AtomicBool::new(false));
        let mut click = Click::new(restart.clone());
        let mut next = |raise: bool, length: usize| {
            restart.store(raise, Ordering::Relaxed);
            let mut buffer = vec![1.0; length];
            click.fill(&mut buffer);
            buffer
        };
        assert_eq!(next(false, 64), [0.0; 64]);
        let beginning = next(true, 64);
        assert!(beginning.iter().any(|sample| sample.abs() > 0.3));
        assert_ne!(next(false, 64), beginning);
        assert_eq!(next(true, 64), beginning);
        assert!(next(false, LENGTH).iter().all(|sample| sample.abs() < 1.0));
        assert_eq!(next(false, 64), [0.0; 64]);
    }
}
