//! Sound on Windows and macOS, whose mixers both take 32-bit floats.

use std::sync::mpsc::SyncSender;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::synth::Sound;
use super::{Failure, audio_thread};

/// Extra time for the last samples to pass through the system's buffers.
const TAIL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Player(Option<SyncSender<Sound>>);

impl Player {
    /// The sound is dropped if the queue is full.
    pub fn play(&mut self, sound: Sound) {
        self.0.get_or_insert_with(|| audio_thread::spawn(start)).try_send(sound).unwrap_or_default();
    }
}

/// The device is looked up for each sound, so that headphones are used as soon as they are plugged in.
fn start(sound: Sound) -> Result<(cpal::Stream, Duration), Failure> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let config = device.default_output_config()?.config();
    let samples = sound.samples(config.sample_rate.0);
    let length = Duration::from_secs(samples.len() as u64) / config.sample_rate.0;

    let (mut samples, channels) = (samples.into_iter(), usize::from(config.channels));
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in buffer.chunks_mut(channels) {
            frame.fill(samples.next().unwrap_or(0.0));
        }
    };
    let stream = device.build_output_stream(&config, fill, |error| log::debug!("no sound: {error}"), None)?;
    stream.play()?;
    Ok((stream, length + TAIL))
}
