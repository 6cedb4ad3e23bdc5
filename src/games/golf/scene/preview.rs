//! Draws the predicted path of a shot, and a symbol for what happens to the ball at the end of it.

use glam::{DVec2, dvec2};

use super::picture;
use crate::framework::draw::{Pen, theme};
use crate::framework::marks::{tag, unzoomed};
use crate::games::golf::rules::{Contact, Golf, Physics, Putting};

const PREVIEW_PAST_REBOUND: f64 = 45.0;

/// The ball's simulated path, up to a short distance after its first collision.
pub struct Preview {
    pub path: Vec<DVec2>,
    pub end: End,
}

/// What happens to the ball at the end of the previewed path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Stops,
    /// The ball keeps rolling in this direction.
    RollsOn(DVec2),
    InWater,
}

impl Preview {
    pub fn of(mut game: impl Golf, velocity: DVec2) -> Self {
        let (mut path, mut past_rebound) = (vec![game.lie().ball.center], None);
        game.strike(velocity);
        while game.is_rolling() {
            let before = game.velocity();
            if past_rebound.unwrap_or(0.0) >= PREVIEW_PAST_REBOUND {
                return Self { path, end: End::RollsOn(before) };
            }
            game.tick();
            past_rebound = past_rebound.map(|length| length + before.length());
            match game.contact(before) {
                Some(Contact::Water(position)) => {
                    return Self { path: [path, vec![position]].concat(), end: End::InWater };
                }
                Some(Contact::Tunnel) => return Self { path, end: End::RollsOn(before) },
                Some(Contact::Wall | Contact::Bumper) => past_rebound = past_rebound.or(Some(0.0)),
                Some(Contact::Rim) | None => {}
            }
            path.push(game.lie().ball.center);
        }
        Self { path, end: End::Stops }
    }

    pub fn draw(&self, pen: &mut Pen, ball_radius: f64, unit: f64) {
        picture::dots(pen, &self.path, 2.9 * unit, theme::SCRIM.faded(0.6));
        picture::dots(
            pen,
            &self.path,
            2.0 * unit,
            if self.end == End::InWater { theme::BAD } else { theme::ACCENT },
        );
        if let Some(&position) = self.path.last() {
            self.end.draw(pen, position, ball_radius, unit);
        }
    }
}

impl End {
    /// Draws a ring, an arrow or a cross, so that the outcomes differ in shape as well as in colour.
    pub fn draw(self, pen: &mut Pen, position: DVec2, ball_radius: f64, unit: f64) {
        for (edge, color) in [(1.2 * unit, theme::SCRIM), (0.0, theme::ACCENT)] {
            match self {
                Self::Stops => pen.ring(position, ball_radius + edge, 2.0 * (unit + edge), color),
                Self::RollsOn(velocity) => {
                    let direction = 6.0 * unit * velocity.normalize_or_zero();
                    for tip in [position, position + 1.2 * direction] {
                        picture::chevron(pen, tip, direction, 2.4 * unit + 2.0 * edge, color);
                    }
                }
                Self::InWater => {}
            }
        }
        if self == Self::InWater {
            pen.disc(position, 11.0 * unit, theme::SCRIM);
            for arm in [dvec2(5.0, 5.0), dvec2(5.0, -5.0)] {
                pen.line(position - arm * unit, position + arm * unit, 3.0 * unit, theme::BAD);
            }
            tag(pen, position + dvec2(0.0, 25.0 * unit), "Water", 12.0 * unit, theme::BAD);
        }
    }
}

/// Draws a dotted line to the pointer, and a solid line as far as the ball will roll straight.
pub fn putting_aim(pen: &mut Pen, game: &Putting, pointer: DVec2) {
    let (ball, unit) = (game.lie().ball, unzoomed(pen));
    picture::dots(pen, &[ball.center, pointer], 1.3 * unit, theme::CREAM.faded(0.55));
    let reach = game.first_stop_or_bounce(pointer);
    pen.line(ball.center, reach, 2.5 * unit, theme::ACCENT);
    let rolls_on = game.physics.roll(pointer.distance(ball.center)) > reach.distance(ball.center) + 0.5;
    let end = if rolls_on { End::RollsOn(pointer - ball.center) } else { End::Stops };
    end.draw(pen, reach, ball.radius, unit);
    picture::plus(pen, pointer, 5.0, theme::CREAM);
    let power = 100.0 * Physics::power(pointer.distance(ball.center));
    let side = if (pointer.y >= ball.center.y || pointer.y < 35.0)
        && pointer.y < pen.visible().max.y - 70.0 * unit
    {
        1.0
    } else {
        -1.0
    };
    tag(pen, pointer + dvec2(0.0, 22.0 * unit * side), &format!("{power:.0}%"), 13.0 * unit, theme::ACCENT);
}
