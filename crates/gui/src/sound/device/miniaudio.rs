//! The sound device on every system but Windows.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// Each system's usual sound service. JACK is left out: asking for it is noisy.
const BACKENDS: [Backend; 5] =
    [Backend::CoreAudio, Backend::Sndio, Backend::Oss, Backend::PulseAudio, Backend::Alsa];

/// Plays what `fill` gives, in mono at 48 kHz, for as long as `wait` takes.
pub(super) fn play_during(
    fill: impl Fn(&mut [f32]) + Send + 'static,
    wait: impl FnOnce(),
) -> Option<()> {
    silence_alsa();
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, buffer| fill(buffer))
        .ok()?;
    device.device_start().ok()?;
    wait();
    Some(())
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
