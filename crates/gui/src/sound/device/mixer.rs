//! The sounds, computed from a few ringing tones, and added up for the device.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use crate::sound::kinds::Sound;

const SAMPLES_PER_MS: usize = 48;

/// A tone as (hertz, loudness, seconds to fade).
type Tone = (f32, f32, f32);

/// Hard plastic on plastic: a bright tick over a short hollow knock.
const CLICK: [Tone; 4] =
    [(3900.0, 0.14, 0.003), (2250.0, 0.22, 0.006), (1130.0, 0.24, 0.010), (340.0, 0.20, 0.016)];
const CLICK_MS: usize = 100;
const CHIME_MS: usize = 380;

/// The samples that have yet to be played.
#[derive(Default)]
pub(super) struct Mixer(VecDeque<f32>);

impl Mixer {
    /// Starts `sound` now, over whatever is still ringing.
    pub fn add(&mut self, sound: &Sound) {
        match sound {
            Sound::Click => self.strike(&CLICK, 0, CLICK_MS),
            Sound::Tune(notes) => {
                for note in notes {
                    let hertz = f32::from(note.hertz);
                    let chime = [(hertz, 0.16, 0.08), (2.0 * hertz, 0.05, 0.04)];
                    self.strike(&chime, note.start_ms.into(), CHIME_MS);
                }
            }
        }
    }

    /// Fills the device's next buffer.
    pub fn fill(&mut self, buffer: &mut [f32]) {
        buffer.fill_with(|| self.0.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
    }

    fn strike(&mut self, tones: &[Tone], start_ms: usize, length_ms: usize) {
        let [start, end] = [start_ms, start_ms + length_ms].map(|ms| ms * SAMPLES_PER_MS);
        self.0.resize(self.0.len().max(end), 0.0);
        for (index, sample) in self.0.range_mut(start..end).enumerate() {
            let time = index as f32 / (SAMPLES_PER_MS * 1000) as f32;
            let ring = |&(hertz, loudness, fade): &Tone| {
                loudness * (-time / fade).exp() * (TAU * hertz * time).sin()
            };
            *sample += tones.iter().map(ring).sum::<f32>();
        }
    }
}

#[cfg(test)]
mod tests {
    use connect4_view::{Finale, Mood};

    use super::*;

    #[test]
    fn a_tune_does_not_cut_a_click_short_and_ends_in_silence() {
        let heard = |sounds: &[Sound]| {
            let mut mixer = Mixer::default();
            sounds.iter().for_each(|sound| mixer.add(sound));
            let mut buffer = vec![1.0; 1000 * SAMPLES_PER_MS];
            mixer.fill(&mut buffer);
            buffer
        };
        let click = heard(&[Sound::Click]);
        assert!(click[..64].iter().any(|sample| sample.abs() > 0.3));
        for mood in [Mood::Win, Mood::Loss, Mood::Tie] {
            let both = heard(&[Sound::Click, Sound::Tune(Finale::from(mood).notes)]);
            assert_eq!(both[..64], click[..64]);
            assert!(both[CLICK_MS * SAMPLES_PER_MS..].iter().any(|sample| sample.abs() > 0.1));
            assert!(both[900 * SAMPLES_PER_MS..].iter().all(|&sample| sample == 0.0));
        }
    }
}
