//! One die, with its pips in a ring.

use glam::DVec2;

use super::DieLook;
use crate::framework::draw::{Body, Form, Pattern, Pen};
use crate::games::dice::rules::Roll;

/// `height` goes from 1 when the die is thrown to 0 when it lands. In the air it looks larger, and it spins.
pub fn draw(pen: &mut Pen, roll: &Roll, radius: f64, look: DieLook, height: f64) {
    let scale = 1.0 + 0.45 * height;
    let ring = (0.55 * radius).max(2.0 * look.pip_radius);
    let pattern = Pattern::Studs { radius: scale * ring, count: roll.face, size: scale * look.pip_radius };
    let body = Body {
        // The starting angle is arbitrary. It comes from the position, so that each die has a different one.
        along: DVec2::from_angle(roll.center.x + 2.5 * height),
        lift: 1.6 * radius * height,
        ..Body::round(roll.center, scale * radius, 0.42 * radius, [look.die_color, look.pip_color])
    };
    pen.lit(body, Form::Dome { pattern, gloss: 0.25 });
}
