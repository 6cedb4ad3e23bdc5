//! The dice game's odds, computed and not simulated.
//!
//! Two methods cover each other's weakness. The likely balances are followed exactly, roll by roll,
//! because some of them meet the goal to the cent ($40 × 2 × 5), which no grid can tell from a near
//! miss. The countless unlikely ones are looked up in a grid over the logarithm of the balance,
//! where multiplying is a shift. Both are refined until two answers in a row agree.
#![allow(clippy::disallowed_methods, reason = "odds are only shown, so their last digit decides no game")]

use std::sync::atomic::{AtomicBool, Ordering};

use glam::{DVec4, dvec4};

use super::{DiceRules, Outcome, Streak};

/// How far two answers in a row may differ: a quarter of the accuracy that is promised.
const AGREEMENT: DVec4 = dvec4(2.5e-5, 2.5e-5, 2.5e-3, f64::INFINITY);
/// Updates of a grid cell, and steps of an exact balance. Each is some tenths of a second.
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
pub struct OutOfReach;

/// What follows from some balance, as one vector: the chance of winning, the chance of ending on two
/// sixes, the mean number of rolls, and the chance of ending at all, which tends to 1.
type Prospect = DVec4;
const ONE_ROLL: Prospect = DVec4::Z;

fn ending(outcome: Outcome, streak: Streak, face: u8) -> Prospect {
    dvec4((outcome == Outcome::Won).into(), (streak == Streak::Six && face == 6).into(), 0.0, 1.0)
}

/// The odds under some settings, from the start and from any later balance.
pub struct Forecast {
    pub from_start: Odds,
    grid: Grid,
}

impl Forecast {
    pub fn new(settings: DiceRules) -> Result<Self, OutOfReach> {
        Self::unless_cancelled(settings, &AtomicBool::new(false))
    }

    /// Gives up soon after the flag is set.
    pub fn unless_cancelled(settings: DiceRules, cancelled: &AtomicBool) -> Result<Self, OutOfReach> {
        let mut budget = GRID_BUDGET;
        let mut coarser: Option<Prospect> = None;
        let (mut cells, mut negligible) = (1500, 1e-6);
        loop {
            let grid = Grid::solve(settings, cells, &mut budget, cancelled)?;
            let finer = grid.follow(settings.start, Streak::None, negligible);
            if coarser.is_some_and(|coarser| (finer - coarser).abs().cmple(AGREEMENT).all()) {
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

/// Prospects for each streak, in equal cells from ln 1 to ln goal.
struct Grid {
    settings: DiceRules,
    cells_per_e: f64,
    cells: Vec<[Prospect; 3]>,
}

impl Grid {
    fn solve(
        settings: DiceRules,
        count: usize,
        budget: &mut usize,
        cancelled: &AtomicBool,
    ) -> Result<Self, OutOfReach> {
        let cells_per_e = count as f64 / settings.goal.ln();
        let mut grid = Self { settings, cells_per_e, cells: vec![[Prospect::ZERO; 3]; count] };
        // A multiplier moves a cell's balances onto two neighbouring cells, in these shares.
        let shift = |streak, face| {
            let cells = (settings.multiplier(streak, face).ln() * cells_per_e).clamp(-1e9, 1e9);
            (cells.floor() as isize, cells - cells.floor())
        };
        let plain = [1, 2, 3, 4, 5, 6].map(|face| shift(Streak::None, face));
        let (second_four, second_six) = (shift(Streak::Four, 4), shift(Streak::Six, 6));

        let mut tail = Tail::default();
        for sweep in 0.. {
            if cancelled.load(Ordering::Relaxed) {
                return Err(OutOfReach);
            }
            *budget = budget.checked_sub(count).ok_or(OutOfReach)?;
            let mut unfinished: f64 = 0.0;
            for step in 0..count {
                // Sweeping up and down in turn carries both ends' results inward quickly.
                let cell = if sweep % 2 == 0 { step } else { count - 1 - step };
                let after = |(whole, part): (isize, f64), streak, face| {
                    let at = |offset| grid.at(cell as isize + whole + offset, streak, face);
                    at(0).lerp(at(1), part) / 6.0
                };
                let [one, two, three, four, five, six] =
                    std::array::from_fn(|index| after(plain[index], Streak::None, index as u8 + 1));
                let others = ONE_ROLL + one + two + three + five;
                let prospects = [
                    others + four + six,
                    others + after(second_four, Streak::Four, 4) + six,
                    others + four + after(second_six, Streak::Six, 6),
                ];
                unfinished = unfinished.max((1.0 - prospects[0].w) * prospects[0].z.max(100.0));
                grid.cells[cell] = prospects;
            }
            if unfinished < 1e-4 {
                break;
            }
            if let Some(limit) = tail.limit(sweep, &grid.cells) {
                grid.cells = limit;
                break;
            }
        }
        Ok(grid)
    }

    /// The prospect of landing in a cell, which may lie past either end, by rolling `face`.
    #[inline]
    fn at(&self, cell: isize, streak: Streak, face: u8) -> Prospect {
        match self.cells.get(cell as usize) {
            Some(prospects) => prospects[Streak::after(face) as usize],
            None => ending(if cell < 0 { Outcome::Lost } else { Outcome::Won }, streak, face),
        }
    }

    /// Follows each balance exactly for as long as its chance is more than `negligible`.
    fn follow(&self, money: f64, streak: Streak, negligible: f64) -> Prospect {
        if let Some(outcome) = self.settings.outcome(money) {
            return ending(outcome, Streak::None, 0);
        }
        let mut total = Prospect::ZERO;
        let mut balances = vec![(streak, money, 1.0)];
        let mut followed = 0;
        while !balances.is_empty() {
            let mut next = Vec::new();
            for (streak, money, chance) in balances {
                if chance < negligible || followed > EXACT_BUDGET {
                    let cell = ((money.ln() * self.cells_per_e) as usize).min(self.cells.len() - 1);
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

/// Saves most of the sweeps that long games need.
///
/// After a while, all that is still missing from a prospect shrinks at one rate. The chance of ending
/// must come to 1, so its last gain tells how many more such gains are to come, for the others too.
#[derive(Default)]
struct Tail {
    next_sweep: usize,
    before: Vec<[Prospect; 3]>,
    last_estimate: Vec<[Prospect; 3]>,
}

impl Tail {
    /// What the sweeps tend to, once two estimates in a row agree.
    fn limit(&mut self, sweep: usize, cells: &[[Prospect; 3]]) -> Option<Vec<[Prospect; 3]>> {
        if sweep < self.next_sweep {
            return None;
        }
        self.next_sweep = (sweep + sweep / 4 + 8).next_multiple_of(2);
        let extrapolated = |now: Prospect, before: Prospect| match now.w - before.w {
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
            !self.last_estimate.is_empty() && pairs.all(|(a, b)| (a - b).abs().cmple(AGREEMENT / 5.0).all());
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
