//! Aiming with a direction and a power, set by pulling the ball back or with the keyboard.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::framework::draw::{Pen, theme};
use crate::framework::geometry::{Disc, Rect};
use crate::framework::marks::tag;
use crate::framework::script::spaced;
use crate::framework::text::{Problem, problem, quoted};
use crate::framework::{Drag, KeyLine, View};
use crate::games::golf::rules::{Lie, Physics};

pub const KEYS: [KeyLine; 3] =
    [("Left, right", "Turn the aim"), ("Up, down", "Set the power"), ("Space", "Shoot")];

/// These lengths are multiplied by `Camera::unit`, so their size on the screen does not change with the zoom.
const GRIP_RADIUS: f64 = 24.0;
const FULL_PULL: f64 = 150.0;
const MIN_FULL_PULL: f64 = 20.0;
/// A shorter drag does not count as a pull.
const MIN_DRAG: f64 = 7.0;

pub fn check_speed(velocity: DVec2, physics: Physics) -> Result<(), Problem> {
    // The margin allows for rounding error in a full-power shot.
    if velocity.length() > 0.0 && velocity.length() <= physics.max_speed + 1e-9 {
        Ok(())
    } else {
        Err(problem!(
            "a shot's speed must be over 0 and at most {}, but the velocity is {}",
            physics.max_speed,
            quoted(&spaced(&velocity.to_array()))
        ))
    }
}

#[derive(Clone, Copy)]
pub struct Aim {
    direction: DVec2,
    /// The power as a fraction of the longest roll.
    power: f64,
}

impl Aim {
    pub fn at_cup(Lie { ball, hole, .. }: Lie, physics: Physics) -> Self {
        let power = (1.25 * ball.center.distance(hole.center) / physics.longest_roll()).clamp(0.05, 1.0);
        Self { direction: (hole.center - ball.center).normalize_or(DVec2::X), power }
    }

    /// The left and right arrows turn the aim. The up and down arrows change the power.
    pub fn nudged(self, arrow: DVec2, is_fine: bool) -> Self {
        let (degrees, percent) = if is_fine { (0.5, 1.0) } else { (4.0, 5.0) };
        let turn = DVec2::from_angle((-arrow.x * degrees).to_radians());
        let power = ((100.0 * self.power).round() + arrow.y * percent).clamp(1.0, 100.0) / 100.0;
        Self { direction: turn.rotate(self.direction).normalize(), power }
    }

    /// The velocity is truncated to six decimal places to keep saves short.
    pub fn velocity(self, physics: Physics) -> DVec2 {
        (self.direction * physics.speed_for(self.power * physics.longest_roll()) * 1e6).trunc() / 1e6
    }

    /// Draws the power as an arc around the ball, with a percentage label.
    pub fn draw(self, pen: &mut Pen, ball: Disc, unit: f64) {
        let radius = GRIP_RADIUS * unit;
        pen.ring(ball.center, radius + 3.5 * unit, 7.0 * unit, theme::SCRIM.faded(0.45));
        let on_arc = |step: u32| {
            ball.center + radius * DVec2::from_angle(-TAU * self.power * f64::from(step) / 32.0).perp()
        };
        for step in 0..32 {
            let color = theme::ACCENT.mixed(theme::FLAG, self.power * f64::from(step) / 32.0);
            pen.line(on_arc(step), on_arc(step + 1), 4.0 * unit, color);
        }
        let aside = self.direction.perp() * 52.0 * unit;
        let place = ball.center + if aside.y >= 0.0 { aside } else { -aside };
        tag(pen, place, &format!("{:.0}%", 100.0 * self.power), 13.0 * unit, theme::ACCENT);
    }
}

/// The drag handle, where a pull starts: a ring around the ball, or the whole picture.
pub struct Grip {
    pub ball: Disc,
    pub unit: f64,
    pub is_anywhere: bool,
}

impl Grip {
    pub fn disc(&self) -> Disc {
        if self.is_anywhere { Disc { radius: f64::INFINITY, ..self.ball } } else { self.ring() }
    }

    fn ring(&self) -> Disc {
        Disc { center: self.ball.center, radius: GRIP_RADIUS * self.unit }
    }

    /// The point that a pull is measured from: the ball's centre if the player took hold of the ball.
    fn anchor(&self, drag: Drag) -> DVec2 {
        if self.is_anywhere && !self.ball.contains(drag.from) { drag.from } else { self.ball.center }
    }

    /// Returns `None` unless the drag started on the grip and is long enough to be a pull.
    pub fn pulled(&self, view: View) -> Option<Aim> {
        let drag = view.drag.filter(|drag| drag.is_on_grip)?;
        let anchor = self.anchor(drag);
        let length = drag.to.distance(anchor);
        if length <= self.ball.radius || drag.to.distance(drag.from) < MIN_DRAG * self.unit {
            return None;
        }
        let direction = (anchor - drag.to).try_normalize()?;
        Some(Aim { direction, power: (length / self.full_pull(anchor, direction, view.window)).min(1.0) })
    }

    /// Returns the point to pull the ball to for a shot with this velocity.
    pub fn pull_for(&self, velocity: DVec2, physics: Physics, view: View) -> DVec2 {
        let direction = velocity.normalize_or(DVec2::X);
        let power = physics.roll_at(velocity.length()) / physics.longest_roll();
        let length = power * self.full_pull(self.ball.center, direction, view.window);
        self.ball.center - direction * length.max(1.1 * self.ball.radius)
    }

    /// The pull length for full power. It is shorter near the window's edge, so that it can still be reached.
    fn full_pull(&self, anchor: DVec2, direction: DVec2, window: Rect) -> f64 {
        let to_edge = window.shrunk(3.0 * self.unit).distance_to_edge(anchor, -direction);
        to_edge.min(FULL_PULL * self.unit).max(MIN_FULL_PULL * self.unit)
    }

    /// Draws a line to the pointer during a pull. Otherwise it draws a ring to show that the ball can be pulled.
    pub fn draw(&self, pen: &mut Pen, pull: Option<Drag>) {
        match pull {
            Some(drag) => {
                // The dark outline makes it visible on sand.
                for (width, color) in [(3.6, theme::SCRIM.faded(0.45)), (1.8, theme::CREAM)] {
                    pen.line(self.anchor(drag), drag.to, width * self.unit, color);
                    pen.disc(drag.to, (3.0 + width / 2.0) * self.unit, color);
                }
            }
            None => pen.ring(self.ball.center, self.ring().radius, 2.0 * self.unit, theme::CREAM.faded(0.7)),
        }
    }
}
