//! The clipping rectangle of a hole that is larger than the view, and its map.

use glam::DVec2;

use crate::draw::{Pen, theme};
use crate::games::WORLD;
use crate::geometry::Rect;
use crate::mapping::{Mapping, Ortho};
use crate::scenes::Motion;

/// For how long the whole hole shows.
const OVERVIEW_TICKS: u32 = 110;
/// The share of the way that is left which it covers in each tick.
const GLIDE: f64 = 0.075;
/// A map's side and margin, as shares of the shorter side of what is seen.
const MAP_SIDE: f64 = 0.21;
const MAP_MARGIN: f64 = 0.015;

pub struct Camera {
    pub sight: Rect,
    pub world: Rect,
    ticks_to_hold: u32,
}

impl Camera {
    pub fn new(world: Rect) -> Self {
        Self { sight: world, world, ticks_to_hold: if world == WORLD { 0 } else { OVERVIEW_TICKS } }
    }

    pub fn stop_holding(&mut self) {
        self.ticks_to_hold = 0;
    }

    /// What to multiply a length by, for it to look as long as usual.
    pub fn unit(&self) -> f64 {
        self.sight.width() / WORLD.width()
    }

    /// The usual size, with the ball as near its middle as the hole's edges allow.
    fn target(&self, ball: DVec2) -> Rect {
        Rect::around(self.world.shrunk(WORLD.width() / 2.0).nearest(ball), WORLD.size())
    }

    pub fn motion(&self, ball: DVec2) -> Motion {
        if self.ticks_to_hold > 0 {
            Motion::Waiting(self.ticks_to_hold)
        } else if self.sight == self.target(ball) {
            Motion::Resting
        } else {
            Motion::Moving
        }
    }

    pub fn tick(&mut self, ball: DVec2) {
        if self.ticks_to_hold > 0 {
            self.ticks_to_hold -= 1;
            return;
        }
        let (Rect { min, max }, target) = (self.sight, self.target(ball));
        let is_there = min.distance(target.min) + max.distance(target.max) < 0.5;
        self.sight = if is_there {
            target
        } else {
            Rect { min: min.lerp(target.min, GLIDE), max: max.lerp(target.max, GLIDE) }
        };
    }

    /// The part of the world that the map covers: a corner of what is seen, away from the ball.
    pub fn map_place(&self, seen: Rect, ball: DVec2) -> Option<Rect> {
        let side = MAP_SIDE * seen.size().min_element();
        if self.sight.width() > 0.9 * self.world.width() || side <= 0.0 {
            return None;
        }
        let room = seen.shrunk(MAP_MARGIN * seen.size().min_element());
        let at_right = Rect::between(room.max - side, room.max);
        let is_in_the_way = at_right.shrunk(-0.4 * side).contains(ball);
        Some(if is_in_the_way { at_right.moved(DVec2::new(side - room.width(), 0.0)) } else { at_right })
    }

    /// A second mapping, of the whole hole into a small viewport. `draw` fills it, and the clipping
    /// rectangle of the first goes on top.
    pub fn draw_map(&self, pen: &mut Pen, place: Rect, draw: impl FnOnce(&mut Pen)) {
        let (seen, viewport) = (pen.mapping().ortho().to_rect(), pen.viewport_of(place).whole_pixels());
        if viewport.require_area().is_err() {
            return;
        }
        let pen = &mut pen.within(Mapping::new(Ortho::showing(self.world), viewport));
        let line = 0.014 * self.world.width();
        draw(pen);
        pen.frame(self.world, line, theme::VIEWPORT);
        pen.frame(seen, line, theme::ORTHO);
    }
}
