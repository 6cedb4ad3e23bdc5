//! Builds one hole of the random course from a design.

use glam::{DVec2, Vec2Swizzles, dvec2};

use super::designs::{Design, Hazard};
use crate::framework::geometry::{Disc, Rect};
use crate::framework::random::Random;
use crate::games::golf::rules::terrain::Terrain;
use crate::games::golf::rules::{Physics, Putting};

/// The shot speed is Mini Golf's, with half the friction. With Mini Golf's friction, no click could be far
/// enough from the ball to reach a hole near the world's edge.
pub const PHYSICS: Physics = Physics { max_speed: 10.0, speed_step: 0.025 };
pub const BALL_RADIUS: f64 = 7.0;
/// The layout's centre is a little below the world's, to leave room for a heading.
const CENTER: DVec2 = dvec2(250.0, 240.0);
/// How far the green extends behind the tee and the hole.
const END_MARGIN: f64 = 42.0;
const WALL_THICKNESS: f64 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Fairway {
    pub name: &'static str,
    /// The green's vertices, in anticlockwise order.
    pub outline: Vec<DVec2>,
    pub blocks: Vec<[DVec2; 4]>,
    pub bumpers: Vec<Disc>,
    pub tee: Disc,
    pub hole: Disc,
}

/// The part of a straight that is free for hazards.
struct Stretch {
    start: DVec2,
    along: DVec2,
    length: f64,
    half_width: f64,
}

impl Stretch {
    /// The point at a fraction of the length, offset by `ahead` and `left`.
    fn at(&self, fraction: f64, ahead: f64, left: f64) -> DVec2 {
        self.start + self.along * (fraction * self.length + ahead) + self.along.perp() * left
    }

    /// A wall across the stretch, between the leftward offsets `from` and `to`.
    fn wall(&self, fraction: f64, from: f64, to: f64) -> [DVec2; 4] {
        let half = WALL_THICKNESS / 2.0;
        Rect::between(self.at(fraction, -half, from), self.at(fraction, half, to)).corners()
    }
}

impl Fairway {
    pub fn new(design: &Design, random: &mut Random) -> Self {
        let route = varied_route(design, random);
        let half_width = design.width / 2.0 - random.between(0.0, 5.0);
        let directions: Vec<DVec2> =
            route.windows(2).map(|ends| (ends[1] - ends[0]).normalize().round()).collect();
        let (first, last) = (directions[0], directions[directions.len() - 1]);
        let (tee, hole) = (route[0], route[route.len() - 1]);
        let mut aside = |along: DVec2| along.perp() * random.between(-1.0, 1.0) * (half_width - 34.0);
        let mut fairway = Self {
            name: design.name,
            outline: Vec::new(),

            blocks: Vec::new(),
            bumpers: Vec::new(),
            tee: Disc { center: tee + aside(first), radius: BALL_RADIUS },
            hole: Disc { center: hole + aside(last), radius: 2.0 * BALL_RADIUS },
        };

        // Walk out along the right-hand side and back along the left, which is anticlockwise.
        let mut sides =
            [-1.0, 1.0].map(|side| (side, vec![tee - first * END_MARGIN + first.perp() * side * half_width]));
        for (&bend, turn) in route[1..].iter().zip(directions.windows(2)) {
            let chamfer = if random.below(4) > 0 { half_width * random.between(1.1, 1.6) } else { 0.0 };
            for (side, points) in &mut sides {
                let corner = bend + (turn[0].perp() + turn[1].perp()) * *side * half_width;
                let is_outer = turn[0].perp_dot(turn[1]) * *side < 0.0;
                if is_outer && chamfer > 0.0 {
                    points.extend([corner - turn[0] * chamfer, corner + turn[1] * chamfer]);
                } else {
                    points.push(corner);
                }
            }
        }
        for (side, points) in &mut sides {
            points.push(hole + last * END_MARGIN + last.perp() * *side * half_width);
        }
        let [(_, right), (_, left)] = sides;
        fairway.outline = right.into_iter().chain(left.into_iter().rev()).collect();

        for (index, (&along, &hazard)) in directions.iter().zip(design.hazards).enumerate() {
            let (start, end) = (route[index], route[index + 1]);
            let [before, after] =
                [start == tee, end == hole].map(|is_end| if is_end { END_MARGIN } else { half_width });
            let length = start.distance(end) - before - after;
            fairway.add(
                hazard,
                &Stretch { start: start + along * before, along, length, half_width },
                random,
            );
        }
        fairway
    }

    fn add(&mut self, hazard: Hazard, stretch: &Stretch, random: &mut Random) {
        let half_width = stretch.half_width;
        let middle = random.between(0.4, 0.6);
        let first_side = if random.coin() { 1.0 } else { -1.0 };
        // Evenly spaced positions along the stretch, on alternate sides.
        let spread = |count: usize| {
            (0..count).map(move |index| {
                (
                    (index as f64 + middle) / count as f64,
                    if index % 2 == 0 { first_side } else { -first_side },
                )
            })
        };
        match hazard {
            Hazard::Clear => {}
            Hazard::Gate => {
                let half_gap = random.between(22.0, 27.0);
                let center = first_side * random.between(0.4, 1.0) * (half_width - half_gap - 12.0);
                for side in [-1.0, 1.0] {
                    self.blocks.push(stretch.wall(middle, center + side * half_gap, side * half_width));
                }
            }
            Hazard::Funnel => {
                let half_gap = random.between(21.0, 26.0);
                for side in [-1.0, 1.0] {
                    let [back, front] =
                        [-55.0, 30.0].map(|ahead| stretch.at(middle, ahead, side * half_width));
                    let tip = stretch.at(middle, 15.0, side * half_gap);
                    self.blocks.push(if side < 0.0 {
                        [back, front, tip, tip]
                    } else {
                        [front, back, tip, tip]
                    });
                }
            }
            Hazard::Baffles(count) => {
                for (fraction, side) in spread(count) {
                    self.blocks.push(stretch.wall(
                        fraction,
                        side * half_width,
                        side * random.between(-4.0, 10.0),
                    ));
                }
            }
            Hazard::Bumpers(count) => {
                for (fraction, side) in spread(count) {
                    let radius = half_width * random.between(0.24, 0.32);
                    let left = side * random.between(0.4, 1.0) * (half_width - radius - 20.0);
                    self.bumpers.push(Disc { center: stretch.at(fraction, 0.0, left), radius });
                }
            }
            Hazard::Pins => {
                let rows: [&[f64]; 3] = [&[0.0], &[-0.33, 0.33], &[-0.62, 0.0, 0.62]];
                for ((fraction, _), row) in spread(3).zip(rows) {
                    let radius = random.between(13.0, 18.0);
                    self.bumpers.extend(
                        row.iter().map(|left| Disc {
                            center: stretch.at(fraction, 0.0, left * half_width),
                            radius,
                        }),
                    );
                }
            }
            Hazard::Diamond => {
                let (reach, left) = (half_width * random.between(0.36, 0.44), random.between(-6.0, 6.0));
                let corners = [(-reach, 0.0), (0.0, -reach), (reach, 0.0), (0.0, reach)];
                self.blocks.push(corners.map(|(ahead, aside)| stretch.at(middle, ahead, left + aside)));
            }
        }
    }

    pub fn tee_off(&self) -> Putting {
        let terrain = Terrain::new(BALL_RADIUS, &self.outline, &self.blocks, &self.bumpers);
        Putting::new(PHYSICS, terrain, self.tee, self.hole)
    }
}

/// The design's route with each straight moved a little, then mirrored and transposed at random.
fn varied_route(design: &Design, random: &mut Random) -> Vec<DVec2> {
    let mut route: Vec<DVec2> = design.route.iter().map(|&point| point.into()).collect();
    for index in 1..route.len() {
        let across = (route[index] - route[index - 1]).normalize().round().perp();
        // The offset is mostly towards the centre, so that the hole stays inside the world.
        let outward = if across.dot(route[index]) < 0.0 { -across } else { across };
        let offset = outward * random.between(-14.0, 4.0).round();
        route[index - 1] += offset;
        route[index] += offset;
    }
    let mirror = DVec2::select(glam::bvec2(random.coin(), random.coin()), DVec2::ONE, DVec2::NEG_ONE);
    let is_transposed = random.coin();
    route.into_iter().map(|point| CENTER + mirror * if is_transposed { point.yx() } else { point }).collect()
}
