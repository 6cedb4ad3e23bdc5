//! Sound on Windows and macOS, whose mixers both take 32-bit floats.

use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Failure;
use super::synth::Sound;

/// For the last samples to get through the system's buffers.
const TAIL: Duration = Duration::from_millis(200);

/// Returns once the sound has been heard.
pub fn play(sound: Sound) -> Result<(), Failure> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let config = device.default_output_config()?.config();
    let samples = sound.samples(config.sample_rate);
    let length = Duration::from_secs(samples.len() as u64) / config.sample_rate;

    let (mut samples, channels) = (samples.into_iter(), usize::from(config.channels));
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in buffer.chunks_mut(channels) {
            frame.fill(samples.next().unwrap_or(0.0));
        }
    };
    let stream = device.build_output_stream(config, fill, |error| log::debug!("no sound: {error}"), None)?;
    stream.play()?;
    thread::sleep(length + TAIL);
    Ok(())
}
