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
use crate::framework::Fact;

/// More would only be noise. This also bounds the threads that a frozen server can hold.
const MOST_AT_ONCE: usize = 4;

type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
pub struct Speaker(Player);

impl Speaker {
    /// Facts that come together and sound alike are heard once.
    pub fn answer(&mut self, facts: &[Fact]) {
        let mut sounds: Vec<Sound> = facts.iter().filter_map(|&fact| sound_of(fact)).collect();
        sounds.sort();
        sounds.dedup();
        for sound in sounds.into_iter().rev() {
            self.0.play(sound);
        }
    }
}

fn sound_of(fact: Fact) -> Option<Sound> {
    Some(match fact {
        Fact::Shot => Sound::Putt,
        Fact::Bounced | Fact::Missed => Sound::Bounce,
        Fact::Sank | Fact::Solved => Sound::Cup,
        Fact::Splashed => Sound::Splash,
        Fact::Tunnelled => Sound::Tunnel,
        Fact::Rolled => Sound::Die,
        Fact::Moved | Fact::ComputerMoved => Sound::Step,
        Fact::Captured => Sound::Capture,
        Fact::Lost | Fact::GaveUp => Sound::Loss,
        Fact::Won | Fact::Aced | Fact::BeatRecord => Sound::Win,
        _ => return None,
    })
}
