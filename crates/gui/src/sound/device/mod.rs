//! The sound device, opened for one run of sounds.

mod mixer;

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::kinds::Sound;
use mixer::Mixer;

/// How long the device runs after a sound begins, which is long enough for any. A running device costs CPU.
const LINGER: Duration = Duration::from_millis(900);

/// Each system's usual sound service. JACK is left out: asking for it is noisy.
const BACKENDS: [Backend; 6] = [
    Backend::Wasapi,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Oss,
    Backend::PulseAudio,
    Backend::Alsa,
];

/// Plays each of the `requests`, until they pause.
pub(super) fn play(requests: Receiver<Sound>) {
    // With no device, the game is silent.
    let _ = try_to_play(requests);
}

fn try_to_play(requests: Receiver<Sound>) -> MaResult<()> {
    silence_alsa();
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let played = mixer.clone();
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, buffer| {
            played.lock().unwrap_or_else(PoisonError::into_inner).fill(buffer)
        })?;
    device.device_start()?;
    while let Ok(sound) = requests.recv_timeout(LINGER) {
        mixer.lock().unwrap_or_else(PoisonError::into_inner).add(&sound);
    }
    // Before the device is closed, which hangs if its sound server has died.
    drop(requests);
    Ok(())
}

/// With no sound card, ALSA prints dozens of lines to stderr unless it is given
/// somewhere else to send them.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    use std::ffi::{c_char, c_int, c_void};

    type Handler =
        extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }

    // SAFETY: both names end in a NUL and both results are checked. The library is
    // never closed. `snd_lib_error_set_local` takes one handler of the type above,
    // whose last argument is a `va_list`, which is passed as a pointer and not read.
    unsafe {
        let alsa = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_NOW);
        if alsa.is_null() {
            return;
        }
        let set_handler = libc::dlsym(alsa, c"snd_lib_error_set_local".as_ptr());
        if !set_handler.is_null() {
            std::mem::transmute::<*mut c_void, extern "C" fn(Handler) -> *mut c_void>(set_handler)(
                ignore,
            );
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn silence_alsa() {}
