//! The sounds, on a thread of their own so that they can never hold up the game.

// Besides Windows, these are the systems that maudio builds on. Cargo.toml has the same list.
#[cfg_attr(
    not(any(
        target_os = "macos",
        windows,
        all(
            target_os = "linux",
            target_env = "gnu",
            target_abi = "",
            any(target_arch = "x86_64", target_arch = "x86", target_arch = "aarch64")
        ),
        all(
            any(target_os = "freebsd", target_os = "netbsd", target_os = "openbsd"),
            target_arch = "x86_64"
        )
    )),
    path = "silence.rs"
)]
mod device;
mod kinds;

use std::sync::mpsc::{self, Sender};
use std::thread;

pub use kinds::Sound;

/// Plays sounds if there is a sound device. Each run of sounds opens the device afresh, so a
/// muted game has none, and a sound server that starts late or again is found.
#[derive(Default)]
pub(crate) struct Speaker {
    /// To the thread of the last run, which may have ended.
    sounds: Option<Sender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        if self.sounds.as_ref().is_some_and(|sounds| sounds.send(sound.clone()).is_ok()) {
            return;
        }
        let (sounds, requests) = mpsc::channel();
        sounds.send(sound).expect("its receiver is still here");
        // Never joined: closing a device hangs if its sound server has died.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || device::play(requests));
        self.sounds = Some(sounds);
    }
}
