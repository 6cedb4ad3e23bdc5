//! Synthesises the sounds. Each is a few sine waves with a fast attack and a slower decay.

use std::f32::consts::TAU;

/// The variants are in order of rising priority, which matters when there are too many sounds at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Bounce,
    Step,
    Die,
    Putt,
    Tunnel,
    Splash,
    Capture,
    Cup,
    Loss,
    Win,
}

/// A note's start and duration in seconds, its frequency in hertz, and its amplitude from 0 to 1.
struct Note(f32, f32, f32, f32);

/// The fade-in time in seconds. A note that started suddenly would click.
const ATTACK: f32 = 0.002;

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Putt => &[Note(0.0, 0.07, 880.0, 0.13), Note(0.0, 0.03, 2150.0, 0.07)],
            Self::Bounce => &[Note(0.0, 0.09, 310.0, 0.14), Note(0.0, 0.04, 790.0, 0.05)],
            Self::Tunnel => {
                &[Note(0.0, 0.1, 220.0, 0.12), Note(0.07, 0.1, 330.0, 0.1), Note(0.14, 0.12, 495.0, 0.09)]
            }
            Self::Splash => {
                &[Note(0.0, 0.12, 180.0, 0.14), Note(0.05, 0.06, 740.0, 0.07), Note(0.13, 0.07, 1010.0, 0.05)]
            }
            Self::Step => &[Note(0.0, 0.08, 420.0, 0.12), Note(0.0, 0.03, 1260.0, 0.04)],
            Self::Capture => &[Note(0.1, 0.09, 640.0, 0.13), Note(0.17, 0.16, 960.0, 0.1)],
            Self::Die => &[
                Note(0.0, 0.04, 1250.0, 0.11),
                Note(0.06, 0.04, 1520.0, 0.08),
                Note(0.1, 0.05, 1130.0, 0.06),
            ],
            Self::Cup => {
                &[Note(0.0, 0.08, 560.0, 0.12), Note(0.09, 0.08, 440.0, 0.12), Note(0.16, 0.22, 294.0, 0.14)]
            }
            Self::Loss => &[Note(0.15, 0.3, 330.0, 0.1), Note(0.33, 0.45, 247.0, 0.11)],
            // C, E, G and C.
            Self::Win => &[
                Note(0.2, 0.3, 523.3, 0.09),
                Note(0.3, 0.3, 659.3, 0.09),
                Note(0.4, 0.3, 784.0, 0.09),
                Note(0.5, 0.45, 1046.5, 0.1),
            ],
        }
    }

    /// Returns mono audio with `rate` samples per second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let rate = rate as f32;
        let end = self.notes().iter().map(|Note(start, length, ..)| start + length).fold(0.0, f32::max);
        let at = |time: f32| self.notes().iter().map(|note| note.at(time)).sum();
        (0..(end * rate) as u32).map(|sample| at(sample as f32 / rate)).collect()
    }
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let Self(start, length, frequency, amplitude) = *self;
        let age = (time - start).clamp(0.0, length);
        amplitude * (age / ATTACK).min(1.0) * (1.0 - age / length).powi(3) * (TAU * frequency * age).sin()
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_short_and_quiet_and_begins_and_ends_in_silence() {
        for sound in [Bounce, Step, Die, Putt, Tunnel, Splash, Capture, Cup, Loss, Win] {
            let samples = sound.samples(48_000);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(samples.len() < 48_000 && (0.05..0.25).contains(&peak), "{sound:?}: {peak}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
        }
    }
}
