//! Mini Golf's layout: a strip of green, with the ball, an obstacle and the hole each in its own third.
//!
//! The bounce is `bounce` in `golf/rules/terrain.rs`. The ball's speed is in `golf/rules/putting.rs`.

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
    /// The largest obstacle side that always leaves room for the ball to pass.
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

        // The layout runs from left to right. A vertical green is transposed at the end.
        let green = Rect::new(0.0, WORLD_SIDE, THIRD, 2.0 * THIRD);
        let third = |index: f64| Rect::new(index * THIRD, (index + 1.0) * THIRD, THIRD, 2.0 * THIRD);
        let radius = settings.ball_radius;
        let ball = random.point_in(third(0.0).shrunk(radius));

        let hole_radius = 2.0 * radius;
        // The rim stays at least one hole diameter from the edges of the green.
        let mut hole_area = green.shrunk(3.0 * hole_radius);
        hole_area.min.x = 2.0 * THIRD + hole_radius;
        let hole = random.point_in(hole_area);

        let mut side = || random.between(settings.obstacle_min, settings.obstacle_max);
        let size = dvec2(side(), side());
        let corner = random.point_in(Rect { min: third(1.0).min, max: third(1.0).max - size });

        let orient = |point: DVec2| if is_vertical { point.yx() } else { point };
        Self {
            green: Rect::between(orient(green.min), orient(green.max)),
            obstacle: Rect::between(orient(corner), orient(corner + size)),
            ball: Disc { center: orient(ball), radius },
            hole: Disc { center: orient(hole), radius: hole_radius },
        }
    }

    pub fn tee_off(&self, physics: Physics) -> Putting {
        let terrain = Terrain::new(self.ball.radius, &self.green.corners(), &[self.obstacle.corners()], &[]);
        Putting::new(physics, terrain, self.ball, self.hole)
    }
}
