//! Plays a sound for what has happened.
//!
//! Sounds play on other threads, so a device or a server that is missing or frozen holds up no frame.

#[cfg(not(target_os = "linux"))]
mod device;
#[cfg(any(test, not(target_os = "linux")))]
mod lasting;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

#[cfg(not(target_os = "linux"))]
use self::device::Player;
#[cfg(target_os = "linux")]
use self::pulse::Player;
use self::synth::Sound;
use crate::framework::EventKind;

/// More would only be noise. This also bounds the threads that a frozen server can hold.
const MAX_AT_ONCE: usize = 4;

type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
pub struct Speaker(Player);

impl Speaker {
    /// Facts that come together and sound alike are heard once.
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
