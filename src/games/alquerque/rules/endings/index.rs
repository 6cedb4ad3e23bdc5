//! Maps each position to a slot in its table. All eight rotations and reflections share one slot.
//!
//! The side with more pieces is transformed to a canonical form, and the same symmetry is applied to the other.

use std::array;

use crate::games::alquerque::rules::{Pieces, Point, Points};

const SYMMETRIES: usize = 8;

/// `CHOOSE[k][n]` is the number of ways to choose k of n.
const CHOOSE: [[u32; 26]; 7] = {
    let mut table = [[0; 26]; 7];
    table[0] = [1; 26];
    let mut entry = 26;
    while entry < 7 * 26 {
        let (k, n) = (entry / 26, entry % 26);
        if n > 0 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
        entry += 1;
    }
    table
};

/// A set's index among all sets of its size, in the order of [`sets`].
fn rank(points: Points) -> usize {
    rank_after(points, 0)
}

/// What some points add to a rank, when `lower` points of the set come before them.
fn rank_after(points: Points, lower: usize) -> usize {
    let rows = CHOOSE.iter().skip(lower + 1);
    points.iter().zip(rows).map(|(point, choose)| choose[usize::from(point.0)] as usize).sum()
}

/// Computes [`rank`] with two look-ups, one for each half of the board. Solving a table needs millions of ranks.
struct Ranks {
    /// For each set of low points: its part of the rank, and the offset into `high` for a set of that size.
    low: Vec<[u16; 2]>,
    high: Vec<u32>,
}

impl Ranks {
    const LOW_POINTS: u32 = 13;
    const HIGH_SETS: u32 = 1 << (25 - Self::LOW_POINTS);

    fn new() -> Self {
        let low = |set: Points| [rank(set) as u16, (set.len().min(5) * Self::HIGH_SETS) as u16];
        let high = |entry: u32| {
            rank_after(
                Points((entry % Self::HIGH_SETS) << Self::LOW_POINTS),
                (entry / Self::HIGH_SETS) as usize,
            ) as u32
        };
        Self {
            low: (0..1 << Self::LOW_POINTS).map(Points).map(low).collect(),
            high: (0..6 * Self::HIGH_SETS).map(high).collect(),
        }
    }

    #[inline]
    fn of(&self, points: Points) -> usize {
        let [low, row] = self.low[points.0 as usize % (1 << Self::LOW_POINTS)].map(usize::from);
        low + self.high[row + (points.0 >> Self::LOW_POINTS) as usize] as usize
    }
}

/// All sets of this many points, ordered by their bits.
fn sets(size: u32) -> Vec<Points> {
    let mut sets = vec![Points::NONE];
    for _ in 0..size {
        let with_highest = |point: Point| {
            sets.iter().take_while(move |set| set.0 < point.set().0).map(move |&set| set | point.set())
        };
        sets = Points::ALL.iter().flat_map(with_highest).collect();
    }
    sets
}

fn transformed(points: Points, symmetry: usize) -> Points {
    let transform = |point: Point| {
        let flip = |line: u8, bit: usize| if symmetry & bit == 0 { line } else { 4 - line };
        let (column, row) = (flip(point.0 / 5, 1), flip(point.0 % 5, 2));
        Point(if symmetry & 4 == 0 { 5 * column + row } else { 5 * row + column })
    };
    points.iter().map(transform).collect()
}

/// How one placement of the larger side maps to its canonical form.
#[derive(Clone, Copy, Default)]
struct Form {
    number: u16,
    /// A bit for each symmetry that takes the placement to its canonical form.
    symmetries: u8,
}

pub struct Index {
    ranks: Ranks,
    /// This is indexed by the rank of the larger side.
    forms: Vec<Form>,
    canonical_forms: Vec<Points>,
    smaller_sets: Vec<Points>,
    /// For each rank of the smaller side, its rank under each symmetry.
    smaller_images: Vec<[u16; SYMMETRIES]>,
    /// With equal sides the mover counts as the larger, so the table needs only one half.
    halves: usize,
}

impl Index {
    pub fn new(more: u32, fewer: u32) -> Self {
        let (mut forms, mut canonical_forms) =
            (vec![Form::default(); CHOOSE[more as usize][25] as usize], Vec::new());
        for set in sets(more) {
            let images: [Points; SYMMETRIES] = array::from_fn(|symmetry| transformed(set, symmetry));
            let canonical = images.into_iter().min_by_key(|image| image.0).unwrap_or(set);
            let number =
                if canonical == set { canonical_forms.len() as u16 } else { forms[rank(canonical)].number };
            canonical_forms.extend((canonical == set).then_some(set));
            let symmetries = (0..SYMMETRIES)
                .filter(|&symmetry| images[symmetry] == canonical)
                .map(|symmetry| 1 << symmetry)
                .sum();
            forms[rank(set)] = Form { number, symmetries };
        }
        let smaller_sets = sets(fewer);
        let smaller_images = smaller_sets
            .iter()
            .map(|&set| array::from_fn(|symmetry| rank(transformed(set, symmetry)) as u16))
            .collect();
        Self {
            ranks: Ranks::new(),
            forms,
            canonical_forms,
            smaller_sets,
            smaller_images,
            halves: if more == fewer { 1 } else { 2 },
        }
    }

    /// Whether the larger side moves, for each half of the table.
    pub fn movers(&self) -> impl Iterator<Item = bool> {
        [true, false].into_iter().take(self.halves)
    }

    pub fn len(&self) -> usize {
        self.halves * self.canonical_forms.len() * self.smaller_sets.len()
    }

    #[inline]
    pub fn slot(&self, pieces: Pieces, larger_moves: bool) -> usize {
        let Pieces { friendly: larger, enemy: smaller } =
            if larger_moves { pieces } else { pieces.swapped() };
        let form = self.forms[self.ranks.of(larger)];
        let images = &self.smaller_images[self.ranks.of(smaller)];
        // Nearly always there is one symmetry. If there are several, any fixed choice will do.
        let symmetries = Points(form.symmetries.into()).iter();
        let smaller = symmetries.map(|symmetry| images[usize::from(symmetry.0)]).min().unwrap_or(0);
        let row = usize::from(form.number) * self.halves + usize::from(!larger_moves);
        row * self.smaller_sets.len() + usize::from(smaller)
    }

    /// Each position with the larger side in canonical form, and how many positions it represents.
    pub fn placements(&self, larger_moves: bool) -> impl Iterator<Item = (Pieces, u64)> {
        self.canonical_forms.iter().flat_map(move |&friendly| {
            let multiplicity =
                SYMMETRIES as u64 / u64::from(self.forms[rank(friendly)].symmetries.count_ones());
            self.smaller_sets.iter().filter(move |&&enemy| (friendly & enemy).is_empty()).map(move |&enemy| {
                let pieces = Pieces { friendly, enemy };
                (if larger_moves { pieces } else { pieces.swapped() }, multiplicity)
            })
        })
    }
}
