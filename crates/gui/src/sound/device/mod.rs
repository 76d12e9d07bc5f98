//! The sound device, opened for one run of sounds.

// miniaudio needs no library to build on Linux, but its Rust wrapper does not compile for MinGW.
#[cfg(not(windows))]
mod miniaudio;
mod mixer;
#[cfg(windows)]
mod wasapi;

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::kinds::Sound;
#[cfg(not(windows))]
use miniaudio::play_during;
use mixer::Mixer;
#[cfg(windows)]
use wasapi::play_during;

/// How long the device runs after a sound begins, which is long enough for any. A running device costs CPU.
const LINGER: Duration = Duration::from_millis(900);

/// Plays each of the `requests`, until they pause. With no device, the game is silent.
pub(super) fn play(requests: Receiver<Sound>) {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let played = mixer.clone();
    let fill = move |buffer: &mut [f32]| {
        played.lock().unwrap_or_else(PoisonError::into_inner).fill(buffer);
    };
    // The requests end with this closure, before the device is closed. To close one hangs if its
    // sound server has died.
    play_during(fill, move || {
        while let Ok(sound) = requests.recv_timeout(LINGER) {
            mixer.lock().unwrap_or_else(PoisonError::into_inner).add(&sound);
        }
    });
}
