//! The sound device on Windows.

use std::sync::{Once, mpsc};
use std::thread;

use connect4_desktop::spawn;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, StreamConfig};

/// Plays what `fill` gives, in mono at 48 kHz, for as long as `wait` takes.
pub(super) fn play_during(
    fill: impl Fn(&mut [f32]) + Send + 'static,
    wait: impl FnOnce(),
) -> Option<()> {
    keep_device_list_alive();
    let device = cpal::default_host().default_output_device()?;
    // Windows converts this to whatever the device takes.
    let config =
        StreamConfig { channels: 1, sample_rate: 48_000, buffer_size: BufferSize::Default };
    let stream =
        device.build_output_stream(config, move |buffer, _| fill(buffer), drop, None).ok()?;
    stream.play().ok()?;
    wait();
    Some(())
}

/// cpal makes its list of devices on the first thread that asks, and can crash if that thread has
/// ended when the list is next used. So the first to ask is a thread that never ends.
fn keep_device_list_alive() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let (asked, has_asked) = mpsc::channel();
        let _ = spawn(move || {
            let _ = asked.send(cpal::default_host().default_output_device().is_some());
            loop {
                thread::park();
            }
        });
        let _ = has_asked.recv();
    });
}
