//! Plays sounds for game events.
//!
//! Sounds play on other threads, so a missing or frozen device or server never delays a frame.

#[cfg(any(test, not(target_os = "linux")))]
mod audio_thread;
#[cfg(not(target_os = "linux"))]
mod device;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

#[cfg(not(target_os = "linux"))]
use self::device::Player;
#[cfg(target_os = "linux")]
use self::pulse::Player;
use self::synth::Sound;
use crate::framework::EventKind;

/// More simultaneous sounds would be noise. This also limits the threads that a frozen server can block.
const MAX_AT_ONCE: usize = 4;

type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
pub struct Speaker(Player);

impl Speaker {
    /// Plays the sounds for these events, highest priority first. Events that share a sound play it once.
    pub fn answer(&mut self, event_kinds: &[EventKind]) {
        let mut sounds: Vec<Sound> = event_kinds.iter().filter_map(|&kind| sound_of(kind)).collect();
        sounds.sort();
        sounds.dedup();
        for sound in sounds.into_iter().rev() {
            self.0.play(sound);
        }
    }
}

fn sound_of(kind: EventKind) -> Option<Sound> {
    Some(match kind {
        EventKind::Shot => Sound::Putt,
        EventKind::Bounced | EventKind::Missed => Sound::Bounce,
        EventKind::Sank | EventKind::Solved => Sound::Cup,
        EventKind::Splashed => Sound::Splash,
        EventKind::Tunnelled => Sound::Tunnel,
        EventKind::Rolled => Sound::Die,
        EventKind::Moved | EventKind::ComputerMoved => Sound::Step,
        EventKind::Captured => Sound::Capture,
        EventKind::Lost | EventKind::GaveUp => Sound::Loss,
        EventKind::Won | EventKind::Aced | EventKind::BeatRecord => Sound::Win,
        _ => return None,
    })
}
