//! Mini Golf's one hole: a strip of green, with the ball, an obstacle and the hole in its thirds.

use glam::{DVec2, Vec2Swizzles, dvec2};

use crate::framework::geometry::{Disc, Rect, WORLD_SIDE};
use crate::framework::random::Random;
use crate::games::golf::rules::terrain::Terrain;
use crate::games::golf::rules::{Physics, Putting};

const THIRD: f64 = WORLD_SIDE / 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MiniRules {
    pub ball_radius: f64,
    pub obstacle_min: f64,
    pub obstacle_max: f64,
    pub physics: Physics,
}

impl Default for MiniRules {
    fn default() -> Self {
        let physics = Physics { max_speed: 10.0, speed_step: 0.05 };
        Self { ball_radius: 7.0, obstacle_min: 30.0, obstacle_max: 110.0, physics }
    }
}

impl MiniRules {
    /// The largest obstacle that is sure to leave the ball a way round on one side.
    pub fn obstacle_limit(&self) -> f64 {
        THIRD - 4.0 * self.ball_radius
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MiniHole {
    pub green: Rect,
    pub obstacle: Rect,
    pub ball: Disc,
    pub hole: Disc,
}

impl MiniHole {
    pub fn new(settings: MiniRules, seed: u32) -> Self {
        let mut random = Random::new(seed);
        let is_vertical = random.coin();

        // Lay it out from left to right.
        let green = Rect::new(0.0, WORLD_SIDE, THIRD, 2.0 * THIRD);
        let third = |index: f64| Rect::new(index * THIRD, (index + 1.0) * THIRD, THIRD, 2.0 * THIRD);
        let radius = settings.ball_radius;
        let ball = random.point_in(third(0.0).shrunk(radius));

        let hole_radius = 2.0 * radius;
        // The rim keeps a hole's width, two radii, from the edges.
        let mut hole_places = green.shrunk(3.0 * hole_radius);
        hole_places.min.x = 2.0 * THIRD + hole_radius;
        let hole = random.point_in(hole_places);

        let mut side = || random.between(settings.obstacle_min, settings.obstacle_max);
        let size = dvec2(side(), side());
        let corner = random.point_in(Rect { min: third(1.0).min, max: third(1.0).max - size });

        let turn = |point: DVec2| if is_vertical { point.yx() } else { point };
        Self {
            green: Rect::between(turn(green.min), turn(green.max)),
            obstacle: Rect::between(turn(corner), turn(corner + size)),
            ball: Disc { center: turn(ball), radius },
            hole: Disc { center: turn(hole), radius: hole_radius },
        }
    }

    pub fn tee_off(&self, physics: Physics) -> Putting {
        let terrain = Terrain::new(self.ball.radius, &self.green.corners(), &[self.obstacle.corners()], &[]);
        Putting::new(physics, terrain, self.ball, self.hole)
    }
}
