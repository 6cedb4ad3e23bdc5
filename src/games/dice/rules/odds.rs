//! The dice game's odds, computed numerically and not by simulation.
//!
//! Two methods are combined. Likely balances are followed exactly, roll by roll, because some of them equal the
//! goal exactly ($40 × 2 × 5), which a grid cannot tell from a near miss. The many unlikely ones are looked up
//! in a grid over the logarithm of the balance, where multiplication becomes addition. Both are refined until
//! two successive answers agree.
#![allow(clippy::disallowed_methods, reason = "odds are only shown, so their last digit decides no game")]

use std::sync::atomic::{AtomicBool, Ordering};

use glam::{DVec4, dvec4};

use super::{DiceRules, Outcome, Streak};

/// How far two successive answers may differ: a quarter of the promised accuracy.
const TOLERANCE: DVec4 = dvec4(2.5e-5, 2.5e-5, 2.5e-3, f64::INFINITY);
/// Limits on grid cell updates and on exactly followed balances. Each allows some tenths of a second.
const GRID_BUDGET: usize = 30_000_000;
const EXACT_BUDGET: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Odds {
    pub win: f64,
    pub double_six: f64,
    pub mean_rolls: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "with these settings the odds cannot be computed to 0.0001 in reasonable time: \
     games last too long, so move the multipliers further from 1 or the goal nearer the start"
)]
pub struct TooSlowToCompute;

/// The expected results from a balance: the chance of winning (x), the chance of ending on two sixes (y), the
/// mean number of rolls (z), and the chance of ending at all (w), which converges to 1.
type Expectation = DVec4;
const ONE_ROLL: Expectation = DVec4::Z;

fn ending(outcome: Outcome, streak: Streak, face: u8) -> Expectation {
    dvec4((outcome == Outcome::Won).into(), (streak == Streak::Six && face == 6).into(), 0.0, 1.0)
}

/// The odds under some settings, from the start and from any later balance.
pub struct Forecast {
    pub from_start: Odds,
    grid: Grid,
}

impl Forecast {
    pub fn new(settings: DiceRules) -> Result<Self, TooSlowToCompute> {
        Self::unless_cancelled(settings, &AtomicBool::new(false))
    }

    /// Like [`new`](Self::new), but stops with an error soon after the flag is set.
    pub fn unless_cancelled(settings: DiceRules, cancelled: &AtomicBool) -> Result<Self, TooSlowToCompute> {
        let mut budget = GRID_BUDGET;
        let mut coarser: Option<Expectation> = None;
        let (mut cells, mut negligible) = (1500, 1e-6);
        loop {
            let grid = Grid::solve(settings, cells, &mut budget, cancelled)?;
            let finer = grid.follow(settings.start, Streak::None, negligible);
            if coarser.is_some_and(|coarser| (finer - coarser).abs().cmple(TOLERANCE).all()) {
                let from_start =
                    Odds { win: finer.x.min(1.0), double_six: finer.y.min(1.0), mean_rolls: finer.z };
                return Ok(Self { from_start, grid });
            }
            coarser = Some(finer);
            (cells, negligible) = (cells * 3 + 1, negligible / 4.0);
        }
    }

    /// The chance of winning from a balance, good enough to show and quick enough for every frame.
    pub fn win_from(&self, money: f64, streak: Streak) -> f64 {
        self.grid.follow(money, streak, 1e-4).x
    }
}

/// The expectation for each streak, in equal cells from ln 1 to ln goal.
struct Grid {
    settings: DiceRules,
    cells_per_log_unit: f64,
    cells: Vec<[Expectation; 3]>,
}

impl Grid {
    fn solve(
        settings: DiceRules,
        count: usize,
        budget: &mut usize,
        cancelled: &AtomicBool,
    ) -> Result<Self, TooSlowToCompute> {
        let cells_per_log_unit = count as f64 / settings.goal.ln();
        let mut grid = Self { settings, cells_per_log_unit, cells: vec![[Expectation::ZERO; 3]; count] };
        // A multiplier moves a balance by a whole number of cells, plus a fraction that is interpolated.
        let shift = |streak, face| {
            let cells = (settings.multiplier(streak, face).ln() * cells_per_log_unit).clamp(-1e9, 1e9);
            (cells.floor() as isize, cells - cells.floor())
        };
        let plain = [1, 2, 3, 4, 5, 6].map(|face| shift(Streak::None, face));
        let (second_four, second_six) = (shift(Streak::Four, 4), shift(Streak::Six, 6));

        let mut extrapolator = Extrapolator::default();
        for sweep in 0.. {
            if cancelled.load(Ordering::Relaxed) {
                return Err(TooSlowToCompute);
            }
            *budget = budget.checked_sub(count).ok_or(TooSlowToCompute)?;
            let mut unfinished: f64 = 0.0;
            for step in 0..count {
                // Sweeping up and down alternately propagates the results from both ends quickly.
                let cell = if sweep % 2 == 0 { step } else { count - 1 - step };
                let after = |(whole, fraction): (isize, f64), streak, face| {
                    let at = |offset| grid.at(cell as isize + whole + offset, streak, face);
                    at(0).lerp(at(1), fraction) / 6.0
                };
                let [one, two, three, four, five, six] =
                    std::array::from_fn(|index| after(plain[index], Streak::None, index as u8 + 1));
                let others = ONE_ROLL + one + two + three + five;
                let expectations = [
                    others + four + six,
                    others + after(second_four, Streak::Four, 4) + six,
                    others + four + after(second_six, Streak::Six, 6),
                ];
                unfinished = unfinished.max((1.0 - expectations[0].w) * expectations[0].z.max(100.0));
                grid.cells[cell] = expectations;
            }
            if unfinished < 1e-4 {
                break;
            }
            if let Some(limit) = extrapolator.limit(sweep, &grid.cells) {
                grid.cells = limit;
                break;
            }
        }
        Ok(grid)
    }

    /// The expectation after rolling `face` and landing in `cell`, which may be outside the grid.
    #[inline]
    fn at(&self, cell: isize, streak: Streak, face: u8) -> Expectation {
        match self.cells.get(cell as usize) {
            Some(expectations) => expectations[Streak::after(face) as usize],
            None => ending(if cell < 0 { Outcome::Lost } else { Outcome::Won }, streak, face),
        }
    }

    /// Follows each balance exactly for as long as its chance is more than `negligible`.
    fn follow(&self, money: f64, streak: Streak, negligible: f64) -> Expectation {
        if let Some(outcome) = self.settings.outcome(money) {
            return ending(outcome, Streak::None, 0);
        }
        let mut total = Expectation::ZERO;
        let mut balances = vec![(streak, money, 1.0)];
        let mut followed = 0;
        while !balances.is_empty() {
            let mut next = Vec::new();
            for (streak, money, chance) in balances {
                if chance < negligible || followed > EXACT_BUDGET {
                    let cell = ((money.ln() * self.cells_per_log_unit) as usize).min(self.cells.len() - 1);
                    total += chance * self.cells[cell][streak as usize];
                    continue;
                }
                followed += 1;
                total += chance * ONE_ROLL;
                for face in 1..=6 {
                    let money = money * self.settings.multiplier(streak, face);
                    match self.settings.outcome(money) {
                        Some(outcome) => total += chance / 6.0 * ending(outcome, streak, face),
                        None => next.push((Streak::after(face), money, chance / 6.0)),
                    }
                }
            }
            balances = merged(next);
        }
        total
    }
}

/// Extrapolates to the limit of the sweeps, which saves most of them in long games.
///
/// After a while, the error in all four components shrinks at the same rate. The chance of ending must converge
/// to 1, so its last increase tells how many such increases remain, for the other components too.
#[derive(Default)]
struct Extrapolator {
    next_sweep: usize,
    before: Vec<[Expectation; 3]>,
    last_estimate: Vec<[Expectation; 3]>,
}

impl Extrapolator {
    /// The limit of the sweeps, once two successive estimates agree.
    fn limit(&mut self, sweep: usize, cells: &[[Expectation; 3]]) -> Option<Vec<[Expectation; 3]>> {
        if sweep < self.next_sweep {
            return None;
        }
        self.next_sweep = (sweep + sweep / 4 + 8).next_multiple_of(2);
        let extrapolated = |now: Expectation, before: Expectation| match now.w - before.w {
            gain if 1.0 - now.w > 1e-9 => now + (now - before) * (1.0 - now.w) / gain,
            _ => now,
        };
        let estimate: Vec<_> = cells
            .iter()
            .zip(&self.before)
            .map(|(now, before)| [0, 1, 2].map(|streak| extrapolated(now[streak], before[streak])))
            .collect();
        let mut pairs = estimate.as_flattened().iter().zip(self.last_estimate.as_flattened());
        let agrees =
            !self.last_estimate.is_empty() && pairs.all(|(a, b)| (a - b).abs().cmple(TOLERANCE / 5.0).all());
        (self.before, self.last_estimate) = (cells.to_vec(), estimate);
        agrees.then(|| std::mem::take(&mut self.last_estimate))
    }
}

/// Adds up the chances of balances that differ only by rounding.
fn merged(mut balances: Vec<(Streak, f64, f64)>) -> Vec<(Streak, f64, f64)> {
    balances.sort_unstable_by_key(|&(streak, money, _)| (streak, money.to_bits()));
    balances.dedup_by(|later, kept| {
        let same = later.0 == kept.0 && later.1 - kept.1 < 1e-13 * kept.1;
        if same {
            kept.2 += later.2;
        }
        same
    });
    balances
}
