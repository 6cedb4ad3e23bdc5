//! Real time as ticks.

use std::time::{Duration, Instant};

/// After a stall longer than this many seconds, the rest of the time is dropped and not raced through.
const MAX_STALL: f64 = 0.25;

/// Whether ticks change anything. The arcade sleeps while they do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Nothing changes until someone acts.
    Resting,
    /// Nothing changes for this many ticks.
    Waiting(u32),
    Moving,
}

/// Turns real time into whole ticks, whatever the monitor's refresh rate.
pub struct Clock {
    last: Instant,
    /// The part of a tick that has passed since the last whole one.
    part_tick: f64,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { last: now, part_tick: 0.0 }
    }

    /// The ticks since the last call, during which the game had this motion. `rate` is ticks a second.
    pub fn advance(&mut self, now: Instant, motion: Motion, rate: f64) -> u32 {
        let elapsed = now.duration_since(std::mem::replace(&mut self.last, now)).as_secs_f64() * rate;
        let ticks = match motion {
            Motion::Resting => 0.0,
            Motion::Waiting(expected) => self.part_tick + elapsed.min(f64::from(expected) + MAX_STALL * rate),
            Motion::Moving => self.part_tick + elapsed.min(MAX_STALL * rate),
        };
        self.part_tick = ticks.fract();
        ticks as u32
    }

    pub fn blend(&self) -> f64 {
        self.part_tick
    }

    /// When this many more ticks will have passed.
    pub fn time_of(&self, ticks: u32, rate: f64) -> Instant {
        self.last + Duration::from_secs_f64((f64::from(ticks) - self.part_tick).max(0.0) / rate)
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
