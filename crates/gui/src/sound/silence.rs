//! In place of the sound device, on a system that the sound library does not build for.

use std::sync::mpsc::Receiver;

pub(super) fn play(_: Receiver<super::kinds::Sound>) {}
