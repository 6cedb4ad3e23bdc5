//! The fixed-timestep clock.

use std::time::{Duration, Instant};

/// The clock catches up at most this many seconds after a stall, and drops the rest.
const MAX_STALL: f64 = 0.25;

/// Whether ticks change anything. The app sleeps while they do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Nothing changes until there is input.
    Resting,
    /// Nothing changes for this many ticks.
    Waiting(u32),
    Moving,
}

/// Turns real time into whole ticks, whatever the monitor's refresh rate.
pub struct Clock {
    last: Instant,
    /// The fraction of a tick that has passed since the last whole tick.
    tick_fraction: f64,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { last: now, tick_fraction: 0.0 }
    }

    /// Returns the ticks since the last call. `motion` is the game's state in that time, and `rate` is in Hz.
    pub fn advance(&mut self, now: Instant, motion: Motion, rate: f64) -> u32 {
        let elapsed = now.duration_since(std::mem::replace(&mut self.last, now)).as_secs_f64() * rate;
        let ticks = match motion {
            Motion::Resting => 0.0,
            Motion::Waiting(expected) => {
                self.tick_fraction + elapsed.min(f64::from(expected) + MAX_STALL * rate)
            }
            Motion::Moving => self.tick_fraction + elapsed.min(MAX_STALL * rate),
        };
        self.tick_fraction = ticks.fract();
        ticks as u32
    }

    pub fn blend(&self) -> f64 {
        self.tick_fraction
    }

    /// The time at which this many more ticks will have passed.
    pub fn time_of(&self, ticks: u32, rate: f64) -> Instant {
        self.last + Duration::from_secs_f64((f64::from(ticks) - self.tick_fraction).max(0.0) / rate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_sixty_ticks_at_any_refresh_rate() {
        for rate in [30, 60, 75, 144] {
            let start = Instant::now();
            let mut clock = Clock::new(start);
            let frames = (1..=rate).map(|frame| start + Duration::from_millis(1001) * frame / rate);
            assert_eq!(frames.map(|now| clock.advance(now, Motion::Moving, 60.0)).sum::<u32>(), 60);
        }
    }

    #[test]
    fn rest_and_stalls_drop_time_but_a_planned_sleep_does_not() {
        let start = Instant::now();
        let after_five_seconds =
            |motion, rate| Clock::new(start).advance(start + Duration::from_secs(5), motion, rate);
        assert_eq!(after_five_seconds(Motion::Resting, 60.0), 0);
        assert_eq!(after_five_seconds(Motion::Moving, 60.0), 15);
        assert_eq!(after_five_seconds(Motion::Waiting(600), 120.0), 600);
        assert_eq!(Clock::new(start).time_of(600, 120.0), start + Duration::from_secs(5));
    }
}
