//! The baseline for the tablebase solver: it sweeps over every position until none changes. It uses the real
//! move generator, so only the method differs.

use std::array;

use ortho_arcade::internals::alquerque::{Pieces, Points, Rules, endings};

const WIN: i8 = 1;
const UNKNOWN: i8 = 0;
const LOSS: i8 = -1;

fn sets(size: u32) -> Vec<Points> {
    let set = |bits: u32| Points::ALL.iter().filter(|point| bits >> (point.number() - 1) & 1 == 1).collect();
    (0..1u32 << 25).filter(|bits| bits.count_ones() == size).map(set).collect()
}

pub fn solve(rules: Rules) -> Vec<[u64; 3]> {
    let sets: [Vec<Points>; 6] = array::from_fn(|size| sets(size as u32));
    let choose: [[usize; 25]; 5] = array::from_fn(|k| {
        array::from_fn(|n| (0..=k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1)))
    });
    let rank = |points: Points| {
        points.iter().zip(&choose).map(|(point, row)| row[usize::from(point.number() - 1)]).sum::<usize>()
    };
    let slot = |pieces: Pieces, enemy: usize| rank(pieces.friendly) * sets[enemy].len() + rank(pieces.enemy);
    let positions = |friendly: usize, enemy: usize| {
        let enemies = &sets[enemy];
        sets[friendly].iter().flat_map(move |&friendly| {
            enemies
                .iter()
                .filter(move |&&enemy| (friendly & enemy).is_empty())
                .map(move |&enemy| Pieces { friendly, enemy })
        })
    };

    let mut tables: [[Vec<i8>; 6]; 6] = Default::default();
    let materials: Vec<(usize, usize)> =
        endings::materials(6).map(|(friendly, enemy)| (friendly as usize, enemy as usize)).collect();
    for pair in materials.chunk_by(|a, b| *a == (b.1, b.0)) {
        for &(friendly, enemy) in pair {
            tables[friendly][enemy] = vec![UNKNOWN; sets[friendly].len() * sets[enemy].len()];
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &(friendly, enemy) in pair {
                for pieces in positions(friendly, enemy) {
                    if tables[friendly][enemy][slot(pieces, enemy)] != UNKNOWN {
                        continue;
                    }
                    let mut best = LOSS;
                    pieces.for_each_move(rules, |played| {
                        let (after, left) = (pieces.after(played), enemy - played.captured.len() as usize);
                        if best != WIN {
                            best = best.max(if left == 0 {
                                WIN
                            } else {
                                -tables[left][friendly][slot(after, friendly)]
                            });
                        }
                    });
                    tables[friendly][enemy][slot(pieces, enemy)] = best;
                    changed |= best != UNKNOWN;
                }
            }
        }
    }
    let count = |&(friendly, enemy): &(usize, usize)| {
        let mut counts = [0; 3];
        positions(friendly, enemy)
            .for_each(|pieces| counts[(WIN - tables[friendly][enemy][slot(pieces, enemy)]) as usize] += 1);
        counts
    };
    materials.iter().map(count).collect()
}
